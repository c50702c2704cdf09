"""Conversations and tasks in the database. Each method is one transaction's work.

Whatever changes a task first locks its conversation's row, so a conversation's changes happen in turn.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from forge_agent.core.approval import Answer
from forge_agent.core.text import printable
from forge_agent.core.turns import UserTurn, turn_from_json
from forge_agent.serving.database import Transaction
from forge_agent.serving.errors import NotFound, Refused, WrongState
from forge_agent.serving.tasks import DETAILS, Conversation, Details, State, Task, TaskFilter
from forge_agent.serving.users import Caller

_JOINED = "smithy_tasks t JOIN smithy_conversations c ON c.run = t.run"
_COLUMNS = "t.id, c.owner, c.name, t.run, t.state, t.created, t.updated, t.details"
_OPEN = "t.state IN ('queued', 'working')"
# True of a working task whose replica is another, and is alive.
_TAKEN = """(t.state = 'working' AND t.replica != :replica
    AND EXISTS (SELECT 1 FROM smithy_replicas r WHERE r.id = t.replica AND r.expires > {now}))"""
_FILTERS = {
    "conversation": "c.name = :conversation",
    "run": "c.run = :run",
    "state": "t.state = :state",
    "since": "t.updated >= :since",
}
TITLE_CHARS = 100


class ClaimLost(Exception):
    """Another replica has taken the task over, or its conversation has been deleted."""


@dataclass(frozen=True)
class Claim:
    """One replica's right to work on a task."""

    task: Task
    number: int
    turn: UserTurn | None  # None once the run's log holds it
    crashes: int  # how often a replica died with this task in hand
    cancelling: bool
    log_size: int  # in bytes, of the run's log in the database
    has_next: bool  # another task is queued behind it


@dataclass(frozen=True)
class Store:
    agent: str

    def add(
        self, sql: Transaction, task_id: str, user: str, conversation: str, details: Details, turn: UserTurn
    ) -> Task:
        """Queue a task, and start its conversation if that is new. A known id adds nothing."""
        (row,) = sql(
            """INSERT INTO smithy_conversations VALUES (:run, :agent, :user, :name, :title, 0, {now})
            ON CONFLICT (agent, owner, name) DO UPDATE SET updated = excluded.updated RETURNING run, tasks""",
            run=os.urandom(6).hex(),
            agent=self.agent,
            user=user,
            name=conversation,
            title=printable((details.text or ", ".join(details.files))[:TITLE_CHARS]),
        )
        if not (
            added := sql(
                """INSERT INTO smithy_tasks (id, run, number, state, created, updated, details, turn)
                VALUES (:id, :run, :number, 'queued', {now}, {now}, :details, :turn)
                ON CONFLICT (id) DO NOTHING RETURNING created""",
                id=task_id,
                run=row.run,
                number=row.tasks,
                details=DETAILS.dump_json(details).decode(),
                turn=json.dumps(turn.message),
            )
        ):
            return self.task(sql, Caller(user), task_id)
        sql("UPDATE smithy_conversations SET tasks = tasks + 1 WHERE run = :run", run=row.run)
        return Task(task_id, user, conversation, row.run, "queued", added[0][0], added[0][0], details)

    def task(self, sql: Transaction, caller: Caller, task_id: str) -> Task:
        where, values = self._visible(caller)
        query = f"SELECT {_COLUMNS} FROM {_JOINED} WHERE t.id = :id AND {where}"
        if task_id.isalnum() and (rows := sql(query, id=task_id, **values)):
            return Task.from_row(rows[0])
        raise NotFound("There is no such task.")

    def tasks(
        self, sql: Transaction, caller: Caller, wanted: TaskFilter, limit: int, offset: int
    ) -> tuple[list[Task], int]:
        """Return a page of the caller's tasks, the latest first, and how many there are in all."""
        where, values = self._visible(caller)
        given = {name: value for name, value in asdict(wanted).items() if value is not None}
        source = f"FROM {_JOINED} WHERE {' AND '.join([where, *(_FILTERS[name] for name in given)])}"
        page = "ORDER BY t.updated DESC, t.number DESC, t.id LIMIT :limit OFFSET :offset"
        rows = sql(f"SELECT {_COLUMNS} {source} {page}", limit=limit, offset=offset, **values, **given)
        return list(map(Task.from_row, rows)), sql(f"SELECT count(*) {source}", **values, **given)[0][0]

    def conversations(self, sql: Transaction, caller: Caller, limit: int, offset: int) -> list[Conversation]:
        where, values = self._visible(caller)
        rows = sql(
            f"""SELECT run, owner, name, title, tasks, updated FROM smithy_conversations c WHERE {where}
            ORDER BY updated DESC, run LIMIT :limit OFFSET :offset""",
            limit=limit,
            offset=offset,
            **values,
        )
        return [Conversation(*row) for row in rows]

    def require_visible(self, sql: Transaction, caller: Caller, run: str) -> None:
        where, values = self._visible(caller)
        query = f"SELECT 1 FROM smithy_conversations c WHERE run = :run AND {where}"
        if not (run.isalnum() and sql(query, run=run, **values)):
            raise NotFound("There is no such conversation.")

    def delete(self, sql: Transaction, caller: Caller, run: str) -> None:
        self.require_visible(sql, caller, run)
        _lock(sql, run)
        if sql(f"SELECT 1 FROM smithy_tasks t WHERE run = :run AND {_OPEN}", run=run):
            raise WrongState("This conversation has a task in hand. Cancel that first.")
        sql("DELETE FROM smithy_conversations WHERE run = :run", run=run)

    def answer(
        self, sql: Transaction, caller: Caller, task_id: str, answers: Mapping[str, Answer], key: str
    ) -> Task:
        """Queue a waiting task again, with answers to some of its calls."""
        task = self._locked(sql, caller, task_id)
        details = task.details
        if key and key in details.answer_keys:
            return task
        if task.state != "waiting":
            raise WrongState(f"This task is {task.state}, so it has no call to answer.")
        waiting = [call.id for call in details.waiting]
        if not answers or not answers.keys() <= set(waiting):
            raise Refused(f"Answer one or more of the calls that are waiting: {', '.join(waiting)}.")
        keys = (*details.answer_keys, key)
        return _update(
            sql, task, "queued", replace(details, waiting=(), answers={**answers}, answer_keys=keys)
        )

    def cancel(self, sql: Transaction, caller: Caller, task_id: str) -> Task:
        """Cancel a task, or ask that of the replica that is working on it."""
        task = self._locked(sql, caller, task_id)
        if task.state in ("completed", "failed"):
            raise WrongState(f"This task has {task.state}, so it cannot be cancelled.")
        if task.state == "working":
            sql("UPDATE smithy_tasks SET cancelling = 1 WHERE id = :id", id=task.id)
            return task
        return _update(sql, task, "cancelled", replace(task.details, waiting=()))

    def claim(self, sql: Transaction, run: str, replica: str) -> Claim | None:
        """Take a conversation's next task, unless there is none or a live replica has it."""
        _lock(sql, run)
        rows = sql(
            f"""SELECT {_COLUMNS}, {_TAKEN} AS taken FROM {_JOINED}
            WHERE t.run = :run AND t.state IN ('queued', 'working', 'waiting') ORDER BY t.number""",
            run=run,
            replica=replica,
        )
        due = [row for row in rows if row.state != "waiting"]
        if not due or (first := due[0]).taken:
            return None
        for old in (Task.from_row(row) for row in rows if row.state == "waiting"):
            why = "A later message took the place of this one, so its waiting calls were not run."
            _update(sql, old, "cancelled", replace(old.details, waiting=(), error=why))
        (row,) = sql(
            """UPDATE smithy_tasks SET state = 'working', replica = :replica, claims = claims + 1,
                crashes = crashes + :crashed, updated = {now}
            WHERE id = :id RETURNING claims, crashes, cancelling, turn, updated,
                (SELECT start + length(data) FROM smithy_logs WHERE run = :run ORDER BY start DESC LIMIT 1)
                AS log_size""",
            id=first.id,
            run=run,
            replica=replica,
            crashed=int(first.state == "working"),
        )
        task = replace(Task.from_row(first), state="working", updated=row.updated)
        turn = UserTurn(turn_from_json(json.loads(row.turn)).blocks) if row.turn else None
        return Claim(
            task,
            row.claims,
            turn,
            row.crashes,
            bool(row.cancelling),
            row.log_size or 0,
            has_next=len(due) > 1,
        )

    def record(self, sql: Transaction, claim: Claim, state: State, details: Details, *, logged: bool) -> Task:
        """Store how a claimed task stands. Once it is `logged`, its message is not kept a second time."""
        _lock(sql, claim.task.run)
        rows = sql(
            f"""UPDATE smithy_tasks SET turn = {"NULL" if logged else "turn"}
            WHERE id = :id AND claims = :number AND state = 'working' RETURNING cancelling""",
            id=claim.task.id,
            number=claim.number,
        )
        if not rows:
            raise ClaimLost
        if rows[0].cancelling and state in ("waiting", "queued"):
            state, details = "cancelled", replace(details, waiting=())
        return _update(sql, claim.task, state, details)

    def check_in(self, sql: Transaction, replica: str, seconds: float) -> tuple[list[str], list[str]]:
        """Say that a replica lives for `seconds` more. Return the runs it could take, and tasks to cancel."""
        sql("DELETE FROM smithy_replicas WHERE expires < {now} - 3600")
        sql(
            """INSERT INTO smithy_replicas VALUES (:replica, {now} + :seconds)
            ON CONFLICT (id) DO UPDATE SET expires = excluded.expires""",
            replica=replica,
            seconds=seconds,
        )
        rows = sql(
            f"""SELECT t.id, t.run, t.cancelling, {_TAKEN} AS taken FROM {_JOINED}
            WHERE {_OPEN} AND c.agent = :agent ORDER BY t.created""",
            agent=self.agent,
            replica=replica,
        )
        taken = {row.run for row in rows if row.taken}
        return [row.run for row in rows if row.run not in taken], [row.id for row in rows if row.cancelling]

    def _locked(self, sql: Transaction, caller: Caller, task_id: str) -> Task:
        _lock(sql, self.task(sql, caller, task_id).run)
        return self.task(sql, caller, task_id)

    def _visible(self, caller: Caller) -> tuple[str, dict[str, str]]:
        """Make the condition that keeps a query to the caller's own conversations."""
        if caller.sees_everything:
            return "c.agent = :agent", {"agent": self.agent}
        return "c.agent = :agent AND c.owner = :user", {"agent": self.agent, "user": caller.user}


def _lock(sql: Transaction, run: str) -> None:
    sql("UPDATE smithy_conversations SET updated = {now} WHERE run = :run", run=run)


def _update(sql: Transaction, task: Task, state: State, details: Details) -> Task:
    (row,) = sql(
        """UPDATE smithy_tasks SET state = :state, details = :details, updated = {now}
        WHERE id = :id RETURNING updated""",
        id=task.id,
        state=state,
        details=DETAILS.dump_json(details).decode(),
    )
    return replace(task, state=state, details=details, updated=row.updated)
