"""A live PostgreSQL or MySQL database, read in one read-only transaction. It runs in the sandbox."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

import sqlalchemy as sql
from sqlalchemy.exc import DBAPIError, NoSuchTableError, SQLAlchemyError

from forge_agent.builder.inspect.samples import masked_row, summary
from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.turns import Json

SAMPLED = 200  # rows of each table
MAX_DETAILED = 20  # tables; more are only listed
SECONDS = 10  # for a connection, and for each statement

_POSTGRES_TABLES = """
    SELECT n.nspname, c.relname, c.relkind IN ('v', 'm', 'f'), c.reltuples::bigint,
        pg_total_relation_size(c.oid), obj_description(c.oid, 'pg_class')
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition
        AND n.nspname !~ '^pg_' AND n.nspname <> 'information_schema' ORDER BY 1, 2"""
_MYSQL_TABLES = """
    SELECT table_schema, table_name, table_type = 'VIEW', table_rows, data_length + index_length,
        nullif(table_comment, 'VIEW')
    FROM information_schema.tables WHERE table_schema = coalesce(database(), table_schema)
        AND table_schema NOT IN ('mysql', 'sys', 'information_schema', 'performance_schema') ORDER BY 1, 2"""


class _ListedTable(NamedTuple):
    space: str  # its schema
    name: str
    is_view: bool
    rows: int | None  # the server's estimate
    size: int | None
    comment: str | None


def describe(request: Json) -> str:
    warnings.simplefilter("ignore")  # about types that SQLAlchemy does not know
    try:
        with _connect(request["url"]) as connection:
            return "\n".join(_LiveDatabase(connection).describe(request["part"]))
    except (SQLAlchemyError, ValueError) as error:
        raise ToolError(f"Cannot read the database: {_reason(error)}") from None


def _connect(address: str) -> sql.Connection:
    if re.match("mysql|mariadb", address):
        url = sql.make_url(address).set(drivername="mysql+pymysql")
        # Other options could run a statement or send a file, or are meant for another driver.
        options: Json = {key: url.query[key] for key in ("charset", "ssl_ca") if key in url.query}
        if re.search(r"(?i)ssl[-_]?(mode|accept)?=(true|require|verify|strict)", address):
            options["ssl"] = {"verify_mode": "none"}
            options["ssl_verify_cert"] = options["ssl_verify_identity"] = bool(
                re.search("(?i)=(verify|strict)", address)
            )
        options |= {"connect_timeout": SECONDS, "read_timeout": SECONDS}
        connection = sql.create_engine(url.set(query={}), connect_args=options).connect()
        connection.exec_driver_sql("START TRANSACTION READ ONLY")
        return connection
    import psycopg

    address = re.sub(r"^(postgres\w*)\+\w+", r"\1", address)
    # Prisma adds options that the driver would refuse.
    address = re.sub(r"(?<=[?&])(schema|pgbouncer|connection_limit)=[^&]*&?", "", address).rstrip("?&")
    engine = sql.create_engine(
        "postgresql+psycopg://", creator=lambda: psycopg.connect(address, connect_timeout=SECONDS)
    )
    connection = engine.connect().execution_options(postgresql_readonly=True)
    connection.exec_driver_sql(f"SET LOCAL statement_timeout = '{SECONDS}s'")
    return connection


class _LiveDatabase:
    def __init__(self, connection: sql.Connection) -> None:
        self._connection, self._inspector = connection, sql.inspect(connection)
        self._dialect = connection.dialect

    def describe(self, part: str) -> Iterator[str]:
        listing = _POSTGRES_TABLES if self._dialect.name == "postgresql" else _MYSQL_TABLES
        every = [_ListedTable(*row) for row in self._connection.execute(sql.text(listing))]
        patterns = [pattern.strip() for pattern in (part or "*").lower().split(",")]

        def matches(table: _ListedTable, pattern: str) -> bool:
            return any(
                fnmatchcase(name.lower(), pattern) for name in (table.name, f"{table.space}.{table.name}")
            )

        for pattern in patterns if part else ():
            if not any(matches(table, pattern) for table in every):
                near = suggestion(pattern, [table.name for table in every])[:500]
                raise ToolError(f"The database has no table '{pattern}'. {near}")
        tables = [table for table in every if any(matches(table, pattern) for pattern in patterns)]
        product = "MariaDB" if getattr(self._dialect, "is_mariadb", False) else self._dialect.name
        version = ".".join(map(str, self._dialect.server_version_info or ()))
        yield f"{product} {version}; {len(every)} tables and views. Values are from the first {SAMPLED} rows."
        if len(tables) > MAX_DETAILED:
            yield "For columns, keys and values, add #name,name or #pattern*."
            yield from map(self._title, tables)
            return
        for table in tables:
            yield self._title(table)
            yield from self._details(table, with_values=bool(part) or not table.is_view)

    def _title(self, table: _ListedTable) -> str:
        facts = ["view"] if table.is_view else []
        facts += [f"about {table.rows:,} rows"] if (table.rows or 0) > 0 else []
        facts += [f"{table.size // 1000:,} kB"] if table.size else []
        comment = f"  # {table.comment}" if table.comment else ""
        return f"{self._name(table.space, table.name)} ({', '.join(facts)}){comment}"

    def _name(self, space: str | None, name: str) -> str:
        quote = self._dialect.identifier_preparer.quote
        usual = space is None or space == self._inspector.default_schema_name
        return quote(name) if usual else f"{quote(str(space))}.{quote(name)}"

    def _details(self, table: _ListedTable, *, with_values: bool) -> Iterator[str]:
        try:
            with self._connection.begin_nested():  # so that a table which is closed to us spoils no other
                columns = self._inspector.get_columns(table.name, table.space)
                keys = list(self._keys(table))
        except SQLAlchemyError as error:
            yield f"  [Cannot be described: {_reason(error)}]"
            return
        names, rows = [column["name"] for column in columns], []
        query = sql.select(sql.table(table.name, *map(sql.column, names), schema=table.space)).limit(SAMPLED)
        try:
            with self._connection.begin_nested():
                rows = (
                    [masked_row(names, row) for row in self._connection.execute(query)] if with_values else []
                )
            keys += ["[No rows.]"] if with_values and not rows else []
        except SQLAlchemyError as error:
            keys.append(f"[Its rows cannot be read: {_reason(error)}]")
        for index, column in enumerate(columns):
            kind = column["type"]
            words = [self._dialect.identifier_preparer.quote(column["name"])]
            if choices := getattr(kind, "enums", None):
                words.append(f"enum({'|'.join(choices)})")
            else:
                words.append(kind.compile(self._dialect).lower().replace("null", "other"))
            words += [] if column["nullable"] else ["not null"]
            if default := column.get("default"):
                words.append(
                    "serial"
                    if "nextval(" in default
                    else f"= {masked_row(names[index : index + 1], [default])[0]}"
                )
            words += ["generated"] if column.get("identity") or column.get("computed") else []
            values = f": {summary(row[index] for row in rows)}" if rows else ""
            comment = f"  # {column['comment']}" if column.get("comment") else ""
            yield f"  {' '.join(words)}{values}{comment}"
        yield from (f"  {line}" for line in keys)

    def _keys(self, table: _ListedTable) -> Iterator[str]:
        inspector, where = self._inspector, (table.name, table.space)
        if table.is_view:
            with suppress(NoSuchTableError):  # a foreign table has no definition
                yield f"as {' '.join(inspector.get_view_definition(*where).split())}"
            return
        if primary := inspector.get_pk_constraint(*where)["constrained_columns"]:
            yield f"primary key ({', '.join(primary)})"
        for key in inspector.get_foreign_keys(*where):
            other = self._name(key["referred_schema"], key["referred_table"])
            own, theirs = ", ".join(key["constrained_columns"]), ", ".join(key["referred_columns"])
            action = key.get("options", {}).get("ondelete")
            yield f"({own}) -> {other}({theirs}){f' on delete {action}' if action else ''}"
        for index in inspector.get_indexes(*where):
            columns = ", ".join(map(str, index.get("expressions") or index["column_names"]))
            only = index.get("dialect_options", {}).get("postgresql_where")
            yield f"{'unique' if index['unique'] else 'index'} ({columns}){f' where {only}' if only else ''}"
        yield from (f"check {check['sqltext']}" for check in inspector.get_check_constraints(*where))


def _reason(error: Exception) -> str:
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0][:300]
