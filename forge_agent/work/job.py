"""What a batch and a crew have in common: a job, which is a named queue of work in a database."""

import hashlib
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from importlib.util import find_spec

from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.core.extras import extra_hint
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage

DEFAULT_JOBS = 4
PATIENCE = 3  # a process stops taking items once this many in a row have found no model

# Does one item, and returns JSON that holds `ok`. The host's `invoke` keeps the job's limits. It raises
# `ModelUnavailable` where no model answered, and the item is then left to be done.
Handler = Callable[[Json, Host], Awaitable[Json]]


@dataclass(frozen=True)
class Job:
    name: str  # a job that is opened again under the same name carries on
    version: str  # identifies all that decides the results: with a new version, every item is done again
    shipment: Json | None = None  # the agent and its options, for workers; None if they cannot join in
    # What an older Smithy called this version, so that its results are found.
    former_version: str | None = None


@dataclass(frozen=True)
class WorkOptions:
    db: str | None = None  # a URL; by default a SQLite file of the job's own
    jobs: int | None = None  # items at once, in each process
    rate: float | None = None  # model calls a minute, in all
    max_cost: float | None = None  # dollars in all, earlier runs of the job included
    takeover: float = 30  # seconds of silence after which a worker counts as frozen
    retry_failed: bool = False
    fresh: bool = False
    remote: bool = False  # leave the work to workers


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0
    running: int = 0
    waiting: int = 0
    halted: int = 0  # at the cost ceiling, or for want of a model
    usage: Usage = field(default_factory=Usage)

    @property
    def active(self) -> int:
        return self.running + self.waiting


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:20]


def failure(error: str) -> Json:
    return {"ok": False, "output": "", "error": error}


def require_extra() -> None:
    if not find_spec("dbos"):
        raise SmithyError(f"Batches and crews run on DBOS. {extra_hint('work')}")
