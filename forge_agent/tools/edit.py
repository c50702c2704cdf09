"""`write` and `edit`."""

import asyncio
import fcntl
import os
import re
import time
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from difflib import get_close_matches, unified_diff
from hashlib import sha256
from heapq import nlargest
from itertools import islice, takewhile
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.events import FileChanged, FileSeen
from forge_agent.core.redaction import MASK, Secrets
from forge_agent.core.schema import TEXT
from forge_agent.core.text import clip, count, write_file
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.runtime.patches import make_patch
from forge_agent.safety.process.watch import accept_change
from forge_agent.tools.parts import (
    SWITCH,
    define,
    must_exist,
    open_file,
    open_folder,
    path_in,
    real_path,
    shown,
)
from forge_agent.tools.seen import MAX_EDIT_BYTES, why_unread
from forge_agent.tools.workspace import Workspace

LOCK_SECONDS = 30  # how long to wait for other agents' changes in the same folder
MAX_COMPARED_LINES = 2_000  # difflib takes quadratic time
NEARBY_BYTES = 10_000  # how far to look for a line ending to copy

# From a file's bytes and a call's arguments to its new bytes, and a few words on what was done.
Change = Callable[[bytes, Json], tuple[bytes, str]]

_LINK_SPLIT = " It was a hard link. Its other names still hold the old content."
_NOT_UTF8 = "The file is not UTF-8 text, so {}. Convert it to UTF-8 first, or write a new file."


def editing_tools(workspace: Workspace) -> ToolBox:
    return ToolBox(
        (
            _tool(workspace, "write", _overwrite, {"content": TEXT}, {}),
            _tool(
                workspace, "edit", _replace, {"old": TEXT | {"minLength": 1}, "new": TEXT}, {"all": SWITCH}
            ),
        )
    )


def _tool(workspace: Workspace, name: str, change: Change, required: Json, optional: Json) -> Tool:
    def plan(path: Path, arguments: Json) -> tuple[bytes | None, bytes, str]:
        if name == "edit":
            must_exist(workspace, path)
        before = _contents(path) if path.exists() else None
        if any(MASK in str(value) for value in arguments.values()):
            _refuse_masks(before or b"", workspace.secrets)
        after, summary = change(before or b"", arguments)
        return before, after, summary

    def preview(path: Path, arguments: Json) -> str:
        before, after, _ = plan(path, arguments)
        return _diff(before or b"", after, shown(workspace, path))

    async def check(arguments: Json) -> None:
        path = path_in(workspace, arguments)
        if arguments["path"].endswith("/"):
            raise ToolError("The path names a folder. Name a file; its folders are made with it.")

        async def diff() -> str:
            try:
                return await asyncio.to_thread(preview, workspace.permissions.locate(name, path), arguments)
            except (ToolError, OSError):
                # Report the failure without asking for approval, unless it could quote a file that may not be
                # read.
                if workspace.permissions.may_read(path):
                    raise
                return ""

        await workspace.permissions.require_path(name, path, diff=diff)

    async def run(call: Call) -> str:
        path = await real_path(workspace, name, call)
        if name == "write" and not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        async with _locked(path.parent) as folder:
            before, after, summary = await asyncio.to_thread(plan, path, call.arguments)
            # Writing through a hard link would change names that no permission was checked for.
            note = _LINK_SPLIT if before is not None and path.stat().st_nlink > 1 else ""
            await _save(call, path, folder, before, after, whole=name == "write")
        return f"{summary} {shown(workspace, path)}.{note}"

    return define(name, run, check, {"path": TEXT} | required, optional, sequential=True)


async def _save(
    call: Call, path: Path, folder: int, before: bytes | None, after: bytes, *, whole: bool
) -> None:
    """Log a change, then make it. `whole` means that the model gave all of the new content."""
    if before is not None and not os.access(path, os.W_OK):
        raise ToolError(f"{call.arguments['path']} is read-only.")
    unread = before is not None and why_unread(call, path, before)
    if unread and whole and before != after:
        raise ToolError(f"{call.arguments['path']} was not written. {unread}")
    digest = sha256(after).hexdigest()
    patch = await asyncio.to_thread(make_patch, before, after) if before else None
    call.report(FileChanged(str(path), before, digest, patch))
    await asyncio.to_thread(write_file, path, after, folder=folder)
    accept_change(path)
    if whole or not unread:  # after an edit, what was unread before is still unread
        call.report(FileSeen(str(path), digest))


@asynccontextmanager
async def _locked(folder: Path) -> AsyncIterator[int]:
    """Open a folder and lock it against agents in any process. Replacing a file would lose its lock."""
    deadline = time.monotonic() + LOCK_SECONDS
    with open_folder(folder) as descriptor:
        while not _try_lock(descriptor):
            if time.monotonic() > deadline:
                raise ToolError(f"Another program has kept the folder {folder.name} locked. Try again later.")
            await asyncio.sleep(0.005)
        yield descriptor


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # a file system that cannot lock a folder must still be writable
        return not isinstance(error, BlockingIOError)
    return True


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return b"\0" not in content[:8192]  # UTF-16 without a BOM would decode


def _contents(path: Path) -> bytes:
    with open_file(path) as file:
        content = file.read(MAX_EDIT_BYTES + 1)
    _check_size(len(content))
    return content


def _refuse_masks(content: bytes, secrets: Secrets) -> None:
    """Stop the model from writing back "[redacted]" in place of a secret that the file holds."""
    if secrets.mask(text := content.decode(errors="replace")) != text:
        raise ToolError(
            f"In this file, {MASK} stands for the value of a granted variable, which would be lost. "
            "Use edit, and quote only the text before or after it."
        )


def _check_size(size: int) -> None:
    if size > MAX_EDIT_BYTES:
        raise ToolError(f"The file is, or would be, larger than the limit of {MAX_EDIT_BYTES:,} bytes.")


def _encode(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise ToolError("The text holds half of a surrogate pair, which UTF-8 cannot store.") from None


def _overwrite(before: bytes, arguments: Json) -> tuple[bytes, str]:
    """Keep the BOM and CRLF, which `read` does not show, unless dropping them is the whole change."""
    if not _is_utf8(before):
        raise ToolError(_NOT_UTF8.format("write would lose its characters. Edit can change its ASCII text"))
    after, kept = _encode(arguments["content"]), ""
    if (
        after
        and after != before.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        and not after.startswith(b"#!")
    ):
        if b"\r" not in after and 0 < before.count(b"\n") == before.count(b"\r\n"):
            after, kept = after.replace(b"\n", b"\r\n"), ", ending in CRLF as before,"
        if before.startswith(BOM_UTF8):
            after = BOM_UTF8 + after.removeprefix(BOM_UTF8)
    _check_size(len(after))
    return after, f"Wrote {count(len(after.splitlines()), 'line')}{kept} to"


def _replace(before: bytes, arguments: Json) -> tuple[bytes, str]:
    """Replace in the bytes, so that whatever is not replaced stays exactly as it was."""
    old, new = (_encode(arguments[key]).replace(b"\r\n", b"\n") for key in ("old", "new"))
    if old == new:
        raise ToolError("`old` and `new` are the same, so there is nothing to change.")
    if b"\0" in before[:8192]:
        raise ToolError("The file is binary, or not UTF-8. Only text can be edited.")
    plain = before.replace(b"\r\n", b"\n")
    if not _is_utf8(before):
        if not (old + new).isascii():
            raise ToolError(_NOT_UTF8.format("`old` and `new` can hold only ASCII"))
        # In Shift JIS, GBK and Big5, a character's second byte can look like ASCII.
        if re.search(rb"[\x80-\xff](?=[0-9@-~])" + re.escape(old), plain):
            raise ToolError(_NOT_UTF8.format("`old` might start in the middle of a character"))
    first, times = plain.find(old), plain.count(old)
    if not times:
        raise ToolError(f"`old` is not in the file. {_near_miss(plain, old)}")
    if plain.find(old, first + 1) >= 0 and not arguments.get("all"):
        places = islice(re.finditer(b"(?=%b)" % re.escape(old), plain), 10)
        lines = ", ".join(str(plain.count(b"\n", 0, place.start()) + 1) for place in places)
        raise ToolError(f"`old` is in several places (lines {lines}). Quote more around it, or set `all`.")
    _check_size(len(before) + times * (len(new) - len(old)))
    pattern = rb"\r?\n".join(map(re.escape, old.split(b"\n")))
    after = re.sub(pattern, lambda found: _with_endings(new, found), before)
    return after, f"Made {count(times, 'replacement')} in"


def _with_endings(new: bytes, found: re.Match[bytes]) -> bytes:
    """Lines that stay keep their own endings. New ones take that of the line on which the match starts."""
    if b"\n" not in new:
        return new
    source, start = found.string, found.start()
    end = source.find(b"\n", start, start + NEARBY_BYTES)
    end = end if end >= 0 else source.rfind(b"\n", max(0, start - NEARBY_BYTES), start)
    usual = b"\r\n" if end > 0 and source[end - 1 : end] == b"\r" else b"\n"
    endings: dict[bytes, list[bytes]] = {}
    pieces = re.split(rb"(\r?\n)", found[0])
    for line, ending in zip(pieces[::2], pieces[1::2], strict=False):
        endings.setdefault(line, []).append(ending)
    *lines, last = new.split(b"\n")
    # With as many lines as before, each takes the place of an old one, changed or not.
    if len(lines) == len(pieces) // 2:
        return b"".join(map(bytes.__add__, lines, pieces[1::2])) + last
    return b"".join(line + (endings.get(line) or [usual]).pop(0) for line in lines) + last


def _near_miss(content: bytes, old: bytes) -> str:
    """Quote the lines that are most like `old`, so that the model can correct its call."""
    lines = content.decode(errors="replace").split("\n")
    wanted = [line.strip()[:200] for line in old.decode().split("\n")]
    anchor = max(wanted, key=len)
    stripped = [line.strip()[:200] for line in lines]
    # difflib is slow, so it sees only the lines that share the most words.
    words = set(re.findall(r"\w+", anchor))
    likely = nlargest(50, stripped, key=lambda line: len(words.intersection(re.findall(r"\w+", line))))
    close = [anchor] if anchor in stripped else get_close_matches(anchor, likely, 1)
    if not anchor or not close:
        return "Read the file again, and copy the text exactly, without line numbers."
    start = max(0, stripped.index(close[0]) - wanted.index(anchor))
    nearest = clip("\n".join(lines[start : start + len(wanted)]), 2_000)
    return f"Spaces and tabs must match too. The nearest text, from line {start + 1}, is:\n{nearest}"


def _diff(before: bytes, after: bytes, name: str) -> str:
    old, new = (content.decode(errors="replace").splitlines() for content in (before, after))
    # Only the part that differs is compared, with its context; blanks keep the line numbers true.
    same = max(0, sum(takewhile(bool, map(str.__eq__, old, new))) - 3)
    end = same + MAX_COMPARED_LINES
    lines = list(
        unified_diff([""] * same + old[same:end], [""] * same + new[same:end], name, name, lineterm="")
    )
    if old == new and before != after:
        return "[Only the line endings change.]"
    return clip("\n".join(lines + (["[… later changes are not shown]"] if old[end:] != new[end:] else [])))
