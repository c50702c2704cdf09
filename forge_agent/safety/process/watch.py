"""Guards the paths that the sandbox cannot make read-only, by undoing any change after each command."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

from forge_agent.core.errors import StopRun
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import MAX_FILE_BYTES

# Each of these makes git run a program, or says where to find the files that do.
GIT_CONTROLS = ("hooks", "config", "config.worktree", "commondir")
_FRESH_CONFIG = re.compile(
    rb"(\[(core|extensions)\]\n|\t(repositoryformatversion|filemode|logallrefupdates|ignorecase|symlinks"
    rb"|precomposeunicode|objectformat|refstorage) = \w+\n|\tbare = false\n)*"
)


class _PathState(NamedTuple):
    mode: int
    content: bytes | Path | None = None  # a file's bytes, or a link's target
    changed_at: int = 0  # stands in for the bytes of a file that is too large to keep
    names: int = 1  # its count of hard links, since a new link would expose a hidden file


class Watch:
    def __init__(self, paths: Iterable[Path], *, supervised: bool = False) -> None:
        """Watch `paths`.

        If `supervised`, commands cannot run `git init`, so a new repository is the user's.
        """
        self._paths, self._supervised = tuple(paths), supervised
        self._before = self._snapshot()
        _watches.add(self)

    def verify_idle(self) -> None:
        """Stop the run if a path changed between tool calls. The change may be the user's, so keep it."""
        self._accept_new_repository()
        before, self._before = self._before, self._snapshot()
        if changed := _differences(before, self._before):
            raise StopRun(
                f"A protected path changed between calls to the agent's tools: {_names(changed)}. "
                "If you changed it, carry on. If not, a tool did: check it before you run anything."
            )

    def verify(self) -> None:
        """Undo any change to the watched paths, and stop the run if there was one."""
        self._accept_new_repository()
        before = self._before
        if not (changed := _differences(before, self._snapshot())):
            return
        # The change may have been the user's own, so move it aside rather than delete it.
        shelf = smithy_home() / "displaced"
        shelf.mkdir(parents=True, exist_ok=True, mode=0o700)
        shelf = Path(tempfile.mkdtemp(dir=shelf))
        for path in changed:
            with suppress(OSError):
                _put_back(path, before.get(path), shelf)
        self._before = self._snapshot()
        outcome = "It was put back" if self._before == before else "Not all of it could be put back: check it"
        raise StopRun(
            f"A protected path changed while a command ran: {_names(changed)}. {outcome}. "
            f"What was found in its place is in {shelf}."
        )

    def accept(self, file: Path) -> None:
        written = {file, *file.parents}
        if not written.isdisjoint(self._paths):
            self._before |= {path: entry for path, entry in self._snapshot().items() if path in written}

    def _accept_new_repository(self) -> None:
        """Accept a new .git that has no hooks or custom config, and from then on watch only those files."""
        for path in self._paths if self._supervised else ():
            if path.name == ".git" and path not in self._before and os.path.lexists(path):
                controls = [path / name for name in (*GIT_CONTROLS, "modules", "worktrees")]
                found = dict(entry for control in controls for entry in _entries(control))
                if path.is_dir() and not path.is_symlink() and all(map(_is_as_git_made_it, found.items())):
                    self._paths = (*(other for other in self._paths if other != path), *controls)
                    self._before |= found

    def _snapshot(self) -> dict[Path, _PathState]:
        return dict(entry for path in self._paths for entry in _entries(path))


_watches: WeakSet[Watch] = WeakSet()


def accept_change(file: Path) -> None:
    """Record that Smithy itself wrote `file`, so that no running command is blamed for the change."""
    for watch in _watches:
        watch.accept(file)


def _is_as_git_made_it(found: tuple[Path, _PathState]) -> bool:
    path, entry = found
    if path.parent.name != ".git":
        return path.parent.name == "hooks" and path.suffix == ".sample"
    if path.name == "config":
        return isinstance(entry.content, bytes) and bool(_FRESH_CONFIG.fullmatch(entry.content))
    return path.name == "hooks" and stat.S_ISDIR(entry.mode)


def _differences(before: dict[Path, _PathState], after: dict[Path, _PathState]) -> list[Path]:
    return sorted(path for path in before.keys() | after.keys() if before.get(path) != after.get(path))


def _names(paths: list[Path]) -> str:
    return ", ".join(map(str, paths[:5])) + (" and more" if paths[5:] else "")


def _entries(path: Path) -> Iterator[tuple[Path, _PathState]]:
    with suppress(OSError):
        status = path.lstat()
        mode = status.st_mode
        if stat.S_ISDIR(mode):
            yield path, _PathState(mode)
            for child in path.iterdir():
                yield from _entries(child)
        elif stat.S_ISLNK(mode):
            yield path, _PathState(mode, path.readlink())
        elif stat.S_ISREG(mode) and mode & stat.S_IRUSR and status.st_size <= MAX_FILE_BYTES:
            yield path, _PathState(mode, path.read_bytes(), names=status.st_nlink)
        else:
            yield path, _PathState(mode, changed_at=status.st_ctime_ns)


def _put_back(path: Path, entry: _PathState | None, shelf: Path) -> None:
    if path.parent.resolve(strict=True) != path.parent or (entry and entry.changed_at):
        return  # never write through a link that the command made, nor displace what we cannot restore
    stays_folder = entry and stat.S_ISDIR(entry.mode) and path.is_dir() and not path.is_symlink()
    if not stays_folder and (path.is_symlink() or path.exists()):
        kept = Path(tempfile.mkdtemp(dir=shelf)) / path.name
        shutil.move(path, kept)
    if entry is None:
        return
    if isinstance(entry.content, Path):
        path.symlink_to(entry.content)
        return
    if entry.content is None:
        path.mkdir(exist_ok=True)
    else:
        with path.open("xb") as file:
            file.write(entry.content)
    path.chmod(stat.S_IMODE(entry.mode))
