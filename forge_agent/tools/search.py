"""`grep` and `find`. Files are sifted one at a time, in order, until the result is full."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

from forge_agent.core.schema import TEXT
from forge_agent.core.tool import Call, ToolBox
from forge_agent.safety.sensitive import is_secret_file
from forge_agent.tools.files import BLOCK, is_binary, line_text
from forge_agent.tools.parts import (
    SWITCH,
    Deadline,
    define,
    first_lines,
    must_exist,
    off_loop,
    open_file,
    path_check,
    real_path,
    shown,
)
from forge_agent.tools.patterns import Glob, Matcher, Sieve, block_matcher, matcher
from forge_agent.tools.walking import Tree
from forge_agent.tools.workspace import Workspace

MAX_RESULTS = 200
MAX_SHOWN_CHARS = 300
SMALL = 1 << 16  # bytes


def searching_tools(workspace: Workspace) -> ToolBox:
    def files(tool: str, start: Path, names: Iterable[str]) -> Iterable[Path]:
        must_exist(workspace, start)
        if not start.is_dir():
            return [start]
        listable = workspace.permissions.listable(tool, start)
        return (path for name in names if not is_secret_file(path := start / name) and listable(path))

    async def grep(call: Call) -> str:
        pattern = ("(?i)" if call.arguments.get("ignore_case") else "") + call.arguments["pattern"]
        matches, sieve = matcher(pattern), block_matcher(pattern)
        start = await real_path(workspace, "grep", call)
        tree = Tree(start, workspace.project, Glob(call.arguments.get("glob") or "*"))
        candidates = await tree.ripgrep(pattern) if start.is_dir() else None

        def lines(deadline: Deadline) -> Iterator[str]:
            names = candidates
            if names is None:
                names = (name for name in tree.walk(deadline) if _may_hold(f"{start}/{name}", sieve))
            for path in files("grep", start, names):
                for number, text in _matching_lines(path, matches, sieve, deadline):
                    yield f"{shown(workspace, path)}:{number}:{text}"

        advice = "Narrow the pattern, path or glob."
        found = await off_loop(lambda deadline: first_lines(lines(deadline), MAX_RESULTS, advice))
        return found or "No matches."

    async def find(call: Call) -> str:
        start = await real_path(workspace, "find", call)
        tree = Tree(start, workspace.project, Glob(call.arguments.get("pattern") or "*"))

        def work(deadline: Deadline) -> str:
            names = (shown(workspace, path) for path in files("find", start, tree.walk(deadline)))
            return first_lines(names, MAX_RESULTS, "Narrow the pattern or path.")

        return await off_loop(work) or "No files match."

    grep_options = {"path": TEXT, "glob": TEXT, "ignore_case": SWITCH}
    return ToolBox(
        (
            define("grep", grep, path_check(workspace, "grep"), {"pattern": TEXT}, grep_options),
            define("find", find, path_check(workspace, "find"), {}, {"pattern": TEXT, "path": TEXT}),
        )
    )


def _may_hold(path: str, sieve: Sieve) -> bool:
    """A quick look, which rules out most small files."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
        try:
            start = os.read(descriptor, SMALL)
        finally:
            os.close(descriptor)
        return len(start) == SMALL or sieve(start)
    return False


def _matching_lines(
    path: Path, matches: Matcher, sieve: Sieve, deadline: Deadline
) -> Iterator[tuple[int, str]]:
    with suppress(OSError), open_file(path) as file:
        if is_binary(file, BLOCK):  # well past where ripgrep would have noticed
            return
        number = 1
        while block := file.read(BLOCK) + file.readline(BLOCK):
            deadline.check()
            if not sieve(block):
                number += block.count(b"\n")
                continue
            for line in iter(partial(BytesIO(block).readline, BLOCK), b""):
                deadline.check()
                if found := matches(text := line_text(line)):
                    yield number, _around(text, found.start())
                number += line.endswith(b"\n")


def _around(text: str, position: int) -> str:
    if len(text) <= MAX_SHOWN_CHARS:
        return text
    start = max(0, position - MAX_SHOWN_CHARS // 3)
    end = start + MAX_SHOWN_CHARS
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"
