"""A run's state, as a pure function of the facts so far. The phase says what the conductor does next."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from forge_agent.core.errors import Cause
from forge_agent.core.events import (
    Compacted,
    Configured,
    Corrected,
    Ended,
    Fact,
    Replied,
    Resumed,
    Spent,
    Submitted,
    ToolFinished,
    ToolStarted,
)
from forge_agent.core.resources import prompt
from forge_agent.core.turns import (
    AssistantTurn,
    Block,
    TextBlock,
    ThinkingBlock,
    ToolCallBlock,
    ToolResultBlock,
    ToolTurn,
    Turn,
    UserTurn,
)
from forge_agent.core.usage import Usage

# thinking: call the model. acting: run `pending`. answered: review `output`. The rest are at rest.
Phase = Literal["idle", "thinking", "acting", "answered", "settled", "faulted", "aborted", "paused"]

MAX_CUTOFFS = 2
TOO_LONG = "The conversation no longer fits the model's context window."

# In any other phase these facts change nothing, so no order of facts can spoil the history.
_ONLY_WHILE: dict[type[Fact], Phase] = {
    Replied: "thinking",
    Corrected: "answered",
    ToolStarted: "acting",
    ToolFinished: "acting",
}
# For a reply that cannot be used, by its stop reason: the prompt with which to ask again, and the fault.
_MALFORMED = ("runtime/discarded", "The model's replies kept arriving malformed.")
_UNUSABLE = {
    "max_tokens": ("runtime/cut-off", "The model's replies kept running past its output limit."),
    "refusal": (None, "The model declined to go on with this task."),
    "model_context_window_exceeded": (None, TOO_LONG),
    "schema_enforcement_failed": _MALFORMED,
    "tool_use": _MALFORMED,  # with no call
    **dict.fromkeys(("end_turn", "stop_sequence", "pause_turn"), _MALFORMED),  # with calls
}


@dataclass(frozen=True)
class RunSnapshot:
    phase: Phase = "idle"
    setup: Configured | None = None
    turns: tuple[Turn, ...] = ()
    usage: Usage = field(default_factory=Usage)  # of the whole run
    context_tokens: int = 0  # the size of the conversation at the last reply
    first_task: UserTurn | None = None
    # The current task:
    task: UserTurn | None = None
    plan: bool = False
    output: str = ""
    answered: bool = False  # `output` is the model's last word, so a resumed run need not ask again
    error: str | None = None
    cause: Cause | None = None
    denied: tuple[str, ...] = ()
    cutoffs: int = 0  # replies in a row that could not be used
    # The calls in the last reply, until each has its result:
    calls: tuple[ToolCallBlock, ...] = ()
    started: frozenset[str] = frozenset()
    results: tuple[ToolResultBlock, ...] = ()

    @property
    def ok(self) -> bool:
        return self.phase == "settled"

    @property
    def unfinished(self) -> bool:
        return self.phase not in ("idle", "settled")

    @property
    def pending(self) -> tuple[ToolCallBlock, ...]:
        finished = {result.call_id for result in self.results}
        return tuple(call for call in self.calls if call.id not in finished)


def replay(facts: Iterable[Fact]) -> RunSnapshot:
    return functools.reduce(reduce, facts, RunSnapshot())


def reduce(state: RunSnapshot, fact: Fact) -> RunSnapshot:
    if _ONLY_WHILE.get(type(fact), state.phase) != state.phase:
        return state
    match fact:
        case Configured():
            return replace(state, setup=fact, turns=without_thinking(state.turns))
        case Submitted(turn, plan):
            turns, first = (*_close_calls(state).turns, turn), state.first_task or turn
            return RunSnapshot(
                "thinking", state.setup, turns, state.usage, state.context_tokens, first, turn, plan
            )
        case Replied():
            return _on_reply(state, fact)
        case Corrected(message):
            turns = (*state.turns, UserTurn.of(message))
            return replace(state, phase="thinking", turns=turns, output="", answered=False)
        case ToolStarted(call):
            return replace(state, started=state.started | {call.id})
        case ToolFinished():
            return _on_result(state, fact)
        case Spent(usage):
            return replace(state, usage=state.usage + usage)
        case Compacted(turns):
            return replace(state, turns=without_thinking(turns), context_tokens=0)
        case Ended(phase, error, cause):
            return replace(state, phase=phase, error=error, cause=cause)
        case Resumed() if state.task:
            working: Phase = "acting" if state.calls else "answered" if state.answered else "thinking"
            return replace(state, phase=working, error=None, cause=None, cutoffs=0)
    return state


def without_thinking(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """A thinking block is signed over all that precedes it, so any change there invalidates it."""
    stripped = (
        AssistantTurn(tuple(block for block in turn.blocks if not isinstance(block, ThinkingBlock)))
        if isinstance(turn, AssistantTurn)
        else turn
        for turn in turns
    )
    return tuple(turn for turn in stripped if turn.blocks)


def _on_reply(state: RunSnapshot, reply: Replied) -> RunSnapshot:
    turn, before = _sendable(reply.turn), state.turns
    state = replace(state, usage=state.usage + reply.usage, context_tokens=reply.usage.tokens)
    if reply.stop == "tool_use" and turn.calls:
        return replace(state, phase="acting", turns=(*before, turn), calls=turn.calls, cutoffs=0)
    if reply.stop in ("end_turn", "stop_sequence") and not turn.calls:
        turns = (*before, turn) if turn.text else before
        return replace(state, phase="answered", turns=turns, output=reply.turn.text, answered=True, cutoffs=0)
    if reply.stop == "pause_turn" and not turn.calls:
        # A request may end on the model's own turn only while a server tool is at work in it.
        if any(block.to_json().get("type") == "server_tool_use" for block in turn.blocks):
            return replace(state, turns=(*before, turn))
        return replace(
            state, turns=(*before, turn, UserTurn.of(prompt("runtime/go-on"))) if turn.text else before
        )
    return _discard(replace(state, context_tokens=reply.usage.prompt_tokens), reply.stop)


def _discard(state: RunSnapshot, stop: str) -> RunSnapshot:
    """Leave a reply out of the history: its calls may be truncated, and its text is not an answer."""
    again, fault = _UNUSABLE.get(stop, (None, f"The model stopped for an unexpected reason: {stop}."))
    if again and state.cutoffs < MAX_CUTOFFS:
        return replace(state, turns=(*state.turns, UserTurn.of(prompt(again))), cutoffs=state.cutoffs + 1)
    return replace(state, phase="faulted", error=fault)


def _sendable(turn: AssistantTurn) -> AssistantTurn:
    """A reply less what the API would not take back: blank text, and two calls with one id."""
    blocks: list[Block] = []
    taken = {""}
    for block in turn.blocks:
        if isinstance(block, ToolCallBlock):
            while block.id in taken:
                fresh = f"{block.id}_{len(blocks)}"
                block = replace(block, id=fresh, received={**block.to_json(), "id": fresh})
            taken.add(block.id)
        if not isinstance(block, TextBlock) or block.text.strip():
            blocks.append(block)
    return AssistantTurn(tuple(blocks))


def _on_result(state: RunSnapshot, fact: ToolFinished) -> RunSnapshot:
    denied = tuple(dict.fromkeys((*state.denied, fact.denied))) if fact.denied else state.denied
    state = replace(state, results=(*state.results, fact.result), denied=denied)
    return state if state.pending else replace(_close_calls(state), phase="thinking")


def unfinished(call: ToolCallBlock, state: RunSnapshot) -> ToolResultBlock:
    """The result for a call that never gave one."""
    text = prompt("runtime/interrupted" if call.id in state.started else "runtime/not-run")
    return ToolResultBlock(call.id, text, is_error=True)


def _close_calls(state: RunSnapshot) -> RunSnapshot:
    """Answer every call of the last reply, in the order of the calls."""
    if not state.calls:
        return state
    results = {result.call_id: result for result in state.results}
    turn = ToolTurn(tuple(results.get(call.id) or unfinished(call, state) for call in state.calls))
    return replace(state, turns=(*state.turns, turn), calls=(), started=frozenset(), results=())
