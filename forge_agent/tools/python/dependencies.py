"""An agent's PEP 723 dependencies, installed once. The installer runs outside the sandbox: wheels only."""

import hashlib
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.core.errors import ToolError
from forge_agent.core.paths import smithy_home
from forge_agent.core.redaction import redact
from forge_agent.core.text import clip
from forge_agent.safety.process.process import run_process
from forge_agent.safety.process.programs import trusted_program
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.python.signature import requirement_fault

INSTALL_SECONDS = 600
_IDENTIFY = "import sys, sysconfig; print('%d.%d' % sys.version_info[:2], sysconfig.get_config_var('SOABI'))"


async def install(requirements: Sequence[str], sandbox: Sandbox, python: Path) -> Path:
    """The folder that holds `requirements`, built for `python`."""
    wanted = sorted(set(requirements))
    if fault := next(filter(None, map(requirement_fault, wanted)), None):
        raise ToolError(fault)
    version, abi = await _interpreter(sandbox, python)
    key = hashlib.sha256("\n".join([version, abi, *wanted]).encode()).hexdigest()[:20]
    folder = smithy_home() / "dependencies" / key
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        partial = Path(scratch, key)
        partial.mkdir()
        options = ["--only-binary", ":all:", "--python-version", version, "--target", str(partial)]
        argv = [*_installer(sandbox.project), "--quiet", *options, "--", *wanted]
        # From the root folder, an installer finds the user's configuration and no project's.
        done = await run_process(argv, cwd=Path(folder.anchor), timeout=INSTALL_SECONDS, merge=True)
        if done.code or done.timed_out:
            raise ToolError(
                f"Could not install {', '.join(wanted)}. Each must be on the package index with a wheel for "
                f"Python {version}; check the names and versions.\n{clip(redact(done.stdout.strip()), 800)}"
            )
        with suppress(OSError):  # another run got there first
            partial.rename(folder)
    return folder


async def _interpreter(sandbox: Sandbox, python: Path) -> tuple[str, str]:
    """Asked in the sandbox, since an agent can change what the project's Python does when it starts."""
    done = await sandbox.run([str(python), "-I", "-S", "-B", "-c", _IDENTIFY])
    if not (found := re.fullmatch(r"(\d+\.\d+) (\S+)\n", done.stdout)):
        raise ToolError(f"{python} does not start. Recreate the virtualenv. {clip(done.stderr, 400)}")
    return found[1], found[2]


def _installer(project: Path) -> list[str]:
    if uv := trusted_program("uv", project):
        return [uv, "pip", "install", "--python", sys.executable]
    return [sys.executable, "-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
