"""A search of a large file's bytes for lines that may not be data: totals, notes, empty rows and headers.

It is many times quicker than checking each cell in SQL. It may suspect a good line, but must miss no bad one.
"""

import json
import math
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BufferedReader
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from forge_agent.tools.tables.layout import Layout, footer_of, layout_of_text, open_bytes
from forge_agent.tools.tables.names import TableName
from forge_agent.tools.tables.rows import TOP_ROWS

BLOCK_BYTES = 128_000  # fits in the processor's cache

TOTAL = r"(grand |sub[- ]?)?totals?|totale|totaal|sous-total|sum|(zwischen|gesamt)?summe|gesamt"
# Every TOTAL matches this, which is twenty times quicker to search for. Time any change, even to its order.
_LIKE_TOTAL = r"(?i-u)\bsum\b|summe\b|tota|gesamt"

_ahead: dict[
    tuple[Path, str], list[BufferedReader]
] = {}  # the pipes from the processes that `scan_ahead` started


class Findings(NamedTuple):
    end: list[str] | None  # the filled lines from the first suspect one on, if they are a few whole rows
    padded: bool = True  # a cell may have white space round it


def scan(path: Path, layout: Layout, footer: list[str]) -> Findings:
    if pipes := _ahead.pop((path, repr(layout)), None):
        with suppress(json.JSONDecodeError):  # a process failed
            *earlier, last = shares = [Findings(*json.load(pipe)) for pipe in pipes]
            end = last.end if all(share.end == [] for share in earlier) else None
            return Findings(end, any(share.padded for share in shares))
    return _findings(_blocks(path, layout), layout, footer)


def scan_ahead(path: Path, name: TableName, processes: int) -> None:
    """Share the work of `scan` among other processes. Call this before any thread has started."""
    layout, share = layout_of_text(path, name), path.stat().st_size // processes + 1
    footer, pipes = footer_of(path, layout, []), []
    for index in range(processes):
        reading, writing = os.pipe()
        if not os.fork():
            try:
                with os.fdopen(writing, "w") as pipe:
                    json.dump(_findings(_blocks(path, layout, index * share, share), layout, footer), pipe)
            finally:
                os._exit(0)
        os.close(writing)
        pipes.append(os.fdopen(reading, "rb"))
    _ahead[path, repr(layout)] = pipes


def _findings(blocks: Iterable[str], layout: Layout, footer: list[str]) -> Findings:
    is_suspect, may_be_padded = _suspicion(layout, footer), _padding(layout.separator)
    end: list[str] = []
    padded = False
    try:
        for block in blocks:
            padded = padded or may_be_padded(block)
            if end or is_suspect(block):
                lines = filter(None, re.split("[\r\n]", block))
                end += lines if end else dropwhile(lambda line: not is_suspect(f"\n{line}\n"), lines)
            if len(end) > TOP_ROWS:
                return Findings(None)
    except ValueError:
        return Findings(None)
    return Findings(None if any(line.count('"') % 2 for line in end) else end, padded)


def _blocks(path: Path, layout: Layout, start: int = 0, size: float = math.inf) -> Iterator[str]:
    """Yield whole lines below the header, with a line break at each end, for `size` bytes or a little more.

    Raises ValueError at a huge line or bad UTF-8.
    """
    with open_bytes(path) as file:
        file.seek(start)
        skip = 1 if start else layout.skip + 1  # the share before this one has its first line
        while file.tell() <= start + size and (block := file.read(BLOCK_BYTES)):
            if len(rest := file.readline(BLOCK_BYTES)) == BLOCK_BYTES:
                raise ValueError("The line is too long.")
            if skip:
                block, rest, skip = b"".join((block + rest).splitlines(keepends=True)[skip:]), b"", 0
            yield b"".join((b"\n", block, rest, b"\n")).decode()


def _suspicion(layout: Layout, footer: list[str]) -> Callable[[str], bool]:
    """Make the test of whether any line of a text may not be data."""
    separator = _escaped(layout.separator)
    edge, space = rf'[\x00-\x1f"{separator}]', r"[\s\x{feff}]*"
    may_have_total = _search(_LIKE_TOTAL)
    has_total = _search(rf"(?i){edge}{space}({TOTAL})([ :(]|{space}{edge})| ({TOTAL}):?{space}{edge}")
    filler = rf'[-: \t\f\xa0"{separator}]'
    has_empty_row = _search(rf"[\r\n]{filler}{filler}*[\r\n]")  # quicker than with +

    def has_words_of(text: str) -> Callable[[str], bool]:
        words = text.partition("\n")[0].replace('"', " ").replace(layout.separator, " ").split()
        return _search(rf'[\s\x{{feff}}"{separator}]+'.join(map(_escaped, words[:5])))

    others = [has_empty_row, *map(has_words_of, [" ".join(layout.header), *footer])]
    return lambda text: (may_have_total(text) and has_total(text)) or any(test(text) for test in others)


def _padding(separator: str) -> Callable[[str], bool]:
    """Make the test of whether any cell of a text may have white space round it."""
    edge = rf"[\r\n{_escaped(separator)}]"
    has_space_at_edge, others = _search(f"{edge} | {edge}"), {'"', "\t"} - {separator}
    return lambda text: not text.isascii() or any(each in text for each in others) or has_space_at_edge(text)


def _search(pattern: str) -> Callable[[str], bool]:
    """Compile with Rust's regex, which pydantic holds. It searches over ten times as fast as `re`."""
    from pydantic_core import SchemaValidator

    return SchemaValidator({"type": "str", "pattern": pattern}).isinstance_python


def _escaped(text: str) -> str:
    return "".join(rf"\x{{{ord(character):x}}}" for character in text)
