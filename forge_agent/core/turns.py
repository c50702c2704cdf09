"""A conversation: turns of blocks.

They are stored and sent in the Messages API's form, so that a reply goes back exactly as it came.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from itertools import zip_longest
from typing import Any, ClassVar, Self

Json = dict[str, Any]


@dataclass(frozen=True)
class _Block:
    kind: ClassVar[str]
    # What the provider sent, fields unknown to us included. A signature may depend on any of them.
    received: Json | None = field(default=None, kw_only=True, repr=False, compare=False)

    def to_json(self) -> Json:
        return self.received or self._json()

    def _json(self) -> Json:
        raise NotImplementedError


@dataclass(frozen=True)
class TextBlock(_Block):
    kind = "text"
    text: str

    def _json(self) -> Json:
        return {"type": "text", "text": self.text}


@dataclass(frozen=True)
class ThinkingBlock(_Block):
    kind = "thinking"
    text: str
    signature: str = ""

    def _json(self) -> Json:
        return {"type": "thinking", "thinking": self.text, "signature": self.signature}


@dataclass(frozen=True)
class ToolCallBlock(_Block):
    kind = "tool_call"
    id: str
    name: str
    input: Json

    def _json(self) -> Json:
        return {"type": "tool_use", "id": self.id, "name": self.name, "input": self.input}


@dataclass(frozen=True)
class ImageBlock(_Block):
    kind = "image"
    media_type: str
    data: str = field(repr=False)  # base64

    @cached_property
    def digest(self) -> str:
        """Stands for the picture in logs, events and recordings."""
        return sha256(self.data.encode()).hexdigest()

    def _json(self) -> Json:
        source = {"type": "base64", "media_type": self.media_type, "data": self.data}
        return {"type": "image", "source": source}


@dataclass(frozen=True)
class ToolResultBlock(_Block):
    kind = "tool_result"
    call_id: str
    output: str
    is_error: bool = False
    pictures: tuple[ImageBlock, ...] = ()  # the model sees them after the output

    def _json(self) -> Json:
        parts = [block.to_json() for block in (TextBlock(self.output), *self.pictures)]
        content = parts if self.pictures else self.output
        result = {"type": "tool_result", "tool_use_id": self.call_id, "content": content}
        return {**result, "is_error": True} if self.is_error else {**result}


@dataclass(frozen=True)
class CommandBlock(_Block):
    """A command that the user ran, with its output. A model sees it as text."""

    kind = "command"
    command: str
    output: str = ""

    def _json(self) -> Json:
        return {"type": "text", "text": f"$ {self.command}\n{self.output}"}


@dataclass(frozen=True)
class DateBlock(_Block):
    """The day on which a task was given. A model sees it as text, but it is no part of the turn's `text`."""

    kind = "date"
    day: str

    @classmethod
    def today(cls) -> Self:
        now = datetime.now().astimezone()
        offset = now.isoformat(timespec="seconds")[19:]
        return cls(f"{now:%A %Y-%m-%d}, time zone {now:%Z} (UTC{offset})")

    def _json(self) -> Json:
        return {"type": "text", "text": f"<today>{self.day}</today>"}


@dataclass(frozen=True)
class ProviderBlock(_Block):
    """A block that only its provider understands, such as a server tool's call."""

    kind = "provider"


Block = (
    TextBlock
    | ThinkingBlock
    | ToolCallBlock
    | ToolResultBlock
    | ImageBlock
    | CommandBlock
    | DateBlock
    | ProviderBlock
)


def pictures_in(blocks: Iterable[Block]) -> Iterator[ImageBlock]:
    """Yield the pictures among these blocks, and those inside tools' results."""
    for block in blocks:
        if isinstance(block, ImageBlock):
            yield block
        elif isinstance(block, ToolResultBlock):
            yield from block.pictures


_DATE = re.compile(r"<today>(\w+ [\d-]{10}, time zone .*)</today>")


def block_from_json(data: Json) -> Block:
    match data:
        case {"type": "text", "text": text} if dated := _DATE.fullmatch(text):
            return DateBlock(dated[1], received=data)
        case {"type": "text"}:
            return TextBlock(data["text"], received=data)
        case {"type": "thinking" | "redacted_thinking"}:
            return ThinkingBlock(data.get("thinking", ""), data.get("signature", ""), received=data)
        case {"type": "tool_use"}:
            return ToolCallBlock(data["id"], data["name"], data["input"], received=data)
        case {"type": "tool_result", "content": list(content)}:
            parts = list(map(block_from_json, content))
            output = "\n".join(part.text for part in parts if isinstance(part, TextBlock))
            pictures = tuple(part for part in parts if isinstance(part, ImageBlock))
            return ToolResultBlock(data["tool_use_id"], output, data.get("is_error", False), pictures)
        case {"type": "tool_result"}:
            return ToolResultBlock(data["tool_use_id"], data["content"], data.get("is_error", False))
        case {"type": "image", "source": {"type": "base64"} as source}:
            return ImageBlock(source["media_type"], source["data"])
    return ProviderBlock(received=data)


@dataclass(frozen=True)
class _Turn:
    role: ClassVar[str]
    blocks: tuple[Block, ...]

    @classmethod
    def of(cls, text: str) -> Self:
        return cls((TextBlock(text),))

    @property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks if isinstance(block, TextBlock))

    @cached_property
    def calls(self) -> tuple[ToolCallBlock, ...]:
        return tuple(block for block in self.blocks if isinstance(block, ToolCallBlock))

    @cached_property
    def pictures(self) -> tuple[ImageBlock, ...]:
        return tuple(pictures_in(self.blocks))

    @cached_property
    def message(self) -> Json:
        """The turn as a Messages API message. Shared between requests: never change it."""
        role = "assistant" if self.role == "assistant" else "user"
        return {"role": role, "content": [block.to_json() for block in self.blocks]}

    @cached_property
    def encodings(self) -> dict[str, bytes]:
        """A cache of the turn's JSON for each model, since every request of a run sends it again."""
        return {}


@dataclass(frozen=True)
class UserTurn(_Turn):
    role = "user"


@dataclass(frozen=True)
class AssistantTurn(_Turn):
    role = "assistant"


@dataclass(frozen=True)
class ToolTurn(_Turn):
    """The results of the calls in the turn before it, in their order."""

    role = "tool"


Turn = UserTurn | AssistantTurn | ToolTurn


def turn_from_json(message: Json) -> Turn:
    blocks = tuple(map(block_from_json, message["content"]))
    if message["role"] == "assistant":
        return AssistantTurn(blocks)
    return ToolTurn(blocks) if blocks and isinstance(blocks[0], ToolResultBlock) else UserTurn(blocks)


def calls_with_results(turns: Sequence[Turn]) -> list[tuple[ToolCallBlock, ToolResultBlock | None]]:
    """Pair each call with its result, or with None if it was never answered."""
    pairs = []
    for turn, following in zip_longest(turns, turns[1:]):  # a later reply may use the same ids again
        blocks = following.blocks if following else ()
        results = {block.call_id: block for block in blocks if isinstance(block, ToolResultBlock)}
        pairs += [(call, results.get(call.id)) for call in turn.calls]
    return pairs
