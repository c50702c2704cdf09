"""`smithy runs`, `runs stats` and `runs prune`: the commands that work on many stored runs."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import (
    bold,
    columns,
    dim,
    one_line,
    out,
    warn,
)
from forge_agent.cli.terminal.costs import format_dollars
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.paths import find_project, user_path
from forge_agent.core.text import count
from forge_agent.core.turns import Json
from forge_agent.runtime.store import StoredRun, delete_run, stored_runs

TASK_CHARS = 160
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def list_runs(flags: Flags) -> Outcome:
    everywhere = flags.switch("all")
    runs = [_listed(run) for run in _chosen(flags)]

    def show() -> None:
        if not runs and any(map(flags.value, ("agent", "since", "status"))):
            return out("No run matches.")
        if not runs:
            return out(
                "No runs yet." if everywhere else "No runs in this project. --all lists every project's."
            )
        keys = ("run", "updated", "name", "status", *(["project"] if everywhere else []), "task")
        heading, *rows = columns([[key.upper() for key in keys], *(_cells(run, keys) for run in runs)])
        return out(dim(heading), "\n", "\n".join(rows))

    return Outcome(data={"runs": runs}, show=show)


def show_stats(flags: Flags) -> Outcome:
    from forge_agent.runtime.stats import RunStats  # listing runs is quicker without it

    stats = RunStats()
    for run in _chosen(flags):
        try:
            stats.add(run)
        except SmithyError as error:
            warn(f"Left out: {error}")

    def show() -> None:
        unpriced = f" (and {count(stats.unpriced, 'run')} of unknown price)" if stats.unpriced else ""
        calls = count(stats.usage.calls, "model call")
        out(
            bold(count(stats.runs, "run")),
            f" · {calls} · {format_dollars(stats.cost)}{unpriced} · {stats.seconds:,.1f} s",
        )
        tallies = {
            "Status": stats.statuses,
            "Failures": stats.failures,
            "Tool errors": stats.tool_errors,
            "Refusals": stats.refusals,
        }
        for title, tally in tallies.items():
            if tally:
                out(dim(f"\n{title}"), *(f"\n{n:6,}  {one_line(name)}" for name, n in tally.most_common()))

    data = {**vars(stats), "usage": stats.usage.to_json(), "seconds": round(stats.seconds, 3)}
    return Outcome(data=data, show=show)


def prune_runs(flags: Flags) -> Outcome:
    if (limit := _moment(flags, "older-than")) is None:
        raise UsageError("Say which runs are old, such as --older-than 30d.")
    dry = flags.switch("dry-run")
    old = [run for run in _chosen(flags) if run.updated < limit]
    spared = () if flags.value("status") else ("paused",)  # someone may still approve its calls
    deleted = [run.id for run in old if run.status not in spared and (dry or delete_run(run.id))]
    kept = len(old) - len(deleted)
    summary = f"{'Would delete' if dry else 'Deleted'} {count(len(deleted), 'run')}."
    summary += f" Kept {kept:,} paused or in use." if kept else ""
    return Outcome(data={"deleted": deleted, "kept": kept}, show=lambda: out(summary))


def _chosen(flags: Flags) -> Iterator[StoredRun]:
    """Find the runs that --all, --agent, --since and --status select."""
    agent, since, status = flags.value("agent"), _moment(flags, "since"), flags.value("status")
    path = agent and str(user_path(agent).resolve())
    for run in stored_runs(project=None if flags.switch("all") else find_project()):
        if since and run.updated < since:
            break  # the latest come first
        folder = run.about.get("agent") or ""
        named = not agent or agent in (run.about.get("name"), Path(folder).name) or path == folder
        if named and status in (None, run.status):
            yield run


def _moment(flags: Flags, name: str) -> float | None:
    """Read an age, such as 7d, or a date, as seconds since the epoch."""
    if (value := flags.value(name)) is None:
        return None
    try:
        if age := re.fullmatch(r"(\d+) ?([mhdw])", value.strip()):
            return (datetime.now(UTC) - timedelta(**{_UNITS[age[2]]: int(age[1])})).timestamp()
        return datetime.fromisoformat(value.strip()).timestamp()
    except (ValueError, OverflowError):
        raise UsageError(
            f"--{name} takes an age (30m, 12h, 7d, 2w) or a date (2026-03-01), not '{value}'."
        ) from None


def _listed(run: StoredRun) -> Json:
    return {
        "run": run.id,
        **{key: run.about.get(key) for key in ("name", "agent", "project")},
        "status": run.status,
        "updated": datetime.fromtimestamp(run.updated).astimezone().isoformat(timespec="seconds"),
        "task": one_line(run.task, TASK_CHARS),
    }


def _cells(run: Json, keys: tuple[str, ...]) -> list[str]:
    short = {**run, "updated": run["updated"][:16].replace("T", " "), "task": one_line(run["task"], 60)}
    return [str(short[key]) for key in keys]
