"""Recorded replies served at the HTTP layer, so that the SDK and the gateway do all their usual work."""

import json
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import replace

import httpx
import respx
from respx.mocks import HTTPCoreMocker

from forge_agent.core.config import Config, Provider
from forge_agent.core.events import Listener, Replied
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import Request

_URL = "http://localhost/smithy-replay"  # never connected to; on loopback, so that no proxy setting applies
_CONFIG = Config(providers={"replay": Provider(base_url=_URL, dialect="anthropic")})
_answer: ContextVar[str] = ContextVar("answer")


class _Httpcore2(HTTPCoreMocker):
    """The SDK is on httpx2, which respx does not know."""

    name = "smithy-httpcore2"
    targets = [target.replace("httpcore", "httpcore2") for target in HTTPCoreMocker.targets]  # noqa: RUF012


class ReplayServer:
    def __init__(self) -> None:
        self.gateway = Gateway(_CONFIG)

    async def play(
        self, request: Request, content: list[Json], stop: str, usage: Usage, report: Listener
    ) -> Replied:
        """Send `request`, and have it answered with `content`."""
        events = _events(content, stop)
        _answer.set("".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events))
        reply = await self.gateway(replace(request, model="replay/recorded"), report)
        return replace(reply, usage=replace(usage, calls=1))


@asynccontextmanager
async def open_replay_server(*, offline: bool) -> AsyncIterator[ReplayServer]:
    """Answer model requests from recordings. With `offline`, any other HTTP request fails."""
    router = respx.mock(using=_Httpcore2.name, assert_all_called=False, assert_all_mocked=offline)
    headers = {"content-type": "text/event-stream"}
    router.post(f"{_URL}/v1/messages").mock(
        side_effect=lambda request: httpx.Response(200, headers=headers, text=_answer.get())
    )
    if offline:
        router.route().respond(503, text="A replay has no network.")
    else:
        router.route().pass_through()
    server = ReplayServer()
    with router:
        try:
            yield server
        finally:
            await server.gateway.aclose()


def _events(content: list[Json], stop: str) -> Iterator[Json]:
    yield {"type": "message_start", "message": {"role": "assistant", "content": []}}
    for index, block in enumerate(content):
        start, delta = block, None
        if block.get("type") == "text":
            start, delta = {**block, "text": ""}, {"type": "text_delta", "text": block["text"]}
        elif block.get("type") == "tool_use":
            start = {**block, "id": f"toolu_{os.urandom(8).hex()}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block.get("input", {}))}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        if delta:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": stop}}
    yield {"type": "message_stop"}
