"""Opening the SQLite or PostgreSQL database that `--db` names."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.extras import extra_hint

# Times come from the database, since the clocks of the machines that share it may differ.
_DIALECTS = {
    "sqlite": {"now": "((julianday('now') - 2440587.5) * 86400)", "max": "max"},
    "postgresql": {"now": "date_part('epoch', clock_timestamp())", "max": "greatest"},
}


class DatabaseError(SmithyError):
    """The database could not be reached, or refused a statement."""


def create_engine(text: str) -> sa.Engine:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("")
    if url.get_backend_name() in ("postgres", "postgresql"):
        # The timeout frees the rows of a process that froze inside a transaction.
        settings = {"connect_timeout": 10, "options": "-c idle_in_transaction_session_timeout=20s"}
        url = url.set(drivername="postgresql+psycopg")
        try:
            return sa.create_engine(
                url, connect_args=settings, pool_size=8, max_overflow=2, pool_pre_ping=True
            )
        except ImportError:
            raise SmithyError(extra_hint("work")) from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise UsageError("--db takes a URL: postgresql://USER@HOST/DATABASE or sqlite:///FILE.")
    with suppress(OSError):  # it will hold answers unmasked, so a new one is private
        Path(str(url.database)).touch(0o600, exist_ok=False)
    engine = sa.create_engine(url, connect_args={"timeout": 60, "isolation_level": "IMMEDIATE"})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON")

    return engine


def sqlite_url(path: Path) -> str:
    """Make a private folder for a database at `path`, and return the database's URL."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


@lru_cache(maxsize=256)
def statement_for(dialect: str, sql: str) -> sa.TextClause:
    """Fill in `{now}`, the seconds since the epoch, and `{max}`, the function for the larger value."""
    return sa.text(sql.format(**_DIALECTS[dialect]))


@contextmanager
def explaining_errors(engine: sa.Engine) -> Iterator[None]:
    try:
        yield
    except sa.exc.DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise DatabaseError(f"Cannot use the database {engine.url.set(query={})}: {reason}") from error
