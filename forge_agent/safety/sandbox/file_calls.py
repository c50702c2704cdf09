"""Has the supervisor guard what mounts cannot: paths by name at any depth, and those that do not exist yet.

It knows that a call is the command's, so the user's own changes are never touched. `_file_calls.py` applies
the plan.
"""

import os
import platform
from collections.abc import Sequence
from pathlib import Path

from forge_agent.safety.process.interception import Handler, can_intercept
from forge_agent.safety.sandbox._file_calls import WRITING
from forge_agent.safety.sandbox.layout import Layout
from forge_agent.safety.sensitive import FOREIGN, GUARDED, MADE_BY_COMMANDS

# Each call's number on x86-64 and on arm64, what it does, its arguments, and the flags that it implies.
_CALLS = (
    (2, None, "open", "path flags mode", 0),
    (85, None, "open", "path mode", os.O_WRONLY | os.O_CREAT | os.O_TRUNC),
    (257, 56, "open", "at path flags mode", 0),
    (437, 437, "open", "at path how", 0),
    (83, None, "mkdir", "path mode", 0),
    (258, 34, "mkdir", "at path mode", 0),
    (84, None, "unlink", "path", 0x200),
    (87, None, "unlink", "path", 0),
    (263, 35, "unlink", "at path flags", 0),
    (82, None, "rename", "path to", 0),
    (264, 38, "rename", "at path to_at to", 0),
    (316, 276, "rename", "at path to_at to flags", 0),
    (86, None, "link", "path to", 0),
    (265, 37, "link", "at path to_at to flags", 0),
    (88, None, "symlink", "target path", 0),
    (266, 36, "symlink", "target at path", 0),
    (133, None, "mknod", "path mode", 0),
    (259, 33, "mknod", "at path mode", 0),
    (76, 45, "truncate", "path length", 0),
    (90, None, "chmod", "path mode", 0),
    (91, 52, "chmod", "fd mode", 0),
    (268, 53, "chmod", "at path mode", 0),
    (452, 452, "chmod", "at path mode", 0),
)
_WATCHING = ((253, None), (294, 26), (300, 262))  # inotify_init, inotify_init1 and fanotify_init
_CANNOT = (
    "this machine lets Smithy neither use namespaces nor supervise system calls, so it cannot keep "
    "guarded files read-only. Install bubblewrap, or pass --no-sandbox"
)


def handlers(layout: Layout, proxied: Sequence[Path] = ()) -> list[Handler]:
    """Make the handler that guards files. In `proxied` folders, the supervisor makes every change."""
    guard = layout.guard
    if guard is None or not can_intercept():
        return []
    # A file that the user replaces loses its mount, so files are refused by their path as well.
    files = [path for path in layout.carved() if path.is_file() and next(layout.above(path)) == "write"]
    closed = {str(path) for path in (*guard.unmountable, *files)}
    if not (closed or proxied or guard.uneditable or layout.writes_within(guard.project)):
        return []  # there is nothing to refuse, as when a served agent writes only in its user's folder
    calls = _calls_here()
    only_with = {
        number: (names.index("flags"), WRITING)
        for number, (action, names, _) in calls.items()
        if action == "open" and "flags" in names
    }
    plan = {
        "calls": calls,
        "layers": {str(path): access for path, access in layout.layers.items()},
        "project": str(guard.project),
        "closed": closed,
        "opened": tuple(f"{path}/" for path in guard.opened),
        "proxied": tuple(f"{path}/" for path in proxied),
        "guard_modes": bool(proxied),
        "guarded": [f"/{name}/" for name in GUARDED],
        "uneditable": guard.uneditable,
        "checks_out": bool(set(guard.git_may_change) - {".git"}),
        "foreign": [f"/{name}/" for name in FOREIGN],
        "may_make": tuple(f"/{name}" for name in MADE_BY_COMMANDS),
        "git_may_change": {f"/{name}/" for name in guard.git_may_change},
    }
    script = Path(__file__).with_name("_file_calls.py")
    return [Handler(script, list(calls), plan, only_with, _CANNOT if proxied else "")]


def proc_handlers(layout: Layout) -> list[Handler]:
    """Make the handler that shows a command its own part of /proc. It sees every file that is opened."""
    if not layout.hides_processes:
        return []
    opens = {
        number: names
        for number, (action, names, fixed) in _calls_here().items()
        if action == "open" and not fixed["flags"] & WRITING
    }
    watching = filter(None, (on_arm if _is_arm() else on_x86 for on_x86, on_arm in _WATCHING))
    return [Handler(Path(__file__).with_name("_proc_calls.py"), [*opens, *watching], opens)]


def _is_arm() -> bool:
    return platform.machine() == "aarch64"


def _calls_here() -> dict[int, tuple[str, list[str], dict[str, int]]]:
    """Index `_CALLS` by their numbers on this machine."""
    arm = _is_arm()
    return {
        number: (action, names.split(), {"flags": flags, "renameat2": 276 if arm else 316})
        for on_x86, on_arm, action, names, flags in _CALLS
        if (number := on_arm if arm else on_x86)
    }
