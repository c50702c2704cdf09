"""Calls one of Smithy's own functions in a sandbox that shows it no project, only the files that it needs."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import Json
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.parts import open_file

MAX_REPLY_CHARS = 20_000_000

# The sandboxed side. It imports only the function's module, so that it starts quickly.
_MAIN = """
import json, os, pkgutil, sys
from forge_agent.core.errors import SmithyError
request, identities = json.load(sys.stdin)
try:
    for path, identity in identities.items():  # a running command may have swapped in a link
        if os.path.exists(path) and [(found := os.stat(path)).st_dev, found.st_ino] != identity:
            raise SmithyError(f"{os.path.basename(path)} was replaced while it was being opened. Try again.")
    reply = {"text": pkgutil.resolve_name(sys.argv[1])(request)}
except SmithyError as error:
    reply = {"error": str(error)}
print(json.dumps(reply), flush=True)
os._exit(0)
"""


def smithy_imports() -> dict[str, str]:
    """Make the variables that let a sandboxed Python import Smithy and its libraries."""
    return {"PYTHONPATH": os.pathsep.join(path for path in sys.path if Path(path).is_absolute())}


async def call_isolated(
    function: str, request: Json, like: Sandbox, files: Sequence[Path], seconds: int, *, online: bool = False
) -> str:
    """Call `module:function` with `request`, for its text.

    `files` are real paths. If `online`, it gets `like`'s network.
    """
    identities = dict(_identities(files))
    with TemporaryDirectory(prefix="smithy-") as empty:
        shown = [*map(Path, identities)]
        sandbox = Sandbox(Path(empty), network=online and like.network, files=shown, disabled=like.disabled)
        done = await sandbox.run(
            [sys.executable, "-P", "-c", _MAIN, function],
            env=smithy_imports() | ({} if sandbox.backend else {"TMPDIR": empty}),
            stdin=json.dumps([request, identities], default=str),
            timeout=seconds,
            limit=MAX_REPLY_CHARS,
        )
    if done.timed_out:
        raise ToolError(f"Stopped after {seconds} seconds. Ask for less.")
    if done.code or done.cut:
        cause = "the result is too large" if done.cut else done.stderr.strip().rpartition("\n")[2][:300]
        raise ToolError(f"The reader stopped: {cause or 'it may have run out of memory'}.")
    reply = json.loads(done.stdout)
    if "error" in reply:
        raise ToolError(reply["error"])
    return str(reply["text"])


def _identities(files: Sequence[Path]) -> Iterator[tuple[str, tuple[int, int]]]:
    for path in files:
        with suppress(FileNotFoundError), open_file(path) as file:  # a database's journal comes and goes
            found = os.fstat(file.fileno())
            yield str(path), (found.st_dev, found.st_ino)
