"""The gate's checks on an agent's settings, its crew, and the files that are not its code."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.folder.cases import case_files, read_case
from forge_agent.agents.folder.crew import CREW_TOOLS, board_faults
from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import FOLDERS, AgentFolder
from forge_agent.agents.hooks.scripts import SANDBOXED, missing_scripts
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.agents.narrowing import limits_of, narrow
from forge_agent.agents.tool_names import ToolNames, check_limits, check_rules
from forge_agent.core.builtins import BUILTINS, available_in, of_kind
from forge_agent.core.documents import read_source
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.redaction import find_secrets
from forge_agent.core.text import repeated
from forge_agent.gate.source import needed_packages
from forge_agent.safety.permissions.rules import parse_rule


def check_crew(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    if agent.settings.crew is None:
        return
    if not agent.subagents:
        yield agent.finding("It has no members. Add them as subagents, or remove crew.", "crew")
    for ticket, fault in board_faults(agent.settings.crew.tickets, [m.name for m in agent.subagents]):
        yield agent.finding(fault, "crew", ticket.id)
    for member in (agent, *agent.subagents):
        for name in sorted(set(CREW_TOOLS) & set(member.tool_names)):
            yield Finding(
                member.settings_file, 1, f"crew: '{name}' is one of the crew's tools. Rename yours."
            )
    for member in agent.subagents:
        if member.writes and not agent.writes:
            message = "crew: This member could not write, as its lead is read-only."
            yield Finding(member.settings_file, 1, f"{message} Set the lead's toolCollection to coding.")
        if lost := [
            r for r in member.settings.permissions.allow if r not in agent.settings.permissions.allow
        ]:
            message = f"crew: A call must pass the lead's rules too. Allow the lead {', '.join(lost)}."
            yield Finding(member.settings_file, 1, message, advice=True)


def _subagent_triggers(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    for subagent in (subagent for subagent in agent.subagents if subagent.settings.triggers):
        yield subagent.finding(f"A subagent's would never fire. Move them to {agent.name}.", "triggers")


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
        if name not in BUILTINS:
            yield agent.finding(
                f"'{name}' is not built in. {suggestion(name, BUILTINS)}", "builtinTools", name
            )
        elif name not in available_in(collection):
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
        elif (tool := parse_rule(text).tool) in of_kind("shell") and tool not in agent.builtin_tools:
            remedy = "Give it bash (toolCollection coding), or remove the rule."
            yield agent.finding(
                f"'{text}' does nothing: the agent has no {tool}. {remedy}", "permissions", text
            )


def _subagent_access(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    mine = limits_of(agent, host.project)
    for subagent in agent.subagents:
        wanted = limits_of(subagent, host.project)
        left = narrow(wanted, mine)
        named = subagent.settings.builtin_tools is not None or not agent.builtin_tools
        lost = [
            *(["write access"] if wanted.writes and not left.writes else []),
            *(name for name in wanted.builtin_tools if named and name not in left.builtin_tools),
            *wanted.whole_reach.beyond(left.whole_reach),
        ]
        if lost:
            message = f"A subagent gets only what its parent has, so this one will lack {', '.join(lost)}."
            yield Finding(subagent.settings_file, 1, f"{message} Give the parent that too.", advice=True)


def _isolated_imports(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    """Find what a tool with grants of its own imports from the project, and so will not get."""
    for tool in (tool for tool in agent.tools if tool.name in agent.settings.sandbox.tools):
        for line, name in needed_packages(ast.parse(read_source(tool.path))):
            places = (
                host.project / folder / file
                for folder in (".", "src")
                for file in (f"{name}.py", f"{name}/__init__.py")
            )
            undeclared = not agent.dependencies or any(map(Path.exists, places))
            if undeclared and name not in (*sys.stdlib_module_names, "tools", "resources"):
                problem = f"{tool.name} is under sandbox.tools, so it cannot import {name} from the project."
                yield Finding(
                    tool.path, line, f"{problem} Declare the package, or copy the code into tools/."
                )


SETTINGS_CHECKS = (
    _subagent_triggers,
    _models,
    _builtin_tools,
    _tool_names,
    _allow_rules,
    check_limits,
    _subagent_access,
    _isolated_imports,
    check_crew,
)


_KEEP_OUT = "Remove it: read it from an environment variable that sandbox.env grants."


def _secrets(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    files = {root / name: data for root in agent.roots for name, data in read_files(root).items()}
    if agent.path.is_file():
        files[agent.path] = agent.path.read_bytes()
    for path, data in files.items():
        for line, kind in find_secrets(data.decode(errors="replace")):
            yield Finding(path, line, f"Holds a secret ({kind}). {_KEEP_OUT}")


def _cases(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    return (finding for member in agent.walk() for finding in check_cases(member, host))


def check_cases(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    """Load each case, and report checks that name no real tool, as their result would never vary."""
    names = ToolNames(agent, host, ["mcp__*"])
    for path in case_files(agent.roots):
        try:
            case = read_case(path)
        except Invalid as error:
            yield from error.findings
            continue
        for name in dict.fromkeys(case.tools):
            if "*" in name or name not in names:
                line = line_of(read_source(path), name)
                yield Finding(path, line, f"There is no tool '{name}'. {suggestion(name, agent.tool_names)}")


def likely_mistakes(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    """Find what is probably a mistake. In a file that the user wrote, it is only advice."""
    settings = agent.settings
    lines = [
        *(hook.command for hook in settings.hooks),
        *(program.command_line for program in settings.tool_overrides.values()),
        *(server.command_line for server in settings.mcp_servers.values()),
    ]
    for script in (script for line in lines for script in missing_scripts(line, agent.roots, host.project)):
        problem = f"{script} is not in the agent's folder or the project, or is not executable. Fix that."
        yield Finding(agent.settings_file, 1, problem)
    for name, data in read_files(agent.path).items():
        top, _, rest = name.partition("/")
        meant = next((folder for folder in FOLDERS if top.lower() in (folder, folder[:-1])), top)
        if rest and meant != top:
            yield Finding(agent.path / name, 1, f"Nothing in {top}/ is loaded. Move it to {meant}/.")
        elif top == "evals" and "/" not in rest and rest.endswith(".json"):
            yield Finding(agent.path / name, 1, "A case is loaded only from a .yaml file. Rename it.")
        elif name.endswith(".py") and top not in SANDBOXED:
            try:
                ast.parse(data)
            except (SyntaxError, ValueError, RecursionError) as error:
                yield Finding(
                    agent.path / name, getattr(error, "lineno", 1) or 1, f"Not valid Python: {error}."
                )


CONTENT_CHECKS = (_secrets, _cases)
