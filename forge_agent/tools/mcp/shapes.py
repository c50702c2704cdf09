"""Converts names, schemas and results between MCP and a model's API. The server still checks each call."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from jsonschema import Draft202012Validator
from mcp import types

from forge_agent.core.schema import follow
from forge_agent.core.turns import Json, ToolResultBlock
from forge_agent.tools.mcp.config import tagged, tool_prefix

MAX_NAME = 64

_COMBINATORS = ("allOf", "anyOf", "oneOf")
_TABLES = ("properties", "$defs", "definitions")
# This checks keywords only. `_self_contained` checks references later, once the whole schema is known.
_is_valid = Draft202012Validator(
    Draft202012Validator.META_SCHEMA, format_checker=Draft202012Validator.FORMAT_CHECKER
).is_valid


def api_names(tools: Sequence[tuple[str, str]]) -> list[str]:
    """Name each (server, tool). The names do not depend on their order."""
    wanted = [f"{tool_prefix(server)}__{_plain(tool)}" for server, tool in tools]
    return _distinct(wanted, [f"mcp__{server}__{tool}" for server, tool in tools])


def api_schema(schema: Json) -> tuple[Json, dict[str, str]]:
    """Return a valid, self-contained schema of one object, and the server's names for its properties."""
    schema = _valid(schema)
    properties, required = _members(schema, schema)
    names = _distinct([_plain(name) for name in properties], list(properties))
    server_names = dict(zip(names, properties, strict=True))
    flat = {
        **{key: schema[key] for key in (*_TABLES, "additionalProperties") if key in schema},
        "type": "object",
        "properties": {ours: properties[name] for ours, name in server_names.items()},
        "required": [ours for ours, name in server_names.items() if name in required],
    }
    return _self_contained(flat, flat), server_names


def tool_result(result: ToolResultBlock) -> types.CallToolResult:
    pictures = [types.ImageContent(data=each.data, mime_type=each.media_type) for each in result.pictures]
    return types.CallToolResult(
        content=[types.TextContent(text=result.output), *pictures], is_error=result.is_error
    )


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)


def _distinct(wanted: list[str], origins: list[str]) -> list[str]:
    """Make the names unique. Of two that clash, the one that was already valid stays as it is."""
    uses = Counter(wanted)
    return [
        name
        if 0 < len(name) <= MAX_NAME and (uses[name] == 1 or name == origin)
        else tagged(name, origin, MAX_NAME)
        for name, origin in zip(wanted, origins, strict=True)
    ]


def _valid(schema: Any) -> Any:
    """Drop the keywords that today's JSON Schema rejects."""
    if not isinstance(schema, dict):
        return schema if isinstance(schema, bool) else {}
    if _is_valid(schema):
        return schema
    tables = {
        key: {name: _valid(part) for name, part in schema[key].items()}
        for key in _TABLES
        if isinstance(schema.get(key), dict)
    }
    return {key: value for key, value in (schema | tables).items() if _is_valid({key: value})}


def _members(schema: Any, root: Json, followed: tuple[str, ...] = ()) -> tuple[Json, set[str]]:
    """Find the properties that any alternative of `schema` has, and those that every one requires."""
    if not isinstance(schema, dict):
        return {}, set()
    properties, required = dict(schema.get("properties", {})), set(schema.get("required", ()))
    groups = {key: schema[key] for key in _COMBINATORS if key in schema}
    if (reference := schema.get("$ref")) and reference not in followed:
        groups["$ref"], followed = [_valid(follow(reference, root))], (*followed, reference)
    for key, parts in groups.items():
        members = [_members(part, root, followed) for part in parts]
        for name, part in (item for found, _ in members for item in found.items()):
            known = properties.setdefault(name, part)
            if known != part and key != "allOf":
                properties[name] = {"anyOf": [known, part]}
        needs = [names for _, names in members]
        required |= set.union(*needs) if key == "allOf" else set.intersection(*needs)
    return properties, required


def _self_contained(value: Any, root: Json) -> Any:
    def leads_outside(key: str, text: str) -> bool:
        if key == "$ref":
            return not text.startswith("#") or not isinstance(follow(text, root), dict)
        return key in ("$id", "$schema", "$dynamicRef")

    if isinstance(value, list):
        return [_self_contained(item, root) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _self_contained(item, root)
        for key, item in value.items()
        if not (isinstance(item, str) and leads_outside(key, item))
    }
