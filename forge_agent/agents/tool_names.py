"""Checks that limits name real tools and arguments, since a misspelt limit would silently not apply."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import filter as matching
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING

from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.folder.crew import CREW_TOOLS
from forge_agent.agents.folder.load import AgentFolder, agent_search_path
from forge_agent.agents.host import Host
from forge_agent.core.builtins import COLLECTIONS, of_kind
from forge_agent.core.config import Hook, Rules
from forge_agent.core.errors import SmithyError, nearest, suggestion
from forge_agent.core.findings import Finding, Invalid
from forge_agent.core.schema import TASK_SCHEMA, schema_problem
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.rules import Rule, parse_rule
from forge_agent.tools.mcp.config import tool_prefix

if TYPE_CHECKING:
    from forge_agent.core.tool import ToolBox

# What other programs call the built-in tools.
_OTHER_NAMES = {
    **dict.fromkeys(("shell", "sh", "terminal", "runshellcommand"), "bash"),
    **dict.fromkeys(("editfile", "multiedit", "applypatch"), "edit"),
    "readfile": "read",
    "writefile": "write",
    "fetch": "webfetch",
    "glob": "find",
}


@dataclass(frozen=True)
class ToolNames:
    """The tool names that an agent's limits may use: its own, and those of its subagents."""

    agent: AgentFolder
    host: Host
    added: Collection[str] = ()  # more names, or globs

    def __contains__(self, name: str) -> bool:
        globs = (*self.added, *(f"{server}__*" for server in self._servers))
        return bool(matching(self._known, name)) or any(fnmatchcase(name, glob) for glob in globs)

    def remedy(self, name: str) -> str:
        return suggestion(name, self._known)

    def misspelt_as(self, name: str) -> str | None:
        """Find the tool for which `name` is probably a typo, or another program's name."""
        from difflib import get_close_matches

        known = {_normalized(tool): tool for tool in self._known} | _OTHER_NAMES
        if name.startswith("mcp__"):  # only the server's part can be judged before it runs
            name, known = name.split("__")[1], {_normalized(server[3:]): server for server in self._servers}
        word = _normalized(name)
        alike = [other for other in known if abs(len(other) - len(word)) <= 1]
        return next((known[other] for other in get_close_matches(word, alike, n=1, cutoff=0.75)), None)

    def schemas(self, name: str) -> list[Json]:
        """Collect the parameters of each own tool and subagent that has this name."""
        team = list(self.agent.walk())
        own = [tool.parameters for member in team for tool in member.tools if tool.name == name]
        return own + [TASK_SCHEMA for member in team[1:] if member.name == name]

    @cached_property
    def _servers(self) -> list[str]:
        return [tool_prefix(server) for member in self.agent.walk() for server in member.settings.mcp_servers]

    @cached_property
    def _known(self) -> tuple[str, ...]:
        extensions = load_extensions(self.host.config.extensions)
        return (
            *(name for member in self.agent.walk() for name in member.tool_names),
            *_own_tools(self.agent),
            *(tool.name for extension in extensions for tool in extension.tools),
            *(*COLLECTIONS["all"], "load_skill", *CREW_TOOLS, *self._servers),
        )


def check_tool_names(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> None:
    """Refuse to start a run in which a limit names no tool. `added` are tools that the caller supplies."""
    team = list(agent.walk())
    # A subagent may limit its parent's tools, and any agent may limit MCP tools that it lacks.
    harmless = (*added, *(name for member in team for name in member.tool_names))
    harmless += () if any(member.settings.mcp_servers for member in team) else ("mcp__*",)
    if findings := [finding for member in team for finding in check_limits(member, host, harmless)]:
        raise Invalid(findings)
    names = ToolNames(agent, host, added)
    for name in _limited(host.rules + host.project_config.permissions, host.config.hooks):
        if name in names:
            continue
        problem = f"The config limits '{name}', which is no tool of {agent.name}."
        # The config serves other agents too, so an unknown name is a fault only if it looks like a typo.
        if (meant := names.misspelt_as(name)) and not _is_tool_of_another_agent(name, host):
            raise SmithyError(
                f"{problem} Did you mean '{meant}'? Correct it or, if it is for an agent elsewhere, "
                "move it to that agent or its project's config."
            )
        if not meant and (near := nearest(name, agent.tool_names)):
            host.notify(f"{problem} Did you mean '{near}'?")


def _is_tool_of_another_agent(name: str, host: Host) -> bool:
    homes = agent_search_path(host.project)
    tools = (
        path for home in homes for kind in ("tools/*.py", "subagents/*") for path in home.glob(f"**/{kind}")
    )
    return any(path.stem == name for path in tools)


def check_mcp_limits(agent: AgentFolder, host: Host, box: "ToolBox") -> None:
    """Check the limits on MCP tools, whose names and arguments only a running server can tell."""
    tools = box.names
    rules = agent.settings.permissions
    for rule in map(parse_rule, (*rules.allow, *rules.ask, *rules.deny)):
        schemas = [
            tool.parameters for tool in box if tool.name.startswith("mcp__") and rule.covers(tool.name)
        ]
        if problem := _argument_problem(rule, schemas):
            raise SmithyError(f"{agent.name}: {problem}")
    served, settings = [name for name in tools if name.startswith("mcp__")], agent.settings
    unfiltered = tuple(
        f"{tool_prefix(name)}__" for name, server in settings.mcp_servers.items() if server.tools is None
    )
    # Hooks ignore letter case.
    hooked = [name.lower() for hook in (*settings.hooks, *host.config.hooks) for name in hook.tools]
    unmatched = [name for name in hooked if name not in map(str.lower, served)]
    for name in (
        *_limited(rules + host.rules + host.project_config.permissions, ()),
        *unmatched,
        *settings.tool_overrides,
        *settings.max_calls,
    ):
        if name in tools or "*" in name:
            continue
        # Where only some of a server's tools are listed, `delete_items` may be one of the others.
        noise = r"[-_]|s$" if name.startswith(unfiltered) else r"[-_]"
        spellings = {re.sub(noise, "", tool.lower()): tool for tool in served}
        if meant := spellings.get(re.sub(noise, "", name.lower())):
            raise SmithyError(f"{agent.name} limits '{name}', which is no tool. Did you mean '{meant}'?")
        if name.startswith(unfiltered) and served:
            host.notify(f"{agent.name} limits '{name}', which its server does not offer.")


def _normalized(name: str) -> str:
    return re.sub(r"[-_]", "", name.lower())


def _conditional_allows(rules: Rules) -> Iterator[str]:
    """Pick the allow rules that test arguments. They are limits too, since every other call then asks."""
    for text in rules.allow:
        with suppress(SmithyError):  # the gate reports an allow rule that cannot be read
            if parse_rule(text).conditions:
                yield text


def _argument_problem(rule: Rule, schemas: list[Json]) -> str | None:
    """Say why the rule's conditions fit none of the tools that it covers, if so."""
    problems = [next(filter(None, (c.problem(schema) for c in rule.conditions)), None) for schema in schemas]
    return (
        f"The rule '{rule}' does not fit {rule.tool}: {problems[0]}" if problems and all(problems) else None
    )


def _limited(rules: Rules, hooks: Iterable[Hook]) -> Iterator[str]:
    """Yield the names of the tools that these rules and hooks limit."""
    yield from (parse_rule(text).tool for text in (*rules.ask, *rules.deny, *_conditional_allows(rules)))
    yield from (
        name.lower() if name.lower() in COLLECTIONS["all"] else name for hook in hooks for name in hook.tools
    )


def check_limits(agent: AgentFolder, host: Host, added: Collection[str] = ()) -> Iterator[Finding]:
    """Check the tool names in each of the agent's limits, and its `outputSchema`."""
    settings, rules, names = agent.settings, agent.settings.permissions, ToolNames(agent, host, added)
    yield from check_rules((*rules.ask, *rules.deny, *_conditional_allows(rules)), names)
    for name in (name for hook in settings.hooks for name in hook.tools):
        if name not in names and name.lower() not in names:
            yield agent.finding(f"There is no tool '{name}'. {names.remedy(name)}", "hooks", name)
    for key, tools in (("toolOverrides", settings.tool_overrides), ("maxCalls", settings.max_calls)):
        for name in tools:
            if name not in names:
                yield agent.finding(f"There is no tool '{name}'. {names.remedy(name)}", key, name)
    yield from _check_grantees(agent)
    yield from _check_read_only(agent)
    if settings.output_schema and (problem := schema_problem(settings.output_schema)):
        yield agent.finding(f"Not a valid JSON Schema: {problem}.", "outputSchema")


def _own_tools(agent: AgentFolder) -> list[str]:
    """Name the files in tools/, including faulty ones, so that a fault is not reported twice."""
    return [file.stem for root in agent.roots for file in sorted(root.glob("tools/[!._]*.py"))]


def _check_grantees(agent: AgentFolder) -> Iterator[Finding]:
    """Check that each key of `sandbox.tools` names something that runs in the sandbox."""
    runs_code = [
        name for name in agent.builtin_tools if name in of_kind("shell", "code") and name != "process"
    ]
    known = [
        *_own_tools(agent),
        *runs_code,
        *agent.settings.tool_overrides,
        *(sub.name for sub in agent.subagents),
    ]
    for name in agent.settings.sandbox.tools:
        if name not in known:
            remedy = suggestion(name, known) if known else "Remove it."
            yield agent.finding(
                f"'{name}' is not one of its tools that run in the sandbox. {remedy}", "sandbox", name
            )


def _check_read_only(agent: AgentFolder) -> Iterator[Finding]:
    own, servers = _own_tools(agent), [tool_prefix(name) for name in agent.settings.mcp_servers]
    for name in agent.settings.read_only:
        if name not in own and not any(f"{name}__".startswith(f"{server}__") for server in servers):
            remedy = suggestion(name, own + servers) if own + servers else "Remove it."
            yield agent.finding(f"'{name}' is not one of its own or MCP tools. {remedy}", "readOnly", name)


def check_rules(rules: Iterable[str], names: ToolNames) -> Iterator[Finding]:
    for text in rules:
        try:
            rule = parse_rule(text, typed=True)
            if rule.tool not in names:
                raise SmithyError(f"The rule '{text}' names no tool. {names.remedy(rule.tool)}")
            if problem := _argument_problem(rule, names.schemas(rule.tool)):
                raise SmithyError(problem)
        except SmithyError as error:
            yield names.agent.finding(str(error), "permissions", text)


def unused_rules(rules: Iterable[str], agent: AgentFolder, host: Host) -> Iterator[str]:
    """Pick the rules that are for a tool which the agent lacks."""
    names = ToolNames(agent, host)
    for text in rules:
        rule = parse_rule(text)
        lacking = rule.tool in COLLECTIONS["all"] and not any(map(rule.covers, agent.builtin_tools))
        if lacking or rule.tool not in names:
            yield text
