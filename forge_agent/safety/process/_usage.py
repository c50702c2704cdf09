"""Measures what a command's processes use together. It runs in the supervisor, and needs Linux's /proc.

The kernel's own limits do not suit: those on memory count address space, of which node and the JVM
reserve far more than they use, root is exempt from that on processes, and few users have a cgroup.
"""
# ruff: noqa: PTH115, PTH116, PTH123, PTH208

from __future__ import annotations

import os
import time

PAUSE_SECONDS = 0.1
PAUSE_PER_SECOND_SPENT = 30  # so that measuring takes about 3% of a core at most
BLOCK = 512


def read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:  # the process has ended
        return b""


def names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def descendants(most: int) -> list[int]:
    found = [os.getpid()]
    for pid in found:
        for thread in names(f"/proc/{pid}/task"):
            found += map(int, read(f"/proc/{pid}/task/{thread}/children").split())
        if len(found) > most + 1:
            break
    return found[1:]


def kilobytes(text: bytes, *fields: bytes) -> int:
    return sum(int(line.split()[1]) for line in text.splitlines() if line.startswith(fields))


def memory(pids: list[int], cap: int) -> int:
    """Pages that forked processes share count once. That is slow to find, so it is done only near the cap."""
    rough = {pid: kilobytes(read(f"/proc/{pid}/status"), b"RssAnon", b"RssShmem") for pid in pids}
    if (total := 1024 * sum(rough.values())) <= cap:
        return total
    shares = (kilobytes(read(f"/proc/{pid}/smaps_rollup"), b"Pss_Anon", b"Pss_Shmem") for pid in pids)
    return 1024 * sum(
        share or kilobytes(read(f"/proc/{pid}/status"), b"RssAnon")
        for pid, share in zip(pids, shares, strict=True)
    )


def in_memory_folders(pids: list[int]) -> int:
    """The size of the /tmp and /dev/shm that the sandbox mounted for the command."""
    sizes = {}
    for folder in ("/tmp", "/dev/shm"):
        for pid in pids[-1:]:
            try:
                device, used = file_system(f"/proc/{pid}/root{folder}")
                if device != os.stat(folder).st_dev:
                    sizes[device] = used
            except OSError:
                continue
    return sum(sizes.values())


def file_system(folder: str) -> tuple[int, int]:
    """Its device and bytes in use. While a sandbox is set up, two looks at one path may find two disks."""
    opened = os.open(folder, os.O_PATH)
    try:
        disk = os.fstatvfs(opened)
        return os.fstat(opened).st_dev, (disk.f_blocks - disk.f_bfree) * disk.f_frsize
    finally:
        os.close(opened)


def on_disk(pids: list[int], scratch: str) -> int:
    """The size of the files in `scratch`, those that are open but have no name included."""
    sizes, pending = {}, [scratch]
    for folder in pending:
        for name in names(folder):
            try:
                status = os.lstat(path := f"{folder}/{name}")
            except OSError:
                continue
            sizes[status.st_ino] = status.st_blocks
            if status.st_mode & 0o170000 == 0o040000:
                pending.append(path)
    for link in (f"/proc/{pid}/fd/{number}" for pid in pids for number in names(f"/proc/{pid}/fd")):
        try:
            if os.readlink(link).startswith(f"{scratch}/"):
                status = os.stat(link)
                sizes[status.st_ino] = status.st_blocks
        except OSError:
            continue
    return BLOCK * sum(sizes.values())


def cpu_times(pids: list[int]) -> list[int] | None:
    """Read each process's CPU clock, whose id is made as in clock_getcpuclockid. None if one has ended."""
    try:
        return [time.clock_gettime_ns(~pid << 3 | 2) for pid in pids]
    except OSError:
        return None


def wait_for_excess(caps: dict[str, tuple[int, str]], scratch: str) -> str:
    """Return the message of the first cap that the command passes."""
    most = {name: cap for name, (cap, _) in caps.items()}
    disk, next_walk = 0, 0.0
    pids: list[int] = []
    while True:
        started = time.thread_time()
        before, pids = cpu_times(pids), descendants(most["processes"])
        if len(pids) > most["processes"]:
            return caps["processes"][1]
        mounted = in_memory_folders(pids)
        if memory(pids, most["memory"] - mounted) + mounted > most["memory"]:
            return caps["memory"][1]
        measured = time.thread_time()
        # On a clock of its own, so that many files delay nothing else.
        if walked := time.monotonic() >= next_walk:
            disk = on_disk(pids, scratch)
            next_walk = time.monotonic() + (time.thread_time() - measured) * PAUSE_PER_SECOND_SPENT
        if disk + mounted > most["scratch"]:
            return caps["scratch"][1]
        time.sleep(max(PAUSE_SECONDS, (measured - started) * PAUSE_PER_SECOND_SPENT))
        # Processes that have not run since they were measured cannot have grown. A server has hundreds.
        while walked and before and cpu_times(pids) == before:
            time.sleep(PAUSE_SECONDS)
