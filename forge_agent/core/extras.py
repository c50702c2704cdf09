"""The command that adds an optional extra. Smithy is not on PyPI, so the command names its source."""

import json
import shlex
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

from forge_agent.core.turns import Json

_DISTRIBUTION = "forge-agent"


def extra_hint(extra: str) -> str:
    return f"This needs Smithy's '{extra}' extra. Run: {install_command(extra)}"


def install_command(extra: str) -> str:
    """Write the command that installs Smithy again from where it came, with `extra`."""
    import tomllib
    from importlib.metadata import distribution  # slow to import

    installed, extras = distribution(_DISTRIBUTION), {extra}
    if (receipt := Path(sys.prefix, "uv-receipt.toml")).exists():
        installer = ["uv", "tool", "install"]
        # `uv tool install` drops any extra that the command does not name again.
        extras.update(tomllib.loads(receipt.read_text())["tool"]["requirements"][0].get("extras", ()))
    elif (installed.read_text("INSTALLER") or "").strip() == "uv":
        installer = ["uv", "pip", "install", "--python", sys.executable]
    else:
        installer = [sys.executable, "-m", "pip", "install"]
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    return shlex.join([*installer, *_requirement(origin, f"[{','.join(sorted(extras))}]")])


def _requirement(origin: Json, extras: str) -> list[str]:
    """Name Smithy's source, given the installer's record of it (PEP 610)."""
    if not origin:  # it runs from a clone that was never installed by its path
        return ["-e", f"{Path(__file__).parents[2]}{extras}"]
    if origin.get("dir_info", {}).get("editable"):
        return ["-e", f"{unquote(urlsplit(origin['url']).path)}{extras}"]
    vcs = origin.get("vcs_info")
    url = f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}" if vcs else origin["url"]
    return [f"{_DISTRIBUTION}{extras} @ {url}"]
