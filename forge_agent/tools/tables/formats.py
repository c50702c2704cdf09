"""Opens each kind of file as a source."""

import csv
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import SimpleNamespace

from duckdb import DuckDBPyConnection

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.tools.tables.csv_reader import MAX_ROW_BYTES, has_plain_top, read_csv
from forge_agent.tools.tables.large_csv import open_large_csv
from forge_agent.tools.tables.layout import Layout, layout_of_rows, layout_of_text, open_text, without_footer
from forge_agent.tools.tables.names import JSON_FILES, LINE, SQLITE, WORKBOOKS, TableName, identifier
from forge_agent.tools.tables.rows import TOP_ROWS, Row, body_rows, column_names, split_rows
from forge_agent.tools.tables.source import Care, Source, exactly, scratch_file

LARGE_BYTES = 4_000_000  # a larger file is judged by its first rows, until a later one proves that wrong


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
        sql = f"read_parquet({exactly(path)})"
        return Source(sql, dict.fromkeys(database.sql(f"FROM {sql}").columns))
    return _separated(database, path, name, Care.IN_PYTHON if path.stat().st_size < LARGE_BYTES else care)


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


def _utf8_copy(path: Path, name: TableName, emptied: int = 0) -> Path:
    """Copy a file as UTF-8 with plain line ends, and with its first `emptied` lines left empty."""
    with open_text(path, name) as file, NamedTemporaryFile("w", encoding="utf-8", delete=False) as copy:
        copy.writelines("\n" for _ in islice(file, emptied))
        shutil.copyfileobj(file, copy)
    return Path(copy.name)


def _separated(database: DuckDBPyConnection, path: Path, name: TableName, care: Care) -> Source:
    layout = layout_of_text(path, name)
    if care == Care.IN_PYTHON or len(layout.header) == 1 or not layout.named:
        with open_text(path, name) as file:
            rows = split_rows(file, layout.separator, layout.skip, strict=layout.separator != "\t")
            return _tidied(rows, layout, layout.notes)
    if "encoding" in name.options or not has_plain_top(path, layout):
        lines = _top_lines(path, name, layout)
        path, layout = _utf8_copy(path, name, lines), layout._replace(skip=lines - 1)
    return open_large_csv(database, path, name, layout, care)


def _top_lines(path: Path, name: TableName, layout: Layout) -> int:
    """Count the lines down to the end of the header, whose cells may have line breaks."""
    with open_text(path, name) as file:
        rows = csv.reader(islice(file, layout.skip, None), delimiter=layout.separator, skipinitialspace=True)
        next(rows)
        return layout.skip + rows.line_num


def _laid_out(rows: Iterator[Row], name: TableName, notes: list[str]) -> Source:
    top = list(islice(rows, TOP_ROWS))
    layout = layout_of_rows(top, name)
    notes += layout.notes
    return _tidied((row for row in chain(top, rows) if row.line > layout.skip), layout, notes)


def _tidied(rows: Iterator[Row], layout: Layout, notes: list[str]) -> Source:
    header = layout.header
    names = column_names(header)
    used = [bool(cell) for cell in header]

    def kept() -> Iterator[list[object]]:
        for row in without_footer(body_rows(islice(rows, layout.named, None), header), len(header), notes):
            if not all(used):
                used[:] = [was or bool(cell) for was, cell in zip(used, row.cells, strict=True)]
            yield [row.line, *row.cells]

    sql, large = _stored(kept(), [LINE, *names])
    columns: dict[str, str | None] = {n: identifier(n) for n, use in zip(names, used, strict=True) if use}
    return Source(sql, columns, notes, layout.separator, large=large, has_lines=True)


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
    table, notes = identifier(scratch_file().name), []
    database.execute(f"CREATE TEMP TABLE {table} AS FROM read_json({exactly(path)}, {options})")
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
    path = scratch_file()
    with path.open("wb") as file:
        writer = csv.writer(SimpleNamespace(write=lambda line: file.write(line.encode())))
        if max(map(writer.writerow, rows), default=0) >= MAX_ROW_BYTES:
            raise ToolError(f"It has a row over the limit of {MAX_ROW_BYTES // 10**6} MB.")
    # Threads may take a line within a cell for the start of a row.
    dialect = r"delim=',', new_line='\r\n', parallel=false"
    return read_csv(path, names, dialect), path.stat().st_size > LARGE_BYTES
