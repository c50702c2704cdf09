"""A run's log: a header line, then a line for each fact, written before the fact takes effect."""

import fcntl
import json
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from io import FileIO
from pathlib import Path
from typing import Self, TypeVar

from forge_agent.core.errors import SmithyError, StopRun
from forge_agent.core.events import Fact, FileChanged, Submitted
from forge_agent.core.paths import find_project
from forge_agent.core.turns import Json
from forge_agent.runtime.records import event_to_json, fact_from_json
from forge_agent.runtime.store import find_run, places, runs_folder
from forge_agent.runtime.stored_pictures import may_hold_pictures, with_picture_data, without_picture_data

VERSION = 2  # version 1 had no start time, no `file_seen` lines and no patches
TASK_PREVIEW_CHARS = 4000  # far more than is shown, so that redaction sees a secret whole

_ENCODER = json.JSONEncoder(separators=(",", ":"), default=str)
T = TypeVar("T")


class RunLog:
    """An append-only file, written by the one process that holds its lock."""

    def __init__(self, path: Path, about: Json, facts: list[Fact]) -> None:
        self.id = path.stem
        self.path = path
        self.folder = path.with_suffix(".files")  # for its pictures and long results, once it has any
        self.about = about
        self.facts = facts
        self.began = time.time()
        self._file: FileIO | None = None
        self._size = 0  # of the whole lines in the file

    @classmethod
    def create(cls, about: Json) -> Self:
        """Start a log. `about` has "agent", "name", "cwd" and "project". The first task creates the file."""
        about = {**about, **places(about.get("agent"), about.get("project"))}
        return cls(runs_folder() / f"{os.urandom(6).hex()}.jsonl", json.loads(_line(about)), [])

    @classmethod
    def here(cls) -> Self:
        """Start a log for an agent that has no folder, in the working directory."""
        about = {"agent": None, "name": "python", "cwd": Path.cwd(), "project": Path.cwd()}
        with suppress(SmithyError):
            about["project"] = find_project()
        return cls.create(about)

    @classmethod
    def open(cls, name: str, agent: Path | None = None, project: Path | None = None) -> Self:
        """Open an earlier run to go on with it. `name` is its id, the start of its id, or "last"."""
        log = cls(find_run(name, agent, project), {}, [])
        log._lock(os.O_WRONLY)
        try:
            log.facts = log._load(fact_from_json)
            for key, place in places(agent, project).items():
                own = log.about.get(key)
                if own and own != str(place) and Path(own).exists():  # if it is gone, it may have moved here
                    raise SmithyError(f"Run {log.id} belongs to the {key} {own}, not {place}.")
        except SmithyError:
            log.close()
            raise
        return log

    @classmethod
    def read(cls, name: str, project: Path | None = None) -> Self:
        """Read a run without locking it. Another process may be writing it."""
        log = cls(find_run(name, project=project), {}, [])
        log.facts = log._load(fact_from_json)
        return log

    @classmethod
    def skim(cls, name: str, pick: Callable[[Json], T]) -> list[T]:
        """Read what `pick` takes from each record. This is quicker than `read`, and loads no pictures."""
        return cls(find_run(name), {}, [])._load(pick, pictures=False)

    def append(self, *facts: Fact) -> None:
        """Add facts. If they cannot be written, raise `StopRun` and leave the log as it was."""
        facts = tuple(map(self._without_needless_content, facts))
        if self._size:
            self._write([event_to_json(fact) for fact in facts])
        elif tasks := [fact.turn.text for fact in facts if isinstance(fact, Submitted)]:
            self._begin(tasks[0], (*self.facts, *facts))
        self.facts += facts

    def rewind(self, keep: int, *facts: Fact) -> None:
        """Set aside all but the first `keep` facts, and go on with `facts`. The old lines stay."""
        self._write([{"type": "rewound", "keep": keep}, *map(event_to_json, facts)])
        self.facts[keep:] = facts

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _without_needless_content(self, fact: Fact) -> Fact:
        """Keep a file's whole content for its first change, which `runs save` needs, then only patches."""
        if not (isinstance(fact, FileChanged) and fact.patch and fact.before is not None):
            return fact
        if any(isinstance(earlier, FileChanged) and earlier.path == fact.path for earlier in self.facts):
            return replace(fact, before=None)
        return replace(fact, patch=None)

    def _begin(self, task: str, facts: Sequence[Fact]) -> None:
        header = {"version": VERSION, "about": self.about, "task": task[:TASK_PREVIEW_CHARS]}
        header["began"] = self.began
        self._lock(os.O_WRONLY | os.O_CREAT | os.O_EXCL)
        try:
            self._write([header, *map(event_to_json, facts)])
        except StopRun:
            self.close()
            self.path.unlink()
            raise

    def _lock(self, flags: int) -> None:
        """Open the file and lock it. The kernel releases the lock when the process ends, even by a kill."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._file = FileIO(os.open(self.path, flags | os.O_APPEND, 0o600), "a")
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.close()
            raise SmithyError(
                f"Run {self.id} is in use. Wait for it to end, or copy it with `smithy runs fork {self.id}`."
            ) from None
        except OSError as error:
            self.close()
            raise self._unwritable(error) from None

    def _write(self, records: list[Json]) -> None:
        if self._file is None or self._file.closed:
            raise StopRun(f"The log of run {self.id} is not open for writing.")
        try:
            data = b"".join(map(self._stored_line, records))
            if self._file.seek(0, os.SEEK_END) > self._size:
                self._file.truncate(self._size)  # a torn line, left by a kill or a full disk
            written = 0
            while written < len(data):
                written += self._file.write(data[written:])
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise self._unwritable(error) from None
        self._size += len(data)

    def _unwritable(self, error: OSError) -> StopRun:
        then = f"go on with `--resume {self.id}`" if self._size else "try again"
        return StopRun(
            f"Cannot write the run log {self.path}: {error.strerror}. Put that right, then {then}."
        )

    def _load(self, decode: Callable[[Json], T], *, pictures: bool = True) -> list[T]:
        """Read the header, and decode each record that no rewind has set aside."""
        try:
            data = self.path.read_bytes()
        except OSError as error:
            raise SmithyError(f"Cannot read the run log {self.path}: {error.strerror}.") from None
        self._size = data.rfind(b"\n") + 1
        decoded: list[T] = []
        for number, line in enumerate(data.split(b"\n")[:-1] or [b""], 1):
            try:
                record = json.loads(line.decode())
                if number == 1:
                    self._load_header(record)
                elif record["type"] == "rewound":
                    del decoded[record["keep"] :]
                elif pictures and may_hold_pictures(line):
                    decoded.append(decode(with_picture_data(record, self.folder)))
                else:
                    decoded.append(decode(record))
            except (ValueError, LookupError, TypeError, AttributeError):
                remedy = "Remove the lines from there on to keep the rest" if number > 2 else "Delete it"
                raise SmithyError(f"The run log {self.path} is damaged at line {number}. {remedy}.") from None
        return decoded

    def _load_header(self, header: Json) -> None:
        if header["version"] > VERSION:
            raise SmithyError(f"Run {self.id} was written by a newer Smithy. Upgrade to use it.")
        self.about = dict(header["about"])
        self.began = float(header.get("began") or self.path.stat().st_mtime)

    def _stored_line(self, record: Json) -> bytes:
        line = _line(record)
        return _line(without_picture_data(record, self.folder)) if may_hold_pictures(line) else line


def _line(record: Json) -> bytes:
    return f"{_ENCODER.encode(record)}\n".encode()
