"""How a call that needs approval is put to the user."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, NoReturn

from forge_agent.core.errors import Paused
from forge_agent.core.turns import Json


@dataclass(frozen=True)
class Question:
    tool: str
    subject: str  # the command, path, host or arguments
    reason: str  # why this asks, in a plain sentence
    rule: str  # the allow rule that "always" adds for the rest of the run
    diff: str = ""  # for an edit: what would change
    arguments: Json | None = None  # for an own or MCP tool: `subject` as data


@dataclass(frozen=True)
class Answer:
    choice: Literal["once", "always", "no"]
    reason: str = ""  # for "no": passed on to the model


# It may also raise `Paused`, to leave the question for later.
Approver = Callable[[Question], Awaitable[Answer]]

_given_answer: ContextVar[Answer | None] = ContextVar("given_answer", default=None)


class Unanswered(Paused):
    """An approver paused the run at `question`."""

    def __init__(self, message: str, question: Question) -> None:
        super().__init__(message)
        self.question = question


async def pause_for_approval(question: Question) -> NoReturn:
    """An approver that pauses the run at each question, for `Agent.resume` to answer later."""
    call = f"{question.tool} ({question.subject})" if question.subject else question.tool
    raise Paused(f"{call} needs approval.")


@contextmanager
def answering(answer: Answer | None) -> Iterator[None]:
    """Give `answer` to the questions asked inside the block, which admits one call."""
    token = _given_answer.set(answer)
    try:
        yield
    finally:
        _given_answer.reset(token)


def current_approver(approver: Approver | None) -> Approver | None:
    """Choose who answers for the call being admitted: an answer given in advance, else `approver`."""
    given = _given_answer.get()

    async def ask(question: Question) -> Answer:
        if given:
            return given
        assert approver
        try:
            return await approver(question)
        except Paused as pause:
            raise Unanswered(str(pause), question) from None

    return ask if given or approver else None
