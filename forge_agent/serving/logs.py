"""Run logs in the database, so that any replica can go on with any conversation.

A task runs on an ordinary log on this machine's disk, which is also what `smithy runs` lists. The database
has the copy that counts: the file is written afresh from it before each task.
"""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.text import write_file
from forge_agent.core.turns import Json
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.store import runs_folder
from forge_agent.serving.database import Transaction


@dataclass(frozen=True)
class LogData:
    """A run's log from the offset `start` on, and files of its folder: pictures and long results."""

    run: str
    start: int
    lines: bytes
    files: Mapping[str, bytes]


def load_log(sql: Transaction, run: str) -> LogData:
    pieces = sql("SELECT data FROM smithy_logs WHERE run = :run ORDER BY start", run=run)
    files = sql("SELECT name, data FROM smithy_files WHERE run = :run", run=run)
    return LogData(run, 0, b"".join(row.data for row in pieces), {row.name: row.data for row in files})


def store_log(sql: Transaction, new: LogData, task: str) -> None:
    if new.lines:
        values = {"run": new.run, "start": new.start, "task": task, "data": new.lines}
        sql("INSERT INTO smithy_logs VALUES (:run, :start, :task, :data)", **values)
    for name, data in new.files.items():
        sql("INSERT INTO smithy_files VALUES (:run, :name, :data)", run=new.run, name=name, data=data)


def load_records(sql: Transaction, run: str) -> dict[str, list[Json]]:
    """Return the log's records, under the id of each task."""
    records: dict[str, list[Json]] = {}
    for row in sql("SELECT task, data FROM smithy_logs WHERE run = :run ORDER BY start", run=run):
        lines = map(json.loads, row.data.splitlines())
        records.setdefault(row.task, []).extend(line for line in lines if "type" in line)  # not the header
    return records


def load_file(sql: Transaction, run: str, name: str) -> bytes | None:
    rows = sql("SELECT data FROM smithy_files WHERE run = :run AND name = :name", run=run, name=name)
    return rows[0].data if rows else None


def delete_local_log(run: str) -> None:
    _path(run).unlink(missing_ok=True)
    shutil.rmtree(_folder(run), ignore_errors=True)


class LocalLog:
    """A run's log on this machine, and how much of it the database has."""

    def __init__(self, stored: LogData, about: Json) -> None:
        run, self._folder = stored.run, _folder(stored.run)
        delete_local_log(run)  # a replica that froze may still have the old file locked
        for name, data in stored.files.items():
            write_file(self._folder / name, data, private=True)
        if stored.lines:
            write_file(_path(run), stored.lines, private=True)
        self.log = RunLog.open(run) if stored.lines else RunLog(_path(run), about, [])
        self.stored_size, self._files = len(stored.lines), set(stored.files)
        # Kept open, since another replica on this machine may put a new file at the same path.
        self._reader = self.log.path.open("rb") if stored.lines else None

    def unstored(self) -> LogData:
        run, lines = self.log.id, b""
        if self.log.facts:
            self._reader = self._reader or self.log.path.open("rb")
            self._reader.seek(self.stored_size)
            lines = self._reader.read()
        new = (path for path in self._folder.glob("*") if path.name not in self._files)
        return LogData(run, self.stored_size, lines, {path.name: path.read_bytes() for path in new})

    def mark_stored(self, data: LogData) -> None:
        self.stored_size += len(data.lines)
        self._files.update(data.files)

    def close(self) -> None:
        self.log.close()
        if self._reader:
            self._reader.close()


def _path(run: str) -> Path:
    return runs_folder() / f"{run}.jsonl"


def _folder(run: str) -> Path:
    return _path(run).with_suffix(".files")
