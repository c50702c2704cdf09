"""`smithy runs`: list, total, prune, show, fork and rewind."""

import json
import re
import shlex
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import (
    bold,
    columns,
    cyan,
    dim,
    masked_json,
    one_line,
    out,
    red,
    warn,
    yellow,
)
from forge_agent.cli.terminal.progress import format_cost
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.events import Compacted, Corrected, Ended, Fact, Replied, Submitted, ToolFinished
from forge_agent.core.paths import find_project, user_path
from forge_agent.core.text import count
from forge_agent.core.turns import Json
from forge_agent.runtime.history import count_steps, fork, rewind
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.records import event_to_json
from forge_agent.runtime.reducer import replay
from forge_agent.runtime.stats import RunStats
from forge_agent.runtime.store import StoredRun, delete_run, stored_runs
from forge_agent.runtime.stored_pictures import without_picture_data

LINE_CHARS = 160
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
            f" · {calls} · ${stats.cost:.2f}{unpriced} · {stats.seconds:,.1f} s",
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


def show_run(flags: Flags) -> Outcome:
    log = RunLog.read(*_which(flags))
    state, steps = replay(log.facts), count_steps(log.facts)
    status = "unfinished" if state.phase in ("thinking", "acting", "answered") else state.phase

    def show() -> None:
        out(bold(f"Run {log.id}"), f" of {log.about.get('name')}, in {log.about.get('project')}")
        step = 0
        for fact in log.facts:
            step += isinstance(fact, Replied)
            _show_fact(fact, step, full=flags.switch("full"))
        cost = format_cost(state.usage)
        out(dim(f"\n{status}, {count(steps, 'step')}, {count(state.usage.tokens, 'token')}, {cost}"))

    data = {"run": log.id, **log.about, "status": status, "steps": steps, "output": state.output}
    events = [without_picture_data(event_to_json(fact)) for fact in log.facts] if flags.switch("json") else []
    return Outcome(data={**data, "usage": state.usage.to_json(), "events": events}, show=show)


def fork_run(flags: Flags) -> Outcome:
    step = _step(flags, "at")
    log = RunLog.read(*_which(flags))
    with closing(fork(log, step)) as copy:
        steps = count_steps(copy.facts)

    def show() -> None:
        out(f"Forked {log.id} at step {steps} as ", bold(copy.id), ".")
        _show_next(copy)

    return Outcome(data={"run": copy.id, "forked_from": log.id, "steps": steps}, show=show)


def rewind_run(flags: Flags) -> Outcome:
    if (step := _step(flags, "to")) is None:
        raise UsageError("Say how far with --to STEP. `smithy runs show` numbers the steps.")
    name, project = _which(flags)
    with closing(RunLog.open(name, project=project)) as log:
        files = rewind(log, step)

    def show() -> None:
        out(f"Rewound {log.id} to step {step}.")
        for path in files.restored:
            out("Restored " if Path(path).exists() else "Removed ", one_line(path))
        for path, reason in files.left.items():
            out(yellow("Left "), f"{one_line(path)}: {reason}.")
        _show_next(log)

    left = [{"path": path, "reason": reason} for path, reason in files.left.items()]
    return Outcome(data={"run": log.id, "steps": step, "restored": files.restored, "left": left}, show=show)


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


def _which(flags: Flags) -> tuple[str, Path | None]:
    """Return the run's name, and the project to look in, which matters only for `last`."""
    name = flags.positionals[0]
    return name, find_project() if name.strip().lower() == "last" else None


def _step(flags: Flags, name: str) -> int | None:
    if (value := flags.value(name)) is None:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise UsageError(f"--{name} takes the number of a step, from 0, not '{value}'.")
    return int(value)


def _listed(run: StoredRun) -> Json:
    return {
        "run": run.id,
        **{key: run.about.get(key) for key in ("name", "agent", "project")},
        "status": run.status,
        "updated": datetime.fromtimestamp(run.updated).astimezone().isoformat(timespec="seconds"),
        "task": one_line(run.task, LINE_CHARS),
    }


def _cells(run: Json, keys: tuple[str, ...]) -> list[str]:
    short = {**run, "updated": run["updated"][:16].replace("T", " "), "task": one_line(run["task"], 60)}
    return [str(short[key]) for key in keys]


def _show_fact(fact: Fact, step: int, *, full: bool) -> None:
    def brief(text: str) -> str:
        return text if full else one_line(text, LINE_CHARS)

    match fact:
        case Submitted(turn):
            out(bold("\nTask: "), turn.text)
        case Replied(turn):
            out(bold(f"\nStep {step}"), f"\n{turn.text}".rstrip())
            for call in turn.calls:
                arguments = json.dumps(masked_json(call.input), ensure_ascii=False)
                out(cyan(f"  {call.name} "), brief(arguments))
        case ToolFinished(call, result):
            label = red(f"  {call.name} failed: ") if result.is_error else dim(f"  {call.name} gave: ")
            out(label, brief(result.output))
        case Corrected(message):
            out(yellow("  Sent back: "), brief(message))
        case Compacted():
            out(dim("  The conversation was compacted."))
        case Ended(phase, str(error)):
            out(yellow(f"  {phase}: "), error)


def _show_next(log: RunLog) -> None:
    if agent := log.about.get("agent"):
        out(dim(f"Go on with: smithy run {shlex.quote(agent)} --resume {log.id}"))
