"""The folder of run logs. A run is found, and listed, by its first and last lines alone."""

import fcntl
import json
import mmap
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import smithy_home
from forge_agent.core.turns import Json

_BETWEEN_TASKS = (b'{"type":"spent"', b'{"type":"compacted"')  # these may follow a task's end


@dataclass(frozen=True)
class StoredRun:
    id: str
    about: Json
    task: str  # the start of its first task
    status: str  # the phase in which it ended, else "unfinished"
    updated: float  # seconds since the epoch


def runs_folder() -> Path:
    return smithy_home() / "runs"


def stored_runs(agent: Path | None = None, project: Path | None = None) -> Iterator[StoredRun]:
    """Yield the runs of `agent` in `project`, the latest first. None matches any."""
    wanted = {key: str(path) for key, path in places(agent, project).items()}
    logs = []
    for path in runs_folder().glob("*.jsonl"):
        with suppress(FileNotFoundError):  # `runs prune` may be deleting it
            logs.append((path.stat().st_mtime, path))
    for updated, path in sorted(logs, reverse=True):
        run = _summarize(path, updated)
        if run and wanted.items() <= run.about.items():
            yield run


def find_run(name: str, agent: Path | None = None, project: Path | None = None) -> Path:
    """Find the log whose id starts with `name`. "last" is the latest run of `agent` in `project`."""
    name = name.strip().lower()
    if name == "last":
        if latest := next(stored_runs(agent, project), None):
            return runs_folder() / f"{latest.id}.jsonl"
        whose = f" of {agent.name}" if agent else ""
        raise SmithyError(f"There is no earlier run{whose} here. `smithy runs --all` lists every project's.")
    if name.isalnum() and (exact := runs_folder() / f"{name}.jsonl").exists():  # spares listing every run
        return exact
    found = sorted(path for path in runs_folder().glob("*.jsonl") if name and path.stem.startswith(name))
    if not found:
        raise SmithyError(f"There is no run '{name}'. `smithy runs --all` lists them.")
    if len(found) > 1:
        raise SmithyError(f"'{name}' could be {found[0].stem} or {found[1].stem}. Give more of the id.")
    return found[0]


def delete_run(run_id: str) -> bool:
    """Delete a run's log and files. Returns False, and keeps them, if a process is writing it."""
    path = runs_folder() / f"{run_id}.jsonl"
    with suppress(BlockingIOError, FileNotFoundError), path.open("rb") as file:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(path.with_suffix(".files"), ignore_errors=True)
        path.unlink()
        return True
    return False


def places(agent: str | Path | None, project: str | Path | None) -> dict[str, Path]:
    """Resolve the agent and the project that a run belongs to, leaving out any that is None."""
    return {key: Path(path).resolve() for key, path in (("agent", agent), ("project", project)) if path}


def _summarize(path: Path, updated: float) -> StoredRun | None:
    """Read a log's first and last lines. Returns None for a damaged one, so that the rest are listed."""
    with (
        suppress(OSError, ValueError, LookupError, TypeError),
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        header = json.loads(data.readline())
        return StoredRun(path.stem, dict(header["about"]), str(header["task"]), _status(data), updated)
    return None


def _status(data: mmap.mmap) -> str:
    end = data.rfind(b"\n", 0)
    while (start := data.rfind(b"\n", 0, end) + 1) and data[start:end].startswith(_BETWEEN_TASKS):
        end = start - 1
    with suppress(ValueError, KeyError):
        if data[start:end].startswith(b'{"type":"ended"'):
            return str(json.loads(data[start:end])["phase"])
    return "unfinished"
