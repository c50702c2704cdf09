"""Answers a command's calls that change files, by a plan from `file_calls.py`. It runs in the supervisor.

It refuses changes to guarded paths, and to those that edit rules close. In a `proxied` folder, which Landlock
lets the command only read, it makes the other changes itself, through a handle on the folder that it checked.
"""
# ruff: noqa: PTH115, PTH123, PTH208

from __future__ import annotations

import ctypes
import errno
import os
import stat
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from forge_agent.safety.process._calls import Answer, Handler, SystemCall

AT_FDCWD, AT_REMOVEDIR, AT_SYMLINK_FOLLOW, MAX_LINKS = -100, 0x200, 0x400, 40
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
OWN_FILES = {"/proc/self/": "/proc/{}/", "/proc/thread-self/": "/proc/{}/", "/dev/fd/": "/proc/{}/fd/"}

libc = ctypes.CDLL(None, use_errno=True)


def refusal(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def status_field(pid: int, name: str) -> str:
    with open(f"/proc/{pid}/status", "rb") as status:
        return status.read().partition(f"\n{name}:".encode())[2].split()[0].decode()


def is_run_by_git(pid: int) -> bool:
    """Whether this process of the command is git, or a hook or helper that git started."""
    while pid not in (0, os.getpid()):
        if os.readlink(f"/proc/{pid}/exe").endswith("/git"):
            return True
        pid = int(status_field(pid, "PPid"))
    return False


class Place:
    """A name in a folder that is held open, and its real path."""

    folder = -1

    def __init__(self, pid: int, start: int, path: str, follow: bool) -> None:
        base = f"/proc/{pid}/cwd" if start == AT_FDCWD else f"/proc/{pid}/fd/{start}"
        for _ in range(MAX_LINKS):
            if not path.startswith("/"):
                path = f"{base}/{path}"
            for alias, own in OWN_FILES.items():
                if path.startswith(alias):
                    path = own.format(pid) + path.removeprefix(alias)
            parent, _, self.name = path.rstrip("/").rpartition("/")
            folder = os.open(parent or "/", os.O_PATH | os.O_DIRECTORY)
            self.__del__()
            self.folder, base = folder, os.readlink(f"/proc/self/fd/{folder}")
            self.path = os.path.normpath(f"{base.rstrip('/')}/{self.name}")
            try:
                self.mode = os.lstat(self.name, dir_fd=folder).st_mode
            except FileNotFoundError:
                self.mode = 0
            if not (follow and stat.S_ISLNK(self.mode)):
                return
            path = os.readlink(self.name, dir_fd=folder)
        raise refusal(errno.ELOOP)

    def __del__(self) -> None:
        if self.folder >= 0:
            os.close(self.folder)


class Files:
    def __init__(self, plan: dict[str, Any]) -> None:
        self.plan = plan
        self.made: set[str] = set()  # guarded folders that this command made, and so may fill

    def __call__(self, call: SystemCall) -> Answer:
        action, names, fixed = self.plan["calls"][call.number]
        given = {"at": AT_FDCWD, "to_at": AT_FDCWD, "flags": 0, "mode": 0, **fixed}
        given |= dict(zip(names, call.arguments, strict=False))
        if "how" in given:
            try:
                given["flags"], given["mode"], given["resolve"] = struct.unpack(
                    "3Q", call.read(given["how"], 24)
                )
            except OSError:
                return None
        flags = ctypes.c_int(given["flags"]).value
        if action == "open" and not flags & WRITING:
            return None
        follow = {
            "open": not flags & (os.O_NOFOLLOW | os.O_EXCL),
            "link": bool(flags & AT_SYMLINK_FOLLOW),
            "truncate": True,
            "chmod": True,
        }.get(action, False)
        try:
            path = call.text(given["path"]) if "path" in given else f"/dev/fd/{given['fd']}"
            places = [Place(call.pid, ctypes.c_int(given["at"]).value, path, follow)]
            if "to" in given:
                start = ctypes.c_int(given["to_at"]).value
                places.append(Place(call.pid, start, call.text(given["to"]), False))
        except OSError:
            return None  # the kernel gives its own error
        first = places[0]
        creates = action in ("mkdir", "symlink", "mknod")
        pointless = first.mode if creates else not (first.mode or (action == "open" and flags & os.O_CREAT))
        if pointless or not path or (path.endswith("/") and first.mode and not stat.S_ISDIR(first.mode)):
            return None
        proxied = any(f"{place.path}/".startswith(self.plan["proxied"]) for place in places)
        self.check(call, action, places, proxied)
        if not proxied or action == "chmod":
            return None
        os.umask(int(status_field(call.pid, "Umask"), 8))
        return perform(call, action, places, flags, given)

    def check(self, call: SystemCall, action: str, places: list[Place], proxied: bool) -> None:
        paths = [place.path for place in places]
        if action == "rename" and stat.S_ISDIR(places[0].mode):  # as in `mv staged .github`
            if proxied and self.layer(paths[0]) != self.layer(paths[1]):
                raise refusal(
                    errno.EXDEV
                )  # as between mounts: `mv` then moves each file, and each is checked
            paths += [f"{paths[1]}/{name}" for name in os.listdir(paths[0]) if paths[1].endswith("/.github")]
        if self.plan["uneditable"] and action != "mkdir" and self.breaks_edit_rules(call, action, places):
            raise refusal(errno.EXDEV if action == "link" else errno.EROFS)
        if action == "mkdir" and self.may_make(paths[0]):
            self.made.add(f"{paths[0]}/".casefold())
        for path in paths:
            layer = self.layer(path)
            if self.plan["layers"].get(layer) == "write":
                refused = self.is_guarded(path, call.pid)
            else:  # the backend refuses these itself, but Landlock does not cover modes
                refused = proxied or (action == "chmod" and self.plan["guard_modes"])
            if refused or path in self.plan["closed"]:
                raise refusal(errno.EXDEV if action == "link" and path == paths[0] else errno.EROFS)
            if proxied and path == layer and action in ("rename", "unlink"):
                raise refusal(errno.EBUSY)  # as for a mount point: it holds something that is protected

    def breaks_edit_rules(self, call: SystemCall, action: str, places: list[Place]) -> bool:
        """The rules are about files, so a folder that moves is judged by the files in it."""
        import re
        from unicodedata import normalize

        source, inside = places[0].path, [""]
        if stat.S_ISDIR(places[0].mode):
            walk = os.walk(source) if action == "rename" else ()
            inside = [f"{folder[len(source) :]}/{name}" for folder, _, names in walk for name in names]
        paths = (normalize("NFC", place.path + name) for place in places for name in inside)
        closed = any(map(re.compile(self.plan["uneditable"]).match, paths))
        return closed and not (self.plan["checks_out"] and is_run_by_git(call.pid))

    def layer(self, path: str) -> str:
        while path and path not in self.plan["layers"]:
            path = path.rpartition("/")[0]
        return path or "/"

    def may_make(self, path: str) -> bool:
        name = path.removeprefix(self.plan["project"]).casefold()
        return name != "/.git" and name.endswith(self.plan["may_make"])

    def is_guarded(self, path: str, pid: int) -> bool:
        project = self.plan["project"]
        if not path.startswith(f"{project}/") or f"{path}/".startswith(self.plan["opened"]):
            return False
        if f"{path}/".casefold().startswith(tuple(self.made)):
            return False
        name = f"{path.removeprefix(project)}/".casefold()
        for foreign in self.plan["foreign"]:  # a package may ship its editor settings
            if foreign in name and f"{foreign}.bin/" not in name:
                name = name.partition(foreign)[0] + "/"
        found = [part for part in self.plan["guarded"] if part in name]
        if "/.git/" in found:  # a branch may have any name
            found = [part for part in found if part in name.partition("/.git/")[0] + "/.git/"]
        return bool(found) and not (set(found) <= self.plan["git_may_change"] and is_run_by_git(pid))


def perform(call: SystemCall, action: str, places: list[Place], flags: int, given: dict[str, int]) -> Answer:
    first, last, mode = places[0], places[-1], given["mode"] & 0o7777
    if action == "open":
        if flags & os.O_TMPFILE == os.O_TMPFILE:
            raise refusal(errno.EOPNOTSUPP)  # programs then make a named file
        if given.get("resolve"):
            raise refusal(errno.ENOSYS)  # and for this, they use openat
        if flags & os.O_PATH:
            return None

        def opened() -> int:
            return call.give(os.open(first.name, flags | os.O_NOFOLLOW, mode, dir_fd=first.folder), flags)

        return opened if stat.S_ISFIFO(first.mode) else opened()
    if action == "mkdir":
        os.mkdir(first.name, mode, dir_fd=first.folder)
    elif action == "unlink":
        (os.rmdir if flags & AT_REMOVEDIR else os.unlink)(first.name, dir_fd=first.folder)
    elif action == "symlink":
        os.symlink(call.text(given["target"]), first.name, dir_fd=first.folder)
    elif action == "link":
        os.link(first.name, last.name, src_dir_fd=first.folder, dst_dir_fd=last.folder, follow_symlinks=False)
    elif action == "rename":
        old, new = os.fsencode(first.name), os.fsencode(last.name)
        if libc.syscall(given["renameat2"], first.folder, old, last.folder, new, flags) < 0:
            raise refusal(ctypes.get_errno())
    elif action == "truncate":
        file = os.open(first.name, os.O_WRONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=first.folder)
        try:
            os.ftruncate(file, given["length"])
        finally:
            os.close(file)
    elif stat.S_IFMT(given["mode"]) in (0, stat.S_IFREG, stat.S_IFIFO):
        os.mknod(first.name, given["mode"] & 0xFFFF, dir_fd=first.folder)
    else:
        raise refusal(errno.EPERM)
    return 0


def handler(plan: dict[str, Any], tell: object) -> Handler:
    return Files(plan)
