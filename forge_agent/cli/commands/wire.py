"""`smithy run --wire`: events out, and messages, approvals and aborts in, as one JSON object a line."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from itertools import count

from forge_agent.backbone.flags import Flags
from forge_agent.cli.commands.session import RunSession
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console, stdin
from forge_agent.cli.terminal.stream import RedactedStream
from forge_agent.core.approval import Answer, Question, pause_for_approval
from forge_agent.core.errors import Denied, SmithyError, UsageError
from forge_agent.core.events import (
    Event,
    FileChanged,
    ModelCalled,
    Nested,
    Notice,
    Replied,
    SubagentPaused,
    TextStreamed,
    innermost,
)
from forge_agent.core.turns import Json
from forge_agent.runtime.records import event_to_json
from forge_agent.runtime.stored_pictures import without_picture_data
from forge_agent.safety.permissions.rules import allow_flags

PROTOCOL = 1
_EXPECTED = (
    'Send {"type": "message", "text": TEXT}, {"type": "approval", "id": ID, "choice": "once", "always" or '
    '"no"}, {"type": "abort"} or {"type": "resume"}.'
)


class Wire:
    def __init__(self, flags: Flags) -> None:
        self._flags = flags
        self._tasks: asyncio.Queue[str | None] = asyncio.Queue()  # None stands for the unfinished one
        self._questions: dict[int, asyncio.Future[Answer | None]] = {}
        self._ids = count(1)
        self._text = RedactedStream()
        self._input_ended = False
        self._reader_gone: asyncio.Future[None] = asyncio.Future()
        self._ok = True

    async def serve(self) -> Outcome:
        try:
            if self._flags.switch("json") or self._flags.positionals[1:] == ("-",):
                raise UsageError(
                    "--wire takes over stdin and stdout, so it goes with neither --json nor `-`."
                )
            notify = cache(lambda message: self._relay(Notice(message)))
            host = make_host(self._flags, approver=self._ask, approve_grants=None, notify=notify)
            async with RunSession(self._flags, host) as session:
                await self._converse(session)
        except SmithyError as error:
            if not self._flags.switch("json"):
                self._send({"type": "error", "message": str(error), "fatal": True})
            raise
        return Outcome(self._ok)

    async def _converse(self, session: RunSession) -> None:
        agent = await session.agent()
        for task in self._flags.positionals[1:]:
            self._tasks.put_nowait(session.expand(task))
        if session.answers:
            self._tasks.put_nowait(None)
        self._send(
            {"type": "ready", "protocol": PROTOCOL, "agent": session.folder.name, "run": session.run_id}
        )
        jobs = [
            asyncio.create_task(self._listen(session, agent.abort)),
            asyncio.create_task(self._work(session)),
        ]
        try:
            done, _ = await asyncio.wait([*jobs, self._reader_gone], return_when=asyncio.FIRST_COMPLETED)
            for ended in done:
                ended.result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)

    async def _work(self, session: RunSession) -> None:
        while True:
            await session.work(await self._tasks.get(), self._relay)
            self._ok = session.ok
            self._send({"type": "result", "ok": self._ok, **session.result()})
            self._tasks.task_done()

    async def _listen(self, session: RunSession, abort: Callable[[], None]) -> None:
        """Obey each line of input. Return when the input has ended and all its tasks are done."""
        while (line := await stdin.read_line()) is not None:
            try:
                if line.strip():
                    self._obey(_parse(line), session, abort)
            except SmithyError as error:
                self._send({"type": "error", "message": str(error), "fatal": False})
        self._input_ended = True
        for waiting in self._questions.values():
            if not waiting.done():
                waiting.set_result(None)
        await self._tasks.join()

    def _obey(self, order: object, session: RunSession, abort: Callable[[], None]) -> None:
        match order:
            case {"type": "message", "text": str(text)}:
                self._tasks.put_nowait(session.expand(text))
            case {
                "type": "approval",
                "id": int(number),
                "choice": "once" | "always" | "no" as choice,
                **rest,
            }:
                if (waiting := self._questions.get(number)) is None or waiting.done():
                    raise SmithyError(f"No approval with the id {number} is waiting.")
                waiting.set_result(Answer(choice, str(rest.get("reason") or "")))
            case {"type": "abort"}:
                abort()
            case {"type": "resume"} if session.run_id:
                self._tasks.put_nowait(None)
            case {"type": "resume"}:
                raise SmithyError("There is no task to resume.")
            case _:
                raise SmithyError(f"That line is not understood. {_EXPECTED}")

    async def _ask(self, question: Question) -> Answer:
        if not self._input_ended:
            number = next(self._ids)
            self._questions[number] = asyncio.Future()
            masked = console.masked_json(fields := asdict(question)) != fields
            self._send({"type": "approval_request", "id": number, **fields, "masked": masked})
            try:
                if answer := await self._questions[number]:
                    return answer
            finally:
                del self._questions[number]
        if self._flags.switch("pause") or self._flags.values("approve") or self._flags.values("refuse"):
            await pause_for_approval(question)
        remedy = f" To permit it, add {allow_flags([question.rule])}." if question.rule else ""
        raise Denied(f"This call needs approval, and there is nobody to ask.{remedy}", question.rule or None)

    def _relay(self, event: Event) -> None:
        match event:
            case TextStreamed(chunk):
                return self._send_text(self._text.feed(chunk))
            case Nested() if isinstance(innermost(event), TextStreamed):
                return None  # subagents' pieces interleave, and their `replied` has the whole
            case Replied():
                self._send_text(self._text.finish())
            case ModelCalled():
                self._text = RedactedStream()
        return self._send(_record(event))

    def _send_text(self, text: str) -> None:
        if text:
            self._send(event_to_json(TextStreamed(text)))

    def _send(self, record: Json) -> None:
        try:
            console.out_json(record)
        except OSError as error:  # raised in a listener, it would not stop the run
            if not self._reader_gone.done():
                self._reader_gone.set_exception(error)


def _parse(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise SmithyError(f"That line is not JSON: {error}.") from None


def _record(event: Event) -> Json:
    """Make an event's line, without the bulk that only a rewind or a resume needs."""
    match event:
        case SubagentPaused(call):
            return {"type": "subagent_paused", "call": call.to_json()}
        case FileChanged(path):
            return {"type": "file_changed", "path": path}
        case Nested(agent, inner, call_id):
            return {"type": "nested", "agent": agent, "event": _record(inner), "call_id": call_id}
    return without_picture_data(event_to_json(event))
