"""A file as a typed table, with a record of how it was read."""

import sqlite3
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir
from typing import TypeVar

import duckdb

from forge_agent.core.errors import ToolError
from forge_agent.tools.tables.columns import MISFIT, Column, Judge
from forge_agent.tools.tables.names import TableName, identifier
from forge_agent.tools.tables.sources import LINE, UNTIDY, open_source
from forge_agent.tools.tables.totals import find_totals, labelled

SAMPLE_ROWS = 5_000
MEMORY = "700MB"  # DuckDB goes on in the scratch folder past this

Result = TypeVar("Result")


def connect(files: Sequence[Path]) -> duckdb.DuckDBPyConnection:
    """Open a database in memory that can reach only `files` and the scratch folder."""
    database = duckdb.connect(
        config={"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    )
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
        """A column of a large file that is not `wanted` stays text, which saves judging it."""
        self.label = label
        self._database, self._path, self._name, self._wanted = database, path, name, wanted
        self._careful = False
        self._read_whole: set[str] = set()  # the columns whose first rows misled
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

    def learn_from(self, error: duckdb.Error) -> bool:
        """Reread the file with more care if `error` shows that its first rows were not typical. Say if so."""
        misfits = {name for name in self.columns if f"{MISFIT}{name}<" in str(error)} - self._read_whole
        untidy = self._source.guard != "true" and _is_untidy(error)
        if not (untidy or (misfits and self._source.large)):
            return False
        self._careful |= untidy
        self._read_whole |= misfits
        self._read() if untidy else self._judge_all()
        return True

    def about(self, shown: Collection[str]) -> str:
        columns = [f"{name}: {column.about}" for name, column in self.columns.items() if name in shown]
        doubts = [
            f"WARNING: {n} is text: {c.doubt}" for n, c in self.columns.items() if c.doubt and n in shown
        ]
        return "; ".join(filter(None, [", ".join(columns), *self.notes, *doubts]))

    def _read(self) -> None:
        with naming(self.label):
            self._source = open_source(self._database, self._path, self._name, careful=self._careful)
        self._judge_all()

    def _judge_all(self) -> None:
        source = self._source
        self._rows = f"(FROM {source.sql} WHERE {source.guard})"
        self.notes = list(source.notes)
        try:
            self.columns = self._judged()
            if source.has_lines:
                self._leave_out_totals()
        except duckdb.Error as error:
            if source.guard != "true" and _is_untidy(error):
                self._careful = True
                return self._read()
            self.columns = getattr(self, "columns", {})
            if not self.learn_from(error):
                raise
        return None

    def _judged(self) -> dict[str, Column]:
        source = self._source
        sample = identifier(f"sample of {id(self)}")
        limit = f"LIMIT {SAMPLE_ROWS}" if source.large else ""
        self._database.execute(f"CREATE OR REPLACE TEMP TABLE {sample} AS FROM {self._rows} {limit}")
        if (
            source.guard != "true"
        ):  # the guard sees only the first column, and a total may be named in another
            label = labelled(list(map(identifier, source.columns)))
            self._database.execute(
                f"SELECT error('{UNTIDY}') FROM {sample} WHERE {label} IS NOT NULL"
            ).fetchall()
        described = self._database.sql(f"FROM {sample}")
        types = dict(zip(described.columns, described.types, strict=True))

        def judge(name: str, styles: Sequence[str] = (), *, whole: bool = False) -> Column:
            if (text := source.columns[name]) is None:
                return Column(identifier(name), str(types[name]).lower(), "typed")
            rows = self._rows if source.large and (whole or name in self._read_whole) else sample
            return Judge(self._database, rows, name, text, self._name.options).column(styles)

        unused = {name for name in source.columns if source.guard != "true" and not self._wanted(name)}
        columns = {
            name: Column(identifier(name), "unused", "unused") if name in unused else judge(name)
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
                columns[name] = judge(name, styles, whole=True)
        return columns

    def _leave_out_totals(self) -> None:
        texts = {name: identifier(name) for name, column in self.columns.items() if column.kind == "text"}
        numbers = [column.sql for column in self.columns.values() if column.kind == "number"]
        lines, notes = find_totals(
            self._database, self._rows, list(texts.values()), numbers, self._name.options
        )
        self.notes += notes
        if lines:
            self._rows = f"(FROM {self._rows} WHERE {LINE}::BIGINT NOT IN ({', '.join(map(str, lines))}))"
            self.columns = self._judged()  # a label such as Total may have made text of dates or numbers


def retry_with_rereads(tables: Sequence[Table], work: Callable[[], Result]) -> Result:
    """Run `work`, and run it again each time that its error makes a table reread its file."""
    while True:
        try:
            return work()
        except duckdb.Error as error:
            if not [table for table in tables if table.learn_from(error)]:
                raise


@contextmanager
def naming(label: str) -> Iterator[None]:
    """Turn whatever is wrong with a file into a message that names it."""
    try:
        yield
    except UnicodeError:
        remedy = (
            "Save it as UTF-8, or add its encoding to the path: ?encoding=cp1252 (Excel) or ?encoding=utf-16"
        )
        raise ToolError(f"Cannot read {label}. It is not UTF-8 text. {remedy}.") from None
    except (ToolError, OSError, LookupError, sqlite3.Error, duckdb.Error) as error:
        raise ToolError(f"Cannot read {label}. {str(error)[:600]}") from None
    except Exception as error:  # the libraries for workbooks have many kinds
        raise ToolError(f"Cannot read {label}. It is damaged or encrypted ({str(error)[:200]}).") from None


def _is_untidy(error: duckdb.Error) -> bool:
    return UNTIDY in str(error) or "CSV" in str(error).partition("\n")[0]
