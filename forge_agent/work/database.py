"""The database that workers share: DBOS's tables, and ours for limits, heartbeats and notes."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer
from filelock import FileLock, Timeout

from forge_agent.core.database import create_engine, explaining_errors, sqlite_url, statement_for
from forge_agent.core.paths import smithy_home
from forge_agent.work.job import digest

APPLICATION = "smithy"
VERSION = "1"  # of what is queued: only workers of the same version take it

_TABLES = (
    """smithy_jobs (id TEXT PRIMARY KEY, name TEXT, shipment TEXT, takeover FLOAT, max_cost FLOAT,
        call_gap FLOAT, next_call FLOAT DEFAULT 0, calls BIGINT DEFAULT 0, input_tokens BIGINT DEFAULT 0,
        cache_read_tokens BIGINT DEFAULT 0, cache_write_tokens BIGINT DEFAULT 0,
        output_tokens BIGINT DEFAULT 0, cost FLOAT DEFAULT 0, outage TEXT)""",
    "smithy_workers (id TEXT PRIMARY KEY, seen FLOAT)",
    "smithy_notes (job TEXT, at FLOAT, note TEXT)",
)


class WorkDatabase:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.url = engine.url.render_as_string(hide_password=False)
        self.client = DBOSClient(
            system_database_url=self.url,
            system_database_engine=engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
        )

    def sql(self, statement: str, **values: object) -> Sequence[Any]:
        """Run one statement and commit at once, so that a worker that freezes leaves no row locked."""
        with self._connect() as connection:
            result = connection.execute(statement_for(self.engine.name, statement), values)
            return result.all() if result.returns_rows else ()

    @contextmanager
    def lock(self, name: str) -> Iterator[bool]:
        """Try to take a lock, and yield whether that worked. A process that dies releases its locks."""
        with ExitStack() as stack:
            if self.engine.name == "postgresql":
                connection = stack.enter_context(self._connect())
                stack.callback(connection.invalidate)  # the lock goes with the session
                yield bool(connection.scalar(sa.select(sa.func.pg_try_advisory_lock(_number(name)))))
                return
            try:
                stack.enter_context(FileLock(f"{self.engine.url.database}-locks/{name}", blocking=False))
            except Timeout:
                yield False
            else:
                yield True

    def _connect(self) -> sa.Connection:
        connection = self.engine.connect()
        return connection.execution_options(isolation_level="AUTOCOMMIT")


def default_url(name: str) -> str:
    return sqlite_url(smithy_home() / "work" / f"{name}.sqlite")


@contextmanager
def connect(url: str) -> Iterator[WorkDatabase]:
    """Open the database at `url`, creating its tables if it is new."""
    logger = logging.getLogger("dbos")  # it would report a failed task as a crash of its own
    logger.handlers, logger.propagate = [logging.NullHandler()], False
    engine = create_engine(url)
    try:
        with explaining_errors(engine):
            engine.connect().close()
            database = WorkDatabase(engine)
            while not _migrate(database):
                time.sleep(0.1)
            yield database
    finally:
        engine.dispose()


def _migrate(database: WorkDatabase) -> bool:
    with database.lock("tables") as mine:
        if mine:
            DBOS.migrate(database.url)
            for table in _TABLES:
                database.sql(f"CREATE TABLE IF NOT EXISTS {table}")
        return mine


def _number(name: str) -> sa.ColumnElement[int]:
    return sa.cast(int(digest(name)[:15], 16), sa.BigInteger)
