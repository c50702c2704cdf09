"""Trying a draft on a scratch copy of the project."""

from dataclasses import replace

from forge_agent.agents.launch import open_agent
from forge_agent.builder.job import Build
from forge_agent.cases.stage import open_stage
from forge_agent.core.errors import ToolError
from forge_agent.core.events import Listener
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
    async with open_stage(agent, build.host) as stage:
        turns = min(MAX_TRIAL_TURNS, agent.settings.max_turns)
        host = replace(
            stage.host,
            approver=build.host.approver,
            model=None,
            max_turns=turns,
            max_cost=min(costs, default=None),
        )
        async with open_agent(stage.agent, host, log=False) as running:
            running.subscribe(listen)
            return await running.submit(task)
