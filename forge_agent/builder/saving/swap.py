"""Changing a saved agent in one step: after a crash or a full disk it is the old agent or the new one.

The new version is put together in a hidden folder beside the agent, and the two are then swapped.
"""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from forge_agent.agents.folder.files import DRAFT_PREFIX, Files, put
from forge_agent.agents.folder.load import SETTINGS
from forge_agent.builder.saving.changes import Changes, changes, read_version
from forge_agent.core.errors import SmithyError
from forge_agent.core.folders import clone_folder, remove_folder, swap_folders
from forge_agent.core.text import write_file


class EditedMeanwhile(SmithyError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"You changed {', '.join(names)} meanwhile, so the agent was left as it is.")


def replace_agent(path: Path, source: Path, seen: Files) -> None:
    """Replace the folder at `path` with a copy of `source`, unless it no longer holds the `seen` files."""
    with _spare_folder(path) as spare:
        clone_folder(source, spare)
        swap_folders(spare, path)
        if edited := changes(seen, read_version(spare)):
            swap_folders(spare, path)
            raise EditedMeanwhile(list(edited))


def update_agent(path: Path, changed: Changes, seen: Files) -> None:
    """Apply `changed` to the agent, unless the user has edited one of those files since it was `seen`."""
    if not changed:
        return
    if path.is_file() or path.is_mount():  # a mount point cannot be swapped
        _require_unedited(path, changed, seen)
        apply(path, changed)
        return
    with _spare_folder(path) as spare:
        clone_folder(path, spare)
        apply(spare, changed)
        revised = read_version(spare)
        swap_folders(spare, path)
        try:
            _require_unedited(spare, changed, seen)
        except EditedMeanwhile:
            swap_folders(spare, path)
            raise
        # The revision is saved. Now update the original folder too and put it back, as a shell or an editor
        # may be inside it. If the disk is too full for that, the copy stays in its place.
        with suppress(OSError):
            apply(spare, changed)
            swap_folders(spare, path)
            apply(path, changes(revised, read_version(spare)))  # what the user saved into the copy


def apply(path: Path, changed: Changes) -> None:
    """Write the changes one file at a time. For a saved agent, use `update_agent`."""
    if path.is_file():
        return write_file(path, changed[SETTINGS] or b"") if changed else None
    for name, content in sorted(changed.items(), key=lambda change: change[1] is not None):
        if (path / name).is_symlink():  # or the file that it leads to would change too
            (path / name).unlink()
        put(path, name, content)
    return None


def _require_unedited(path: Path, changed: Changes, seen: Files) -> None:
    if edited := [name for name in changes(seen, read_version(path)) if name in changed]:
        raise EditedMeanwhile(edited)


@contextmanager
def _spare_folder(agent: Path) -> Iterator[Path]:
    """Give an unused path beside `agent`, to one process at a time, and remove what is there afterwards."""
    spare, parent = agent.with_name(f"{DRAFT_PREFIX}saving"), os.open(agent.parent, os.O_RDONLY)
    try:
        with suppress(OSError):  # NFS cannot lock a folder
            fcntl.flock(parent, fcntl.LOCK_EX)
        remove_folder(spare)  # left by a crash
        yield spare
    finally:
        remove_folder(spare)
        os.close(parent)
