"""An agent's own tools. They run in a sandboxed worker, which starts at the first call."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.schema import schema_faults
from forge_agent.core.text import MAX_OUTPUT_CHARS, clip, left_out
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.safety.process.process import Process
from forge_agent.tools.python.arguments import as_judged, tidy
from forge_agent.tools.python.pictures import show_pictures
from forge_agent.tools.python.scripts import prepare_script
from forge_agent.tools.python.signature import ToolFile
from forge_agent.tools.workspace import Workspace

CALL_SECONDS = 120
MAX_ERROR_CHARS = 3_000
CUT_MARGIN = 30_050
_SCRIPT = Path(__file__).with_name("_worker.py")


def own_tools(
    files: Sequence[ToolFile],
    roots: Sequence[Path],
    workspace: Workspace,
    *,
    timeout: float = CALL_SECONDS,
    isolated: bool = False,  # see prepare_script
) -> ToolBox:
    """Make an agent's own tools. `roots` are its folder, then the folders of the agents that it extends."""
    runner = _Runner(roots, workspace, timeout, isolated)

    def tool(file: ToolFile) -> Tool:
        async def run(call: Call) -> str:
            return await runner.call(file, call)

        bare = Tool(
            file.name,
            file.description,
            file.parameters,
            run,
            sequential=file.moves,
            max_chars=MAX_OUTPUT_CHARS,
        )
        ruled = workspace.under_rules(bare, runs_code=True)

        async def admit(arguments: Json) -> Json:
            judged = as_judged(arguments, file.annotated)
            if judged != arguments and (
                faults := schema_faults(file.parameters, judged)
            ):  # a Decimal's limits
                raise ToolError(f"Bad arguments for {file.name}: {'; '.join(faults)}")
            return await ruled.admit(judged) | arguments

        return replace(ruled, admit=admit, tidy=partial(tidy, schema=file.annotated))

    return ToolBox(tuple(map(tool, files)), (runner.aclose,))


class _WorkerProcess:
    """One worker process, and the calls that wait for it."""

    def __init__(self, process: Process) -> None:
        self.process = process
        self.usable = True
        self.waiting: dict[int, asyncio.Future[Json | None]] = {}
        self.printed = b""  # the last of it, to explain a crash
        self._ids = count()
        self._readers = [asyncio.create_task(self._read_replies()), asyncio.create_task(self._read_prints())]

    async def ask(self, request: Json, timeout: float) -> Json | None:
        """Send a request and return the reply, or None if the process ended first."""
        if not self.waiting:
            self.process.verify_idle()
        number = next(self._ids)
        reply = self.waiting[number] = asyncio.Future[Json | None]()
        try:
            await self.process.catch_up()
            self.process.stdin.write(json.dumps({"id": number, **request}).encode() + b"\n")
            async with asyncio.timeout(timeout):
                return await reply
        except BaseException:
            self.usable = False  # only the end of its process can stop the call
            raise
        finally:
            del self.waiting[number]

    async def stop(self) -> None:
        await self.process.stop()
        await asyncio.wait(self._readers, timeout=1)
        for reader in self._readers:
            reader.cancel()

    async def _read_replies(self) -> None:
        try:
            with suppress(ValueError):  # a line that is too long to be a reply
                async for line in self.process.stdout:
                    self._deliver(line)
        finally:
            self.usable = False
            for reply in self.waiting.values():
                if not reply.done():
                    reply.set_result(None)

    def _deliver(self, line: bytes) -> None:
        try:
            reply = json.loads(line)
        except ValueError:  # a virtualenv may print as it starts
            return
        match reply:
            case {"id": int(number), "ok": bool(), "text": str(), "length": int()}:
                if number in self.waiting and not self.waiting[number].done():
                    self.waiting[number].set_result(reply)

    async def _read_prints(self) -> None:
        while chunk := await self.process.stderr.read(1 << 16):
            self.printed = (self.printed + chunk)[-MAX_OUTPUT_CHARS:]


class _Runner:
    """Keeps a worker ready. A stuck or stale one gets no new calls, and stops when its calls are done."""

    def __init__(
        self,
        roots: Sequence[Path],
        workspace: Workspace,
        timeout: float,
        isolated: bool,
    ) -> None:
        self._roots, self._workspace = roots, workspace
        self._timeout, self._isolated = timeout, isolated
        self._workers: list[_WorkerProcess] = []
        self._starting = asyncio.Lock()

    async def call(self, file: ToolFile, call: Call) -> str:
        request = {
            "tool": file.name,
            "arguments": call.arguments,
            "schema": file.annotated,
            "resources": file.resources,
            "environment": await self._workspace.environment(),
        }
        worker = await self._worker()
        try:
            reply = await worker.ask(request, self._timeout)
        except TimeoutError:
            stopped = f"{file.name} was stopped at its time limit of {self._timeout:g} s."
            raise ToolError(stopped + worker.process.take_notes()) from None
        finally:
            if not worker.usable and not worker.waiting:
                await self._stop(worker)
            worker.process.verify()
        notes = worker.process.take_notes()
        if reply is None:
            printed = self._workspace.secrets.mask(worker.printed.decode(errors="replace"))
            raise ToolError(
                f"The tools' process ended during {file.name}. The next call starts a new one.\n"
                f"{printed[-MAX_ERROR_CHARS:]}".strip()
                + notes
            )
        if reply.get("stale"):
            worker.usable = False
            return await self.call(file, call)
        if not reply["ok"]:
            if note := self._workspace.sandbox.explain(reply["text"]):
                worker.usable = False  # the next one will see the new files
            if self._isolated and "ModuleNotFoundError" in reply["text"]:
                note += "\nA tool under sandbox.tools imports nothing from the project. Declare its packages."
            raise ToolError(self._text(reply, MAX_ERROR_CHARS) + note + notes)
        return (
            self._text(reply, MAX_KEPT_CHARS) + await show_pictures(call, reply.get("pictures", ())) + notes
        )

    async def aclose(self) -> None:
        await self._retire(list(self._workers))

    async def _retire(self, workers: list[_WorkerProcess]) -> None:
        for worker in workers:
            await self._stop(worker)
        for worker in workers:
            worker.process.verify_idle()

    async def _worker(self) -> _WorkerProcess:
        async with self._starting:
            if not self._workers or not self._workers[-1].usable:
                await self._retire([worker for worker in self._workers if not worker.waiting])
                script = await prepare_script(
                    _SCRIPT,
                    self._workspace.sandbox,
                    self._roots,
                    self._workspace.libraries,
                    isolated=self._isolated,
                )
                process = await script.sandbox.start(script.argv, cwd=self._workspace.cwd)
                self._workers.append(_WorkerProcess(process))
            return self._workers[-1]

    async def _stop(self, worker: _WorkerProcess) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            await worker.stop()

    def _text(self, reply: Json, limit: int) -> str:
        """Mask a reply before cutting it, or half of a secret could survive."""
        mask, text = self._workspace.secrets.mask, reply["text"]
        if not (missing := reply["length"] - len(text)):
            return clip(mask(text), limit)
        # The worker sent only the two ends, and may have cut through a secret: drop a margin at each cut.
        start, end = mask(text[: len(text) // 2])[:-CUT_MARGIN], mask(text[len(text) // 2 :])[CUT_MARGIN:]
        return clip(f"{start}\n{left_out(missing + 2 * CUT_MARGIN)}\n{end}", limit)
