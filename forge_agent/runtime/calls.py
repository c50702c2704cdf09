"""Carrying out the tool calls of one reply: admitted in order, run side by side, and each answered."""

import asyncio
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from itertools import groupby

from forge_agent.core.approval import Answer, Question, Unanswered, answering
from forge_agent.core.errors import (
    Denied,
    GaveUp,
    Paused,
    SmithyError,
    StopRun,
    SubagentUnavailable,
    ToolError,
    suggestion,
)
from forge_agent.core.events import (
    Event,
    Fact,
    Nested,
    Notice,
    SubagentPaused,
    ToolFinished,
    ToolStarted,
    ToolWaiting,
)
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.tool import Call, Tool, ToolBox, admit
from forge_agent.core.turns import ImageBlock, ToolCallBlock, ToolResultBlock
from forge_agent.runtime.records import event_to_json
from forge_agent.runtime.reducer import RunSnapshot

MAX_RESULT_CHARS = Tool.max_chars  # unless a tool sets a limit of its own
MAX_SIDE_BY_SIDE = 32


class SubagentWaits(Paused):
    """A subagent has paused. `progress` is what its run has added since this call began."""

    def __init__(self, message: str, progress: Sequence[Fact]) -> None:
        super().__init__(message)
        self.progress = progress


async def run_calls(
    calls: Sequence[ToolCallBlock], box: ToolBox, shared: Call, state: RunSnapshot | None = None
) -> None:
    """Run a reply's calls. Each tool gets a copy of `shared` with its own arguments.

    `state` says which calls were paused earlier. When a call has to wait for approval, those that would run
    beside it go ahead, and then the run pauses.
    """
    tools, state = {tool.name: tool for tool in box}, state or RunSnapshot()
    for group in _groups(calls, tools):
        admitted: list[tuple[Tool, ToolCallBlock]] = []
        pauses: list[Paused] = []
        for call in group:
            try:
                # A subagent that goes on after a pause was checked when it began.
                if call.name in tools and call.id not in state.progress:
                    ahead = [each for _, each in admitted if each.id not in state.progress]
                    tools[call.name].precheck(replace(shared, arguments=call.input), ahead)
                admitted.append(await _admit_call(call, tools, shared, state))
            except Paused as pause:
                pauses.append(pause)
            except StopRun:
                raise
            except Exception as error:
                shared.report(_failure(call, error, clip(explain(error), MAX_RESULT_CHARS)))
        await _run_together(admitted, shared, state)
        if pauses:
            raise pauses[0]


def _groups(calls: Sequence[ToolCallBlock], tools: Mapping[str, Tool]) -> Iterator[Sequence[ToolCallBlock]]:
    """Split the calls into those that run side by side.

    A sequential call is alone, so it is admitted after the earlier ones have run, and its diff is current.
    """
    for sequential, run in groupby(calls, lambda call: call.name in tools and tools[call.name].sequential):
        alike, size = list(run), 1 if sequential else MAX_SIDE_BY_SIDE
        yield from (alike[start : start + size] for start in range(0, len(alike), size))


async def _admit_call(
    call: ToolCallBlock, tools: Mapping[str, Tool], shared: Call, state: RunSnapshot
) -> tuple[Tool, ToolCallBlock]:
    """Admit one call, under the answer that the user gave to it, if any."""
    earlier, waiting = state.paused.get(call.id), state.waiting_in(call)
    if shared.answers and waiting and not any(each.id in shared.answers for each in waiting):
        raise Paused(f"{waiting[0].tool} still needs approval.")
    answer = None
    if isinstance(earlier, SubagentPaused):
        answer = Answer("once")  # starting the subagent was approved before it paused
    elif earlier:
        answer = shared.answers.get(earlier.id)
    if answer and answer.choice not in ("once", "always"):
        raise Denied(f"The user refused this call of {call.name}. {answer.reason}".strip())
    if (tool := tools.get(call.name)) is None:
        raise ToolError(f"There is no tool '{call.name}'. {suggestion(call.name, tools)}")
    try:
        with answering(answer):
            arguments = await admit(tool, deepcopy(call.input))  # no tool may alter the history
    except Paused as pause:
        if not isinstance(earlier, SubagentPaused):
            unexplained = Question(call.name, "", str(pause), "")
            asked = pause.question if isinstance(pause, Unanswered) else unexplained
            name = earlier.id if earlier else os.urandom(4).hex()
            shared.report(ToolWaiting(call, name, asked.subject, asked.reason, asked.diff))
        raise
    return tool, replace(call, input=arguments, received=None)


async def _run_together(admitted: list[tuple[Tool, ToolCallBlock]], shared: Call, state: RunSnapshot) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(_run_one(tool, call, shared, state.progress.get(call.id, ())))
                for tool, call in admitted
            ]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    for task in tasks:
        if not task.cancelled() and (halt := task.result()):
            raise halt


async def _run_one(
    tool: Tool, call: ToolCallBlock, shared: Call, progress: tuple[Fact, ...]
) -> SmithyError | None:
    """Run one call. Returns the error, if any, that ends the run once the calls beside it have finished."""
    report = shared.report

    def relay(event: Event) -> None:
        report(replace(event, call_id=call.id) if isinstance(event, Nested) else event)

    pictures: list[ImageBlock] = []
    own = replace(shared, arguments=call.input, report=relay, show=pictures.append, progress=progress)
    report(ToolStarted(call))
    try:
        output = await tool.run(own)
    except Paused as pause:
        if isinstance(pause, SubagentWaits):
            report(SubagentPaused(call, [event_to_json(fact) for fact in pause.progress]))
        return pause
    except Exception as error:
        report(_failure(call, error, _shortened(explain(error), tool, shared)))
        if isinstance(error, StopRun):
            raise
        if isinstance(error, SubagentUnavailable | GaveUp):
            return error
    else:
        result = ToolResultBlock(
            call.id, _result_text(_shortened(str(output), tool, shared)), pictures=tuple(pictures)
        )
        report(ToolFinished(call, result))
    return None


def _failure(call: ToolCallBlock, error: Exception, text: str) -> ToolFinished:
    result = ToolResultBlock(call.id, _result_text(text), is_error=True)
    if not isinstance(error, Denied):
        return ToolFinished(call, result)
    return ToolFinished(call, result, error.rule or call.name, error.allow)


def _shortened(text: str, tool: Tool, shared: Call) -> str:
    """Cut the middle out of a long result, keep the whole, and tell the model and the user where it is."""
    if len(text) <= tool.max_chars:
        return text
    ends = clip(text, max(tool.max_chars - 300, 0))  # leaves room for the note
    news = f"The result of {tool.name} has {len(text):,} characters, so the model got its start and end."
    if shared.long_results:
        with suppress(OSError):
            name = shared.long_results.keep(tool.name, encodable(text))
            shared.report(Notice(f"{news} All of it is in {shared.long_results.path(name)}"))
            return f"{ends}\n{prompt('runtime/long-result', name=name)}"
    shared.report(Notice(news))
    return ends


def _result_text(text: str) -> str:
    return encodable(text) if text.strip() else "(no output)"


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, SmithyError) else f"{type(error).__name__}: {error}"


def encodable(text: str) -> str:
    """Replace lone surrogates, which no request can carry."""
    return text.encode(errors="replace").decode()
