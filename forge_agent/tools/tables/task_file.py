"""Task files: JSON Lines, a JSON list, a workbook, or a table as a spreadsheet saves it."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from forge_agent.core.findings import Invalid
from forge_agent.core.text import read_text, repeated
from forge_agent.core.turns import Json
from forge_agent.tools.tables.names import JSON_FILES, WORKBOOKS
from forge_agent.tools.tables.rows import ONE_COLUMN, SEPARATORS, BadRow, Row, body_rows, split_rows

MAX_CHARS = 100_000_000
MAX_TASKS = 200_000
MAX_TITLE_ROWS = 20
_VISIBLE = re.compile(r"\S")
_FENCE = re.compile(r"^(```+|~~~+)\w* *$", re.MULTILINE)

Rows = Iterator[tuple[int, object]]  # each with its line


def read_tasks(path: Path, field: str = "task") -> list[Json]:
    """Read each row as a dict. The column named `field`, in any letter case, holds the task's text."""
    tasks: list[Json] = []
    for line, row in _rows(path, field):
        if len(tasks) == MAX_TASKS:
            raise Invalid.at(path, line, f"This is past the limit of {MAX_TASKS:,} {field}s. Split the file.")
        tasks.append(_task(row, field, path, line))
    if not tasks:
        raise Invalid.at(path, 1, f"There are no {field}s in this file.")
    return tasks


def _rows(path: Path, field: str) -> Rows:
    if path.suffix.lower() in WORKBOOKS:
        return _sheet_rows(path, field)
    text = read_text(path, MAX_CHARS).replace("\n\ufeff", "\n")  # as in files that were joined end to end
    bare = _FENCE.sub("", text)  # as pasted from a chat; no such line can be part of JSON
    is_json = path.suffix.lower() in JSON_FILES or bare.lstrip().startswith(("{", "["))
    return _json_rows(bare, path) if is_json else _table_rows(text, path, field)


def _task(row: object, field: str, path: Path, line: int) -> Json:
    if not isinstance(row, dict):
        raise Invalid.at(path, line, f'Each {field} must be an object, such as {{"{field}": "…"}}.')
    names = [name for name in row if _is(name, field)]
    if len(names) != 1:
        found = ", ".join(row) or "none"
        raise Invalid.at(path, line, f"This needs one field called '{field}'. Its fields are: {found}.")
    text = row.pop(names[0])
    if not isinstance(text, str) or not text.strip():
        raise Invalid.at(path, line, f"The {field} is empty or is not text. Write it, or remove the row.")
    if re.search(r"[\ud800-\udfff]", text):
        raise Invalid.at(
            path, line, f"The {field} holds half of a character, such as a cut emoji. Remove it."
        )
    return {field: text, **row}


def _json_rows(text: str, path: Path) -> Rows:
    """Yield each JSON value in the text, or each item of a list. A value may span lines."""
    decoder, position, line = json.JSONDecoder(parse_constant=lambda _: None), 0, 1
    while found := _VISIBLE.search(text, position):
        start = found.start()
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise Invalid.at(path, line, f"Not valid JSON: {error}.") from None
        yield from ((line, row) for row in (value if isinstance(value, list) else [value]))
        line += text.count("\n", start, position)


def _table_rows(text: str, path: Path, field: str) -> Rows:
    skipped, delimiter, header = _find_header(text, path, field)
    delimiter = delimiter if len(header) > 1 else ONE_COLUMN
    return _records(islice(split_rows(io.StringIO(text), delimiter, skipped), 1, None), header, path)


def _sheet_rows(path: Path, field: str) -> Rows:
    """The rows of the one sheet that has a column called `field`."""
    from python_calamine import CalamineError

    from forge_agent.tools.tables.sheets import sheet_names, sheet_rows

    try:
        sheets = [sheet_rows(path, name, []) for name in sheet_names(path)]
    except (CalamineError, OSError) as error:
        raise Invalid.at(path, 1, f"Cannot read this workbook: {error}.") from None
    found = []
    for rows in sheets:
        if headers := [row for row in rows[:MAX_TITLE_ROWS] if any(_is(cell, field) for cell in row.cells)]:
            header = max(headers, key=lambda row: row.filled)  # the word alone may be a title
            _require_distinct(header.cells, path, header.line)
            found.append(_records(rows[rows.index(header) + 1 :], header.cells, path))
    if len(found) != 1:
        raise Invalid.at(path, 1, f"One sheet must have a column called '{field}', but {len(found)} do.")
    return found[0]


def _records(rows: Iterable[Row], header: list[str], path: Path) -> Rows:
    header = header[: max(index for index, name in enumerate(header) if name) + 1]
    try:
        for line, cells in body_rows(rows, header):
            yield line, {name: cell for name, cell in zip(header, cells, strict=True) if name}
    except BadRow as error:
        raise Invalid.at(path, error.line, error.problem) from None


def _require_distinct(names: list[str], path: Path, line: int) -> None:
    if repeated(name.lower() for name in names if name):
        raise Invalid.at(path, line, "Two columns have the same name. Rename one.")


class _Header(NamedTuple):
    above: int  # lines
    delimiter: str
    names: list[str]


def _find_header(text: str, path: Path, field: str) -> _Header:
    """Find the row that has a column named `field`."""
    csv.field_size_limit(MAX_CHARS)
    lines = text.split("\n", MAX_TITLE_ROWS)[:MAX_TITLE_ROWS]
    rows = [row for above, line in enumerate(lines) if (row := _as_header(above, line, field))]
    if not rows:
        raise Invalid.at(path, 1, f"No column is called '{field}'. Name one so in a header row.")
    header, wide = rows[0], next((row for row in rows if sum(map(bool, row.names)) > 1), rows[0])
    # The word alone is either the one column's name, or a title above a table.
    if wide is not header and (cells := _cells_below(wide, lines)) > 1:
        if cells != len(wide.names):
            remedy = f"If it is, remove the lines above it. If it is a {field}, put quotes round it."
            raise Invalid.at(path, wide.above + 1, f"This row may be the header. {remedy}")
        header = wide
    _require_distinct(header.names, path, header.above + 1)
    return header


def _cells_below(header: _Header, lines: list[str]) -> int:
    rows = csv.reader(lines[header.above + 1 :], delimiter=header.delimiter, skipinitialspace=True)
    return len(next(filter(any, rows), ()))


def _as_header(above: int, line: str, field: str) -> _Header | None:
    for delimiter in SEPARATORS:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if any(_is(name, field) for name in cells):
            return _Header(above, delimiter, [name.strip() for name in cells])
    return None


def _is(name: str, field: str) -> bool:
    return name.strip().lower() == field
