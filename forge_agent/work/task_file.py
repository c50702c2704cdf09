"""Task files: JSON Lines, a JSON list, or a table as a spreadsheet saves it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from forge_agent.core.findings import Invalid
from forge_agent.core.text import read_text, repeated
from forge_agent.core.turns import Json

MAX_CHARS = 100_000_000
MAX_TASKS = 200_000
MAX_TITLE_ROWS = 20
DELIMITERS = ",;\t|"
_PIPE = "\uffff"  # stands in for one that is part of a cell
_VISIBLE = re.compile(r"\S")
_FENCE = re.compile(r"^(```+|~~~+)\w* *$", re.MULTILINE)
_BLANK = re.compile(r"|:?-+:?|(```+|~~~+)\w*")  # or Markdown's rule under a header, or its fence

Rows = Iterator[tuple[int, object]]  # each with its line


def read_tasks(path: Path, field: str = "task") -> list[Json]:
    """Each row, with its text under `field`, whatever the letter case of that name in the file."""
    text = read_text(path, MAX_CHARS).replace("\n\ufeff", "\n")  # as in files that were joined end to end
    bare = _FENCE.sub("", text)  # as pasted from a chat; no such line can be part of JSON
    is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json") or bare.lstrip().startswith(("{", "["))
    tasks: list[Json] = []
    for line, row in _json_rows(bare, path) if is_json else _table_rows(text, path, field):
        if len(tasks) == MAX_TASKS:
            raise Invalid.at(path, line, f"This is past the limit of {MAX_TASKS:,} {field}s. Split the file.")
        tasks.append(_task(row, field, path, line))
    if not tasks:
        raise Invalid.at(path, 1, f"There are no {field}s in this file.")
    return tasks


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
    """One value after another, so an object may span lines. A list stands for its members."""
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
    csv.field_size_limit(MAX_CHARS)
    skipped, delimiter, header = _find_header(text, path, field)
    delimiter = delimiter if len(header) > 1 else "\0"  # in a file of one column, a comma is only text
    body = io.StringIO(text.split("\n", skipped)[-1])
    last = max(index for index, name in enumerate(header) if name)
    lines = (line.replace("\\|", _PIPE) for line in body) if delimiter == "|" else body  # Markdown's escape
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        next(reader)
        for row in reader:
            line, cells = skipped + reader.line_num, [cell.strip().replace(_PIPE, "|") for cell in row]
            if any(cells[last + 1 :]):
                remedy = f"Put quotes round a {field} that holds '{delimiter}'."
                raise Invalid.at(path, line, f"This row has more cells than the header. {remedy}")
            repeats_header = cells == header  # files joined end to end
            if not (repeats_header or all(map(_BLANK.fullmatch, cells))):
                padded = [*cells, *[""] * len(header)]
                yield line, {name: cell for name, cell in zip(header, padded, strict=False) if name}
    except csv.Error as error:
        raise Invalid.at(path, line + 1, f"Not valid CSV: {error}. Check this row's quotes.") from None


class _Header(NamedTuple):
    above: int  # lines
    delimiter: str
    names: list[str]


def _find_header(text: str, path: Path, field: str) -> _Header:
    """The row that names `field`."""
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
    if repeated(name.lower() for name in header.names if name):
        raise Invalid.at(path, header.above + 1, "Two columns have the same name. Rename one.")
    return header


def _cells_below(header: _Header, lines: list[str]) -> int:
    rows = csv.reader(lines[header.above + 1 :], delimiter=header.delimiter, skipinitialspace=True)
    return len(next(filter(any, rows), ()))


def _as_header(above: int, line: str, field: str) -> _Header | None:
    for delimiter in DELIMITERS:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        if any(_is(name, field) for name in cells):
            return _Header(above, delimiter, [name.strip() for name in cells])
    return None


def _is(name: str, field: str) -> bool:
    return name.strip().lower() == field
