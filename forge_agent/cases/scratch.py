"""Throwaway copies of the project and of granted folders, for an agent to work on without consequence."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from forge_agent.agents.folder.files import DRAFT_PREFIX
from forge_agent.agents.host import Host
from forge_agent.cases.mirror import Mirror
from forge_agent.core.errors import SmithyError
from forge_agent.core.memory import TemporaryMemory
from forge_agent.core.paths import CACHES, is_installation, private_folders, smithy_home
from forge_agent.safety.process.git import Git
from forge_agent.safety.sandbox.project_files import secret_files
from forge_agent.safety.sensitive import is_secret_file

MAX_BYTES = 2_000_000_000
MAX_FILES = 200_000
# A file or folder that git ignores is copied up to this size. A larger one is linked, and is read-only.
MAX_IGNORED_BYTES = 20_000_000
MAX_IGNORED_FILES = 500
MAX_IGNORED_BYTES_IN_ALL = 50_000_000
MAX_BORROWED = 500  # each takes a mount in the sandbox; any more are left out


@dataclass(frozen=True)
class Contents:
    """What goes into a scratch folder, besides the project."""

    withheld: frozenset[Path] = frozenset()  # real paths that `read` rules keep from the agent
    skipped: frozenset[Path] = frozenset()  # real paths in the project that are not needed
    granted: frozenset[Path] = frozenset()  # the folder leaves room for these beside the project
    copies_granted: bool = False


@dataclass
class Scratch:
    """A folder that mirrors the real `base`, and holds copies of some of what is in it."""

    base: Path
    mirror: Mirror
    withheld: Collection[Path] = ()
    copied: list[str] = field(default_factory=list)  # the real files that were copied
    borrowed: list[Path] = field(default_factory=list)  # the real files and folders that were only linked
    _size: int = 0
    _spare: int = MAX_IGNORED_BYTES_IN_ALL

    @property
    def root(self) -> Path:
        return self.mirror.root

    def copy_of(self, real: Path) -> Path:
        return self.root / real.relative_to(self.base)

    def add(self, top: Path, ignored: Collection[Path] = (), skipped: Collection[Path] = ()) -> None:
        """Plan the copy of a file or folder, without the secret files and caches in it."""
        for parent in reversed(top.relative_to(self.base).parents[:-1]):
            self.mirror.plan_folder(self.root / parent)
        is_ignored, is_skipped = ({*map(str, paths)}.__contains__ for paths in (ignored, skipped))
        pending, most = [top], len(self.copied) + MAX_FILES
        while pending:
            path = pending.pop()
            if path.is_symlink():
                self._copy_link(path, top)
            elif is_installation(path):
                self._borrow(path, top)
            elif is_ignored(str(path)) and not self._has_room_for(path):
                self._borrow_ignored(path, top)
            elif path.is_file():
                self._copy_file(str(path), str(self.copy_of(path)))
            elif path.is_dir():
                self.mirror.plan_folder(copy := self.copy_of(path))
                for entry in (entry for entry in _entries(path) if not is_skipped(entry.path)):
                    if entry.is_file(follow_symlinks=False) and not is_ignored(entry.path):
                        self._copy_file(entry.path, f"{copy}/{entry.name}")  # most are, so make no `Path`
                    else:
                        pending.append(Path(entry))
            if self._size > MAX_BYTES or len(self.copied) > most:
                raise SmithyError(f"{top} is too large to copy: over 2 GB or {MAX_FILES:,} files.")

    def _copy_file(self, real: str, copy: str) -> None:
        self.mirror.plan_copy(copy, real, status := os.lstat(real))
        self.copied.append(real)
        self._size += status.st_size

    def _borrow_ignored(self, path: Path, top: Path) -> None:
        # A build must be free to write its output, such as Cargo's, so that is not even linked.
        if not (path / "CACHEDIR.TAG").is_file():
            secrets = secret_files(path) if path.is_dir() else ()
            self._borrow_around(path, {*self.withheld, *secrets}, top)

    def _has_room_for(self, ignored: Path) -> bool:
        """Take an ignored file or folder out of the allowance for those, unless it proves too large."""
        size = 0
        for number, file in enumerate(files_under(ignored)):
            size += os.lstat(file).st_size
            if size > min(self._spare, MAX_IGNORED_BYTES) or number >= MAX_IGNORED_FILES:
                return False
        self._spare -= size
        return True

    def _borrow_around(self, path: Path, hidden: set[Path], top: Path) -> None:
        """Link to a large folder. If it holds a hidden file, link to its other entries one by one instead."""
        if not hidden.isdisjoint((path, *path.parents)) or len(self.borrowed) >= MAX_BORROWED:
            return
        if path.is_symlink():
            self._copy_link(path, top)
        elif any(path in each.parents for each in hidden):
            self.mirror.plan_folder(self.copy_of(path))
            for entry in sorted(map(Path, _entries(path)), key=Path.is_file):
                self._borrow_around(entry, hidden, top)
        else:
            self._borrow(path, top)

    def _copy_link(self, link: Path, top: Path) -> None:
        """Copy a link. If it points into `top`, point the copy at the target's copy."""
        target = link.readlink()
        inside = target.is_absolute() and target.is_relative_to(top)
        self.mirror.plan_link(self.copy_of(link), self.copy_of(target) if inside else target)

    def _borrow(self, path: Path, top: Path) -> None:
        self.borrowed.append(path)
        if path.is_file() or (path / "pyvenv.cfg").exists():
            self.mirror.plan_link(self.copy_of(path), path)
        else:
            self._link_entries(path, top)

    def _link_entries(self, folder: Path, top: Path) -> None:
        """Keep the folder real, so that git still ignores it and a workspace's links lead into the copy."""
        self.mirror.plan_folder(self.copy_of(folder))
        for entry in map(Path, _entries(folder)):
            if entry.is_symlink() and not entry.resolve().is_relative_to(folder):
                self._copy_link(entry, top)
            elif entry.name.startswith("@") and entry.is_dir():  # npm's scopes hold workspace links too
                self._link_entries(entry, top)
            else:
                self.mirror.plan_link(self.copy_of(entry), entry)


class ScratchPool:
    """Scratch folders to use again. Each is first made to match the project as it is by then."""

    def __init__(self) -> None:
        self._idle: asyncio.Queue[Mirror] = asyncio.Queue()
        self._taking = asyncio.Lock()
        self._copy_seconds = 0.0
        self._mirrors = ExitStack()

    def close(self) -> None:
        self._mirrors.close()

    @asynccontextmanager
    async def lend(self, host: Host, contents: Contents) -> AsyncIterator[Scratch]:
        async with self._taking:
            scratch = await self._reused(host, contents) or await self._new(host, contents)
        try:
            yield scratch
        finally:
            if scratch.mirror.sees_every_change:
                self._idle.put_nowait(scratch.mirror)
            else:
                scratch.mirror.delete()

    async def _reused(self, host: Host, contents: Contents) -> Scratch | None:
        """Wait for a used copy, but no longer than it takes to make a new one."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._copy_seconds):
                mirror = await self._idle.get()
            with suppress(OSError):  # such as a folder that the last case locked
                return await _fill(mirror, host, contents)
            mirror.delete()
        return None

    async def _new(self, host: Host, contents: Contents) -> Scratch:
        began, mirror = time.monotonic(), Mirror()
        self._mirrors.callback(mirror.delete)
        scratch = await _fill(mirror, host, contents)
        if mirror.sees_every_change:  # otherwise no copy comes back, so none is worth waiting for
            self._copy_seconds = time.monotonic() - began
        return scratch


async def _fill(mirror: Mirror, host: Host, contents: Contents) -> Scratch:
    project, granted = host.project, contents.granted
    base = Path(os.path.commonpath([path.parent for path in (project, *granted)]))
    scratch = Scratch(base, mirror, contents.withheld)
    ignored = await _ignored(project)
    if host.no_sandbox:  # nothing would keep a link read-only, so all but build output is copied
        ignored = {path for path in ignored if (path / "CACHEDIR.TAG").is_file()}
    await asyncio.to_thread(scratch.add, project, ignored, (*private_folders(project), *contents.skipped))
    for path in granted - contents.withheld if contents.copies_granted else ():
        if path.exists() and not path.is_relative_to(project) and granted.isdisjoint(path.parents):
            skipped = (project, smithy_home().resolve(), *contents.withheld)
            await asyncio.to_thread(scratch.add, path, (), skipped)
    await asyncio.to_thread(mirror.update)
    return scratch


@asynccontextmanager
async def open_scratch(
    host: Host, contents: Contents, pool: ScratchPool | None = None
) -> AsyncIterator[tuple[Scratch, Host]]:
    """Copy the project, or take a copy from `pool`, and move `host` there."""
    with closing(ScratchPool()) as own:
        async with (pool or own).lend(host, contents) as scratch:
            copy, cwd = scratch.copy_of(host.project), scratch.copy_of(host.cwd)
            if (host.project / ".git").is_file():
                await _clone(host.project, copy)
            cwd.mkdir(parents=True, exist_ok=True)
            linked = (*host.linked_folders, *scratch.borrowed)
            yield (
                scratch,
                replace(host, project=copy, cwd=cwd, linked_folders=linked, memory=TemporaryMemory()),
            )


async def _ignored(project: Path) -> set[Path]:
    listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    found = await Git(project, project).attempt(*listing)
    return {project / name for name in found.stdout.split("\0") if name and not name.startswith(".smithy")}


def files_under(path: Path) -> Iterator[str]:
    """List the files and links in a folder, at any depth. A file lists itself."""
    if path.is_symlink() or path.is_file():
        yield str(path)
        return
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            yield from files_under(Path(entry)) if entry.is_dir(follow_symlinks=False) else (entry.path,)


async def _clone(project: Path, copy: Path) -> None:
    """Give the copy of a worktree or submodule its own repository, since the real one lies elsewhere."""
    git = Git(project, project)
    if not (await git.attempt("clone", "--bare", "--no-hardlinks", "--template=", ".", copy / ".git")).code:
        await git("config", "--file", copy / ".git" / "config", "core.bare", "false")
        if (index := project / await git("rev-parse", "--git-path", "index")).exists():
            shutil.copy2(index, copy / ".git")


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    """List what is worth copying from a folder. One that cannot be read has nothing."""
    with suppress(PermissionError):
        return sorted(filter(_wanted, os.scandir(folder)), key=lambda entry: entry.name)
    return []


def _wanted(entry: os.DirEntry[str]) -> bool:
    links_to_repository = entry.name == ".git" and not entry.is_dir()  # a commit here would land there
    draft = entry.name.startswith(DRAFT_PREFIX)
    return not (entry.name in CACHES or links_to_repository or draft or is_secret_file(entry.path))
