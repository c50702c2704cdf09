"""Doing a queue's items in this process, and taking over those of workers that have died or frozen."""

import asyncio
import json
import os
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer
from sqlalchemy.exc import SQLAlchemyError

from forge_agent.agents.host import Host
from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.turns import Json
from forge_agent.runtime.calls import explain
from forge_agent.work.database import APPLICATION, VERSION, Database
from forge_agent.work.job import Handler, failure
from forge_agent.work.meter import Meter
from forge_agent.work.queue import WORKFLOW, ItemFailed, Queue

HEARTBEAT_SECONDS = 1
MAX_TAKEOVERS = 20  # of one item: it may be what kills its workers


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
        async def work(item: Json) -> Json:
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
    if outage or await asyncio.to_thread(queue.stopped):  # no fault of the item's, so it is left to be done
        await asyncio.to_thread(queue.halt, str(DBOS.workflow_id), outage)
    raise ItemFailed(json.dumps(result))


async def _keep_watch(queue: Queue, worker: str) -> None:
    while True:
        with suppress(SQLAlchemyError):  # the database may come back
            if lost := await asyncio.to_thread(_lost_workers, queue, worker):
                await DBOS.recover_workflows_async(lost)
        await asyncio.sleep(HEARTBEAT_SECONDS)


def _lost_workers(queue: Queue, worker: str) -> list[str]:
    """Say that this one lives. Of the others that hold items, a dead one has let go of its lock."""
    database = queue.database
    database.sql("UPDATE smithy_workers SET seen = {now} WHERE id = :worker", worker=worker)
    others = database.sql(
        "SELECT DISTINCT executor_id, {now} - coalesce(seen, 0), takeover FROM {dbos}workflow_status"
        " JOIN smithy_jobs j ON j.id = queue_name LEFT JOIN smithy_workers w ON w.id = executor_id"
        " WHERE queue_name = :job AND status = 'PENDING' AND executor_id <> :worker",
        job=queue.id,
        worker=worker,
    )

    def is_dead(other: str) -> bool:
        with database.lock(other) as free:
            return free

    # A free lock alone proves nothing: a restart of the database frees those of living workers too.
    silent = [row for row in others if row[1] > 2 * HEARTBEAT_SECONDS]
    return list({other for other, silence, takeover in silent if silence > takeover or is_dead(other)})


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


def _config(database: Database, worker: str) -> DBOSConfig:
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
