"""Any model behind one call, which returns a whole reply or raises."""

import asyncio
import random
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace

from forge_agent.core.config import Config
from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.events import Listener, ModelCalled, Notice, Replied, Spent, TextStreamed
from forge_agent.gateway.anthropic import MessagesExchange
from forge_agent.gateway.catalog import ModelCard, resolve
from forge_agent.gateway.connection import Connection
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.faults import Transient
from forge_agent.gateway.model import Request
from forge_agent.gateway.openai_chat import ChatExchange
from forge_agent.gateway.prices import priced
from forge_agent.gateway.providers import PROVIDERS, find_endpoint, install_hint
from forge_agent.gateway.search import search_web

RETRY_DELAYS = (0.25, 1.0, 4.0)  # seconds before each retry, less up to a half so that many runs spread out

_DIALECTS: dict[str, Callable[[Request, ModelCard], Exchange]] = {
    "anthropic": MessagesExchange,
    "openai": ChatExchange,
}


class Gateway:
    """A `Model` on the real providers. Many runs may share one, and event loops may use it in turn."""

    def __init__(self, config: Config | None = None) -> None:
        self.config = config or Config()
        self._connections: dict[str, Connection] = {}
        self._holders: list[AsyncGenerator[Connection]] = []
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._loop: asyncio.AbstractEventLoop | None = None

    async def __call__(self, request: Request, report: Listener) -> Replied:
        card = resolve(request.model, self.config)
        connection = await self._connect(card, report)
        delays = iter(RETRY_DELAYS)
        while True:
            try:
                return await _attempt(
                    connection, _DIALECTS[connection.endpoint.dialect](request, card), report
                )
            except Transient as fault:
                reason = str(fault).rstrip(".")
                if (delay := next(delays, None)) is None:
                    raise ModelUnavailable(
                        f"{reason}. Gave up after {len(RETRY_DELAYS) + 1} tries."
                    ) from fault
            report(Notice(f"{reason}. Trying again."))
            await asyncio.sleep(delay * random.uniform(0.5, 1))
            report(ModelCalled(request.model))

    def served_by(self, name: str) -> str:
        card = resolve(name, self.config)
        return f"{card.provider}/{card.id}"

    def context_window(self, name: str) -> int:
        card = resolve(name, self.config)
        running = self._connections.get(f"local/{card.id}") if card.provider == "local" else None
        return running.endpoint.context_window if running else card.context_window

    async def search(self, model: str, query: str, report: Listener) -> str:
        return await search_web(self, model, query, report)

    async def release(self, conversation: str) -> None:
        """The providers' APIs keep no state, so there is nothing to free."""

    async def aclose(self) -> None:
        """Close the clients, and stop any local server. A later call opens them again."""
        self._connections.clear()
        while self._holders:
            await self._holders.pop().aclose()

    async def _connect(self, card: ModelCard, report: Listener) -> Connection:
        if self._loop is not (loop := asyncio.get_running_loop()):
            self._loop, self._connections, self._holders = loop, {}, []
            self._opening.clear()
        name = f"local/{card.id}" if card.provider == "local" else card.provider
        async with self._opening[name]:
            if name not in self._connections:
                holder = _hold_open(card, self.config, report)
                self._connections[name] = await anext(holder)
                self._holders.append(holder)
            return self._connections[name]


async def _hold_open(card: ModelCard, config: Config, report: Listener) -> AsyncGenerator[Connection]:
    """A generator, because an event loop closes those when it ends or they are dropped."""
    endpoint, key = find_endpoint(card.provider, config), None
    if hint := install_hint(endpoint):
        raise ModelUnavailable(hint)
    async with AsyncExitStack() as stack:
        if endpoint is PROVIDERS["local"]:
            from forge_agent.gateway.local import serve

            server = await stack.enter_async_context(serve(card, report))
            endpoint, key = (
                replace(endpoint, url=server.url, context_window=server.context_window),
                server.key,
            )
        connection = await asyncio.to_thread(Connection, endpoint, key)
        stack.push_async_callback(connection.aclose)
        yield connection


async def _attempt(connection: Connection, exchange: Exchange, report: Listener) -> Replied:
    try:
        stream = connection.stream(exchange, lambda message: report(Notice(message)))
        async with aclosing(stream) as events:
            async for event in events:
                if text := exchange.take(event):
                    report(TextStreamed(text))
        turn, stop = exchange.finish()
    except BaseException:  # a reply that broke off, or was interrupted, is still billed
        if exchange.usage:
            report(Spent(priced(exchange, connection.endpoint)))
        raise
    return Replied(turn, stop, priced(exchange, connection.endpoint))
