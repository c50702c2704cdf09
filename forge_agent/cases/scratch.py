"""Throwaway copies of the project and of granted folders, for an agent to work on without consequence."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.agents.folder.files import DRAFT_PREFIX
from forge_agent.agents.host import Host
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


@dataclass
class Scratch:
    """A folder that mirrors the real `base`, and holds copies of some of what is in it."""

    base: Path
    root: Path
    withheld: Collection[Path] = ()  # real paths that `read` rules keep from the agent
    copied: list[Path] = field(default_factory=list)  # the real files that were copied
    borrowed: list[Path] = field(default_factory=list)  # the real files and folders that were only linked
    _size: int = 0
    _spare: int = MAX_IGNORED_BYTES_IN_ALL

    def copy_of(self, real: Path) -> Path:
        return self.root / real.relative_to(self.base)

    def add(self, top: Path, ignored: Collection[Path] = (), skipped: Collection[Path] = ()) -> None:
        """Copy a file or folder, without the secret files and caches in it."""
        self.copy_of(top).parent.mkdir(parents=True, exist_ok=True)
        files, pending = list[Path](), [top]
        while pending:
            path = pending.pop()
            if path.is_symlink():
                self._copy_link(path, top)
            elif is_installation(path):
                self._borrow(path, top)
            elif path in ignored and not self._has_room_for(path):
                # A build must be free to write its output, such as Cargo's, so that is not even linked.
                if not (path / "CACHEDIR.TAG").is_file():
                    secrets = secret_files(path) if path.is_dir() else ()
                    self._borrow_around(path, {*self.withheld, *secrets}, top)
            elif path.is_dir():
                self.copy_of(path).mkdir(exist_ok=True)
                pending += (entry for entry in _entries(path) if entry not in skipped)
            elif path.is_file():
                files.append(path)
                self._size += path.stat().st_size
            if self._size > MAX_BYTES or len(files) > MAX_FILES:
                raise SmithyError(f"{top} is too large to copy: over 2 GB or {MAX_FILES:,} files.")
        for path in files:
            shutil.copy2(path, self.copy_of(path))
        self.copied += files

    def _has_room_for(self, ignored: Path) -> bool:
        """Take an ignored file or folder out of the allowance for those, unless it proves too large."""
        size = 0
        for number, file in enumerate(files_under(ignored)):
            size += file.lstat().st_size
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
            self.copy_of(path).mkdir()
            for entry in sorted(_entries(path), key=Path.is_file):
                self._borrow_around(entry, hidden, top)
        else:
            self._borrow(path, top)

    def _copy_link(self, link: Path, top: Path) -> None:
        """Copy a link. If it points into `top`, point the copy at the target's copy."""
        target = link.readlink()
        inside = target.is_absolute() and target.is_relative_to(top)
        self.copy_of(link).symlink_to(self.copy_of(target) if inside else target)

    def _borrow(self, path: Path, top: Path) -> None:
        self.borrowed.append(path)
        if path.is_file() or (path / "pyvenv.cfg").exists():
            self.copy_of(path).symlink_to(path)
        else:
            self._link_entries(path, top)

    def _link_entries(self, folder: Path, top: Path) -> None:
        """Keep the folder real, so that git still ignores it and a workspace's links lead into the copy."""
        self.copy_of(folder).mkdir()
        for entry in _entries(folder):
            if entry.is_symlink() and not entry.resolve().is_relative_to(folder):
                self._copy_link(entry, top)
            elif entry.name.startswith("@") and entry.is_dir():  # npm's scopes hold workspace links too
                self._link_entries(entry, top)
            else:
                self.copy_of(entry).symlink_to(entry)


@asynccontextmanager
async def open_scratch(
    host: Host, beside: Sequence[Path] = (), withheld: Collection[Path] = ()
) -> AsyncIterator[tuple[Scratch, Host]]:
    """Copy the project, and move `host` there. The scratch folder leaves room for the paths `beside` it."""
    with TemporaryDirectory(prefix="smithy-", ignore_cleanup_errors=True) as temporary:
        base = Path(os.path.commonpath([path.parent for path in (host.project, *beside)]))
        scratch = Scratch(base, Path(temporary).resolve(), withheld)
        copy, private = scratch.copy_of(host.project), private_folders(host.project)
        ignored = await _ignored(host.project)
        if host.no_sandbox:  # nothing would keep a link read-only, so all but build output is copied
            ignored = {path for path in ignored if (path / "CACHEDIR.TAG").is_file()}
        await asyncio.to_thread(scratch.add, host.project, ignored, private)
        if (host.project / ".git").is_file():
            await _clone(host.project, copy)
        cwd = scratch.copy_of(host.cwd)
        cwd.mkdir(parents=True, exist_ok=True)
        borrowed = (*host.linked_folders, *scratch.borrowed)
        yield scratch, replace(host, project=copy, cwd=cwd, linked_folders=borrowed, memory=TemporaryMemory())


async def copy_granted(scratch: Scratch, paths: Sequence[Path], project: Path) -> None:
    """Copy those of `paths` that exist, and that lie in neither the project nor each other."""
    for path in set(paths):
        covered = path.is_relative_to(project) or not {*paths}.isdisjoint(path.parents)
        if path.exists() and not covered and path not in scratch.withheld:
            await asyncio.to_thread(
                scratch.add, path, (), {project, smithy_home().resolve(), *scratch.withheld}
            )


async def _ignored(project: Path) -> set[Path]:
    listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    found = await Git(project, project).attempt(*listing)
    return {project / name for name in found.stdout.split("\0") if name and not name.startswith(".smithy")}


def files_under(path: Path) -> Iterator[Path]:
    """List the files and links in a folder, at any depth. A file lists itself."""
    if path.is_symlink() or path.is_file():
        yield path
        return
    with suppress(OSError), os.scandir(path) as entries:
        for entry in entries:
            yield from files_under(Path(entry)) if entry.is_dir(follow_symlinks=False) else (Path(entry),)


async def _clone(project: Path, copy: Path) -> None:
    """Give the copy of a worktree or submodule its own repository, since the real one lies elsewhere."""
    git = Git(project, project)
    if not (await git.attempt("clone", "--bare", "--no-hardlinks", "--template=", ".", copy / ".git")).code:
        await git("config", "--file", copy / ".git" / "config", "core.bare", "false")
        if (index := project / await git("rev-parse", "--git-path", "index")).exists():
            shutil.copy2(index, copy / ".git")


def _entries(folder: Path) -> list[Path]:
    """List what is worth copying from a folder. One that cannot be read has nothing."""
    with suppress(PermissionError):
        return sorted(filter(_wanted, folder.iterdir()))
    return []


def _wanted(path: Path) -> bool:
    links_to_repository = path.name == ".git" and not path.is_dir()  # a commit here would land there
    draft = path.name.startswith(DRAFT_PREFIX)
    return not (path.name in CACHES or links_to_repository or draft or is_secret_file(path))
