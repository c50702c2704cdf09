"""Answers that someone has marked as wrong, each with a note on why."""

from forge_agent.serving.conversations import Conversations
from forge_agent.serving.tasks import Task
from forge_agent.serving.users import Caller

_MARKED = """smithy_marks m JOIN smithy_tasks t ON t.id = m.task JOIN smithy_conversations c ON c.run = t.run
    WHERE c.agent = :agent AND (:everyone = 1 OR c.owner = :user)"""


async def set_mark(conversations: Conversations, caller: Caller, task_id: str, note: str | None) -> None:
    """Mark a task, or with None take the mark away. A note is stored as bytes, as `DatabaseMemory` does."""
    task, sql = await conversations.task(caller, task_id), conversations.served.database.sql
    if note is None:
        await sql("DELETE FROM smithy_marks WHERE task = :task", task=task.id)
    else:
        await sql(
            """INSERT INTO smithy_marks VALUES (:task, :note, {now})
            ON CONFLICT (task) DO UPDATE SET note = excluded.note""",
            task=task.id,
            note=note.encode(),
        )


async def marks_in(conversations: Conversations, caller: Caller, run: str) -> dict[str, str]:
    """Return the notes in one conversation, by task."""
    query = f"SELECT m.task, m.note FROM {_MARKED} AND c.run = :run"
    rows = await conversations.served.database.sql(query, run=run, **_visible(conversations, caller))
    return {row.task: row.note.decode() for row in rows}


async def marked_tasks(
    conversations: Conversations, caller: Caller, limit: int, offset: int
) -> tuple[list[tuple[Task, str]], int]:
    """Return a page of marked tasks with their notes, the latest first, and how many there are in all."""
    sql, visible = conversations.served.database.sql, _visible(conversations, caller)
    query = (
        f"SELECT m.task, m.note FROM {_MARKED} ORDER BY m.created DESC, m.task LIMIT :limit OFFSET :offset"
    )
    rows = await sql(query, limit=limit, offset=offset, **visible)
    marked = [(await conversations.task(caller, row.task), row.note.decode()) for row in rows]
    return marked, (await sql(f"SELECT count(*) FROM {_MARKED}", **visible))[0][0]


def _visible(conversations: Conversations, caller: Caller) -> dict[str, str | int]:
    agent = conversations.served.store.agent
    return {"agent": agent, "user": caller.user, "everyone": int(caller.sees_everything)}
