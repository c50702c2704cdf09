"""The line editor, on prompt-toolkit: history, completion, and choices made with the arrow keys."""

import asyncio
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style

from forge_agent.cli.terminal.console import one_line, wrap
from forge_agent.core.paths import smithy_home
from forge_agent.core.redaction import redact

QUIET_SECONDS = 0.4  # how long the keyboard must rest before an approval is offered

_LEAVING = "Press Ctrl-C again to leave"
_STYLE = Style.from_dict(
    {
        "chosen": "ansicyan bold",
        "hint": "ansibrightblack",
        "completion-menu": "bg:default fg:default",
        "completion-menu.completion.current": "noreverse bg:default ansicyan bold",
        "completion-menu.meta.completion": "bg:default ansibrightblack",
        "completion-menu.meta.completion.current": "bg:default ansicyan",
    }
)


class Interrupted(Exception):
    """Ctrl-C on an empty line."""


class Editor:
    """Reads messages and choices. Ctrl-D raises `EOFError`, and Ctrl-C raises `Interrupted`."""

    def __init__(self) -> None:
        self._input = create_input()
        self._output = Vt100_Output.from_pty(sys.stderr, os.environ.get("TERM"), ColorDepth.from_env())
        self._output.enable_cpr = False  # nothing here needs it, and some terminals never answer
        self._history = _PrivateHistory(smithy_home() / "history")

    async def read(self, commands: Mapping[str, str], hint: str, status: str) -> str:
        keys, hint = _keys(), one_line(hint)

        # A second press that was meant for the turn should not end the conversation.
        @keys.add("c-c", filter=Condition(lambda: hint != _LEAVING and not get_app().current_buffer.text))
        def warn(event: KeyPressEvent) -> None:
            nonlocal hint
            hint = _LEAVING

        return await self._prompt(
            commands,
            keys,
            message=[("class:chosen", "▸ ")],
            history=self._history,
            placeholder=lambda: [("class:hint", "" if get_app().is_done else hint)],
            rprompt=lambda: [("class:hint", "" if get_app().is_done else status)],
        )

    async def pick(
        self, commands: Mapping[str, str], options: Sequence[str], start: int, hint: str, guarded: bool
    ) -> str | int:
        """Return what was typed or, if nothing was, the index of the marked option."""
        if guarded:
            await self._discard_typeahead()
        keys, marked = _keys(), start

        @keys.add("up", filter=~has_completions)
        @keys.add("down", filter=~has_completions)
        def move(event: KeyPressEvent) -> None:
            nonlocal marked
            marked = (marked + (1 if event.key_sequence[0].key == "down" else -1)) % len(options)

        def menu() -> StyleAndTextTuples:
            typing = bool(get_app().current_buffer.text.strip())
            lines: StyleAndTextTuples = []
            for index, option in enumerate(options):
                style, mark = ("class:chosen", "▸") if index == marked and not typing else ("", " ")
                lines.append((style, f"{mark} {index + 1}. {wrap(option, 5)}\n"))
            return [*lines, ("class:chosen", "▸ " if typing else "  ")]

        placeholder = [("class:hint", hint)]
        typed = await self._prompt(
            commands, keys, message=menu, placeholder=placeholder, erase_when_done=True
        )
        return typed if typed.strip() else marked

    async def _discard_typeahead(self) -> None:
        """Drop what was typed before now, and wait for someone who is still typing to stop."""
        clear_typeahead(self._input)
        with self._input.raw_mode():
            while True:
                await asyncio.sleep(QUIET_SECONDS)
                keys = self._input.read_keys() + self._input.flush_keys()
                if any(press.key == "c-c" for press in keys):
                    raise Interrupted
                if not keys:
                    return

    async def _prompt(self, commands: Mapping[str, str], keys: KeyBindings, **options: Any) -> str:
        session: PromptSession[str] = PromptSession(
            input=self._input,
            output=self._output,
            style=_STYLE,
            key_bindings=keys,
            completer=_Completer(commands),
            complete_while_typing=Condition(
                lambda: bool(re.fullmatch(r"/\S*", get_app().current_buffer.text))
            ),
            reserve_space_for_menu=6,
            prompt_continuation="  ",
            **options,
        )
        return await session.prompt_async(handle_sigint=False, set_exception_handler=False)


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("escape", "enter")
    def new_line(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")

    @keys.add("c-c")
    def clear_or_interrupt(event: KeyPressEvent) -> None:
        if event.current_buffer.text:
            event.current_buffer.reset()
        else:
            event.app.exit(exception=Interrupted)

    return keys


class _PrivateHistory(FileHistory):
    def store_string(self, string: str) -> None:
        if redact(string) == string:
            with suppress(OSError):  # a full disk is no reason to lose what was typed
                smithy_home().mkdir(mode=0o700, parents=True, exist_ok=True)
                os.close(os.open(self.filename, os.O_CREAT, 0o600))
                super().store_string(string)


class _Completer(Completer):
    """Slash commands as they are typed, and paths on Tab."""

    def __init__(self, commands: Mapping[str, str]) -> None:
        self._commands = commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for name, summary in self._commands.items():
            if typed and f"/{name}".startswith(typed):
                yield Completion(f"/{name}", -len(typed), display_meta=one_line(summary))
        if complete_event.completion_requested:
            word = Document(document.get_word_before_cursor(WORD=True))
            for path in PathCompleter(expanduser=True).get_completions(word, complete_event):
                yield Completion(path.text + "/" * path.display_text.endswith("/"), display=path.display)
