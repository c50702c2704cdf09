"""A connection to one server, whose every failure is a `ToolError` that carries no secret."""

import asyncio
import logging
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

import anyio
import httpx2
from mcp import Client, types
from mcp.client import MCPMessage, SendNext
from mcp.client.oauth import AuthorizationRequiredError
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from pydantic import FileUrl, ValidationError

from forge_agent.core.errors import ToolError
from forge_agent.core.paths import user_path
from forge_agent.core.redaction import Secrets, redact
from forge_agent.core.turns import Json
from forge_agent.tools.mcp.config import McpServer
from forge_agent.tools.mcp.transport import over_http, over_stdio

START_SECONDS = 60
CALL_SECONDS = 120  # without an answer or a report of progress
MAX_CALL_SECONDS = 3600  # however much progress is reported, unless `timeout` is longer
MAX_TOOLS = 5_000
LOG_CHARS = 1_500

# Without a handler, the SDK's tracebacks would go to the terminal, unmasked.
for _logger in ("mcp", "client"):
    logging.getLogger(_logger).addHandler(logging.NullHandler())


class ServerConnection:
    """A connection that any task may use. The SDK's client is bound to one task, so it runs in its own."""

    def __init__(
        self, name: str, server: McpServer, cwd: Path, secrets: Secrets, user: str | None = None
    ) -> None:
        self.name = name
        self.server = server
        self.secrets = secrets
        self.instructions = ""  # the server's own advice on its tools, known once they are listed
        self._cwd = cwd
        self._variables = {"SMITHY_USER": user} if user else {}
        self._log = b""
        self._holder: asyncio.Task[Exception] | None = None
        self._ready: asyncio.Future[Client]
        self._scope: anyio.CancelScope

    async def list_tools(self) -> list[types.Tool]:
        try:
            async with asyncio.timeout(self._seconds(START_SECONDS)):
                client = await self._client()
                self.instructions = client.instructions or ""
                return await _every_page(client)
        except Exception as error:
            await self.aclose()
            raise self._failure("is unavailable", error, START_SECONDS) from None

    async def call(self, tool: str, arguments: Json) -> types.CallToolResult:
        now, seconds = asyncio.get_running_loop().time, self._seconds(CALL_SECONDS)
        latest = now() + max(seconds, MAX_CALL_SECONDS)

        async def extend(progress: float, total: float | None, message: str | None) -> None:
            with suppress(RuntimeError):  # the call has just ended
                deadline.reschedule(min(now() + seconds, latest))

        try:
            async with asyncio.timeout(seconds) as deadline:
                result = await (await self._client()).call_tool(tool, arguments, progress_callback=extend)
        except (ConnectionClosedError, SessionNotFoundError) as error:
            await self.aclose()
            raise self._failure(
                "was lost, and the next call will connect again", error, CALL_SECONDS
            ) from None
        except Exception as error:
            raise self._failure("failed", error, CALL_SECONDS) from None
        self._log = b""  # so that a later failure shows only its own output
        return result

    async def aclose(self) -> None:
        if self._holder:
            self._scope.cancel()
            await asyncio.wait([self._holder])

    async def _client(self) -> Client:
        if self._holder is None or self._holder.done():
            self._ready, self._scope = asyncio.Future(), anyio.CancelScope()
            self._holder = asyncio.create_task(self._hold())
        either: list[asyncio.Future[Any]] = [self._ready, self._holder]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if self._holder.done():
            raise self._holder.result()
        return self._ready.result()

    async def _hold(self) -> Exception:
        """Keep the connection open until it is closed or breaks, and return why it ended."""
        try:
            server = self.server.expanded(self.secrets.add)
            transport = (
                over_stdio(server, self._cwd, self._variables, self._note)
                if server.command
                else over_http(server, self._note, self.secrets.add)
            )
            with self._scope:
                async with Client(
                    transport,
                    validate_tool_results=False,
                    middleware=[_repair_schemas],
                    list_roots_callback=self._list_roots if server.roots else None,
                ) as client:
                    self._ready.set_result(client)
                    await anyio.sleep_forever()
        except Exception as error:
            return error
        return ToolError("Connection closed")

    async def _list_roots(self, context: object) -> types.ListRootsResult:
        folders = [(self._cwd / user_path(root)).resolve() for root in self.server.roots]
        return types.ListRootsResult(
            roots=[types.Root(uri=FileUrl(each.as_uri()), name=each.name) for each in folders]
        )

    def _note(self, output: bytes) -> None:
        # More is kept than is shown, so that a secret is masked before the cut can split it.
        self._log = (self._log + output)[-20 * LOG_CHARS :]

    def _seconds(self, default: float) -> float:
        return self.server.timeout / 1000 if self.server.timeout else default

    def _failure(self, what: str, error: BaseException, limit: float) -> ToolError:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        match error.__cause__ if isinstance(error.__cause__, httpx2.HTTPError) else error:
            case AuthorizationRequiredError():
                why = f"it needs a sign-in. Run: smithy login {shlex.quote(self.server.url or '')}"
            case TimeoutError():
                why = f"no answer within {self._seconds(limit):g} s. Its `timeout` setting can allow more."
            case httpx2.HTTPError() | httpx2.InvalidURL() as cause:  # whose text may quote a URL or header
                why = f"cannot use {self.server.url} ({type(cause).__name__})."
            case ValidationError() as cause:
                fault = cause.errors()[0]
                why = f"its reply is not valid MCP ({'.'.join(map(str, fault['loc']))}: {fault['msg']})."
            case _:
                why = str(error) or type(error).__name__
        log = redact(self.secrets.mask(self._log.decode(errors="replace")))[-LOG_CHARS:].strip()
        why = self.secrets.mask(why)[:LOG_CHARS]
        return ToolError(f"The MCP server '{self.name}' {what}: {why}\n{log}".strip())


async def _repair_schemas(message: MCPMessage[Any], send: SendNext) -> Json:
    """Make each tool's schema an object. The SDK refuses the whole list if one is not."""
    reply = await send(message)
    for tool in reply.get("tools", ()) if message.method == "tools/list" else ():
        tool["inputSchema"] = {**(tool.get("inputSchema") or {}), "type": "object"}
        tool.pop("outputSchema", None)
    return reply


async def _every_page(client: Client) -> list[types.Tool]:
    tools: dict[str, types.Tool] = {}
    cursors: list[str | None] = [None]
    while len(tools) <= MAX_TOOLS:
        page = await client.list_tools(cursor=cursors[-1])
        tools.update((tool.name, tool) for tool in page.tools)
        if not page.next_cursor or page.next_cursor in cursors:
            return list(tools.values())
        cursors.append(page.next_cursor)
    raise ToolError(f"it lists more than the limit of {MAX_TOOLS:,} tools.")
