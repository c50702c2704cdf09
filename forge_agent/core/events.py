"""Everything that happens in a run.

A `Fact` is an event that changes the run's state: the reducer applies it and the log stores it. The other
events, such as streamed text, only go to subscribers.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from forge_agent.core.errors import Cause
from forge_agent.core.turns import AssistantTurn, Json, ToolCallBlock, ToolResultBlock, Turn, UserTurn
from forge_agent.core.usage import Usage


@dataclass(frozen=True)
class Configured:
    """The model, system prompt and tools that later requests use."""

    model: str
    system: str
    tools: tuple[Json, ...]
    served_by: str = ""  # the `provider/id` that `model` stands for, where that is known


@dataclass(frozen=True)
class Submitted:
    """A task, or the user's next message."""

    turn: UserTurn
    plan: bool = False  # it was to be done read-only


@dataclass(frozen=True)
class Replied:
    """A model's whole reply. `stop` is a Messages API stop reason."""

    turn: AssistantTurn
    stop: str
    usage: Usage


@dataclass(frozen=True)
class Corrected:
    """The answer was not acceptable, and goes back to the model with this message."""

    message: str


@dataclass(frozen=True)
class ToolWaiting:
    """A call waits for an approval, which names it by `id`. A model's own ids may repeat within a run."""

    call: ToolCallBlock
    id: str
    subject: str = ""
    reason: str = ""
    diff: str = ""


@dataclass(frozen=True)
class SubagentPaused:
    """The subagent that `call` runs has paused. `progress` is its facts since it last began, as JSON."""

    call: ToolCallBlock
    progress: list[Json]


@dataclass(frozen=True)
class ToolStarted:
    call: ToolCallBlock


@dataclass(frozen=True)
class ToolFinished:
    call: ToolCallBlock
    result: ToolResultBlock
    denied: str | None = None  # for a refused call: the rule that would permit it, else the tool's name
    allow: tuple[str, ...] = ()  # all the rules that it would take


@dataclass(frozen=True)
class FileSeen:
    """The model knows this version of a file, because it read it or wrote it."""

    path: str
    digest: str | None  # the SHA-256 of the content, in hex; None where there was no file
    unread_from: int | None = None  # the first line that it has not read, if it read only a part


@dataclass(frozen=True)
class Patch:
    """How to get a file's earlier content from its later content."""

    digest: str  # the SHA-256 of the earlier content, in hex
    pieces: tuple[tuple[int, int] | bytes, ...]  # to join: ranges of the later content, and plain bytes


@dataclass(frozen=True)
class FileChanged:
    """A file tool is about to change a file. This is what a rewind needs to undo that."""

    path: str
    before: bytes | None  # None where there was no file
    after: str  # the SHA-256 of the new content, in hex
    patch: Patch | None = None  # a log keeps this in place of `before`, from a file's second change on


@dataclass(frozen=True)
class CallCounted:
    """A call, perhaps a subagent's, counts toward this entry of `maxCalls`."""

    limit: str


@dataclass(frozen=True)
class SubagentCallFailed:
    """A subagent's tool call failed or was refused. The log keeps no more of it than this, for totals."""

    tool: str
    refused: bool


@dataclass(frozen=True)
class Spent:
    """Usage outside the conversation: a subagent, a search, a summary, a reply that broke off."""

    usage: Usage
    stop: str = ""  # the stop reason, if this was for one whole reply


@dataclass(frozen=True)
class Compacted:
    """The conversation was shortened. `turns` replaces the whole history."""

    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Ended:
    """The task stopped. `error` says why, unless it succeeded ("settled")."""

    phase: Literal["settled", "faulted", "aborted", "paused"]
    error: str | None = None
    cause: Cause | None = None
    seconds: float = field(default=0, compare=False)  # since the task was submitted or resumed


@dataclass(frozen=True)
class Resumed:
    """An unfinished task goes on."""


@dataclass(frozen=True)
class ModelCalled:
    """A request was sent. Discard any text streamed for an earlier request that did not finish."""

    model: str


@dataclass(frozen=True)
class TextStreamed:
    text: str


@dataclass(frozen=True)
class Notice:
    """Something that the user should hear of: a retry, a failover, a server that died."""

    message: str


CaseStatus = Literal["passed", "failed", "not_run"]


@dataclass(frozen=True)
class CaseFinished:
    """One case of a build's proof is over. `reason` says why it failed, or was not run."""

    name: str
    status: CaseStatus
    reason: str = ""


@dataclass(frozen=True)
class Nested:
    """An event in a subagent's run."""

    agent: str
    event: "Event"
    call_id: str = ""  # of the call that runs the subagent; the runtime fills it in


Fact = (
    Configured
    | Submitted
    | Replied
    | Corrected
    | ToolWaiting
    | SubagentPaused
    | ToolStarted
    | ToolFinished
    | FileSeen
    | FileChanged
    | CallCounted
    | SubagentCallFailed
    | Spent
    | Compacted
    | Ended
    | Resumed
)
Event = Fact | ModelCalled | TextStreamed | Notice | CaseFinished | Nested


Listener = Callable[[Event], None]


def innermost(event: Event) -> Event:
    """Unwrap an event from any `Nested` events round it."""
    return innermost(event.event) if isinstance(event, Nested) else event


def ignore(event: Event) -> None:
    """Do nothing. This is the default listener."""
