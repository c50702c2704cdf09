"""The system prompt, put together from its layers in a fixed order, with what the project adds to it."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.pages import (
    COMMAND_FOLDERS,
    SKILL_FOLDERS,
    Page,
    catalog,
    command_files,
    read_page,
    read_skill,
    require_inside,
    skill_files,
)
from forge_agent.agents.host import Host
from forge_agent.agents.narrowing import Limits, limits_of
from forge_agent.core.config import PromptLayers
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.core.paths import smithy_home, user_path
from forge_agent.core.resources import prompt
from forge_agent.core.text import read_text
from forge_agent.safety.permissions.rules import parse_rule
from forge_agent.safety.sandbox.hosts import Network

INSTRUCTION_FILES = ("AGENTS.md", "CLAUDE.md")
MAX_INSTRUCTION_CHARS = 100_000


def system_prompt(agent: AgentFolder, host: Host, limits: Limits | None = None) -> str:
    """Write the prompt for an agent that has been through `with_shared_pages`. A subagent has `limits`."""
    chosen, appended = prompt_layers(agent, host)
    if chosen.override:
        return chosen.override
    instructions = project_instructions(chosen, host, host.notify)
    layers = [
        agent.instructions,
        chosen.tone and prompt("layers/tone", tone=chosen.tone),
        *(prompt("layers/project", name=name, text=text) for text, name in instructions.items()),
        *_mechanics(agent, host, limits or limits_of(agent, host.project)),
        *appended,
    ]
    return "\n\n".join(filter(None, layers))


def prompt_layers(agent: AgentFolder, host: Host) -> tuple[PromptLayers, list[str]]:
    """Combine the `prompt` settings of the agent, the user and the project, and list what each appends."""
    sources = [agent.settings.prompt]
    if host.project_context:
        sources += [host.config.prompt, host.project_config.prompt]
    chosen = {key: value for source in sources for key, value in source if value is not None}
    return PromptLayers(**chosen), [source.append for source in sources if source.append]


def project_instructions(
    layers: PromptLayers, host: Host, notify: Callable[[str], None] = lambda message: None
) -> dict[str, str]:
    """Read AGENTS.md and the like. Map each text to the name of the first file that holds it."""
    names = INSTRUCTION_FILES if layers.instructions is None else layers.instructions
    texts: dict[str, str] = {}
    for name in names if host.project_context else ():
        try:
            if text := _read_instructions(name, host):
                texts.setdefault(text, name)
        except SmithyError as error:
            notify(f"Left out of the prompt: {error}")
    return texts


def _read_instructions(name: str, host: Host) -> str:
    """Read one file. Only the user's own config may name a file outside the project."""
    from_user = name in (host.config.prompt.instructions or ())
    path = user_path(name) if from_user and name.startswith("~") else host.project / name
    if name in INSTRUCTION_FILES and not path.exists():
        return ""
    if not from_user or path.is_relative_to(host.project):
        require_inside(path, host.project)
    return read_text(path, MAX_INSTRUCTION_CHARS).strip()


def _mechanics(agent: AgentFolder, host: Host, limits: Limits) -> Iterator[str]:
    """Tell the model how it is being run."""
    if agent.skills:
        yield catalog(agent.skills)
    if host.plan:
        yield prompt("layers/plan")
    elif "bash" in agent.builtin_tools:
        yield from _shell_rules(limits, host)
        yield _sandbox_grants(limits, host)
    if host.user_folder:
        yield prompt("layers/user-folder", folder=host.user_folder)
    if agent.settings.output_schema is not None:
        yield prompt("layers/output", schema=json.dumps(agent.settings.output_schema))


def _shell_rules(limits: Limits, host: Host) -> Iterator[str]:
    """Say which commands run unasked, and which rules make exceptions."""
    rules = limits.rules + host.project_config.permissions + host.rules
    allow, ask, deny = (
        [rule for rule in map(parse_rule, texts) if rule.covers("bash")]
        for texts in (rules.allow, rules.ask, rules.deny)
    )
    # The user's allow rules outrank the agent's other rules, but not the user's own.
    lifted = {*map(parse_rule, host.rules.allow)} - {*map(parse_rule, (*host.rules.ask, *host.rules.deny))}
    if parse_rule("bash") in lifted:
        ask = [rule for rule in map(parse_rule, host.rules.ask) if rule.covers("bash")]
    ask, deny = ([rule for rule in kind if rule not in lifted] for kind in (ask, deny))
    if any(rule.pattern is None for rule in (*ask, *deny)):
        allow = [rule for rule in allow if rule in lifted]
    if any(rule.pattern is None for rule in allow):
        yield prompt("layers/shell-all")
    else:
        yield prompt("layers/shell", rules=", ".join(map(str, allow)) or "none")
    kinds = (("Asks first", ask), ("Refused", deny))
    if exceptions := [f"{words}: {', '.join(map(str, kind))}." for words, kind in kinds if kind]:
        yield prompt("layers/shell-rules", rules=" ".join(exceptions))


def _network_words(network: Network) -> str:
    if isinstance(network, tuple) and network:
        return f"TCP connections to these hosts alone ({', '.join(network)})"
    return "the network" if network else "no network"


def _sandbox_grants(limits: Limits, host: Host) -> str:
    if host.no_sandbox:
        return prompt("layers/no-sandbox")
    reach = limits.reach_of("bash")
    grants = [
        _network_words(reach.network),
        *(f"the variable ${name}" for name in reach.env),
        *(f"read access to {path}" for path in reach.read),
        *(f"write access to {path}" for path in reach.write),
    ]
    verb = "change" if limits.writes and not host.user_folder else "read"
    return prompt("layers/sandbox", project=verb, grants=", ".join(grants))


P = TypeVar("P", bound=Page)


def with_shared_pages(agent: AgentFolder, host: Host) -> AgentFolder:
    """Add the project's and the user's skills and commands. The agent's own win, then the project's."""
    if not host.project_context:
        return agent
    return replace(
        agent,
        skills=_gather(agent.skills, host, SKILL_FOLDERS, skill_files, read_skill),
        commands=_gather(agent.commands, host, COMMAND_FOLDERS, command_files, read_page),
    )


def _gather(
    own: Sequence[P],
    host: Host,
    folders: Sequence[str],
    list_files: Callable[[Path], Iterator[tuple[str, Path]]],
    read: Callable[[str, Path], P],
) -> tuple[P, ...]:
    pages = {page.name: page for page in own}
    for parent in (*(host.project / folder for folder in folders), smithy_home()):
        for name, path in list_files(parent):
            if name in pages or not path.exists():
                continue
            try:
                pages[name] = read(
                    name, path if parent == smithy_home() else require_inside(path, host.project)
                )
            except Invalid as error:  # it was written for another tool, so it must not stop this agent
                host.notify(f"Skipped {error}")
    return tuple(pages.values())
