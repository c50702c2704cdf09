"""`read` and `ls`."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from forge_agent.core.errors import ToolError
from forge_agent.core.events import FileSeen
from forge_agent.core.schema import TEXT
from forge_agent.core.text import count
from forge_agent.core.tool import Call, ToolBox
from forge_agent.tools.documents.converter import Unreadable, content
from forge_agent.tools.documents.document import is_document
from forge_agent.tools.documents.reading import read_document
from forge_agent.tools.parts import (
    POSITIVE,
    ROOM,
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
from forge_agent.tools.seen import current_version, note_reading
from forge_agent.tools.workspace import Workspace

MAX_LINES = 2_000
MAX_LINE_CHARS = 2_000
MAX_ENTRIES = 1_000
BLOCK = 1 << 20

_NOT_UTF8 = "[The file is not UTF-8, so \ufffd stands for each character that could not be shown.]"


@dataclass(frozen=True)
class _TextPage:
    text: str
    unread_from: int | None  # the first line that it cuts short or stops before


def reading_tools(workspace: Workspace) -> ToolBox:
    async def read(call: Call) -> str:
        path = await real_path(workspace, "read", call)
        if not path.exists():  # if another program makes the file later, `write` must not replace it unread
            call.report(FileSeen(str(path), None))
        offset = int(call.arguments.get("offset", 1))
        limit = min(int(call.arguments.get("limit", MAX_LINES)), MAX_LINES)

        def text_or_document(deadline: Deadline) -> tuple[_TextPage | bytes, FileSeen | None]:
            if result := long_result(call):
                return _page(result, offset, limit, deadline), None
            must_exist(workspace, path)
            with open_file(path) as file:
                version = current_version(path, file)  # first, so that a change from now on counts as unread
                if holds_document(path, file):
                    return content(file), version
                if is_binary(file):
                    raise ToolError(
                        f"{path.name} is binary, or not UTF-8. Only text, documents and pictures can be read."
                    )
                return _page(file, offset, limit, deadline), version

        try:
            found, version = await off_loop(text_or_document)
            if isinstance(found, _TextPage):
                if version:
                    note_reading(call, version, offset, found.unread_from)
                return found.text
            if version:
                call.report(version)
            return await read_document(call, found, no_sandbox=workspace.sandbox.disabled)
        except Unreadable as error:
            raise ToolError(f"Cannot read {shown(workspace, path)}. {error}") from None

    async def ls(call: Call) -> str:
        folder = await real_path(workspace, "ls", call)

        def work(deadline: Deadline) -> str:
            must_exist(workspace, folder)
            listable = workspace.permissions.listable("ls", folder)
            with open_folder(folder) as descriptor:
                entries = sorted(os.scandir(descriptor), key=lambda entry: entry.name)
                names = (_marked(entry) for entry in entries if listable(folder / entry.name))
                return first_lines(names, MAX_ENTRIES, "Use find.") or "The folder is empty."

        return await off_loop(work)

    paging = {"offset": POSITIVE, "limit": POSITIVE, "page": POSITIVE}
    return ToolBox(
        (
            define("read", read, path_check(workspace, "read"), {"path": TEXT}, paging),
            define("ls", ls, path_check(workspace, "ls"), {}, {"path": TEXT}),
        )
    )


def holds_document(path: Path, file: BinaryIO) -> bool:
    return is_document(path.name, os.pread(file.fileno(), 8192, 0))


def is_binary(file: BinaryIO, within: int = 8192) -> bool:
    start = file.read(within)
    file.seek(0)
    return b"\0" in start


def line_text(line: bytes) -> str:
    return line.decode(errors="replace").removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")


def _marked(entry: os.DirEntry[str]) -> str:
    return entry.name + ("@" if entry.is_symlink() else "/" if entry.is_dir() else "")


def _page(file: BinaryIO, offset: int, limit: int, deadline: Deadline) -> _TextPage:
    skipped = _skip_lines(file, offset - 1, deadline)
    lines, unread, garbled = list[str](), list[int](), False
    number, size = offset, 0
    while line := file.readline(BLOCK):
        text = line_text(line)
        numbered = f"{number}\t{text[:MAX_LINE_CHARS]}{' [… line cut]' if len(text) > MAX_LINE_CHARS else ''}"
        size += len(numbered) + 1
        if number == offset + limit or size > ROOM:
            unread.append(number)
            lines.append(f"[There is more. Continue with offset={number}.]")
            break
        lines.append(numbered)
        unread += [number] if len(text) > MAX_LINE_CHARS else []
        garbled |= "\ufffd" in numbered and "\ufffd".encode() not in line
        number += 1
        if len(line) == BLOCK and not line.endswith(b"\n"):  # it may never end, so do not look for the end
            lines.append(f"[That line is over 1 MB long. For any after it, continue with offset={number}.]")
            break
    if not lines:
        lines.append(f"The file has only {count(skipped, 'line')}." if skipped else "The file is empty.")
    return _TextPage("\n".join([*lines, _NOT_UTF8] if garbled else lines), min(unread, default=None))


def _skip_lines(file: BinaryIO, wanted: int, deadline: Deadline) -> int:
    """Move past `wanted` lines, a block at a time. Returns how many there were."""
    skipped, unfinished = 0, False
    while skipped < wanted and (block := file.read(BLOCK)):
        deadline.check()
        if skipped + (found := block.count(b"\n")) >= wanted:
            file.seek(-len(block.split(b"\n", wanted - skipped)[-1]), 1)
            return wanted
        skipped, unfinished = skipped + found, not block.endswith(b"\n")
    return skipped + unfinished
