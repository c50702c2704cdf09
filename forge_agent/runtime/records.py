"""Events as JSON, for the run log and the wire."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, get_args

from forge_agent.core.events import Event, Fact, Patch
from forge_agent.core.turns import Json, block_from_json, turn_from_json
from forge_agent.core.usage import Usage


def event_to_json(event: Event) -> Json:
    """`{"type": "tool_started", …}`, with turns and blocks as the Messages API has them. Not redacted."""
    record: Json = {"type": _NAMES[type(event)]}
    for name, value in vars(event).items():
        record[name] = _FIELDS[name].dump(value) if name in _FIELDS and value is not None else value
    return record


def fact_from_json(record: Json) -> Fact:
    values: Json = {
        name: _FIELDS[name].load(value) if name in _FIELDS and value is not None else value
        for name, value in record.items()
        if name != "type"
    }
    return _FACTS[record["type"]](**values)


def _as_text(content: bytes) -> str:
    """Spell any bytes as text rather than base64, so that redaction can see into them."""
    return content.decode(errors="surrogateescape")


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _patch_to_json(patch: Patch) -> Json:
    pieces = [_as_text(piece) if isinstance(piece, bytes) else list(piece) for piece in patch.pieces]
    return {"digest": patch.digest, "pieces": pieces}


def _patch_from_json(data: Json) -> Patch:
    pieces = (_as_bytes(piece) if isinstance(piece, str) else tuple(piece) for piece in data["pieces"])
    return Patch(data["digest"], tuple(pieces))


class _Form(NamedTuple):
    """How to convert a field that is not plain JSON."""

    dump: Callable[[Any], Any]
    load: Callable[[Any], Any]


_BLOCK = _Form(lambda block: block.to_json(), block_from_json)
_FIELDS = {
    "call": _BLOCK,
    "result": _BLOCK,
    "event": _Form(event_to_json, fact_from_json),
    "tools": _Form(list, tuple),
    "allow": _Form(list, tuple),
    "turn": _Form(lambda turn: turn.message, turn_from_json),
    "turns": _Form(lambda turns: [t.message for t in turns], lambda data: tuple(map(turn_from_json, data))),
    "usage": _Form(Usage.to_json, lambda data: Usage(**data)),
    "before": _Form(_as_text, _as_bytes),
    "patch": _Form(_patch_to_json, _patch_from_json),
}
_NAMES = {kind: re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)}
_FACTS: dict[str, type[Fact]] = {_NAMES[kind]: kind for kind in get_args(Fact)}
