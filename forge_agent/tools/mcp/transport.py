"""The ways to reach a server, and to sign in to one."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import anyio
import httpx2
from anyio.abc import ObjectReceiveStream, ObjectSendStream
from mcp.client.oauth import AuthorizationHandler, FileOAuthStore, OAuthApp, UserAuth
from mcp.client.sse import sse_client
from mcp.client.stdio import get_default_environment
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from forge_agent.core.paths import smithy_home
from forge_agent.safety.process.process import MAX_LINE_BYTES, start_process
from forge_agent.tools.mcp.config import McpServer

EXIT_SECONDS = 1  # for a server to exit by itself once its input closes

Streams = tuple[Any, Any]  # the SDK keeps their types private
Log = Callable[[bytes], None]  # takes whatever might explain a failure


def account(url: str, sign_in: AuthorizationHandler | None = None) -> UserAuth:
    """Load the user's OAuth tokens for a server. Without `sign_in`, a request that lacks them fails."""
    # Not encrypted, since the key would have to be stored beside it. The file's mode is 0600.
    store = FileOAuthStore(smithy_home() / "connectors", encryption_key=None)
    return OAuthApp("Smithy", store=store, authorization_handler=sign_in).auth(url, user_id="local")


@asynccontextmanager
async def over_stdio(
    server: McpServer, cwd: Path, variables: dict[str, str], log: Log
) -> AsyncIterator[Streams]:
    assert server.command
    environment = get_default_environment() | server.env | variables
    process = await start_process([server.command, *server.args], cwd=cwd, env=environment)
    received, incoming = anyio.create_memory_object_stream[SessionMessage]()
    outgoing, unsent = anyio.create_memory_object_stream[SessionMessage]()
    pumps = [
        asyncio.create_task(_receive(process.stdout, received, log)),
        asyncio.create_task(_send(unsent, process.stdin)),
        asyncio.create_task(_listen(process.stderr, log)),
    ]
    try:
        with incoming, outgoing:
            yield incoming, outgoing
    finally:
        with anyio.CancelScope(shield=True):
            process.stdin.close()
            with suppress(TimeoutError):
                if code := await asyncio.wait_for(process.wait(), EXIT_SECONDS):
                    log(f"\nIt exited with status {code}.".encode())
            await process.stop()
            for pump in pumps:
                pump.cancel()
            await asyncio.gather(*pumps, return_exceptions=True)


async def _receive(stdout: asyncio.StreamReader, sink: ObjectSendStream[SessionMessage], log: Log) -> None:
    async with sink:
        try:
            async for line in stdout:
                try:
                    # Unlike pydantic's parser, this takes the half emoji of a string cut in JavaScript.
                    message = jsonrpc_message_adapter.validate_python(
                        json.loads(line.decode(errors="replace"))
                    )
                except ValueError:
                    log(line)  # many servers print a banner
                else:
                    await sink.send(SessionMessage(message))
        except ValueError:
            log(f"\nIt sent a message larger than the limit of {MAX_LINE_BYTES:,} bytes.".encode())


async def _send(source: ObjectReceiveStream[SessionMessage], stdin: asyncio.StreamWriter) -> None:
    async with source:
        async for item in source:
            line = json.dumps(item.message.model_dump(by_alias=True, exclude_unset=True))
            stdin.write(f"{line}\n".encode())
            await stdin.drain()


async def _listen(stderr: asyncio.StreamReader, log: Log) -> None:
    while chunk := await stderr.read(65_536):
        log(chunk)


@asynccontextmanager
async def over_http(
    server: McpServer, log: Log, keep_secret: Callable[[str], None]
) -> AsyncIterator[Streams]:
    async def note(response: httpx2.Response) -> None:
        keep_secret(response.request.headers.get("authorization", "").rpartition(" ")[2])
        if response.is_error:
            log(f"HTTP {response.status_code} {response.reason_phrase}\n".encode())

    assert server.url
    client = httpx2.AsyncClient(
        headers=server.headers,
        auth=None if "authorization" in map(str.lower, server.headers) else account(server.url),
        timeout=httpx2.Timeout(30, read=None),  # each call has its own limit
        event_hooks={"response": [note]},
    )
    if server.transport == "sse":
        async with sse_client(server.url, httpx_client_factory=lambda *_, **__: client) as streams:
            yield streams
    else:
        transport = streamable_http_client(server.url, http_client=client, keep_open_on_network_error=True)
        async with client, transport as streams:
            yield streams
