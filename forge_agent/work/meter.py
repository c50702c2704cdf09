"""Between a job and its models: it keeps the rate and the ceiling, and notices when no model answers."""

import asyncio

from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Event, Listener, Replied, Spent
from forge_agent.core.usage import Usage
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import Request
from forge_agent.work.job import PATIENCE
from forge_agent.work.queue import Queue


class Meter(Gateway):
    """DBOS's own limiter counts items, where providers count calls."""

    def __init__(self, queue: Queue, host: Host) -> None:
        super().__init__(host.config)
        self._queue, self._invoke = queue, host.invoke or super().__call__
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
        spent: list[Usage] = []

        def watch(event: Event) -> None:
            if isinstance(event, Spent):
                spent.append(event.usage)
            report(event)

        try:
            reply = await self._invoke(request, watch)
            spent.append(reply.usage)
            self.misses = 0
            return reply
        finally:
            await asyncio.to_thread(self._queue.spend, sum(spent, Usage()))
