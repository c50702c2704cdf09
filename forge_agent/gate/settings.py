"""Checks that what an agent's settings name is really there."""

from collections.abc import Iterator

from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.agents.naming import ToolNames, check_limits, check_rules
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding
from forge_agent.core.text import repeated
from forge_agent.gate.crew import check_crew
from forge_agent.safety.rules import parse_rule
from forge_agent.tools.collections import COLLECTIONS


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


def _allow_rules(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    names = ToolNames(agent, host)
    for text in agent.settings.permissions.allow:
        if findings := list(check_rules([text], names)):
            yield from findings
        elif (tool := parse_rule(text).tool) in ("bash", "process") and tool not in agent.builtin_tools:
            remedy = "Give it bash (toolCollection coding), or remove the rule."
            yield agent.finding(
                f"'{text}' does nothing: the agent has no {tool}. {remedy}", "permissions", text
            )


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
    _allow_rules,
    check_limits,
    _subagent_access,
    check_crew,
)
