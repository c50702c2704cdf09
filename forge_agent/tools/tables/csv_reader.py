"""SQL that calls DuckDB's CSV reader, with guards where it would drop rows in silence."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from forge_agent.tools.tables.layout import Layout, open_bytes
from forge_agent.tools.tables.names import LINE, literal
from forge_agent.tools.tables.rows import BadRow, column_names, split_rows
from forge_agent.tools.tables.source import exactly

PIECE_BYTES = 8_000_000  # DuckDB gives each thread this much of a CSV file at a time
MAX_ROW_BYTES = 2_000_000
UNTIDY = "smithy: untidy row"


def read_csv(path: Path, names: list[str], dialect: str) -> str:
    columns = ", ".join(f"{literal(name)}: 'VARCHAR'" for name in names)
    dialect = (
        f"""quote='"', escape='"', buffer_size={PIECE_BYTES}, max_line_size={MAX_ROW_BYTES}, {dialect}"""
    )
    return f"read_csv({exactly(path)}, auto_detect=false, header=false, {dialect}, columns={{{columns}}})"


def rows_below(path: Path, layout: Layout, skip: int, *, short: bool = False, parallel: bool = True) -> str:
    """The rows after the first `skip` lines. A short one is an error unless `short` allows it."""
    parallel = parallel and _last_piece_starts_well(path, layout)
    dialect = f"delim={literal(layout.separator)}, skip={skip}, null_padding={short}, parallel={parallel}"
    rows = read_csv(path, column_names(layout.header), dialect)
    if not parallel and _last_quote_may_open_a_cell(path, layout):
        return f"(FROM {rows} WHERE error('{UNTIDY}'))"
    return rows


def numbered_rows(path: Path, layout: Layout, skip: int, above: int, *, in_order: bool = True) -> str:
    """The rows after the first `skip` lines, with their lines counted on from `above`."""
    rows = rows_below(path, layout, skip, short=in_order, parallel=not in_order)
    return f"(SELECT *, {above} + row_number() OVER () AS {LINE} FROM {rows})"


def has_plain_top(path: Path, layout: Layout) -> bool:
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
        while file.seek(start) == start and (more := file.read(MAX_ROW_BYTES)):
            start, piece = start + PIECE_BYTES, more
    parts = re.split(rb"(\r\n?|\n)[\r\n]*", piece, maxsplit=3)  # lines, with their endings between them
    if len(set(parts[1::2])) > 1 or (len(parts) < 7 and len(piece) == MAX_ROW_BYTES):
        return False  # the endings differ, or a line is huge
    try:
        lines = [line.decode() for line in parts[2:6:2] if line]
        rows = csv.reader(lines, delimiter=layout.separator, strict=True)
        return all(len(cells) == len(layout.header) for cells in rows)
    except (UnicodeError, csv.Error):
        return False
