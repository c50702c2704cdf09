"""`watch`: a run for each file that arrives or changes, once it is whole.

The folder is polled. Unlike the system's notifications, that works on network and container mounts, and
finds what arrived while no server was up.
"""

import asyncio
import fcntl
import hashlib
import json
import logging
import os
import signal
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from wcmatch import glob

from forge_agent.core.paths import user_path
from forge_agent.core.text import count, printable
from forge_agent.serving.triggers.events import Events, digest
from forge_agent.serving.triggers.loops import find_origin

SETTLE_SECONDS = 2.0  # for which a file must stay the same

_FLAGS = glob.GLOBSTAR | glob.BRACE | glob.GLOBTILDE | glob.IGNORECASE
_TEMPORARY = ("~", "#", ".tmp", ".temp", ".part", ".partial", ".filepart", ".crdownload", ".download", ".swp")
_LITTER = ("thumbs.db", "desktop.ini")
_LOOP = (
    "%s waits %.0f s for its run. The agent may be starting itself: %d files in a row have each appeared "
    "during the run for the one before. Have it write its results outside the watched folder."
)

Stamp = tuple[int, ...]  # changes whenever the file does, and ends with the time of that in nanoseconds


class WatchedFolder:
    def __init__(self, events: Events) -> None:
        self.events, self._host = events, events.conversations.served.host
        self._due: dict[tuple[str, Stamp], float] = {}  # when to look at each file next
        self._handled: set[tuple[str, Stamp]] = set()
        self._next_scan = 0.0

    async def begin(self) -> None:
        """Pass over the files that are there when the trigger is first served. They may be years of them."""
        if await self.events.latest() is not None:
            return
        past = {}
        for name, stamp in await asyncio.to_thread(self._scan):
            if version := await asyncio.to_thread(_hash_if_whole, self._host.project / name, stamp):
                past[digest(os.fsencode(name))] = version
                self._handled.add((name, stamp))
        await self.events.begin(past)
        if past:
            there = f"{count(len(past), 'file')} already at {self.events.trigger.watch}"
            self._host.notify(f"No run starts for the {there}, only for those that arrive or change.")

    async def check(self) -> None:
        if (started := time.monotonic()) < self._next_scan:
            return
        files = await asyncio.to_thread(self._scan)
        now = time.monotonic()
        self._next_scan = now + 10 * (now - started)  # so a huge folder takes at most a tenth of a core
        self._due = {file: self._due.get(file, now + SETTLE_SECONDS) for file in files}
        self._handled.intersection_update(files)
        for file, due in self._due.items():
            if file not in self._handled and now >= due:
                await self._start(*file)

    async def _start(self, name: str, stamp: Stamp) -> None:
        served, path = self.events.conversations.served, self._host.project / name
        if not (version := await asyncio.to_thread(_hash_if_whole, path, stamp)):
            return
        subject, changed = digest(os.fsencode(name)), stamp[-1] / 1e9
        origin = await served.database.transact(find_origin, served, path, version, changed)
        if origin.is_own:
            await self.events.skip(subject, version)
        elif origin.delay and (wait := changed + origin.delay - time.time()) > 0:
            self._due[name, stamp] = time.monotonic() + wait
            logging.getLogger(__name__).warning(_LOOP, printable(name), wait, origin.links)
            return
        else:
            event = json.dumps({"file": name}, ensure_ascii=not name.isprintable())
            await self.events.start(subject, event, version, origin.links)
        self._handled.add((name, stamp))

    def _scan(self) -> list[tuple[str, Stamp]]:
        """List the plain files that match, by name. Links and empty, hidden or temporary files do not."""
        project, pattern, files = self._host.project, str(self.events.trigger.watch), []
        if (project / user_path(pattern)).is_dir():
            pattern = str(Path(pattern, "*"))
        for name in sorted(glob.iglob(pattern, flags=_FLAGS, root_dir=project)):
            with suppress(OSError):  # it has gone again
                status = (project / name).lstat()
                if stat.S_ISREG(status.st_mode) and status.st_size and not _is_temporary(name):
                    files.append((name, _stamp(status)))
        return files


def _is_temporary(path: str) -> bool:
    name = Path(path).name.lower()
    return name.startswith("~") or name.endswith(_TEMPORARY) or name in _LITTER


def _stamp(status: os.stat_result) -> Stamp:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _hash_if_whole(path: Path, stamp: Stamp) -> str | None:
    """Hash a file, unless it is being written, cannot be read, or has changed since `stamp`."""
    flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK  # in case a link or a pipe has taken its place
    with suppress(OSError), os.fdopen(os.open(path, flags), "rb") as file:
        if _stamp(os.fstat(file.fileno())) == stamp and not _has_writer(file.fileno()):
            version = hashlib.file_digest(file, "sha256").hexdigest()
            return version if _stamp(os.fstat(file.fileno())) == stamp else None
    return None


def _has_writer(descriptor: int) -> bool:
    """Ask Linux for a read lease, which it refuses while any process has the file open for writing."""
    if sys.platform == "linux":
        try:
            # A writer that came during the lease would raise SIGIO, which kills. SIGURG is ignored.
            fcntl.fcntl(descriptor, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_RDLCK)
            fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_UNLCK)
        except OSError as error:  # any other means no leases here, as on another user's file
            return isinstance(error, BlockingIOError) and not _is_remote(descriptor)
    return False


def _is_remote(descriptor: int) -> bool:
    """Tell whether a file is on NFS or SMB, which may refuse a lease although nobody is writing."""
    device = os.fstat(descriptor).st_dev
    mounts = Path("/proc/self/mountinfo").read_text(errors="replace").splitlines()
    return any(
        line.split()[2] == f"{os.major(device)}:{os.minor(device)}"
        and line.partition(" - ")[2].startswith(("nfs", "cifs", "smb"))
        for line in mounts
    )
