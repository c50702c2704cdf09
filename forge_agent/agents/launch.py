"""Starting an agent: from its folder and a `Host` to an `Agent` that takes tasks."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal, get_args

from forge_agent.agents.access import Access, access_for
from forge_agent.agents.delegation import delegate
from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import require_grants
from forge_agent.agents.hooks.lifecycle import HookedLifecycle, Review, schema_review
from forge_agent.agents.host import Host
from forge_agent.agents.models import HARNESSES
from forge_agent.agents.prompt import system_prompt, with_shared_pages
from forge_agent.agents.requirements import check_requirements
from forge_agent.agents.tool_names import check_tool_names
from forge_agent.agents.toolkit import gather_tools
from forge_agent.backbone.blueprint import AgentBlueprint
from forge_agent.core.builtins import SERVED_BUILTINS, of_kind
from forge_agent.core.config import Tier
from forge_agent.core.schema import TASK_SCHEMA
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.gateway.model import ModelOptions
from forge_agent.runtime.agent import Agent, create_agent
from forge_agent.runtime.config import AgentConfig
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.tracing import trace
from forge_agent.tools.registry import tool_box


def to_agent_config(blueprint: AgentBlueprint, cwd: str | Path | None = None) -> AgentConfig:
    return AgentConfig(blueprint.model, blueprint.system_prompt, tool_box(blueprint.tool_collection, cwd))


@asynccontextmanager
async def open_agent(
    folder: AgentFolder,
    host: Host | None = None,
    log: RunLog | Literal[False] | None = None,
    *,
    tools: ToolBox | None = None,
    review: Review | None = None,
    parent: AgentFolder | None = None,
    delegates: bool = True,
) -> AsyncIterator[Agent]:
    """Open an agent for tasks, once its grants are approved. It continues `log`, or starts a new one.

    `tools` are added to its own, and run in this process. `review` may send its answers back. With a
    `parent`, it runs as that agent's subagent, under its limits and approvals. With `delegates=False`, it
    cannot call its own subagents.
    """
    host = host or Host.at()
    await _check_can_start(folder, parent or folder, host, tools.names if tools else ())
    folder = _inherit_harness(parent.settings.runs_on, folder) if parent else folder
    access = access_for(folder, host, access_for(parent, host) if parent else None)
    log = RunLog.create(describe_run(folder, host)) if log is None else log
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(host.connected())
        acting = folder if delegates else replace(folder, subagents=())
        config = await _configure(acting, host, access, tools or ToolBox(), review, log.id if log else None)
        agent = await stack.enter_async_context(create_agent(config, host.invoke, log))
        for extension in load_extensions(host.config.extensions):
            agent.subscribe(extension.listen)
        stack.callback(trace(agent, folder.name, host.config))
        yield agent


def describe_run(folder: AgentFolder, host: Host) -> Json:
    """Make the header of a run's log: whose run it is, and where."""
    about = {
        "agent": str(folder.path),
        "name": folder.name,
        "cwd": str(host.cwd),
        "project": str(host.project),
    }
    return about | {"user": host.user} if host.user else about


@asynccontextmanager
async def open_tools(folder: AgentFolder, host: Host) -> AsyncIterator[ToolBox]:
    """Open the agent's own tools and `SERVED_BUILTINS`, under its limits. Call them through `admit`."""
    await _check_can_start(folder, folder, host)
    alone = replace(folder.with_settings(mcp_servers={}), skills=())
    access = access_for(folder, host)
    served = tuple(name for name in access.builtin_tools if name in SERVED_BUILTINS)
    box = await gather_tools(alone, host, replace(access, builtin_tools=served), ToolBox())
    try:
        yield box
    finally:
        await box.aclose()


async def _check_can_start(
    folder: AgentFolder, lead: AgentFolder, host: Host, added: tuple[str, ...] = ()
) -> None:
    """Check names, requirements and grants. `lead` holds the grants: it is `folder`, or its parent."""
    check_tool_names(lead, host, added)
    if not host.grants_checked:  # a case may fake or replay what is missing here
        check_requirements(folder, host)
    await require_grants(lead, host)


async def _configure(
    folder: AgentFolder,
    host: Host,
    access: Access,
    extra: ToolBox,
    review: Review | None,
    run_id: str | None = None,
) -> AgentConfig:
    folder = with_shared_pages(folder.with_settings(builtin_tools=access.builtin_tools), host)
    settings = folder.settings
    model = host.model or settings.runs_on
    subagents = ToolBox(tuple(_subagent_tool(each, host, access, model) for each in folder.subagents))
    reviews = (schema_review(settings.output_schema), review)
    return AgentConfig(
        model=model,
        system=system_prompt(folder, host, access.limits),
        tools=await gather_tools(folder, host, access, subagents + extra),
        max_turns=host.max_turns or settings.max_turns,
        max_cost=host.max_cost or settings.max_cost,
        fallbacks=settings.fallbacks,
        plan=host.plan,
        dated=True,
        options=ModelOptions(
            effort=settings.effort,
            output_schema=settings.output_schema,
            cwd=host.cwd,
            harness=settings.harness,
            harness_model=settings.model,
        ),
        lifecycle=HookedLifecycle(access.hooks, tuple(filter(None, reviews)), host.notify, run_id),
    )


def _subagent_tool(folder: AgentFolder, host: Host, parent: Access, parent_model: str) -> Tool:
    folder = _inherit_harness(parent_model, folder)

    async def run(call: Call) -> str:
        child_host = host.for_subagent()
        config = await _configure(folder, child_host, access_for(folder, child_host, parent), ToolBox(), None)
        return await delegate(folder.name, config, host.invoke, call)

    # Like `edit` itself, a subagent that edits must not change files while another call reads them.
    edits = not of_kind("write").isdisjoint(folder.builtin_tools)
    return Tool(folder.name, folder.description, TASK_SCHEMA, run, sequential=edits)


def _inherit_harness(parent_model: str, folder: AgentFolder) -> AgentFolder:
    """Run a subagent that names only a tier on its parent's harness: the user may have no other account."""
    if parent_model in HARNESSES and not folder.settings.harness and folder.settings.model in get_args(Tier):
        return folder.with_settings(harness=parent_model)
    return folder
