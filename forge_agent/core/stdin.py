"""Reading standard input without blocking the event loop, so that a signal can still stop the wait."""

from collections.abc import Callable
from functools import cache
from typing import TextIO, TypeVar

from forge_agent.core.errors import SmithyError

T = TypeVar("T")


@cache
def text_stdin() -> TextIO:
    """Open standard input afresh. A thread blocked in `sys.stdin` holds a lock that Python needs to exit."""
    return open(0, encoding="utf-8-sig", errors="replace", closefd=False)


async def read_in_background(read: Callable[[], T]) -> T:
    """Call `read` on a daemon thread. A thread of `asyncio.to_thread` would keep Ctrl-C waiting for Enter."""
    import asyncio
    from concurrent.futures import Future
    from threading import Thread

    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(read())
        except (OSError, ValueError) as error:
            result.set_exception(SmithyError(f"Cannot read the input: {error}."))

    Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(result)
