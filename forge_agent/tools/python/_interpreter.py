"""Runs the code of the `python` tool, in the sandbox (see _bootstrap.py), and keeps its variables.

What the code prints goes to standard error, followed by the request's `end` mark. Then comes the reply.
"""

from __future__ import annotations

import ast
import importlib.util
import json
import linecache
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.machinery import ModuleSpec
from inspect import CO_COROUTINE
from types import ModuleType
from typing import Any, BinaryIO

from ._results import Renderer

MAX_FRAMES = 8  # of a traceback


class PyplotHook:
    """An import hook that replaces `pyplot.show`, as there is no screen."""

    def __init__(self, show: Callable[[], None]) -> None:
        self.show = show

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != "matplotlib.pyplot":
            return None
        sys.meta_path.remove(self)
        spec: Any = importlib.util.find_spec(name)
        load = spec.loader.exec_module

        def load_and_patch(module: Any) -> None:
            load(module)
            module.show = lambda *arguments, **options: self.show()

        spec.loader.exec_module = load_and_patch
        return spec  # type: ignore[no-any-return]


class Interpreter:
    def __init__(self) -> None:
        # A real module, so that pickle and dataclasses find what the code defines.
        module = sys.modules["__main__"] = ModuleType("__main__")
        self.variables = vars(module)
        self.variables["display"] = self.display
        self.result, self.calls = Renderer(), 0
        self.shown: list[Any] = []  # in this call, so that no figure is shown twice
        self.loop: Any = None
        sys.meta_path.insert(0, PyplotHook(self.show_figures))

    def answer(self, code: str) -> dict[str, Any]:
        self.result, self.shown, failure = Renderer(), [], ""
        for step in (partial(self.run, code), self.show_figures):
            try:
                step()
            except SystemExit as stop:
                failure += f"SystemExit: {stop.code}\n" if stop.code else ""
            except BaseException as error:
                failure += _traceback(error)
        return {"failure": failure, "pictures": self.result.pictures}

    def run(self, code: str) -> None:
        """Run `code`, and show the value of its last line as a notebook would."""
        self.calls += 1
        name = f"<call {self.calls}>"
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        tree = ast.parse(code, name)
        last = tree.body[-1] if tree.body else None
        if not isinstance(last, ast.Expr):
            self.evaluate(tree, name, "exec")
            return
        tree.body.pop()
        self.evaluate(tree, name, "exec")
        if (value := self.evaluate(ast.Expression(last.value), name, "eval")) is not None:
            self.display(value)

    def evaluate(self, tree: Any, name: str, mode: str) -> Any:
        compiled = compile(tree, name, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        value = eval(compiled, self.variables)
        if not compiled.co_flags & CO_COROUTINE:
            return value
        import asyncio

        self.loop = self.loop or asyncio.new_event_loop()
        return self.loop.run_until_complete(value)

    def display(self, *values: Any) -> None:
        for value in values:
            if label := self.result.add_picture(value):
                self.shown.append(getattr(value, "figure", None))
            print(label or (value if isinstance(value, str) else repr(value)))

    def show_figures(self) -> None:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
            pyplot.close("all")
            self.display(*(figure for figure in figures if figure not in self.shown))


def _traceback(error: BaseException) -> str:
    """Show the code's own lines, and the line that raised, without the libraries' frames between."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith("<call ")]
    kept = own if not own or own[-1] is frames[-1] else [*own, frames[-1]]
    lines = traceback.format_list(kept[-MAX_FRAMES:]) + traceback.format_exception_only(type(error), error)
    return "".join(lines)


def main(layout: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    interpreter, prints, pid = Interpreter(), os.dup(2), os.getpid()
    for line in requests:
        request = json.loads(line)
        reply = interpreter.answer(request["code"])
        if os.getpid() != pid:  # the code forked, and this is the child
            return
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):  # the code may have closed or replaced it
                stream.flush()
        os.write(prints, request["end"].encode())
        replies.write(b"\n" + json.dumps(reply).encode() + b"\n")
        replies.flush()
