"""Piped input, read without blocking the event loop, so that a signal can still stop the wait."""

import fcntl
import os
import termios
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TextIO

from forge_agent.backbone.view import read_in_background
from forge_agent.core.errors import SmithyError
from forge_agent.core.text import MAX_FILE_BYTES


async def read_all() -> str:
    return await _limited(_stdin().read)


async def read_line() -> str | None:
    """None at the end of input."""
    line = await _limited(_stdin().readline)
    return line.removesuffix("\n") if line else None


def is_waiting() -> bool:
    """Whether input has been piped in. It is left unread: it may be meant for a shell loop."""
    with suppress(OSError):
        return not os.isatty(0) and any(fcntl.ioctl(0, termios.FIONREAD, bytes(4)))
    return False


@cache
def _stdin() -> TextIO:
    # Not sys.stdin, whose lock Python needs as it exits.
    return open(0, encoding="utf-8-sig", errors="replace", closefd=False)


async def _limited(read: Callable[[int], str]) -> str:
    if len(text := await read_in_background(lambda: read(MAX_FILE_BYTES + 1))) > MAX_FILE_BYTES:
        raise SmithyError(f"The input is longer than the limit of {MAX_FILE_BYTES:,} characters.")
    return text
