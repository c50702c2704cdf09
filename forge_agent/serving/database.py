"""The database of served agents: its tables, and transactions that do not hold up the event loop."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from forge_agent.core.database import create_engine, explaining_errors, sqlite_url, statement_for
from forge_agent.core.errors import UsageError
from forge_agent.core.paths import smithy_home

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SCHEMA = (
    "TABLE IF NOT EXISTS smithy_tokens (digest TEXT PRIMARY KEY, owner TEXT UNIQUE, created FLOAT)",
    "TABLE IF NOT EXISTS smithy_replicas (id TEXT PRIMARY KEY, expires FLOAT)",
    # `name` is what its owner calls a conversation. `run` is the id of its run log.
    """TABLE IF NOT EXISTS smithy_conversations (run TEXT PRIMARY KEY, agent TEXT, owner TEXT, name TEXT,
        title TEXT, tasks INTEGER, updated FLOAT, UNIQUE (agent, owner, name))""",
    # `claims` counts the times that a replica took the task. Only the latest to do so may write.
    """TABLE IF NOT EXISTS smithy_tasks (id TEXT PRIMARY KEY,
        run TEXT REFERENCES smithy_conversations ON DELETE CASCADE, number INTEGER, state TEXT, replica TEXT,
        claims INTEGER DEFAULT 0, crashes INTEGER DEFAULT 0, cancelling INTEGER DEFAULT 0,
        created FLOAT, updated FLOAT, details TEXT, turn TEXT, UNIQUE (run, number))""",
    "INDEX IF NOT EXISTS smithy_tasks_state ON smithy_tasks (state)",
    # A run's log in pieces, each with its offset in the file, and the files of the run's folder.
    """TABLE IF NOT EXISTS smithy_logs (run TEXT REFERENCES smithy_conversations ON DELETE CASCADE,
        start BIGINT, task TEXT, data BYTEA, PRIMARY KEY (run, start))""",
    """TABLE IF NOT EXISTS smithy_files (run TEXT REFERENCES smithy_conversations ON DELETE CASCADE,
        name TEXT, data BYTEA, PRIMARY KEY (run, name))""",
    # Each user's cost in the latest day, and messages in the latest minute. Both count from the epoch.
    """TABLE IF NOT EXISTS smithy_usage (agent TEXT, owner TEXT, day BIGINT DEFAULT 0, cost FLOAT DEFAULT 0,
        minute BIGINT DEFAULT 0, messages INTEGER DEFAULT 0, PRIMARY KEY (agent, owner))""",
    # The page's links and keys, by `kind`. `token` is the digest of the token that each stands for.
    "TABLE IF NOT EXISTS smithy_sign_ins (digest TEXT PRIMARY KEY, kind TEXT, token TEXT, expires FLOAT)",
    """TABLE IF NOT EXISTS smithy_marks (task TEXT PRIMARY KEY REFERENCES smithy_tasks ON DELETE CASCADE,
        note BYTEA, created FLOAT)""",
    """TABLE IF NOT EXISTS smithy_memory (agent TEXT, owner TEXT, name BYTEA, note BYTEA,
        PRIMARY KEY (agent, owner, name))""",
    # What each trigger has seen. `number` counts a subject's versions, and `sent` says the latest has a task.
    """TABLE IF NOT EXISTS smithy_events (source TEXT, subject TEXT, version TEXT, number INTEGER,
        sent INTEGER, PRIMARY KEY (source, subject))""",
)
THREADS = 8  # as many as the pool has connections
_SCHEMA_LOCK = 0x536D69746879  # any number that all replicas agree on


class Transaction:
    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    def __call__(self, sql: str, /, **values: object) -> Sequence[Any]:
        """Run one statement, and return its rows."""
        result = self._connection.execute(statement_for(self._connection.dialect.name, sql), values)
        return result.all() if result.returns_rows else ()


class Database:
    def __init__(self, engine: sa.Engine, *, is_default: bool) -> None:
        self.engine = engine
        self.is_default = is_default  # it is the project's own, which no other machine shares
        self._threads = ThreadPoolExecutor(THREADS)  # its own, so that other work cannot delay a check-in

    async def transact(
        self,
        work: Callable[Concatenate[Transaction, Arguments], Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Call `work` in one transaction. Raises `DatabaseError` if the database fails."""

        def run() -> Result:
            with self.transaction() as sql:
                return work(sql, *arguments, **keywords)

        # SQLite answers in less time than it takes to hand the work to a thread.
        if self.engine.name == "sqlite":
            return run()
        return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    async def sql(self, statement: str, /, **values: object) -> Sequence[Any]:
        return await self.transact(lambda sql: sql(statement, **values))

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with explaining_errors(self.engine), self.engine.begin() as connection:
            yield Transaction(connection)


@contextmanager
def open_database(url: str | None, project: Path) -> Iterator[Database]:
    """Open the database at `url`, or else the project's own, and make its tables if it is new."""
    own = smithy_home() / "serve" / f"{sha256(bytes(project)).hexdigest()[:16]}.sqlite"
    url = url or os.environ.get("SMITHY_SERVE_DB")
    database = Database(create_engine(url or sqlite_url(own)), is_default=not url)
    try:
        if database.engine.name == "sqlite":
            _require_hidden(Path(str(database.engine.url.database)).resolve(), project)
        with database.transaction() as sql:
            if database.engine.name == "postgresql":
                sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
            for part in _SCHEMA:
                sql(f"CREATE {part}")
        yield database
    finally:
        database.engine.dispose()


def _require_hidden(file: Path, project: Path) -> None:
    if file.is_relative_to(project) and not file.is_relative_to(smithy_home()):
        raise UsageError(
            f"{file} is in the project, where the agent could read every user's conversations. "
            "Give --db a file elsewhere, or leave --db out."
        )
