"""Setting up an agent's sandbox, permissions, hooks and call limits for a run."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forge_agent.agents.call_limits import CallCounter
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.hooks.run import Hooks, bind
from forge_agent.agents.host import Host
from forge_agent.agents.libraries import libraries_of
from forge_agent.agents.narrowing import Limits, limits_of, narrow
from forge_agent.agents.sandboxes import closed_sandbox, granted_sandbox
from forge_agent.core.builtins import kept_in_plan
from forge_agent.core.config import Rules
from forge_agent.core.memory import MemoryOwner
from forge_agent.core.redaction import Secrets
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.process.programs import search_path, trusted_path
from forge_agent.tools.mcp.config import tool_prefix
from forge_agent.tools.workspace import Workspace


@dataclass(frozen=True)
class Access:
    """All that enforces one agent's limits during a run."""

    workspace: Workspace
    hooks: Hooks
    builtin_tools: tuple[str, ...]
    limits: Limits
    calls: CallCounter
    tool_workspaces: Mapping[str, Workspace]  # for each entry of `sandbox.tools`, and for `python`

    def workspace_for(self, tool: str) -> Workspace:
        grantee = self.limits.grantee(tool)
        return self.tool_workspaces[grantee] if grantee else self.workspace


def access_for(agent: AgentFolder, host: Host, parent: Access | None = None) -> Access:
    """Set up the agent's sandbox, rules and hooks. Its grants must already be approved."""
    limits, closed = limits_of(agent, host.project), closed_sandbox(agent, host)
    inherited, secrets = bind(host.config.hooks, (), host.cwd), Secrets()
    if parent:
        limits, closed = narrow(limits, parent.limits), parent.workspace.sandbox
        secrets = parent.workspace.secrets
        # A subagent runs its parent's guard hooks, but never gets its parent's credentials.
        guards = tuple(bound for bound in parent.hooks.bound if bound.hook.event in ("pre_tool", "post_tool"))
        inherited = (*guards, *(bound for bound in inherited if bound.hook.event == "shell_env"))
    sandbox = granted_sandbox(closed, limits, limits.reach, host)
    for name in limits.whole_reach.env:
        secrets.add(os.environ.get(name, ""))
    permissions = Permissions(
        host.project,
        agent=agent.settings.permissions,
        imposed=host.project_config.permissions + _plan_rules(agent, limits, host),
        user=host.rules,
        protected=sandbox.protected,
        read=sandbox.read,
        write=sandbox.write,
        user_folder=host.user_folder,
        approver=host.approver,
        parent=parent.workspace.permissions if parent else None,
    )
    # The agent's own hooks run first, so that inherited ones see any call that they rewrite.
    hooks = Hooks(
        (*bind(agent.settings.hooks, agent.roots, host.cwd), *inherited),
        agent.name,
        host.cwd,
        secrets,
        host.user,
    )
    workspace = Workspace(
        host.cwd,
        sandbox,
        permissions,
        secrets,
        partial(_environment, hooks, host),
        memory=host.memory,
        memory_owner=MemoryOwner(str(agent.path), host.user),
        libraries=libraries_of(agent, host),
    )
    tools = tuple(name for name in limits.builtin_tools if not host.plan or kept_in_plan(name))
    calls = (parent.calls if parent else CallCounter()).with_limits_of(agent, is_subagent=parent is not None)

    def workspace_of(name: str) -> Workspace:
        env_hooks = replace(hooks, bound=()) if limits.is_unasked_code(name) else hooks
        guarded = partial(_guarded_environment, env_hooks, host, _writable_places(limits, parent))
        granted = granted_sandbox(sandbox, limits, limits.reach_of(name), host)
        return replace(workspace, sandbox=granted, environment=guarded)

    grantees = filter(None, map(limits.grantee, (*limits.tool_reach, *limits.builtin_tools)))
    tool_workspaces = {name: workspace_of(name) for name in dict.fromkeys(grantees)}
    return Access(workspace, hooks, tools, limits, calls, tool_workspaces)


async def _environment(hooks: Hooks, host: Host) -> dict[str, str]:
    variables = await hooks.environment()
    if host.user:
        variables["SMITHY_USER"] = host.user
    if host.user_folder:
        variables["SMITHY_USER_FOLDER"] = str(host.user_folder)
    if host.fake_programs:
        variables["PATH"] = os.pathsep.join(map(str, (host.fake_programs, *search_path(host.project))))
    return variables


async def _guarded_environment(hooks: Hooks, host: Host, writable: tuple[Path, ...]) -> dict[str, str]:
    """Make the variables for a tool with its own grants. PATH omits folders that other tools can write."""
    folders = map(Path, filter(None, trusted_path(host.project).split(os.pathsep)))
    safe = [folder for folder in folders if not any(map(folder.resolve().is_relative_to, writable))]
    path = os.pathsep.join(map(str, filter(None, (host.fake_programs, *safe))))
    return await _environment(hooks, host) | {
        "PATH": path,
        "PYTHONPATH": "",
        "PYTHONSAFEPATH": "1",
        "VIRTUAL_ENV": "",
    }


def _writable_places(limits: Limits, parent: Access | None) -> tuple[Path, ...]:
    levels = (limits, *([parent.limits] if parent else []))
    return tuple(path for level in levels for path in level.whole_reach.write)


def _plan_rules(agent: AgentFolder, limits: Limits, host: Host) -> Rules:
    """Under --plan, make tools that reach outside the sandbox ask first, since they could change things."""
    if not host.plan:
        return Rules()
    code = (*(tool.name for tool in agent.tools), *agent.settings.tool_overrides)
    programs = (name for name in code if limits.reach_of(name).network or host.no_sandbox)
    return Rules(ask=(*programs, *map(tool_prefix, agent.settings.mcp_servers)))
