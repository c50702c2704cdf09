"""Opens files in /proc for a command that is to see only its own processes. It runs in the supervisor.

Landlock lets such a command open nothing in /proc, since a rule cannot name a process that has yet to start.
So a call that this passes over, or is tricked about, shows nothing.

It also refuses to watch for changes, which Landlock allows in any folder, and which would name others' files.
"""
# ruff: noqa: PTH115

from __future__ import annotations

import ctypes
import errno
import os
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from forge_agent.safety.process._calls import Answer, Handler, SystemCall
    from forge_agent.safety.sandbox._file_calls import AT_FDCWD, WRITING, refusal, status_field
    from forge_agent.safety.sandbox._landlock import CAP_DAC_OVERRIDE, drop_capabilities
else:
    from _file_calls import AT_FDCWD, WRITING, refusal, status_field
    from _landlock import CAP_DAC_OVERRIDE, drop_capabilities

# The links that lead to the caller's own folder. Followed here, they would lead to the supervisor's.
OWN_LINKS = {
    "/proc/self": "/proc/{process}",
    "/proc/thread-self": "/proc/{process}/task/{thread}",
    "/proc/net": "/proc/{process}/net",
    "/proc/mounts": "/proc/{process}/mounts",
    "/etc/mtab": "/proc/{process}/mounts",
    "/dev/fd": "/proc/{process}/fd",
}
IN_PROC = ("/proc/", *(f"{link}/" for link in OWN_LINKS))


def wanted(call: SystemCall, names: list[str]) -> tuple[str, int]:
    """Return the absolute path that a call opens, and its flags."""
    given = dict(zip(names, call.arguments, strict=False))
    flags = struct.unpack("Q", call.read(given["how"], 8))[0] if "how" in given else given["flags"]
    path = call.text(given["path"])
    if path and not path.startswith("/"):
        start = ctypes.c_int(given.get("at", AT_FDCWD)).value
        base = os.readlink(f"/proc/{call.pid}/cwd" if start == AT_FDCWD else f"/proc/{call.pid}/fd/{start}")
        path = f"{base.rstrip('/')}/{path}"
    return os.path.normpath(path), ctypes.c_int(flags).value


def is_of_command(pid: int) -> bool:
    """Whether a process descends from this supervisor, which adopts the command's orphans."""
    while pid:
        if (pid := int(status_field(pid, "PPid"))) == os.getpid():
            return True
    return False


def open_for(call: SystemCall, path: str, flags: int) -> int | None:
    """Runs in a thread of its own, which gives up the privileges that the command lacks."""
    drop_capabilities(but=CAP_DAC_OVERRIDE)
    for link, target in OWN_LINKS.items():
        if f"{path}/".startswith(f"{link}/"):
            path = target.format(process=status_field(call.pid, "Tgid"), thread=call.pid) + path[len(link) :]
    handle = os.open(path, os.O_PATH)
    try:
        if os.readlink(held := f"/proc/self/fd/{handle}") != path:
            return None  # a link, such as `fd/0` or `cwd`, leads to a file that Landlock judges
        owner = f"{path}/".split("/")[2]
        if owner.isdigit() and not is_of_command(int(owner)):
            raise refusal(errno.ENOENT)
        return call.give(os.open(held, flags & ~os.O_NOFOLLOW), flags)
    finally:
        os.close(handle)


def handler(arguments: dict[int, list[str]], tell: object) -> Handler:
    def answer(call: SystemCall) -> Answer:
        if call.number not in arguments:
            raise refusal(errno.ENOSYS)
        try:
            path, flags = wanted(call, arguments[call.number])
        except OSError:
            return None  # the kernel gives its own error
        if flags & (WRITING | os.O_PATH) or not f"{path}/".startswith(IN_PROC):
            return None
        return lambda: open_for(call, path, flags)

    return answer
