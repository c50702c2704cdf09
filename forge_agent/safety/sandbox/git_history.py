"""A copy of a repository's objects without the contents of hidden files, to mount in place of the real ones.

Git keeps many objects in one file, so no rule on paths can close just some. The copy is kept between
runs, and only new objects are added to it.
"""

import fcntl
import hashlib
import os
import re
import shutil
import time
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.paths import smithy_home
from forge_agent.safety.process.git import Git

PLACEHOLDER = b"[The sandbox hides this file, in git's history too.]\n"
KEEP_SECONDS = 7 * 86_400
_ALTERNATES = "GIT_ALTERNATE_OBJECT_DIRECTORIES"
_ALL_OBJECTS = ("cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)")
_CHANGES = ("log", "--all", "--reflog", "--full-history", "-m", "--root", "--raw", "--no-abbrev")
_PLAINLY = ("--no-renames", "--no-follow", "--no-show-signature", "--no-color", "--format=")


@dataclass(frozen=True)
class History:
    project: Path
    objects: Path  # the repository's own
    hidden: Sequence[str]  # files and folders, from the project

    @property
    def copy(self) -> Path:
        key = hashlib.sha256(repr((self.project, sorted(self.hidden))).encode()).hexdigest()[:32]
        return smithy_home() / "git-history" / key / "objects"

    def update(self) -> bool:
        """Bring the copy up to date, and say whether it is needed: whether git holds a hidden file."""
        folder = self.copy.parent
        if not folder.exists():
            folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            _remove_unused(folder.parent)
            folder.mkdir(exist_ok=True)
        with (folder / "state").open("a+") as state:
            fcntl.flock(state, fcntl.LOCK_EX)
            os.utime(folder)
            state.seek(0)
            changes = sorted((entry.name, entry.stat().st_mtime_ns) for entry in os.scandir(self.objects))
            if state.read() != (now := f"{self.objects}\n{changes}"):
                if secrets := self._secret_blobs():
                    self._fill(secrets)
                state.truncate(0)
                state.write(now)
        return self.copy.exists()

    def _secret_blobs(self) -> set[str]:
        git = Git(self.project, self.project)
        changes = git.output(*_CHANGES, *_PLAINLY, "--", *self.hidden)
        staged = git.output("ls-files", "--stage", "--", *self.hidden)
        if changes is None or staged is None:  # git cannot read this repository, in the sandbox either
            return set()
        pairs = re.findall(r"(?m)^:(\d+) (\d+) (\w+) (\w+)", changes)
        versions = [(modes[side], modes[side + 2]) for modes in pairs for side in (0, 1)]
        versions += re.findall(r"(?m)^(\d+) (\w+)", staged)
        if not (found := {blob for mode, blob in versions if mode.startswith("100")}):
            return found
        # A visible file may have the same content, as `.env.example` may.
        visible = set((git.output("ls-files", "--stage") or "").splitlines()) - set(staged.splitlines())
        return found - {line.split()[1] for line in visible}

    def _fill(self, secrets: set[str]) -> None:
        git = Git(self.project, self.project)
        (self.copy / "pack").mkdir(parents=True, exist_ok=True)
        in_copy = replace(git, variables={"GIT_OBJECT_DIRECTORY": str(self.copy)})
        copied = set((in_copy.output(*_ALL_OBJECTS) or "").split())
        replaced = {path.parent.name + path.name for path in self.copy.glob("??/*")}
        if (copied - replaced) & secrets or replaced - secrets:  # a file has been hidden, or shown, since
            for path in self.copy.glob("*/*"):
                path.unlink()
            copied = set()
        new = [name for name in (git.output(*_ALL_OBJECTS) or "").split() if name not in copied]
        if wanted := "".join(f"{name}\n" for name in new if name not in secrets):
            pack = ("pack-objects", "-q", "--window=0", "--delta-base-offset", self.copy / "pack" / "pack")
            # Git drafts a pack among its own objects, and cannot move it to another disk.
            writer = replace(in_copy, variables={**in_copy.variables, _ALTERNATES: f'"{self.objects}"'})
            if writer.output(*pack, stdin=wanted) is None:
                raise ToolError(
                    f"The sandbox could not copy git's history, without the hidden files, to {self.copy}. "
                    "Check the free space there, and run `git fsck`."
                )
        for blob in secrets - copied:  # git needs something under each name, to show a log
            (path := self.copy / blob[:2] / blob[2:]).parent.mkdir(exist_ok=True)
            path.write_bytes(zlib.compress(b"blob %d\0%s" % (len(PLACEHOLDER), PLACEHOLDER)))


def _remove_unused(copies: Path) -> None:
    for folder in copies.iterdir():
        with suppress(OSError):
            source = (folder / "state").read_text().partition("\n")[0]
            if not Path(source).exists() or folder.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(folder)
