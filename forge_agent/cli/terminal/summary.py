"""An agent in plain words, read from its files: for `show`, for a draft under review, and after a build."""

import shlex
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from forge_agent.agents.exposure import ToolExposure, leak_warning, tool_exposures
from forge_agent.agents.folder.load import AgentFolder, agents_home
from forge_agent.agents.grants import list_grants, without_triggers
from forge_agent.agents.host import Grant, Host
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold, dim, one_line, red, yellow
from forge_agent.core.builtins import BUILTINS, of_kind
from forge_agent.core.findings import Finding
from forge_agent.core.paths import short_path
from forge_agent.core.text import count

Section = tuple[str, Sequence[str]]
_LABEL_WIDTH = 10


def agent_sections(agent: AgentFolder, host: Host, pending: Collection[Grant]) -> list[Section]:
    settings = agent.settings
    own = [f"{tool.name}: {_first_sentence(tool.description)}" for tool in agent.tools]
    budget = f", ${settings.max_cost:g}" if settings.max_cost else ""
    model = " → ".join((settings.runs_on, *settings.fallbacks))
    exposures = tool_exposures(agent, host.project)
    approved = [grant for grant in list_grants(agent, host) if grant not in pending]
    return [
        ("Model", [f"{model} (at most {settings.max_turns} calls{budget} a task)"]),
        ("Tools", [*own, *([f"built in: {', '.join(agent.builtin_tools)}"] if agent.builtin_tools else [])]),
        ("Subagents", [f"{sub.name}: {_first_sentence(sub.description)}" for sub in agent.subagents]),
        ("Packages", _joined(agent.dependencies)),
        ("Skills", _joined(skill.name for skill in agent.skills)),
        ("Commands", _joined(f"/{command.name}" for command in agent.commands)),
        ("Starts", [trigger.words for trigger in settings.triggers]),
        ("May", [*_abilities(agent), *(grant.words for grant in without_triggers(approved))]),
        ("Reach", _reach_lines(exposures)),
        (
            "At most",
            _joined(f"{count(most, 'call')} of {tool} a task" for tool, most in settings.max_calls.items()),
        ),
        ("Asks for", _joined(settings.permissions.ask)),
        ("Never", _joined(settings.permissions.deny)),
        ("Wants to", [grant.words for grant in pending]),
        ("Risk", [warning] if (warning := leak_warning(agent, exposures)) else []),
    ]


def print_sections(sections: Iterable[Section]) -> None:
    width = max(shutil.get_terminal_size().columns - _LABEL_WIDTH - 3, 20)
    for label, items in sections:
        lines = [line for item in items for line in _wrap(item, width, bullet=len(items) > 1)]
        for index, line in enumerate(lines):
            console.out(dim(f"  {'' if index else label:{_LABEL_WIDTH}}"), line)


def print_heading(agent: AgentFolder, verb: str = "") -> None:
    console.out(
        *([console.green(f"✓ {verb} ")] if verb else []), bold(agent.name), dim(f"  {short_path(agent.path)}")
    )
    width = shutil.get_terminal_size().columns - 1
    console.out(console.fill(one_line(agent.description, 600), width, "  "))
    console.out()


def print_quoted(text: str) -> None:
    width = max(shutil.get_terminal_size().columns - 5, 20)
    for paragraph in console.safe(text).splitlines():
        for line in console.fill(paragraph, width).split("\n"):
            console.out(dim("  │ "), line)
    console.out()


def print_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        mark = yellow("  advice ") if finding.advice else red("  ✗ ")
        console.out(mark, bold(f"{finding.path}:{finding.line} "), finding.message)


def reference(agent: AgentFolder, host: Host) -> str:
    """Spell the agent's name or path as the user would type it in a command."""
    by_name = agent.path.parent == agents_home(host.project) and not Path(agent.path.name).exists()
    return shlex.quote(agent.path.name if by_name else str(short_path(agent.path)))


def _abilities(agent: AgentFolder) -> Iterator[str]:
    tools = set(agent.builtin_tools)
    programs = bool(agent.tools or tools & of_kind("shell"))
    if agent.writes and (programs or tools & of_kind("write")):
        yield "read and change files in the project"
    elif programs or tools & of_kind("read", "code"):
        may_write = any(grants.write for grants in agent.settings.sandbox.all_grants)
        yield "read the project" if may_write else "read the project, but not change it"
    usable = (name for name in agent.builtin_tools if name not in agent.settings.permissions.deny)
    yield from dict.fromkeys(filter(None, (BUILTINS[name].ability for name in usable)))


def _reach_lines(exposures: Iterable[ToolExposure]) -> list[str]:
    """Give tools that can reach the same things one line."""
    names: dict[str, list[str]] = {}
    for tool in exposures:
        names.setdefault(tool.words, []).append(tool.name)
    return [f"{', '.join(tools)}: {words}" for words, tools in names.items()]


def _joined(items: Iterable[str]) -> list[str]:
    return [text] if (text := ", ".join(items)) else []


def _first_sentence(text: str) -> str:
    return one_line(" ".join(text.split()).partition(". ")[0].rstrip("."), 160)


def _wrap(text: str, width: int, *, bullet: bool) -> list[str]:
    first, rest = ("· ", "  ") if bullet else ("", "")
    return console.fill(one_line(text), width, first, rest, split_words=False).splitlines()
