"""Any `ToolBox` as an MCP server, on stdio or on loopback HTTP."""

import asyncio
import hmac
import itertools
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any, cast

from mcp import types
from mcp.server import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from forge_agent.core.errors import Paused, StopRun, SubagentUnavailable
from forge_agent.core.events import Event, ToolFinished
from forge_agent.core.listening import LOOPBACK, listening
from forge_agent.core.stdin import read_in_background, text_stdin
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import ToolCallBlock, ToolResultBlock
from forge_agent.runtime.calls import run_calls
from forge_agent.tools.mcp.shapes import tool_result

PROGRESS_SECONDS = 10  # between reports, without which a client gives up on a long call


@dataclass(frozen=True)
class McpEndpoint:
    url: str
    token: str = field(repr=False)  # to send as `Authorization: Bearer <token>`


def mcp_server(name: str, box: ToolBox) -> Server[Any]:
    """Make a server that checks, admits and answers each call just as if a model had made it."""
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

    async def call_tool(
        context: ServerRequestContext[Any], request: types.CallToolRequestParams
    ) -> types.CallToolResult:
        reporting = asyncio.create_task(_report_progress(context))
        try:
            call = ToolCallBlock(secrets.token_hex(8), request.name, request.arguments or {})
            return tool_result(await answer(call))
        finally:
            reporting.cancel()

    return Server(name, on_list_tools=list_tools, on_call_tool=call_tool)


async def _report_progress(context: ServerRequestContext[Any]) -> None:
    """Report the seconds spent so far. The SDK sends nothing to a client that did not ask for progress."""
    with suppress(Exception):  # the client has gone, which the call itself will find
        for seconds in itertools.count(PROGRESS_SECONDS, PROGRESS_SECONDS):
            await asyncio.sleep(PROGRESS_SECONDS)
            await context.session.report_progress(seconds, message="Still working.")


async def serve_stdio(server: Server[Any]) -> None:
    """Serve until the client closes standard input."""
    async with stdio_server(cast(Any, _input_lines())) as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


async def _input_lines() -> AsyncIterator[str]:
    """Read stdin so that a signal can cancel it. The SDK's own reader would wait for the next line."""
    while line := await read_in_background(text_stdin().readline):
        yield line


@asynccontextmanager
async def serve_http(
    server: Server[Any], port: int = 0, token: str | None = None
) -> AsyncIterator[McpEndpoint]:
    """Serve on loopback while the block runs: by default on a free port, with a new token."""
    token = token or secrets.token_urlsafe(32)
    async with listening(with_token(mcp_app(server), token), LOOPBACK, port) as url:
        yield McpEndpoint(f"{url}/mcp", token)


def mcp_app(server: Server[Any], host: str = LOOPBACK) -> Starlette:
    """Make the web app for `/mcp`. For a loopback `host`, it refuses any other Host or Origin header."""
    return server.streamable_http_app(host=host, stateless_http=True)


def with_token(app: ASGIApp, token: str) -> ASGIApp:
    refusal = PlainTextResponse("Send `Authorization: Bearer <token>`.", 401, {"WWW-Authenticate": "Bearer"})

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode("latin-1"), token.encode()):
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded
