"""One replica's work on one task: open the agent, run it until it rests, and store what happened.

Progress is stored before each tool call starts and as soon as one finishes. Whoever takes the task over
therefore knows of every call that may have had an effect, and repeats none.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.launch import describe_run, open_agent
from forge_agent.core.database import DatabaseError
from forge_agent.core.errors import StopRun
from forge_agent.core.events import Event, Listener, Replied, Spent, ToolFinished
from forge_agent.core.redaction import redact
from forge_agent.core.tool import Call, Tool
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import BorrowedModel, InvokeModel, Request
from forge_agent.runtime.agent import Agent
from forge_agent.runtime.calls import encodable, explain
from forge_agent.runtime.reducer import RunSnapshot
from forge_agent.serving.database import Database, Transaction
from forge_agent.serving.limits import UserLimits
from forge_agent.serving.logs import LocalLog, LogData, store_log
from forge_agent.serving.store import Claim, ClaimLost, Store
from forge_agent.serving.tasks import Details, State, Task

MAX_CRASHES = 3  # after which the task itself is taken for the cause

_STATES: dict[str, State] = {"settled": "completed", "paused": "waiting"}


@dataclass(frozen=True)
class Served:
    """An agent, and what all its tasks on this replica share. The host's model is open."""

    folder: AgentFolder
    host: Host
    database: Database
    store: Store
    limits: UserLimits


class Attempt:
    def __init__(self, served: Served, claim: Claim, stored: LogData, publish: Listener) -> None:
        self._served, self._claim, self._stored, self._publish = served, claim, stored, publish
        self._details = claim.task.details  # as stored
        self._unstored_usage: list[Usage] = []
        self._local: LocalLog | None = None
        self._agent: Agent | None = None
        self._stopped_as: State | None = "cancelled" if claim.cancelling else None
        self._lost: Exception | None = None  # why nothing more can be stored
        self._saving = asyncio.Lock()
        self._background_saves: list[asyncio.Task[None]] = []

    def stop(self, state: State) -> None:
        """Interrupt the work, and leave the task cancelled, or queued for another replica."""
        if not self._stopped_as:
            self._stopped_as = state
            if self._agent:
                self._agent.abort()

    async def run(self) -> Task:
        """Raises `ClaimLost` or `DatabaseError` if the task must be left to a later attempt."""
        try:
            snapshot = await self._work()
        except Exception as error:
            snapshot = RunSnapshot("faulted", error=explain(error))
            logging.getLogger(__name__).warning("A task could not start: %s", snapshot.error)
        await asyncio.gather(*self._background_saves)
        state = _STATES.get(snapshot.phase, "failed")
        if self._stopped_as and snapshot.phase in ("aborted", "idle"):
            state = self._stopped_as
        outcome = replace(
            self._details,
            output=encodable(snapshot.output) if state == "completed" else "",
            error=redact(encodable(snapshot.error or "")) if state == "failed" else None,
            cause=snapshot.cause,
            waiting=snapshot.waiting if state == "waiting" else (),
            answers=self._details.answers if state == "queued" else {},
        )
        return await self._save(state, outcome)

    async def _work(self) -> RunSnapshot:
        served, claim = self._served, self._claim
        if claim.crashes >= MAX_CRASHES:
            return RunSnapshot("faulted", error=f"The server died {MAX_CRASHES} times during this task.")
        assert served.host.invoke
        host = replace(served.host, user=claim.task.user, invoke=_CheckedModel(served.host.invoke, self))
        self._local = LocalLog(self._stored, describe_run(served.folder, host))
        with closing(self._local.log) as log:
            async with open_agent(served.folder, host, log) as agent:
                if self._stopped_as:
                    return RunSnapshot()
                agent.config = replace(agent.config, tools=agent.config.tools.map(self._saving_first))
                agent.subscribe(self._listen)
                self._agent = agent
                if claim.turn:
                    return await agent.submit(claim.turn)
                waiting = {call.id for call in agent.snapshot().waiting}
                return await agent.resume({k: v for k, v in self._details.answers.items() if k in waiting})

    def _listen(self, event: Event) -> None:
        if isinstance(event, Replied | Spent):
            self._unstored_usage.append(event.usage)
        elif isinstance(event, ToolFinished):
            self._background_saves.append(asyncio.create_task(self._save_or_abort()))
        self._publish(event)

    def _saving_first(self, tool: Tool) -> Tool:
        async def run(call: Call) -> str:
            await self.save_progress()
            return await tool.run(call)

        return replace(tool, run=run)

    async def _save_or_abort(self) -> None:
        try:
            await self.save_progress()
        except StopRun:
            assert self._agent
            self._agent.abort()

    async def before_model_call(self) -> None:
        """Check the user's daily cost, with all that this task has spent."""
        if self._unstored_usage:
            await self.save_progress()
        await self._served.database.transact(self._served.limits.check_cost, self._claim.task.user)

    async def save_progress(self) -> None:
        # Shielded, so that an abort cannot leave it unknown whether the database took the write.
        with suppress(ClaimLost, DatabaseError):
            await asyncio.shield(self._save("working"))
            return
        raise StopRun("This replica can no longer store the task.")

    async def _save(self, state: State, outcome: Details | None = None) -> Task:
        async with self._saving:
            if self._lost:
                raise self._lost
            new = self._local.unstored() if self._local else LogData(self._stored.run, 0, b"", {})
            usage, self._unstored_usage = sum(self._unstored_usage, Usage()), []
            self._details = replace(outcome or self._details, usage=self._details.usage + usage)
            try:
                task = await self._served.database.transact(self._write, state, new, usage)
            except (ClaimLost, DatabaseError) as error:
                self._lost = error
                raise
            if self._local:
                self._local.mark_stored(new)
            return task

    def _write(self, sql: Transaction, state: State, new: LogData, usage: Usage) -> Task:
        task = self._served.store.record(sql, self._claim, state, self._details, logged=bool(new.lines))
        store_log(sql, new, task.id)
        self._served.limits.charge(sql, task.user, usage.cost)
        return task


class _CheckedModel(BorrowedModel):
    def __init__(self, wrapped: InvokeModel, attempt: Attempt) -> None:
        super().__init__(wrapped)
        self._attempt = attempt

    async def __call__(self, request: Request, report: Callable[[Event], None]) -> Replied:
        await self._attempt.before_model_call()
        return await self.wrapped(request, report)
