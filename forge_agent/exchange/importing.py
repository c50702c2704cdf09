"""Importing agents: each passes the gate, appears whole or not at all, and replaces nothing."""

import json
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.agents.folder.files import Files, put, read_files, shareable_files
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS
from forge_agent.agents.grants import forget, grant_flags, list_grants
from forge_agent.agents.host import Host
from forge_agent.backbone.blueprint import slug
from forge_agent.builder.draft import new_draft_folder
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.exchange.pages import mask_files
from forge_agent.exchange.read import Foreign, read_settings
from forge_agent.exchange.sources import GIT_URL, NotAnAgent, candidates, clone, read_foreign
from forge_agent.gate.gate import check_agent


@dataclass
class Result:
    """What became of one file."""

    origin: str  # the path or URL that the user gave
    source: str
    agent: Path | None = None
    skipped: str = ""  # why nothing was written. With `agent`, that is because it is there already
    failed: bool = False  # it looks like an agent, but cannot be imported
    notes: list[str] = field(default_factory=list)

    def skip(self, error: SmithyError) -> None:
        reasons = [finding.message for finding in error.findings] if isinstance(error, Invalid) else [error]
        self.skipped, self.failed = " ".join(map(str, reasons)), not isinstance(error, NotAnAgent)


async def import_agents(origins: Sequence[str], output: Path, host: Host) -> list[Result]:
    results: list[Result] = []
    found: list[tuple[Foreign, Result]] = []
    with TemporaryDirectory() as scratch:
        for origin in origins:
            root = await clone(origin, scratch, host.project) if GIT_URL.match(origin) else Path(origin)
            if not root.exists():
                raise SmithyError(f"{origin} is not a file, a folder or a git URL.")
            for path in candidates(root, output.resolve()):
                results.append(result := Result(origin, str(path).replace(str(root), origin.rstrip("/"), 1)))
                try:
                    found.append((read_foreign(path, named=path == root), result))
                except SmithyError as error:
                    result.skip(error)
        taken: set[Path] = set()
        # Skills go last, so that one never takes an agent's name.
        for source, result in sorted(found, key=lambda pair: pair[0].kind == "skill"):
            try:
                await _import(source, result, output, taken, host)
            except SmithyError as error:
                result.skip(error)
    return results


async def _import(source: Foreign, result: Result, output: Path, taken: set[Path], host: Host) -> None:
    try:
        settings, skills = read_settings(source, host.config, result.notes)
    except (AttributeError, TypeError):  # a list or a text where a table belongs
        raise SmithyError("Its hooks, servers or sandbox are not laid out as its tool expects.") from None
    wanted = _name(source)
    contents = {INSTRUCTIONS: f"{source.body}\n".encode(), **_skills(source, skills, wanted, result.notes)}
    for number in count(1):
        name = wanted if number == 1 else f"{wanted[:58]}-{number}"
        text = json.dumps(
            {"name": name} | settings | {"name": name}, indent=2, ensure_ascii=False, default=str
        )
        files = mask_files({SETTINGS: f"{text}\n".encode(errors="replace"), **contents}, result.notes)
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


def _name(source: Foreign) -> str:
    path = source.path.absolute()
    stem = path.parent.name if source.kind == "skill" else re.sub(r"\.(agent|chatmode)$", "", path.stem)
    return slug(str(source.fields.get("name") or "")) or slug(stem) or "agent"


def _skills(source: Foreign, names: Sequence[str], own_name: str, notes: list[str]) -> Files:
    """A skill becomes an agent that has it. An agent's skills lie beside its folder of agents."""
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
