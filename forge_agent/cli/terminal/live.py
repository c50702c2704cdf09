"""The bottom of the terminal, redrawn in place: the block that the model is writing, and a spinner."""

import sys
import time

from rich.console import Console, ConsoleOptions, RenderResult
from rich.live import Live
from rich.segment import SegmentLines
from rich.spinner import Spinner
from rich.text import Text

from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.markdown import render, rich_console, split_finished
from forge_agent.cli.terminal.stream import RedactedStream
from forge_agent.core.text import printable

FRAMES_A_SECOND = 12


class LiveArea:
    def __init__(self) -> None:
        self._console = rich_console(sys.stderr)
        self._live: Live | None = None
        self._spinner = Spinner("dots", style="cyan")
        self._began = self._next_split = time.monotonic()
        self._activity = self._cost = ""
        self._stream = RedactedStream()
        self._block = ""

    def show(self, activity: str, cost: str) -> None:
        self._activity, self._cost = activity, cost
        if not self._live:
            # Whatever is printed meanwhile appears above the area.
            shared = console.is_terminal(sys.stdout)
            self._live = Live(
                self,
                console=self._console,
                transient=True,
                refresh_per_second=FRAMES_A_SECOND,
                redirect_stdout=shared,
            )
            self._live.start(refresh=True)

    def hide(self) -> None:
        if self._live:
            self._live.stop()
        self._live = None

    def speak(self, chunk: str) -> None:
        self._block += printable(self._stream.feed(chunk))
        if time.monotonic() > self._next_split:  # parsing a long block for each piece would be quadratic
            finished, self._block = split_finished(self._block)
            self._print(finished)
            self._next_split = time.monotonic() + 1 / FRAMES_A_SECOND

    def end_speech(self) -> None:
        rest = self._block + self._stream.finish()
        self.drop_speech()
        self._print(rest)

    def drop_speech(self) -> None:
        self._stream, self._block = RedactedStream(), ""

    def _print(self, text: str) -> None:
        if text.strip():
            self._console.print(SegmentLines([*render(text, self._console), []], new_lines=True))

    def __rich_console__(self, screen: Console, options: ConsoleOptions) -> RenderResult:
        if (text := self._block + self._stream.preview()).strip():
            room, lines = max(screen.height - 4, 1), text.split("\n")
            del lines[2:-room]  # the first two say what kind of block it is
            tail = render("\n".join(lines), screen)[-room:]
            yield SegmentLines([*tail, []], new_lines=True)
        facts = "".join(
            f" · {fact}" for fact in (f"{time.monotonic() - self._began:.0f}s", self._cost) if fact
        )
        status = Text(self._activity)
        status.truncate(max(screen.width - len(facts) - 3, 1), overflow="ellipsis")
        self._spinner.update(text=status.append(facts, "dim"))
        yield self._spinner
