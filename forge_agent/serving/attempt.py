"""One replica's work on one task: run the agent until it ends or pauses, and store what happened.

Progress is stored before each tool call starts and as soon as one finishes. Whoever takes the task over
therefore knows of every call that may have had an effect, and repeats none.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from forge_agent.core.database import DatabaseError
from forge_agent.core.errors import StopRun
from forge_agent.core.events import CallCounted, Event, Listener, Replied, Spent, ToolFinished
from forge_agent.core.redaction import redact
from forge_agent.core.usage import Usage
from forge_agent.runtime.agent import Agent
from forge_agent.runtime.calls import encodable, explain
from forge_agent.runtime.reducer import RunSnapshot
from forge_agent.serving.database import Transaction
from forge_agent.serving.logs import LocalLog, LogData, store_log
from forge_agent.serving.masking import masked, masked_call
from forge_agent.serving.session import Served, ServedSession
from forge_agent.serving.store import Claim, ClaimLost
from forge_agent.serving.tasks import Details, State, Task

MAX_CRASHES = 3  # after this many, the task is assumed to be the cause

_STATES: dict[str, State] = {"settled": "completed", "paused": "waiting"}


class Attempt:
    def __init__(self, served: Served, session: ServedSession, claim: Claim, publish: Listener) -> None:
        self._served, self._session, self._claim, self._publish = served, session, claim, publish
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
        except DatabaseError:
            raise
        except Exception as error:
            snapshot = RunSnapshot("faulted", error=explain(error))
            logging.getLogger(__name__).warning("A task could not start: %s", snapshot.error)
        await asyncio.gather(*self._background_saves)
        state = _STATES.get(snapshot.phase, "failed")
        if self._stopped_as and snapshot.phase in ("aborted", "idle"):
            state = self._stopped_as
        outcome = replace(
            self._details,
            output=masked(snapshot.output) if state == "completed" else "",
            error=redact(encodable(snapshot.error or "")) if state == "failed" else None,
            cause=snapshot.cause,
            waiting=tuple(map(masked_call, snapshot.waiting)) if state == "waiting" else (),
            answers=self._details.answers if state == "queued" else {},
        )
        return await self._save(state, outcome)

    async def _work(self) -> RunSnapshot:
        if self._claim.crashes >= MAX_CRASHES:
            return RunSnapshot("faulted", error=f"The server died {MAX_CRASHES} times during this task.")
        agent, self._local = await self._session.open(self._claim, self)
        if self._stopped_as:
            return RunSnapshot()
        self._agent = agent
        if self._claim.turn:
            return await agent.submit(self._claim.turn)
        waiting = {call.id for call in agent.snapshot().waiting}  # an earlier attempt may have run some
        return await agent.resume({k: answer for k, answer in self._details.answers.items() if k in waiting})

    def listen(self, event: Event) -> None:
        if isinstance(event, Replied | Spent):
            self._unstored_usage.append(event.usage)
        elif isinstance(event, ToolFinished | CallCounted):
            self._background_saves.append(asyncio.create_task(self._save_or_abort()))
        self._publish(event)

    async def before_tool_call(self) -> None:
        await self._save_progress()

    async def _save_or_abort(self) -> None:
        try:
            await self._save_progress()
        except StopRun:
            assert self._agent
            self._agent.abort()

    async def before_model_call(self) -> None:
        """Check the user's daily cost, with all that this task has spent."""
        if self._unstored_usage:
            await self._save_progress()
        await self._served.database.transact(self._served.limits.check_cost, self._claim.task.user)

    async def _save_progress(self) -> None:
        # Shielded, so that an abort cannot leave it unknown whether the database took the write.
        with suppress(ClaimLost, DatabaseError):
            await asyncio.shield(self._save("working"))
            return
        raise StopRun("This replica can no longer store the task.")

    async def _save(self, state: State, outcome: Details | None = None) -> Task:
        async with self._saving:
            if self._lost:
                raise self._lost
            new = self._local.unstored() if self._local else LogData(self._claim.task.run, 0, b"", {})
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
