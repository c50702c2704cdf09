"""The limits under which an agent's tools work: its settings, narrowed by the host and by its parent."""

import os
from dataclasses import dataclass
from functools import partial

from forge_agent.agents.confinement import granted_sandbox, within
from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.hooks import Hooks, bind
from forge_agent.agents.host import Host
from forge_agent.core.config import Rules
from forge_agent.core.redaction import Secrets
from forge_agent.safety.permissions import Permissions
from forge_agent.safety.programs import search_path
from forge_agent.tools.collections import COLLECTIONS
from forge_agent.tools.mcp_config import tool_prefix
from forge_agent.tools.workspace import Workspace


@dataclass(frozen=True)
class Access:
    workspace: Workspace
    hooks: Hooks
    builtin_tools: tuple[str, ...]


def builtin_names(agent: AgentFolder, host: Host) -> tuple[str, ...]:
    return tuple(name for name in agent.builtin_tools if not host.plan or name in COLLECTIONS["read-only"])


def access_for(agent: AgentFolder, host: Host, parent: Access | None = None) -> Access:
    """This takes the agent's grants as approved."""
    sandbox, tools = granted_sandbox(agent, host), builtin_names(agent, host)
    inherited, secrets = bind(host.config.hooks, (), host.cwd), Secrets()
    if parent:
        sandbox = within(sandbox, parent.workspace.sandbox)
        tools = tuple(name for name in tools if name in parent.builtin_tools)
        secrets = parent.workspace.secrets
        # Delegating is no way round a guard, and a parent's credentials stay with the parent.
        guards = tuple(bound for bound in parent.hooks.bound if bound.hook.event in ("pre_tool", "post_tool"))
        inherited = (*guards, *(bound for bound in inherited if bound.hook.event == "shell_env"))
    for name in sandbox.env:
        secrets.add(os.environ.get(name, ""))
    permissions = Permissions(
        host.project,
        agent=agent.settings.permissions + host.project_config.permissions + _plan_rules(agent, host),
        user=host.rules,
        protected=sandbox.protected,
        read=sandbox.read,
        write=sandbox.write,
        approver=host.approver,
        parent=parent.workspace.permissions if parent else None,
    )
    # The agent's own come first, so that the guards above it see any call that they rewrite.
    hooks = Hooks(
        (*bind(agent.settings.hooks, agent.roots, host.cwd), *inherited), agent.name, host.cwd, secrets
    )
    workspace = Workspace(host.cwd, sandbox, permissions, secrets, partial(_environment, hooks, host))
    return Access(workspace, hooks, tools)


async def _environment(hooks: Hooks, host: Host) -> dict[str, str]:
    variables = await hooks.environment()
    if host.stand_ins:
        variables["PATH"] = os.pathsep.join(map(str, (host.stand_ins, *search_path(host.project))))
    return variables


def _plan_rules(agent: AgentFolder, host: Host) -> Rules:
    """A read-only sandbox cannot keep a tool from changing things elsewhere, so in a plan such tools ask."""
    if not host.plan:
        return Rules()
    unconfined = agent.settings.sandbox.network or host.no_sandbox
    programs = (*(tool.name for tool in agent.tools), *agent.settings.tool_overrides) if unconfined else ()
    return Rules(ask=(*programs, *map(tool_prefix, agent.settings.mcp_servers)))
