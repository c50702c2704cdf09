"""A throwaway folder of copies and links, which is brought up to date by redoing only what changed."""

import mmap
import os
import shutil
import stat
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Literal

Kind = Literal["folder", "file", "link"]
_Stamp = tuple[int, ...]
_Entry = tuple[Kind, str, _Stamp]  # with the file to copy and its state, or with a link's target


class Mirror:
    """Paths are strings here, since a `Path` for each of many files costs more than the copying."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="smithy-", ignore_cleanup_errors=True)
        self.root = Path(self._temporary.name).resolve()
        self._planned: dict[str, _Entry] = {}
        self._made: dict[str, tuple[_Entry, _Stamp]] = {}  # with each one's state just afterwards

    def plan_folder(self, path: Path) -> None:
        """Plan a folder. Do so before planning what it holds."""
        self._planned[str(path)] = "folder", "", ()

    def plan_link(self, path: Path, target: Path) -> None:
        self._planned[str(path)] = "link", str(target), ()

    def plan_copy(self, path: str, source: str, status: os.stat_result) -> None:
        self._planned[path] = "file", source, _stamp(status)

    def update(self) -> None:
        """Make the folder hold what was planned since the last update, and nothing else."""
        intact = self._remove_changes()
        for path, entry in self._planned.items():
            if path not in intact:
                with suppress(FileNotFoundError):  # the real file has been deleted since
                    _make(path, *entry[:2])
                    self._made[path] = entry, _stamp(os.lstat(path))
        self._planned = {}

    def delete(self) -> None:
        self._temporary.cleanup()

    @cached_property
    def sees_every_change(self) -> bool:
        """Say whether a write through a memory map changes a file's time here. On tmpfs it does not."""
        with suppress(OSError), TemporaryFile(dir=self.root, buffering=0) as file:
            file.write(b"\0")
            os.utime(file.fileno(), (0, 0))
            with mmap.mmap(file.fileno(), 1) as mapped:
                mapped[0] += 1
            return os.fstat(file.fileno()).st_mtime > 0
        return False

    def _remove_changes(self) -> set[str]:
        """Delete each entry that has changed or does not fit the plan, and return the rest."""
        intact, pending = set[str](), [str(self.root)]
        while pending:
            for entry in list(os.scandir(pending.pop())):
                status = entry.stat(follow_symlinks=False)
                is_folder = stat.S_ISDIR(status.st_mode)
                if self._made.get(entry.path) == (self._planned.get(entry.path), _stamp(status)):
                    intact.add(entry.path)
                    pending += [entry.path] * is_folder
                else:
                    (shutil.rmtree if is_folder else os.unlink)(entry.path)
        return intact


def _make(path: str, kind: Kind, source: str) -> None:
    if kind == "folder":
        Path(path).mkdir()
    elif kind == "link":
        Path(path).symlink_to(source)
    else:
        shutil.copy2(source, path)


def _stamp(status: os.stat_result) -> _Stamp:
    """Sum up an entry's state. Any change to a file moves its `ctime`, which no program can set back."""
    if stat.S_ISDIR(status.st_mode):
        return status.st_ino, status.st_mode
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns
