"""Putting an agent or a revision in place, whole or not at all, showing the difference, and undoing it."""

import difflib
import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from forge_agent.agents.folder.files import FOREIGN, NOT_CONTENT, Files, put, read_files
from forge_agent.agents.folder.load import FOLDERS, INSTRUCTIONS, SETTINGS, is_agent, read_agent
from forge_agent.builder.draft import read_version
from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file

Changes = dict[str, bytes | None]  # the new content of each file that differs; None where it is gone


def changes(before: Files, after: Files) -> Changes:
    return {
        name: after.get(name) for name in sorted({*before, *after}) if before.get(name) != after.get(name)
    }


def unified_diff(before: Files, after: Files) -> str:
    def lines(files: Files, name: str) -> list[str]:
        return files.get(name, b"").decode("utf-8-sig", errors="replace").splitlines()

    def importance(name: str) -> tuple[bool, bool, bool]:
        return name not in after, name.startswith(("tests/", "evals/")), "/" in name

    return "\n".join(
        line
        for name in sorted(changes(before, after), key=importance)
        for line in difflib.unified_diff(
            lines(before, name), lines(after, name), f"a/{name}", f"b/{name}", lineterm=""
        )
    )


def apply(path: Path, changed: Changes) -> None:
    if path.is_file():
        return write_file(path, changed[SETTINGS] or b"") if changed else None
    for name, content in sorted(changed.items(), key=lambda change: change[1] is not None):
        if (path / name).is_symlink():  # or the file that it leads to would change too
            (path / name).unlink()
        put(path, name, content)
    return None


def record_revision(path: Path, before: Files, after: Files) -> None:
    """Keep what `undo_revision` needs. Call it before the change is made."""
    if changed := changes(before, after):
        _Revision(before=changes(after, before), after=changed).store(path)


def retire(path: Path, folder: Path) -> None:
    """Keep `folder` whole, with its links and modes: the agent at `path` has replaced it."""
    shutil.move(folder, _Revision(before={}, after={**read_version(path)}).store(path).with_suffix(""))


def undo_revision(path: Path) -> str:
    """Take back the last revision of the agent at `path`, and return the diff of doing so."""
    if not (revisions := _revisions(path)):
        raise SmithyError(f"{path.name} has no revision to undo.")
    last, now = _Revision.model_validate_json(revisions[-1].read_bytes()), read_version(path)
    retired = revisions[-1].with_suffix("")
    at_stake = {*last.after, *(_everything(path) if retired.exists() else ())}
    spared = (
        name
        for name in at_stake
        if name in last.after and now.get(name) in (last.after[name], last.before.get(name))
    )
    if edited := sorted(at_stake.difference(spared)):
        raise SmithyError(
            f"Nothing was undone, as that would lose your later changes to {', '.join(edited)}."
        )
    if retired.exists():
        shutil.rmtree(path)
        shutil.move(retired, path)
    else:
        apply(path, last.before)
    revisions[-1].unlink()
    return unified_diff(now, read_version(path))


class _Revision(BaseModel, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"):
    before: Changes
    after: Changes

    def store(self, agent: Path) -> Path:
        file = _history(agent) / f"{len(_revisions(agent)):06}.json"
        write_file(file, self.model_dump_json(), private=True)
        return file


def forget_revisions(path: Path) -> None:
    """They were another agent's, which has since been deleted from `path`."""
    shutil.rmtree(_history(path), ignore_errors=True)


def _everything(folder: Path) -> Iterator[str]:
    """Its files, and what `read_files` passes over: links, a repository, installed packages."""
    yield from read_files(folder)
    for parent, folders, names in os.walk(folder):
        paths = [Path(parent, name) for name in (*folders, *names)]
        kept = (path for path in paths if path.is_symlink() or path.name in FOREIGN)
        yield from (path.relative_to(folder).as_posix() for path in kept)
        folders[:] = [name for name in folders if name not in NOT_CONTENT]


def _history(path: Path) -> Path:
    return smithy_home() / "revisions" / hashlib.sha256(bytes(path)).hexdigest()[:32]


def _revisions(path: Path) -> list[Path]:
    return sorted(_history(path).glob("[0-9]*.json"))


def obstacle(target: Path, cwd: Path, *, force: bool) -> str | None:
    """Why a new agent may not go to `target`, if it may not."""
    shown = target.relative_to(cwd) if target.is_relative_to(cwd) else target
    if cwd.is_relative_to(target) or (target / ".git").exists():
        return f"{shown} is a project or the working directory. An agent needs a folder of its own."
    if ".git" in target.parts:
        return f"{shown} is inside .git, which is git's own."
    if blocking := next((parent for parent in target.parents if parent.is_file()), None):
        return f"{blocking} is a file, so nothing can go inside it."
    if not target.exists() or (target.is_dir() and target.suffix != ".json" and not any(target.iterdir())):
        return None
    if not _only_an_agent(target):
        return (
            f"{shown} exists and is not an agent, so even --force will not replace it. Choose another place."
        )
    return None if force else f"{shown} already exists. Choose another name, or pass --force to replace it."


def is_taken(target: Path) -> bool:
    return target.is_file() or is_agent(target)


def as_blueprint(files: Files) -> bytes:
    """A folder's settings and instructions as one file."""
    settings = json.loads(files[SETTINGS])
    head = {key: settings[key] for key in ("name", "description") if key in settings}
    prompt = {"systemPrompt": files[INSTRUCTIONS].decode().strip()} if INSTRUCTIONS in files else {}
    return f"{json.dumps({**head, **prompt, **settings}, indent=2, ensure_ascii=False)}\n".encode()


def move_in(draft: Path, target: Path) -> None:
    """Whatever it replaces is kept, for `undo_revision`."""
    if not is_taken(target):
        forget_revisions(target)
    if target.suffix.lower() == ".json":
        blueprint = as_blueprint(read_version(draft))
        if target.exists():
            record_revision(target, read_version(target), {SETTINGS: blueprint})
        write_file(target, blueprint)
    elif not is_agent(target):
        draft.rename(target)
    else:
        old = target.rename(draft.with_name(f"{draft.name}-replaced"))
        try:
            draft.rename(target)
        except BaseException:
            old.rename(target)
            raise
        retire(target, old)


def _only_an_agent(path: Path) -> bool:
    """Any folder of documents may have an instructions.md."""
    if path.is_file() != (path.suffix.lower() == ".json") or not read_agent(path)[0].instructions:
        return False
    names = (
        () if path.is_file() or (path / SETTINGS).exists() else (child.name for child in path.glob("[!.]*"))
    )
    return set(names) <= {INSTRUCTIONS, *FOLDERS}
