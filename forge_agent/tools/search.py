"""`grep` and `find`. Files are searched in order, text before documents, until the result is full."""

import os
from collections.abc import Iterable, Iterator
from contextlib import aclosing, suppress
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from forge_agent.core.schema import TEXT
from forge_agent.core.tool import Call, ToolBox
from forge_agent.safety.sensitive import is_secret_file
from forge_agent.tools.documents.document import Line, has_document_name
from forge_agent.tools.documents.searching import DocumentSearch
from forge_agent.tools.files import BLOCK, holds_document, is_binary, line_text
from forge_agent.tools.parts import (
    SWITCH,
    Deadline,
    define,
    first_lines,
    long_result,
    must_exist,
    off_loop,
    open_file,
    open_folder,
    path_check,
    real_path,
    shown,
)
from forge_agent.tools.patterns import Glob, Matcher, Prefilter, block_matcher, matcher
from forge_agent.tools.walking import Tree
from forge_agent.tools.workspace import Workspace

MAX_RESULTS = 200
MAX_SHOWN_CHARS = 300
SMALL_FILE_BYTES = 1 << 16


def searching_tools(workspace: Workspace) -> ToolBox:
    def files(tool: str, start: Path, names: Iterable[str]) -> Iterable[Path]:
        must_exist(workspace, start)
        if not start.is_dir():
            return [start]
        listable = workspace.permissions.listable(tool, start)
        return (path for name in names if not is_secret_file(path := start / name) and listable(path))

    async def grep(call: Call) -> str:
        pattern = ("(?i)" if call.arguments.get("ignore_case") else "") + call.arguments["pattern"]
        matches, prefilter = matcher(pattern), block_matcher(pattern)
        start = await real_path(workspace, "grep", call)
        tree = Tree(start, workspace.project, Glob(call.arguments.get("glob") or "*"))
        candidates = await tree.candidates(pattern) if start.is_dir() else None
        documents: dict[str, Path] = {}

        def lines(deadline: Deadline) -> Iterator[str]:
            if result := long_result(call):
                for number, text in _matching_lines(result, matches, prefilter, deadline):
                    yield f"{call.arguments['path']}:{number}:{text}"
                return
            names = candidates
            if names is None:
                names = (
                    name
                    for name in tree.walk(deadline)
                    if has_document_name(name) or _may_match(f"{start}/{name}", prefilter)
                )
            for path in files("grep", start, names):
                if (path == start or has_document_name(path.name)) and _is_document(path):
                    documents[shown(workspace, path)] = path
                    continue
                for number, text in _matches_in_file(path, matches, prefilter, deadline):
                    yield f"{shown(workspace, path)}:{number}:{text}"

        found = await off_loop(lambda deadline: list(islice(lines(deadline), MAX_RESULTS + 1)))
        gaps: list[str] = []
        if documents and len(found) <= MAX_RESULTS:
            search = DocumentSearch(documents, no_sandbox=workspace.sandbox.disabled)
            found += await _matches_in_documents(search, matches, prefilter, MAX_RESULTS - len(found))
            gaps += search.gaps()
        shown_lines = first_lines(
            found, MAX_RESULTS, "Narrow the pattern, path or glob.", sum(map(len, gaps))
        )
        return "\n".join([shown_lines or "No matches.", *gaps])

    async def find(call: Call) -> str:
        start = await real_path(workspace, "find", call)
        tree = Tree(start, workspace.project, Glob(call.arguments.get("pattern") or "*"))

        def work(deadline: Deadline) -> str:
            found = filter(_is_really_there, files("find", start, tree.walk(deadline)))
            names = (shown(workspace, path) for path in found)
            return first_lines(names, MAX_RESULTS, "Narrow the pattern or path.")

        return await off_loop(work) or "No files match."

    grep_options = {"path": TEXT, "glob": TEXT, "ignore_case": SWITCH}
    return ToolBox(
        (
            define("grep", grep, path_check(workspace, "grep"), {"pattern": TEXT}, grep_options),
            define("find", find, path_check(workspace, "find"), {}, {"pattern": TEXT, "path": TEXT}),
        )
    )


def _is_really_there(path: Path) -> bool:
    """Rule out a name that the walk reached through a link, which a running command may have made."""
    with suppress(OSError), open_folder(path.parent) as folder:
        os.lstat(path.name, dir_fd=folder)
        return True
    return False


def _is_document(path: Path) -> bool:
    with suppress(OSError), open_file(path) as file:
        return holds_document(path, file)
    return False


async def _matches_in_documents(
    search: DocumentSearch, matches: Matcher, prefilter: Prefilter, room: int
) -> list[str]:
    found: list[str] = []
    async with aclosing(search.documents()) as documents:
        async for name, lines in documents:
            found += await off_loop(partial(_matches_in_document, name, lines, matches, prefilter))
            if len(found) > room:
                break
    return found


def _matches_in_document(
    name: str, lines: list[Line], matches: Matcher, prefilter: Prefilter, deadline: Deadline
) -> list[str]:
    def each() -> Iterator[str]:
        for number, line in enumerate(lines, 1):
            deadline.check()
            if line.place and not line.picture and (found := matches(line.text)):
                yield f"{name}:{number}:[{line.place}] {_around(line.text, found.start())}"

    if not prefilter("\n".join(line.text for line in lines).encode(errors="replace")):
        return []
    return list(islice(each(), MAX_RESULTS + 1))


def _may_match(path: str, prefilter: Prefilter) -> bool:
    """Rule out a small file with one read and one match, which is quicker than going line by line."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
        try:
            start = os.read(descriptor, SMALL_FILE_BYTES)
        finally:
            os.close(descriptor)
        return len(start) == SMALL_FILE_BYTES or prefilter(start)
    return False


def _matches_in_file(
    path: Path, matches: Matcher, prefilter: Prefilter, deadline: Deadline
) -> Iterator[tuple[int, str]]:
    with suppress(OSError), open_file(path) as file:
        if not is_binary(file, BLOCK):  # looks further than ripgrep does, so that both skip the same files
            yield from _matching_lines(file, matches, prefilter, deadline)


def _matching_lines(
    file: BinaryIO, matches: Matcher, prefilter: Prefilter, deadline: Deadline
) -> Iterator[tuple[int, str]]:
    number = 1
    while block := file.read(BLOCK) + file.readline(BLOCK):
        deadline.check()
        if not prefilter(block):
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
