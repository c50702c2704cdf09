"""The real providers behind one call, which returns a whole reply or raises."""

import asyncio
import random
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack, aclosing
from importlib import import_module

from forge_agent.core.config import Config, Dialect
from forge_agent.core.errors import ModelError, ModelUnavailable
from forge_agent.core.events import Listener, ModelCalled, Notice, Replied, Spent, TextStreamed
from forge_agent.gateway.anthropic import MessagesExchange
from forge_agent.gateway.catalog import ModelCard, resolve, suggest_model
from forge_agent.gateway.client import ApiClient, require_credentials
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.faults import Busy, Transient
from forge_agent.gateway.features import Feature, refused_feature, without
from forge_agent.gateway.model import Request
from forge_agent.gateway.openai_chat import ChatExchange
from forge_agent.gateway.openai_responses import ResponsesExchange, speaks_only_chat
from forge_agent.gateway.pictures import fit_pictures
from forge_agent.gateway.prices import priced
from forge_agent.gateway.providers import ProviderSpec, find_provider, install_hint

# Seconds before each retry. Each is cut at random by up to half, so that runs do not retry together.
RETRY_DELAYS = (0.25, 1.0, 4.0)
BUSY_DELAYS = (5.0, 20.0, 60.0)  # for an overload or a rate limit, unless the provider names a delay

DIALECTS: dict[Dialect, type[Exchange]] = {
    "anthropic": MessagesExchange,
    "openai": ChatExchange,
    "responses": ResponsesExchange,
}


class Gateway:
    """A `Model` on the real providers. Many runs may share one, and event loops may use it in turn."""

    def __init__(self, config: Config | None = None) -> None:
        self.config = config or Config()
        self._clients: dict[str, ApiClient] = {}
        self._holders: list[AsyncGenerator[ApiClient]] = []
        self._opening: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._refused: defaultdict[ModelCard, set[Feature]] = defaultdict(set)

    async def __call__(self, request: Request, report: Listener) -> Replied:
        card = resolve(request.model, self.config)
        client = await self._connect(card, report)
        provider, retries = client.provider, 0
        dialect = DIALECTS["openai" if speaks_only_chat(provider, card) else provider.dialect]
        while True:
            sent = fit_pictures(without(self._refused[card], request), provider)
            try:
                return await _attempt(client, dialect(sent, card, provider), report)
            except Transient as fault:
                delay = _delay(fault, retries, request)
                report(Notice(f"{str(fault).rstrip('.')}. Trying again."))
                await asyncio.sleep(delay)
                retries += 1
            except ModelError as error:
                if not (feature := refused_feature(error, sent, provider)):
                    raise
                self._refused[card].add(feature)
                report(Notice(f"{card.id} {feature.notice}"))
            report(ModelCalled(request.model))

    def served_by(self, name: str) -> str:
        card = resolve(name, self.config)
        return f"{card.provider}/{card.id}"

    def context_window(self, name: str) -> int:
        card = resolve(name, self.config)
        started = self._clients.get(f"{card.provider}/{card.id}")
        return started.provider.context_window if started else card.cheap_window or card.context_window

    async def release(self, conversation: str) -> None:
        """The providers' APIs keep no state, so there is nothing to free."""

    async def aclose(self) -> None:
        """Close the clients, and stop any local server. A later call opens them again."""
        self._clients.clear()
        while self._holders:
            await self._holders.pop().aclose()

    async def _connect(self, card: ModelCard, report: Listener) -> ApiClient:
        """Return the provider's client, opening it on first use. A client works in only one event loop."""
        if self._loop is not (loop := asyncio.get_running_loop()):
            self._loop, self._clients, self._holders = loop, {}, []
            self._opening.clear()
        provider = find_provider(card.provider, self.config)
        name = f"{card.provider}/{card.id}" if provider.starter else card.provider
        async with self._opening[name]:
            if name not in self._clients:
                if hint := install_hint(provider):
                    raise ModelUnavailable(hint)
                require_credentials(provider, suggest_model(self.config, "add --model"))
                holder = _hold_open(provider, card, report)
                self._clients[name] = await anext(holder)
                self._holders.append(holder)
            return self._clients[name]


async def _hold_open(provider: ProviderSpec, card: ModelCard, report: Listener) -> AsyncGenerator[ApiClient]:
    """Yield an open client. As an async generator, it is closed for us if the event loop ends first."""
    async with AsyncExitStack() as stack:
        if provider.starter:
            start = import_module(f"forge_agent.gateway.{provider.starter}").start
            provider = await stack.enter_async_context(start(provider, card, report))
        client = await asyncio.to_thread(ApiClient, provider)
        stack.push_async_callback(client.aclose)
        yield client


def _delay(fault: Transient, retries: int, request: Request) -> float:
    """Return the seconds to wait before trying again, or give up."""
    waits_long = isinstance(fault, Busy) and not request.options.has_fallback
    delays = BUSY_DELAYS if waits_long else RETRY_DELAYS
    if retries == len(delays):
        raise ModelUnavailable(f"{str(fault).rstrip('.')}. Gave up after {retries + 1} tries.") from fault
    if fault.retry_after is not None:
        return min(fault.retry_after, delays[-1])
    return delays[retries] * random.uniform(0.5, 1)


async def _attempt(client: ApiClient, exchange: Exchange, report: Listener) -> Replied:
    try:
        stream = client.stream(exchange, lambda message: report(Notice(message)))
        async with aclosing(stream) as events:
            async for event in events:
                if text := exchange.take(event):
                    report(TextStreamed(text))
        turn, stop = exchange.finish()
    except BaseException:  # a reply that broke off, or was interrupted, is still billed
        if exchange.usage:
            report(Spent(priced(exchange)))
        raise
    if stop == "refusal":
        report(Notice(f"{exchange.card.id} declined{exchange.request_note}. {exchange.refusal}".strip()))
    return Replied(turn, stop, priced(exchange))
