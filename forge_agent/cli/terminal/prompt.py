"""A conversation with the user: at a terminal through the line editor, and otherwise line by line.

terminal = Terminal()
terminal.commands.append(SlashCommand("cost", "Show the cost.", show_cost))
while (message := await terminal.read()) is not None:
    await terminal.turn(agent.submit(message))
"""

import asyncio
import re
import signal
import sys
import termios
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from forge_agent.cli.terminal import console, stdin
from forge_agent.cli.terminal.console import bold, cyan, dim, one_line
from forge_agent.cli.terminal.progress import set_aside
from forge_agent.cli.terminal.signals import handling
from forge_agent.core.errors import SmithyError, suggestion

if TYPE_CHECKING:
    from forge_agent.cli.terminal.editor import Editor

Result = TypeVar("Result")

SLASH = re.compile(r"/([\w:-]+)(?:\s+(.*))?", re.DOTALL)
_KEYS = "Alt-Enter adds a line. Tab completes a path.\nCtrl-C stops the turn. Ctrl-D leaves."


@dataclass(frozen=True)
class SlashCommand:
    """`run` is given what follows the name. Text that it returns answers the prompt; None asks again."""

    name: str
    summary: str
    run: Callable[[str], Awaitable[str | None]]
    arguments: str = ""
    between_turns: bool = False  # refused at a prompt that is part of a turn, such as an approval


class Terminal:
    """Prompts the user, and runs slash commands. A prompt returns None at end of input or after /quit."""

    def __init__(self) -> None:
        self.commands: list[SlashCommand] = []
        self.status: Callable[[], str] = str  # shown beside the prompt: the running cost
        self.interactive = console.can_ask()
        self.closed = False
        self.heard = False  # whether any input has come
        self.command_failed = False
        self._turns: list[asyncio.Future[Any]] = []

    async def read(self, hint: str = "") -> str | None:
        """Read the user's next message, skipping empty ones."""
        while (text := await self._answer(partial(self._read_message, hint))) is not None:
            if text.strip():
                return text.strip()
        return None

    async def choose(
        self,
        question: str,
        options: Sequence[str] = (),
        default: str | None = None,
        *,
        hint: str = "↑↓ and Enter, or type your own answer",
        guarded: bool = False,
    ) -> str | None:
        """Ask for an option, by arrow keys, number or name, or for other text. An empty line is the default.

        Keys that were typed before a `guarded` question appeared cannot answer it.
        """
        listed = [*options, *([default] if default and default not in options else [])]
        with set_aside():
            typed = await self._answer(partial(self._read_choice, question, listed, default, hint, guarded))
            if typed is None:
                return None
            numbered = {str(number): option for number, option in enumerate(listed, 1)}
            known = numbered | {option.lower(): option for option in listed}
            answer = known.get(typed.strip().lower(), typed.strip() or default or "")
            if listed or not self.interactive:
                console.err(cyan("▸ "), answer)
        return answer

    async def confirm(self, question: str) -> bool:
        """Ask for a yes. An empty line, keys typed ahead and the end of input all mean no."""
        answer = await self.choose(question, ("Yes", "No"), "No", hint="y or n, then Enter", guarded=True)
        return (answer or "").lower() in ("y", "yes")

    async def turn(self, work: Awaitable[Result]) -> Result | None:
        """Await `work`, which Ctrl-C or /quit stops without ending the program. None if it was stopped."""
        if not self.interactive:
            return await work
        task, loop = asyncio.ensure_future(work), asyncio.get_running_loop()
        self._turns.append(task)
        try:
            with handling(signal.SIGINT, lambda _: loop.call_soon_threadsafe(task.cancel)), _no_echo():
                return await task
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            console.err(dim("Stopped."))
            return None
        finally:
            self._turns.remove(task)

    async def _answer(self, ask: Callable[[], Awaitable[str | None]]) -> str | None:
        """Ask until what is typed is an answer, carrying out slash commands on the way."""
        while not self.closed:
            typed = await ask()
            self.heard = self.heard or bool(typed)
            if typed is None or not (slash := SLASH.fullmatch(typed.rstrip())):
                return typed
            try:
                if answer := await self.turn(self._command(slash[1]).run(slash[2] or "")):
                    return answer
            except SmithyError as error:
                console.error(str(error))
                self.command_failed = True
        for turn in self._turns:
            turn.cancel()
        return None

    async def _read_message(self, hint: str) -> str | None:
        if not self.interactive:
            return await stdin.read_line()
        with set_aside():
            return await self._edit(self._editor.read(self._summaries(), hint, self.status()))

    async def _read_choice(
        self, question: str, options: list[str], default: str | None, hint: str, guarded: bool
    ) -> str | None:
        console.err(cyan("? "), bold(console.wrap(question, 2)))
        if not self.interactive:
            for number, option in enumerate(options, 1):
                console.err(f"  {number}. {one_line(option)}", " (default)" if option == default else "")
            return await stdin.read_line()
        if not options:
            return await self._read_message("")
        start = options.index(default) if default else 0
        picked = await self._edit(self._editor.pick(self._summaries(), options, start, hint, guarded))
        if isinstance(picked, str) and SLASH.fullmatch(picked):
            console.err(cyan("▸ "), picked)
        # The space keeps an option that starts with a slash from running as a command.
        return f" {options[picked]}" if isinstance(picked, int) else picked

    async def _edit(self, reading: Awaitable[Result]) -> Result | None:
        from forge_agent.cli.terminal.editor import Interrupted

        try:
            return await reading
        except EOFError:
            return None
        except Interrupted:
            # The editor takes Ctrl-C as a key. As a signal it stops the turn, or else the program.
            signal.raise_signal(signal.SIGINT)
            await asyncio.sleep(1)
            return None

    @cached_property
    def _editor(self) -> "Editor":
        from forge_agent.cli.terminal.editor import Editor

        return Editor()

    def _table(self) -> dict[str, SlashCommand]:
        own = (
            SlashCommand("help", "List these commands.", self._help),
            SlashCommand("quit", "Leave.", self._quit),
        )
        return {command.name: command for command in (*self.commands, *own)}

    def _summaries(self) -> dict[str, str]:
        return {name: command.summary for name, command in self._table().items()}

    def _command(self, name: str) -> SlashCommand:
        if not (command := self._table().get(name) or self._table().get(name.lower())):
            nearest = suggestion(f"/{name}", (f"/{known}" for known in self._table()))
            raise SmithyError(
                f"There is no command /{name}. {nearest} To send it as text, put a space first."
            )
        if command.between_turns and self._turns:
            raise SmithyError(f"/{name} must wait until this turn is over.")
        return command

    async def _help(self, _: str) -> None:
        rows = ((f"/{each.name} {each.arguments}", each.summary) for each in self._table().values())
        console.err("\n".join(console.columns(rows)), dim(f"\n\n{_KEYS}\n" if self.interactive else ""))

    async def _quit(self, _: str) -> None:
        self.closed = True


@contextmanager
def _no_echo() -> Iterator[None]:
    """Keys typed during a turn wait for the next prompt, and do not litter the progress."""
    before, quiet = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    quiet[3] &= ~termios.ECHO
    termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
