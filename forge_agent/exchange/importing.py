"""Importing agents: each passes the gate, appears whole or not at all, and replaces nothing."""

import json
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.agents.folder.files import Files, new_draft_folder, put, read_files, shareable_files
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, agents_home
from forge_agent.agents.grants import forget, grant_flags, list_grants
from forge_agent.agents.host import Host
from forge_agent.backbone.blueprint import slug
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.core.paths import user_path
from forge_agent.core.turns import Json
from forge_agent.exchange.pages import mask_files
from forge_agent.exchange.plugins import plugin_files, with_plugin_at
from forge_agent.exchange.read import Foreign, NotAnAgent, compact_settings, read_settings
from forge_agent.exchange.sources import GIT_URL, candidates, clone, read_foreign
from forge_agent.gate.gate import check_agent


@dataclass
class ImportResult:
    """What became of one agent, or of a file that gave none."""

    origin: str  # the path or URL that the user gave
    source: str
    agent: Path | None = None
    skipped: str = ""  # why nothing was written. With `agent`, that is because it is there already
    failed: bool = False  # it looks like an agent, but cannot be imported
    notes: list[str] = field(default_factory=list)

    def skip(self, error: SmithyError) -> None:
        reasons = [finding.message for finding in error.findings] if isinstance(error, Invalid) else [error]
        self.skipped, self.failed = " ".join(map(str, reasons)), not isinstance(error, NotAnAgent)


async def import_agents(
    origins: str | Path | Sequence[str | Path], output: str | Path | None = None, host: Host | None = None
) -> list[ImportResult]:
    """Import from files, folders and git URLs into `output`: by default, the project's folder of agents."""
    host = host or Host.at()
    output = user_path(output or agents_home(host.project)).resolve()
    results: list[ImportResult] = []
    found: list[tuple[Foreign, ImportResult]] = []
    with TemporaryDirectory() as scratch:
        for origin in map(str, [origins] if isinstance(origins, str | Path) else origins):
            root = await clone(origin, scratch, host.project) if GIT_URL.match(origin) else Path(origin)
            if not root.exists():
                raise SmithyError(f"{origin} is not a file, a folder or a git URL.")
            for path in candidates(root, output):
                shown = str(path).replace(str(root), origin.rstrip("/"), 1)
                try:
                    pairs = [(source, ImportResult(origin, shown)) for source in read_foreign(path, root)]
                except SmithyError as error:
                    results.append(result := ImportResult(origin, shown))
                    result.skip(error)
                    continue
                found += pairs
                results += (result for _, result in pairs)
        parts = {part.path for source, _ in found for part in _descendants(source)}
        taken: set[Path] = set()
        # Skills go last, so that one never takes an agent's name.
        for source, result in sorted(found, key=lambda pair: pair[0].kind == "skill"):
            try:
                if source.path.resolve() in parts:
                    raise NotAnAgent("It is a subagent of another agent here.")
                await _import(source, result, output, taken, host)
            except SmithyError as error:
                result.skip(error)
    return results


def _descendants(source: Foreign) -> list[Foreign]:
    return [each for subagent in source.subagents for each in (subagent, *_descendants(subagent))]


async def _import(source: Foreign, result: ImportResult, output: Path, taken: set[Path], host: Host) -> None:
    wanted = _name(source)
    settings, contents = _translate(source, host, result.notes)
    plugin = plugin_files(source, result.notes)
    for number in count(1):
        name = wanted if number == 1 else f"{wanted[:58]}-{number}"
        files = {SETTINGS: _json({"name": name} | settings | {"name": name}), **contents}  # the name first
        if plugin:
            folder = output / name  # its commands run in the project, so a path starts there
            folder = folder.relative_to(host.project) if folder.is_relative_to(host.project) else folder
            for file in (SETTINGS, INSTRUCTIONS):
                files[file] = with_plugin_at(files[file].decode(), str(folder)).encode()
        files = mask_files(files | plugin, result.notes)
        if (target := output / name) in taken:
            continue
        if not (target.exists() or target.is_symlink()):
            result.notes += await _write(files, target, host)
            break
        if (target / SETTINGS).is_file() and read_files(target) == files:
            result.skipped = f"It is already imported, as {name}."
            break
    if name != wanted:
        result.notes.append(f"The name {wanted} was taken.")
    taken.add(target)
    result.agent, result.notes = target, list(dict.fromkeys(result.notes))


def _translate(source: Foreign, host: Host, notes: list[str]) -> tuple[Json, Files]:
    """Return the agent's settings, without its name, and its other files with those of its subagents."""
    try:
        settings, skills = read_settings(source, host.config, notes)
    except (AttributeError, TypeError):  # a list or a text where a table belongs
        raise SmithyError("Its hooks, servers or sandbox are not laid out as its tool expects.") from None
    files = {INSTRUCTIONS: f"{source.body}\n".encode(), **_skills(source, skills, _name(source), notes)}
    files |= {f"commands/{name}.md": f"{text}\n".encode() for name, text in source.commands.items()}
    for subagent in source.subagents:
        name, its_notes = _name(subagent), list[str]()
        its_settings, its_files = _translate(subagent, host, its_notes)
        for file, content in {SETTINGS: _json(its_settings), **its_files}.items():
            if files.setdefault(f"subagents/{name}/{file}", content) != content:
                raise SmithyError(f"Two of its subagents are called {name}. Rename one.")
        notes += (f"{name}: {note}" for note in its_notes)
        if lacking := [tool for tool in _tools(its_settings) if tool not in _tools(settings)]:
            notes.append(f"It gains {', '.join(lacking)}, as a subagent can have only what its parent has.")
            tools = [tool for tool in COLLECTIONS["all"] if tool in (*lacking, *_tools(settings))]
            settings = compact_settings({"permissions": {}} | settings | {"builtinTools": tools})
    return settings, files


def _tools(settings: Json) -> Sequence[str]:
    return list(settings.get("builtinTools", COLLECTIONS[settings["toolCollection"]]))


def _json(settings: Json) -> bytes:
    return f"{json.dumps(settings, indent=2, ensure_ascii=False, default=str)}\n".encode(errors="replace")


def _name(source: Foreign) -> str:
    path = source.path.absolute()
    stem = path.parent.name if source.kind == "skill" else re.sub(r"\.(agent|chatmode)$", "", path.stem)
    return slug(str(source.fields.get("name") or "")) or slug(stem) or "agent"


def _skills(source: Foreign, names: Sequence[str], own_name: str, notes: list[str]) -> Files:
    """Copy the skills that an agent names, from beside its folder. An imported skill gets itself."""
    folders = {own_name: source.path.parent} if source.kind == "skill" else {}
    home = source.path.resolve().parent.parent / "skills"
    for name in names:
        if (folder := home / slug(name)).resolve() == folder and (folder / "SKILL.md").is_file():
            folders[slug(name)] = folder
        else:
            notes.append(f"Left out the skill {name}, which is not in the skills folder beside it.")
    return {
        f"skills/{name}/{file}": content
        for name, folder in folders.items()
        for file, content in shareable_files(folder).items()
    }


async def _write(files: Files, target: Path, host: Host) -> list[str]:
    draft = new_draft_folder(target.parent)
    try:
        for name, content in files.items():
            put(draft, name, content)
        verdict = await check_agent(draft, host)
        if not verdict.ok:
            raise Invalid(verdict.faults)
        forget(target)  # what was approved for an earlier agent of this name
        draft.rename(target)
    except OSError as error:
        raise SmithyError(f"Cannot write {target}: {error.strerror}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    grants = list_grants(verdict.agent, host)
    return [f"It will need your approval to {grant.words} ({grant_flags([grant])})." for grant in grants]
