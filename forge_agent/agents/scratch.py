"""A throwaway copy of the project, for an agent to work on without consequence."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.agents.folder.files import DRAFT_PREFIX
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import CACHES, is_installation, private_folders
from forge_agent.safety.process.git import Git
from forge_agent.safety.sensitive import is_secret_file

MAX_BYTES = 2_000_000_000
MAX_FILES = 200_000


@asynccontextmanager
async def scratch_project(host: Host) -> AsyncIterator[Host]:
    """`host`, moved to a copy of its project that has no secret files."""
    with TemporaryDirectory(prefix="smithy-", ignore_cleanup_errors=True) as temporary:
        copy = Path(temporary).resolve() / host.project.name
        borrowed = await asyncio.to_thread(_copy, host, copy)
        if (host.project / ".git").is_file():
            await _clone(host.project, copy)
        cwd = copy / host.cwd.relative_to(host.project)
        cwd.mkdir(parents=True, exist_ok=True)
        yield replace(host, project=copy, cwd=cwd, borrowed=(*host.borrowed, *borrowed))


def _copy(host: Host, copy: Path) -> list[Path]:
    borrowed: list[Path] = []
    files: list[Path] = []
    size, private = 0, private_folders(host.project)
    for parent, folders, names in os.walk(host.project):
        (copy / Path(parent).relative_to(host.project)).mkdir()
        paths = [Path(parent, name) for name in (*folders, *names) if _wanted(Path(parent, name))]
        linked = list(filter(is_installation, paths))
        borrowed += linked
        paths = [path for path in paths if path not in linked and path not in private]
        folders[:] = [path.name for path in paths if path.is_dir() and not path.is_symlink()]
        found = [path for path in paths if path.is_symlink() or path.is_file()]
        files += found
        size += sum(path.lstat().st_size for path in found)
        if size > MAX_BYTES or len(files) > MAX_FILES:
            raise SmithyError(f"The project is too large to copy: over 2 GB or {MAX_FILES:,} files.")
    for path in files:
        shutil.copy2(path, copy / path.relative_to(host.project), follow_symlinks=False)
    for path in borrowed:
        (copy / path.relative_to(host.project)).symlink_to(path)
    return borrowed


async def _clone(project: Path, copy: Path) -> None:
    """The repository of a worktree or a submodule lies elsewhere, so its copy gets one of its own."""
    git = Git(project, project)
    if not (await git.attempt("clone", "--bare", "--no-hardlinks", "--template=", ".", copy / ".git")).code:
        await git("config", "--file", copy / ".git" / "config", "core.bare", "false")
        if (index := project / await git("rev-parse", "--git-path", "index")).exists():
            shutil.copy2(index, copy / ".git")


def _wanted(path: Path) -> bool:
    links_to_repository = path.name == ".git" and not path.is_dir()  # a commit here would land there
    draft = path.name.startswith(DRAFT_PREFIX)
    return not (path.name in CACHES or links_to_repository or draft or is_secret_file(path))
