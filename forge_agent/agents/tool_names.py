"""Whether the tools that an agent's limits name are there. A misspelt limit would silently not apply."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from fnmatch import filter as matching
from fnmatch import fnmatchcase
from functools import cached_property

from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.folder.crew import CREW_TOOLS
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.config import Hook, Rules
from forge_agent.core.errors import SmithyError, nearest, suggestion
from forge_agent.core.findings import Finding, Invalid
from forge_agent.core.schema import schema_problem
from forge_agent.safety.permissions.rules import parse_rule
from forge_agent.tools.mcp.config import tool_prefix


@dataclass(frozen=True)
class ToolNames:
    """What could be a tool of the agent or of a subagent, which its rules also bind."""

    agent: AgentFolder
    host: Host
    added: Collection[str] = ()  # more names, or globs

    def __contains__(self, name: str) -> bool:
        globs = (*self.added, *(f"{server}__*" for server in self._servers))
        return bool(matching(self._known, name)) or any(fnmatchcase(name, glob) for glob in globs)

    def remedy(self, name: str) -> str:
        return suggestion(name, self._known)

    @cached_property
    def _servers(self) -> list[str]:
        return [tool_prefix(server) for member in self.agent.walk() for server in member.settings.mcp_servers]

    @cached_property
    def _known(self) -> tuple[str, ...]:
        extensions = load_extensions(self.host.config.extensions)
        return (
            *(name for member in self.agent.walk() for name in member.tool_names),
            # A tool with faults counts: it has findings of its own.
            *(file.stem for root in self.agent.roots for file in sorted(root.glob("tools/[!._]*.py"))),
            *(tool.name for extension in extensions for tool in extension.tools),
            *(*COLLECTIONS["all"], "load_skill", *CREW_TOOLS, *self._servers),
        )


def require_sound(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> None:
    """The part of the gate without which no run may start. `added` are tools that the caller gives it."""
    team = list(agent.walk())
    # To limit a parent's tool, or MCP tools where there are none, is needless, but hides no slip.
    harmless = (*added, *(name for member in team for name in member.tool_names))
    harmless += () if any(member.settings.mcp_servers for member in team) else ("mcp__*",)
    if findings := [finding for member in team for finding in check_limits(member, host, harmless)]:
        raise Invalid(findings)
    theirs, names = host.rules + host.project_config.permissions, ToolNames(agent, host, added)
    # The config serves other agents too, so this is no fault.
    for name in _limited(theirs, host.config.hooks):
        if name not in names and (meant := nearest(name, agent.tool_names)):
            host.notify(
                f"The config limits '{name}', which is no tool of {agent.name}. Did you mean '{meant}'?"
            )


def require_served(agent: AgentFolder, host: Host, tools: Collection[str]) -> None:
    """Only a running server can say what its tools are called. It may have dropped one, or left it out."""
    served, settings = [name for name in tools if name.startswith("mcp__")], agent.settings
    whole = tuple(
        f"{tool_prefix(name)}__" for name, server in settings.mcp_servers.items() if server.tools is None
    )
    hooked = [name.lower() for hook in settings.hooks for name in hook.tools]  # hooks ignore letter case
    unmet = [name for name in hooked if name not in map(str.lower, served)]
    for name in (*_limited(settings.permissions, ()), *unmet, *settings.tool_overrides):
        if name in tools or "*" in name:
            continue
        # Where only some of a server's tools are listed, `delete_items` may be one of the others.
        noise = r"[-_]|s$" if name.startswith(whole) else r"[-_]"
        spellings = {re.sub(noise, "", tool.lower()): tool for tool in served}
        if meant := spellings.get(re.sub(noise, "", name.lower())):
            raise SmithyError(f"{agent.name} limits '{name}', which is no tool. Did you mean '{meant}'?")
        if name.startswith(whole) and served:
            host.notify(f"{agent.name} limits '{name}', which its server does not offer.")


def _limited(rules: Rules, hooks: Iterable[Hook]) -> Iterator[str]:
    yield from (parse_rule(text).tool for text in (*rules.ask, *rules.deny))
    yield from (
        name.lower() if name.lower() in COLLECTIONS["all"] else name for hook in hooks for name in hook.tools
    )


def check_limits(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> Iterator[Finding]:
    settings, names = agent.settings, ToolNames(agent, host, added)
    yield from check_rules((*settings.permissions.ask, *settings.permissions.deny), names)
    for name in (name for hook in settings.hooks for name in hook.tools):
        if name not in names and name.lower() not in names:
            yield agent.finding(f"There is no tool '{name}'. {names.remedy(name)}", "hooks", name)
    for name in settings.tool_overrides:
        if name not in names:
            yield agent.finding(f"There is no tool '{name}'. {names.remedy(name)}", "toolOverrides", name)
    if settings.output_schema and (problem := schema_problem(settings.output_schema)):
        yield agent.finding(f"Not a valid JSON Schema: {problem}.", "outputSchema")


def check_rules(rules: Iterable[str], names: ToolNames) -> Iterator[Finding]:
    for text in rules:
        try:
            if (tool := parse_rule(text, typed=True).tool) not in names:
                problem = f"The rule '{text}' names no tool. {names.remedy(tool)}"
                yield names.agent.finding(problem, "permissions", text)
        except SmithyError as error:
            yield names.agent.finding(str(error), "permissions", text)


def idle_rules(rules: Iterable[str], agent: AgentFolder, host: Host) -> Iterator[str]:
    """Those that are for a tool which the agent lacks."""
    names = ToolNames(agent, host)
    for text in rules:
        rule = parse_rule(text)
        lacking = rule.tool in COLLECTIONS["all"] and not any(map(rule.covers, agent.builtin_tools))
        if lacking or rule.tool not in names:
            yield text
