"""The undo history of saved agents.

A record is stored before its change is made, so that every change can be undone. A revision's record holds
the files that differ. One for `--force` has a copy of the whole replaced folder beside it.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel

from forge_agent.agents.folder.files import FOREIGN, Files, read_files, walk
from forge_agent.builder.saving.changes import Changes, changes, read_version, unified_diff
from forge_agent.builder.saving.swap import replace_agent, update_agent
from forge_agent.core.errors import SmithyError
from forge_agent.core.folders import clone_folder, remove_folder
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file


class _Revision(BaseModel, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"):
    before: Changes  # empty if the whole folder was replaced
    after: Changes


@contextmanager
def undoable(path: Path, before: Files, after: Files, *, whole: bool = False) -> Iterator[None]:
    """Record the change that the block makes to the agent at `path`. `whole` keeps all of its folder."""
    if before == after and not whole:
        yield
        return
    record = _history(path) / f"{len(_records(path)):06}.json"
    _drop(record)  # a crash may have left a copy with no record
    try:
        if whole:
            record.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            clone_folder(path, record.with_suffix(""))
            revision = _Revision(before={}, after={**after})
        else:
            revision = _Revision(before=changes(after, before), after=changes(before, after))
        write_file(record, revision.model_dump_json(), private=True)
    except OSError as error:
        _drop(record)
        raise SmithyError(
            f"{path.name} was left as it is: it could not be kept for --undo in {smithy_home()}. "
            f"{error.strerror}."
        ) from None
    try:
        yield
    except (OSError, SmithyError):
        if read_version(path) != after:
            _drop(record)
        raise


def undo_revision(path: Path) -> str:
    """Take back the last revision of the agent at `path`, and return the diff of doing so."""
    if not (records := _records(path)):
        raise SmithyError(f"{path.name} has no revision to undo.")
    record, copy = records[-1], records[-1].with_suffix("")
    last, now = _Revision.model_validate_json(record.read_bytes()), read_version(path)
    whole = not last.before
    old = read_version(copy) if whole else {**now, **last.before}
    if whole and not any(old.values()):
        raise SmithyError(f"Nothing was undone, as the old agent's copy in {copy} is missing or empty.")
    if now == {name: data for name, data in old.items() if data is not None} and (
        not whole or {*_everything(copy)} <= {*_everything(path)}
    ):
        _drop(record)
        raise SmithyError(
            f"{path.name} is already as it was before its last revision. Undo again to go back further."
        )
    unedited = {name for name in last.after if now.get(name) in (last.after[name], last.before.get(name))}
    if edited := sorted({*last.after, *(_everything(path) if whole else ())} - unedited):
        raise SmithyError(
            f"Nothing was undone, as that would lose your later changes to {', '.join(edited)}."
        )
    if whole:
        replace_agent(path, copy, now)
    else:
        update_agent(path, last.before, now)
    _drop(record)
    return unified_diff(now, read_version(path))


def forget_revisions(path: Path) -> None:
    """Delete the history of an agent that is no longer at `path`."""
    for record in reversed(_records(path)):
        _drop(record)


def _drop(record: Path) -> None:
    record.unlink(missing_ok=True)  # first, so that no record is left with half a copy
    remove_folder(record.with_suffix(""))


def _everything(folder: Path) -> list[str]:
    """Name its files, and also what `read_files` skips: links, a repository, installed packages."""
    skipped = (path for path in walk(folder) if path.is_symlink() or path.name in FOREIGN)
    return [*read_files(folder), *(path.relative_to(folder).as_posix() for path in skipped)]


def _history(path: Path) -> Path:
    return smithy_home() / "revisions" / hashlib.sha256(bytes(path)).hexdigest()[:32]


def _records(path: Path) -> list[Path]:
    return sorted(_history(path).glob("[0-9]*.json"))
