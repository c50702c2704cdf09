"""Each kind of file as a DuckDB relation, whose text has not been given types yet."""

import csv
import gzip
import io
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain, islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from duckdb import DuckDBPyConnection

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.text import count
from forge_agent.tools.tables.names import JSON_FILES, LINE, SQLITE, WORKBOOKS, TableName, identifier, literal
from forge_agent.tools.tables.rows import (
    ONE_COLUMN,
    TOP_ROWS,
    BadRow,
    Row,
    body_rows,
    column_names,
    find_header,
    find_separator,
    split_rows,
)
from forge_agent.tools.tables.totals import is_label

LARGE_BYTES = 4_000_000  # a larger file is judged by its first rows, until a later one proves that wrong
UNTIDY = "smithy: untidy row"
MAX_FOOTER_ROWS = 20
TAIL_BYTES = 100_000  # the notes below a large table are within these

_BLANKS = literal(" \t\ufeff")
_FOOTNOTE = re.compile(
    r"[*#©]|\(?\d+ (rows|records)|(source|note|generated|exported|printed|end of)s?\b", re.I
)


class Care(IntEnum):
    """The ways to read a large CSV file, quickest first. When one fails, the next is tried."""

    PARALLEL = 0  # fails at a short row, or one labelled as a total
    IN_ORDER = 1  # numbers the rows, so that totals can be checked; fails at a long row or a stray quote
    IN_PYTHON = 2


@dataclass
class Source:
    sql: str  # a relation
    columns: dict[str, str | None]  # each name, with SQL for its text unless the file gives it a type
    notes: list[str] = field(default_factory=list)
    separator: str = ","
    large: bool = False
    has_lines: bool = False  # it has the column LINE, and was laid out by a person
    care: Care = Care.IN_PYTHON


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE)) == SQLITE


def open_sqlite(path: Path) -> closing[sqlite3.Connection]:
    # Opened in the usual way, a database that nobody is using might gain a journal beside it.
    how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    return closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True))


def parts_of(path: Path) -> list[str]:
    """List a workbook's sheets or a database's tables. Any other file has no parts."""
    if is_sqlite(path):
        with open_sqlite(path) as database:
            listing = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name"
            return [name for (name,) in database.execute(listing) if not name.startswith("sqlite_")]
    if suffix_of(path) in WORKBOOKS:
        from forge_agent.tools.tables.sheets import sheet_names

        return sheet_names(path)
    return []


def open_source(database: DuckDBPyConnection, path: Path, name: TableName, care: Care) -> Source:
    if is_sqlite(path):
        return _sqlite(path, _chosen_part(path, name))
    if suffix_of(path) in WORKBOOKS:
        from forge_agent.tools.tables.sheets import sheet_rows

        notes: list[str] = []
        return _laid_out(iter(sheet_rows(path, _chosen_part(path, name), notes)), name, notes)
    if suffix_of(path) in JSON_FILES:
        return _json(database, path, name)
    if suffix_of(path) in (".parquet", ".pq"):
        sql = f"read_parquet({_exactly(path)})"
        return Source(sql, dict.fromkeys(database.sql(f"FROM {sql}").columns))
    return _separated(path, name, Care.IN_PYTHON if path.stat().st_size < LARGE_BYTES else care)


def _chosen_part(path: Path, name: TableName) -> str:
    parts = parts_of(path)
    chosen = [part for part in parts if name.part.strip().lower() in ("", part.strip().lower())]
    if len(chosen) == 1:
        return chosen[0]
    if not parts:
        raise ToolError("It is empty.")
    if name.part:
        raise ToolError(f"It has no '{name.part}'. {suggestion(name.part, parts)}")
    raise ToolError(f"Name one of its parts, as in '{name.path}#{parts[0]}'. It has: {', '.join(parts)}.")


def _open(path: Path) -> gzip.GzipFile | IO[bytes]:
    return gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")


def _open_text(path: Path, name: TableName) -> IO[str]:
    return io.TextIOWrapper(_open(path), name.options.get("encoding", "utf-8-sig"))


def _utf8_copy(path: Path, name: TableName) -> Path:
    with _open_text(path, name) as file, NamedTemporaryFile("w", encoding="utf-8", delete=False) as copy:
        shutil.copyfileobj(file, copy)
    return Path(copy.name)


def _separated(path: Path, name: TableName, care: Care) -> Source:
    with _open_text(path, name) as file:
        lines = list(islice(file, 5 * TOP_ROWS))
        if any("\0" in line for line in lines):
            raise UnicodeError
        separator = name.options.get("separator", "").replace("tab", "\t") or find_separator(lines)
        top: list[Row] = []
        with suppress(BadRow):
            top.extend(islice(split_rows(lines, separator, strict=False), TOP_ROWS))
        notes: list[str] = []
        skip, header, named = _header(top, name, notes)
        if care == Care.IN_PYTHON or separator == ONE_COLUMN or not named:
            # A tab-separated file rarely quotes its cells, so a stray quote in one is only text.
            rows = split_rows(chain(lines, file), separator, skip, strict=separator != "\t")
            source = _tidied(rows, header, named, notes)
        else:
            plain = _utf8_copy(path, name) if "encoding" in name.options else path
            source = _direct(plain, separator, skip, header, notes, care)
    source.separator = separator
    return source


def _laid_out(rows: Iterator[Row], name: TableName, notes: list[str]) -> Source:
    top = list(islice(rows, TOP_ROWS))
    skip, header, named = _header(top, name, notes)
    return _tidied((row for row in chain(top, rows) if row.line > skip), header, named, notes)


def _header(top: Sequence[Row], name: TableName, notes: list[str]) -> tuple[int, list[str], bool]:
    """Return how many lines are above the table, its header, and whether that is a row of the file."""
    if not top:
        raise ToolError("It is empty.")
    if "header" in name.options:
        line = int(name.options["header"])
        index, named = next((i for i, row in enumerate(top) if row.line >= line), len(top) - 1), line > 0
    else:
        index, named = find_header(top)
    first = top[index]
    if not named:
        notes.append(f"no header found (if line {first.line} is one, add ?header={first.line})")
    if index:
        title = next(filter(None, top[index - 1].cells))[:40]
        notes.append(f"starts at line {first.line}, below {title!r} (to change that, add ?header=LINE)")
    return first.line - 1, first.cells if named else [""] * len(first.cells), named


def _tidied(rows: Iterator[Row], header: list[str], named: bool, notes: list[str]) -> Source:
    names = column_names(header)
    used = [bool(cell) for cell in header]

    def kept() -> Iterator[list[object]]:
        for row in _without_footer(body_rows(islice(rows, named, None), header), len(header), notes):
            if not all(used):
                used[:] = [was or bool(cell) for was, cell in zip(used, row.cells, strict=True)]
            yield [row.line, *row.cells]

    sql, large = _stored(kept(), [LINE, *names])
    columns: dict[str, str | None] = {n: identifier(n) for n, use in zip(names, used, strict=True) if use}
    return Source(sql, columns, notes, large=large, has_lines=True)


def _without_footer(rows: Iterable[Row], width: int, notes: list[str]) -> Iterator[Row]:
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


def _footer(path: Path, separator: str, width: int, notes: list[str]) -> list[str]:
    """Find the notes below a large table, from the end of its file alone."""
    with _open(path) as file:
        file.seek(max(0, file.seek(0, io.SEEK_END) - TAIL_BYTES))
        lines = file.read().decode(errors="replace").splitlines()
    # Each line is split alone, since the first may be in the middle of a quoted cell.
    rows = [
        Row(number, row.cells)
        for number, line in enumerate(lines[-TOP_ROWS:], 1)
        for row in split_rows([line], separator, strict=False)
    ]
    return [row.cells[0] for row in rows[len(list(_without_footer(rows, width, notes))) :]]


def _direct(path: Path, separator: str, skip: int, header: list[str], notes: list[str], care: Care) -> Source:
    """Let DuckDB read a large file itself, and leave out the same rows as `_tidied`."""
    names = column_names(header)
    cells = list(map(identifier, names))
    texts = [
        f"CASE WHEN {c} < '!' OR suffix({c}, ' ') THEN nullif(trim({c}), '') ELSE {c} END" for c in cells
    ]
    first, row = (
        cells[0],
        f"[{', '.join(f'trim(coalesce({c}, {literal(str())}), {_BLANKS})' for c in cells)}]",
    )
    footer = _footer(path, separator, len(header), notes)
    unwanted = [header, *([note, *[""] * len(header[1:])] for note in footer)]
    # Whole rows are compared only where the first cell gives cause.
    signs = [f"{first} IS NULL", f"{first} < '.'", f"{first} >= ':' AND {first} < ';'"]
    signs += [f"contains({first}, {literal(each[0])})" for each in unwanted if each[0]]
    junk = [f"{row} = [{', '.join(map(literal, each))}]" for each in unwanted]
    junk += [f"regexp_full_match(concat({', '.join(cells)}), '[-:\\s]*')"]
    kept = f"CASE WHEN {' OR '.join(signs)} THEN NOT ({' OR '.join(junk)}) ELSE true END"
    layout = f"delim={literal(separator)}, skip={skip + 1}"
    columns: dict[str, str | None] = dict(zip(names, texts, strict=True))
    if care == Care.PARALLEL:
        guard = f"CASE WHEN {' OR '.join(map(is_label, cells))} THEN error('{UNTIDY}') ELSE {kept} END"
        return Source(
            f"(FROM {_csv(path, names, layout)} WHERE {guard})", columns, notes, large=True, care=care
        )
    rows = _csv(path, names, f"{layout}, null_padding=true, parallel=false")
    sql = f"(FROM (SELECT *, {skip + 1} + row_number() OVER () AS {LINE} FROM {rows}) WHERE {kept})"
    return Source(sql, columns, notes, large=True, has_lines=True, care=care)


def _sqlite(path: Path, table: str) -> Source:
    with open_sqlite(path) as database:
        rows = database.execute(f"SELECT * FROM {identifier(table)}")
        names = column_names([column[0] for column in rows.description])
        cells = ([cell.hex() if isinstance(cell, bytes) else cell for cell in row] for row in rows)
        sql, large = _stored(([0, *row] for row in cells), [LINE, *names])
    return Source(sql, {name: identifier(name) for name in names}, large=large)


def _json(database: DuckDBPyConnection, path: Path, name: TableName) -> Source:
    with path.open("rb") as start:
        is_plain = (
            not start.read(1).startswith((b"\xef", b"\xff", b"\xfe")) and "encoding" not in name.options
        )
    if not is_plain:
        path = _utf8_copy(path, name)
    # DuckDB would guess the order of a date's parts, so it is given a format that only ISO dates fit.
    options = "sample_size=-1, maximum_object_size=200000000, dateformat='%Y-%m-%d', timestampformat='-'"
    table, notes = identifier(Path(_scratch_name()).name), []
    database.execute(f"CREATE TEMP TABLE {table} AS FROM read_json({_exactly(path)}, {options})")
    rows = database.table(table)
    kinds = dict(zip(rows.columns, map(str, rows.types), strict=True))
    lists = [key for key, kind in kinds.items() if re.fullmatch(r"STRUCT.*\[\]", kind, re.S)]
    wraps_a_list = suffix_of(path) != ".jsonl" and len(lists) == 1 and len(rows) == 1
    if key := name.part or (lists[0] if wraps_a_list else ""):
        keys = ".".join(map(identifier, key.split(".")))
        table = f"(SELECT unnest(item) FROM (SELECT unnest({keys}) AS item FROM {table}))"
        notes.append(f"the rows are those under {key!r}")
        rows = database.sql(f"FROM {table}")
    texts = {"VARCHAR": "{}", "JSON": "({} ->> '$')"}
    columns = {
        column: texts[str(kind)].format(identifier(column)) if str(kind) in texts else None
        for column, kind in zip(rows.columns, rows.types, strict=True)
    }
    return Source(table, columns, notes, large=path.stat().st_size > LARGE_BYTES)


def _stored(rows: Iterable[Sequence[object]], names: list[str]) -> tuple[str, bool]:
    """Write rows to the scratch folder. Returns their relation, and whether it is large."""
    path = Path(_scratch_name())
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return _csv(path, names, r"""delim=',', new_line='\r\n'"""), path.stat().st_size > LARGE_BYTES


def _scratch_name() -> str:
    with NamedTemporaryFile(delete=False) as file:
        return file.name


def _csv(path: Path, names: list[str], layout: str) -> str:
    columns = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in names)
    dialect = f"""quote='"', escape='"', {layout}"""
    return f"read_csv({_exactly(path)}, auto_detect=false, header=false, {dialect}, columns={{{columns}}})"


def _exactly(path: Path) -> str:
    """Name a file to DuckDB, which would take some characters in its path for a pattern."""
    if re.search(r"[*?\[]", str(path)):
        copy = Path(f"{_scratch_name()}{''.join(path.suffixes[-1:])}")
        path = shutil.copyfile(path, copy)
    return literal(path)
