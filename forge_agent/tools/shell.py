"""`bash` and `process`: commands in the sandbox, waited for or left running."""

import asyncio
import codecs
import shlex
from contextlib import suppress
from dataclasses import replace

from forge_agent.core.errors import ToolError
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.schema import TEXT
from forge_agent.core.text import clip, left_out
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json
from forge_agent.safety.process.process import Process
from forge_agent.safety.process.programs import project_python
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.parts import define
from forge_agent.tools.python.dependencies import install
from forge_agent.tools.workspace import Workspace

DEFAULT_TIMEOUT = 120
MAX_TIMEOUT = 3_600
MAX_COMMAND_BYTES = 100_000  # Linux takes no longer argument than 128 KB
MAX_RUNNING = 16
WRITE_SECONDS = 5

# Each action of `process`, and the arguments that it needs.
_ACTIONS = {"start": ("command",), "read": ("id",), "write": ("id", "input"), "stop": ("id",), "list": ()}
_SECONDS: Json = {"type": "number", "minimum": 0, "maximum": MAX_TIMEOUT}


def command_tools(workspace: Workspace) -> ToolBox:
    async def check(arguments: Json) -> None:
        await _require(workspace, "bash", arguments["command"])

    async def bash(call: Call) -> str:
        timeout = call.arguments.get("timeout") or DEFAULT_TIMEOUT
        sandbox, argv = await _shell(workspace, call.arguments["command"])
        finished = await sandbox.run(
            argv,
            cwd=workspace.cwd,
            env=await workspace.environment(),
            timeout=timeout,
            limit=MAX_KEPT_CHARS,
            merge=True,
        )
        output = (finished.stdout.rstrip() + finished.notes).lstrip("\n")
        if finished.timed_out:
            note = f"Stopped after {timeout:g} seconds. Raise `timeout`, or run it with the process tool."
            raise ToolError(f"{output}\n[{note}]".lstrip("\n"))
        if finished.code:
            note = workspace.sandbox.explain(output)
            raise ToolError(f"{output}\n[Exit status {finished.code}]{note}".lstrip("\n"))
        return output or "[Exit status 0, no output]"

    jobs = _BackgroundCommands(workspace)
    action = {"action": {"enum": list(_ACTIONS)}}
    options = {"command": TEXT, "id": {"type": "integer"}, "input": TEXT, "wait": _SECONDS}
    tools = (
        define("bash", bash, check, {"command": TEXT}, {"timeout": _SECONDS}, sequential=True),
        define("process", jobs.run, jobs.check, action, options, sequential=True),
    )
    return ToolBox(tools, (jobs.stop_all,))


async def _shell(workspace: Workspace, command: str) -> tuple[Sandbox, list[str]]:
    """Prepare a command. It gets the agent's packages, which hide the project's, only if it runs a skill."""
    sandbox = workspace.sandbox
    if workspace.libraries.requirements and any(folder in command for folder in workspace.python_skills):
        packages = await install(workspace.libraries, sandbox, project_python(workspace.project))
        sandbox = replace(sandbox, read=(*sandbox.read, packages))
        command = f"export PYTHONPATH={shlex.quote(str(packages))}${{PYTHONPATH:+:$PYTHONPATH}}; {command}"
    return sandbox, ["bash", "-c", "--", command]


async def _require(workspace: Workspace, tool: str, command: str) -> None:
    if not command.strip() or "\0" in command or len(command.encode(errors="replace")) > MAX_COMMAND_BYTES:
        raise ToolError(f"A command must be text of 1 to {MAX_COMMAND_BYTES:,} bytes, without NULs.")
    await workspace.permissions.require_command(tool, command, unsandboxed=workspace.sandbox.needs_approval)


class _BackgroundCommand:
    """A background command, and the latest of what it has printed since it was last read."""

    def __init__(self, command: str, process: Process) -> None:
        self.command, self.process = command, process
        self._unread, self._dropped = "", 0
        self._has_output = asyncio.Event()
        self._collector = asyncio.create_task(self._collect())

    @property
    def state(self) -> str:
        code = self.process.returncode
        return "running" if code is None else f"ended with exit status {code}"

    async def read(self, wait: float) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                await self._has_output.wait()
                await asyncio.wait([self._collector], timeout=0.1)  # output comes in bursts
        if self._collector.done():
            self._collector.result()  # raises if the command changed a protected file
        else:
            self.process.verify()
            self._has_output.clear()
        dropped = f"{left_out(self._dropped)}\n" if self._dropped else ""
        text, self._unread, self._dropped = self._unread, "", 0
        return dropped + text + self.process.take_notes()

    async def write(self, text: str) -> None:
        try:
            if self.process.stdin.is_closing():
                raise BrokenPipeError
            self.process.stdin.write(text.encode(errors="replace").removesuffix(b"\n") + b"\n")
            await asyncio.wait_for(self.process.stdin.drain(), WRITE_SECONDS)
        except (TimeoutError, ConnectionError):
            raise ToolError(f"The process is not taking input ({self.state}).") from None

    async def stop(self) -> None:
        await self.process.stop()
        await self._collector

    async def _collect(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        while chunk := await self.process.stdout.read(1 << 16):
            text = self._unread + decoder.decode(chunk)
            self._unread = text[-MAX_KEPT_CHARS:]
            self._dropped += len(text) - len(self._unread)
            self._has_output.set()
        await self.process.wait()
        self._has_output.set()
        self.process.verify()  # now, so that no later change of the user's is blamed on it


class _BackgroundCommands:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._jobs: dict[int, _BackgroundCommand] = {}

    async def check(self, arguments: Json) -> None:
        action = arguments["action"]
        if missing := [name for name in _ACTIONS[action] if name not in arguments]:
            raise ToolError(f"To {action} a process, give `{missing[0]}`.")
        if "id" in _ACTIONS[action] and arguments["id"] not in self._jobs:
            raise ToolError(f"There is no process {arguments['id']}.\n{self._list()}")
        if action == "start":
            await _require(self._workspace, "process", arguments["command"])
        elif action == "write":
            # A shell would join it to the next input, and the rules would never see the whole.
            if arguments["input"].rstrip("\n").endswith("\\"):
                raise ToolError("Input cannot end in a backslash. Send the whole line at once.")
            unsandboxed = self._workspace.sandbox.needs_approval
            await self._workspace.permissions.require_input(arguments["input"], unsandboxed=unsandboxed)

    async def run(self, call: Call) -> str:
        action, arguments = call.arguments["action"], call.arguments
        if action == "list":
            return self._list()
        number = await self._start(arguments["command"]) if action == "start" else arguments["id"]
        job = self._jobs[number]
        if action == "write":
            await job.write(arguments["input"])
        elif action == "stop":
            await job.stop()
        output = await job.read(0 if action == "stop" else arguments.get("wait", 1))
        return f"Process {number}: {job.state}.\n{output}".rstrip()

    async def stop_all(self) -> None:
        # A changed protected file has been put back by now, and the run is over anyway.
        await asyncio.gather(*(job.stop() for job in self._jobs.values()), return_exceptions=True)

    async def _start(self, command: str) -> int:
        if sum(job.process.returncode is None for job in self._jobs.values()) >= MAX_RUNNING:
            raise ToolError(f"{MAX_RUNNING} processes are running, which is the limit. Stop one.")
        workspace = self._workspace
        variables = await workspace.environment()
        sandbox, argv = await _shell(workspace, command)
        process = await sandbox.start(argv, cwd=workspace.cwd, env=variables, merge=True)
        self._jobs[len(self._jobs) + 1] = _BackgroundCommand(command, process)
        return len(self._jobs)

    def _list(self) -> str:
        lines = (f"{number}: {job.command[:100]} ({job.state})" for number, job in self._jobs.items())
        return clip("\n".join(lines)) or "No process has been started."
