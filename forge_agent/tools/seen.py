"""What the model has seen of each file, so that `write` replaces nothing that it has not read."""

import asyncio
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from forge_agent.core.events import FileSeen
from forge_agent.core.tool import Call
from forge_agent.tools.parts import open_file

MAX_EDIT_BYTES = 10_000_000

_CHANGED = (
    "It has changes that you have not read. Read it, then make your change again, with edit if you can."
)
_PARTLY_READ = (
    "You have read only part of it, and the rest would be lost. Use edit, or first read on from offset={} "
    "to its end. A line that read cuts short can be changed only with edit."
)


async def current_version(path: Path) -> FileSeen | None:
    """Take the version that `read` is about to show. A change in between counts as unread."""
    if not path.exists():
        return FileSeen(str(path), None)
    if path.is_file() and path.stat().st_size <= MAX_EDIT_BYTES:
        return FileSeen(str(path), await asyncio.to_thread(_digest, path))
    return None


def note_reading(call: Call, version: FileSeen, first: int, unread_from: int | None) -> None:
    """Record the reading of lines from `first`. It adds to earlier ones only if it leaves no gap."""
    earlier = call.seen().get(version.path)
    reached = earlier.unread_from if earlier and earlier.digest == version.digest else 1
    if reached is not None:
        if first <= reached:
            reached = unread_from and max(reached, unread_from)
        call.report(replace(version, unread_from=reached))


def why_unread(call: Call, path: Path, content: bytes) -> str | None:
    """Say what `write` would lose. A file never read may be replaced if it is older than the run."""
    seen = call.seen().get(str(path))
    if seen.digest != sha256(content).hexdigest() if seen else path.stat().st_mtime > call.began:
        return _CHANGED
    return _PARTLY_READ.format(seen.unread_from) if seen and seen.unread_from else None


def _digest(path: Path) -> str:
    with open_file(path) as file:
        return sha256(file.read(MAX_EDIT_BYTES)).hexdigest()
