"""A run's state, as a pure function of the facts so far. The phase says what the agent does next."""

import functools
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from forge_agent.core.errors import Cause, ModelUnavailable, SmithyError
from forge_agent.core.events import (
    CallCounted,
    Compacted,
    Configured,
    Corrected,
    Ended,
    Fact,
    FileSeen,
    Replied,
    Resumed,
    Spent,
    SubagentPaused,
    Submitted,
    ToolFinished,
    ToolStarted,
    ToolWaiting,
)
from forge_agent.core.resources import prompt
from forge_agent.core.turns import (
    AssistantTurn,
    Block,
    Json,
    TextBlock,
    ThinkingBlock,
    ToolCallBlock,
    ToolResultBlock,
    ToolTurn,
    Turn,
    UserTurn,
)
from forge_agent.core.usage import Usage
from forge_agent.runtime.records import fact_from_json

# thinking: call the model. acting: run `pending`. answered: review `output`. In the others, nothing runs.
Phase = Literal["idle", "thinking", "acting", "answered", "settled", "faulted", "aborted", "paused"]

MAX_CUTOFFS = 2
TOO_LONG = "The conversation no longer fits the model's context window."

# The phase in which each of these facts applies. Ignoring it in any other keeps the history well formed.
_ONLY_WHILE: dict[type[Fact], Phase] = {
    Replied: "thinking",
    Corrected: "answered",
    ToolWaiting: "acting",
    SubagentPaused: "acting",
    ToolStarted: "acting",
    ToolFinished: "acting",
}
# For a reply that cannot be used, by its stop reason: the prompt with which to ask again, and the fault.
_MALFORMED = ("runtime/discarded", "The model's replies kept arriving malformed.")
_UNUSABLE = {
    "max_tokens": ("runtime/cut-off", "The model's replies kept running past its output limit."),
    "refusal": (None, "The model declined to go on with this task. Try another with -m, or in `fallbacks`."),
    "model_context_window_exceeded": (None, TOO_LONG),
    "schema_enforcement_failed": _MALFORMED,
    "tool_use": _MALFORMED,  # with no call
    **dict.fromkeys(("end_turn", "stop_sequence", "pause_turn"), _MALFORMED),  # with calls
}


@dataclass(frozen=True)
class WaitingCall:
    """A call that waits for approval. `Agent.resume` takes the answer under its `id`."""

    id: str
    tool: str
    input: Json
    subject: str  # the command, path, host or arguments
    reason: str  # why it needs approval
    diff: str  # for an edit: what would change
    subagent: str | None = None  # the one that made the call


@dataclass(frozen=True)
class RunSnapshot:
    phase: Phase = "idle"
    setup: Configured | None = None
    turns: tuple[Turn, ...] = ()
    usage: Usage = field(default_factory=Usage)  # of the whole run
    context_tokens: int = 0  # the size of the conversation at the last reply
    first_task: UserTurn | None = None
    seen: Mapping[str, FileSeen] = field(default_factory=dict)  # by path
    # The current task:
    task: UserTurn | None = None
    plan: bool = False
    output: str = ""
    answered: bool = False  # `output` is the model's last word, so a resumed run need not ask again
    error: str | None = None
    cause: Cause | None = None
    denied: tuple[str, ...] = ()
    tool_errors: tuple[str, ...] = ()  # the tools that failed, refusals aside
    counted: tuple[str, ...] = ()  # the entry of `maxCalls` that each call counted toward
    cutoffs: int = 0  # replies in a row that could not be used
    # The calls in the last reply, until each has its result:
    calls: tuple[ToolCallBlock, ...] = ()
    started: frozenset[str] = frozenset()
    results: tuple[ToolResultBlock, ...] = ()
    # By the model's id for the call: those that are paused now, and what each subagent had done by then.
    paused: Mapping[str, ToolWaiting | SubagentPaused] = field(default_factory=dict)
    progress: Mapping[str, tuple[Fact, ...]] = field(default_factory=dict)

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

    @property
    def waiting(self) -> tuple[WaitingCall, ...]:
        """The calls that wait for approval, subagents' included."""
        return tuple(waiting for call in self.pending for waiting in self.waiting_in(call))

    def check_waiting(self, ids: Iterable[str]) -> None:
        """Raise unless each of `ids` names a call that waits for approval."""
        waiting = {call.id: call.tool for call in self.waiting}
        if unknown := [key for key in ids if key not in waiting]:
            listed = ", ".join(f"{key} ({tool})" for key, tool in waiting.items()) or "none"
            raise SmithyError(
                f"No call '{unknown[0]}' is waiting. It may have been answered already. Waiting: {listed}."
            )

    def waiting_in(self, call: ToolCallBlock) -> tuple[WaitingCall, ...]:
        """List what keeps `call` waiting: its own approval, or those of the subagent that it runs."""
        match self.paused.get(call.id):
            case ToolWaiting(_, key, subject, reason, diff):
                return (WaitingCall(key, call.name, call.input, subject, reason, diff),)
            case SubagentPaused():
                inner = replay(self.progress[call.id]).waiting
                return tuple(replace(each, subagent=each.subagent or call.name) for each in inner)
        return ()

    def raise_for_outage(self, prefix: str = "") -> None:
        """Raise `ModelUnavailable` if the task failed because no model answered."""
        if self.cause == "outage":
            raise ModelUnavailable(f"{prefix}{self.error}")


def replay(facts: Iterable[Fact]) -> RunSnapshot:
    return functools.reduce(reduce, facts, RunSnapshot())


def reduce(state: RunSnapshot, fact: Fact) -> RunSnapshot:
    if _ONLY_WHILE.get(type(fact), state.phase) != state.phase:
        return state
    match fact:
        case Configured():
            return replace(state, setup=fact, turns=without_thinking(state.turns))
        case Submitted(turn, plan):
            return RunSnapshot(
                phase="thinking",
                setup=state.setup,
                turns=(*_with_results(state, state.results), turn),
                usage=state.usage,
                context_tokens=state.context_tokens,
                first_task=state.first_task or turn,
                seen=state.seen,
                task=turn,
                plan=plan,
            )
        case Replied():
            return _on_reply(state, fact)
        case Corrected(message):
            turns = (*state.turns, UserTurn.of(message))
            return replace(state, phase="thinking", turns=turns, output="", answered=False)
        case ToolStarted() | ToolWaiting() | SubagentPaused():
            return _on_call(state, fact)
        case ToolFinished():
            return _on_result(state, fact)
        case FileSeen(path) as version:
            return replace(state, seen={**state.seen, path: version})
        case CallCounted(limit):
            return replace(state, counted=(*state.counted, limit))
        case Spent(usage):
            return replace(state, usage=state.usage + usage)
        case Compacted(turns):
            return replace(state, turns=without_thinking(turns), context_tokens=0)
        case Ended(phase, error, cause):
            paused = state.paused or _paused_by_first_format(state, error or "")
            return replace(state, phase=phase, error=error, cause=cause, paused=paused)
        case Resumed() if state.task:
            working: Phase = "acting" if state.calls else "answered" if state.answered else "thinking"
            return replace(state, phase=working, error=None, cause=None, cutoffs=0)
    return state


def without_thinking(turns: tuple[Turn, ...]) -> tuple[Turn, ...]:
    """Drop thinking blocks. Each is signed over all before it, so editing the history invalidates them."""
    stripped = (
        AssistantTurn(tuple(block for block in turn.blocks if not isinstance(block, ThinkingBlock)))
        if isinstance(turn, AssistantTurn)
        else turn
        for turn in turns
    )
    return tuple(turn for turn in stripped if turn.blocks)


def _paused_by_first_format(state: RunSnapshot, error: str) -> dict[str, ToolWaiting]:
    """Smithy 0.1 logged no waiting call, only a message that names its tool. Each call of that tool waits."""
    tool = error.partition(" ")[0] if "needs approval. To give it, resume" in error else None
    calls = (call for call in state.pending if call.name == tool and call.id not in state.started)
    return {call.id: ToolWaiting(call, call.id, json.dumps(call.input, ensure_ascii=False)) for call in calls}


def _on_call(state: RunSnapshot, fact: ToolStarted | ToolWaiting | SubagentPaused) -> RunSnapshot:
    match fact:
        case ToolStarted(call):
            paused = {key: pause for key, pause in state.paused.items() if key != call.id}
            return replace(state, started=state.started | {call.id}, paused=paused)
        case ToolWaiting(call):
            return replace(state, paused={**state.paused, call.id: fact})
        case SubagentPaused(call, records):
            facts = (*state.progress.get(call.id, ()), *map(fact_from_json, records))
            return replace(
                state, paused={**state.paused, call.id: fact}, progress={**state.progress, call.id: facts}
            )


def _on_reply(state: RunSnapshot, reply: Replied) -> RunSnapshot:
    turn, before = _sendable(reply.turn), state.turns
    update = functools.partial(
        replace, state, usage=state.usage + reply.usage, context_tokens=reply.usage.tokens
    )
    if reply.stop == "tool_use" and turn.calls:
        return update(phase="acting", turns=(*before, turn), calls=turn.calls, cutoffs=0)
    if reply.stop in ("end_turn", "stop_sequence") and not turn.calls:
        turns = (*before, turn) if turn.text else before
        return update(phase="answered", turns=turns, output=reply.turn.text, answered=True, cutoffs=0)
    if reply.stop == "pause_turn" and not turn.calls:
        # A request may end on the model's own turn only while a server tool is at work in it.
        if any(block.to_json().get("type") == "server_tool_use" for block in turn.blocks):
            return update(turns=(*before, turn))
        return update(turns=(*before, turn, UserTurn.of(prompt("runtime/go-on"))) if turn.text else before)
    return _discard(update(context_tokens=reply.usage.prompt_tokens), reply.stop)


def _discard(state: RunSnapshot, stop: str) -> RunSnapshot:
    """Leave a reply out of the history: its calls may be truncated, and its text is not an answer."""
    again, fault = _UNUSABLE.get(stop, (None, f"The model stopped for an unexpected reason: {stop}."))
    if again and state.cutoffs < MAX_CUTOFFS:
        return replace(state, turns=(*state.turns, UserTurn.of(prompt(again))), cutoffs=state.cutoffs + 1)
    return replace(state, phase="faulted", error=fault)


def _sendable(turn: AssistantTurn) -> AssistantTurn:
    """Drop blank text and rename repeated call ids, because the API refuses both."""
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
    if fact.denied:
        state = replace(state, denied=tuple(dict.fromkeys((*state.denied, fact.denied))))
    elif fact.result.is_error:
        state = replace(state, tool_errors=tuple(dict.fromkeys((*state.tool_errors, fact.call.name))))
    results = (*state.results, fact.result)
    if any(call.id != fact.result.call_id for call in state.pending):
        return replace(state, results=results)
    turns = _with_results(state, results)
    return replace(
        state,
        phase="thinking",
        turns=turns,
        calls=(),
        started=frozenset(),
        results=(),
        paused={},
        progress={},
    )


def unfinished_result(call: ToolCallBlock, state: RunSnapshot) -> ToolResultBlock:
    """Make the error result for a call that was interrupted or never ran."""
    text = prompt("runtime/interrupted" if call.id in state.started else "runtime/not-run")
    return ToolResultBlock(call.id, text, is_error=True)


def _with_results(state: RunSnapshot, results: Iterable[ToolResultBlock]) -> tuple[Turn, ...]:
    """Add a turn that answers every call of the last reply, in the order of the calls."""
    if not state.calls:
        return state.turns
    by_id = {result.call_id: result for result in results}
    answers = tuple(by_id.get(call.id) or unfinished_result(call, state) for call in state.calls)
    return (*state.turns, ToolTurn(answers))
