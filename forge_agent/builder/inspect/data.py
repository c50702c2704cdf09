"""The shape of a data file: what a tool written for it must cope with. It runs in the sandbox."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from duckdb import DuckDBPyConnection

from forge_agent.builder.inspect.samples import masked_row, short, summary
from forge_agent.core.errors import ToolError
from forge_agent.core.redaction import is_secret_name
from forge_agent.core.text import count
from forge_agent.core.turns import Json
from forge_agent.tools.tables.formats import is_sqlite, open_sqlite, parts_of
from forge_agent.tools.tables.names import TableName, identifier
from forge_agent.tools.tables.table import Table, connect, naming, retry_with_rereads

SAMPLED = 2_000  # rows whose values are summarised
SHOWN = 3


def describe(request: Json) -> str:
    path, name = Path(request["path"]), TableName.parse(request["name"])
    with naming(name.path):
        if is_sqlite(path) and not name.part:
            return "\n".join(_database(path))
        parts = [] if name.part else parts_of(path)
    database = connect([path])
    if len(parts) < 2:
        return "\n".join(_table(database, path, name))
    lines = []
    for part in parts:
        try:
            lines += [f"#{part}", *_table(database, path, replace(name, part=part))]
        except ToolError as error:
            lines += [f"#{part}", str(error)]
    return "\n".join(lines)


def _table(database: DuckDBPyConnection, path: Path, name: TableName) -> Iterator[str]:
    table = Table(database, path, name, name.path)

    def look() -> tuple[int, list[list[object]]]:
        total = database.sql(f"SELECT count(*) FROM ({table.sql})").fetchall()[0][0]
        sample = f"USING SAMPLE reservoir({SAMPLED} ROWS) REPEATABLE (1)" if total > SAMPLED else ""
        found = database.sql(f"SELECT to_json(t) FROM (FROM ({table.sql}) {sample}) t").fetchall()
        return total, [masked_row(list(table.columns), json.loads(row).values()) for (row,) in found]

    with naming(name.path):
        total, rows = retry_with_rereads([table], look)
    sampled = f"The values below are from {SAMPLED:,} of them" if total > SAMPLED else ""
    yield "; ".join(filter(None, [count(total, "row"), *table.layout, *table.notes, sampled]))
    text = io.StringIO()
    shortened = ([short(cell).strip("'") for cell in row] for row in rows[:SHOWN])
    csv.writer(text, lineterminator="\n").writerows([list(table.columns), *shortened])
    yield text.getvalue().rstrip()
    for index, (title, column) in enumerate(table.columns.items()):
        facts = [column.about, summary(row[index] for row in rows)]
        if not is_secret_name(title):
            facts += [f"written as {short(column.spelling)}"] if column.spelling else []
            facts += [f"WARNING: {column.doubt}"] if column.doubt else []
        yield f"{title}: {'; '.join(facts)}"


def _database(path: Path) -> Iterator[str]:
    yield f"A SQLite database. Add #table for its values. Under each table are up to {SHOWN} of its rows."
    with open_sqlite(path) as database:
        query = "SELECT name, sql, type = 'table' AND rootpage FROM sqlite_master WHERE sql NOT NULL"
        for name, definition, stored in database.execute(query).fetchall():
            yield " ".join(definition.split())
            if stored:  # a view or a virtual table could compute without end
                rows = database.execute(f"SELECT * FROM {identifier(name)} LIMIT {SHOWN}")
                names = [column[0] for column in rows.description]
                for row in rows:
                    cells = ("<bytes>" if isinstance(c, bytes) else short(c) for c in masked_row(names, row))
                    yield f"  ({', '.join(cells)})"
