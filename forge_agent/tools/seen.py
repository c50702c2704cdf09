"""What the model has seen of each file, so that `write` replaces nothing that it has not read."""

import os
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from forge_agent.core.events import FileSeen
from forge_agent.core.tool import Call

MAX_EDIT_BYTES = 10_000_000

_CHANGED = (
    "It has changes that you have not read. Read it, then make your change again, with edit if you can."
)
_PARTLY_READ = (
    "You have read only part of it, and the rest would be lost. Use edit, or first read on from offset={} "
    "to its end. A line that read cuts short can be changed only with edit."
)


def current_version(path: Path, file: BinaryIO) -> FileSeen | None:
    """Hash the file that `read` is about to show, unless it is too large to edit."""
    if (size := os.fstat(file.fileno()).st_size) > MAX_EDIT_BYTES:
        return None
    return FileSeen(str(path), sha256(os.pread(file.fileno(), size, 0)).hexdigest())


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
    if seen is None:
        return _CHANGED if path.stat().st_mtime > call.began else None
    if seen.digest != sha256(content).hexdigest():
        return _CHANGED
    return _PARTLY_READ.format(seen.unread_from) if seen.unread_from else None
