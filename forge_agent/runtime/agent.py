"""The one agent loop. It does what each phase calls for, and feeds what happens back to the reducer."""

import asyncio
import logging
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import gettempdir
from typing import Self
from uuid import uuid4

from forge_agent.core.approval import Answer
from forge_agent.core.errors import ContextTooLong, ModelUnavailable, Paused, Rejected, SmithyError, StopRun
from forge_agent.core.events import (
    CallCounted,
    Compacted,
    Configured,
    Corrected,
    Ended,
    Event,
    Fact,
    FileChanged,
    Listener,
    ModelCalled,
    Notice,
    Replied,
    Resumed,
    Spent,
    SubagentCallFailed,
    Submitted,
    ToolFinished,
    innermost,
)
from forge_agent.core.long_results import LongResults
from forge_agent.core.redaction import redact
from forge_agent.core.resources import prompt
from forge_agent.core.tool import Call
from forge_agent.core.turns import DateBlock, Json, TextBlock, UserTurn
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import BorrowedModel, InvokeModel, Model, Request
from forge_agent.runtime.budget import Budget
from forge_agent.runtime.calls import encodable, explain, run_calls
from forge_agent.runtime.compaction import NoSummary, compact, conversation_tokens, is_crowded
from forge_agent.runtime.config import AgentConfig
from forge_agent.runtime.fallbacks import Fallbacks
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import TOO_LONG, RunSnapshot, reduce, replay, unfinished_result

MAX_CORRECTIONS = 3  # of one task's answer
LONG_PAUSE = 60  # seconds between two model calls, after which the prompt cache is kept for longer
MAX_OVERFLOWS = 4  # too-long errors in a row


class Listeners:
    """An agent's subscribers. One that raises is logged once, and does not stop the run."""

    def __init__(self) -> None:
        self._listeners: dict[object, Listener] = {}
        self._failed: set[object] = set()

    def add(self, listener: Listener) -> Callable[[], None]:
        key = object()
        self._listeners[key] = listener

        def remove() -> None:
            self._listeners.pop(key, None)

        return remove

    def tell(self, event: Event) -> None:
        for key, listener in tuple(self._listeners.items()):
            try:
                listener(event)
            except StopRun:  # deliberate, as when a parent run cannot log its subagent's work
                raise
            except Exception as error:
                if key not in self._failed:
                    self._failed.add(key)
                    logging.getLogger(__name__).warning("A listener failed: %s", redact(repr(error)))


@dataclass
class TaskLimits:
    """The budget and the retry counts of one `submit` or `resume`."""

    budget: Budget
    corrections: int = 0
    overflows: int = 0
    compacts_early: bool = True  # turned off once compacting fails to make room
    began: float = field(default_factory=time.monotonic)

    def seconds(self) -> float:
        return round(time.monotonic() - self.began, 3)


class Agent:
    """A conversation with a model that has tools. Use `async with`, or `aclose`, to end its processes."""

    def __init__(
        self,
        config: AgentConfig,
        model: InvokeModel | None = None,
        log: RunLog | None = None,
        *,
        facts: Iterable[Fact] = (),
        counted: Callable[[], tuple[str, ...]]
        | None = None,  # a subagent shares its caller's `maxCalls` count
    ) -> None:
        """Carry on from `log`. An agent that keeps no log carries on from `facts`."""
        self.config = config
        self.log = log
        self._began = log.began if log else time.time()
        self._model: Model = BorrowedModel(model) if model else Gateway()
        self._fallbacks = Fallbacks()
        self._conversation = uuid4().hex
        self._replied_at: float | None = None
        self._long_cache = False
        temporary = Path(gettempdir(), f"smithy-{self._conversation}")  # made only if it is needed
        self._long_results = LongResults(log.folder if log else temporary)
        self._state: RunSnapshot = replay(log.facts if log else facts)
        self._counted = counted or (lambda: self._state.counted)
        self._listeners = Listeners()
        self._busy = asyncio.Lock()
        self._answers: Mapping[str, Answer] = {}
        self._driving: asyncio.Task[None] | None = None
        self._limits = TaskLimits(Budget(config.max_turns, config.max_cost))

    def snapshot(self) -> RunSnapshot:
        return self._state

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Call `listener` with each event, until the returned function is called."""
        return self._listeners.add(listener)

    async def submit(self, task: str | UserTurn) -> RunSnapshot:
        """Work on `task` until it ends or pauses.

        A failure after the start is in the snapshot, not raised.
        """
        turn = UserTurn.of(encodable(task)) if isinstance(task, str) else task
        blocks = tuple(b for b in turn.blocks if not isinstance(b, TextBlock) or b.text.strip())
        if not blocks:
            raise SmithyError("The task is empty.")
        if self.config.dated:  # with the task, because a date in the system prompt would spoil the cache
            blocks += (DateBlock.today(),)
        return await self._run(Submitted(UserTurn(blocks), self.config.plan))

    async def resume(self, answers: Mapping[str, Answer] | None = None) -> RunSnapshot:
        """Go on with an unfinished task. No call that had started is run again.

        `answers` are for calls in `snapshot().waiting`, by id. Each answers that one call, and the others
        keep waiting. With no answers, every waiting call is put to the host's approver again.
        """
        self._state.check_waiting(answers or ())
        if not self._state.unfinished:
            return self._state
        if self._state.plan and not self.config.plan:
            raise SmithyError("The unfinished task is a plan. Resume it read-only, or give a new task.")
        return await self._run(Resumed(), answers)

    def abort(self) -> None:
        """Stop the current task. The conversation can still be continued."""
        if self._driving:
            self._driving.cancel()

    async def compact(self) -> bool:
        """Between tasks, replace the older turns with a summary. False if there are too few."""
        async with self._claim():
            return await self._compact(self._window())

    async def aclose(self) -> None:
        self.abort()
        async with self._busy, AsyncExitStack() as closing:  # each is closed even if another fails
            if self.log:
                closing.callback(self.log.close)
            else:
                closing.callback(shutil.rmtree, self._long_results.folder, ignore_errors=True)
            closing.push_async_callback(self._model.aclose)
            closing.push_async_callback(self._model.release, self._conversation)
            closing.push_async_callback(self.config.tools.aclose)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def _claim(self) -> asyncio.Lock:
        """Start a fresh budget, and return the lock that allows one task at a time."""
        if self._busy.locked():
            raise SmithyError("This agent is busy with another task.")
        self._limits = TaskLimits(Budget(self.config.max_turns, self.config.max_cost))
        return self._busy

    async def _run(
        self, opening: Submitted | Resumed, answers: Mapping[str, Answer] | None = None
    ) -> RunSnapshot:
        async with self._claim():
            self._answers = answers or {}
            self._record(opening)
            self._driving = asyncio.create_task(self._drive(opening))
            try:
                await self._driving
            except asyncio.CancelledError:
                if not self._state.ok:
                    self._end(Ended("aborted", "Interrupted."))
                if (caller := asyncio.current_task()) and caller.cancelling():
                    raise
            except Exception as error:
                cause = error.cause if isinstance(error, SmithyError) else None
                self._end(Ended("paused" if isinstance(error, Paused) else "faulted", explain(error), cause))
            finally:
                self._driving = None
                await self._run_end_hooks()
        return self._state

    async def _drive(self, opening: Submitted | Resumed) -> None:
        self._listeners.tell(opening)  # from in here, so that a listener can abort at once
        await self.config.lifecycle.started(self._state)
        steps = {"thinking": self._think, "acting": self._act, "answered": self._review}
        while step := steps.get(self._state.phase):
            await asyncio.sleep(0)  # lets an abort through, even if the model and the tools never await
            await step()
        if self._state.phase == "faulted":
            raise SmithyError(self._state.error)

    async def _think(self) -> None:
        self._limits.budget.check()
        try:
            setup = self._setup()
            # Prefer the logged setup if it is equal: thinking blocks are signed over the order of its keys.
            if self._state.setup and self._state.setup == setup:
                setup = self._state.setup
            else:
                self._emit(setup)
            await self._make_room()
            await self._call_model(setup)
        except ContextTooLong:
            self._limits.overflows += 1
            if self._limits.overflows > MAX_OVERFLOWS:
                raise
        except ModelUnavailable as error:
            self._emit(Notice(self._fallbacks.fail_over(self.config, error)))

    def _setup(self) -> Configured:
        name, tools = self._fallbacks.current(self.config), self.config.tools
        definitions = tuple(tool.definition for tool in tools)
        return Configured(name, self.config.system, definitions, self._model.served_by(name))

    def _window(self) -> int | None:
        return self.config.context_window or self._model.context_window(self._fallbacks.current(self.config))

    async def _make_room(self) -> None:
        """Compact the conversation if the last request was too long, or the next is likely to be."""
        limits, window = self._limits, self._window()
        if limits.overflows:  # the real window is smaller than this conversation, whatever the catalog says
            smaller = conversation_tokens(self._state) * 3 // 4
            if not await self._compact(min(window or smaller, smaller)):
                raise SmithyError(f"{TOO_LONG} Shorten the task, or use a model with a larger one.")
        elif limits.compacts_early and is_crowded(self._state, window):
            try:
                if await self._compact(window):
                    limits.compacts_early = not is_crowded(self._state, window)
            except NoSummary as error:
                limits.compacts_early = False
                self._emit(Notice(str(error)))

    async def _compact(self, window: int | None) -> bool:
        keep = await self.config.lifecycle.compacting(self._state)
        model = self._fallbacks.current(self.config)
        if turns := await compact(self._state, model, self._invoke, window, keep, self._emit):
            self._emit(Compacted(turns))
        return bool(turns)

    async def _call_model(self, setup: Configured) -> None:
        request = Request(setup.model, setup.system, setup.tools, self._state.turns)
        reply = await self._invoke(request, self._emit, self.config.options.output_schema)
        self._replied_at = time.monotonic()
        if reply.stop == "refusal" and self._fallbacks.has_another(self.config):
            self._emit(Spent(reply.usage, reply.stop))
            raise ModelUnavailable("It declined the task.")
        if reply.stop == "model_context_window_exceeded":
            self._emit(Spent(reply.usage, reply.stop))
            raise ContextTooLong(TOO_LONG)
        self._limits.budget.turns += 1
        self._limits.overflows = 0
        self._emit(reply)

    async def _invoke(self, request: Request, report: Listener, output_schema: Json | None = None) -> Replied:
        self._limits.budget.check()
        report(ModelCalled(request.model))
        # A person who has replied once, or kept the run waiting, will probably take their time again.
        waited = self._replied_at is not None and time.monotonic() - self._replied_at > LONG_PAUSE
        self._long_cache |= waited or self._state.task != self._state.first_task
        options = replace(
            self.config.options,
            output_schema=output_schema,
            long_cache=self._long_cache,
            has_fallback=self._fallbacks.has_another(self.config),
        )
        return await self._model(replace(request, options=options, conversation=self._conversation), report)

    async def _act(self) -> None:
        for call in self._state.pending:
            if call.id in self._state.started and call.id not in self._state.paused:
                self._emit(ToolFinished(call, unfinished_result(call, self._state)))
        shared = Call(
            {},
            self._emit,
            self._limits.budget.funds,
            self._state.turns,
            long_results=self._long_results,
            answers=self._answers,
            seen=lambda: self._state.seen,
            began=self._began,
            counted=self._counted,
        )
        await run_calls(self._state.pending, self.config.tools, shared, self._state)

    async def _review(self) -> None:
        objection = await self.config.lifecycle.review(self._state)
        if not objection and not self._state.output.strip():
            objection = prompt("runtime/empty")
        if objection and self._limits.corrections == MAX_CORRECTIONS:
            tries = MAX_CORRECTIONS + 1
            raise Rejected(f"The model gave no acceptable answer in {tries} tries. {objection}")
        self._limits.corrections += 1
        self._emit(
            Corrected(encodable(objection)) if objection else Ended("settled", seconds=self._limits.seconds())
        )

    async def _run_end_hooks(self) -> None:
        try:
            await self.config.lifecycle.ended(self._state)
        except Exception as error:
            if self._state.ok:
                self._end(Ended("faulted", explain(error)))
            else:  # the first failure stands
                self._listeners.tell(Notice(explain(error)))

    def _end(self, ended: Ended) -> None:
        """Record that the task ended, even if the log cannot be written."""
        if not self._state.ok:  # else the task's time is logged already
            ended = replace(ended, seconds=self._limits.seconds())
        try:
            self._record(ended)
        except StopRun:
            self._state = reduce(self._state, ended)
        with suppress(StopRun):
            self._listeners.tell(ended)

    def _emit(self, event: Event) -> None:
        inner = innermost(event)
        # A subagent's facts are not this run's, but a rewind needs its changes, and a resume its counts.
        if isinstance(inner, Fact) and (inner is event or isinstance(inner, FileChanged | CallCounted)):
            self._record(inner)
        elif isinstance(inner, ToolFinished) and inner.result.is_error:
            self._record(SubagentCallFailed(inner.call.name, bool(inner.denied)))
        self._listeners.tell(event)

    def _record(self, fact: Fact) -> None:
        if self.log:
            self.log.append(fact)  # first, so that nothing happens that the log does not hold
        self._state = reduce(self._state, fact)
        if isinstance(fact, Replied | Spent):
            self._limits.budget.spent += fact.usage


def create_agent(
    config: AgentConfig, model: InvokeModel | None = None, log: RunLog | bool | None = None
) -> Agent:
    """Create an agent on the real models, or on `model`. It starts a log, unless given one or False."""
    return Agent(config, model, RunLog.here() if log is None or log is True else log or None)
