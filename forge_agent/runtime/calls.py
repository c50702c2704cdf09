"""Carrying out the tool calls of one reply: admitted in order, run side by side, and each answered."""

import asyncio
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial

from forge_agent.core.errors import (
    Denied,
    Paused,
    SmithyError,
    StopRun,
    SubagentUnavailable,
    ToolError,
    suggestion,
)
from forge_agent.core.events import Event, Nested, ToolFinished, ToolStarted
from forge_agent.core.schema import schema_faults
from forge_agent.core.text import clip
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json, ToolCallBlock, ToolResultBlock

MAX_RESULT_CHARS = 100_000  # a backstop: each tool bounds its own output well below this
MAX_SIDE_BY_SIDE = 32


async def admit(tool: Tool, arguments: Json) -> Json:
    """The arguments to run `tool` with, once they have passed its schema and its policy."""
    if faults := schema_faults(tool.parameters, arguments):
        raise ToolError(f"Bad arguments for {tool.name}: {'; '.join(faults)}")
    return await tool.admit(arguments)


async def run_calls(calls: Sequence[ToolCallBlock], box: ToolBox, setting: Call) -> None:
    """Each tool is given `setting`, with its own arguments."""
    tools = {tool.name: tool for tool in box}
    admitted: list[tuple[Tool, ToolCallBlock]] = []
    run = partial(_run_together, setting=setting)
    for call in calls:
        tool = tools.get(call.name)
        # A sequential call is admitted only after the earlier ones, so that its approval shows the truth.
        sequential = bool(tool and tool.sequential)
        if sequential or len(admitted) == MAX_SIDE_BY_SIDE:
            await run(admitted)
            admitted = []
        try:
            if tool is None:
                raise ToolError(f"There is no tool '{call.name}'. {suggestion(call.name, tools)}")
            arguments = await admit(tool, deepcopy(call.input))  # no tool may alter the history
        except Paused:
            await run(admitted)  # so that their approvals are not asked for twice
            raise
        except StopRun:
            raise
        except Exception as error:
            setting.report(_failure(call, error))
            continue
        admitted.append((tool, replace(call, input=arguments, received=None)))
        if sequential:
            await run(admitted)
            admitted = []
    await run(admitted)


async def _run_together(admitted: list[tuple[Tool, ToolCallBlock]], setting: Call) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(_run_one(tool, call, setting)) for tool, call in admitted]
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    for task in tasks:
        if not task.cancelled() and (halt := task.result()):
            raise halt


async def _run_one(tool: Tool, call: ToolCallBlock, setting: Call) -> SmithyError | None:
    """Returns what ends the run once the calls beside this one have finished."""
    report = setting.report

    def relay(event: Event) -> None:
        report(replace(event, call_id=call.id) if isinstance(event, Nested) else event)

    report(ToolStarted(call))
    try:
        output = await tool.run(replace(setting, arguments=call.input, report=relay))
    except Paused as pause:
        return pause
    except Exception as error:
        report(_failure(call, error))
        if isinstance(error, StopRun):
            raise
        if isinstance(error, SubagentUnavailable):
            return error
    else:
        report(ToolFinished(call, ToolResultBlock(call.id, _result_text(str(output)))))
    return None


def _failure(call: ToolCallBlock, error: Exception) -> ToolFinished:
    result = ToolResultBlock(call.id, _result_text(explain(error)), is_error=True)
    if not isinstance(error, Denied):
        return ToolFinished(call, result)
    return ToolFinished(call, result, error.rule or call.name, error.allow)


def _result_text(text: str) -> str:
    return encodable(clip(text, MAX_RESULT_CHARS)) if text.strip() else "(no output)"


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, SmithyError) else f"{type(error).__name__}: {error}"


def encodable(text: str) -> str:
    """Free of lone surrogates, which no request can carry."""
    return text.encode(errors="replace").decode()
