"""A provider's SDK client, used for what it does best: credentials, transport and retries of a request."""

import json
import os
from collections.abc import AsyncGenerator, Callable
from contextvars import ContextVar
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit

from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.turns import Json
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.faults import explain
from forge_agent.gateway.providers import Endpoint, address, credential_source, is_configured, shown_address

READ_TIMEOUT = 1800  # seconds: a model may think for many minutes before its first byte
CONNECT_TIMEOUT = 10

_NO_KEY = "not-needed"  # given none, an SDK would send the key of its own maker
_CLOUDS = ("AsyncAnthropicBedrock", "AsyncAnthropicVertex")
# Many runs share a client, and each should hear only of its own retries.
_on_retry: ContextVar[Callable[[int], None]] = ContextVar("on_retry")


class Connection:
    """Making one imports an SDK, which takes a second: do it off the event loop."""

    def __init__(self, endpoint: Endpoint, key: str | None = None) -> None:
        # A cloud's client may also find a role on the machine, which only it can ask for.
        if not is_configured(endpoint) and endpoint.client not in _CLOUDS:
            raise ModelUnavailable(
                f"There are no credentials for {endpoint.name}. Set {endpoint.credentials[0]}, "
                "or use the model 'local', which needs no account."
            )
        self.endpoint = endpoint
        self._key = key or os.environ.get(credential_source(endpoint) or "", "").strip()
        self._sdk = import_module(endpoint.dialect)
        if endpoint.prices:
            import_module("genai_prices.data")
        try:
            self._client = self._open()
        except Exception as error:  # each cloud has its own exceptions for a missing setting
            raise explain(error, endpoint.name, self._key, midway=False) from error

    async def stream(self, exchange: Exchange, notify: Callable[[str], None]) -> AsyncGenerator[Json]:
        """The events of the reply. Whatever goes wrong is raised as a `ModelError`."""
        content = exchange.body()
        # A cloud's client takes the body apart, to put the model in the URL.
        payload = {"body": json.loads(content)} if self.endpoint.client in _CLOUDS else {"content": content}
        model, midway = f"{exchange.card.id} at {shown_address(self.endpoint)}", False
        _on_retry.set(lambda status: notify(f"{model} answered HTTP {status}. Trying again."))
        try:
            stream = await self._client.post(
                exchange.path,
                **payload,
                cast_to=object,
                stream=True,
                stream_cls=self._sdk.AsyncStream[object],
            )
            midway = True
            async with stream:
                async for event in stream:
                    yield event
        except Exception as error:
            raise explain(error, model, self._key, midway=midway) from error

    async def aclose(self) -> None:
        await self._client.close()

    async def _note_retry(self, response: Any) -> None:
        """The SDK says nothing before it tries again, though it may wait a minute."""
        status, tries = response.status_code, response.request.headers.get("x-stainless-retry-count")
        passing = status in (408, 409, 429) or status >= 500
        allowed = response.headers.get("x-should-retry") != "false"
        if passing and allowed and tries and int(tries) < self._client.max_retries:
            _on_retry.get()(status)

    def _open(self) -> Any:
        sdk, endpoint = self._sdk, self.endpoint
        on_loopback = urlsplit(address(endpoint)).hostname in ("127.0.0.1", "::1", "localhost")
        options: Json = {
            "timeout": sdk.Timeout(READ_TIMEOUT, connect=CONNECT_TIMEOUT),
            "http_client": sdk.DefaultAsyncHttpxClient(
                trust_env=not on_loopback,  # no proxy for loopback
                event_hooks={"response": [self._note_retry]},
            ),
        }
        makers_client = {"anthropic": "AsyncAnthropic", "openai": "AsyncOpenAI"}[endpoint.dialect]
        if endpoint.client == makers_client:
            # An empty variable means an unset one, but the SDKs would take it for the address.
            options["base_url"] = address(endpoint) if endpoint.url_variable in os.environ else None
            options["api_key"] = None if credential_source(endpoint) else _NO_KEY
            return getattr(sdk, makers_client)(**options)
        headers = dict.fromkeys(_ambient_headers(endpoint.dialect), sdk.omit)
        if endpoint.client is None:
            options |= {"base_url": address(endpoint), "api_key": self._key or _NO_KEY}
            headers = {name: value for name, value in headers.items() if name.lower() != "authorization"}
            headers["Authorization"] = f"Bearer {options['api_key']}"
        return getattr(sdk, endpoint.client or makers_client)(**options, default_headers=headers)


def _ambient_headers(dialect: str) -> list[str]:
    """The headers that an SDK fills from the environment, which are meant for its maker alone."""
    lines = os.environ.get(f"{dialect.upper()}_CUSTOM_HEADERS", "").split("\n")
    custom = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return [*custom, "OpenAI-Organization", "OpenAI-Project"]
