"""A conversation made fit to show: no secrets, no terminal escapes, nothing overlong."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, cast

from forge_agent.core.redaction import MASK, redact
from forge_agent.core.text import clip, printable
from forge_agent.core.turns import (
    CommandBlock,
    ImageBlock,
    TextBlock,
    ThinkingBlock,
    ToolCallBlock,
    ToolResultBlock,
    Turn,
)

RenderBlockKind = Literal["text", "thinking", "tool_call", "tool_result", "image", "command"]
RenderRole = Literal["user", "assistant", "tool"]


@dataclass(frozen=True)
class RenderBlock:
    kind: RenderBlockKind
    label: str
    text: str
    redacted: bool = False  # a secret was masked, or text was left out


@dataclass(frozen=True)
class RenderTurn:
    role: RenderRole
    blocks: tuple[RenderBlock, ...]


@dataclass(frozen=True)
class RenderTranscript:
    turns: tuple[RenderTurn, ...] = ()
    redaction_count: int = 0  # of blocks


@dataclass(frozen=True)
class SanitizeOptions:
    max_length: int = 2000
    secret_patterns: Sequence[str | re.Pattern[str]] = ()  # beyond the built-in ones


@dataclass(frozen=True)
class VisitContext:
    options: SanitizeOptions
    role: RenderRole


# A visitor is given blocks of its own kind only. It returns None to leave one out.
BlockVisitor = Callable[[Any, VisitContext], RenderBlock | None]
VisitorTable = Mapping[str, BlockVisitor]


def _sanitized(kind: RenderBlockKind, label: str, text: str, context: VisitContext) -> RenderBlock | None:
    masked = redact(text)
    for pattern in context.options.secret_patterns:
        masked = re.sub(pattern, MASK, masked)
    tidy = _tidy(printable(masked))
    # Cut last: half of a secret would no longer look like one.
    shown = clip(tidy, max(context.options.max_length, 2))
    if not shown and kind in ("text", "thinking"):
        return None
    return RenderBlock(kind, printable(label), shown, redacted=masked != text or shown != tidy)


def _tidy(text: str) -> str:
    """Collapse runs of blank lines and of spaces, keeping indentation."""
    lines = (re.sub(r"(?<=\S)[ \t]{3,}", " ", line.rstrip()) for line in text.split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")


def _text(block: TextBlock, context: VisitContext) -> RenderBlock | None:
    return _sanitized("text", context.role, block.text, context)


def _thinking(block: ThinkingBlock, context: VisitContext) -> RenderBlock | None:
    return _sanitized("thinking", "thinking", block.text, context)


def _tool_call(block: ToolCallBlock, context: VisitContext) -> RenderBlock | None:
    return _sanitized("tool_call", f"call {block.name}", json.dumps(block.input, ensure_ascii=False), context)


def _tool_result(block: ToolResultBlock, context: VisitContext) -> RenderBlock | None:
    return _sanitized("tool_result", "error" if block.is_error else "result", block.output, context)


def _image(block: ImageBlock, context: VisitContext) -> RenderBlock | None:
    size = len(block.data.rstrip("=")) * 3 // 4
    return _sanitized("image", "image", f"[{block.media_type}, {size:,} bytes]", context)


def _command(block: CommandBlock, context: VisitContext) -> RenderBlock | None:
    return _sanitized("command", "command", f"$ {block.command}\n{block.output}", context)


DEFAULT_SANITIZE_OPTIONS = SanitizeOptions()
DEFAULT_VISITORS: VisitorTable = MappingProxyType(
    {
        "text": _text,
        "thinking": _thinking,
        "tool_call": _tool_call,
        "tool_result": _tool_result,
        "image": _image,
        "command": _command,
    }
)


class TranscriptModel:
    """Projects turns through a table of visitors. `visitors` replaces the default ones kind by kind."""

    def __init__(self, options: SanitizeOptions | None = None, visitors: VisitorTable | None = None) -> None:
        self._options = options or DEFAULT_SANITIZE_OPTIONS
        self._visitors = {**DEFAULT_VISITORS, **(visitors or {})}

    def accept(self, turns: Iterable[Turn]) -> RenderTranscript:
        rendered = tuple(turn for turn in map(self._render, turns) if turn.blocks)
        return RenderTranscript(rendered, sum(block.redacted for turn in rendered for block in turn.blocks))

    def _render(self, turn: Turn) -> RenderTurn:
        context = VisitContext(self._options, cast(RenderRole, turn.role))
        known = (block for block in turn.blocks if block.kind in self._visitors)
        visited = (self._visitors[block.kind](block, context) for block in known)
        return RenderTurn(context.role, tuple(filter(None, visited)))


def format_transcript(transcript: RenderTranscript) -> list[str]:
    """Render as lines. Continuation lines are indented, so no text can be mistaken for a label."""
    blocks = (block for turn in transcript.turns for block in turn.blocks)
    return [
        line for block in blocks for line in f"{block.label}: {block.text}".replace("\n", "\n  ").split("\n")
    ]
