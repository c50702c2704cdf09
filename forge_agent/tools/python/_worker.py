"""Runs an agent's tools, in the sandbox (see _bootstrap.py): one line of JSON for each request and reply."""

from __future__ import annotations

import dataclasses
import enum
import importlib
import inspect
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import AsyncIterable, Iterable, Mapping, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

MAX_CALLS = 64  # at once
MAX_ITEMS = 100_000  # taken from a generator
KEPT_CHARS = 2_530_000  # from each end of a huge result: a little more than the runner keeps

_MAKERS: dict[str, Any] = {"Path": Path, "tuple": tuple, "set": set, "frozenset": frozenset}
_TYPES: dict[type, tuple[str, ...]] = {
    type(None): ("null",),
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number", "integer"),
    str: ("string",),
    list: ("array",),
    dict: ("object",),
}


def convert(value: Any, schema: Any) -> Any:
    """A value that fits `schema`, as the Python type that the annotation promised."""
    if "anyOf" in schema:
        fitting = (choice for choice in schema["anyOf"] if _fits(value, choice))
        return convert(value, next(fitting, {}))
    kind = _json_type(value, schema)
    if kind == "array":
        items = schema.get("prefixItems") or [schema.get("items", {})] * len(value)
        value = list(map(convert, value, items))
    elif kind == "object":
        known, rest = schema.get("properties", {}), schema.get("additionalProperties") or {}
        value = {key: convert(item, known.get(key, rest)) for key, item in value.items()}
    elif kind in ("integer", "number"):
        value = int(value) if kind == "integer" else float(value)
    return _MAKERS[schema["$as"]](value) if "$as" in schema else value


def _json_type(value: Any, schema: Any) -> str | None:
    allowed = schema.get("type", ())
    names = ("number",) if isinstance(value, float) and not value.is_integer() else _TYPES[type(value)]
    return next((name for name in names if name in allowed), None)


def _fits(value: Any, schema: Any) -> bool:
    if "anyOf" in schema:
        return any(_fits(value, choice) for choice in schema["anyOf"])
    if not _json_type(value, schema) or value not in schema.get("enum", [value]):
        return False
    if "properties" in schema:
        return set(schema.get("required", ())) <= set(value) <= set(schema["properties"])
    if "prefixItems" in schema:
        return len(value) == len(schema["prefixItems"])
    return not schema.get("items") or all(_fits(item, schema["items"]) for item in value)


def render(result: Any) -> str:
    value = _plain(result)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _plain(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return _plain(value.value)
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if hasattr(value, "isoformat"):
        return value.isoformat()
    # Named tuples, pydantic models, and pandas and NumPy values.
    for method in ("_asdict", "model_dump", "to_dict", "tolist"):
        if hasattr(type(value), method):
            return _plain(getattr(value, method)())
    if isinstance(value, Mapping) or hasattr(value, "keys"):
        return {render(key): _plain(item) for key, item in dict(value).items()}
    if isinstance(value, (set, frozenset)):
        return sorted(
            map(_plain, value), key=lambda item: (0, item) if isinstance(item, int) else (1, str(item))
        )
    if isinstance(value, Iterable):
        items = list(value if isinstance(value, Sized) else islice(value, MAX_ITEMS + 1))
        if not isinstance(value, Sized) and len(items) > MAX_ITEMS:
            items[-1] = f"[… more than {MAX_ITEMS:,} items, of which the rest are left out …]"
        return list(map(_plain, items))
    if str(value) == object.__repr__(value):
        return {key: _plain(item) for key, item in getattr(value, "__dict__", {}).items() if key[0] != "_"}
    return str(value)


def explain(error: BaseException, roots: list[str]) -> str:
    """The exception, what a failed command said, and the last line of the agent's that it passed through."""
    lines = [f"{type(error).__name__}: {error}".removesuffix(": ")]
    if output := getattr(error, "stderr", None) or getattr(error, "stdout", None):
        lines.append(render(output).strip())
    places = [
        f"at {Path(frame.filename).relative_to(root)}:{frame.lineno}: {frame.line}"
        for frame in traceback.extract_tb(error.__traceback__)
        for root in roots
        if any(Path(frame.filename).is_relative_to(Path(root, name)) for name in ("tools", "resources"))
    ]
    return "\n".join(lines + places[-1:])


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
        self.files: list[Path] = []
        self.modules = 0
        self.seen: dict[Path, tuple[int, int]] = {}

    def have_changed(self) -> bool:
        if self.modules != len(sys.modules):
            self.modules = len(sys.modules)
            names = (
                str(getattr(module, "__dict__", {}).get("__file__")) for module in list(sys.modules.values())
            )
            inside = (name for name in names if name.startswith(self.folders))
            self.files = [Path(name) for name in inside if "/site-packages/" not in name]
        try:
            return any(map(self._has_changed, self.files))
        except OSError:
            return True

    def _has_changed(self, file: Path) -> bool:
        """A file that was moved into place may be older than the worker, and a clock may be ahead."""
        status = file.stat()
        version = (status.st_ino, status.st_mtime_ns)
        if file not in self.seen and status.st_ctime > self.began:
            return True
        return self.seen.setdefault(file, version) != version


class Worker:
    def __init__(self, roots: list[str], replies: BinaryIO) -> None:
        self.roots, self.replies = roots, replies
        self.resources: dict[str, Any] = {}
        # Many clients, sqlite3 among them, work only on the thread that made them.
        self.resource_thread = ThreadPoolExecutor(1)
        self.lock = threading.Lock()
        self.loop: Any = None
        self.running: set[int] = set()

    def answer(self, request: dict[str, Any]) -> None:
        try:
            ok, text = True, self.call(request)
        except BaseException as error:  # sys.exit() too
            ok, text = False, explain(error, self.roots)
        kept = text if len(text) <= 2 * KEPT_CHARS else text[:KEPT_CHARS] + text[-KEPT_CHARS:]
        self.send({"id": request["id"], "ok": ok, "text": kept, "length": len(text)})

    def send(self, reply: dict[str, Any]) -> None:
        with self.lock:
            self.running.discard(reply["id"])
            self.replies.write(b"\n" + json.dumps(reply, ensure_ascii=False).encode(errors="replace") + b"\n")
            self.replies.flush()

    def call(self, request: dict[str, Any]) -> str:
        function = getattr(importlib.import_module(f"tools.{request['tool']}"), request["tool"])
        arguments = convert(request["arguments"], request["schema"])
        for name in request["resources"]:
            if name not in self.resources:
                self.resource_thread.submit(self.build, name).result()
            arguments[name] = self.resources[name]

        def run() -> str:
            return render(self.finish(function(**arguments)))

        if request["resources"] and not inspect.iscoroutinefunction(function):
            return self.resource_thread.submit(run).result()
        return run()

    def build(self, name: str) -> None:
        if name not in self.resources:
            self.resources[name] = self.finish(importlib.import_module(f"resources.{name}").build())

    def finish(self, result: Any) -> Any:
        """`result`, awaited if need be. All async code shares one loop, as an async client requires."""
        if inspect.isasyncgen(result):
            return iter(self.finish(_gathered(result)))
        if not inspect.iscoroutine(result):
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


def main(layout: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    worker, calls = Worker(layout["roots"], replies), ThreadPoolExecutor(MAX_CALLS)
    cwd, applied, sources = Path.cwd(), set[str](), Sources(layout["paths"])
    for line in requests:
        request = json.loads(line)
        if sources.have_changed():
            worker.send({"id": request["id"], "ok": False, "text": "", "length": 0, "stale": True})
            continue
        if not worker.running:
            os.chdir(cwd)
        worker.running.add(request["id"])
        for name in applied - set(request["environment"]):
            os.environ.pop(name, None)
        os.environ.update(request["environment"])
        applied = set(request["environment"])
        calls.submit(worker.answer, request)
