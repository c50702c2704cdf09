"""Runs uv, outside the sandbox, with the user's index settings and never a project's. It builds nothing."""

import ast
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.redaction import redact
from forge_agent.core.text import clip
from forge_agent.safety.process.process import run_process

INSTALL_SECONDS = 600

_ROOT = Path("/")  # from here, an installer finds the user's settings and no project's
_UV_INDEXES = ("UV_DEFAULT_INDEX", "UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS")
_UNREACHABLE = (
    "failed to fetch",
    "failed to download",
    "error sending request",
    "network was disabled",
    "network connectivity",
)


class InstallFailed(ToolError):
    """The message is the installer's own."""

    @property
    def lacks_index(self) -> bool:
        said = " ".join(str(self).lower().split())
        return "hash mismatch" not in said and any(words in said for words in _UNREACHABLE)


async def uv_pip(command: str, options: Sequence[str]) -> None:
    from uv import find_uv_bin

    common = [
        "--quiet",
        "--color=never",
        "--only-binary=:all:",
        "--no-python-downloads",
        "--python",
        sys.executable,
    ]
    argv = [find_uv_bin(), "pip", command, *common, *options]
    done = await run_process(argv, cwd=_ROOT, env=await _environment(), timeout=INSTALL_SECONDS, merge=True)
    if done.timed_out:
        raise InstallFailed(f"Failed to download them within {INSTALL_SECONDS} s.")
    if done.code:
        raise InstallFailed(clip(redact(done.stdout.strip()), 800))


async def _environment() -> dict[str, str]:
    """Pass on pip's index settings if uv has none, or a private name would be sought on the public index."""
    homes = (os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "/etc", "/etc/xdg")
    if any(map(os.environ.get, (*_UV_INDEXES, "UV_CONFIG_FILE"))) or any(
        Path(home, "uv/uv.toml").exists() for home in homes
    ):
        return dict(os.environ)
    listed = await run_process([sys.executable, "-I", "-m", "pip", "config", "list"], cwd=_ROOT)
    written = dict(line.split("=", 1) for line in listed.stdout.splitlines() if "=" in line)

    def setting(name: str) -> str:
        keys = (f"{section}.{name}" for section in (":env:", "install", "global"))
        return next((ast.literal_eval(written[key]) for key in keys if key in written), "")

    pips = {
        "UV_INDEX_URL": setting("index-url"),
        "UV_EXTRA_INDEX_URL": " ".join(setting("extra-index-url").split()),
        "UV_FIND_LINKS": ",".join(setting("find-links").split()),
        "UV_OFFLINE": "1" if setting("no-index").lower() in ("1", "true", "yes", "on") else "",
        "UV_INDEX_STRATEGY": "unsafe-best-match" if setting("extra-index-url") else "",  # as pip chooses
        "SSL_CERT_FILE": setting("cert"),
    }
    return {name: value for name, value in pips.items() if value} | dict(os.environ)
