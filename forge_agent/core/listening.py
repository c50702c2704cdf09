"""Running a web app inside a program that has other work to do."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

import uvicorn
from starlette.types import ASGIApp

from forge_agent.core.errors import SmithyError

LOOPBACK = "127.0.0.1"
KEEP_ALIVE_SECONDS = 75  # longer than clients and proxies keep a connection, so that they close it first


@asynccontextmanager
async def listening(app: ASGIApp, host: str, port: int) -> AsyncIterator[str]:
    """Serve `app` while the block runs, and yield its URL. Port 0 stands for any free one."""
    config = uvicorn.Config(
        app,
        log_config=None,
        log_level="critical",
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
    )
    with _listen(host, port) as listener:
        web = _EmbeddedServer(config)
        serving = asyncio.create_task(web.serve([listener]))
        try:
            yield f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        finally:
            web.should_exit = True
            await serving


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise SmithyError(f"Cannot listen on port {port} of {host}: {reason}. Choose another.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's last piece waits 40 ms
    return listener


class _EmbeddedServer(uvicorn.Server):
    """A web server that leaves Ctrl-C to the program that it runs in."""

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()
