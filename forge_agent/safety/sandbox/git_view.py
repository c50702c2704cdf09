"""What git needs in order to work in the sandbox as it does outside, though some files are hidden from it."""

import json
import os
import re
import stat
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import user_path
from forge_agent.core.text import read_text
from forge_agent.safety.process.process import probe
from forge_agent.safety.process.programs import trusted_program
from forge_agent.safety.sandbox.layout import Layout

# The rest of the user's config may hold tokens.
_KEPT_SETTINGS = r"^(user\.(name|email)|safe\.directory|core\.(autocrlf|excludesfile))$"
# Git then tells an unchanged file by its size and time alone, so a stand-in passes without being read.
_TRUST_STAND_INS = [("core.checkStat", "minimal"), ("core.trustCtime", "false")]

Settings = Sequence[tuple[str, str]]


def user_settings(project: Path) -> Settings:
    found = _git(project, "config", "-z", "--get-regexp", _KEPT_SETTINGS)
    return [(key, value) for key, _, value in (entry.partition("\n") for entry in found)]


def prepare_git(project: Path, layout: Layout, settings: Settings, scratch: Path) -> dict[str, str]:
    """The files for the private home folder. Each hidden file that git tracks gets a stand-in."""
    hidden = [path for path, access in layout.ordered() if access == "hidden" and project in path.parents]
    names = [str(path.relative_to(project)) for path in hidden]
    listed = _git(project, "ls-files", "-z", "--", *names) if names and (project / ".git").exists() else []
    if tracked := [project / name for name in set(names) & set(listed) if (project / name).is_file()]:
        layout.stand_ins |= {path: _stand_in(path, scratch / str(at)) for at, path in enumerate(tracked)}
        with suppress(OSError, IndexError):
            _settle_index(project, tracked)
    # `git add -A` would fail on a file that it cannot read.
    ignored = "".join(re.sub(r"[\\*?\[ ]", r"\\\g<0>", f"/{name}\n") for name in names)
    ours = [("core.excludesFile", "~/.git-hidden"), *(_TRUST_STAND_INS if tracked else ())]
    return {
        ".git-hidden": f"{_user_ignores(settings)}\n{ignored}",
        ".gitconfig": "".join(
            "[{}]\n{} = {}\n".format(*key.split("."), json.dumps(value, ensure_ascii=False))
            for key, value in (*settings, *ours)
        ),
    }


def _git(project: Path, *words: str) -> list[str]:
    """This runs outside the sandbox, so only for questions that start no program of the project's."""
    git = trusted_program("git", project)
    output = git and probe(git, "-C", project, "-c", "core.fsmonitor=", "--literal-pathspecs", *words)
    return list(filter(None, (output or "").split("\0")))


def _user_ignores(settings: Settings) -> str:
    usual = Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    with suppress(SmithyError):
        return read_text(user_path(dict(settings).get("core.excludesfile", usual)))
    return ""


def _stand_in(path: Path, stand_in: Path) -> Path:
    """Like `path` in size and time. It cannot be read, so git can never commit it in the file's place."""
    status = path.stat()
    with stand_in.open("xb") as file:
        file.truncate(status.st_size)
    os.utime(stand_in, ns=(status.st_atime_ns, status.st_mtime_ns))
    stand_in.chmod(status.st_mode & stat.S_IXUSR)
    return stand_in


def _settle_index(project: Path, tracked: list[Path]) -> None:
    """Git reads any file from the same second as its index, as in a fresh clone, lest it changed since.

    If none did, the index is dated a second later, much as `git status` would leave it.
    """
    index = project / _git(project, "rev-parse", "--git-path", "index")[0].removesuffix("\n")
    written = index.lstat().st_mtime
    later = int(written) + 1
    if any(int(path.stat().st_mtime) == int(written) for path in tracked):
        time.sleep(min(1, max(0, later - time.time())))
        files = filter(os.path.lexists, (project / name for name in _git(project, "ls-files", "-z")))
        if not any(written < file.lstat().st_mtime < later for file in files):
            os.utime(index, (later, later), follow_symlinks=False)
