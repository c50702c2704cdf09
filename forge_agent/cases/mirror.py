"""A throwaway folder of copies and links, which can be put back as it was by redoing only what changed."""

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


class Mirror:
    """Paths are strings here, since a `Path` for each of many files costs more than the copying."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="smithy-", ignore_cleanup_errors=True)
        self.root = Path(self._temporary.name).resolve()
        self._planned: dict[str, tuple[Kind, str]] = {}
        self._stamps: dict[str, tuple[int, ...]] = {}  # of each entry, just after it was made

    def plan(self, path: str | Path, kind: Kind, source: str | Path = "") -> None:
        """Add an entry, after the folder that holds it. `source` is a file to copy, or a link's target."""
        self._planned[str(path)] = kind, str(source)

    def update(self) -> None:
        """Make the folder hold what was planned, and nothing else."""
        intact = self._remove_changes()
        for path, (kind, source) in self._planned.items():
            if path not in intact:
                with suppress(FileNotFoundError):  # the real file has been deleted since
                    _make(path, kind, source)
                    self._stamps[path] = _stamp(os.lstat(path))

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
        """Delete each entry that is new or changed, and return the rest."""
        intact, pending = set[str](), [str(self.root)]
        while pending:
            for entry in list(os.scandir(pending.pop())):
                status = entry.stat(follow_symlinks=False)
                is_folder = stat.S_ISDIR(status.st_mode)
                if self._stamps.get(entry.path) == _stamp(status):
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


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    """Sum up an entry's state. Any change to a file moves its `ctime`, which no program can set back."""
    if stat.S_ISDIR(status.st_mode):
        return status.st_ino, status.st_mode
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns
