"""A script that confines itself by a plan from `landlock.py`, and then becomes the command.

Arguments: the plan, then the command. With none, its exit status says whether namespaces work here.
It runs before every command, so it does without pathlib and landlockpy, which are slow to import.
"""
# ruff: noqa: PTH103, PTH110, PTH112, PTH115, PTH120, PTH123

import ctypes
import fcntl
import marshal
import os
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # `signal` adds only enums, which are slow to import

CLONE_NEWNS, CLONE_NEWIPC, CLONE_NEWUSER, CLONE_NEWNET = 0x20000, 0x8000000, 0x10000000, 0x40000000
MS_BIND, MS_REC, MS_PRIVATE = 0x1000, 0x4000, 0x40000
MOUNT_SETATTR, AT_FDCWD, AT_RECURSIVE, READ_ONLY, NO_DEVICES = 442, -100, 0x8000, 1, 4
AF_INET, SOCK_DGRAM, SIOCSIFFLAGS, IFF_UP = 2, 2, 0x8914, 1
CAPABILITY_VERSION, CAP_DAC_OVERRIDE = 0x20080522, 1 << 1
PR_SET_NO_NEW_PRIVS, PR_SET_SECCOMP, SECCOMP_MODE_FILTER = 38, 22, 2
LANDLOCK_CREATE, LANDLOCK_ADD_RULE, LANDLOCK_RESTRICT, PATH_BENEATH = 444, 445, 446, 1

libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *arguments: object) -> int:
    values = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(libc, name)(*(os.fsencode(v) if isinstance(v, str) else v for v in values))
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")
    return result


def set_mount(path: str, *, add: int = 0, remove: int = 0, flags: int = 0) -> None:
    attributes = struct.pack("4Q", add, remove, 0, 0)
    call("syscall", MOUNT_SETATTR, AT_FDCWD, path, flags, attributes, len(attributes))


def enter_namespaces(network: bool) -> None:
    user, group = os.getuid(), os.getgid()
    call("unshare", CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWIPC | (0 if network else CLONE_NEWNET))
    maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, line in maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(line)
    if not network:
        handle = call("socket", AF_INET, SOCK_DGRAM, 0)
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
        os.close(handle)
    call("mount", None, "/", None, MS_REC | MS_PRIVATE, None)
    set_mount("/", add=READ_ONLY, flags=AT_RECURSIVE)


def mount_layers(mounts: list[tuple[str, str, str]]) -> None:
    # Opened first, since hiding a folder also hides what is to be shown inside it.
    shown = {cover if access == "hidden" else path for path, access, cover in mounts}
    sources = {path: f"/proc/self/fd/{os.open(path, os.O_PATH)}" for path in shown}
    call("mount", "tmpfs", "/dev/shm", "tmpfs", 0, None)
    covers = []
    for path, access, cover in mounts:
        if access == "hidden" and os.path.isdir(path) and not os.path.isdir(sources[cover]):
            call("mount", "tmpfs", path, "tmpfs", 0, None)
            covers.append(path)
        elif access == "hidden":
            call("mount", sources[cover], path, None, MS_BIND, None)
            set_mount(path, add=NO_DEVICES | READ_ONLY)
        else:
            make_mount_point(path, sources[path])
            call("mount", sources[path], path, None, MS_BIND | MS_REC, None)
            if access == "write":
                set_mount(path, remove=READ_ONLY)
    for path in covers:
        set_mount(path, add=READ_ONLY)


def make_mount_point(path: str, source: str) -> None:
    os.makedirs(path if os.path.isdir(source) else os.path.dirname(path), exist_ok=True)
    if not os.path.exists(path):
        os.mknod(path)


def drop_capabilities(but: int) -> None:
    header, sets = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION, 0), (ctypes.c_uint32 * 6)()
    call("capget", header, sets)
    kept = sets[1] & but
    call("capset", header, (ctypes.c_uint32 * 6)(kept, kept))


def restrict_files(rules: list[tuple[str, str]], rights: dict[str, int]) -> None:
    handled = struct.pack("3Q", rights["all"], 0, rights["scopes"])
    ruleset = call("syscall", LANDLOCK_CREATE, handled, len(handled), 0)
    for path, access in rules:
        if os.path.exists(path):
            handle = os.open(path, os.O_PATH)
            allowed = rights[access] if os.path.isdir(handle) else rights[access] & rights["of_files"]
            # The plan's paths are real. One that leads elsewhere has had a link put in its place.
            if allowed and os.readlink(f"/proc/self/fd/{handle}") == path:
                rule = struct.pack("=Qi", allowed, handle)
                call("syscall", LANDLOCK_ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
            os.close(handle)
    call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call("syscall", LANDLOCK_RESTRICT, ruleset, 0)
    os.close(ruleset)


def launch(plan_file: str, argv: list[str]) -> None:
    with open(plan_file, "rb") as file:
        plan = marshal.load(file)
    if plan["mounts"] is not None:
        enter_namespaces(plan["network"])
        mount_layers(plan["mounts"])
        plan["rules"].append((os.path.realpath("/dev/shm"), "write"))
    os.chdir(plan["cwd"])
    restrict_files(plan["rules"], plan["rights"])
    # Outside a namespace, root keeps the use of files that others own, as a project in a container is.
    drop_capabilities(but=CAP_DAC_OVERRIDE if plan["mounts"] is None else 0)
    steps = ctypes.create_string_buffer(plan["filter"])
    program = struct.pack("HP", len(plan["filter"]) // 8, ctypes.addressof(steps))
    call("prctl", PR_SET_SECCOMP, SECCOMP_MODE_FILTER, program, 0, 0)
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execvp(argv[0], argv)


def main() -> None:
    try:
        if sys.argv[1:]:
            launch(sys.argv[1], sys.argv[2:])
        else:
            enter_namespaces(network=False)
            mount_layers([])
    except OSError as error:
        print(f"Cannot start {' '.join(sys.argv[2:3])} in the sandbox: {error}", file=sys.stderr)
        sys.exit(126)
