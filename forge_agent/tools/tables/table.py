"""A file as a typed table, with a record of how it was read."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import IntEnum
from itertools import compress
from pathlib import Path
from tempfile import gettempdir
from typing import TypeVar

import duckdb

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import Json
from forge_agent.tools.tables.columns import MISFIT, Column, Judge
from forge_agent.tools.tables.csv_reader import UNTIDY
from forge_agent.tools.tables.formats import open_source
from forge_agent.tools.tables.large_csv import LABELLED
from forge_agent.tools.tables.names import LINE, TableName, identifier
from forge_agent.tools.tables.source import Care
from forge_agent.tools.tables.totals import Rows, find_totals, has_label, is_label

SAMPLE_ROWS = 5_000
MAX_COLUMNS = 2_000
MEMORY = "700MB"  # DuckDB goes on in the scratch folder past this
MAX_THREADS = 8  # each needs its own share of MEMORY
ONE_THREAD_BYTES = 20_000_000  # one thread gives the same order each time, which replays rely on

Result = TypeVar("Result")


class Evidence(IntEnum):
    """What a column of a large file is judged by, quickest first. When one misleads, the next is used."""

    FIRST_ROWS = 0
    SOME_VALUES = 1  # from all over the file
    ALL_VALUES = 2


def connect(files: Sequence[Path]) -> duckdb.DuckDBPyConnection:
    """Open a database in memory that can reach only `files` and the scratch folder."""
    config: Json = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    config["async_threads"] = 0  # the system reads ahead in a local file anyway
    is_small = sum(file.stat().st_size for file in files) < ONE_THREAD_BYTES
    config["threads"] = 1 if is_small else min(os.cpu_count() or 1, MAX_THREADS)
    database = duckdb.connect(config=config)
    settings = {
        "memory_limit": MEMORY,
        "temp_directory": f"{gettempdir()}/spill",
        "TimeZone": "UTC",
        "python_enable_replacements": False,
        "enable_progress_bar": False,
        "allowed_directories": [gettempdir()],
        "allowed_paths": list(map(str, files)),
        "enable_external_access": False,
        "lock_configuration": True,
    }
    for name, value in settings.items():
        database.execute(f"SET {name} = ?", [value])
    return database


class Table:
    def __init__(
        self,
        database: duckdb.DuckDBPyConnection,
        path: Path,
        name: TableName,
        label: str,
        wanted: Callable[[str], bool] = lambda column: True,
    ) -> None:
        """A column that is not `wanted` stays text, which saves judging it."""
        self.label = label
        self._database, self._path, self._name, self._wanted = database, path, name, wanted
        self._care = Care.PARALLEL
        self._sample = identifier(f"sample of {id(self)}")
        self._evidence: defaultdict[str, Evidence] = defaultdict(lambda: Evidence.FIRST_ROWS)
        self._verdicts: dict[Hashable, Column] = {}
        self._copies: dict[str, str] = {}  # the name of the table that holds each relation
        self._read()

    @property
    def sql(self) -> str:
        cells = (f"{self.columns[n].sql} AS {identifier(n)}" for n in self.columns)
        return f"SELECT {', '.join(cells)} FROM {self._rows}"

    @property
    def layout(self) -> list[str]:
        """Describe the separator, if it is not a comma."""
        separator = self._source.separator
        return [f"separated by {separator!r}"] if separator in ";\t|" else []

    def spellings(self, column: str) -> str:
        """SQL for a column's values as the file writes them."""
        return f"SELECT {self._source.columns[column]} AS v FROM {self._rows}"

    def learn_from(self, error: duckdb.Error) -> bool:
        """Reread the file with more care if `error` shows that its first rows were not typical. Say if so."""
        named = (name for name in self.columns if f"{MISFIT}{name}<" in str(error))
        misfits = [name for name in named if self._evidence[name] < Evidence.ALL_VALUES]
        untidy = self._source.care < Care.IN_PYTHON and _is_untidy(error)
        if not (untidy or (misfits and self._source.large)):
            return False
        if untidy:
            least = Care.NUMBERED if LABELLED in str(error) else Care.IN_ORDER
            self._care = max(least, Care(self._source.care + 1))
        self._evidence |= {name: Evidence(self._evidence[name] + 1) for name in misfits}
        self._read() if untidy else self._judge_all()
        return True

    def judge_every_column(self) -> None:
        """Judge the other columns of a small file too, so that an error can describe them all."""
        if not self._source.large:
            self._wanted = lambda column: True
            with suppress(duckdb.Error):
                self._judge_all()

    def about(self, shown: Collection[str]) -> str:
        columns = [f"{name}: {column.about}" for name, column in self.columns.items() if name in shown]
        doubts = [
            f"WARNING: {n} is text: {c.doubt}" for n, c in self.columns.items() if c.doubt and n in shown
        ]
        return "; ".join(filter(None, [", ".join(columns), *self.notes, *doubts]))

    def _read(self) -> None:
        with naming(self.label), _suggesting_encoding(self._path, self._name):
            self._source = open_source(self._database, self._path, self._name, self._care)
            if len(self._source.columns) > MAX_COLUMNS:
                raise ToolError(f"It has more than the limit of {MAX_COLUMNS:,} columns.")
        self._judge_all()
        with naming(self.label):
            corrected = self._source.corrected()
        if corrected:
            self._source = corrected
            self._judge_all()

    def _judge_all(self) -> None:
        source = self._source
        self._rows = source.sql
        self.notes = list(source.notes)
        try:
            self.columns = self._judged()
            if source.has_lines and self._name.options.get("totals") != "keep":
                self._leave_out_totals()
        except duckdb.Error as error:
            self.columns = getattr(self, "columns", {})
            if not self.learn_from(error):
                raise

    def _judged(self, *, every: bool = False) -> dict[str, Column]:
        source = self._source
        sample = self._sample
        limit = f"LIMIT {SAMPLE_ROWS}" if source.large else ""
        self._database.execute(f"CREATE OR REPLACE TEMP TABLE {sample} AS FROM {self._rows} {limit}")
        described = self._database.sql(f"FROM {sample}")
        types = dict(zip(described.columns, described.types, strict=True))

        def judge(name: str, styles: Sequence[str] = ()) -> Column:
            if (text := source.columns[name]) is None:
                return Column(identifier(name), str(types[name]).lower(), "typed")
            case = (self._rows, name, text, self._evidence[name], *styles)
            if case not in self._verdicts:
                self._verdicts[case] = self._judge(name, text, styles)
            return self._verdicts[case]

        unused = {
            name: text for name, text in source.columns.items() if text and not (every or self._wanted(name))
        }
        columns = {
            name: Column(unused[name], "unused", "unused") if name in unused else judge(name)
            for name in source.columns
        }
        if any(column.ambiguous for column in columns.values()):
            columns |= {name: judge(name) for name in unused}
        # The other columns may show how this file writes numbers and dates. Failing that, its separator may.
        proved = {column.style for column in columns.values()}
        pairs = ({"point", "comma"}, {"dmy", "mdy"})
        styles = [style for pair in pairs if len(pair & proved) == 1 for style in pair & proved]
        styles += ["point"] if source.separator != ";" else []
        for name, column in columns.items():
            if column.ambiguous:
                columns[name] = judge(name, styles)
            if source.large and self._wanted(name) and (columns[name].ambiguous or column.kind == "empty"):
                self._evidence[name] = max(self._evidence[name], Evidence.SOME_VALUES)
                columns[name] = judge(name, styles)
        return columns

    def _judge(self, name: str, text: str, styles: Sequence[str]) -> Column:
        def judged_by(values: str) -> Column:
            return Judge(self._database, values, name, text, self._name.options).column(styles)

        if not self._source.large or self._evidence[name] == Evidence.FIRST_ROWS:
            return judged_by(f"(SELECT {text} AS v, 1 AS n FROM {self._sample})")
        cells = f"(SELECT {text} AS v FROM {self._rows})"
        # Shuffled, but with common values first, so that the first ones are a fair sample of the cells.
        values = self._copy(f"SELECT v, count(*) AS n FROM {cells} GROUP BY v ORDER BY hash(v) / n, v")
        if self._evidence[name] == Evidence.SOME_VALUES:
            column = judged_by(f"(FROM {values} LIMIT {SAMPLE_ROWS})")
            if column.kind not in ("text", "empty"):  # the query will check each value
                return column
        return judged_by(values)

    def _copy(self, select: str) -> str:
        """Run `select` once, and name the table that keeps its rows."""
        if select not in self._copies:
            table = identifier(f"copy {len(self._copies)} of {id(self)}")
            self._database.execute(f"CREATE TEMP TABLE {table} AS {select}")
            self._copies[select] = table
        return self._copies[select]

    def _leave_out_totals(self) -> None:
        cells = {name: text for name, text in self._source.columns.items() if text}
        labels = {name: f"CASE WHEN {is_label(identifier(name))} THEN {cells[name]} END" for name in cells}
        labelled = self._source.labelled or self._rows
        if self._source.large:  # so that it is searched only once
            labelled = self._copy(f"FROM {labelled} WHERE {has_label(cells)}")
        rows = Rows(self._rows, self._sample, labelled)
        labels = dict(compress(labels.items(), self._counts(list(labels.values()), rows)))
        if not labels:
            return
        if any(column.kind == "unused" for column in self.columns.values()):
            self.columns = self._judged(every=True)  # a total is checked in every column
        # A label may be far down a column whose first rows are numbers or dates.
        kinds = {name: "text" if name in labels else self.columns[name].kind for name in cells}
        texts = [cells[name] for name, kind in kinds.items() if kind == "text"]
        numbers = [self.columns[name].sql for name, kind in kinds.items() if kind == "number"]
        label, drop = f"coalesce({', '.join(labels.values())})", self._name.options.get("totals") == "drop"
        lines, notes = find_totals(self._database, rows, texts, numbers, label, drop)
        self.notes += notes
        if lines:
            self._rows = f"(FROM {self._rows} WHERE {LINE}::BIGINT NOT IN ({', '.join(map(str, lines))}))"
            self.columns = self._judged()  # a label such as Total may have made text of dates or numbers

    def _counts(self, values: list[str], rows: Rows) -> Iterator[int]:
        """Count each of `values`. DuckDB plans many at once slowly."""
        table, step = rows.labelled if self._source.large else self._sample, 25
        for start in range(0, len(values), step):
            counts = ", ".join(f"count({value})" for value in values[start : start + step])
            yield from self._database.sql(f"SELECT {counts} FROM {table}").fetchall()[0]


def retry_with_rereads(tables: Sequence[Table], work: Callable[[], Result]) -> Result:
    """Run `work`, and run it again each time that its error makes a table reread its file."""
    while True:
        try:
            return work()
        except duckdb.Error as error:
            if not [table for table in tables if table.learn_from(error)]:
                raise


@contextmanager
def _suggesting_encoding(path: Path, name: TableName) -> Iterator[None]:
    """Say what to write in place of `name` if the file is in another encoding."""
    try:
        yield
    except UnicodeError:
        with path.open("rb") as file:
            encoding = "utf-16" if b"\0" in file.read(1000) else "cp1252"
        options = "&".join(map("=".join, (name.options | {"encoding": encoding}).items()))
        raise ToolError(
            f"It is not {name.options.get('encoding', 'UTF-8')} text. "
            f"If Excel or Windows saved it, write '{name.path}?{options}'. Otherwise name its encoding there."
        ) from None


@contextmanager
def naming(label: str) -> Iterator[None]:
    """Turn whatever is wrong with a file into a message that names it."""
    try:
        yield
    except (ToolError, OSError, LookupError, sqlite3.Error, duckdb.Error) as error:
        raise ToolError(f"Cannot read {label}. {str(error)[:600]}") from None
    except Exception as error:  # the libraries for workbooks have many kinds
        raise ToolError(f"Cannot read {label}. It is damaged or encrypted ({str(error)[:200]}).") from None


def _is_untidy(error: duckdb.Error) -> bool:
    """Not every error from DuckDB's CSV reader says "CSV", but those list its settings."""
    text = str(error)
    return UNTIDY in text or LABELLED in text or "CSV" in text.partition("\n")[0] or "strict_mode = " in text
