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
_MARKER = r"^(<<<<<<<|>>>>>>>) [0-9a-f]{40}"


@dataclass(frozen=True)
class Worktree:
    git: Git
    borrowed: tuple[Path, ...]  # the checkout's own folders, to which it has links

    @property
    def path(self) -> Path:
        return self.git.folder

    async def tree(self, written: Iterable[Path]) -> str:
        """Its files once the work is over. Of those that git ignores, only the ones `written` on purpose."""
        await asyncio.to_thread(_remove_inner_repositories, self.path)
        for link in filter(Path.is_symlink, (self.path / folder.name for folder in self.borrowed)):
            link.unlink()
        await self.git("add", "--all", "--", ".", *(f":(exclude,glob)**/{name}/**" for name in CACHES))
        inside = (path for path in written if path.resolve() == path and path.is_relative_to(self.path))
        if wanted := [f":(literal){path}" for path in inside if not is_secret_file(path)]:
            ignored = await self.git("ls-files", "-z", "--others", "--", *wanted)
            await self.git("update-index", "--add", "--", *filter(None, ignored.split("\0")))
        return await self.git("write-tree")

    async def in_submodules(self, written: Iterable[Path]) -> list[str]:
        """Those of the files that no commit of this repository can hold."""
        files = [path.relative_to(self.path) for path in written if path.is_relative_to(self.path)]
        if not (folders := {f":(literal){folder}" for file in files for folder in file.parents[:-1]}):
            return []
        listed = (await self.git("ls-tree", "-d", "-z", "HEAD", "--", *folders)).split("\0")
        links = {Path(entry.partition("\t")[2]) for entry in listed if entry.startswith(_SUBMODULE_MODE)}
        return [
            str(file) for file in files if links.intersection(file.parents) and (self.path / file).exists()
        ]

    async def conflicted(self) -> list[str]:
        """The files that still hold the markers of a merge."""
        return (await self.git.attempt("grep", "-lIE", _MARKER)).stdout.splitlines()


class Repository:
    def __init__(self, git: Git, head: str) -> None:
        self.git, self.head = git, head
        self._listing = asyncio.Lock()  # git trips over a worktree that is half made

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
        return cls(replace(git, settings=drivers), head.stdout.strip())

    async def is_dirty(self) -> bool:
        return bool(await self.git("status", "--porcelain", "--untracked-files=no"))

    @asynccontextmanager
    async def worktree(self, commit: str, owner: str) -> AsyncIterator[Worktree]:
        project = self.git.folder
        with TemporaryDirectory(prefix=f"smithy-{owner}-", ignore_cleanup_errors=True) as temporary:
            path = Path(temporary).resolve() / project.name
            async with self._listing:
                await self.git("worktree", "add", "--detach", path, commit)
            # Read now, as the file that points there is the member's to change.
            private = await self.git("-C", path, "rev-parse", "--absolute-git-dir")
            try:
                installed = filter(is_installation, project.iterdir())
                lent = tuple(folder for folder in installed if not os.path.lexists(path / folder.name))
                for folder in lent:
                    (path / folder.name).symlink_to(folder)
                pinned = {"GIT_DIR": private, "GIT_WORK_TREE": str(path)}
                yield Worktree(replace(self.git, folder=path, variables=pinned), lent)
            finally:
                async with self._listing:
                    shutil.rmtree(private, ignore_errors=True)

    async def remove_worktrees(self, owner: str) -> None:
        """Those that a killed run left behind."""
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
        """Those that no other one of them contains, in the order given."""
        independent = (await self.git("merge-base", "--independent", *commits)).split()
        return [commit for commit in dict.fromkeys(commits) if commit in independent]

    async def history(self, commit: str) -> list[str]:
        """The crew's commits that lead to `commit`, the latest first."""
        return (await self.git("rev-list", "--topo-order", commit, f"^{self.head}")).split()

    async def merge(self, ours: str, theirs: str) -> tuple[str, list[str]]:
        """A commit of both, and the files in it that conflict. The same two always give the same commit."""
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
        """A branch of that name is left as it is: the user may have built on it."""
        if (await self.git.attempt("show-ref", "--verify", f"refs/heads/{name}")).code:
            await self.git("branch", name, commit)


async def checkout_state(project: Path) -> list[object]:
    """What changes with each commit, and whenever a tracked file does."""
    git = Git(project, project)
    head, tracked = await git.attempt("rev-parse", "HEAD"), await git.attempt("ls-files", "-z")
    files = filter(os.path.isfile, (project / name for name in tracked.stdout.split("\0")))
    return [head.stdout, *(file.stat().st_mtime_ns for file in files)]


def _remove_inner_repositories(worktree: Path) -> None:
    """Git would look into one, under whatever config it has."""
    for parent, folders, files in os.walk(worktree):
        for path in (Path(parent, name) for name in (*folders, *files) if name.lower() == ".git"):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            elif path.parent != worktree:
                path.unlink()
