"""Converts documents in processes whose sandbox holds no project, no network and no variables."""

import asyncio
import json
import os
import sys
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, Self

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import ImageBlock, Json
from forge_agent.safety.process.process import Process
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.documents.cache import Cache
from forge_agent.tools.documents.document import MAX_BYTES, Line
from forge_agent.tools.isolated import smithy_imports

MAX_SECONDS = 60  # for one document
PROCESSES = min(os.cpu_count() or 1, 4)


class Unreadable(ToolError):
    """A document cannot be converted. The message says why; the caller adds the file's name."""


def content(file: BinaryIO) -> bytes:
    """Read a document's bytes, within the limit."""
    require_size(file)
    file.seek(0)
    return file.read(MAX_BYTES)


def require_size(file: BinaryIO) -> None:
    if os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise Unreadable(f"It is larger than the limit of {MAX_BYTES // 10**6} MB. Split it.")


def lines_of(converted: Json) -> list[Line]:
    if "error" in converted:
        raise Unreadable(converted["error"])
    return list(map(Line._make, converted["lines"]))


class Converter:
    """Use `async with`. A process starts for each request that finds none idle, and ends with the block."""

    def __init__(self, *, no_sandbox: bool = False) -> None:
        self.cache = Cache()
        self._no_sandbox = no_sandbox
        self._idle: list[Process] = []
        self._closing = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._closing.aclose()

    async def lines(self, data: bytes) -> list[Line]:
        if not (converted := self.cache.get(data)):
            converted = await self._ask(data, {})
            self.cache.put(data, converted)
        return lines_of(converted)

    async def pictures(self, data: bytes, names: Sequence[str]) -> list[ImageBlock | str]:
        """Make each named picture, or say why it cannot be made."""
        replies = (await self._ask(data, {"pictures": names}))["pictures"] if names else []
        return [reply.get("error") or ImageBlock(reply["media_type"], reply["data"]) for reply in replies]

    async def _ask(self, data: bytes, request: Json) -> Json:
        process = self._idle.pop() if self._idle else await self._start()
        try:
            async with asyncio.timeout(MAX_SECONDS):
                process.stdin.write(json.dumps({"size": len(data), **request}).encode() + b"\n" + data)
                length = int(await process.stdout.readline())
                reply: Json = json.loads(await process.stdout.readexactly(length))
        except TimeoutError:
            await process.stop()
            raise Unreadable(f"Converting it took more than {MAX_SECONDS} seconds. Split it.") from None
        except (ValueError, EOFError):
            await process.stop()
            said = (await process.stderr.read(1 << 16)).decode(errors="replace").strip().splitlines()
            cause = next((line for line in reversed(said) if not line.startswith("note:")), "no message")
            raise Unreadable(f"It is damaged or too large: the converter stopped ({cause[:200]}).") from None
        self._idle.append(process)
        return reply

    async def _start(self) -> Process:
        self.cache.prune()
        empty = self._closing.enter_context(TemporaryDirectory(prefix="smithy-"))
        process = await Sandbox(Path(empty), disabled=self._no_sandbox).start(
            [sys.executable, "-P", "-m", "forge_agent.tools.documents.worker"], env=smithy_imports()
        )
        self._closing.push_async_callback(process.stop)
        return process
