"""The Landlock backend, which needs no program installed. `_landlock.py` applies its plan.

Landlock's rules only add access, so they cannot take a file out of a writable tree. Where the kernel
gives unprivileged users namespaces, mounts do that. Elsewhere reading is granted entry by entry around a
hidden file, and the command may only read a folder that holds something protected: its supervisor
makes the changes there that are allowed.
"""

import marshal
import platform
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from forge_agent.safety.process.interception import MACHINES, Handler
from forge_agent.safety.process.process import probe, script_command
from forge_agent.safety.sandbox import file_calls, network_calls, seccomp
from forge_agent.safety.sandbox.layout import SHARED_MEMORY, Layout
from forge_agent.safety.sandbox.network_calls import landlock_abi

DEVICES = ("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom")
UNIX_SOCKETS_ABI = 9  # from here on, Landlock's rules cover connecting to a socket by its path
GAPS_BEFORE_ABI = {
    3: "Not enforced: a command can empty a file outside the project (needs Linux 6.2).",
    6: "Not enforced: a command can signal your other processes (needs Linux 6.12).",
    UNIX_SOCKETS_ABI: "Unix sockets are refused altogether, a command's own too; socket pairs work.",
}
GAPS_WITHOUT_NAMESPACES = (
    "Beside a hidden file, a command cannot read back the files that it makes. Install bubblewrap for that.",
    "Not enforced: a command can change the mode and times of your files outside the project.",
    "Without the network grant, a command cannot use loopback either.",
)


def _launcher() -> list[str]:
    return script_command(Path(__file__).with_name("_landlock.py"))


@cache
def _rights(abi: int) -> dict[str, int]:
    """Give the bits of each kind of access, leaving out those that this version of Landlock lacks."""
    from landlockpy import AccessFS, Scope, fs_for_abi, scope_for_abi

    known = fs_for_abi(abi)
    rights = {
        "all": known,
        "list": AccessFS.READ_DIR,
        "read": AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE,
        "write": ~(AccessFS.MAKE_CHAR | AccessFS.MAKE_BLOCK),
        "sockets": AccessFS.MAKE_SOCK,
        "of_files": AccessFS.READ_FILE | AccessFS.WRITE_FILE | AccessFS.EXECUTE | AccessFS.TRUNCATE,
    }
    scopes = (Scope.ABSTRACT_UNIX_SOCKET | Scope.SIGNAL) & scope_for_abi(abi)
    return {name: int(bits & known) for name, bits in rights.items()} | {"scopes": int(scopes)}


def available() -> bool:
    return sys.platform == "linux" and platform.machine() in MACHINES and landlock_abi() > 0


@cache
def has_namespaces() -> bool:
    return probe(*_launcher()) is not None


def handlers(layout: Layout) -> list[Handler]:
    # The first handler of a call decides when it is intercepted, and that for /proc wants every `open`.
    files = [*file_calls.proc_handlers(layout), *file_calls.handlers(layout, _proxied(layout))]
    return [*files, *network_calls.handlers(layout, namespaces=has_namespaces())]


def limits_hosts() -> bool:
    return network_calls.available()


def can_mount() -> bool:
    return has_namespaces()


def needs_watch() -> bool:
    return has_namespaces()


def _proxied(layout: Layout) -> list[Path]:
    """List the writable folders that hold something protected. The supervisor writes there instead."""
    if has_namespaces() or layout.guard is None:
        return []
    holding = {parent for path in (*layout.carved(), *layout.guard.unmountable) for parent in path.parents}
    return [
        path
        for path, access in layout.layers.items()
        if access == "write" and (path in holding or path == layout.guard.project)
    ]


def wrap(layout: Layout, cwd: Path, scratch: Path) -> list[str]:
    namespaces = has_namespaces()
    layers = layout.ordered()
    rules = [(device, "write") for device in DEVICES]
    rules += [] if layout.hides_processes else [("/proc", "read")]
    above_holes, proxied = _above_holes(layout), _proxied(layout)
    for path, access in layers:
        if path in proxied:
            rules += [(str(path), "sockets"), *_around(path, "read", above_holes, layout)]
        elif access != "hidden":
            rules += _around(path, access, above_holes, layout)
    mounts = [
        (str(path), access, layout.cover(path))
        for path, access in layers
        if _needs_mount(path, access, layout)
    ]
    plan = {
        "rules": rules,
        "rights": _rights(landlock_abi()),
        "mounts": mounts if namespaces else None,
        "network": layout.network,
        "filter": seccomp.socket_filter(
            internet=layout.network or layout.hosts is not None or namespaces,
            unix=landlock_abi() >= UNIX_SOCKETS_ABI,
        ),
        "cwd": str(cwd),
    }
    (scratch / "plan").write_bytes(marshal.dumps(plan))
    return [*_launcher(), str(scratch / "plan")]


def _needs_mount(path: Path, access: str, layout: Layout) -> bool:
    """Say whether a path must differ from what is around it, as the rest is left in place and read-only."""
    if access != "hidden" and path.is_relative_to(SHARED_MEMORY):
        return path != SHARED_MEMORY
    return access == "write" or any(outer != "hidden" for outer in layout.above(path))


def _above_holes(layout: Layout) -> set[Path]:
    """List the folders that hold a hidden path, and so cannot be made readable as a whole."""
    if has_namespaces():
        return set()
    holes = (path for path, access in layout.ordered() if access == "hidden" and not path.is_socket())
    return {parent for hole in holes for parent in hole.parents}


def _around(path: Path, access: str, above_holes: set[Path], layout: Layout) -> Iterator[tuple[str, str]]:
    """Yield rules that give `access` to everything in `path` except what is hidden."""
    if path not in above_holes:
        yield str(path), access
        return
    yield str(path), "list"
    with suppress(OSError):
        for child in path.iterdir():
            if layout.layers.get(child) != "hidden" and not child.is_symlink():
                yield from _around(child, access, above_holes, layout)


def explain_refusal(layout: Layout) -> str:
    if not any(layout.access(folder) == "write" for folder in _above_holes(layout)):
        return ""
    return (
        "\n[This sandbox hides .env files, key files and what read rules name. "
        "A new file or folder beside or above one can be read "
        "only from the next call on, so work in $TMPDIR or in a folder that exists.]"
    )


def describe() -> list[str]:
    lines = ["Enforced: files, network, hidden secrets and protected paths."]
    lines += () if has_namespaces() else GAPS_WITHOUT_NAMESPACES
    lines.append("Other processes' command lines are visible, except to a served agent or with --user.")
    return lines + [gap for abi, gap in GAPS_BEFORE_ABI.items() if landlock_abi() < abi]
