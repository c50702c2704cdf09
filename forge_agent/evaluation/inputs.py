"""Which of the project's files a run read.

When a result differs on replay although the agent's code and every file that it read are the same, the
difference comes from the clock or from chance, and says nothing about the agent.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress

from forge_agent.agents.folder.cases import Case
from forge_agent.cases.scratch import files_under
from forge_agent.cases.stage import Stage
from forge_agent.core.builtins import of_kind
from forge_agent.core.paths import is_installation
from forge_agent.core.turns import Json, ToolCallBlock
from forge_agent.evaluation.fingerprint import code_files
from forge_agent.evaluation.opened_files import OpenedFiles
from forge_agent.evaluation.recording import digest
from forge_agent.safety.process.git import Git

# Code that may learn which files there are, or how large, without opening them.
_LISTS = re.compile(r"glob|listdir|scandir|iterdir|walk|exists|is_?file|is_?dir|stat\b|getsize|subprocess")
_MAY_LIST = of_kind("read", "shell", "code") - {"read"}


class Inputs:
    """Watches a stage's project. Files are named from its root, and digested as they were before the run."""

    def __init__(self, stage: Stage, case: Case) -> None:
        self._real, self._copy, self._case = stage.reach.host.project, stage.host.project, case
        self._code = code_files(stage.reach.agent)
        real, copy = f"{self._real}/", f"{self._copy}/"
        copied = {path.removeprefix(real) for path in stage.scratch.copied if path.startswith(real)}
        laid = {name for name in case.files if os.path.lexists(copy + name)}
        names = (copied - case.files.keys()) | laid
        self._names = {copy + n: n for n in names if not n.startswith((".git/", ".smithy/agents/"))}
        large = (path for path in stage.scratch.borrowed if not is_installation(path))
        self._linked = [p.relative_to(self._real).as_posix() for p in large if p.is_relative_to(self._real)]
        self._opened = OpenedFiles({path.rpartition("/")[0] for path in self._names})
        self._read: set[str] = set()

    def close(self) -> None:
        self._opened.close()

    def note(self) -> None:
        """Count what has been read so far in `summary`. Where that cannot be known, count every file."""
        self._read.update(self._newly_read(otherwise=self._names.values()))

    def take(self, arguments: Json) -> dict[str, str]:
        """Digest the files that one call read, since `note` was called. They do not count in `summary`."""
        text = b"\n".join(self._code.values()).decode(errors="replace") + str(arguments)
        read = self._newly_read(otherwise=(name for name in self._names.values() if name in text))
        return {name: self.digest(name) for name in read}

    async def summary(self, calls: Iterable[ToolCallBlock]) -> str:
        """Digest what the results of `calls` can depend on, but for the clock and installed programs."""
        self.note()
        calls = list(calls)
        sources = (*self._code.values(), *(self._source(name) for name in self._read if name.endswith(".py")))
        text = b"\n".join(sources).decode(errors="replace") + str([call.input for call in calls])
        lists = _LISTS.search(text) or any(call.name in _MAY_LIST for call in calls)
        # What is too large to copy is not watched, so it counts if the code or a call names it.
        linked = (name for name in self._linked if name.rpartition("/")[2] in text)
        parts = [
            {name: self.digest(name) for name in (*self._read, *linked)},
            {name: self._size(name) for name in self._names.values()} if lists else None,
            await self._head() if re.search(r"\bgit", text + str([call.name for call in calls])) else None,
            self._code,
            self._case.programs,
        ]
        return digest(json.dumps(parts, sort_keys=True, default=digest))

    def digest(self, name: str) -> str:
        path = self._real / name
        if name in self._case.files:
            return digest(self._source(name))
        if path.is_dir():
            return digest(str(sorted((file, os.lstat(file).st_mtime_ns) for file in files_under(path))))
        with suppress(OSError), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:10]
        return "gone"

    async def _head(self) -> str:
        return (await Git(self._real, self._real).attempt("log", "-1", "--format=%H %D")).stdout

    def _source(self, name: str) -> bytes:
        laid = self._case.files
        return (laid[name] or "").encode() if name in laid else (self._real / name).read_bytes()

    def _size(self, name: str) -> int:
        if name in self._case.files:
            return len(self._source(name))
        return os.lstat(f"{self._real}/{name}").st_size

    def _newly_read(self, otherwise: Iterable[str]) -> list[str]:
        opened = self._opened.take()
        return sorted(otherwise if opened is None else (self._names[p] for p in opened if p in self._names))
