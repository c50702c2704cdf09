"""Each kind of file as a DuckDB relation, whose text has not been given types yet."""

import csv
import io
import re
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import chain, islice
from pathlib import Path
from tempfile import NamedTemporaryFile

from duckdb import DuckDBPyConnection, InvalidInputException

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.tools.tables.layout import (
    Layout,
    footer_of,
    layout_of_rows,
    layout_of_text,
    open_bytes,
    open_text,
    without_footer,
)
from forge_agent.tools.tables.names import JSON_FILES, LINE, SQLITE, WORKBOOKS, TableName, identifier, literal
from forge_agent.tools.tables.rows import FENCE, TOP_ROWS, BadRow, Row, body_rows, column_names, split_rows
from forge_agent.tools.tables.scan import scan
from forge_agent.tools.tables.totals import has_label, is_label

LARGE_BYTES = 4_000_000  # a larger file is judged by its first rows, until a later one proves that wrong
PIECE_BYTES = 8_000_000  # DuckDB gives each thread this much of a CSV file at a time
UNTIDY = "smithy: untidy row"
LABELLED = "smithy: row labelled as a total"

_BLANKS = ' \t\ufeff"'  # in files joined end to end, a BOM stops the quotes after it from counting


class Care(IntEnum):
    """The ways to read a large CSV file, quickest first. When one fails, the next is tried."""

    PARALLEL = 0  # fails at a short row or a row labelled as a total, unless they end the file
    NUMBERED = 1  # numbers the rows, so that totals can be checked; fails at a short row
    IN_ORDER = 2  # fails at a long row or a stray quote
    IN_PYTHON = 3


@dataclass
class Source:
    sql: str  # a relation
    columns: dict[str, str | None]  # each name, with SQL for its text unless the file gives it a type
    notes: list[str] = field(default_factory=list)
    separator: str = ","
    large: bool = False
    has_lines: bool = False  # it has the column LINE, and was laid out by a person
    labelled: str = ""  # a shorter relation with every row that is labelled as a total, if there is one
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
    if "encoding" in name.options or not _has_plain_top(path, layout):
        lines = _top_lines(path, name, layout)
        path, layout = _utf8_copy(path, name, lines), layout._replace(skip=lines - 1)
    return _direct(database, path, layout, care)


def _has_plain_top(path: Path, layout: Layout) -> bool:
    """Whether each line down to the header is a whole row, and they all end alike.

    If not, DuckDB would skip too much, with no error.
    """
    with io.TextIOWrapper(open_bytes(path), "utf-8-sig", newline="") as file:
        lines = list(islice(file, layout.skip + 1))
    with suppress(BadRow):
        for line in lines:
            list(split_rows([line], layout.separator))
        return len({line[len(line.rstrip("\r\n")) :] for line in lines}) == 1
    return False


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


def _direct(database: DuckDBPyConnection, path: Path, layout: Layout, care: Care) -> Source:
    """Let DuckDB read a large file itself, and leave out the same rows as `_tidied`."""
    names = column_names(layout.header)
    columns: dict[str, str | None] = {name: _trimmed(identifier(name)) for name in names}
    source = Source("", columns, list(layout.notes), layout.separator, large=True, care=care)
    footer = footer_of(path, layout, source.notes)
    kept = _is_data(layout.header, footer)
    if care != Care.PARALLEL:
        rows = _numbered(path, layout, layout.skip + 1, layout.skip + 1, in_order=care == Care.IN_ORDER)
        return replace(source, sql=f"(FROM {rows} WHERE {kept})", has_lines=True)
    end, padded, labelled = scan(path, layout, footer)
    if not padded:
        source.columns = {name: identifier(name) for name in names}
    if end == []:
        return replace(source, sql=_below(path, layout, layout.skip + 1))
    if end and (quick := _with_end_apart(database, source, path, layout, end, kept)):
        return quick
    guard = f"CASE WHEN {has_label(names)} THEN error('{LABELLED}') ELSE {kept} END" if labelled else kept
    return replace(source, sql=f"(FROM {_below(path, layout, layout.skip + 1)} WHERE {guard})")


def _with_end_apart(
    database: DuckDBPyConnection, source: Source, path: Path, layout: Layout, end: list[str], kept: str
) -> Source | None:
    """Read a file that is tidy above `end`. None unless every row to keep in `end` is called a total.

    Those rows are read from a copy, and their lines are counted back from -1. All others share one line.
    """
    copy, above = Path(_scratch_name()), -len(end) - 1
    copy.write_text("\n".join(end), encoding="utf-8")
    totals = f"(FROM {_numbered(copy, layout, 0, above)} WHERE {kept})"
    cases = (f"WHEN {is_label(identifier(n))} THEN ({literal(n)}, {identifier(n)})" for n in source.columns)
    try:
        found = database.sql(f"SELECT CASE {' '.join(cases)} END FROM {totals}").fetchall()
    except InvalidInputException:  # reading the whole file gives the better message
        return None
    if (None,) in found:
        return None
    tests = [f"{identifier(name)} IS DISTINCT FROM {literal(label)}" for ((name, label),) in found]
    tests += [kept] if len(found) < len(end) else []
    is_short = any(len(cells) < len(layout.header) for cells in csv.reader(end, delimiter=layout.separator))
    rest = f"FROM {_below(path, layout, layout.skip + 1, short=is_short)} WHERE {' AND '.join(tests)}"
    if not found:
        return replace(source, sql=f"({rest})")
    sql = f"(SELECT *, {above} AS {LINE} {rest} UNION ALL FROM {totals})"
    return replace(source, sql=sql, has_lines=True, labelled=totals)


def _below(path: Path, layout: Layout, skip: int, *, short: bool = False, parallel: bool = True) -> str:
    """The rows after the first `skip` lines. A short one is an error unless `short` allows it."""
    parallel = parallel and _last_piece_starts_well(path, layout)
    dialect = f"delim={literal(layout.separator)}, skip={skip}, null_padding={short}, parallel={parallel}"
    rows = _csv(path, column_names(layout.header), dialect)
    if not parallel and _last_quote_may_open_a_cell(path, layout):
        return f"(FROM {rows} WHERE error('{UNTIDY}'))"
    return rows


def _last_quote_may_open_a_cell(path: Path, layout: Layout) -> bool:
    """If it does, DuckDB 2.0's serial reader would drop the rest of the file, with no error."""
    before = None
    with open_bytes(path) as file:
        while block := file.read(PIECE_BYTES) + file.readline(PIECE_BYTES):
            if b'"' in block and (place := (block := block.replace(b'""', b"")).rfind(b'"')) >= 0:
                before = b"\n" + block[:place].rstrip(b" ")
    return before is not None and before.endswith((b"\n", b"\r", layout.separator.encode()))


def _last_piece_starts_well(path: Path, layout: Layout) -> bool:
    """If not, DuckDB 2.0's parallel reader would drop the whole piece, with no error."""
    start, piece = max(PIECE_BYTES, (path.stat().st_size - 1) // PIECE_BYTES * PIECE_BYTES), b""
    with open_bytes(path) as file:  # a compressed file has more pieces than its size shows
        while file.seek(start) == start and (more := file.read(PIECE_BYTES // 4)):
            start, piece = start + PIECE_BYTES, more
    parts = re.split(rb"(\r\n?|\n)[\r\n]*", piece, maxsplit=3)  # lines, with their endings between them
    if len(set(parts[1::2])) > 1 or (len(parts) < 7 and len(piece) == PIECE_BYTES // 4):
        return False  # the endings differ, or a line is huge
    try:
        lines = [line.decode() for line in parts[2:6:2] if line]
        rows = csv.reader(lines, delimiter=layout.separator, strict=True)
        return all(len(cells) == len(layout.header) for cells in rows)
    except (UnicodeError, csv.Error):
        return False


def _numbered(path: Path, layout: Layout, skip: int, above: int, *, in_order: bool = True) -> str:
    """The rows after the first `skip` lines, with their lines counted on from `above`."""
    rows = _below(path, layout, skip, short=in_order, parallel=not in_order)
    return f"(SELECT *, {above} + row_number() OVER () AS {LINE} FROM {rows})"


def _trimmed(cell: str) -> str:
    """SQL for a cell without white space round it. Trimming is slow, so most cells are spared it."""
    last = f"{cell}[-1]"
    return (
        f"CASE WHEN {cell} BETWEEN '!' AND '~' AND {last} BETWEEN '!' AND '~' THEN {cell} "
        f"WHEN {cell} < '!' OR {last} < '!' THEN nullif(trim(trim({cell}, ' \t\r\n')), '') "
        f"ELSE nullif(trim({cell}), '') END"
    )


def _is_data(header: list[str], footer: list[str]) -> str:
    """SQL for whether a row is other than empty, a rule, a repeat of the header or a note in `footer`."""
    cells = list(map(identifier, column_names(header)))
    first = cells[0]
    texts = (f"replace(coalesce({cell}, ''), chr(13) || chr(10), chr(10))" for cell in cells)
    row = f"[{', '.join(f'trim({text}, {literal(_BLANKS)})' for text in texts)}]"
    unwanted = [header, *([note, *[""] * len(header[1:])] for note in footer)]
    unwanted = [[cell.strip(_BLANKS) for cell in each] for each in unwanted]
    # Whole rows are compared only where the first cell gives cause.
    signs = [f"{first} IS NULL", f"{first} < '.'", f"{first} >= ':' AND {first} < ';'"]
    starts = ["\u00a0", "```", "~~~", *(each[0].partition("\n")[0] for each in unwanted if each[0])]
    signs += [f"contains({first}, {literal(start)})" for start in starts]
    junk = [f"{row} = [{', '.join(map(literal, each))}]" for each in unwanted]
    junk += [f"regexp_full_match(concat({', '.join(cells)}), '[-:\\s\u00a0]*')"]
    junk += [f"(concat({', '.join(cells)}) = {first} AND regexp_full_match({first}, '{FENCE}')) IS TRUE"]
    return f"CASE WHEN {' OR '.join(signs)} THEN NOT ({' OR '.join(junk)}) ELSE true END"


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
    # Threads may take a line within a cell for the start of a row.
    dialect = r"delim=',', new_line='\r\n', parallel=false"
    return _csv(path, names, dialect), path.stat().st_size > LARGE_BYTES


def _scratch_name() -> str:
    with NamedTemporaryFile(delete=False) as file:
        return file.name


def _csv(path: Path, names: list[str], dialect: str) -> str:
    columns = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in names)
    dialect = f"""quote='"', escape='"', buffer_size={PIECE_BYTES}, max_line_size=2000000, {dialect}"""
    return f"read_csv({_exactly(path)}, auto_detect=false, header=false, {dialect}, columns={{{columns}}})"


def _exactly(path: Path) -> str:
    """Name a file to DuckDB, which would take some characters in its path for a pattern."""
    if re.search(r"[*?\[]", str(path)):
        copy = Path(f"{_scratch_name()}{''.join(path.suffixes[-1:])}")
        path = shutil.copyfile(path, copy)
    return literal(path)
