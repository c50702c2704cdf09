"""A search of a large file's bytes for lines that may not be data: totals, notes, empty rows and headers.

It is many times quicker than checking each cell in SQL. It may suspect a good line, but must miss no bad one.
"""

import json
import math
import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, dropwhile
from pathlib import Path
from typing import NamedTuple

from forge_agent.tools.tables.layout import Layout, footer_of, layout_of_text, open_bytes
from forge_agent.tools.tables.names import TableName
from forge_agent.tools.tables.rows import TOP_ROWS

BLOCK_BYTES = 128_000  # fits in the processor's cache

TOTAL = r"(grand |sub[- ]?)?totals?|totale|totaal|sous-total|sum|(zwischen|gesamt)?summe|gesamt"
# Every TOTAL matches these, which are far quicker to search for. Time any change, even to their order.
_LIKE_TOTAL = (r"(?i-u)sum|tot|samt", r"(?i-u)\bsum\b|summe\b|tota|gesamt")


class Findings(NamedTuple):
    end: list[str] | None  # the filled lines from the first suspect one on, if they are a few whole rows
    padded: bool = True  # a cell may have white space round it
    labelled: bool = True  # a row may be labelled as a total


_ahead: dict[tuple[Path, str], Iterator[Findings]] = {}  # a guess and then the truth, for each file


def scan(
    path: Path, name: TableName, layout: Layout, footer: list[str]
) -> tuple[Findings, Callable[[], Findings]]:
    """Return a guess at the findings, and a function that waits for the real ones."""
    ahead = _ahead.pop((path, repr(name)), iter(()))

    @cache
    def wait() -> Findings:
        return next(ahead, None) or _Scanner(layout, footer).findings(_blocks(path, layout))

    return next(ahead, None) or wait(), wait


def scan_ahead(path: Path, name: TableName, processes: int) -> None:
    """Share the work of `scan` among other processes. Call this before any thread has started."""

    def guess_and_scan() -> Iterator[Findings]:
        layout, size = layout_of_text(path, name), path.stat().st_size
        scanner, share = _Scanner(layout, footer_of(path, layout, [])), size // processes + 1

        def scan_share(start: int) -> Iterator[Findings]:
            yield scanner.findings(_blocks(path, layout, start, share))

        yield scanner.findings(
            chain(_blocks(path, layout, size=0), _blocks(path, layout, size - BLOCK_BYTES))
        )
        started = [_in_a_process(scan_share(index * share)) for index in range(processes)]
        *earlier, last = shares = [next(each) for each in started]
        end = last.end if all(each.end == [] for each in earlier) else None
        yield Findings(end, any(each.padded for each in shares), any(each.labelled for each in shares))

    _ahead[path, repr(name)] = _in_a_process(guess_and_scan())


def _in_a_process(work: Iterator[Findings]) -> Iterator[Findings]:
    """Start on `work` now. If it fails, the findings end early."""
    reading, writing = os.pipe()
    if not os.fork():
        try:
            with os.fdopen(writing, "w") as pipe:
                for findings in work:
                    print(json.dumps(findings), file=pipe, flush=True)
        finally:
            os._exit(0)
    os.close(writing)
    return (Findings(*json.loads(line)) for line in os.fdopen(reading) if line.endswith("\n"))


class _Scanner:
    def __init__(self, layout: Layout, footer: list[str]) -> None:
        separator = _escaped(layout.separator)
        edge, space = rf'[\x00-\x1f"{separator}]', r"[\s\x{feff}]*"
        total = rf"(?i){edge}{space}({TOTAL})([ :(]|{space}{edge})| ({TOTAL}):?{space}{edge}"
        filler = rf'[-: \t\f\xa0"{separator}]'
        space_at_edge = rf"[\r\n{separator}] | [\r\n{separator}]"

        def words_of(text: str) -> str:
            words = text.partition("\n")[0].replace('"', " ").replace(layout.separator, " ").split()
            return rf'[\s\x{{feff}}"{separator}]+'.join(map(_escaped, words[:5]))

        self._has_total = _search(*_LIKE_TOTAL, total)
        self._repeats = [_search(words_of(text)) for text in (" ".join(layout.header), *footer)]
        self._has_empty_row = _search(rf"[\r\n]{filler}{filler}*[\r\n]")  # quicker than with +
        self._has_space_at_edge = _search(space_at_edge)
        self._may_have_either = _search(rf"[\r\n]{filler}|{space_at_edge}")
        self._hide_padding = {'"', "\t"} - {layout.separator}

    def findings(self, blocks: Iterable[bytes]) -> Findings:
        end: list[str] = []
        padded = labelled = False
        try:
            for block in blocks:
                text = block.decode()
                searched = text if text.isascii() else block  # other text would be encoded again, slowly
                has_odd_edges = self._may_have_either(searched)
                padded = padded or self._may_be_padded(text, has_odd_edges)
                has_total = self._has_total(searched)
                labelled = labelled or has_total
                if len(end) > TOP_ROWS:
                    if labelled:
                        return Findings(None)
                elif end or has_total or self._has_junk(searched, has_odd_edges):
                    lines = filter(None, re.split("[\r\n]", text))
                    end += lines if end else dropwhile(self._is_data, lines)
        except ValueError:
            return Findings(None)
        is_end = len(end) <= TOP_ROWS and not any(line.count('"') % 2 for line in end)
        return Findings(end if is_end else None, padded, labelled)

    def _is_data(self, line: str) -> bool:
        return not (self._has_total(text := f"\n{line}\n") or self._has_junk(text, has_odd_edges=True))

    def _has_junk(self, text: str | bytes, has_odd_edges: bool) -> bool:
        """Whether any line of `text` may be empty, a header or a note."""
        return any(search(text) for search in self._repeats) or (has_odd_edges and self._has_empty_row(text))

    def _may_be_padded(self, text: str, has_odd_edges: bool) -> bool:
        """Whether any cell of `text` may have white space round it."""
        is_plain = text.isascii() and not any(each in text for each in self._hide_padding)
        return not is_plain or (has_odd_edges and self._has_space_at_edge(text))


def _blocks(path: Path, layout: Layout, start: int = 0, size: float = math.inf) -> Iterator[bytes]:
    """Yield whole lines below the header, with a line break at each end, for `size` bytes or a little more.

    Raises ValueError at a huge line.
    """
    with open_bytes(path) as file:
        file.seek(start)
        skip = 1 if start else layout.skip + 1  # the share before this one has its first line
        while file.tell() <= start + size and (block := file.read(BLOCK_BYTES)):
            if len(rest := file.readline(BLOCK_BYTES)) == BLOCK_BYTES:
                raise ValueError("The line is too long.")
            if skip:
                block, rest, skip = b"".join((block + rest).splitlines(keepends=True)[skip:]), b"", 0
            yield b"".join((b"\n", block, rest, b"\n"))


def _search(*patterns: str) -> Callable[[str | bytes], bool]:
    """Make the test of whether a text has all of `patterns`, which are tried in order.

    It uses Rust's regex, which pydantic holds, and which searches over ten times as fast as `re`.
    """
    from pydantic_core import SchemaValidator

    searches = [SchemaValidator({"type": "str", "pattern": pattern}) for pattern in patterns]
    return lambda text: all(search.isinstance_python(text) for search in searches)


def _escaped(text: str) -> str:
    return "".join(rf"\x{{{ord(character):x}}}" for character in text)
