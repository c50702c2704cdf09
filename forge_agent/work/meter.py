"""Between a job and its models: it keeps the rate and the ceiling, and notices when no model answers."""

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
    """DBOS's own limiter counts items, where providers count calls."""

    def __init__(self, queue: Queue, host: Host) -> None:
        super().__init__(open_model(host.config, host.invoke))
        self._queue = queue
        self.outage = ""  # what the last model that was unavailable said
        self.misses = 0  # items since the last reply that found no model, each begun after the one before
        self.cut_off = False

    def missed(self, outage: str, misses_at_start: int) -> None:
        """One item may upset a provider. When it is one after another, the trouble is not theirs."""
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
