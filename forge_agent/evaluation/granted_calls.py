"""Tool calls that need a grant, a hook, an MCP server or the web: recorded, and replayed."""

import base64
import os
import posixpath
import stat
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.cases.scratch import files_under
from forge_agent.cases.stage import Stage
from forge_agent.core.errors import Denied, SmithyError, ToolError
from forge_agent.core.paths import CACHES
from forge_agent.core.redaction import Secrets, without_secrets
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.evaluation.inputs import Inputs
from forge_agent.evaluation.recording import (
    Binary,
    Places,
    RecordedCall,
    name_places,
    restore_places,
    stored_arguments,
)
from forge_agent.runtime.calls import explain
from forge_agent.safety.sensitive import is_secret_file

_NOT_RECORDED = "a replay reaches nothing real, and the recording has no result for this call."


class CallRecorder:
    """Wraps a live run's tools. Each call is kept with its result, and the files that it read and changed."""

    def __init__(self, stage: Stage, inputs: Inputs, places: Places) -> None:
        self.calls: list[RecordedCall] = []
        self._stage, self._inputs, self._places = stage, inputs, places
        self._secrets = Secrets()
        for grants in stage.agent.settings.sandbox.all_grants:
            for name in grants.env:
                self._secrets.add(os.environ.get(name, ""))

    def __call__(self, member: AgentFolder, box: ToolBox) -> ToolBox:
        return box.map(lambda tool: self._wrap(member, tool))

    def _wrap(self, member: AgentFolder, tool: Tool) -> Tool:
        delegates = any(subagent.name == tool.name for subagent in member.subagents)
        agent = _name_of(member, self._stage)

        async def admit(arguments: Json) -> tuple[Json, RecordedCall | None]:
            if not self._stage.reach.needs_grant(member.path, tool.name, arguments):
                return await tool.admit(arguments), None
            kept = RecordedCall(
                agent=agent, tool=tool.name, arguments=stored_arguments(arguments, self._places)
            )
            try:
                # A subagent's own replies and calls are recorded, so it can run again.
                return await tool.admit(arguments), None if delegates else kept
            except ToolError as error:
                self._keep(kept, explain(error), "refused")
                raise

        async def run(call: Call, kept: RecordedCall) -> str:
            self._inputs.note()
            before = dict(self._files())
            try:
                result = await tool.run(call)
            except Exception as error:
                self._keep(kept, explain(error), "error", before)
                raise
            self._keep(kept, result, "ok", before)
            return result

        return _intercepted(tool, admit, run)

    def _keep(
        self, call: RecordedCall, result: str, outcome: str, before: dict[str, tuple[int, int]] | None = None
    ) -> None:
        fields: Json = {"result": without_secrets(name_places(result, self._places)), "outcome": outcome}
        if before is not None:
            fields["read"], after = self._inputs.take(call.arguments), dict(self._files())
            changed = sorted(name for name in {*before, *after} if before.get(name) != after.get(name))
            fields["wrote"] = {name: self._content(name) if name in after else None for name in changed}
            self._inputs.take({})  # forget the reading that was just done here
        self.calls.append(call.model_copy(update=fields))

    def _files(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """List the size and time of each file that the agent could change, by a portable name."""
        project, copies = self._stage.reach.host.project, self._stage.host.copies
        outside = {real: copy for real, copy in copies.items() if not real.is_relative_to(project)}
        for real, copy in {project: self._stage.host.project, **outside}.items():
            top = _portable(real, project)
            for path in files_under(copy):
                inner, status = path.removeprefix(str(copy)), os.lstat(path)
                is_cache = not set(inner.split("/")).isdisjoint(CACHES)
                if not (stat.S_ISLNK(status.st_mode) or is_secret_file(path) or is_cache):
                    yield posixpath.normpath(top + inner), (status.st_size, status.st_mtime_ns)

    def _content(self, name: str) -> str | Binary:
        data = _located(name, self._stage).read_bytes()
        try:
            return without_secrets(name_places(self._secrets.mask(data.decode()), self._places))
        except UnicodeDecodeError:
            return Binary(base64=base64.b64encode(data).decode())


class CallReplayer:
    """Wraps a replay's tools. A call that is on record gets its result, and the tool does not run."""

    def __init__(self, stage: Stage, calls: list[RecordedCall], places: Places) -> None:
        self.lacking: set[str] = set()  # tools that needed a grant for a call which is not on record
        self._stage, self._calls, self._unused, self._places = stage, calls, list(calls), places

    def __call__(self, member: AgentFolder, box: ToolBox) -> ToolBox:
        recorded = {call.tool for call in self._calls if call.agent == _name_of(member, self._stage)}
        absent = (Tool(name, name, {"type": "object"}, _unavailable) for name in recorded - set(box.names))
        return (box + ToolBox(tuple(absent))).map(lambda tool: self._wrap(member, tool))

    def _wrap(self, member: AgentFolder, tool: Tool) -> Tool:
        async def admit(arguments: Json) -> tuple[Json, RecordedCall | None]:
            wanted = (_name_of(member, self._stage), tool.name, stored_arguments(arguments, self._places))
            kept = next((c for c in self._unused if (c.agent, c.tool, c.arguments) == wanted), None)
            if kept is None:
                self._require_harmless(member, tool.name, arguments)
                return await tool.admit(arguments), None
            self._unused.remove(kept)
            if kept.outcome == "refused":
                raise Denied(kept.result)
            return arguments, kept

        async def run(call: Call, kept: RecordedCall) -> str:
            self._write(kept)
            if kept.outcome == "error":
                raise ToolError(restore_places(kept.result, self._places))
            return restore_places(kept.result, self._places)

        return _intercepted(tool, admit, run)

    def _require_harmless(self, member: AgentFolder, tool: str, arguments: Json) -> None:
        """Refuse an unrecorded call that could reach something real. Sandboxed code runs, with no grants."""
        reach = self._stage.reach
        if not reach.needs_grant(member.path, tool, arguments):
            return
        self.lacking.add(tool)
        if reach.runs_code(member.path, tool):
            harmless = not self._stage.host.no_sandbox
        else:
            harmless = not reach.is_online(member.path, tool)
        if not harmless:
            raise ToolError(f"{tool} was not run: {_NOT_RECORDED}")

    def _write(self, call: RecordedCall) -> None:
        for name, content in call.wrote.items():
            path = _located(name, self._stage)
            mode = path.stat().st_mode if path.exists() else None
            path.unlink(missing_ok=True)
            if content is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, Binary):
                    path.write_bytes(base64.b64decode(content.base64))
                else:
                    path.write_bytes(restore_places(content, self._places).encode())
                if mode:
                    path.chmod(mode)


def _intercepted(
    tool: Tool,
    admit: Callable[[Json], Awaitable[tuple[Json, RecordedCall | None]]],
    run: Callable[[Call, RecordedCall], Awaitable[str]],
) -> Tool:
    """Send each call for which `admit` returns a record to `run`. The tool runs the others as usual."""
    admitted: dict[int, tuple[Json, RecordedCall]] = {}  # by the identity of the arguments

    async def admit_call(arguments: Json) -> Json:
        arguments, record = await admit(arguments)
        if record:
            admitted[id(arguments)] = arguments, record
        return arguments

    async def run_call(call: Call) -> str:
        entry = admitted.pop(id(call.arguments), None)
        return await (run(call, entry[1]) if entry else tool.run(call))

    return replace(tool, admit=admit_call, run=run_call)


async def _unavailable(call: Call) -> str:
    raise ToolError(f"It was not run: {_NOT_RECORDED}")


def _name_of(member: AgentFolder, stage: Stage) -> str:
    return "" if member.path == stage.agent.path else member.name


def _portable(path: Path, project: Path) -> str:
    if path.is_relative_to(project):
        return path.relative_to(project).as_posix()
    home = Path.home().resolve()
    return f"~/{path.relative_to(home)}" if path.is_relative_to(home) else str(path)


def _located(name: str, stage: Stage) -> Path:
    """Find the copy of a recorded path. Check it, since anyone may have edited the recording."""
    path = stage.locate(name)
    if path is None or not path.resolve().is_relative_to(stage.scratch.root):
        raise SmithyError(f"The recording changes {name}, which is outside the project and its grants.")
    return path
