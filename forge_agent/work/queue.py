"""One job's rows in the database. Each item is a DBOS workflow, whose id is a hash of the item."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from dbos import EnqueueOptions, WorkflowStatus

from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage
from forge_agent.runtime.budget import cost_problem
from forge_agent.work.database import VERSION, WorkDatabase, connect, default_url
from forge_agent.work.job import DEFAULT_JOBS, Job, Tally, WorkOptions, digest, failure

WORKFLOW = "item"
PAGE = 200  # items in one statement
POLL_SECONDS = 0.05  # DBOS's default of a second would halve the throughput

_STATES = {
    "SUCCESS": "passed",
    "ERROR": "failed",
    "MAX_RECOVERY_ATTEMPTS_EXCEEDED": "failed",
    "PENDING": "running",
    "ENQUEUED": "waiting",
    "CANCELLED": "halted",
}
_USAGE = [field.name for field in fields(Usage)]


class ItemFailed(Exception):
    """Carries a result as JSON, so that DBOS's own status tells failed items from the rest."""


class Queue:
    """A job's items, limits and notes. Every method blocks until the database answers."""

    def __init__(self, database: WorkDatabase, job: str) -> None:
        self.database, self.client, self.id = database, database.client, job
        self.name = job.partition("-")[0]  # the same for all versions of the job
        self.seen_before = False  # under any version
        self.changed = False  # it was seen before, but never in this version

    def prepare(self, shipment: Json | None, options: WorkOptions) -> None:
        """Record the job and its limits, and forget the items that are to be done again."""
        versions = _queue_ids(self.database, self.name)
        self.seen_before, self.changed = bool(versions), bool(versions) and self.id not in versions
        for version in versions:  # a killed run leaves its queue open
            self.client.delete_queue(version)
        if options.fresh:
            self.discard()
        self.forget(self.keys("halted") + (self._to_retry() if options.retry_failed else []))
        self._sql(
            "INSERT INTO smithy_jobs (id, name) VALUES (:job, :name) ON CONFLICT DO NOTHING", name=self.name
        )
        self._sql(
            "UPDATE smithy_jobs SET shipment = :shipment, takeover = :takeover, max_cost = :max_cost,"
            " call_gap = :gap, next_call = 0, outage = NULL WHERE id = :job",
            shipment=shipment and json.dumps(shipment),
            takeover=options.takeover,
            max_cost=options.max_cost,
            gap=60 / options.rate if options.rate else 0,
        )

    def discard(self) -> None:
        self.forget(list(self.states()))
        self._sql("DELETE FROM smithy_jobs WHERE id = :job")
        self._sql("DELETE FROM smithy_notes WHERE job = :job")

    def open(self, jobs: int | None) -> None:
        self.client.register_queue(
            self.id, worker_concurrency=jobs or DEFAULT_JOBS, polling_interval_sec=POLL_SECONDS
        )

    def close(self) -> None:
        self.client.delete_queue(self.id)

    def has_work(self) -> bool:
        """Whether the queue is open, and has an item that is waiting or running."""
        is_open = self.client.retrieve_queue(self.id) is not None
        return is_open and bool(self._workflows(queue_name=self.id, status=["ENQUEUED", "PENDING"], limit=1))

    def busy_workers(self) -> set[str]:
        return {str(item.executor_id) for item in self._workflows(queue_name=self.id, status="PENDING")}

    def shipment(self) -> Json:
        return dict(json.loads(self._sql("SELECT shipment FROM smithy_jobs WHERE id = :job")[0].shipment))

    def add(self, items: Mapping[str, Json]) -> None:
        """Queue the items, but for those whose keys are in the queue already."""
        with self.database.engine.begin() as connection:
            for key, item in items.items():
                options = EnqueueOptions(
                    workflow_name=WORKFLOW, queue_name=self.id, workflow_id=self._id(key), app_version=VERSION
                )
                self.client.enqueue_in_transaction(connection, options, item)

    def forget(self, keys: Sequence[str]) -> None:
        for page in pages(keys):
            self.client.delete_workflows([*map(self._id, page)])

    def halt(self, workflow: str, outage: str | None) -> None:
        self._sql("UPDATE smithy_jobs SET outage = coalesce(:outage, outage) WHERE id = :job", outage=outage)
        self.client.cancel_workflow(workflow)

    def halt_waiting(self) -> None:
        for page in pages(self.keys("waiting")):
            self.client.cancel_workflows([*map(self._id, page)])

    def keys(self, *states: str) -> list[str]:
        return [key for key, state in self.states().items() if state in states]

    def states(self, keys: Sequence[str] | None = None) -> dict[str, str]:
        """Map each item, or only those in `keys`, to its state, in the order of queueing."""
        which = {"queue_name": self.id} if keys is None else {"workflow_ids": [*map(self._id, keys)]}
        return {w.workflow_id.removeprefix(self._id("")): _STATES[w.status] for w in self._workflows(**which)}

    def tally(self, states: Iterable[str]) -> Tally:
        """Count `states`, and add what the job has spent in all its runs."""
        spent = self._sql(f"SELECT {', '.join(_USAGE)} FROM smithy_jobs WHERE id = :job")[0]
        return Tally(**Counter(states), usage=Usage(*spent))

    def results(self, keys: Sequence[str]) -> Iterator[Json | None]:
        """Yield each item's result in the order of `keys`, or None if it has not finished."""
        for page in pages(keys):
            ids = [*map(self._id, page)]
            found = {w.workflow_id: w for w in self.client.list_workflows(workflow_ids=ids, load_input=False)}
            yield from (_result(found[workflow]) if workflow in found else None for workflow in ids)

    def stopped(self) -> str | None:
        """Say why no more model calls may be made, if none may."""
        cost, ceiling = self._sql("SELECT cost, max_cost FROM smithy_jobs WHERE id = :job")[0]
        problem = cost_problem(cost, ceiling, "ceiling")
        return problem and f"{problem} {'Drop' if cost is None else 'Raise'} --max-cost to go on."

    def unfinished(self) -> Json:
        """Make the result to report for an item that was not done, with the reason."""
        outage = self._sql("SELECT outage FROM smithy_jobs WHERE id = :job")[0].outage
        return failure(f"Not done. {self.stopped() or outage or 'Run the command again.'}")

    def book_call(self) -> float:
        """Take the next free moment for a model call. Returns the seconds until then."""
        booked = self._sql(
            "UPDATE smithy_jobs SET next_call = {max}(next_call, {now}) + call_gap"
            " WHERE id = :job AND call_gap > 0 RETURNING next_call - call_gap - {now}"
        )
        return max(float(booked[0][0]), 0) if booked else 0

    def spend(self, usage: Usage) -> None:
        sums = ", ".join(f"{name} = {name} + :{name}" for name in _USAGE)
        self._sql(f"UPDATE smithy_jobs SET {sums} WHERE id = :job", **usage.to_json())

    def note(self, **note: str) -> None:
        self._sql("INSERT INTO smithy_notes VALUES (:job, {now}, :note)", note=json.dumps(note))

    def notes(self) -> list[Json]:
        rows = self._sql("SELECT at, note FROM smithy_notes WHERE job = :job ORDER BY at")
        return [{"at": at, **json.loads(note)} for at, note in rows]

    def _to_retry(self) -> list[str]:
        """List the items that failed, or that had a call refused."""
        keys = self.keys("passed", "failed")
        results = zip(keys, self.results(keys), strict=True)
        return [key for key, result in results if not result or not result["ok"] or result.get("denied")]

    def _workflows(self, **filters: Any) -> list[WorkflowStatus]:
        return self.client.list_workflows(load_input=False, load_output=False, **filters)

    def _sql(self, statement: str, **values: object) -> Sequence[Any]:
        return self.database.sql(statement, job=self.id, **values)

    def _id(self, key: str) -> str:
        return f"{self.id}:{key}"


@contextmanager
def open_queue(job: Job, options: WorkOptions) -> Iterator[Queue]:
    """Open the job's queue, and keep other processes from filling it. On exit, workers stop taking items."""
    name = digest(job.name)
    with connect(options.db or default_url(name)) as database, database.lock(name) as mine:
        if not mine:
            raise SmithyError("Another process is running this already. Wait for it, or stop it.")
        ids = [f"{name}-{digest(version)}" for version in (job.version, job.former_version)]
        stored = _queue_ids(database, name)
        queue = Queue(database, next((each for each in ids if each in stored), ids[0]))
        queue.prepare(job.shipment, options)
        try:
            yield queue
        finally:
            queue.close()


def _queue_ids(database: WorkDatabase, name: str) -> list[str]:
    """List the queue of each version of a job."""
    return [row.id for row in database.sql("SELECT id FROM smithy_jobs WHERE name = :name", name=name)]


def shipped_queues(database: WorkDatabase) -> list[Queue]:
    """List the queues that workers may join and that have work in them."""
    shipped = {row.id for row in database.sql("SELECT id FROM smithy_jobs WHERE shipment IS NOT NULL")}
    queues = (Queue(database, queue.name) for queue in database.client.list_queues() if queue.name in shipped)
    return [queue for queue in queues if queue.has_work()]


def pages(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    return (keys[start : start + PAGE] for start in range(0, len(keys), PAGE))


def _result(workflow: WorkflowStatus) -> Json | None:
    if workflow.status == "MAX_RECOVERY_ATTEMPTS_EXCEEDED":
        return failure("Given up: each worker that took this stopped before it was done.")
    if workflow.status != "ERROR":
        return workflow.output
    carried = getattr(workflow.error, "name", None) == ItemFailed.__name__
    return dict(json.loads(str(workflow.error))) if carried else failure(str(workflow.error))
