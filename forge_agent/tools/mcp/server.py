"""Any `ToolBox` as an MCP server, on stdio or on loopback HTTP."""

import asyncio
import hmac
import os
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any, cast

import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from forge_agent.core.errors import Paused, SmithyError, StopRun, SubagentUnavailable
from forge_agent.core.events import Event, ToolFinished
from forge_agent.core.stdin import read_in_background, text_stdin
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import ToolCallBlock, ToolResultBlock
from forge_agent.runtime.calls import run_calls

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Endpoint:
    url: str
    token: str = field(repr=False)  # to send as `Authorization: Bearer <token>`


def mcp_server(name: str, box: ToolBox) -> Server[Any]:
    """Calls are checked, admitted and answered just as a model's are."""
    listing = [
        types.Tool(name=tool.name, description=tool.description, input_schema=tool.parameters) for tool in box
    ]
    one_at_a_time = asyncio.Lock()
    turns = {tool.name: one_at_a_time for tool in box if tool.sequential}
    stopped: StopRun | None = None

    async def answer(call: ToolCallBlock) -> ToolResultBlock:
        nonlocal stopped
        results: dict[str, ToolResultBlock] = {}

        def listen(event: Event) -> None:
            if isinstance(event, ToolFinished):
                results[event.call.id] = event.result

        async with turns.get(call.name, nullcontext()):
            if stopped:
                return ToolResultBlock(call.id, f"This server takes no more calls. {stopped}", is_error=True)
            try:
                await run_calls([call], box, Call({}, listen))
            except (Paused, StopRun, SubagentUnavailable) as error:
                stopped = error if isinstance(error, StopRun) else stopped
                return ToolResultBlock(call.id, str(error), is_error=True)
        return results[call.id]

    async def list_tools(context: object, request: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listing)

    async def call_tool(context: object, request: types.CallToolRequestParams) -> types.CallToolResult:
        result = await answer(ToolCallBlock(secrets.token_hex(8), request.name, request.arguments or {}))
        return types.CallToolResult(content=[types.TextContent(text=result.output)], is_error=result.is_error)

    return Server(name, on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(server: Server[Any]) -> None:
    """Serve until the client closes standard input."""
    async with stdio_server(cast(Any, _input_lines())) as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def _input_lines() -> AsyncIterator[str]:
    """The SDK's own reader cannot be cancelled, so a signal would wait for the client's next line."""
    while line := await read_in_background(text_stdin().readline):
        yield line


@asynccontextmanager
async def serve_http(server: Server[Any], port: int = 0, token: str | None = None) -> AsyncIterator[Endpoint]:
    """Serve on loopback while the block runs: by default on a free port, with a new token."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise SmithyError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. Choose another."
        ) from None
    endpoint = Endpoint(
        f"http://{LOOPBACK}:{listener.getsockname()[1]}/mcp", token or secrets.token_urlsafe(32)
    )
    # For a loopback `host`, the SDK refuses a request whose Host or Origin is anything else.
    app = _with_token(server.streamable_http_app(host=LOOPBACK, stateless_http=True), endpoint.token)
    web = _Guest(uvicorn.Config(app, log_config=None, log_level="critical", timeout_graceful_shutdown=1))
    serving = asyncio.create_task(web.serve([listener]))
    try:
        yield endpoint
    finally:
        web.should_exit = True
        with listener:
            await serving


class _Guest(uvicorn.Server):
    """A web server that leaves Ctrl-C to the program that it runs in."""

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()


def _with_token(app: ASGIApp, token: str) -> ASGIApp:
    refusal = PlainTextResponse("Send `Authorization: Bearer <token>`.", 401, {"WWW-Authenticate": "Bearer"})

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode("latin-1"), token.encode()):
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded
