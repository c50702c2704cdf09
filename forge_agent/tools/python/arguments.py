"""Puts a model's arguments in their one plain form, before any hook or rule sees them.

So a rule judges the very values that the tool gets, however the model spelt them.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from typing import Any

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import Json
from forge_agent.tools.python._arguments import MAKERS, choose

_EXAMPLES = {
    "date": "2024-03-31",
    "datetime": "2024-03-31T14:30:00Z",
    "time": "14:30:00",
    "UUID": "123e4567-e89b-12d3-a456-426614174000",
}


def tidy(arguments: Json, schema: Json) -> Json:
    """Drop needless nulls, read lists and objects that came as JSON text, and respell dates and paths."""
    tidied: Json = _walk(arguments, schema, _tidy_one, "")
    return tidied


def as_judged(arguments: Json, schema: Json) -> Json:
    """Turn each Decimal that came as text into a number for the rules, if no digit is lost that way."""
    judged: Json = _walk(arguments, schema, _number, "")
    return judged


def _walk(value: Any, schema: Json, change: Callable[[Any, Json, str], Any], where: str) -> Any:
    value = change(value, schema, where)
    if "anyOf" in schema:
        return _walk(value, _choice(value, schema), change, where)
    if isinstance(value, list) and "array" in _types(schema):
        fixed: dict[int, Any] = dict(enumerate(schema.get("prefixItems", ())))
        parts = (fixed.get(at, schema.get("items", {})) for at in range(len(value)))
        return [_walk(item, part or {}, change, where) for item, part in zip(value, parts, strict=True)]
    if isinstance(value, dict) and "object" in _types(schema):
        known: dict[str, Json] = schema.get("properties", {})
        rest: Json = schema.get("additionalProperties") or {}
        return {
            key: _walk(item, known.get(key, rest), change, f"{where}.{key}".lstrip("."))
            for key, item in value.items()
        }
    return value


def _choice(value: Any, schema: Json) -> Json:
    """Pick the choice of a union that fits, else the only one that could once the value is tidied."""
    kind = "array" if isinstance(value, list) else "object" if isinstance(value, dict) else "string"
    possible = [choice for choice in schema["anyOf"] if kind in _types(choice)]
    return choose(value, schema) or (possible[0] if len(possible) == 1 else {})


def _types(schema: Json) -> set[str]:
    """Name the JSON types that `schema` allows. None are named for a schema that allows anything."""
    if "anyOf" in schema:
        each = [_types(choice) for choice in schema["anyOf"]]
        return set().union(*each) if all(each) else set()
    kinds = schema.get("type", [])
    return {kinds} if isinstance(kinds, str) else set(kinds)


def _tidy_one(value: Any, schema: Json, where: str) -> Any:
    types, mark = _types(schema), schema.get("$as")
    if isinstance(value, str) and "string" not in types and types & {"array", "object"}:
        with suppress(ValueError, RecursionError):
            if isinstance(parsed := json.loads(value, parse_constant=int), list | dict):  # no NaN
                value = parsed
    if isinstance(value, dict) and "properties" in schema:
        optional = {
            key: part for key, part in schema["properties"].items() if key not in schema.get("required", ())
        }
        never_null = {key for key, part in optional.items() if _types(part) and "null" not in _types(part)}
        return {key: item for key, item in value.items() if item is not None or key not in never_null}
    if isinstance(value, str) and mark in (*_EXAMPLES, "Path"):
        try:
            made = MAKERS[mark](value)
        except ValueError:
            raise ToolError(
                f"{where}: {value[:80]!r} is not a {mark}. Write it as {_EXAMPLES[mark]}."
            ) from None
        return made.isoformat() if hasattr(made, "isoformat") else str(made)
    return value


def _number(value: Any, schema: Json, where: str) -> Any:
    if schema.get("$as") == "Decimal" and isinstance(value, str):
        exact = Decimal(value)
        if Decimal(str(float(exact))) == exact:
            return float(exact)
        if schema.keys() & {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}:
            raise ToolError(f"{where}: {value[:80]} has too many digits to check. Use at most 15.")
    return value
