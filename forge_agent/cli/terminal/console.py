"""The one way to print. What passes through cannot steer a terminal, and is never markup.

    out(bold("reviewer"), " is ready")    # a result, on stdout
    err(dim("3 model calls"))             # progress, on stderr

Results are users' data, so they lose only certain secrets, and a warning says so. Progress and errors lose
whatever looks like one. This module loads no library, so that commands which need no model start at once.
"""

import io
import json
import os
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, TextIO
from unicodedata import east_asian_width

from forge_agent.core.redaction import redact, redact_field, without_secrets
from forge_agent.core.text import printable

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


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


def safe(text: str) -> str:
    return printable(masked(text))


def masked(text: str) -> str:
    """Take the secrets out of a result, and tell the user if there were any."""
    if (clean := without_secrets(text)) != text:
        _warn_of_masking(sys.stderr)
    return clean


@cache
def _warn_of_masking(stream: TextIO) -> None:
    _write(stream, (yellow("warning: "), "A secret is masked in this output, as [redacted]."), printable)


def is_terminal(stream: TextIO | None) -> bool:
    """Whether a person is there, at a terminal that can move its cursor."""
    return stream is not None and stream.isatty() and os.environ.get("TERM") != "dumb"


def can_ask() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stderr)


def out(*parts: Part) -> None:
    """Print a command's result, on stdout."""
    _write(sys.stdout, parts, safe)


def err(*parts: Part) -> None:
    """Print progress, on stderr."""
    _write(sys.stderr, parts, lambda text: printable(redact(text)))


def aside(*parts: Part) -> None:
    """Print users' data on stderr, masked as a result would be."""
    _write(sys.stderr, parts, safe)


def warn(message: str) -> None:
    err(yellow("warning: "), message)


def error(message: str) -> None:
    err(red("error: "), message)


def reveal(text: str) -> None:
    """Print without masking. Only for a user who asked to see all of what they are approving."""
    print(printable(text), file=sys.stderr, flush=True)


def out_json(data: Mapping[str, object]) -> None:
    """Print one object on one line, in ASCII. Values that JSON lacks, such as paths, become text."""
    print(json.dumps(masked_json(data)), flush=True)


def masked_json(value: object) -> object:
    """Take the secrets out of a result that is to be written as JSON."""
    return _map_text(value, "", _masked_field)


def redact_json(value: object, key: str = "") -> object:
    """Mask whatever looks like a secret, for a line of progress."""
    return _map_text(value, key, redact_field)


def _masked_field(key: str, text: str) -> str:
    if key == "error":
        return redact(text)
    named = f"{key}: "  # a name such as api_key helps to recognise a secret
    return masked(named + text).removeprefix(named) if key.isidentifier() else masked(text)


def _map_text(value: object, key: str, change: Callable[[str, str], str]) -> object:
    match value:
        case Mapping():
            return {change("", str(name)): _map_text(item, str(name), change) for name, item in value.items()}
        case list() | tuple():
            return [_map_text(item, "", change) for item in value]
        case None | bool() | int() | float():
            return value
    return change(key, str(value))


def diff(text: str, mask: Callable[[str], str] = redact) -> list[Part]:
    """Colour a unified diff, for `out` or `err`."""
    lines = mask(text).rstrip("\n").splitlines(keepends=True)  # whole, since a secret may span lines
    return [Styled(_DIFF_STYLES[line[0]], line) if line[0] in _DIFF_STYLES else line for line in lines]


def columns(rows: Iterable[Sequence[str]]) -> list[str]:
    """Align the rows' cells, and return one line for each row."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]


def width() -> int:
    """Measure the terminal that shows progress. Without one, give the width of a line in a log."""
    return (is_terminal(sys.stderr) and os.get_terminal_size(2).columns) or 160


def fill(text: str, room: int, first: str = "", rest: str | None = None, *, split_words: bool = True) -> str:
    """Break a paragraph into lines. `first` starts its first line, and the others too unless `rest` does."""
    lines = break_line(
        text,
        room,
        break_long_words=split_words,
        break_on_hyphens=False,
        initial_indent=first,
        subsequent_indent=first if rest is None else rest,
    )
    return "\n".join(lines)


def break_line(text: str, room: int, **options: Any) -> list[str]:
    """Do as `textwrap.wrap` does, but give a wide character, as in Chinese, its two columns."""
    if {"W", "F"}.isdisjoint(map(east_asian_width, text)):
        return textwrap.wrap(text, max(room, 20), **options)
    import wcwidth

    return wcwidth.wrap(text, max(room, 20), **options)


def wrap(text: str, margin: int = 0) -> str:
    """Wrap prose that begins at the column `margin`, and indent its later lines to match."""
    room = width() - margin - 1
    lines = (fill(line, room) for line in safe(text).split("\n"))
    return "\n".join(lines).replace("\n", "\n" + " " * margin)


def one_line(text: str, limit: int | None = None) -> str:
    """Fit text on one line. It is masked before it is cut, as half a secret would not be recognised."""
    line = " ".join(safe(text).split())
    return line if limit is None or len(line) <= limit else f"{line[: max(limit - 1, 0)]}…"


def _write(stream: TextIO, parts: Sequence[Part], clean: Callable[[str], str]) -> None:
    colour = is_terminal(stream) and not os.environ.get("NO_COLOR")

    def render(part: Part) -> str:
        if isinstance(part, str):
            return clean(part)
        return f"\x1b[{_CODES[part.style]}m{clean(part.text)}\x1b[0m" if colour else clean(part.text)

    print("".join(map(render, parts)), file=stream, flush=True)
