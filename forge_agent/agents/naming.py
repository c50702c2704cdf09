"""Whether the tools that an agent's limits name are there. A misspelt limit would silently not apply."""

from collections.abc import Collection, Iterable, Iterator
from fnmatch import filter as matching
from fnmatch import fnmatchcase

from forge_agent.agents.crew import CREW_TOOLS
from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding, Invalid
from forge_agent.core.schema import schema_problem
from forge_agent.safety.rules import parse_rule
from forge_agent.tools.collections import COLLECTIONS
from forge_agent.tools.mcp_config import tool_prefix


def require_sound(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> None:
    """The part of the gate without which no run may start. `added` are tools that the caller gives it."""
    team = list(agent.walk())
    # To limit a parent's tool, or MCP tools where there are none, is needless, but hides no slip.
    harmless = (*added, *(name for member in team for name in member.tool_names))
    harmless += () if any(member.settings.mcp_servers for member in team) else ("mcp__*",)
    if findings := [finding for member in team for finding in check_limits(member, host, harmless)]:
        raise Invalid(findings)


def check_limits(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> Iterator[Finding]:
    settings = agent.settings
    yield from check_rules((*settings.permissions.ask, *settings.permissions.deny), agent, host, added)
    for name in (name for hook in settings.hooks for name in hook.tools):
        if remedy := unknown_tool(name, agent, host, added) and unknown_tool(
            name.lower(), agent, host, added
        ):
            yield agent.finding(f"There is no tool '{name}'. {remedy}", "hooks", name)
    for name in settings.tool_overrides:
        if remedy := unknown_tool(name, agent, host, added):
            yield agent.finding(f"There is no tool '{name}'. {remedy}", "toolOverrides", name)
    if settings.output_schema and (problem := schema_problem(settings.output_schema)):
        yield agent.finding(f"Not a valid JSON Schema: {problem}.", "outputSchema")


def check_rules(
    rules: Iterable[str], agent: AgentFolder, host: Host, added: Collection[str] = ()
) -> Iterator[Finding]:
    for text in rules:
        try:
            if remedy := unknown_tool(parse_rule(text).tool, agent, host, added):
                yield agent.finding(f"The rule '{text}' names no tool. {remedy}", "permissions", text)
        except SmithyError as error:
            yield agent.finding(str(error), "permissions", text)


def idle_rules(rules: Iterable[str], agent: AgentFolder, host: Host) -> Iterator[str]:
    """Those that are for a tool which the agent lacks."""
    for text in rules:
        rule = parse_rule(text)
        lacking = rule.tool in COLLECTIONS["all"] and not any(map(rule.covers, agent.builtin_tools))
        if lacking or unknown_tool(rule.tool, agent, host):
            yield text


def unknown_tool(name: str, agent: AgentFolder, host: Host, added: Collection[str] = ()) -> str | None:
    """A remedy, unless `name` could be a tool of the agent or of a subagent, which its rules also bind."""
    servers = [tool_prefix(server) for member in agent.walk() for server in member.settings.mcp_servers]
    known = (
        *(name for member in agent.walk() for name in member.tool_names),
        # A tool with faults counts: it has findings of its own.
        *(file.stem for root in agent.roots for file in sorted(root.glob("tools/[!_]*.py"))),
        *(tool.name for extension in load_extensions(host.config.extensions) for tool in extension.tools),
        *(*COLLECTIONS["all"], "load_skill", *CREW_TOOLS, *servers),
    )
    if matching(known, name) or any(
        fnmatchcase(name, glob) for glob in (*added, *(f"{s}__*" for s in servers))
    ):
        return None
    return suggestion(name, known)
