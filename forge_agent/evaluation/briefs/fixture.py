"""Setting up a brief's project, home and programs. It replaces os.environ, so only one runs at a time."""

import os
import shlex
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, chdir, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from unittest.mock import patch

from forge_agent.agents.folder.files import put
from forge_agent.cases.stage import lay_files
from forge_agent.evaluation.briefs.format import Brief, Change
from forge_agent.evaluation.recording import Places
from forge_agent.safety.process.git import Git

_KEPT = ("PATH", "TMPDIR", "SMITHY_SANDBOX", "PYENV_ROOT", "PYENV_VERSION")
_FIXED = {"LANG": "C.UTF-8", "LC_ALL": "C.UTF-8", "TZ": "UTC", "USER": "dev", "LOGNAME": "dev"}
_GIT_IDENTITY = b"[user]\nname = Dev\nemail = dev@example.com\n"


@asynccontextmanager
async def brief_fixture(folder: Path, brief: Brief, *, live: bool) -> AsyncIterator[Places]:
    """Enter the brief's project, with its home and programs. Only a live run keeps the user's variables."""
    with TemporaryDirectory(prefix="smithy-", ignore_cleanup_errors=True) as temporary:
        root = Path(temporary).resolve()
        places = {"project": root / "project", "home": root / "home", "programs": root / "programs" / "bin"}
        put(places["home"], ".gitconfig", _GIT_IDENTITY)
        for name, place in places.items():
            _copy(folder / name, place)
        values = {
            **(
                _own_variables() if live else {name: os.environ[name] for name in _KEPT if name in os.environ}
            ),
            **_installer_settings(),
            **_FIXED,
            "HOME": str(places["home"]),
            "SMITHY_HOME": str(root / "state"),
            "PATH": os.pathsep.join((str(places["programs"]), *os.get_exec_path())),
            "GIT_CONFIG_NOSYSTEM": "1",
            **_dated(len(brief.history) + 1),
            **brief.env,
        }
        with patch.dict(os.environ, values, clear=True), chdir(places["project"]), ExitStack() as servers:
            for variable, served in brief.serve.items():
                os.environ[variable] = servers.enter_context(_serving(places["project"] / served))
            await _make_history(places["project"], brief)
            yield places


class _QuietFileHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """Log nothing: a worker's stderr is read only after a crash, so it would fill up."""


@contextmanager
def _serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFileHandler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def _dated(day: int) -> dict[str, str]:
    """Give git a fixed date, so that commit ids are the same in every run."""
    date = f"{1_767_268_800 + day * 86_400} +0000"  # from noon on 1 January 2026
    return {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}


def _own_variables() -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "XDG_"))}
    return {"ANTHROPIC_CONFIG_DIR": str(Path.home() / ".config" / "anthropic"), **kept}


def _installer_settings() -> dict[str, str]:
    """Keep the user's package index and uv's cache, from which a built agent's libraries are installed."""
    home = Path.home()
    files = {"PIP_CONFIG_FILE": home / ".config/pip/pip.conf", "UV_CONFIG_FILE": home / ".config/uv/uv.toml"}
    return {
        "UV_CACHE_DIR": str(home / ".cache/uv"),
        **{name: str(file) for name, file in files.items() if file.exists()},
        **{
            name: value for name, value in os.environ.items() if name.startswith(("PIP_", "UV_", "SSL_CERT_"))
        },
    }


def _copy(source: Path, target: Path) -> None:
    """Restore the dotfiles and modes that a wheel cannot keep, and leave out an installer's bytecode."""
    target.mkdir(parents=True, exist_ok=True)
    for path in source.rglob("*"):
        parts = path.relative_to(source).parts
        if path.is_file() and "__pycache__" not in parts:
            dotted = (f".{part[4:]}" if part.startswith("dot-") else part for part in parts)
            put(target, "/".join(dotted), path.read_bytes())


async def _make_history(project: Path, brief: Brief) -> None:
    git = Git(project, project)
    await git("init", "--initial-branch=main", "--template=")
    for day, change in enumerate((Change(commit="Start"), *brief.history)):
        lay_files(project, change.files)
        if change.commit:
            await git("add", "--all")
            await git("commit", "--allow-empty", "--message", change.commit, env=_dated(day))
        if change.git:
            await git(*shlex.split(change.git), env=_dated(day))
