"""Keeps a request's pictures within its provider's limits. A line of text stands in for each one left out."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from forge_agent.core.turns import (
    Block,
    ImageBlock,
    TextBlock,
    ThinkingBlock,
    ToolResultBlock,
    Turn,
)
from forge_agent.gateway.model import Request
from forge_agent.gateway.providers import ProviderSpec

MAX_PICTURE_BYTES = 5_000_000  # of base64: the lowest limit among the providers

_UNSEEN = "[A picture was left out: this model cannot see pictures. Say so if the task depends on it.]"
_TOO_LARGE = "[A picture was left out: it is larger than the provider takes.]"
_TOO_MANY = "[A picture was left out, as one request holds only so many. Look at it again if you need it.]"


def without_pictures(request: Request) -> Request:
    return replace(request, turns=tuple(replace_pictures(turn, lambda _: _UNSEEN) for turn in request.turns))


def fit_pictures(request: Request, provider: ProviderSpec) -> Request:
    """Leave out the oldest pictures, many at a time so that the cached prompt seldom changes."""
    if not any(turn.pictures for turn in request.turns):
        return request
    dropped, changed_at = _count_dropped(request.turns, provider)
    numbers = iter(range(dropped))

    def reason(picture: ImageBlock) -> str | None:
        if len(picture.data) > MAX_PICTURE_BYTES:
            return _TOO_LARGE
        return None if next(numbers, None) is None else _TOO_MANY

    turns = [replace_pictures(turn, reason) for turn in request.turns]
    # Thinking is signed over what preceded it, so thinking from before the last drop is invalid.
    for index, turn in enumerate(turns[:changed_at]):
        turns[index] = replace(turn, blocks=tuple(b for b in turn.blocks if not isinstance(b, ThinkingBlock)))
    return replace(request, turns=tuple(turn for turn in turns if turn.blocks))


def _count_dropped(turns: tuple[Turn, ...], provider: ProviderSpec) -> tuple[int, int]:
    """Return how many of the oldest pictures must go, and the index of the last turn that forced a drop."""
    kept: deque[int] = deque()
    dropped = changed_at = 0

    def exceeds(share: float) -> bool:
        return len(kept) > provider.max_pictures * share or sum(kept) > provider.max_picture_bytes * share

    for index, turn in enumerate(turns):
        new = [size for picture in turn.pictures if (size := len(picture.data)) <= MAX_PICTURE_BYTES]
        kept += new
        if new and exceeds(1):
            changed_at = index
            while exceeds(0.5 if len(kept) > len(new) else 1):
                kept.popleft()
                dropped += 1
    return dropped, changed_at


def replace_pictures(turn: Turn, reason: Callable[[ImageBlock], str | None]) -> Turn:
    """Replace each picture for which `reason` gives a line."""

    def blocks() -> Iterator[Block]:
        for block in turn.blocks:
            if isinstance(block, ImageBlock) and (line := reason(block)):
                yield TextBlock(line)
            elif isinstance(block, ToolResultBlock):
                reasons = [(picture, reason(picture)) for picture in block.pictures]
                output = "\n".join([block.output, *(why for _, why in reasons if why)])
                yield replace(block, output=output, pictures=tuple(p for p, why in reasons if not why))
            else:
                yield block

    if not turn.pictures:
        return turn
    fitted = tuple(blocks())
    return turn if fitted == turn.blocks else replace(turn, blocks=fitted)
