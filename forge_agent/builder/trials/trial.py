"""Trying a draft, or one of its tools. As in the proof, nothing real is changed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from forge_agent.agents.launch import open_agent
from forge_agent.agents.requirements import check_requirements
from forge_agent.builder.job import Build
from forge_agent.cases.stage import Stage, open_stage
from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.events import Listener
from forge_agent.core.tool import Call, admit
from forge_agent.runtime.reducer import RunSnapshot

MAX_TRIAL_TURNS = 20


async def try_draft(build: Build, task: str, listen: Listener, funds: float | None = None) -> RunSnapshot:
    if funds is not None and funds <= 0:
        raise ToolError("The cost budget is spent.")
    async with _trial_stage(build, funds) as stage:
        host = replace(stage.host, max_turns=min(MAX_TRIAL_TURNS, stage.agent.settings.max_turns))
        async with open_agent(stage.agent, host, log=False) as running:
            running.subscribe(listen)
            return await running.submit(task)


async def call_draft_tool(build: Build, name: str, call: Call) -> str:
    """Run one tool of the draft, or an own tool of one of its subagents, with no model."""
    async with _trial_stage(build) as stage:
        lead = stage.agent
        owner = next((m for m in lead.walk() if any(tool.name == name for tool in m.tools)), lead)
        parent = None if owner is lead else lead
        async with open_agent(owner, stage.host, log=False, parent=parent, delegates=False) as running:
            tools = {tool.name: tool for tool in running.config.tools}
            if name not in tools:
                raise ToolError(f"The draft has no tool '{name}'. {suggestion(name, tools)}")
            arguments = await admit(tools[name], call.arguments)
            return await tools[name].run(Call(arguments, show=call.show))


@asynccontextmanager
async def _trial_stage(build: Build, funds: float | None = None) -> AsyncIterator[Stage]:
    """Set up a copy to try the draft on. Its grants need approval, and its rules ask the user, as usual."""
    if not build.draft.exists or not (verdict := await build.check()).ok:
        raise ToolError("Only a draft that passes the gate can be tried.")
    check_requirements(verdict.agent, build.host)
    host = build.trial_host(verdict.agent, funds)
    async with open_stage(verdict.agent, host, mode="proof", pool=build.pool) as stage:
        yield replace(stage, host=replace(stage.host, approver=build.host.approver))
