"""What the model has seen of each file, so that `write` replaces no change that it has not read."""

import asyncio
from hashlib import sha256
from pathlib import Path

from forge_agent.core.events import FileSeen
from forge_agent.core.tool import Call
from forge_agent.tools.parts import open_file

MAX_EDIT_BYTES = 10_000_000


async def note_reading(call: Call, path: Path) -> None:
    """Record the version that `read` is about to show. A change in between counts as unread."""
    if not path.exists():
        call.report(FileSeen(str(path), None))
    elif path.is_file() and path.stat().st_size <= MAX_EDIT_BYTES:
        call.report(FileSeen(str(path), await asyncio.to_thread(_digest, path)))


def has_unread_changes(call: Call, path: Path, content: bytes) -> bool:
    """Whether the file has changed since the model last saw it or, if it never did, since the run began."""
    if str(path) in (seen := call.seen()):
        return seen[str(path)] != sha256(content).hexdigest()
    return path.stat().st_mtime > call.began


def _digest(path: Path) -> str:
    with open_file(path) as file:
        return sha256(file.read(MAX_EDIT_BYTES)).hexdigest()
