"""Rewriting an agent's settings for a stage, so that its grants lead to copies, or nowhere."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.settings import Requirements
from forge_agent.agents.narrowing import granted_path
from forge_agent.cases.reach import is_outside
from forge_agent.cases.scratch import Scratch
from forge_agent.core.config import Rules
from forge_agent.core.turns import Json


def each_member(agent: AgentFolder, change: Callable[[AgentFolder], AgentFolder]) -> AgentFolder:
    return replace(change(agent), subagents=tuple(each_member(each, change) for each in agent.subagents))


def writing_to_copies(member: AgentFolder, project: Path, scratch: Scratch) -> AgentFolder:
    """Point the `write` grants at the copies, so that no tool can change the real paths."""
    rules = member.settings.permissions.model_dump()
    for path in (path for each in _grants_of(member) for path in each.get("write", ())):
        if path.startswith(("~/", "/")):
            real, copy = f"({path.rstrip('/')}", f"({scratch.copy_of(granted_path(path, project))}"
            rules = {
                kind: [*texts, *(t.replace(real, copy) for t in texts if real in t)]
                for kind, texts in rules.items()
            }
    member = member.with_settings(permissions=Rules.model_validate(rules))
    for each in (grants := _grants_of(member)):
        each["write"] = [str(scratch.copy_of(granted_path(path, project))) for path in each.get("write", ())]
        each["read"] = [
            str(granted_path(path, project)) if is_outside(path, project) else path
            for path in each.get("read", ())
        ]
    return _with_grants(member, grants)


def without_outside_access(member: AgentFolder) -> AgentFolder:
    """Take away the hooks, the MCP servers, and every grant but `write`."""
    for each in (grants := _grants_of(member)):
        for key in each.keys() - {"write", "tools"}:
            del each[key]
    served: Json = {"mcp_servers": {}, "read_only": ()}  # `readOnly` may name the servers' tools
    return _with_grants(member, grants).with_settings(hooks=(), requires=Requirements(), **served)


def _grants_of(member: AgentFolder) -> list[Json]:
    """Copy the shared grants, then those of each single tool, to be edited in place for `_with_grants`."""
    sandbox = member.settings.sandbox.model_dump(exclude_unset=True)
    return [sandbox, *sandbox.get("tools", {}).values()]


def _with_grants(member: AgentFolder, grants: list[Json]) -> AgentFolder:
    return member.with_settings(sandbox=member.settings.sandbox.model_validate(grants[0]))
