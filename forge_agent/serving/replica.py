"""One server process. It works on the tasks that it accepts, and takes over those of replicas that die."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from weakref import WeakValueDictionary

from forge_agent.core.database import DatabaseError
from forge_agent.core.events import Event
from forge_agent.runtime.calls import explain
from forge_agent.serving.attempt import Attempt
from forge_agent.serving.session import Served, ServedSession
from forge_agent.serving.store import ClaimLost
from forge_agent.serving.tasks import Task

DEFAULT_JOBS = 100
DEFAULT_TAKEOVER = 10.0
LINGER_SECONDS = 2
STOP_SECONDS = 7  # for tasks in hand to finish. Docker kills a container ten seconds after SIGTERM.

_log = logging.getLogger(__name__)


class Feed:
    """What has happened in a task on this replica, for any number of readers, however late or slow."""

    def __init__(self) -> None:
        self.updates: list[Event | Task] = []
        self._changed = asyncio.Event()

    def publish(self, update: Event | Task) -> None:
        self.updates.append(update)
        self._changed.set()
        self._changed = asyncio.Event()

    async def wait(self, seconds: float) -> bool:
        """Wait for the next update, and say whether it came in time."""
        return await _set_within(self._changed, seconds)


class Replica:
    def __init__(self, served: Served, jobs: int, takeover: float) -> None:
        self._served, self._jobs, self._takeover = served, jobs, takeover
        self._id = os.urandom(8).hex()
        self._slots = asyncio.Semaphore(jobs)
        self._drivers: dict[str, asyncio.Task[None]] = {}  # by run
        self._woken: dict[str, asyncio.Event] = {}  # by run: set when it may have a task to claim
        self._attempts: dict[str, Attempt] = {}  # by task
        self.stopping = False
        self.healthy = True  # the database answered at the last check-in
        self._feeds: WeakValueDictionary[str, Feed] = WeakValueDictionary()

    def feed(self, task_id: str) -> Feed:
        """Get a task's feed. It lasts as long as someone holds it."""
        return self._feeds.setdefault(task_id, Feed())

    def is_working_on(self, task_id: str) -> bool:
        return task_id in self._attempts

    def wake(self, run: str) -> None:
        """Work through a conversation's queued tasks."""
        if run not in self._drivers:
            self._woken[run] = asyncio.Event()
            self._drivers[run] = asyncio.create_task(self._drive(run))
        self._woken[run].set()

    def cancel(self, task_id: str) -> None:
        if attempt := self._attempts.get(task_id):
            attempt.stop("cancelled")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._check_in()
        heartbeat = asyncio.create_task(self._keep_checking_in())
        try:
            yield
        finally:
            await self.stop()
            heartbeat.cancel()

    async def stop(self) -> None:
        """Take no more tasks. Those in hand get a few seconds, and then go back into the queue."""
        self.stopping = True
        for woken in self._woken.values():
            woken.set()
        if self._drivers:
            await asyncio.wait(self._drivers.values(), timeout=STOP_SECONDS)
        while self._drivers:
            for attempt in self._attempts.values():
                attempt.stop("queued")
            await asyncio.wait(self._drivers.values(), timeout=0.1)

    async def _keep_checking_in(self) -> None:
        while True:
            await asyncio.sleep(min(self._takeover / 5, 1))
            try:
                await self._check_in()
            except DatabaseError as error:
                if self.healthy:
                    _log.warning("%s", error)
                self.healthy = False

    async def _check_in(self) -> None:
        served = self._served
        runs, cancelling = await served.database.transact(served.store.check_in, self._id, self._takeover)
        self.healthy = True
        for run in runs:
            if run not in self._drivers:
                self.wake(run)
        for task_id in cancelling:
            self.cancel(task_id)

    async def _drive(self, run: str) -> None:
        """Work through a conversation's tasks, and end once it is idle."""
        woken = self._woken[run]
        try:
            while woken.is_set() and not self.stopping:
                async with aclosing(ServedSession(self._served)) as session:
                    while await self._next_task(run, session) and await self._linger(woken):
                        pass
        except (ClaimLost, DatabaseError):
            pass  # the next check-in, here or elsewhere, finds the task again
        except Exception as error:
            _log.warning("Run %s: %s", run, explain(error))
        finally:
            del self._drivers[run], self._woken[run]

    async def _linger(self, woken: asyncio.Event) -> bool:
        """Wait briefly for another task, since starting an agent's processes costs more than most turns."""
        if not self.stopping and len(self._drivers) <= 2 * self._jobs:
            await _set_within(woken, LINGER_SECONDS)
        return woken.is_set()

    async def _next_task(self, run: str, session: ServedSession) -> bool:
        """Work on the conversation's next task, if any. Returns whether the session is fit for another."""
        served = self._served
        async with self._slots:
            self._woken[run].clear()
            if self.stopping or not (
                claim := await served.database.transact(served.store.claim, run, self._id)
            ):
                return False
            task, feed = claim.task, self.feed(claim.task.id)
            if claim.has_next:
                self._woken[run].set()
            self._attempts[task.id] = attempt = Attempt(served, session, claim, feed.publish)
            try:
                feed.publish(task)
                feed.publish(task := await attempt.run())
            finally:
                del self._attempts[task.id]
                self._feeds.pop(task.id, None)  # once its calls are answered, it starts a new feed
            return task.state in ("completed", "waiting")


async def _set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
