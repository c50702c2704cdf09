"""Checks that what an agent's settings name is really there."""

from collections.abc import Iterator
from fnmatch import filter as matching

from forge_agent.agents.crew import CREW_TOOLS
from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding
from forge_agent.core.schema import schema_problem
from forge_agent.core.text import repeated
from forge_agent.gate.crew import check_crew
from forge_agent.safety.rules import parse_rule
from forge_agent.tools.collections import COLLECTIONS
from forge_agent.tools.mcp_config import tool_prefix


def _models(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    settings = agent.settings
    named = [("fallbacks", model) for model in settings.fallbacks]
    for key, model in named if settings.harness else [("model", settings.model), *named]:
        try:
            check_model(model, host.config)
        except SmithyError as error:
            yield agent.finding(str(error), key, model)


def _builtin_tools(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    collection = agent.settings.tool_collection
    for name in agent.settings.builtin_tools or ():
        if name not in COLLECTIONS["all"]:
            yield agent.finding(
                f"'{name}' is not built in. {suggestion(name, COLLECTIONS['all'])}", "builtinTools", name
            )
        elif name not in COLLECTIONS[collection]:
            remedy = "Remove it, or set toolCollection to coding."
            yield agent.finding(
                f"'{name}' is not in the {collection} collection. {remedy}", "builtinTools", name
            )


def _tool_names(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    places = {item.name: item.path for items in (agent.tools, agent.subagents) for item in items}
    twice = repeated(agent.tool_names)
    for name, path in places.items():
        if name in twice:
            yield Finding(path, 1, f"The agent has another tool called '{name}'. Rename this one.")
        elif len(name) > 64 or not (name.isascii() and name.replace("-", "").replace("_", "").isalnum()):
            yield Finding(path, 1, "A tool's name is at most 64 ASCII letters, digits, - and _. Rename it.")


def _rules(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    rules = agent.settings.permissions
    for text in (*rules.allow, *rules.ask, *rules.deny):
        try:
            tool = parse_rule(text).tool
        except SmithyError as error:
            yield agent.finding(str(error), "permissions", text)
            continue
        if problem := _unknown_tool(tool, agent, host):
            yield agent.finding(f"The rule '{text}' names no tool. {problem}", "permissions", text)
        elif text in rules.allow and tool in ("bash", "process") and tool not in agent.builtin_tools:
            remedy = "Give it bash (toolCollection coding), or remove the rule."
            yield agent.finding(
                f"'{text}' does nothing: the agent has no {tool}. {remedy}", "permissions", text
            )


def _hooks_and_overrides(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    named = [("hooks", name) for hook in agent.settings.hooks for name in hook.tools]
    for key, name in (*named, *(("toolOverrides", name) for name in agent.settings.tool_overrides)):
        if problem := _unknown_tool(name, agent, host):
            yield agent.finding(f"There is no tool '{name}'. {problem}", key, name)


def _output_schema(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    if agent.settings.output_schema and (problem := schema_problem(agent.settings.output_schema)):
        yield agent.finding(f"Not a valid JSON Schema: {problem}.", "outputSchema")


def _subagent_access(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    mine = agent.settings.sandbox
    for subagent in agent.subagents:
        theirs = subagent.settings.sandbox
        named = subagent.settings.builtin_tools is not None or not agent.builtin_tools
        lost = [
            *(["write access"] if subagent.writes and not agent.writes else []),
            *(name for name in subagent.builtin_tools if named and name not in agent.builtin_tools),
            *(["the network"] if theirs.network and not mine.network else []),
            *(name for name in theirs.env if name not in mine.env),
        ]
        if lost:
            message = f"A subagent gets only what its parent has, so this one will lack {', '.join(lost)}."
            yield Finding(subagent.settings_file, 1, f"{message} Give the parent that too.", advice=True)


SETTINGS_CHECKS = (
    _models,
    _builtin_tools,
    _tool_names,
    _rules,
    _hooks_and_overrides,
    _output_schema,
    _subagent_access,
    check_crew,
)


def possible_tools(agent: AgentFolder) -> tuple[str, ...]:
    """The names that its rules and cases may use. A tool with faults counts: it has findings of its own."""
    names = (name for member in agent.walk() for name in member.tool_names)
    files = (file.stem for root in agent.roots for file in sorted(root.glob("tools/[!_]*.py")))
    return tuple(dict.fromkeys((*names, *files, *COLLECTIONS["all"], "load_skill", *CREW_TOOLS)))


def _unknown_tool(name: str, agent: AgentFolder, host: Host) -> str | None:
    """A remedy, unless `name` could be a tool of the agent or of a subagent, which its rules also bind."""
    servers = [tool_prefix(server) for member in agent.walk() for server in member.settings.mcp_servers]
    known = (*possible_tools(agent), *servers)
    if matching(known, name) or any(name.startswith(f"{server}__") for server in servers):
        return None

    if host.config.extensions:
        from forge_agent.agents.extensions import load_extensions

        if name in (
            tool.name for extension in load_extensions(host.config.extensions) for tool in extension.tools
        ):
            return None
    return suggestion(name, known)
