"""What the sandbox treats specially in a project: its secrets, what read rules name, and git's own files."""

import os
import re
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from forge_agent.core.errors import SmithyError
from forge_agent.core.text import read_text
from forge_agent.safety.process.watch import GIT_CONTROLS
from forge_agent.safety.sensitive import FOREIGN, ReadRules, is_secret_file

UNSEARCHED = frozenset({".git", "__pycache__", *FOREIGN})
CLOCK_TICK_NS = 2_000_000_000


class _Listing(NamedTuple):
    changed_at: int
    folders: list[str]
    secrets: list[Path]
    names: str  # of all its entries, in lower case, to search at one go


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


def withheld_paths(project: Path, granted: Iterable[Path], rules: ReadRules) -> Iterator[Path]:
    """Yield the files and folders that `rules` hide, in the project and in the `granted` folders."""
    clues = {_clue(pattern) for pattern in rules.patterns}
    named = [name for name in UNSEARCHED if any(name in pattern for pattern in rules.patterns)]
    reach_out = any(pattern.startswith(("/", "~", "..")) for pattern in rules.patterns)
    outside = [path for path in granted if reach_out and not path.is_relative_to(project)]
    yield from (path for path in (project, *outside) if _is_withheld(path, rules))
    # The walk follows no links, but a rule may lead through one.
    spelled = (project / re.split(r"[*?[{]", pattern)[0].rpartition("/")[0] for pattern in rules.patterns)
    linked = [path for path in spelled if path.is_relative_to(project) and path.resolve() != path]
    pending = [str(path) for path in (project, *outside, *linked)]
    while pending:
        with suppress(OSError):
            listing = _list(folder := pending.pop())
            below = {*listing.folders, *(f"{folder}/{name}" for name in named)}
            within = any(clue in folder[0 if reach_out else len(str(project)) :].lower() for clue in clues)
            if within or any(clue in listing.names for clue in clues):
                for name in os.listdir(folder):  # noqa: PTH208
                    if (within or any(clue in name.lower() for clue in clues)) and _is_withheld(
                        path := Path(folder, name), rules
                    ):
                        below.discard(str(path))
                        yield path
            pending += below


def _clue(pattern: str) -> str:
    """Pick text that every match of `pattern` contains, so that most paths can be skipped cheaply."""
    plain = re.sub(r"\[.*\]|\{.*\}|\\.|.[\u0300-\u036f]", "*", pattern.lower())
    last = [part for part in plain.split("/") if re.search(r"\w", part)][-1:]
    return max(re.findall(r"[a-z0-9_.-]+", "".join(last)), key=len, default="")


def _is_withheld(path: Path, rules: ReadRules) -> bool:
    """Say whether the rules hide a path. A folder is hidden if they would hide any file in it."""
    return rules.withholds(path / "\x01" if path.is_dir() else path)


def secrets_beside(programs: Path) -> list[Path]:
    """The .env and key files that lie in a folder on PATH."""
    with suppress(OSError):
        return [path for path in _list(os.path.realpath(programs)).secrets if not path.is_symlink()]
    return []


def _list(folder: str) -> _Listing:
    """List a folder, from a cache if it has not changed."""
    changed_at = os.stat(folder).st_ctime_ns  # noqa: PTH116
    if (known := _listings.get(folder)) and known.changed_at == changed_at:
        return known
    settled = time.time_ns() - changed_at > CLOCK_TICK_NS  # else a second change could carry the same time
    entries = list(os.scandir(folder))
    listing = _Listing(changed_at, [], [], "/".join(entry.name for entry in entries).lower())
    for entry in entries:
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
    """Find the git folder of a worktree or submodule. Verify it, as a command could rewrite `.git`."""
    with suppress(SmithyError):
        folder = (project / read_text(project / ".git").removeprefix("gitdir:").strip()).resolve()
        if any(folder.is_relative_to(parent / ".git" / "modules") for parent in project.parents):
            return folder
        points_back = (folder / read_text(folder / "gitdir").strip()).resolve() == project / ".git"
        if points_back and folder.parent.name == "worktrees" and not folder.is_relative_to(project):
            return folder.parents[1]
    return None


def git_controls(repository: Path) -> Iterator[Path]:
    """Yield the paths, present or not, through which a command could make git run code later."""
    if repository.is_symlink() or not repository.is_dir():
        yield repository
    if repository.is_dir():
        repository = repository.resolve()
        yield from (repository / name for name in GIT_CONTROLS)
        for nested in (*repository.glob("modules/*"), *repository.glob("worktrees/*")):
            yield from git_controls(nested)
