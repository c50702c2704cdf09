"""Finding an agent's folder and reading it into an `AgentFolder`. None of its code is run."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from forge_agent.agents.folder.files import walk_files
from forge_agent.agents.folder.pages import (
    Page,
    Skill,
    command_files,
    read_page,
    read_skill,
    require_inside,
    skill_files,
)
from forge_agent.agents.folder.settings import Settings
from forge_agent.backbone.blueprint import slug
from forge_agent.core.builtins import COLLECTIONS, available_in
from forge_agent.core.documents import parse, read_source, validate
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.paths import smithy_home, user_path
from forge_agent.tools.python.signature import ToolFile, read_dependencies, read_tool

INSTRUCTIONS = "instructions.md"
SETTINGS = "agent.json"
FOLDERS = ("tools", "resources", "tests", "skills", "commands", "subagents", "evals")
MAX_SUBAGENT_DEPTH = 5
MAX_EXTENDS = 10
MAX_AGENTS = 500  # in one tree, counting subagents and what they extend

T = TypeVar("T")


@dataclass(frozen=True)
class AgentFolder:
    path: Path  # the folder, or a blueprint file
    roots: tuple[Path, ...]  # the folders that its files come from: its own, then those it extends
    name: str
    settings: Settings
    instructions: str
    tools: tuple[ToolFile, ...] = ()
    dependencies: tuple[str, ...] = ()  # of its tools, and its `libraries`
    skills: tuple[Skill, ...] = ()
    commands: tuple[Page, ...] = ()
    subagents: tuple["AgentFolder", ...] = ()

    @property
    def description(self) -> str:
        return self.settings.description or self.instructions.partition("\n")[0].lstrip("# ")[:200]

    @property
    def settings_file(self) -> Path:
        return _settings_file(self.path)

    @property
    def builtin_tools(self) -> tuple[str, ...]:
        collection, chosen = self.settings.tool_collection, self.settings.builtin_tools
        if chosen is None:
            return COLLECTIONS[collection]
        return tuple(name for name in available_in(collection) if name in chosen)

    @property
    def writes(self) -> bool:
        return self.settings.tool_collection != "read-only"

    @property
    def tool_names(self) -> tuple[str, ...]:
        """The names of its tools, except those of MCP servers, which only a running server can list."""
        own = (item.name for items in (self.tools, self.subagents) for item in items)
        return (*self.builtin_tools, *own, *(["load_skill"] if self.skills else []))

    def with_settings(self, **changes: object) -> "AgentFolder":
        return replace(self, settings=self.settings.model_copy(update=changes))

    def finding(self, message: str, key: str, value: str = "") -> Finding:
        """Make a finding at the line of setting `key`, or at line 1 if the setting is inherited."""
        text = ""
        with suppress(Invalid):
            text = read_source(self.settings_file)
        return Finding(self.settings_file, line_of(text, f'"{key}"', f'"{value}"'), f"{key}: {message}")

    def walk(self) -> Iterator["AgentFolder"]:
        """Yield this agent, then its subagents at every depth."""
        yield self
        for subagent in self.subagents:
            yield from subagent.walk()


def agents_home(project: Path) -> Path:
    return project / ".smithy" / "agents"


def agent_search_path(project: Path) -> tuple[Path, Path]:
    """List the folders in which agents are found by name: the project's, then the user's."""
    return agents_home(project), smithy_home() / "agents"


def is_agent(path: Path) -> bool:
    return (path / INSTRUCTIONS).is_file() or (path / SETTINGS).is_file()


def find_agent(reference: str | Path, project: Path) -> Path:
    """Find an agent by path, else by name among the project's agents, else among the user's."""
    path, homes = user_path(reference), agent_search_path(project)
    for candidate in (path, *(home / path for home in homes)):
        if is_agent(candidate) or (
            candidate.is_file() and (candidate.suffix.lower() == ".json" or candidate.name == INSTRUCTIONS)
        ):
            return _agent_path(candidate)
    if path.is_dir():
        raise SmithyError(f"{reference} is not an agent: it has no {INSTRUCTIONS}.")
    known = [found.name for home in homes for found in sorted(home.glob("[!.]*")) if is_agent(found)]
    remedy = suggestion(str(reference), known) if known else "Make one with `smithy build` or `smithy init`."
    raise SmithyError(f"There is no agent '{reference}'. {remedy}")


def load_agent(path: str | Path) -> AgentFolder:
    """Read the agent at `path`. Raise `Invalid` with every fault in its files."""
    agent, findings = read_agent(Path(path))
    if findings:
        raise Invalid(findings)
    return agent


def read_agent(path: Path) -> tuple[AgentFolder, list[Finding]]:
    """Read as much of the agent as is valid, and return it with the faults in the rest."""
    reader = _AgentReader()
    return reader.agent(_agent_path(path), ()), list(dict.fromkeys(reader.findings))


def _agent_path(path: Path) -> Path:
    """Resolve a path. A folder's instructions.md or agent.json means the folder."""
    path = path.resolve()
    inside = path.name in (INSTRUCTIONS, SETTINGS) and (path.parent / INSTRUCTIONS).is_file()
    return path.parent if inside else path


def _settings_file(path: Path) -> Path:
    return path if path.is_file() else path / SETTINGS


def _python_files(kind: str) -> Callable[[Path], Iterator[tuple[str, Path]]]:
    return lambda root: ((path.stem, path) for path in sorted((root / kind).glob("[!._]*.py")))


def _subagent_folders(root: Path) -> Iterator[tuple[str, Path]]:
    """Yield each subagent's folder, skipping any that holds only hidden files and caches."""
    for path in sorted((root / "subagents").glob("[!._]*")):
        if path.is_dir() and (is_agent(path) or any(file.name[0] != "." for file in walk_files(path))):
            yield path.name, path


class _AgentReader:
    """Reads an agent, collecting faults instead of stopping at the first."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.settings_read = 0

    def agent(self, path: Path, parents: tuple[Path, ...], name: str | None = None) -> AgentFolder:
        settings, instructions, roots = self.inherit(path, ())
        if not instructions and not any(f.path == path / INSTRUCTIONS for f in self.findings):
            problem = "The agent has no instructions. Write its system prompt in this file."
            self.findings.append(Finding(path if path.is_file() else path / INSTRUCTIONS, 1, problem))

        def each(
            list_files: Callable[[Path], Iterator[tuple[str, Path]]], read: Callable[[str, Path], T]
        ) -> tuple[T, ...]:
            """Read one kind of file from every root. The agent's own hides an inherited one of its name."""
            files = {name: file for root in reversed(roots) for name, file in list_files(root)}
            inside = {n: f for n, f in sorted(files.items()) if self.attempt(require_inside, f, *roots)}
            return tuple(item for n, f in inside.items() if (item := self.attempt(read, n, f)) is not None)

        resources = each(_python_files("resources"), lambda name, _: name)
        sources = [
            file
            for root in roots
            for kind in ("tools", "resources")
            for file in root.glob(f"{kind}/[!.]*.py")
        ]
        dependencies = {d for file in sources for d in self.attempt(read_dependencies, file) or ()}
        return AgentFolder(
            path,
            roots,
            name or settings.name or slug(path.stem if path.is_file() else path.name) or "agent",
            settings,
            instructions,
            each(_python_files("tools"), lambda _, file: read_tool(file, resources)),
            tuple(sorted({*dependencies, *settings.libraries})),
            each(skill_files, read_skill),
            each(command_files, read_page),
            each(_subagent_folders, lambda name, folder: self.subagent(name, folder, (*parents, path))),
        )

    def subagent(self, name: str, path: Path, parents: tuple[Path, ...]) -> AgentFolder:
        if path.resolve() in parents:
            raise Invalid.at(path / SETTINGS, 1, "This subagent contains itself. Break the cycle.")
        if len(parents) > MAX_SUBAGENT_DEPTH or self.settings_read > MAX_AGENTS:
            limits = f"{MAX_SUBAGENT_DEPTH} levels or {MAX_AGENTS} agents in all"
            raise Invalid.at(path / INSTRUCTIONS, 1, f"Subagents go past the limit of {limits}.")
        return self.agent(path.resolve(), parents, name)

    def inherit(self, path: Path, extenders: tuple[Path, ...]) -> tuple[Settings, str, tuple[Path, ...]]:
        """Read the agent's settings, instructions and folders, merged with those of what it extends."""
        settings = self.settings(_settings_file(path))
        self.findings += _misnamed(path)
        instructions = self.attempt(_instructions, path, settings) or ""
        roots = (path,) if path.is_dir() else ()
        base = self.attempt(_base, path, settings, extenders)
        if base is None:
            return settings, instructions, roots
        base_settings, base_instructions, base_roots = self.inherit(base, (*extenders, path))
        settings = self.attempt(_over, settings, base_settings, path) or settings
        return settings, instructions or base_instructions, (*roots, *base_roots)

    def settings(self, file: Path) -> Settings:
        """Read `file`, keeping each key that is valid."""
        self.settings_read += 1
        valid = {}
        try:
            text = read_source(file) if file.exists() else ""
            data = parse(text, file.with_suffix(".json"))
            if not isinstance(data, dict):
                raise Invalid.at(file, 1, "The settings must be a JSON object.")
            valid = {k: v for k, v in data.items() if self.attempt(validate, Settings, {k: v}, file, text)}
        except Invalid as error:
            self.findings += error.findings
        return Settings.model_validate(valid)

    def attempt(self, read: Callable[..., T], *arguments: Any) -> T | None:
        """Call `read`. If it raises `Invalid`, keep the findings and return None."""
        try:
            return read(*arguments)
        except Invalid as error:
            self.findings += error.findings
            return None


def _over(settings: Settings, base: Settings, path: Path) -> Settings:
    try:
        return settings.over(base)
    except SmithyError as error:
        file = _settings_file(path)
        raise Invalid.at(file, line_of(read_source(file), '"lift"'), str(error)) from None


def _misnamed(path: Path) -> Iterator[Finding]:
    """Report a settings file with the wrong name, such as agent.yaml. Its limits would be ignored."""
    if path.is_dir() and not (path / SETTINGS).exists():
        for file in path.iterdir():
            if re.fullmatch(r"agent\.(json(c|5|\.txt)?|ya?ml|toml)", file.name, re.IGNORECASE):
                yield Finding(
                    file, 1, f"Settings are read only from {SETTINGS}, in JSON. Rename or move this."
                )


def _instructions(path: Path, settings: Settings) -> str:
    file = path / INSTRUCTIONS
    if not file.is_file():
        return settings.system_prompt or ""
    if settings.system_prompt:
        raise Invalid.at(file, 1, f"{SETTINGS} has a systemPrompt too. Keep only one of them.")
    return read_source(require_inside(file, path)).strip()


def _base(path: Path, settings: Settings, extenders: tuple[Path, ...]) -> Path | None:
    if settings.extends is None:
        return None
    file = _settings_file(path)
    base = (file.parent / user_path(settings.extends)).resolve()
    line = line_of(read_source(file), '"extends"')
    if base in (*extenders, path):
        cycle = " → ".join(agent.name for agent in (*extenders, path, base))
        raise Invalid.at(file, line, f"extends goes round in a cycle: {cycle}. Break it.")
    if len(extenders) >= MAX_EXTENDS:
        raise Invalid.at(file, line, f"extends goes past the limit of {MAX_EXTENDS} levels.")
    if not is_agent(base) and not (base.is_file() and base.suffix == ".json"):
        raise Invalid.at(
            file, line, f"extends: {settings.extends} is not an agent. It is a path from this folder."
        )
    return base
