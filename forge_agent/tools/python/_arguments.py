"""Turns JSON arguments into what a tool's annotations promise. It runs in the sandbox (see _bootstrap.py)."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAKERS: dict[str, Callable[[Any], Any]] = {
    "Path": lambda text: import_module("pathlib").Path(text),
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "date": lambda text: import_module("datetime").date.fromisoformat(text),
    "datetime": lambda text: import_module("datetime").datetime.fromisoformat(text.replace("Z", "+00:00")),
    "time": lambda text: import_module("datetime").time.fromisoformat(text.replace("Z", "+00:00")),
    "Decimal": lambda number: import_module("decimal").Decimal(str(number)),
    "UUID": lambda text: import_module("uuid").UUID(text),
}
_TYPES: dict[type, tuple[str, ...]] = {
    type(None): ("null",),
    bool: ("boolean",),
    int: ("integer", "number"),
    float: ("number", "integer"),
    str: ("string",),
    list: ("array",),
    dict: ("object",),
}


def convert(value: Any, schema: Any) -> Any:
    """Give a value that fits `schema` the Python type that the schema's marks name."""
    if "anyOf" in schema:
        return convert(value, choose(value, schema))
    kind, maker = _json_type(value, schema), schema.get("$as")
    if kind == "array":
        items = schema.get("prefixItems") or [schema.get("items", {})] * len(value)
        value = list(map(convert, value, items))
    elif kind == "object":
        known, rest = schema.get("properties", {}), schema.get("additionalProperties") or {}
        value = {key: convert(item, known.get(key, rest)) for key, item in value.items()}
    elif kind in ("integer", "number") and maker != "Decimal":
        value = int(value) if kind == "integer" else float(value)
    if "$class" in schema:
        module, name = schema["$class"]
        made = getattr(import_module(module), name)
        return made[value] if maker == "name" else made(value) if maker == "value" else made(**value)
    return MAKERS[maker](value) if maker else value


def choose(value: Any, schema: Any) -> Any:
    """Pick the first choice of a union that `value` fits."""
    return next((choice for choice in schema["anyOf"] if _fits(value, choice)), {})


def field_defaults(function: Callable[..., Any]) -> dict[str, Any]:
    """Work out the defaults that are written with pydantic's `Field`, which only a model would apply."""
    if "pydantic" not in sys.modules:
        return {}
    return {name: field.get_default(call_default_factory=True) for name, field in _fields(function).items()}


@cache
def _fields(function: Callable[..., Any]) -> dict[str, Any]:
    import inspect

    fields = {}
    for name, parameter in inspect.signature(function).parameters.items():
        annotation, has_default = parameter.annotation, parameter.default is not parameter.empty
        if (
            isinstance(annotation, str) and "Field(" in annotation
        ):  # under `from __future__ import annotations`
            annotation = eval(annotation, inspect.unwrap(function).__globals__)
        notes = getattr(annotation, "__metadata__", ())
        for field in (*notes, parameter.default) if not has_default or _is_field(parameter.default) else ():
            if _is_field(field) and not field.is_required():
                fields[name] = field
    return fields


def _is_field(value: Any) -> bool:
    return type(value).__name__ == "FieldInfo"


def _json_type(value: Any, schema: Any) -> str | None:
    allowed = schema.get("type", ())
    names = ("number",) if isinstance(value, float) and not value.is_integer() else _TYPES[type(value)]
    return next((name for name in names if name in allowed), None)


def _fits(value: Any, schema: Any) -> bool:
    if "anyOf" in schema:
        return any(_fits(value, choice) for choice in schema["anyOf"])
    if not _json_type(value, schema) or value not in schema.get("enum", [value]):
        return False
    if "properties" in schema:
        known = schema["properties"]
        has_keys = set(schema.get("required", ())) <= set(value) <= set(known)
        return has_keys and all(_fits(item, known[key]) for key, item in value.items() if _typed(known[key]))
    if "prefixItems" in schema:
        return len(value) == len(schema["prefixItems"])
    if isinstance(value, str) and schema.get("$as") in MAKERS:
        try:
            MAKERS[schema["$as"]](value)
        except (ValueError, ArithmeticError):
            return False
    return not _typed(schema.get("items", {})) or all(_fits(item, schema["items"]) for item in value)


def _typed(schema: Any) -> bool:
    return "type" in schema or "anyOf" in schema
