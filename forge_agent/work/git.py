"""A crew's work as commits. The user's checkout, index and branches are never touched.

This git runs outside the sandbox on files that members wrote, so it runs no hook, filter or other program.
"""

import asyncio
import os
import re
import shutil
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import CACHES, is_installation
from forge_agent.safety.process.git import Git
from forge_agent.safety.sensitive import is_secret_file

OLDEST_GIT = (2, 38)  # the first that merges without a checkout
_SUBMODULE_MODE = "160000"
_PATHS_AT_ONCE = 100  # on one command line
_MARKER = r"^(<<<<<<<|>>>>>>>) [0-9a-f]{40}"


@dataclass(frozen=True)
class Worktree:
    git: Git
    borrowed: tuple[Path, ...]  # the checkout's own folders, to which it has links
    filters: frozenset[str]  # those that the user's git would run on a file before storing it

    @property
    def path(self) -> Path:
        return self.git.folder

    async def tree(self, written: Iterable[Path]) -> str:
        """Stage the files and return their tree. An ignored file is included only if it is in `written`."""
        await asyncio.to_thread(_remove_inner_repositories, self.path)
        for link in filter(Path.is_symlink, (self.path / folder.name for folder in self.borrowed)):
            link.unlink()
        await self.git("add", "--all", "--", ".", *(f":(exclude,glob)**/{name}/**" for name in CACHES))
        inside = (path for path in written if path.resolve() == path and path.is_relative_to(self.path))
        if wanted := [f":(literal){path}" for path in inside if not is_secret_file(path)]:
            ignored = await self.git("ls-files", "-z", "--others", "--", *wanted)
            await self.git("update-index", "--add", "--", *filter(None, ignored.split("\0")))
        return await self.git("write-tree")

    async def in_submodules(self) -> list[str]:
        """List the files in submodules. Their folders start empty, and no commit here can hold them."""
        listed = (await self.git("ls-tree", "-r", "-d", "-z", "HEAD")).split("\0")
        folders = (self.path / e.partition("\t")[2] for e in listed if e.startswith(_SUBMODULE_MODE))
        paths = (path for folder in folders if folder.resolve() == folder for path in folder.rglob("*"))
        files = (path.relative_to(self.path) for path in paths if path.is_symlink() or not path.is_dir())
        return sorted(str(file) for file in files if not set(file.parts) & {".git", *CACHES})

    async def unfiltered(self) -> list[str]:
        """List the staged changes that need a filter, such as Git LFS or git-crypt, with its name."""
        if not self.filters:
            return []
        changed = await self.git("diff-index", "--cached", "--name-only", "-z", "--diff-filter=d", "HEAD")
        names, found = changed.split("\0")[:-1], []
        for start in range(0, len(names), _PATHS_AT_ONCE):
            some = names[start : start + _PATHS_AT_ONCE]
            filters = (await self.git("check-attr", "-z", "filter", "--", *some)).split("\0")[2::3]
            found += [f"{n} ({used})" for n, used in zip(some, filters, strict=True) if used in self.filters]
        return found

    async def conflicted(self) -> list[str]:
        """List the files that still hold conflict markers."""
        return (await self.git.attempt("grep", "-lIE", _MARKER)).stdout.splitlines()


class Repository:
    def __init__(self, git: Git, head: str, filters: frozenset[str]) -> None:
        self.git, self.head, self.filters = git, head, filters
        self._listing = asyncio.Lock()  # git fails if it lists the worktrees while one is half made

    @classmethod
    async def open(cls, project: Path) -> Self:
        git = Git(project, project)
        if tuple(map(int, re.findall(r"\d+", await git("version"))[:2])) < OLDEST_GIT:
            raise SmithyError("A crew that writes needs git 2.38 or later. Upgrade git.")
        head = await git.attempt("rev-parse", "--verify", "HEAD")
        if head.code or not (project / ".git").exists():
            raise SmithyError("A crew that writes needs a git repository with a commit. Make one first.")
        # A member's .gitattributes could call up any driver, and a driver may be a script in the tree.
        listed = await git.attempt("config", "--name-only", "--get-regexp", r"^filter\.|^merge\..*\.driver$")
        drivers = {key: "" if key.startswith("filter.") else "false" for key in listed.stdout.splitlines()}
        storing = (re.fullmatch(r"filter\.(.+)\.(?:clean|process|required)", key) for key in drivers)
        filters = frozenset(found[1] for found in storing if found)
        return cls(replace(git, settings=drivers), head.stdout.strip(), filters)

    async def is_dirty(self) -> bool:
        return bool(await self.git("status", "--porcelain", "--untracked-files=no"))

    @asynccontextmanager
    async def worktree(self, commit: str, owner: str) -> AsyncIterator[Worktree]:
        project = self.git.folder
        with TemporaryDirectory(prefix=f"smithy-{owner}-", ignore_cleanup_errors=True) as temporary:
            path = Path(temporary).resolve() / project.name
            async with self._listing:
                await self.git("worktree", "add", "--detach", path, commit)
            # Look this up now: later, the member could have changed the worktree's .git file.
            private = await self.git("-C", path, "rev-parse", "--absolute-git-dir")
            try:
                installed = filter(is_installation, project.iterdir())
                lent = tuple(folder for folder in installed if not os.path.lexists(path / folder.name))
                for folder in lent:
                    (path / folder.name).symlink_to(folder)
                pinned = {"GIT_DIR": private, "GIT_WORK_TREE": str(path)}
                yield Worktree(replace(self.git, folder=path, variables=pinned), lent, self.filters)
            finally:
                async with self._listing:
                    shutil.rmtree(private, ignore_errors=True)

    async def remove_worktrees(self, owner: str) -> None:
        """Remove the worktrees that a killed run left behind."""
        for line in (await self.git("worktree", "list", "--porcelain", "-z")).split("\0"):
            path = Path(line.removeprefix("worktree "))
            if line.startswith("worktree ") and path.parent.name.startswith(f"smithy-{owner}-"):
                shutil.rmtree(path.parent, ignore_errors=True)
                await self.git("worktree", "remove", "--force", "--force", path)

    async def commit(
        self, tree: str, parents: Sequence[str], message: str, author: str, date: str = ""
    ) -> str:
        fields = {"NAME": author, "EMAIL": "crew@smithy.invalid", **({"DATE": date} if date else {})}
        env = {
            f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in fields.items()
        }
        links = (word for parent in parents for word in ("-p", parent))
        return await self.git("commit-tree", "--no-gpg-sign", *links, "-m", message, tree, env=env)

    async def tips(self, commits: Sequence[str]) -> list[str]:
        """Keep the commits that are not ancestors of the others, in the order given."""
        independent = (await self.git("merge-base", "--independent", *commits)).split()
        return [commit for commit in dict.fromkeys(commits) if commit in independent]

    async def history(self, commit: str) -> list[str]:
        """List the crew's commits that lead to `commit`, the latest first."""
        return (await self.git("rev-list", "--topo-order", commit, f"^{self.head}")).split()

    async def merge(self, ours: str, theirs: str) -> tuple[str, list[str]]:
        """Merge two commits.

        Return the new commit, which is the same each time, and the files in conflict.
        """
        merged = await self.git.attempt(
            "merge-tree", "--write-tree", "--name-only", "--no-messages", ours, theirs
        )
        if merged.code > 1 or not merged.stdout:
            raise SmithyError(f"git could not merge the crew's work: {merged.stderr.strip()}")
        tree, *conflicts = merged.stdout.strip().splitlines()
        times = await self.git("show", "--no-patch", "--no-show-signature", "--format=%ct", ours, theirs)
        date = f"@{max(map(int, times.split()))} +0000"
        return await self.commit(tree, (ours, theirs), "Merge the crew's work", "Smithy", date), conflicts

    async def changes(self, commit: str, path: str = "") -> str:
        words = ("diff-tree", "-r", "-M", "--stat", "--patch", "--no-ext-diff", "--no-textconv")
        return await self.git(*words, self.head, commit, "--", f":(literal){path or '.'}")

    async def branch(self, name: str, commit: str) -> None:
        """Create a branch, unless it exists: the user may have built on it."""
        if (await self.git.attempt("show-ref", "--verify", f"refs/heads/{name}")).code:
            await self.git("branch", name, commit)


async def checkout_state(project: Path) -> list[object]:
    """Return a value that changes with each commit, and whenever a tracked file does."""
    git = Git(project, project)
    head, tracked = await git.attempt("rev-parse", "HEAD"), await git.attempt("ls-files", "-z")
    files = filter(os.path.isfile, (project / name for name in tracked.stdout.split("\0")))
    return [head.stdout, *(file.stat().st_mtime_ns for file in files)]


def _remove_inner_repositories(worktree: Path) -> None:
    """Delete each .git below the top, since git would obey the config that a member put there."""
    for parent, folders, files in os.walk(worktree):
        for path in (Path(parent, name) for name in (*folders, *files) if name.lower() == ".git"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.parent != worktree:
                path.unlink()
