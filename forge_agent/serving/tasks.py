"""A task is one message to a served agent, and what came of it. A conversation is a series of them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from forge_agent.core.approval import Answer
from forge_agent.core.errors import Cause
from forge_agent.core.usage import Usage
from forge_agent.runtime.reducer import WaitingCall

# waiting: for approval. A task goes from there back to queued.
State = Literal["queued", "working", "waiting", "completed", "failed", "cancelled"]


@dataclass(frozen=True)
class Details:
    """The parts of a task that no query looks into. They are stored as one JSON value."""

    text: str
    files: tuple[str, ...] = ()  # the names of its attachments
    message_id: str = ""  # the client's own
    links: int = 0  # for a watched file: see triggers/loops.py
    output: str = ""
    error: str | None = None
    cause: Cause | None = None
    usage: Usage = field(default_factory=Usage)
    waiting: tuple[WaitingCall, ...] = ()
    answers: dict[str, Answer] = field(default_factory=dict)  # by the id of the call
    answer_keys: tuple[str, ...] = ()  # of the messages that gave them, so that a repeat changes nothing


DETAILS = TypeAdapter(Details)


@dataclass(frozen=True)
class Task:
    id: str
    user: str
    conversation: str  # its name, which means something only together with `user`
    run: str  # the conversation's id among all users, and the id of its run log
    state: State
    created: float  # seconds since the epoch
    updated: float
    details: Details

    @property
    def at_rest(self) -> bool:
        return self.state not in ("queued", "working")

    @classmethod
    def from_row(cls, row: Any) -> "Task":
        details = DETAILS.validate_json(row.details)
        return cls(row.id, row.owner, row.name, row.run, row.state, row.created, row.updated, details)


@dataclass(frozen=True)
class Conversation:
    run: str
    user: str
    name: str
    title: str  # the start of its first message
    tasks: int
    updated: float


@dataclass(frozen=True)
class Attachment:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class TaskFilter:
    """Which tasks to list. None stands for any."""

    conversation: str | None = None
    run: str | None = None
    state: State | None = None
    since: float | None = None
