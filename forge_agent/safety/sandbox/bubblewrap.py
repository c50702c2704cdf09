"""The bubblewrap backend: fresh namespaces that hold only what the layout shows."""

import shutil
import stat
from collections.abc import Iterator
from functools import cache
from os.path import realpath
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import find_project
from forge_agent.safety.process.interception import Handler
from forge_agent.safety.process.process import probe
from forge_agent.safety.process.programs import trusted_program
from forge_agent.safety.sandbox import file_calls, network_calls
from forge_agent.safety.sandbox.layout import SHARED_MEMORY, Layout, parents

ISOLATION = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL")
DEVICES = ("--proc", "/proc", "--dev", "/dev")


def available() -> bool:
    program = _program()
    return program is not None and _works(program)


def _program() -> str | None:
    try:
        return trusted_program("bwrap", find_project())
    except SmithyError:  # `doctor` may run where no project can be
        return shutil.which("bwrap")


@cache
def _works(program: str) -> bool:
    return probe(program, *ISOLATION, "--ro-bind", "/", "/", *DEVICES, "/bin/sh", "-c", ":") is not None


def handlers(layout: Layout) -> list[Handler]:
    return [] if _is_setuid() else [*file_calls.handlers(layout), *network_calls.handlers(layout)]


def limits_hosts() -> bool:
    return not _is_setuid() and network_calls.available()


def _is_setuid() -> bool:
    """Say whether bwrap is setuid. If so, a seccomp filter would take away the privileges it needs."""
    return bool(Path(_program() or "/").stat().st_mode & stat.S_ISUID)


def can_mount() -> bool:
    return True


def needs_watch() -> bool:
    return True


def wrap(layout: Layout, cwd: Path, scratch: Path) -> list[str]:
    words = [_program() or "/usr/bin/bwrap", *ISOLATION, *(["--share-net"] if layout.network else [])]
    words += ["--tmpfs", "/tmp"]
    read_only = [] if Path("/") in layout.layers else ["/"]
    mounts: list[tuple[str, ...]] = []  # each ends with the path that it makes
    for path, access in layout.ordered():
        if access != "hidden":
            mounts.append(("--bind" if access == "write" else "--ro-bind", str(path), str(path)))
        elif path.is_dir() and path not in layout.stand_ins:
            mounts.append(("--tmpfs", str(path)))
            read_only.append(str(path))
        else:
            mounts.append(("--ro-bind", layout.cover(path), str(path)))
    seen: set[Path] = set()
    for link in [link for name in layout.names - layout.layers.keys() for link in _links(name, seen)]:
        if layout.access(link) == "hidden":
            mounts.append(("--symlink", str(link.readlink()), str(link)))
    mounts += [*_aliases(layout), DEVICES]
    # The new /dev would cover what is in /dev/shm, so that goes after it.
    for mount in sorted(mounts, key=lambda mount: mount[-1].startswith(f"{SHARED_MEMORY}/")):
        words += mount
    for folder in read_only:
        words += ["--remount-ro", folder]
    return [*words, "--chdir", str(cwd), "--"]


def _aliases(layout: Layout) -> Iterator[tuple[str, ...]]:
    """Show each copy at its real path too, unless that would cover something else that is mounted."""
    for real, copy in layout.aliases.items():
        covers = any(real in path.parents for path in (*layout.layers, *layout.names))
        if covers or not layout.aliases.keys().isdisjoint(real.parents) or not copy.exists():
            continue
        if layout.access(real) == "hidden" or real.exists():
            yield "--bind" if layout.access(copy) == "write" else "--ro-bind", str(copy), str(real)


def _links(path: Path, seen: set[Path]) -> Iterator[Path]:
    """Yield each link on the way to `path`. They must be recreated, since only real paths are mounted."""
    for step in (path, *parents(path)):
        if step in seen:
            return
        seen.add(step)
        if step.is_symlink():
            link = Path(realpath(step.parent)) / step.name
            if link == step or link not in seen:
                seen.add(link)
                yield link
                yield from _links(link.parent / link.readlink(), seen)


def describe() -> list[str]:
    return ["Enforced: files, network, hidden secrets, protected paths, and other processes out of sight."]
