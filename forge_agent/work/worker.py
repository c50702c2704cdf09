"""A worker: does a queue's items in this process, and takes over those of workers that died or froze."""

import asyncio
import json
import math
import os
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from forge_agent.agents.host import Host
from forge_agent.core.errors import ModelUnavailable, SmithyError, UsageError
from forge_agent.core.turns import Json
from forge_agent.runtime.calls import explain
from forge_agent.work.database import APPLICATION, VERSION, WorkDatabase, connect
from forge_agent.work.handlers import receive
from forge_agent.work.job import Handler, failure
from forge_agent.work.meter import Meter
from forge_agent.work.queue import WORKFLOW, ItemFailed, Queue, shipped_queues

LOOK_SECONDS = 0.5
REST_SECONDS = 60  # a worker stays away from a batch this long when its model did not answer
HEARTBEAT_SECONDS = 1
MAX_TAKEOVERS = 20  # then the item fails, since it may be what kills its workers


async def work(url: str, host: Host, say: Callable[[str], None], jobs: int | None = None) -> None:
    """Join the batches in a shared database, one at a time, until cancelled."""
    due: dict[str, float] = {}  # when each batch may be joined again
    with connect(url) as database:
        say("Waiting for a batch.")
        while True:
            try:
                for queue in await asyncio.to_thread(shipped_queues, database):
                    if time.monotonic() >= due.get(queue.id, 0):
                        due[queue.id] = await _join(queue, host, say, jobs) + time.monotonic()
            except OperationalError:
                host.notify("The database does not answer. Trying again until it does.")
            await asyncio.sleep(LOOK_SECONDS)


async def _join(queue: Queue, host: Host, say: Callable[[str], None], jobs: int | None) -> float:
    """Work on a batch, if it can run here. Returns the seconds for which to stay away from it afterwards."""
    shipment = queue.shipment()
    try:
        handler, host = await receive(shipment, host)
    except UsageError:
        raise
    except SmithyError as error:
        host.notify(f"Leaving the batch for {shipment['name']} to other workers. {error}")
        return math.inf
    slots = asyncio.Semaphore(jobs) if jobs else nullcontext()

    async def limited(item: Json, host: Host) -> Json:
        async with slots:
            if meter.cut_off:
                await asyncio.Future()  # held until this worker has left, and then taken over
            return await handler(item, host)

    async with serving(queue, limited, host) as meter:
        say(f"Working on a batch for {shipment['name']}.")
        while not meter.cut_off and await asyncio.to_thread(queue.has_work):
            await asyncio.sleep(2 * LOOK_SECONDS)
    if meter.cut_off or meter.misses:
        host.notify(f"Leaving the batch to other workers for {REST_SECONDS} seconds. {meter.outage}")
        return REST_SECONDS
    say("Waiting for a batch.")
    return 0


@asynccontextmanager
async def serving(queue: Queue, handler: Handler, host: Host) -> AsyncIterator[Meter]:
    """Work on `queue` in the background. What is unfinished at the end is left for another worker."""
    database, worker = queue.database, os.urandom(8).hex()
    running: set[asyncio.Task[Any]] = set()
    async with AsyncExitStack() as stack:
        host = replace(host, invoke=(meter := Meter(queue, host)))
        stack.push_async_callback(meter.aclose)
        stack.enter_context(database.lock(worker))
        database.sql("INSERT INTO smithy_workers VALUES (:worker, {now})", worker=worker)
        stack.callback(database.sql, "DELETE FROM smithy_workers WHERE id = :worker", worker=worker)
        DBOS(config=_config(database, worker))
        stack.push_async_callback(_shut_down, running)

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_TAKEOVERS)
        async def do_item(item: Json) -> Json:
            running.add(task := asyncio.create_task(_do(item, queue, handler, host, meter)))
            task.add_done_callback(running.discard)
            return await task

        DBOS.listen_queues([queue.id])
        DBOS.launch()
        running.add(asyncio.create_task(_keep_watch(queue, worker)))
        yield meter


async def _do(item: Json, queue: Queue, handler: Handler, host: Host, meter: Meter) -> Json:
    misses, outage = meter.misses, None
    try:
        result = await handler(item, host)
    except ModelUnavailable as error:
        meter.missed(outage := str(error), misses)
        result = failure(outage)
    except Exception as error:
        result = failure(explain(error))
    if result["ok"]:
        meter.misses = 0
        return result
    if outage or await asyncio.to_thread(queue.stopped):  # not the item's fault: leave it unfinished
        await asyncio.to_thread(queue.halt, str(DBOS.workflow_id), outage)
    raise ItemFailed(json.dumps(result))


async def _keep_watch(queue: Queue, worker: str) -> None:
    while True:
        with suppress(SQLAlchemyError):  # the database may come back
            if lost := await asyncio.to_thread(_lost_workers, queue, worker):
                await DBOS.recover_workflows_async(lost)
        await asyncio.sleep(HEARTBEAT_SECONDS)


def _lost_workers(queue: Queue, worker: str) -> list[str]:
    """Record this worker's heartbeat, and return the others that hold items but have died or frozen."""
    database = queue.database
    database.sql("UPDATE smithy_workers SET seen = {now} WHERE id = :worker", worker=worker)
    others = queue.busy_workers() - {worker}
    silences = dict(database.sql("SELECT id, {now} - seen FROM smithy_workers"))
    jobs = database.sql("SELECT takeover FROM smithy_jobs WHERE id = :job", job=queue.id)
    takeover = jobs[0].takeover if jobs else math.inf

    def is_dead(other: str) -> bool:
        with database.lock(other) as free:
            return free

    # A free lock alone proves nothing: a restart of the database frees those of living workers too.
    silent = {other: silences.get(other, math.inf) for other in others}
    return [
        other
        for other, seconds in silent.items()
        if seconds > 2 * HEARTBEAT_SECONDS and (seconds > takeover or is_dead(other))
    ]


async def _shut_down(running: set[asyncio.Task[Any]]) -> None:
    loop = asyncio.get_running_loop()
    with ThreadPoolExecutor(1) as thread:  # DBOS waits for threads that may be waiting for this loop
        stopping = loop.run_in_executor(thread, lambda: DBOS.destroy(destroy_registry=True))
        for task in running:
            task.cancel()
        await stopping
    loop.set_default_executor(ThreadPoolExecutor())  # DBOS had put its own in
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


def _config(database: WorkDatabase, worker: str) -> DBOSConfig:
    return DBOSConfig(
        name=APPLICATION,
        application_version=VERSION,
        executor_id=worker,
        system_database_url=database.url,
        system_database_engine=database.engine,
        serializer=DBOSPortableJSONSerializer(),
        run_migrations=False,
        use_listen_notify=False,
    )
