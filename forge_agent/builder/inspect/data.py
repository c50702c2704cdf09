"""The shape of a table or a database: what a tool written for it must cope with."""

import csv
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TypeVar

from forge_agent.core.errors import ToolError
from forge_agent.core.redaction import MASK, is_secret_name
from forge_agent.core.text import count

MAX_ROWS = 20_000  # looked at
FEW = 12  # a column with no more values than this has them all listed
SAMPLED = 3  # rows of a database's table
Cell = TypeVar("Cell")
_SQLITE = b"SQLite format 3\0"


def describe_data(path: Path) -> str | None:
    """None for a file of any other kind."""
    with path.open("rb") as file:
        is_database = file.read(len(_SQLITE)) == _SQLITE
    if not is_database and path.suffix.lower() not in (".csv", ".tsv"):
        return None
    try:
        return "\n".join(_database(path) if is_database else _table(path))
    except (sqlite3.Error, csv.Error) as error:
        raise ToolError(f"Cannot read {path}: {error}.") from None


def _table(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        lines = list(islice(iter(lambda: file.readline(10_000), ""), MAX_ROWS))
    separator = max("\t,;|", key=lambda separator: _regularity(lines[:20], separator))
    rows = list(filter(any, csv.reader(lines, delimiter=separator)))
    # A title above the header has fewer cells than the rows below it.
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    header, *body = [row for row in rows if len(row) == width] or [[]]
    if any(map(is_secret_name, header)):
        body = [_masked(header, row) for row in body]
        yield "\n".join(separator.join(row)[:500] for row in (header, *body[:4]))
    else:
        yield "".join(line[:500] for line in lines[:5]).rstrip()
    odd = len(rows) - len(body) - 1
    more = " or more" if len(lines) == MAX_ROWS else ""
    yield f"\n{count(len(body), 'row')}{more}" + (f", and {odd} of another width" if odd > 0 else "")
    yield from (_column(name, Counter(row[index] for row in body)) for index, name in enumerate(header))


def _regularity(lines: list[str], separator: str) -> int:
    """How many rows it splits alike. A separator inside a column misses the header, at the least."""
    widths = Counter(len(row) for row in csv.reader(lines, delimiter=separator) if len(row) > 1)
    return max(widths.values(), default=0)


def _column(name: str, values: Counter[str]) -> str:
    if len(values) <= FEW:
        return f"{name}: {', '.join(f'{value[:40]!r} x{times}' for value, times in values.most_common())}"
    blank, ordered = values.pop("", 0), sorted(values, key=lambda value: (len(value), value))
    ends = f"shortest {ordered[0][:40]!r}, longest {ordered[-1][:40]!r}"
    return f"{name}: {len(values)} values, {blank} blank, {ends}"


def _masked(names: Iterable[str], row: Iterable[Cell]) -> list[Cell | str]:
    return [MASK if cell and is_secret_name(name) else cell for name, cell in zip(names, row, strict=True)]


def _database(path: Path) -> Iterator[str]:
    # Opened in the usual way, a database that nobody is using might gain a journal beside it.
    how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    yield f"A SQLite database. Each table is followed by up to {SAMPLED} of its rows."
    with closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)) as database:
        query = "SELECT name, sql, rootpage FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name"
        for name, definition, stored in database.execute(query).fetchall():
            yield " ".join(definition.split())
            if stored:  # a view or a virtual table could compute without end
                rows = database.execute(
                    'SELECT * FROM "{}" LIMIT ?'.format(name.replace('"', '""')), [SAMPLED]
                )
                names = [column[0] for column in rows.description]
                yield from (f"  {tuple(_masked(names, row))!r}"[:300] for row in rows)
