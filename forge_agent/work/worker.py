"""A worker: joins the batches in a shared database, one at a time, for as long as it runs."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import nullcontext

from sqlalchemy.exc import OperationalError

from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.turns import Json
from forge_agent.work.database import connect
from forge_agent.work.handlers import receive
from forge_agent.work.queue import Queue, shipped_queues
from forge_agent.work.serving import serving

LOOK_SECONDS = 0.5
REST_SECONDS = 60  # before it tries a model again that did not answer


async def work(url: str, host: Host, say: Callable[[str], None], jobs: int | None = None) -> None:
    """Runs until it is cancelled. A batch that cannot run here is left to other workers."""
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
    """Returns the seconds for which to stay away from this batch."""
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
