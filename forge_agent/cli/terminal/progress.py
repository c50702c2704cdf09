"""Live progress on stderr: a line for each tool call and, on a terminal, a spinner with the running cost.

with Progress(quiet=flags.switch("quiet")) as progress:
    agent.subscribe(progress)
"""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Self

from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import Part, dim, green, one_line, red, yellow
from forge_agent.cli.terminal.costs import format_cost
from forge_agent.core.events import (
    CaseFinished,
    Compacted,
    Corrected,
    Ended,
    Event,
    ModelCalled,
    Nested,
    Notice,
    Replied,
    Spent,
    TextStreamed,
    ToolFinished,
    ToolStarted,
)
from forge_agent.core.redaction import redact
from forge_agent.core.turns import ToolCallBlock
from forge_agent.core.usage import Usage

if TYPE_CHECKING:
    from forge_agent.cli.terminal.live import LiveArea

# The argument that says most about a call, where it has one of these.
_SUBJECTS = ("command", "pattern", "path", "url", "query", "sql", "code", "task", "name", "id", "target")
_showing: list["Progress"] = []


class Progress:
    """Shows a run's events. With `speech`, what the model says goes to stdout as it arrives."""

    def __init__(self, *, quiet: bool = False, speech: bool = False, usage: Usage | None = None) -> None:
        self.usage = usage or Usage()
        self._quiet, self._speech = quiet, speech
        self._area: LiveArea | None = None
        self._running: dict[str, str] = {}
        self._streamed = self._needs_gap = False
        self._held: list[Event] | None = None

    def __enter__(self) -> Self:
        _showing.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        _showing.remove(self)
        self.stop_waiting()

    def __call__(self, event: Event) -> None:
        if self._held is not None:
            return self._held.append(event)
        if isinstance(event, Replied | Spent):
            self.usage += event.usage
        if self._speech:
            self._speak(event)
        return self.stop_waiting() if isinstance(event, Ended) else self._show(event, "")

    def wait(self, activity: str) -> None:
        """Show the spinner, with what is going on, until the run ends or `stop_waiting` is called."""
        if self._quiet or not console.is_terminal(sys.stderr):
            return
        if not self._area:
            from forge_agent.cli.terminal.live import LiveArea

            self._area = LiveArea()
        self._area.show(one_line(activity), format_cost(self.usage) if self.usage.calls else "")

    def stop_waiting(self) -> None:
        if self._area:
            self._area.end_speech()
            self._area.hide()
        self._area = None
        self._running.clear()

    def _speak(self, event: Event) -> None:
        area = self._area if console.is_terminal(sys.stdout) else None
        match event:
            case ModelCalled() if area:
                area.drop_speech()
                self._streamed = False
            case TextStreamed(text) if area and text:
                if self._needs_gap:
                    console.err()
                area.speak(text)
                self._streamed, self._needs_gap = True, False
            case Replied(turn) if area:
                if not self._streamed:
                    self._speak(TextStreamed(turn.text))
                area.end_speech()
            case Replied(turn) if turn.text.strip():
                out_markdown(turn.text)

    def _show(self, event: Event, indent: str) -> None:
        match event:
            case Nested(agent, inner):
                self._show(inner, f"  {indent}{agent} ▸ ")
            case ModelCalled():
                self.wait(f"{indent}Thinking")
            case Replied(turn) if turn.calls and turn.text.strip() and (indent or not self._speech):
                self._line(dim(indent), dim(one_line(turn.text, _room(indent))))
            case ToolStarted(call):
                self._running[call.id] = f"{indent}{call.name} {_subject(call)}"
                self.wait(self._running[call.id])
            case ToolFinished(call):
                self._running.pop(call.id, None)
                self._line(dim(indent), *_describe(event, _room(indent + call.name)))
                self.wait(next(reversed(self._running.values()), "Working"))
            case Notice(message):
                self._line(dim(indent), yellow("! "), message)
            case Corrected(message):
                self._line(dim(indent), yellow("↻ "), dim(one_line(f"Sent back: {message}", _room(indent))))
            case CaseFinished(name, status, reason):
                mark = {"passed": green("✓ "), "failed": red("✗ "), "not_run": yellow("- ")}[status]
                words = one_line(f"Case {name}: {status.replace('_', ' ')}")
                self._line(mark, words, dim(reason and f" · {one_line(redact(reason), _room(words) - 3)}"))
            case Compacted():
                self._line(dim(indent), dim("Summarised the earlier conversation."))

    def _line(self, *parts: Part) -> None:
        if not self._quiet:
            console.err(*parts)
            self._needs_gap = True

    @contextmanager
    def _aside(self) -> Iterator[None]:
        outer, self._held = self._held, []
        if self._area:
            self._area.hide()
        try:
            yield
        finally:
            held, self._held = self._held, outer
            for event in held:
                self(event)


@contextmanager
def set_aside() -> Iterator[None]:
    """Leave the terminal to a prompt. What happens meanwhile is shown afterwards."""
    with ExitStack() as stack:
        for progress in _showing:
            stack.enter_context(progress._aside())
        yield


def _describe(finished: ToolFinished, room: int) -> tuple[Part, ...]:
    name, subject = one_line(finished.call.name), redact(_subject(finished.call))
    if not finished.result.is_error:
        return green("✓ "), name, dim(f" {one_line(subject, room)}".rstrip())
    why = f"denied: {finished.denied}" if finished.denied else finished.result.output
    subject = one_line(subject, room // 2)
    return (
        red("✗ "),
        name,
        dim(f" {subject}".rstrip()),
        red(f" · {one_line(redact(why), room - len(subject) - 3)}"),
    )


def _subject(call: ToolCallBlock) -> str:
    named = (call.input[key] for key in _SUBJECTS if isinstance(call.input.get(key), str))
    values = {
        key: json.dumps(console.redact_json(v, key), ensure_ascii=False) for key, v in call.input.items()
    }
    # A long value would crowd out the other arguments.
    pairs = (key if len(text) > 60 and len(values) > 1 else f"{key}={text}" for key, text in values.items())
    return next(named, None) or " ".join(pairs)


def _room(taken: str) -> int:
    return max(console.width() - len(taken) - 4, 20)


def out_markdown(text: str) -> None:
    """Print a model's answer: rendered on a terminal, and as it was written anywhere else."""
    if not console.is_terminal(sys.stdout):
        return console.out(text)
    from forge_agent.cli.terminal.markdown import print_markdown

    return print_markdown(text, sys.stdout)
