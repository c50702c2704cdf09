"""Piped input: a line at a time, or all of it."""

import asyncio
import os
from collections.abc import Callable

from forge_agent.core.errors import SmithyError
from forge_agent.core.stdin import read_in_background, text_stdin
from forge_agent.core.text import MAX_FILE_BYTES

_NOTICE_SECONDS = 2
_MAX_BYTES = 4 * MAX_FILE_BYTES  # the limit is in characters, each of up to four bytes
_TOO_LONG = f"The input is longer than the limit of {MAX_FILE_BYTES:,} characters."


async def read_line() -> str | None:
    """Read one line. None means the end of input."""
    line = await read_in_background(lambda: text_stdin().readline(MAX_FILE_BYTES + 1))
    if len(line) > MAX_FILE_BYTES:
        raise SmithyError(_TOO_LONG)
    return line.removesuffix("\n") if line else None


async def read_all(patience: float | None = None, on_wait: Callable[[], None] = lambda: None) -> str:
    """Read to the end of input. Raises `TimeoutError` if nothing arrives for `patience` seconds on end."""
    data = bytearray()
    notice = asyncio.get_running_loop().call_later(_NOTICE_SECONDS, on_wait)
    try:
        while chunk := await asyncio.wait_for(read_in_background(lambda: os.read(0, 1 << 20)), patience):
            data += chunk
            if len(data) > _MAX_BYTES:
                raise SmithyError(_TOO_LONG)
    finally:
        notice.cancel()
    text = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    if "\0" in text:
        raise SmithyError("The input is not UTF-8 text. Convert it, or name the file in the task.")
    if len(text) > MAX_FILE_BYTES:
        raise SmithyError(_TOO_LONG)
    return text
