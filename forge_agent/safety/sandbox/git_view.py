"""What git needs in order to work in the sandbox as it does outside, though some files are hidden from it."""

import json
import os
import re
import stat
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import user_path
from forge_agent.core.text import read_text
from forge_agent.safety.permissions.shell import plain_commands
from forge_agent.safety.process.git import Git
from forge_agent.safety.sandbox.layout import Layout, parents
from forge_agent.safety.sensitive import GUARDED, MADE_BY_COMMANDS

# The rest of the user's config may hold tokens.
_KEPT_SETTINGS = r"^(user\.(name|email)|safe\.directory|core\.(autocrlf|excludesfile))$"
# Git then tells an unchanged file by its size and time alone, so a stand-in passes without being read.
_TRUST_STAND_INS = [("core.checkStat", "minimal"), ("core.trustCtime", "false")]

_RUNS_GIT = re.compile(r"(?<![\w.-])git\s")
# These bring files from other commits. Stopped at a guarded one, they would leave the job half done.
_CHECKS_OUT = re.compile(
    r"(?<![\w.-])git\s+(?:-[Cc]\s+\S+\s+|--\S+\s+)*"
    r"(?:checkout|switch|restore|reset|stash|merge|rebase|pull|revert|cherry-pick|bisect)(?![\w-])"
)
_PRINTS = re.compile(
    r"(?:git (?:--no-pager |-C \S+ )*"
    r"(?:blame|cat-file|diff|grep|log|ls-files|ls-tree|rev-parse|show|status)"
    r"|base64|cat|cd|cut|echo|grep|head|ls|nl|pwd|tail|tr|true|wc)(?: (?!.*--o[up]).*)?",
    re.DOTALL,
)

Settings = Sequence[tuple[str, str]]


def git_may_change(argv: Sequence[str | Path]) -> tuple[str, ...]:
    """List the guarded names that this command may change, which is none unless it runs git."""
    line = " ".join(map(str, argv))
    if Path(argv[0]).name not in ("git", "sh", "bash") or not _RUNS_GIT.search(line):
        return ()
    if _CHECKS_OUT.search(line):
        return (".git", *(name for name in GUARDED if name not in MADE_BY_COMMANDS))
    return (".git",)


def only_prints(argv: Sequence[str | Path]) -> bool:
    """Whether this is a shell line that shows git's history, and can put it nowhere but in its output."""
    line = str(argv[-1])
    commands = Path(argv[0]).name in ("sh", "bash") and "git" in line and plain_commands(line)
    return bool(commands) and all(
        _PRINTS.fullmatch(" ".join(w.text for w in each)) for each in commands or ()
    )


def hidden_names(project: Path, layout: Layout) -> list[str]:
    hidden = (path for path, access in layout.ordered() if access == "hidden" and project in parents(path))
    return [str(path.relative_to(project)) for path in hidden]


def user_settings(project: Path) -> Settings:
    usual_files = filter(os.path.exists, (Path.home() / ".gitconfig", project / ".git" / "config"))
    return _recent_settings(project, int(time.monotonic()), *map(os.path.getctime, usual_files))


@lru_cache(maxsize=16)
def _recent_settings(project: Path, *_version: object) -> Settings:
    """Ask git at most once a second, unless its usual files change. A server makes many sandboxes."""
    found = Git(project, project).fields("config", "-z", "--get-regexp", _KEPT_SETTINGS)
    return [(key, value) for key, _, value in (entry.partition("\n") for entry in found)]


def prepare_git(project: Path, layout: Layout, settings: Settings, scratch: Path) -> dict[str, str]:
    """Return git's config files for the private home, and make a stand-in for each hidden, tracked file."""
    names = hidden_names(project, layout)
    hidden = [project / name for name in names]
    git = Git(project, project)
    listed = git.fields("ls-files", "-z", "--", *names) if names and (project / ".git").exists() else []
    if tracked := [project / name for name in set(listed) if _needs_stand_in(project / name, layout)]:
        copies = scratch / "stand-ins"
        for path in tracked:
            _stand_in(path, copies / path.relative_to(project))
        # A hidden folder that has something to show inside it stays an empty mount.
        showing = {parent for path in layout.layers for parent in path.parents}
        covers = {path: copies / path.relative_to(project) for path in hidden if path not in showing}
        layout.stand_ins |= {path: cover for path, cover in covers.items() if os.path.lexists(cover)}
        with suppress(OSError, IndexError):
            _postdate_index(git, tracked)
    # `git add -A` would fail on a file that it cannot read.
    ignored = "".join(re.sub(r"[\\*?\[ ]", r"\\\g<0>", f"/{name}\n") for name in names)
    ours = [("core.excludesFile", "~/.git-hidden"), ("core.attributesFile", "~/.git-undiffed")]
    ours += _TRUST_STAND_INS if tracked else ()
    patterns = (f"{line}{below}" for line in ignored.splitlines() for below in ("", "/**"))
    return {
        # Where git has the real objects, a diff still leaves a hidden file's lines out.
        ".git-undiffed": "".join(f"{json.dumps(each, ensure_ascii=False)} -diff\n" for each in patterns),
        ".git-hidden": f"{_user_ignores(settings)}\n{ignored}",
        ".gitconfig": "".join(
            "[{}]\n{} = {}\n".format(*key.split("."), json.dumps(value, ensure_ascii=False))
            for key, value in (*settings, *ours)
        ),
    }


def _needs_stand_in(path: Path, layout: Layout) -> bool:
    return layout.access(path) == "hidden" and (path.is_file() or path.is_symlink())


def _user_ignores(settings: Settings) -> str:
    usual = Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "git/ignore")
    with suppress(SmithyError):
        return read_text(user_path(dict(settings).get("core.excludesfile", usual)))
    return ""


def _stand_in(path: Path, stand_in: Path) -> None:
    """Make a file with the size and time of `path`, but unreadable, so that git can never commit it."""
    stand_in.parent.mkdir(parents=True, exist_ok=True)
    if path.is_symlink():
        stand_in.symlink_to(path.readlink())
        return
    status = path.stat()
    with stand_in.open("xb") as file:
        file.truncate(status.st_size)
    os.utime(stand_in, ns=(status.st_atime_ns, status.st_mtime_ns))
    stand_in.chmod(status.st_mode & stat.S_IXUSR)


def _postdate_index(git: Git, tracked: list[Path]) -> None:
    """Date git's index a second later, as `git status` would, so that git does not read the stand-ins.

    Git rereads any file that was modified in the same second as the index, as in a fresh clone. The date is
    left alone if a file really did change in that second.
    """
    project = git.project
    index = project / git.fields("rev-parse", "--git-path", "index")[0].removesuffix("\n")
    written = index.lstat().st_mtime
    later = int(written) + 1
    if any(int(path.lstat().st_mtime) == int(written) for path in tracked):
        time.sleep(min(1, max(0, later - time.time())))
        files = filter(os.path.lexists, (project / name for name in git.fields("ls-files", "-z")))
        if not any(written < file.lstat().st_mtime < later for file in files):
            os.utime(index, (later, later), follow_symlinks=False)
