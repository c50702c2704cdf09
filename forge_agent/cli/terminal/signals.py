"""Stopping on a signal: the work is cancelled, so that it ends its processes and closes its log."""

import asyncio
import logging
import signal
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from forge_agent.cli.terminal import console

Result = TypeVar("Result")


class _Warnings(logging.Handler):
    """What libraries log is printed like everything else: redacted, and with no traceback."""

    def emit(self, record: logging.LogRecord) -> None:
        console.warn(record.getMessage())


def run_until_signalled(work: Coroutine[Any, Any, Result]) -> tuple[Result | None, int | None]:
    """Run `work`. Return its result (None if cancelled) and the signal that stopped it (None if none)."""
    received: list[int] = []

    async def supervise() -> Result | None:
        task, loop = asyncio.ensure_future(work), asyncio.get_running_loop()

        def stop(number: int) -> None:
            if received and number == signal.SIGINT:
                raise KeyboardInterrupt  # a second Ctrl-C does not wait
            received.append(number)
            loop.call_soon_threadsafe(task.cancel)

        with ExitStack() as stack:
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                    stack.enter_context(handling(number, stop))
            try:
                return await task
            except asyncio.CancelledError:
                return None

    logging.lastResort = _Warnings(logging.WARNING)
    return asyncio.run(supervise()), next(iter(received), None)


@contextmanager
def handling(number: int, handler: Callable[[int], object]) -> Iterator[None]:
    previous = signal.signal(number, lambda received, _: handler(received))
    try:
        yield
    finally:
        signal.signal(number, previous)
