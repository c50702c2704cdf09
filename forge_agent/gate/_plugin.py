"""The gate's pytest plugin (see _probe.py): which tools each test calls, and whether it asserts anything."""

from __future__ import annotations

import functools
import inspect
import sys
import threading
from collections.abc import Callable, Generator
from types import FrameType
from typing import Any

import pytest

Hook = Generator[None, Any, None]


class Observer:
    def __init__(self, checker: Any) -> None:
        self.checker, self.files = checker, checker.job["files"]
        self.lines_run: set[tuple[str, int]] = set()
        self.called: set[str] = set()
        self.asserted = False
        self.loop: Any = None

    def trace_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Match frames by their code, so that a mock of a tool does not count as a call of it."""
        if not (file := self.checker.names.get(frame.f_code.co_filename)):
            return None
        if file.startswith("tools/") and frame.f_code.co_name == self.files[file]["entry"]:
            self.called.add(frame.f_code.co_name)
        return self.trace_line if file.startswith("tests/") else None

    def trace_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            file = self.checker.names[frame.f_code.co_filename]
            self.lines_run.add((file, frame.f_lineno))
            self.asserted |= frame.f_lineno in self.files[file]["assertions"]
        return self.trace_line

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Hook:
        if collector.nodeid in self.files:
            self.checker.record("started", file=collector.nodeid, line=1, text="loading this")
        with self.checker.time_limit():
            yield

    def pytest_exception_interact(self, node: Any, call: Any, report: Any) -> None:
        if report.when == "collect":
            error = call.excinfo.value
            self.checker.record_failure(error.__cause__ or error, node.nodeid.partition("::")[0], 1)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: Any) -> Hook:
        self.called, self.asserted = set(), False
        self.checker.record("started", text=f"running {item.name}", **_place(item))
        threading.settrace(self.trace_call)
        sys.settrace(self.trace_call)
        with self.checker.time_limit():
            yield
        sys.settrace(None)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Hook:
        report = (yield).get_result()
        details = {"test": item.name, "text": "", **_place(item)}
        if hasattr(report, "wasxfail") or (report.failed and not call.excinfo):
            self.checker.record("xfailed", **details)
        elif report.failed:
            self.checker.record("failed", **{**details, **self.explain(call.excinfo.value)})
        elif report.skipped:
            self.checker.record("skipped", **details)
        elif report.when == "call":
            self.checker.record("passed" if self.asserted else "empty", called=sorted(self.called), **details)

    def explain(self, error: BaseException) -> dict[str, Any]:
        if isinstance(error, pytest.FixtureLookupError):
            return {"text": f"there is no fixture '{error.argname}'; only pytest's own and yours are loaded"}
        text, places = self.checker.describe(error), self.checker.places(error)
        if places and not places[-1][0].startswith("tests/"):
            text += f"\n(raised at {places[-1][0]}:{places[-1][1]})"
        in_tests = [{"file": file, "line": line} for file, line in places if file.startswith("tests/")]
        return {"text": text, **(in_tests[-1] if in_tests else {})}

    def pytest_keyboard_interrupt(self) -> None:
        raise SystemExit  # or pytest.exit() could leave tests unrun, and claim success

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: Any) -> None:
        pyfuncitem.obj = self.made_sync(pyfuncitem.obj)

    @pytest.hookimpl(tryfirst=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> None:
        fixturedef.func = self.made_sync(fixturedef.func)

    def made_sync(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            return self.wait(function(*arguments, **options))

        def generate(*arguments: Any, **options: Any) -> Generator[Any, None, None]:
            steps = function(*arguments, **options)
            try:
                while True:
                    yield self.wait(steps.__anext__())
            except StopAsyncIteration:
                return

        if inspect.isasyncgenfunction(function):
            return functools.wraps(function)(generate)
        return functools.wraps(function)(call) if inspect.iscoroutinefunction(function) else function

    def wait(self, awaitable: Any) -> Any:
        import asyncio

        self.loop = self.loop or asyncio.new_event_loop()
        return self.loop.run_until_complete(awaitable)


def _place(item: Any) -> dict[str, Any]:
    return {"file": item.nodeid.partition("::")[0], "line": (item.location[1] or 0) + 1}
