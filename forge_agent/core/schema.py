"""Checking values against JSON Schemas. The library is slow to import, so it loads on first use."""

import json
import re
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from forge_agent.core.text import clip
from forge_agent.core.turns import Json

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator


TEXT: Json = {"type": "string"}
TEXTS: Json = {"type": "array", "items": TEXT}
ANY_OBJECT: Json = {"type": "object", "additionalProperties": True}


def object_schema(required: Json, optional: Json | None = None) -> Json:
    """Make the schema of an object with these properties and no others."""
    needed = {"required": list(required)} if required else {}
    return {
        "type": "object",
        "properties": required | (optional or {}),
        "additionalProperties": False,
        **needed,
    }


TASK_SCHEMA = object_schema({"task": TEXT | {"minLength": 1}})  # of an agent that is called as a tool


def schema_faults(schema: Json, value: object) -> list[str]:
    """List the first few ways in which `value` does not fit `schema`."""
    return [
        f"{'.'.join(map(str, fault.absolute_path))}: ".removeprefix(": ") + _message(fault)
        for fault in islice(_validator(json.dumps(schema)).iter_errors(value), 5)  # type: ignore[arg-type]
    ]


def _message(fault: "ValidationError") -> str:
    """Add the limit, where the library says only that a value is too long."""
    limit = f" (at most {fault.validator_value})" if fault.validator in ("maxLength", "maxItems") else ""
    return clip(fault.message, 300) + limit


def schema_problem(schema: Json) -> str | None:
    """Say why `schema` is not a usable JSON Schema, or return None if it is."""
    from jsonschema import Draft202012Validator, SchemaError

    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        return f"{'.'.join(map(str, error.absolute_path))}: ".removeprefix(": ") + error.message
    for reference in re.findall(r'(?<!\\)"\$ref": "([^"]*)"', json.dumps(schema, ensure_ascii=False)):
        if follow(reference, schema) is None:
            return f"$ref '{reference}' leads nowhere in this schema"
    return None


def follow(reference: str, root: Json) -> Any:
    """Return what a `$ref` points at inside `root`, or None. Nothing is fetched."""
    from referencing import Registry
    from referencing.exceptions import Unresolvable
    from referencing.jsonschema import DRAFT202012

    try:
        return Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(reference).contents
    except (Unresolvable, ValueError, TypeError):  # the last two: a path that leads through a list or number
        return None


@lru_cache(maxsize=1024)
def _validator(source: str) -> "Validator":
    from jsonschema import Draft202012Validator
    from jsonschema.validators import validator_for
    from referencing import Registry

    schema = json.loads(source)
    # An empty registry: by default a `$ref` to a URL would be fetched.
    return validator_for(schema, Draft202012Validator)(schema, registry=Registry())
