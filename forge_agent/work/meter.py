"""Wraps a job's model to enforce --rate and --max-cost, and to notice when no model answers."""

import asyncio

from forge_agent.agents.harness.model import open_model
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Listener, Replied
from forge_agent.gateway.model import Request, WrapperModel
from forge_agent.runtime.budget import CountingModel
from forge_agent.work.job import PATIENCE
from forge_agent.work.queue import Queue


class Meter(WrapperModel):
    """Limits model calls. DBOS's own limiter will not do: it counts items, and providers count calls."""

    def __init__(self, queue: Queue, host: Host) -> None:
        super().__init__(open_model(host.config, host.invoke))
        self._queue = queue
        self.outage = ""  # what the last model that was unavailable said
        self.misses = 0  # items since the last reply that found no model, each begun after the one before
        self.cut_off = False

    def missed(self, outage: str, misses_at_start: int) -> None:
        """Note an item that got no answer. Only consecutive ones count, as a single item may be at fault."""
        self.outage = outage
        self.misses += self.misses == misses_at_start
        self.cut_off |= self.misses >= PATIENCE

    async def __call__(self, request: Request, report: Listener) -> Replied:
        await asyncio.sleep(await asyncio.to_thread(self._queue.book_call))
        if reason := await asyncio.to_thread(self._queue.stopped):
            raise SmithyError(reason)
        counting = CountingModel(self.wrapped)
        try:
            reply = await counting(request, report)
            self.misses = 0
            return reply
        finally:
            await asyncio.to_thread(self._queue.spend, counting.usage)
