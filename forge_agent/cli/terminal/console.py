"""The one way to print. Whatever passes through is redacted, cannot steer a terminal, and is never markup.

    out(bold("reviewer"), " is ready")    # a result, on stdout
    err(dim("3 model calls"))             # progress, on stderr

It loads no library, so that commands which need no model start at once.
"""

import io
import json
import os
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TextIO

from forge_agent.core.redaction import redact, redact_field
from forge_agent.core.text import printable

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_ANSWER_KEYS = ("output", "system")


class Styled(NamedTuple):
    style: str
    text: str


Part = str | Styled
bold, dim, red, green, yellow, cyan = (partial(Styled, style) for style in _CODES)


def prepare() -> None:
    """Make sure that no character can fail to print, whatever the locale, and that no stream is missing."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller, so the next file opened would take its number
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def safe(text: str, *, answer: bool = False) -> str:
    return printable(redact(text, answer=answer))


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a person is there, at a terminal that can move its cursor."""
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def can_ask() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stderr)


def out(*parts: Part) -> None:
    """One line, or several, of a command's result."""
    _write(sys.stdout, parts)


def err(*parts: Part) -> None:
    """One line, or several, of progress."""
    _write(sys.stderr, parts)


def warn(message: str) -> None:
    err(yellow("warning: "), message)


def error(message: str) -> None:
    err(red("error: "), message)


def reveal(text: str) -> None:
    """Unredacted: only for a user who has asked to see all of what they are about to approve."""
    print(printable(text), file=sys.stderr, flush=True)


def out_json(data: Mapping[str, object]) -> None:
    """One object on one line, in ASCII. Values that JSON lacks, such as paths, become text."""
    print(json.dumps(redact_json(data)), flush=True)


def out_answer(text: str) -> None:
    """An answer or a prompt, as it was written but for its credentials."""
    print(safe(text, answer=True), flush=True)


def redact_json(value: object, key: str = "") -> object:
    match value:
        case Mapping():
            return {redact(str(name)): redact_json(item, str(name)) for name, item in value.items()}
        case list() | tuple():
            return [redact_json(item) for item in value]
        case None | bool() | int() | float():
            return value
    return redact(str(value), answer=True) if key in _ANSWER_KEYS else redact_field(key, str(value))


def diff(text: str) -> list[Part]:
    """A unified diff in colour, for `out` or `err`."""
    lines = redact(text).rstrip("\n").splitlines(keepends=True)  # whole, since a secret may span lines
    return [Styled(_DIFF_STYLES[line[0]], line) if line[0] in _DIFF_STYLES else line for line in lines]


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """One line for each row, with the cells aligned."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def width() -> int:
    """Of the terminal that shows progress, or else of a line in a log."""
    return (is_terminal(sys.stderr) and os.get_terminal_size(2).columns) or 160


def wrap(text: str, margin: int = 0) -> str:
    """Prose that begins at the column `margin`, broken between words and kept clear of that margin."""
    room = max(width() - margin - 1, 20)
    lines = (textwrap.fill(line, room, break_on_hyphens=False) for line in safe(text).split("\n"))
    return "\n".join(lines).replace("\n", "\n" + " " * margin)


def one_line(text: str, limit: int | None = None) -> str:
    """Redacted before it is cut, since half a secret would no longer be recognised."""
    line = " ".join(safe(text).split())
    return line if limit is None or len(line) <= limit else f"{line[: max(limit - 1, 0)]}…"


def _write(stream: TextIO, parts: Sequence[Part]) -> None:
    if is_terminal(stream) and not os.environ.get("NO_COLOR"):
        text = "".join(map(_paint, parts))
    else:
        text = "".join(safe(part if isinstance(part, str) else part.text) for part in parts)
    print(text, file=stream, flush=True)


def _paint(part: Part) -> str:
    return safe(part) if isinstance(part, str) else f"\x1b[{_CODES[part.style]}m{safe(part.text)}\x1b[0m"
