"""Which files a run read, told by their access times in the scratch copy.

When a result differs on replay although the agent's code and every file that it read are the same, the
difference comes from the clock or from chance, and says nothing about the agent.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from forge_agent.agents.folder.cases import Case
from forge_agent.cases.scratch import files_under
from forge_agent.cases.stage import Stage
from forge_agent.core.builtins import of_kind
from forge_agent.core.paths import is_installation
from forge_agent.core.turns import ToolCallBlock
from forge_agent.evaluation.fingerprint import code_files
from forge_agent.evaluation.recording import digest
from forge_agent.safety.process.git import Git

# Code that may learn which files there are without opening them.
_LISTS = re.compile(
    r"glob|listdir|scandir|iterdir|walk|exists|is_?file|is_?dir|stat\b|get[a-z]*size|subprocess"
)
_MAY_LIST = (of_kind("read", "shell", "code")) - {"read"}


class Inputs:
    """Watches a stage's project. Files are named from its root, and digested as they were before the run."""

    def __init__(self, stage: Stage, case: Case) -> None:
        self._real, self._copy, self._agent = stage.reach.host.project, stage.host.project, stage.reach.agent
        self._laid = case.files
        packages = set(filter(is_installation, stage.scratch.borrowed))
        links = (path for path in stage.scratch.linked if packages.isdisjoint((path, *path.parents)))
        paths = (path for path in (*stage.scratch.copied, *links) if path.is_relative_to(self._real))
        names = {*(path.relative_to(self._real).as_posix() for path in paths), *case.files}
        kept = (name for name in names if not name.startswith((".git/", ".smithy/")))
        self._names = sorted(name for name in kept if os.path.lexists(self._copy / name))
        self._programs = case.programs
        self._read: set[str] = set()
        self._tracks_reads = _tracks_reads(stage.scratch.root)
        self._forget(self._names)

    def take(self) -> dict[str, str]:
        """Digest the files that were read since `note` was last called. They do not count in `summary`."""
        return {name: self.digest(name) for name in self._newly_read()}

    def note(self) -> None:
        """Count what has been read so far in `summary`."""
        self._read.update(self._newly_read())

    async def summary(self, calls: Iterable[ToolCallBlock]) -> str:
        """Digest what the results of `calls` can depend on, but for the clock and installed programs."""
        self.note()
        files = {name: self.digest(name) for name in sorted(self._read)}
        code, commands = code_files(self._agent), [c for c in calls if c.name in _MAY_LIST]
        sources = (*code.values(), *(self._source(name) for name in files if name.endswith(".py")))
        text = b"\n".join(sources).decode(errors="replace") + str([call.input for call in commands])
        head = await Git(self._real, self._real).attempt("rev-parse", "HEAD") if "git" in text else None
        listing = self._names if commands or _LISTS.search(text) else None
        parts = [files, code, self._programs, listing, head and head.stdout]
        return digest(json.dumps(parts, sort_keys=True, default=digest))

    def digest(self, name: str) -> str:
        path = self._real / name
        if name in self._laid:
            return digest(self._laid[name] or "")
        if path.is_dir():  # one that is too large to copy
            return digest(str(sorted((str(f), f.lstat().st_mtime_ns) for f in files_under(path))))
        with suppress(OSError), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:10]
        return "gone"

    def _source(self, name: str) -> bytes:
        return (self._laid[name] or "").encode() if name in self._laid else (self._real / name).read_bytes()

    def _newly_read(self) -> list[str]:
        read = [name for name in self._names if not self._tracks_reads or _was_read(self._copy / name)]
        self._forget(read)
        return read

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            with suppress(OSError):
                _mark_unread(self._copy / name)


def _mark_unread(path: Path) -> None:
    os.utime(path, ns=(0, path.lstat().st_mtime_ns), follow_symlinks=False)


def _was_read(path: Path) -> bool:
    """A file that has been moved or deleted counts too."""
    return not os.path.lexists(path) or path.lstat().st_atime_ns != 0


def _tracks_reads(folder: Path) -> bool:
    """Some file systems keep no access times. There, every file counts as read."""
    probe = folder / ".probe"
    probe.write_text("probe")
    _mark_unread(probe)
    probe.read_text()
    return _was_read(probe)
