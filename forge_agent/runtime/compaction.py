"""Shortening a long conversation: the task and the recent turns stay, and the rest becomes a summary."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from forge_agent.core.errors import ContextTooLong, SmithyError
from forge_agent.core.events import Event, Listener, Spent, TextStreamed
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.turns import (
    AssistantTurn,
    Block,
    ImageBlock,
    ThinkingBlock,
    ToolCallBlock,
    ToolResultBlock,
    ToolTurn,
    Turn,
    UserTurn,
    pictures_in,
)
from forge_agent.gateway.model import BYTES_PER_TOKEN, InvokeModel, Request
from forge_agent.runtime.reducer import RunSnapshot

FULL = 0.8  # of the window; the rest is for the reply
IMAGE_TOKENS = 1600
ASSUMED_WINDOW = 128_000
MIN_ROOM = 500  # tokens for the summary and the recent turns
MAX_RECENT = 40_000  # tokens of recent turns that are kept word for word
MAX_SUMMARY_WORDS = 1500
MAX_SUMMARY_TOKENS = 8192  # thinking included
MIN_PIECE_BYTES = 2000


class NoSummary(SmithyError):
    """The model would not write a whole summary."""


def conversation_tokens(state: RunSnapshot) -> int:
    """Estimate the next request's size: the count at the last reply, plus a guess at what came since."""
    if not state.context_tokens:
        return _setup_tokens(state) + _tokens(state.turns)
    since = takewhile(lambda turn: not isinstance(turn, AssistantTurn), reversed(state.turns))
    return state.context_tokens + _tokens(since)


def is_crowded(state: RunSnapshot, window: int | None) -> bool:
    return window is not None and conversation_tokens(state) > window * FULL


async def compact(
    state: RunSnapshot,
    model: str,
    invoke: InvokeModel,
    window: int | None,
    keep: str,
    report: Listener,
) -> tuple[Turn, ...] | None:
    """Return a shorter history, with the text `keep` after its summary. Return None if nothing can go."""
    window = window or ASSUMED_WINDOW
    tasks = _tasks(state, window)
    fixed = _setup_tokens(state) + _tokens(tasks) + _text_tokens(keep)
    room = max(int(window * FULL) - fixed, MIN_ROOM)
    older, recent = _divide(state, room)
    # Compare messages, since a turn that came back from the log is a different object.
    if all(turn.message in [task.message for task in tasks] for turn in older):
        return None if (*older, *recent) == state.turns else (*older, *recent)
    words = min(room // 8, MAX_SUMMARY_WORDS)
    summary = await _summarise("\n\n".join(_narrate(older)), model, invoke, window, words, report)
    kept = [task for task in tasks if task.message not in [turn.message for turn in recent]]
    return (*kept, UserTurn.of(prompt("runtime/summary", summary=summary, keep=keep).strip()), *recent)


def _tasks(state: RunSnapshot, window: int) -> list[UserTurn]:
    """List the tasks to keep word for word: the current one, and the first unless it is very long."""
    first, current = state.first_task, state.task
    began = [first] if first and first != current and _tokens([first]) < window // 16 else []
    return [*began, current] if current else began


def _divide(state: RunSnapshot, room: int) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
    """Split the turns into those to summarise and those to keep. A call stays with its result."""
    turns = state.turns
    starts = [index for index, turn in enumerate(turns) if not isinstance(turn, ToolTurn)]
    cut = starts.pop() if starts else 0
    if _tokens(turns[cut:]) > room // 2:
        last = tuple(_clip_results(turn, room // 3) for turn in turns[cut:])
        must_stay = state.calls or (state.task and turns[cut].message == state.task.message)
        return (turns[:cut], last) if must_stay or _tokens(last) <= room // 2 else (turns, ())
    spare = min(room // 4, _tokens(turns) // 4, MAX_RECENT) - _tokens(turns[cut:])
    for start in reversed(starts):
        spare -= _tokens(turns[start:cut])
        if spare < 0:
            break
        cut = start
    return turns[:cut], turns[cut:]


def _clip_results(turn: Turn, tokens: int) -> Turn:
    def shorten(block: Block) -> Block:
        if not isinstance(block, ToolResultBlock) or not block.output:
            return block
        share = tokens * BYTES_PER_TOKEN // len(turn.blocks)
        characters = share * len(block.output) // len(block.output.encode())
        output, pictures = clip(block.output, max(characters, 100)), block.pictures
        fitting = max(share // BYTES_PER_TOKEN // IMAGE_TOKENS, 1)
        if len(pictures) > fitting:
            output += f"\n[Only the first {fitting} of {len(pictures)} pictures fit. Ask for fewer at once.]"
        return replace(block, output=output, pictures=pictures[:fitting])

    return replace(turn, blocks=tuple(map(shorten, turn.blocks)))


async def _summarise(
    history: str, model: str, invoke: InvokeModel, window: int, words: int, report: Listener
) -> str:
    """Read the history a piece at a time, carrying the summary forward."""

    def quietly(event: Event) -> None:
        if not isinstance(event, TextStreamed):  # a summary is not an answer
            report(event)

    async def ask(summary: str, piece: str) -> str:
        turn = UserTurn.of(prompt("runtime/summarise-piece", summary=summary, piece=piece))
        for limit in (words, words // 2):
            system = prompt("runtime/summarise", words=limit)
            request = Request(model, system, (), (turn,), min(max(window // 4, 512), MAX_SUMMARY_TOKENS))
            reply = await invoke(request, quietly)
            report(Spent(reply.usage, reply.stop))
            if reply.stop == "model_context_window_exceeded":
                raise ContextTooLong("The model's context window is too small to summarise in.")
            if reply.stop == "end_turn" and reply.turn.text.strip():
                return reply.turn.text.strip()
        raise NoSummary(f"The model gave no whole summary ({reply.stop}), so the conversation is as it was.")

    summary, size = "", max(window // 2 * BYTES_PER_TOKEN, MIN_PIECE_BYTES)
    while history:
        piece = history[:size].encode(errors="replace")[:size].decode(errors="ignore")
        try:
            summary = await ask(summary, piece)
            history = history[len(piece) :]
        except ContextTooLong:  # the window is smaller than we were told
            size = min(size, len(piece.encode())) // 2
            if size < MIN_PIECE_BYTES // 2:
                raise
    return summary


def _narrate(turns: Iterable[Turn]) -> Iterator[str]:
    for turn in turns:
        yield from (f"[{turn.role}] {text}" for block in turn.blocks if (text := _text(block)))


def _text(block: Block) -> str:
    match block:
        case ToolCallBlock():
            return f"calls {block.name} {json.dumps(block.input, ensure_ascii=False)}"
        case ToolResultBlock():
            output = block.output + " (an image)" * len(block.pictures)
            return f"error: {output}" if block.is_error else output
        case ImageBlock():
            return "(an image)"
        case ThinkingBlock():
            return ""
    return str(block.to_json().get("text", block.to_json()))


def _tokens(turns: Iterable[Turn]) -> int:
    return sum(
        _text_tokens(_text(block)) + IMAGE_TOKENS * len(list(pictures_in([block])))
        for turn in turns
        for block in turn.blocks
    )


def _setup_tokens(state: RunSnapshot) -> int:
    return _text_tokens(state.setup.system + json.dumps(state.setup.tools)) if state.setup else 0


def _text_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 10  # and some for the framing
