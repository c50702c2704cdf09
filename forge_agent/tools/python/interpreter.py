"""`python`: runs the model's code in one sandboxed process, which starts at the first call."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.schema import TEXT
from forge_agent.core.text import MAX_OUTPUT_CHARS, clip
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json, ToolCallBlock, ToolResultBlock, Turn
from forge_agent.safety.process.process import FLOOD_CHARS, Process
from forge_agent.tools.parts import define
from forge_agent.tools.python.pictures import show_pictures
from forge_agent.tools.python.scripts import prepare_script
from forge_agent.tools.workspace import Workspace

CALL_SECONDS = 120
MAX_SECONDS = 600

_SCRIPT = Path(__file__).with_name("_interpreter.py")
_ENVIRONMENT = {"MPLBACKEND": "Agg", "COLUMNS": "200"}  # pandas drops columns to fit the width
_GONE = "Its variables and scratch files are gone, and the next call starts afresh."
_NEW = "[Python has started afresh for this call, so earlier variables and scratch files are gone.]"
_DENIED = (
    "[The sandbox hides secret files such as .env, what read rules close, and paths outside the project. "
    "Python may write only in its scratch folder, tempfile.gettempdir(), and to granted paths.]"
)
_READ_ONLY = "[Python may write only in its scratch folder, tempfile.gettempdir(), and to granted paths.]"


def python_tool(workspace: Workspace) -> ToolBox:
    interpreter = _InterpreterProcess(workspace)

    async def check(arguments: Json) -> None:
        unsandboxed = workspace.sandbox.needs_approval
        await workspace.permissions.require("python", arguments["code"], unsandboxed=unsandboxed)

    timeout = {"timeout": {"type": "number", "exclusiveMinimum": 0, "maximum": MAX_SECONDS}}
    tool = define("python", interpreter.call, check, {"code": TEXT}, timeout, sequential=True)
    listed = f" Packages: {workspace.libraries.names}." if workspace.libraries.requirements else ""
    tool = replace(tool, description=tool.description + listed, max_chars=MAX_OUTPUT_CHARS)
    return ToolBox((tool,), (interpreter.aclose,))


class _InterpreterProcess:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._process: Process | None = None
        self._turn = asyncio.Lock()
        self._is_unused = True

    async def call(self, call: Call) -> str:
        async with self._turn:
            is_new = self._process is None
            is_resumed, self._is_unused = self._is_unused and _has_run_python(call.history), False
            reply, printed = await self._run(
                call.arguments["code"], call.arguments.get("timeout", CALL_SECONDS)
            )
        printed += await show_pictures(call, reply["pictures"])
        if not (failure := self._workspace.secrets.mask(reply["failure"]).rstrip()):
            return (printed or "[It printed nothing.]") + (f"\n{_NEW}" if is_resumed else "")
        notes = [
            _NEW if is_resumed or (is_new and "NameError" in failure) else "",
            _READ_ONLY if "Read-only file system" in failure else "",
            _DENIED if "Permission denied" in failure else "",
        ]
        raise ToolError("\n".join(filter(None, (printed, clip(failure, MAX_OUTPUT_CHARS // 3), *notes))))

    async def aclose(self) -> None:
        if process := self._process:
            self._process = None
            await process.stop()
            process.verify_idle()

    async def _run(self, code: str, seconds: float) -> tuple[Json, str]:
        """Return the reply and what was printed. Code that does not reply is stopped with its process."""
        process = self._process = self._process or await self._start()
        process.verify_idle()
        await process.catch_up()
        printed, reply = bytearray(), None
        try:
            async with asyncio.timeout(seconds):
                reply = await _exchange(process, code, printed)
            why = f"as it printed over {FLOOD_CHARS:,} bytes" if len(printed) > FLOOD_CHARS else ""
        except TimeoutError:
            why = f"at its time limit of {seconds:g} s"
        finally:
            if reply is None:
                self._process = None
                await process.stop()
            process.verify()
        text = clip(self._workspace.secrets.mask(printed.decode(errors="replace")), MAX_KEPT_CHARS).rstrip()
        text += process.take_notes()
        if reply is None:
            ending = f"Python was stopped {why}." if why else "Python's process crashed or was ended."
            raise ToolError(f"{clip(text, MAX_OUTPUT_CHARS // 3)}\n{ending} {_GONE}".strip())
        return reply, text

    async def _start(self) -> Process:
        workspace = self._workspace
        script = await prepare_script(
            _SCRIPT, replace(workspace.sandbox, writable=False), (), workspace.libraries
        )
        variables = await workspace.environment() | _ENVIRONMENT
        return await script.sandbox.start(script.argv, cwd=workspace.cwd, env=variables)


def _has_run_python(history: Sequence[Turn]) -> bool:
    blocks = [block for turn in history for block in turn.blocks]
    calls = {block.id for block in blocks if isinstance(block, ToolCallBlock) and block.name == "python"}
    return any(isinstance(block, ToolResultBlock) and block.call_id in calls for block in blocks)


async def _exchange(process: Process, code: str, printed: bytearray) -> Json | None:
    """Send `code`, and gather what it prints into `printed`. Returns None if no reply comes."""
    end = secrets.token_hex(16)
    process.stdin.write(json.dumps({"code": code, "end": end}).encode() + b"\n")
    at = -1
    while at < 0:
        if len(printed) > FLOOD_CHARS or not (chunk := await process.stderr.read(1 << 20)):
            return None
        printed += chunk
        at = printed.find(end.encode(), -len(chunk) - len(end))
    del printed[at : at + len(end)]
    with suppress(ValueError):  # a line that is too long to be a reply
        async for line in process.stdout:
            with suppress(ValueError):  # a virtualenv may print as it starts
                match json.loads(line):
                    case {"failure": str(), "pictures": list()} as reply:
                        return dict(reply)
    return None
