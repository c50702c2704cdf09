"""Where the table is in a file: its separator, the titles above it and the notes below it."""

import gzip
import io
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from forge_agent.core.errors import ToolError
from forge_agent.core.text import count
from forge_agent.tools.tables.names import TableName
from forge_agent.tools.tables.rows import TOP_ROWS, BadRow, Row, find_header, find_separator, split_rows

MAX_FOOTER_ROWS = 20
TAIL_BYTES = 100_000  # the notes below a large table are within these

_FOOTNOTE = re.compile(
    r"[*#©]|\(?\d+ (rows|records)|(source|note|generated|exported|printed|end of)s?\b", re.I
)


class Layout(NamedTuple):
    separator: str
    skip: int  # how many lines are above the table
    header: list[str]
    named: bool  # the header is a row of the file
    notes: list[str]


def open_bytes(path: Path) -> gzip.GzipFile | IO[bytes]:
    return gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")


def open_text(path: Path, name: TableName) -> IO[str]:
    return io.TextIOWrapper(open_bytes(path), name.options.get("encoding", "utf-8-sig"))


def layout_of_text(path: Path, name: TableName) -> Layout:
    with open_text(path, name) as file:
        lines = list(islice(file, 5 * TOP_ROWS))
    if any("\0" in line for line in lines):
        raise UnicodeError
    separator = name.options.get("separator", "").replace("tab", "\t") or find_separator(lines)
    top: list[Row] = []
    with suppress(BadRow):
        top.extend(islice(split_rows(lines, separator, strict=False), TOP_ROWS))
    return layout_of_rows(top, name, separator)


def layout_of_rows(top: Sequence[Row], name: TableName, separator: str = ",") -> Layout:
    if not top:
        raise ToolError("It is empty.")
    if "header" in name.options:
        line = int(name.options["header"])
        index, named = next((i for i, row in enumerate(top) if row.line >= line), len(top) - 1), line > 0
    else:
        index, named = find_header(top)
    first, notes = top[index], []
    if not named:
        notes.append(f"no header found (if line {first.line} is one, add ?header={first.line})")
    if index:
        title = next(filter(None, top[index - 1].cells))[:40]
        notes.append(f"starts at line {first.line}, below {title!r} (to change that, add ?header=LINE)")
    return Layout(separator, first.line - 1, first.cells if named else [""] * len(first.cells), named, notes)


def without_footer(rows: Iterable[Row], width: int, notes: list[str]) -> Iterator[Row]:
    """Leave out notes below the table: last rows of one cell, which are set apart or read like notes."""
    held: list[Row] = []
    previous = 0
    for row in rows:
        lone = width > 1 and row.cells[0] and row.filled == 1 and len(held) < MAX_FOOTER_ROWS
        if lone and (held or 0 < previous < row.line - 1 or _FOOTNOTE.match(row.cells[0])):
            held.append(row)
        else:
            yield from held
            yield row
            held.clear()
        previous = row.line
    if held:
        notes.append(f"left out {count(len(held), 'line')} of notes at the end ({held[0].cells[0][:40]!r})")


def footer_of(path: Path, layout: Layout, notes: list[str]) -> list[str]:
    """Find the notes below a large table, from the end of its file alone."""
    with open_bytes(path) as file:
        file.seek(max(0, path.stat().st_size - TAIL_BYTES))  # a compressed file is read on from there
        tail = b"".join(deque(iter(lambda: file.read(TAIL_BYTES), b""), maxlen=2))
    lines = [f"{line.decode(errors='replace')}\n" for line in tail.splitlines()[-TOP_ROWS:]]
    rows = [row for row in _last_rows(lines, layout.separator) if row.cells != layout.header]
    return [row.cells[0] for row in rows[len(list(without_footer(rows, len(layout.header), notes))) :]]


def _last_rows(lines: list[str], separator: str) -> list[Row]:
    """Split as many of the last lines as are valid CSV. The first may be in the middle of a quoted cell."""
    for skip in range(len(lines)):
        with suppress(BadRow):
            return list(split_rows(lines, separator, skip))
    return []
