"""Trying a draft on a scratch copy of the project."""

import json
from dataclasses import replace

from forge_agent.agents.launch import open_agent
from forge_agent.agents.scratch import scratch_project
from forge_agent.builder.job import Build
from forge_agent.core.errors import ToolError
from forge_agent.core.events import Listener
from forge_agent.core.text import clip
from forge_agent.core.turns import calls_with_results
from forge_agent.runtime.reducer import RunSnapshot

MAX_TRIAL_TURNS = 20


async def try_draft(build: Build, task: str, listen: Listener, funds: float | None = None) -> RunSnapshot:
    """Run the draft on `task`. Its grants need approval as usual, as they reach beyond the copy."""
    if not build.draft.exists or not (verdict := await build.check()).ok:
        raise ToolError("Only a draft that passes the gate can be tried.")
    agent = verdict.agent
    costs = [limit for limit in (funds, agent.settings.max_cost) if limit is not None]
    if min(costs, default=1) <= 0:
        raise ToolError("The cost budget is spent.")
    async with scratch_project(build.host) as scratch:
        turns = min(MAX_TRIAL_TURNS, agent.settings.max_turns)
        host = replace(scratch, model=None, max_turns=turns, max_cost=min(costs, default=None))
        async with open_agent(agent, host, log=False) as running:
            running.subscribe(listen)
            return await running.submit(task)


def describe_trial(run: RunSnapshot) -> str:
    """What an agent did, call by call, short enough for another model to read."""
    lines = []
    for call, result in calls_with_results(run.turns):
        lines.append(f"{call.name} {clip(json.dumps(call.input, ensure_ascii=False), 300)}")
        if result:
            lines.append(f"  {'error' if result.is_error else 'result'}: {clip(result.output, 600)}")
    ending = f"Answer: {clip(run.output, 3000)}" if run.ok else f"It did not finish: {run.error}"
    return "\n".join((clip("\n".join(lines), 9000), ending)).strip()
