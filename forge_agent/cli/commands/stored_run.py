"""`smithy runs show`, `fork` and `rewind`: the commands that work on one stored run."""

import json
import re
import shlex
from contextlib import closing
from pathlib import Path

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import (
    bold,
    cyan,
    dim,
    masked_json,
    one_line,
    out,
    red,
    yellow,
)
from forge_agent.cli.terminal.costs import format_cost
from forge_agent.core.errors import UsageError
from forge_agent.core.events import Compacted, Corrected, Ended, Fact, Replied, Submitted, ToolFinished
from forge_agent.core.paths import find_project
from forge_agent.core.text import count
from forge_agent.runtime.history import count_steps, fork, rewind
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.records import event_to_json
from forge_agent.runtime.reducer import replay
from forge_agent.runtime.stored_pictures import without_picture_data

LINE_CHARS = 160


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
