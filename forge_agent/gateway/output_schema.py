"""Rewrites an `outputSchema` into the subset of JSON Schema that providers can enforce while a model writes.

The answer is still checked against the whole schema afterwards, so bounds may be dropped here.
"""

from typing import Any

from forge_agent.core.turns import Json

_KEPT = {"type", "properties", "required", "additionalProperties", "items", "enum", "anyOf", "description"}
_DROPPED = {
    *("$schema", "$comment", "title", "default", "examples", "format", "pattern", "minLength", "maxLength"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minItems", "maxItems", "uniqueItems"),
}


class _NotEnforceable(Exception):
    pass


def enforceable(schema: Json, *, optional_keys: bool) -> Json | None:
    """Return the schema in that subset, or None if it has no form there. OpenAI allows no optional keys."""
    try:
        return _rewrite(schema, optional_keys) if schema.get("type") == "object" else None
    except _NotEnforceable:
        return None


def _rewrite(schema: Any, optional_keys: bool) -> Json:
    if not isinstance(schema, dict) or schema.keys() - _KEPT - _DROPPED:
        raise _NotEnforceable
    kept = {key: value for key, value in schema.items() if key in _KEPT}
    if "anyOf" in kept and kept.keys() <= {"anyOf", "description"}:
        return kept | {"anyOf": [_rewrite(choice, optional_keys) for choice in kept["anyOf"]]}
    values = kept.get("enum", ())
    if values and all(isinstance(value, str) for value in values):
        kept.setdefault("type", "string")
    if "anyOf" in kept or "type" not in kept or any(isinstance(value, dict | list) for value in values):
        raise _NotEnforceable
    if "array" in kept["type"]:
        kept["items"] = _rewrite(kept.get("items"), optional_keys)
    if "object" in kept["type"]:
        kept |= _closed_object(kept, optional_keys)
    return kept


def _closed_object(schema: Json, optional_keys: bool) -> Json:
    """Forbid unlisted keys, as providers require. An object that is meant to allow them is unsupported."""
    properties, required = schema.get("properties", {}), set(schema.get("required", ()))
    listed = required <= properties.keys() if optional_keys else required == properties.keys()
    if not properties or not listed or schema.get("additionalProperties", False) is not False:
        raise _NotEnforceable
    rewritten = {name: _rewrite(part, optional_keys) for name, part in properties.items()}
    return {"properties": rewritten, "additionalProperties": False}
