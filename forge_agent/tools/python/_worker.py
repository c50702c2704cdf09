"""Runs an agent's tools, in the sandbox (see _bootstrap.py): one line of JSON for each request and reply."""
# ruff: noqa: PTH109, PTH110, PTH112, PTH116, PTH120, PTH123, PTH208

from __future__ import annotations

import importlib
import json
import os
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from types import AsyncGeneratorType, CoroutineType

from ._arguments import convert, field_defaults
from ._results import MAX_ITEMS, Renderer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import AsyncIterable, Callable, Iterator
    from typing import Any, BinaryIO

ON_NEED = (
    "asyncio",
    "base64",
    "concurrent.futures.thread",
    "datetime",
    "decimal",
    "inspect",
    "pathlib",
    "uuid",
)
MAX_CALLS = 64  # at once
KEPT_CHARS = 2_530_000  # from each end of a huge result: a little more than the runner keeps


def explain(error: BaseException, roots: list[str]) -> str:
    """Describe a failure: the exception, any failed command's output, and the agent's line that raised."""
    lines = [f"{type(error).__name__}: {error}".removesuffix(": ")]
    if output := getattr(error, "stderr", None) or getattr(error, "stdout", None):
        lines.append(Renderer().render(output).strip())
    for root, file, number in list(_places(error, roots))[-1:]:
        with suppress(OSError, IndexError), open(f"{root}/{file}", "rb") as source:  # it may have changed
            line = source.read().splitlines()[number - 1].decode(errors="replace").strip()
            lines.append(f"at {file}:{number}: {line}")
    return "\n".join(lines)


def _places(error: BaseException, roots: list[str]) -> Iterator[tuple[str, str, int]]:
    """Walk the traceback by hand. By now the tool's code may have made `import traceback` fail."""
    step = error.__traceback__
    while step:
        file = step.tb_frame.f_code.co_filename
        for root in roots:
            if file.startswith((f"{root}/tools/", f"{root}/resources/")) and step.tb_lineno:
                yield root, file.removeprefix(f"{root}/"), step.tb_lineno
        step = step.tb_next


def _is_async(function: Callable[..., Any]) -> bool:
    import inspect

    return inspect.iscoroutinefunction(function)


async def _gathered(generator: AsyncIterable[Any]) -> list[Any]:
    items = []
    async for item in generator:
        items.append(item)
        if len(items) > MAX_ITEMS:
            break
    return items


class Sources:
    """The project's modules that tools have imported. Python would not notice a change to one."""

    def __init__(self, folders: list[str]) -> None:
        self.folders, self.began = tuple(f"{folder}/" for folder in folders), time.time()
        self.files: list[str] = []
        self.modules = 0
        self.seen: dict[str, tuple[int, int]] = {}

    def have_changed(self) -> bool:
        if self.modules != len(sys.modules):
            self.modules = len(sys.modules)
            names = (
                str(getattr(module, "__dict__", {}).get("__file__")) for module in list(sys.modules.values())
            )
            inside = (name for name in names if name.startswith(self.folders))
            self.files = [name for name in inside if "/site-packages/" not in name]
        try:
            return any(map(self._has_changed, self.files))
        except OSError:
            return True

    def _has_changed(self, file: str) -> bool:
        """Compare inode and mtime, since a file that was moved into place may be older than the worker."""
        status = os.stat(file)
        version = (status.st_ino, status.st_mtime_ns)
        if file not in self.seen and status.st_ctime > self.began:
            return True
        return self.seen.setdefault(file, version) != version


class Worker:
    def __init__(self, roots: list[str], replies: BinaryIO) -> None:
        self.roots, self.replies = roots, replies
        self.resources: dict[str, Any] = {}
        self.resource_thread: Any = None
        self.lock = threading.Lock()
        self.loop: Any = None
        self.running: set[int] = set()
        self.requests: SimpleQueue[dict[str, Any]] = SimpleQueue()
        self.threads = 0

    def submit(self, request: dict[str, Any]) -> None:
        """Queue a call, and add a thread if all are busy."""
        self.running.add(request["id"])
        if self.threads < min(len(self.running), MAX_CALLS):
            self.threads += 1
            threading.Thread(target=self.answer_all).start()
        self.requests.put(request)

    def answer_all(self) -> None:
        while True:
            with suppress(Exception):  # its call runs out of time, but the thread is needed for others
                self.answer(self.requests.get())

    def answer(self, request: dict[str, Any]) -> None:
        result = Renderer()
        try:
            ok, text = True, self.call(request, result)
        except BaseException as error:  # sys.exit() too
            ok, text = False, explain(error, self.roots)
        kept = text if len(text) <= 2 * KEPT_CHARS else text[:KEPT_CHARS] + text[-KEPT_CHARS:]
        self.send(
            {"id": request["id"], "ok": ok, "text": kept, "length": len(text), "pictures": result.pictures}
        )

    def send(self, reply: dict[str, Any]) -> None:
        with self.lock:
            self.running.discard(reply["id"])
            self.replies.write(b"\n" + json.dumps(reply, ensure_ascii=False).encode(errors="replace") + b"\n")
            self.replies.flush()

    def call(self, request: dict[str, Any], result: Renderer) -> str:
        function = getattr(importlib.import_module(f"tools.{request['tool']}"), request["tool"])
        arguments = field_defaults(function) | convert(request["arguments"], request["schema"])
        for name in request["resources"]:
            if name not in self.resources:
                self.on_resource_thread(self.build, name)
            arguments[name] = self.resources[name]

        def run() -> str:
            return result.render(self.finish(function(**arguments)))

        if request["resources"] and not _is_async(function):
            return str(self.on_resource_thread(run))
        return run()

    def on_resource_thread(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Many clients, sqlite3 among them, work only on the thread that made them."""
        from concurrent.futures import ThreadPoolExecutor

        with self.lock:
            self.resource_thread = self.resource_thread or ThreadPoolExecutor(1)
        return self.resource_thread.submit(work, *arguments).result()

    def build(self, name: str) -> None:
        if name not in self.resources:
            self.resources[name] = self.finish(importlib.import_module(f"resources.{name}").build())

    def finish(self, result: Any) -> Any:
        """Await `result` if it is async. All async code shares one loop, as an async client requires."""
        if isinstance(result, AsyncGeneratorType):
            return iter(self.finish(_gathered(result)))
        if not isinstance(result, CoroutineType):
            return result
        import asyncio

        with self.lock:
            if not self.loop:
                self.loop = asyncio.new_event_loop()
                threading.Thread(target=self.run_loop, daemon=True).start()
        return asyncio.run_coroutine_threadsafe(result, self.loop).result()

    def run_loop(self) -> None:
        while True:
            with suppress(SystemExit, KeyboardInterrupt):  # these end a loop, and are the call's failure
                self.loop.run_forever()


def has_standard_name(folders: list[str]) -> bool:
    """Whether a module in one of `folders` is named like one of Python's own."""
    standard = {name.removesuffix(".py") for name in os.listdir(os.path.dirname(os.__file__))}
    return any(
        name.endswith(".py") or os.path.exists(f"{folder}/{name}/__init__.py")
        for folder in folders
        if os.access(folder, os.R_OK) and os.path.isdir(folder)
        for name in os.listdir(folder)
        if name.removesuffix(".py") in standard
    )


def main(layout: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    if has_standard_name(layout["paths"]):  # a tool may put that folder first on `sys.path`
        for module in ON_NEED:
            importlib.import_module(module)
    worker = Worker(layout["roots"], replies)
    cwd, applied, sources = os.getcwd(), set[str](), Sources(layout["paths"])
    for line in requests:
        request = json.loads(line)
        if sources.have_changed():
            worker.send({"id": request["id"], "ok": False, "text": "", "length": 0, "stale": True})
            continue
        if not worker.running:
            os.chdir(cwd)
        for name in applied - set(request["environment"]):
            os.environ.pop(name, None)
        os.environ.update(request["environment"])
        applied = set(request["environment"])
        worker.submit(request)
