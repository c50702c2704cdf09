"""Keeping an agent that writes into its own watched folder from starting itself over and over.

What a file tool wrote is in the run's log, so it starts no run. Nothing records what a program wrote, and a
file that appears during a run may as well be a person's. Such a file is never dropped, but it waits longer
with each link in a chain of them. All this is read from the database, so every replica decides alike.
"""

from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.narrowing import limits_of
from forge_agent.serving.database import Transaction
from forge_agent.serving.session import Served
from forge_agent.serving.tasks import DETAILS
from forge_agent.serving.users import TRIGGER

DELAYS = (0, 0, 0, 60, 600, 3600, 86400)  # in seconds, by the number of links

# A file's time comes from a coarser clock than a task's.
_RUNS_THEN = """smithy_tasks t JOIN smithy_conversations c ON c.run = t.run
    WHERE c.agent = :agent AND c.owner = :user AND t.created <= :time + 0.01
    AND (t.updated >= :time OR t.state = 'working')"""


@dataclass(frozen=True)
class Origin:
    """What a version of a file owes to the agent's own triggered runs."""

    is_own: bool = False  # one of them wrote it with a file tool
    links: int = 0  # how many runs in a row may each have written the file that started the next

    @property
    def delay(self) -> float:
        return DELAYS[min(self.links, len(DELAYS) - 1)]


def find_origin(sql: Transaction, served: Served, path: Path, version: str, changed: float) -> Origin:
    """Look at the runs that were under way when the file `changed`. `version` is its SHA-256."""
    values = {"agent": served.store.agent, "user": TRIGGER, "time": changed}
    if not _may_write(served, path) or not (runs := sql(f"SELECT t.details FROM {_RUNS_THEN}", **values)):
        return Origin()
    logs = sql(f"SELECT data FROM smithy_logs WHERE run IN (SELECT t.run FROM {_RUNS_THEN})", **values)
    is_own = any(f'"after":"{version}"'.encode() in log.data for log in logs)
    return Origin(is_own, 1 + min(DETAILS.validate_json(run.details).links for run in runs))


def _may_write(served: Served, path: Path) -> bool:
    limits, settings = limits_of(served.folder, served.host.project), served.folder.settings
    granted = any(path.resolve().is_relative_to(place.resolve()) for place in limits.whole_reach.write)
    return granted or limits.writes or bool(settings.hooks or settings.mcp_servers)
