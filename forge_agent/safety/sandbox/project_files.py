"""The parts of a project that the sandbox treats specially: its secrets, and git's own files."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from forge_agent.core.errors import SmithyError
from forge_agent.core.text import read_text
from forge_agent.safety.sensitive import is_secret_file

# Other people's code: large, and its certificates and sample keys are needed and are no secret.
UNSEARCHED = frozenset({".git", "node_modules", "site-packages", "__pycache__"})
# Each of these makes git run a program, or says where to find the files that do.
GIT_CONTROLS = ("hooks", "config", "config.worktree", "commondir")
CLOCK_TICK_NS = 2_000_000_000


class _Listing(NamedTuple):
    changed_at: int
    folders: list[str]
    secrets: list[Path]


_listings: dict[str, _Listing] = {}


def secret_files(project: Path) -> Iterator[Path]:
    """The real paths of the project's .env files, key files, sockets and locked folders."""
    pending = [str(project)]
    while pending:
        with suppress(OSError):
            folder = pending.pop()
            if not os.access(folder, os.R_OK | os.X_OK) and os.lstat(folder).st_uid == os.getuid():
                yield Path(folder)  # it cannot be searched, and a command could unlock it
                continue
            listing = _list(folder)
            pending += listing.folders
            for path in listing.secrets:
                real = Path(os.path.realpath(path))
                if real.is_relative_to(project) and not real.is_dir():
                    yield real


def secrets_beside(programs: Path) -> list[Path]:
    """The .env and key files that lie in a folder on PATH."""
    with suppress(OSError):
        return [path for path in _list(os.path.realpath(programs)).secrets if not path.is_symlink()]
    return []


def _list(folder: str) -> _Listing:
    """A folder is read again only when it has changed."""
    changed_at = os.lstat(folder).st_ctime_ns
    if (known := _listings.get(folder)) and known.changed_at == changed_at:
        return known
    listing = _Listing(changed_at, [], [])
    settled = time.time_ns() - changed_at > CLOCK_TICK_NS  # else a second change could carry the same time
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            if entry.name not in UNSEARCHED:
                listing.folders.append(entry.path)
        elif is_secret_file(entry.path) or _is_socket(entry):
            listing.secrets.append(Path(entry))
    if settled:
        _listings[folder] = listing
    return listing


def _is_socket(entry: os.DirEntry[str]) -> bool:
    return not entry.is_file(follow_symlinks=False) and stat.S_ISSOCK(
        entry.stat(follow_symlinks=False).st_mode
    )


def outer_repository(project: Path) -> Path | None:
    """The git folder of a worktree or submodule. A command could write `.git`, so it must be borne out."""
    with suppress(SmithyError):
        folder = (project / read_text(project / ".git").removeprefix("gitdir:").strip()).resolve()
        if any(folder.is_relative_to(parent / ".git" / "modules") for parent in project.parents):
            return folder
        points_back = (folder / read_text(folder / "gitdir").strip()).resolve() == project / ".git"
        if points_back and folder.parent.name == "worktrees" and not folder.is_relative_to(project):
            return folder.parents[1]
    return None


def git_controls(repository: Path) -> Iterator[Path]:
    """The paths, present or not, through which a command could make git run code later."""
    if repository.is_symlink() or not repository.is_dir():
        yield repository
    if repository.is_dir():
        repository = repository.resolve()
        yield from (repository / name for name in GIT_CONTROLS)
        for nested in (*repository.glob("modules/*"), *repository.glob("worktrees/*")):
            yield from git_controls(nested)
