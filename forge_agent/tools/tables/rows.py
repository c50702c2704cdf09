"""Rows of text as people save them: the separator, the header, and the rows that hold no data."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from forge_agent.core.errors import ToolError

SEPARATORS = ",;\t|"
ONE_COLUMN = "\0"  # the separator of a file in which a comma is only text
TOP_ROWS = 60  # the header is among these
MAX_CELL_CHARS = 100_000_000

_PIPE = "\uffff"  # stands in for one that is part of a cell
FENCE = r"(```+|~~~+)\w*"
_RULE = re.compile(f"|:?-+:?|{FENCE}")  # nothing, Markdown's rule under a header, or its fence
_NUMBER = re.compile(r"[-+($€£]*\d[\d.,' ]*[%)€]?")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b.*")
YEAR = re.compile(r"(19|20)\d\d")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


class BadRow(ToolError):
    def __init__(self, line: int, problem: str) -> None:
        self.line, self.problem = line, problem
        super().__init__(f"Line {line}: {problem}")


def split_rows(lines: Iterable[str], separator: str, skip: int = 0, *, strict: bool = True) -> Iterator[Row]:
    """Split the lines after the first `skip`, and leave out the empty rows."""
    csv.field_size_limit(MAX_CELL_CHARS)
    lines = (line.removeprefix("\ufeff") for line in islice(lines, skip, None))  # files joined end to end
    if separator == "|":
        lines = (line.replace("\\|", _PIPE) for line in lines)  # Markdown's escape
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    forgives_quotes = separator == "\t" and not strict
    rows = _tabbed_rows(lines) if forgives_quotes else ((row, reader.line_num) for row in reader)
    line = skip + 1
    try:
        for row, lines_read in rows:
            cells = [cell.strip().replace(_PIPE, "|") for cell in row]
            if not all(map(_RULE.fullmatch, cells)):
                yield Row(line, cells)
            line = skip + lines_read + 1
    except csv.Error as error:
        raise BadRow(line, f"Not valid CSV: {error}. Check this row's quotes.") from None


def _tabbed_rows(lines: Iterator[str]) -> Iterator[tuple[list[str], int]]:
    """Yield each row, and how many lines have been read. Where quotes do not pair up, they are only text.

    Many programs write tab-separated files with no quoting at all.
    """
    taken, again, lines_read = list[str](), deque[str](), 0

    def take() -> str | None:
        if (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
        return line

    while (first := take()) is not None:
        cells = first.split("\t")
        if '"' in first:
            rest = iter(take, None)
            try:
                cells = next(
                    csv.reader(chain([first], rest), "excel-tab", skipinitialspace=True, strict=True)
                )
            except csv.Error:
                again.extendleft(reversed(taken[1:]))
                del taken[1:]
        lines_read += len(taken)
        taken.clear()
        yield cells, lines_read


def body_rows(rows: Iterable[Row], header: list[str]) -> Iterator[Row]:
    """Make each row as wide as the header, and leave out repeats of the header."""
    width = len(header)
    for line, cells in rows:
        if len(cells) != width:
            if any(cells[width:]):
                remedy = "Put quotes round a value that holds the separator."
                raise BadRow(line, f"This row has more cells than the header. {remedy}")
            cells = [*cells, *[""] * width][:width]
        if cells != header:
            yield Row(line, cells)


def find_separator(lines: Sequence[str]) -> str:
    """Choose the separator that splits the most rows into the same number of cells."""
    if lines and (declared := re.match(r'"?sep=(.)', lines[0])):  # Excel's own hint
        return declared[1]

    def regularity(separator: str) -> tuple[int, bool, int]:
        rows: list[Row] = []
        with suppress(BadRow):
            rows.extend(split_rows(lines, separator, strict=False))
        widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
        width, times = widths.most_common(1)[0] if widths else (0, 0)
        if 2 * widths.total() < len(rows) and not any(
            len(row.cells) == width for row in rows[:1] + rows[-1:]
        ):
            return 0, False, 0
        first = next((row for row in rows if len(row.cells) == width), None)
        if first and len(rows[0].cells) == 1 and _is_one_column(lines[rows[0].line :], separator):
            return 0, False, 0
        return times, bool(first and _is_words(first)), width

    best = max(SEPARATORS, key=regularity)
    return best if regularity(best)[0] else ONE_COLUMN


def _is_one_column(lines: Sequence[str], separator: str) -> bool:
    """Whether the separator belongs to the values below a lone name: decimal commas, or commas in prose."""
    values = list(filter(None, map(str.strip, lines)))
    in_prose = all(value.count(separator) == value.count(f"{separator} ") for value in values)
    uneven = len({value.count(separator) for value in values}) > 1
    return all(map(_NUMBER.fullmatch, values)) or (separator == "," and in_prose and uneven)


def find_header(top: Sequence[Row]) -> tuple[int, bool]:
    """Return the index of the first row below any titles, and whether it is a header rather than data."""
    usual = Counter(row.filled for row in top[len(top) // 2 :]).most_common(1)[0][0]
    enough = max(usual, 0.6 * max(row.filled for row in top))

    def is_title(index: int) -> bool:
        row, below = top[index], top[index + 1 : index + 3]
        unnamed_index = row.cells[0] == "" and row.filled > 1  # as pandas writes it
        if row.filled + unnamed_index < enough or row.cells[0].endswith(":"):
            return True
        if len(below) < 2 or not _is_words(below[0]) or below[0].filled < row.filled:
            return False
        set_apart = below[0].line > row.line + 1
        data_follows = not any(map(_is_words, top[index + 2 :]))
        if not _is_words(row):
            return set_apart or data_follows
        return data_follows and (below[0].filled > row.filled or (set_apart and usual == 1))

    index = next((index for index in range(len(top)) if not is_title(index)), 0)
    kinds = [[_kind(cell) for cell in row.cells] for row in top[index : index + 2]]
    years = [[bool(YEAR.fullmatch(cell)) for cell in row.cells] for row in top[index : index + 2]]
    if _is_words(top[index]) or kinds[0] != kinds[-1] or sum(years[0]) > sum(years[-1]):
        return index, True
    if index and len(top[index - 1].cells) == len(top[index].cells) and top[index - 1].filled > 1:
        return index - 1, True  # a header that leaves some columns unnamed
    return index, False


def column_names(header: Sequence[str]) -> list[str]:
    """Give every column a name of its own."""
    names: dict[str, str] = {}
    for position, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column{position}"
        while name.lower() in names:
            name += f"_{position}"
        names[name.lower()] = name
    return list(names.values())


def _is_words(row: Row) -> bool:
    """Whether it could be a header. Years count as words if there are several."""
    numbers = [cell for cell in row.cells if _kind(cell)]
    return not numbers or (len(numbers) > 1 and all(map(YEAR.fullmatch, numbers)))


def _kind(cell: str) -> str:
    return "date" if _DATE.fullmatch(cell) else "number" if _NUMBER.fullmatch(cell) else ""
