"""Many items through one handler, each done once however often the command is stopped and run again."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.errors import UsageError
from forge_agent.core.text import count
from forge_agent.core.turns import Json
from forge_agent.work.handlers import prepare_tasks, run_task
from forge_agent.work.job import PATIENCE, Handler, Job, Tally, WorkOptions, digest, require_extra

if TYPE_CHECKING:
    from forge_agent.work.queue import Queue

FEED = 50  # items queued in one transaction, during which SQLite can record no result


class Batch:
    def __init__(self, queue: "Queue", items: dict[str, Json], options: WorkOptions, *, shared: bool) -> None:
        self.queue, self.options = queue, options
        self.items = items  # by key, in the order given
        self.shared = shared  # workers may join in
        self.reused = 0  # items that an earlier run had finished
        self._states: dict[str, str] = {}  # of the queued items, in their order, as last looked up

    async def run(
        self, handler: Handler, host: Host | None = None, watch: Callable[[Tally], None] = lambda _: None
    ) -> Tally:
        """Do the unfinished items. Stops early at the cost ceiling, or when no model answers."""
        from forge_agent.work.worker import serving

        host = host or Host.at()
        queue, new = self.queue, self._reconcile(host)
        queue.open(self.options.jobs)
        serves = not self.options.remote and self.reused < len(self.items)
        # Items that found no model are queued again until their worker gives up and another takes them.
        rounds = PATIENCE if self.shared else 0
        async with serving(queue, handler, host) if serves else nullcontext() as meter:
            while True:
                began = time.monotonic()
                watch(tally := await asyncio.to_thread(self._feed, new))
                if meter and meter.cut_off:
                    break
                if not (new or tally.active):
                    if not (rounds and tally.halted) or queue.stopped():
                        break
                    rounds, new = rounds - 1, [k for k, state in self._states.items() if state == "halted"]
                    self._forget(new)
                # The pause grows with the time that counting takes, so a long list is not slowed by it.
                await asyncio.sleep(max(0.1, (2 if new else 10) * (time.monotonic() - began)))
        return self._tally(exact=True)

    def results(self) -> Iterator[Json]:
        """Yield each item's result, in the order of the items."""
        unfinished = self.queue.unfinished()
        return (result or unfinished for result in self.queue.results(list(self.items)))

    def _feed(self, new: list[str]) -> Tally:
        """Move some of `new` into the queue."""
        if self.queue.stopped():
            new.clear()
            self.queue.halt_waiting()
        self.queue.add({key: self.items[key] for key in new[:FEED]})
        self._states |= dict.fromkeys(new[:FEED], "waiting")
        del new[:FEED]
        return self._tally()

    def _tally(self, *, exact: bool = False) -> Tally:
        """Count the items by state.

        They start in order, so stop looking at the first page that ends waiting.
        """
        from forge_agent.work.queue import pages

        for page in pages([key for key, state in self._states.items() if state in ("waiting", "running")]):
            self._states |= (states := self.queue.states(page))
            if not exact and states.get(page[-1]) == "waiting":
                break
        return self.queue.tally(self._states.values())

    def _forget(self, keys: Sequence[str]) -> None:
        self.queue.forget(keys)
        for key in keys:
            del self._states[key]

    def _reconcile(self, host: Host) -> list[str]:
        """Drop the items that are no longer wanted, and return those that are not queued yet."""
        self._states = self.queue.states()
        self._forget(dropped := [key for key in self._states if key not in self.items])
        self.reused = sum(state in ("passed", "failed") for state in self._states.values())
        if self.queue.changed:
            host.notify("The agent or its settings have changed since the last run, so all is done afresh.")
        if dropped:
            host.notify(f"The list has changed: {count(len(dropped), 'earlier task')} no longer in it.")
        return [key for key in self.items if key not in self._states]


@asynccontextmanager
async def open_batch(
    job: Job, items: Sequence[Json], options: WorkOptions | None = None
) -> AsyncIterator[Batch]:
    """Open a batch. Items are keyed by content, so rows may be added, removed or moved between runs."""
    require_extra()
    from forge_agent.work.queue import open_queue

    options = options or WorkOptions()
    keyed: dict[str, Json] = {}
    repeats: Counter[str] = Counter()
    for item in items:
        repeats[key := digest(item)] += 1
        keyed[f"{key}-{repeats[key]}"] = item
    with open_queue(job, options) as queue:
        yield Batch(queue, keyed, options, shared=job.shipment is not None)


async def run_batch(
    agent: AgentFolder,
    tasks: Sequence[str],
    host: Host | None = None,
    options: WorkOptions | None = None,
    *,
    name: str,
) -> list[Json]:
    """Give each task to the agent, and return the results in order.

    A later call with the same `name`, agent and project does only the tasks that are left.
    """
    if isinstance(tasks, str):
        raise UsageError("Give a list of tasks, not one string.")
    host, options = host or Host.at(), options or WorkOptions()
    job, host = await prepare_tasks(f"batch {host.project} {agent.path} {name}", agent, host, options)
    async with open_batch(job, [{"task": task} for task in tasks], options) as batch:
        await batch.run(partial(run_task, agent), host)
        return [{"task": task, **result} for task, result in zip(tasks, batch.results(), strict=True)]
