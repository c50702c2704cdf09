"""Turning each of a trigger's events into exactly one task, however many replicas see it and however often.

An event is recorded, then sent as a message whose key comes from the record, then marked as sent. A replica
that dies between those steps leaves the event unmarked, so it is sent again, and the key makes that harmless.
The record outlives the conversation, so deleting a conversation does not bring its event back.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from forge_agent.agents.folder.triggers import Trigger
from forge_agent.core.resources import prompt
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.database import Transaction
from forge_agent.serving.tasks import Task
from forge_agent.serving.users import TRIGGER, Caller

_CAUSES = {"cron": "its schedule", "watch": "a new or changed file", "webhook": "a webhook"}
_SAME = "smithy_events.version = excluded.version"


@dataclass(frozen=True)
class Events:
    """One trigger's events. Each has a subject, such as a file, and a version, such as the file's hash."""

    conversations: Conversations
    trigger: Trigger
    source: str  # names the trigger in the database

    async def start(self, subject: str, event: str, version: str = "", links: int = 0) -> Task | None:
        """Start a run about `event`, a line of JSON. Returns None if this version has had its run."""
        sql = self.conversations.served.database.sql
        (row,) = await sql(
            f"""INSERT INTO smithy_events VALUES (:source, :subject, :version, 1, 0)
            ON CONFLICT (source, subject) DO UPDATE SET version = excluded.version,
                number = smithy_events.number + CASE WHEN {_SAME} THEN 0 ELSE 1 END,
                sent = CASE WHEN {_SAME} THEN smithy_events.sent ELSE 0 END
            RETURNING number, sent""",
            source=self.source,
            subject=subject,
            version=version,
        )
        if row.sent:
            return None
        cause = _CAUSES[self.trigger.kind]
        text = prompt("runtime/triggered", task=self.trigger.task, cause=cause, event=event)
        task = await self.conversations.send(
            Caller(TRIGGER), text, key=f"{self.source}/{subject}/{row.number}", links=links
        )
        await sql(
            "UPDATE smithy_events SET sent = 1 WHERE source = :source AND subject = :subject AND number = :n",
            source=self.source,
            subject=subject,
            n=row.number,
        )
        return task

    async def skip(self, subject: str, version: str) -> None:
        """Record that this version gets no run."""
        await self.conversations.served.database.sql(
            """INSERT INTO smithy_events VALUES (:source, :subject, :version, 0, 1)
            ON CONFLICT (source, subject) DO UPDATE SET version = excluded.version, sent = 1""",
            source=self.source,
            subject=subject,
            version=version,
        )

    async def latest(self) -> str | None:
        """Return the greatest subject that was sent or skipped. None if the trigger was never served."""
        ((subject,),) = await self.conversations.served.database.sql(
            "SELECT max(subject) FROM smithy_events WHERE source = :source AND sent = 1", source=self.source
        )
        return None if subject is None else str(subject)

    async def begin(self, past: Mapping[str, str]) -> None:
        """Record that the trigger is served from now on, and that the versions in `past` get no run."""

        def record(sql: Transaction) -> None:
            insert = """INSERT INTO smithy_events VALUES (:source, :subject, :version, 0, 1)
                ON CONFLICT DO NOTHING RETURNING 1"""
            if sql(insert, source=self.source, subject="", version=""):  # only the first replica gets a row
                for subject, version in past.items():
                    sql(insert, source=self.source, subject=subject, version=version)

        await self.conversations.served.database.transact(record)


def events_of(conversations: Conversations) -> list[Events]:
    """List the agent's triggers. One keeps its history when its task is reworded, or the list reordered."""
    folder, seen, found = conversations.served.folder, list[object](), []
    for trigger in folder.settings.triggers:
        when = [trigger.cron, str(trigger.zone), trigger.watch, trigger.webhook]
        source = digest(json.dumps([folder.name, when, seen.count(when)]).encode())
        found.append(Events(conversations, trigger, source))
        seen.append(when)
    return found


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
