"""Which files any process opens in some folders, through Linux's inotify."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress

_OPENED, _MOVED_AWAY, _DELETED, _OVERFLOW = 0x20, 0x40, 0x200, 0x4000
_EVENT = struct.Struct("iIII")  # watch, mask, cookie, and the length of the name that follows


class OpenedFiles:
    def __init__(self, folders: Iterable[str]) -> None:
        self._folders: dict[int, str] = {}
        self._queue = -1
        if sys.platform == "linux":
            libc = ctypes.CDLL(None)
            self._queue = libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
            events = _OPENED | _MOVED_AWAY | _DELETED
            self._folders = {libc.inotify_add_watch(self._queue, os.fsencode(f), events): f for f in folders}
        self._complete = self._queue >= 0 and -1 not in self._folders

    def take(self) -> set[str] | None:
        """List the files opened, moved or deleted since the last call, or None if that cannot be known."""
        found = set()
        with suppress(BlockingIOError):
            while self._complete:
                data, at = os.read(self._queue, 1 << 16), 0
                while at < len(data):
                    watch, mask, _, length = _EVENT.unpack_from(data, at)
                    at += _EVENT.size + length
                    self._complete &= not mask & _OVERFLOW
                    if length:
                        name = os.fsdecode(data[at - length : at].rstrip(b"\0"))
                        found.add(f"{self._folders[watch]}/{name}")
        return found if self._complete else None

    def close(self) -> None:
        if self._queue >= 0:
            os.close(self._queue)
