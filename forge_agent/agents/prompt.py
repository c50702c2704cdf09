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
from forge_agent.core.config import PromptLayers
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.core.paths import smithy_home, user_path
from forge_agent.core.resources import prompt
from forge_agent.core.text import read_text

INSTRUCTION_FILES = ("AGENTS.md", "CLAUDE.md")
MAX_INSTRUCTION_CHARS = 100_000


def system_prompt(agent: AgentFolder, host: Host) -> str:
    """Exactly what the model is sent, for an agent that has been through `with_surroundings`."""
    sources = [agent.settings.prompt]
    if host.surroundings:
        sources += [host.config.prompt, host.project_config.prompt]
    chosen = PromptLayers(
        **{k: v for source in sources for k, v in source.model_dump(exclude_none=True).items()}
    )
    if chosen.override:
        return chosen.override
    files = INSTRUCTION_FILES if chosen.instructions is None else chosen.instructions
    layers = [
        agent.instructions,
        chosen.tone and prompt("layers/tone", tone=chosen.tone),
        *_project_instructions(files if host.surroundings else (), host),
        *_mechanics(agent, host),
        *(source.append for source in sources),
    ]
    return "\n\n".join(filter(None, layers))


def _project_instructions(names: Sequence[str], host: Host) -> Iterator[str]:
    seen = {""}
    for name in names:
        mine = name in (host.config.prompt.instructions or ())  # only the user may name a file elsewhere
        path = host.project / name
        if mine and name.startswith("~"):
            path = user_path(name)
        try:
            if not path.exists() and name in INSTRUCTION_FILES:
                continue
            anywhere = mine and not path.is_relative_to(host.project)
            text = read_text(
                path if anywhere else require_inside(path, host.project), MAX_INSTRUCTION_CHARS
            ).strip()
        except SmithyError as error:
            host.notify(f"Left out of the prompt: {error}")
            continue
        if text not in seen:
            yield prompt("layers/project", name=name, text=text)
        seen.add(text)


def _mechanics(agent: AgentFolder, host: Host) -> Iterator[str]:
    """What the model must know of how it is being run."""
    if agent.skills:
        yield catalog(agent.skills)
    if host.plan:
        yield prompt("layers/plan")
    elif "bash" in agent.builtin_tools:
        allowed = [r for r in (agent.settings.permissions + host.rules).allow if r.lower().startswith("bash")]
        yield prompt("layers/shell", rules=", ".join(allowed) or "none")
    if agent.settings.output_schema is not None:
        yield prompt("layers/output", schema=json.dumps(agent.settings.output_schema))


P = TypeVar("P", bound=Page)


def with_surroundings(agent: AgentFolder, host: Host) -> AgentFolder:
    """Of two with one name, the agent's own comes first, then the project's, then the user's."""
    if not host.surroundings:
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
