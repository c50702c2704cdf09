"""A provider's SDK client, used only for credentials, transport, and retrying a request."""

import json
import os
from collections.abc import AsyncGenerator, Callable
from contextvars import ContextVar
from importlib import import_module
from typing import Any

from forge_agent.core.errors import ContextTooLong, ModelUnavailable
from forge_agent.core.tls import tls_context
from forge_agent.core.turns import Json
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.faults import explain, is_spend_limit, request_id
from forge_agent.gateway.model import BYTES_PER_TOKEN
from forge_agent.gateway.providers import (
    ProviderSpec,
    address,
    credential_source,
    is_configured,
    is_on_loopback,
    shown_address,
)

CONNECT_TIMEOUT = 10

_NO_KEY = "not-needed"  # given no key, an SDK would send ANTHROPIC_API_KEY or OPENAI_API_KEY
_CLOUDS = ("AsyncAnthropicBedrock", "AsyncAnthropicVertex")
# Many runs share a client, and each should hear only of its own retries.
_on_retry: ContextVar[Callable[[int], None]] = ContextVar("on_retry")


def require_credentials(provider: ProviderSpec, alternative: str) -> None:
    # A cloud's client may also find a role on the machine, which Smithy cannot check for.
    if not is_configured(provider) and provider.client not in _CLOUDS:
        raise ModelUnavailable(
            f"There are no credentials for {provider.name}. Set {provider.credentials[0]}, "
            f"or use the model 'local', which needs no account. {alternative}".strip()
        )


class ApiClient:
    """One provider's client. Creating it imports an SDK, which takes a second, so do that in a thread."""

    def __init__(self, provider: ProviderSpec) -> None:
        self.provider = provider
        self._key = provider.key or os.environ.get(credential_source(provider) or "", "").strip()
        self._sdk = import_module(provider.sdk)
        if provider.prices:
            import_module("genai_prices.data")
        try:
            self._client = self._open()
        except Exception as error:  # each cloud has its own exceptions for a missing setting
            raise explain(error, provider.name, self._key, midway=False) from error

    async def stream(self, exchange: Exchange, notify: Callable[[str], None]) -> AsyncGenerator[Json]:
        """Yield the events of the reply. Whatever goes wrong is raised as a `ModelError`."""
        content = exchange.body()
        if self.provider.cuts_prompts:
            _require_room(exchange, len(content))
        # A cloud's client takes the body apart, to put the model in the URL.
        payload = {"body": json.loads(content)} if self.provider.client in _CLOUDS else {"content": content}
        model, midway = f"{exchange.card.id} at {shown_address(self.provider)}", False
        _on_retry.set(lambda status: notify(f"{model} answered HTTP {status}. Trying again."))
        try:
            stream = await self._client.post(
                exchange.path,
                **payload,
                cast_to=object,
                options={"headers": exchange.headers()},
                stream=True,
                stream_cls=self._sdk.AsyncStream[object],
            )
            midway = True
            exchange.request_id = request_id(stream.response.headers)
            async with stream:
                async for event in stream:
                    yield event
        except Exception as error:
            raise explain(error, model, self._key, midway=midway, request=exchange.request_id) from error

    async def aclose(self) -> None:
        await self._client.close()

    async def _note_retry(self, response: Any) -> None:
        """Announce the SDK's next retry, which may wait a minute, or prevent one that cannot help."""
        status, tries = response.status_code, response.request.headers.get("x-stainless-retry-count")
        if status == 429 and is_spend_limit((await response.aread()).decode(errors="replace")):
            response.headers["x-should-retry"] = "false"
        temporary = status in (408, 409, 429) or status >= 500
        allowed = response.headers.get("x-should-retry") != "false"
        if temporary and allowed and tries and int(tries) < self._client.max_retries:
            _on_retry.get()(status)

    def _open(self) -> Any:
        sdk, provider = self._sdk, self.provider
        trust_env = not is_on_loopback(provider)  # no proxy for loopback
        options: Json = {
            "timeout": sdk.Timeout(provider.max_silence, connect=CONNECT_TIMEOUT),
            "http_client": sdk.DefaultAsyncHttpxClient(
                trust_env=trust_env,
                verify=tls_context(trust_env=trust_env),
                event_hooks={"response": [self._note_retry]},
            ),
        }
        default_client = {"anthropic": "AsyncAnthropic", "openai": "AsyncOpenAI"}[provider.sdk]
        if provider.client == default_client:
            # An empty variable means an unset one, but the SDKs would take it for the address.
            options["base_url"] = address(provider) if provider.url_variable in os.environ else None
            options["api_key"] = None if credential_source(provider) else _NO_KEY
            return getattr(sdk, default_client)(**options)
        headers = dict.fromkeys(_ambient_headers(provider.sdk), sdk.omit)
        if provider.client is None:
            options |= {"base_url": address(provider), "api_key": self._key or _NO_KEY}
            headers = {name: value for name, value in headers.items() if name.lower() != "authorization"}
            headers["Authorization"] = f"Bearer {options['api_key']}"
        return getattr(sdk, provider.client or default_client)(**options, default_headers=headers)


def _require_room(exchange: Exchange, size: int) -> None:
    pictures = (picture for turn in exchange.request.turns for picture in turn.pictures)
    tokens = (size - sum(len(picture.data) for picture in pictures)) // BYTES_PER_TOKEN
    if tokens > (window := exchange.provider.context_window):
        raise ContextTooLong(
            f"{exchange.card.id} has a context of {window:,} tokens, and needs about {tokens:,}."
        )


def _ambient_headers(sdk: str) -> list[str]:
    """List the headers that an SDK fills from the environment, which are meant only for its own API."""
    lines = os.environ.get(f"{sdk.upper()}_CUSTOM_HEADERS", "").split("\n")
    custom = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return [*custom, "OpenAI-Organization", "OpenAI-Project"]
