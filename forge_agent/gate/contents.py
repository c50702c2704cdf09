"""Checks on the files of an agent that are not its code."""

import ast
from collections.abc import Iterator

from forge_agent.agents.cases import case_files, read_case
from forge_agent.agents.folder import FOLDERS, AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.naming import ToolNames
from forge_agent.agents.paths import read_files
from forge_agent.agents.scripts import SANDBOXED, missing_scripts
from forge_agent.core.documents import read_source
from forge_agent.core.errors import suggestion
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.redaction import find_secrets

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
    """A check that names no real tool could never fail, or never pass."""
    names = ToolNames(agent, host, ["mcp__*"])
    for path in case_files(agent.roots):
        try:
            case = read_case(path)
        except Invalid as error:
            yield from error.findings
            continue
        for name in (name for check in case.checks for name in (check.called, check.not_called) if name):
            if "*" in name or name not in names:
                line = line_of(read_source(path), "checks", name)
                yield Finding(path, line, f"There is no tool '{name}'. {suggestion(name, agent.tool_names)}")


def loose_ends(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    """What is likely a slip, though a person may have their reasons."""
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
