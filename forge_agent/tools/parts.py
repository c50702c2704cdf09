"""Helpers for writing a built-in tool.

`define` makes the tool. A tool that takes a path passes `path_check` to it, so that the user is asked before
the call runs, and gets the path to use from `real_path`. Slow, blocking work goes in `off_loop`.
"""

import asyncio
import os
import stat
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO, TypeVar

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.long_results import names_a_result
from forge_agent.core.paths import user_path
from forge_agent.core.resources import prompt
from forge_agent.core.schema import object_schema
from forge_agent.core.text import MAX_OUTPUT_CHARS
from forge_agent.core.tool import Call, Tool
from forge_agent.core.turns import Json
from forge_agent.tools.workspace import Workspace

MAX_SECONDS = 30
ROOM = MAX_OUTPUT_CHARS - 500  # the characters that a result may fill, leaving space for a closing note

SWITCH: Json = {"type": "boolean"}
POSITIVE: Json = {"type": "integer", "minimum": 1}

# For a folder on the way to a file. With O_PATH, which macOS lacks, it need not be readable.
_PASSING = getattr(os, "O_PATH", os.O_RDONLY) | os.O_DIRECTORY | os.O_NOFOLLOW

Result = TypeVar("Result")


def define(
    name: str,
    run: Callable[[Call], Awaitable[str]],
    check: Callable[[Json], Awaitable[object]],
    required: Json,
    optional: Json,
    *,
    sequential: bool = False,
) -> Tool:
    """Make the tool that `prompts/tools/<name>.md` describes.

    `check` runs first, and raises to refuse the call. `required` and `optional` map each argument's name to
    its JSON Schema. A tool that changes anything should be `sequential`, so that no other call runs beside
    it.
    """

    async def admit(arguments: Json) -> Json:
        await check(arguments)
        return arguments

    async def run_plainly(call: Call) -> str:
        try:
            return await run(call)
        except OSError as error:
            subject = call.arguments.get("path") or error.filename or ""
            raise ToolError(f"Cannot {name} {subject}: {error.strerror or error}.") from None

    description, schema = prompt(f"tools/{name}"), object_schema(required, optional)
    return Tool(name, description, schema, run_plainly, admit, sequential, MAX_OUTPUT_CHARS)


def path_in(workspace: Workspace, arguments: Json) -> Path:
    name = arguments.get("path", ".")
    if "\0" in name:
        raise ToolError("A path cannot hold a NUL character.")
    return workspace.cwd / (user_path(name) if name.startswith("~/") else name)


def path_check(workspace: Workspace, tool: str) -> Callable[[Json], Awaitable[Path]]:
    """Make the `check` for a tool whose `path` argument must pass the permission rules."""
    return lambda arguments: workspace.permissions.require_path(tool, path_in(workspace, arguments))


async def real_path(workspace: Workspace, tool: str, call: Call) -> Path:
    """Check the path again and resolve it: a link may have changed since the call was admitted."""
    path = await workspace.permissions.require_path(tool, path_in(workspace, call.arguments), again=True)
    if any(map(os.path.islink, accumulate(path.parts, os.path.join))):  # all but a loop have been followed
        raise ToolError(f"{shown(workspace, path)} leads through a loop of links.")
    return path


def long_result(call: Call) -> BinaryIO | None:
    """Open the long result that a call's path names, if it names one."""
    if call.long_results and names_a_result(name := call.arguments.get("path", "")):
        return BytesIO(call.long_results.lines(name))
    return None


def shown(workspace: Workspace, path: Path) -> str:
    """Spell a path for the model: relative if it is in the project, else absolute."""
    return os.path.relpath(path, workspace.cwd) if path.is_relative_to(workspace.project) else str(path)


def must_exist(workspace: Workspace, path: Path) -> None:
    if path.exists():
        return
    beside: Iterable[Path] = ()
    if path.parent.is_dir():
        beside = filter(workspace.permissions.listable("read", path.parent), path.parent.iterdir())
    hint = suggestion(path.name, (other.name for other in beside), "Use find or ls to see what does.")
    raise ToolError(f"{shown(workspace, path)} does not exist. {hint}")


def open_real(path: Path, flags: int) -> int:
    """Open a real path and follow no link, since a running command may have put one there since the check."""
    folder = os.open(path.anchor, _PASSING)
    try:
        for name in path.parts[1:-1]:
            folder, outer = os.open(name, _PASSING, dir_fd=folder), folder
            os.close(outer)
        return os.open(path.name or ".", flags | os.O_NOFOLLOW, dir_fd=folder)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        os.close(folder)


@contextmanager
def open_folder(path: Path) -> Iterator[int]:
    descriptor = open_real(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def open_file(path: Path) -> BinaryIO:
    """Open a regular file by its real path, without blocking if it turns out to be a FIFO."""
    descriptor = open_real(path, os.O_RDONLY | os.O_NONBLOCK)
    mode = os.fstat(descriptor).st_mode
    if stat.S_ISREG(mode):
        return os.fdopen(descriptor, "rb")
    os.close(descriptor)
    kind = "a folder. Use ls" if stat.S_ISDIR(mode) else "not a regular file"
    raise ToolError(f"{path.name} is {kind}.")


def first_lines(lines: Iterable[str], limit: int, advice: str, reserved: int = 0) -> str:
    """Join as many lines as fit beside `reserved` characters, and take no more from the iterator."""
    kept: list[str] = []
    size = reserved
    for line in lines:
        size += len(line) + 1
        if len(kept) == limit or size > ROOM:
            return "\n".join([*kept, f"[Only the first {len(kept):,} are shown. {advice}]"])
        kept.append(line)
    return "\n".join(kept)


class Deadline:
    """Lets work in a thread notice that it has taken too long, or that its caller has gone."""

    def __init__(self) -> None:
        self.end = time.monotonic() + MAX_SECONDS

    def check(self) -> None:
        if time.monotonic() > self.end:
            raise ToolError(f"Stopped after {MAX_SECONDS} seconds. Ask for less.")


async def off_loop(work: Callable[[Deadline], Result]) -> Result:
    """Run blocking `work` in a thread. It must call `check` on its deadline now and then."""
    deadline = Deadline()
    try:
        return await asyncio.to_thread(work, deadline)
    finally:
        deadline.end = 0
