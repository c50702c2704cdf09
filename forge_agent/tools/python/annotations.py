"""Type annotations, as written, turned into JSON Schema."""

import ast
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from forge_agent.core.schema import object_schema
from forge_agent.core.turns import Json
from forge_agent.tools.python.module import Module

MAX_TYPES = 2_000  # in one file, with aliases expanded
_AS = "$as"  # names the Python type into which the worker turns a JSON value
_CLASS = "$class"  # the module and name of a class of the agent's or the project's

_PLAIN: dict[str, Json] = {
    "str": {"type": "string"},
    "int": {"type": "integer"},
    "float": {"type": "number"},
    "bool": {"type": "boolean"},
    "None": {"type": "null"},
    "Path": {"type": "string", _AS: "Path"},
    "date": {"type": "string", "format": "date", _AS: "date"},
    "datetime": {"type": "string", "format": "date-time", _AS: "datetime"},
    "time": {"type": "string", "format": "time", _AS: "time"},
    "UUID": {"type": "string", "format": "uuid", _AS: "UUID"},
    "Decimal": {"type": ["number", "string"], "pattern": r"^-?[0-9]+(\.[0-9]+)?$", _AS: "Decimal"},
    "PositiveInt": {"type": "integer", "exclusiveMinimum": 0},
    "PositiveFloat": {"type": "number", "exclusiveMinimum": 0},
    "NonNegativeInt": {"type": "integer", "minimum": 0},
    "NonNegativeFloat": {"type": "number", "minimum": 0},
    "EmailStr": {"type": "string", "format": "email"},
    **{name: {"type": "string", "format": "uri"} for name in ("AnyUrl", "AnyHttpUrl", "HttpUrl")},
    "Any": {},
}
_CONSTRAINED = {"conint": "int", "confloat": "float", "condecimal": "Decimal", "constr": "str"}  # pydantic's
_ARRAYS: dict[str, Json] = {
    **{name: {} for name in ("list", "List", "Sequence", "Iterable", "Collection")},
    **{name: {_AS: "tuple"} for name in ("tuple", "Tuple")},
    **{name: {_AS: "set"} for name in ("set", "Set")},
    **{name: {_AS: "frozenset"} for name in ("frozenset", "FrozenSet")},
}
_TABLES = ("dict", "Dict", "Mapping", "MutableMapping")
_LITERALS = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}
_CHOICES = (
    "Use str, int, float, bool, Path, date, datetime, Decimal, Literal[...], list[T], tuple[T, ...], set[T], "
    "dict[str, T], T | None, or an Enum, dataclass, TypedDict or pydantic model from tools/ or the project."
)
# The keywords of pydantic's `Field`, as JSON Schema has them.
_KEYWORDS = {
    "description": ("description",),
    "examples": ("examples",),
    "pattern": ("pattern",),
    "ge": ("minimum",),
    "gt": ("exclusiveMinimum",),
    "le": ("maximum",),
    "lt": ("exclusiveMaximum",),
    "min_length": ("minLength", "minItems"),
    "max_length": ("maxLength", "maxItems"),
}


class Unsupported(Exception):
    """An annotation has no schema. The message says what to use."""


def for_model(schema: Any) -> Any:
    """Copy `schema` without the `$as` and `$class` keys, which only the worker uses."""
    if isinstance(schema, dict):
        return {key: for_model(value) for key, value in schema.items() if key not in (_AS, _CLASS)}
    return list(map(for_model, schema)) if isinstance(schema, list) else schema


@dataclass
class Parameter:
    """A function's parameter, or a field of a class."""

    schema: Json
    required: bool = True
    options: dict[str, ast.expr] = field(default_factory=dict)  # what its `Field(...)` was given


class Annotations:
    """Reads the annotations of one tool. Each is read in the module where it is written."""

    def __init__(self) -> None:
        self._types = 0

    def parameter(self, module: Module, annotation: ast.expr | None, default: ast.expr | None) -> Parameter:
        if annotation is None:
            raise Unsupported("it has no type. Annotate it, or add a file of its name under resources/.")
        try:
            return self._parameter(module, annotation, default)
        except RecursionError:
            raise Unsupported("its type refers to itself. Use dict[str, Any] for the nested part.") from None

    def _parameter(self, module: Module, annotation: ast.expr, default: ast.expr | None) -> Parameter:
        options: dict[str, ast.expr] = {}
        for note in _notes(module, annotation):
            options |= _field_options(module, note) or {}
        if default:
            given = _field_options(module, default)
            options |= {"default": default} if given is None else given
        schema = _constrained(module, self._schema(module, annotation), options)
        if "default" in options:
            with suppress(ValueError, TypeError):  # a computed default still applies; it is only not shown
                schema |= {"default": module.value(options["default"])}
        return Parameter(schema, not options.keys() & {"default", "default_factory"}, options)

    def _schema(self, module: Module, node: ast.AST) -> Json:
        self._types += 1
        if self._types > MAX_TYPES:
            raise Unsupported(f"the file's types have more than {MAX_TYPES:,} parts. Simplify them.")
        if found := module.find(node):
            return self._schema(*found)
        match node:
            case ast.Constant(str(text)):
                return self._schema(module, _unquote(text))
            case ast.ClassDef():
                return _enum(module, node) if module.is_enum(node) else self._record(module, node)
            case ast.BinOp(left, ast.BitOr(), right):
                return _union([self._schema(module, left), self._schema(module, right)])
            case ast.Call(maker, [_, base]) if module.plain_name(maker) == "NewType":
                return self._schema(module, base)
            case ast.Call(maker, [], keywords) if kind := _CONSTRAINED.get(module.plain_name(maker)):
                return _constrained(module, _PLAIN[kind], {each.arg or "": each.value for each in keywords})
            case ast.Subscript(base, inside):
                arguments = inside.elts if isinstance(inside, ast.Tuple) else [inside]
                return self._generic(module, module.plain_name(base), arguments)
        name = module.plain_name(node)
        return _PLAIN[name] if name in _PLAIN else self._generic(module, name, [])

    def _generic(self, module: Module, name: str, arguments: list[ast.expr]) -> Json:
        match name, arguments:
            case "Optional", [inner]:
                return _union([self._schema(module, inner), _PLAIN["None"]])
            case "Union", [_, *_]:
                return _union([self._schema(module, inner) for inner in arguments])
            case "Required" | "NotRequired", [inner]:
                return self._schema(module, inner)
            case "Annotated", [inner, *notes]:
                schema = self._schema(module, inner)
                for note in notes:
                    if (options := _field_options(module, note)) is None:
                        schema = schema | {
                            "description": _constant(module, note, "a description or Field", str)
                        }
                    schema = _constrained(module, schema, options or {})
                return schema
            case "Literal", [_, *_]:
                return _one_of(
                    [_constant(module, item, "a string, number or bool", *_LITERALS) for item in arguments]
                )
            case _ if name in _ARRAYS:
                return {"type": "array", **self._items(module, name, arguments), **_ARRAYS[name]}
            case _, [] if name in _TABLES:
                return {"type": "object"}
            case _, [key, value] if name in _TABLES:
                return _table(self._schema(module, key), self._schema(module, value))
        raise Unsupported(f"a model cannot pass `{name}`. {_CHOICES}")

    def _items(self, module: Module, name: str, arguments: list[ast.expr]) -> Json:
        items = [self._schema(module, item) for item in arguments if ast.unparse(item) != "..."]
        kind = _ARRAYS[name].get(_AS, "list")
        if kind == "tuple" and items and len(items) == len(arguments):
            return {"prefixItems": items, "minItems": len(items), "maxItems": len(items)}
        if len(items) > 1:
            raise Unsupported(f"{name}[...] takes one type. Write {name}[A | B].")
        return {"items": items[0] if items else {}}

    def _record(self, module: Module, node: ast.ClassDef) -> Json:
        """Describe a TypedDict, dataclass, named tuple or pydantic model, with the fields of its bases."""
        bases = [self._schema(module, base) for base in node.bases if module.find(base)]
        decorators = (each.func if isinstance(each, ast.Call) else each for each in node.decorator_list)
        kinds = set(map(module.plain_name, (*node.bases, *decorators)))
        is_object = bool(kinds & {"dataclass", "BaseModel", "NamedTuple"}) or any(_CLASS in b for b in bases)
        if not (bases or is_object or "TypedDict" in kinds):
            raise Unsupported(f"a model cannot pass `{node.name}`. {_CHOICES}")
        fields = {
            key: Parameter(schema, key in base.get("required", ()))
            for base in reversed(bases)
            for key, schema in base.get("properties", {}).items()
        }
        total = "total=False" not in map(ast.unparse, node.keywords)
        for entry in (entry for entry in node.body if isinstance(entry, ast.AnnAssign)):
            key, written = ast.unparse(entry.target), ast.unparse(entry.annotation)
            if is_object and (
                key.startswith("_") or key == "model_config" or "ClassVar" in written or "KW_ONLY" in written
            ):
                continue
            part = self._parameter(module, entry.annotation, entry.value)
            part.required &= "NotRequired[" not in written and (total or "Required[" in written)
            if alias := part.options.get("validation_alias") or part.options.get("alias"):
                key = _constant(module, alias, "a string", str)
            if "init" not in part.options or module.value(part.options["init"]):
                fields[key] = part
        return record_schema(fields) | ({_CLASS: [module.name, node.name]} if is_object else {})


def record_schema(fields: dict[str, Parameter]) -> Json:
    required = {key: part.schema for key, part in fields.items() if part.required}
    return object_schema(required, {key: part.schema for key, part in fields.items() if not part.required})


def _notes(module: Module, annotation: ast.AST) -> list[ast.expr]:
    """List what follows the type in `Annotated[T, ...]`."""
    match annotation:
        case ast.Subscript(base, ast.Tuple([_, *notes])) if module.plain_name(base) == "Annotated":
            return notes
    return []


def _field_options(module: Module, node: ast.expr) -> dict[str, ast.expr] | None:
    """Read a call of pydantic's `Field` or of dataclasses' `field`. Anything else gives None."""
    if not (isinstance(node, ast.Call) and module.plain_name(node.func) in ("Field", "field")):
        return None
    options = {"default": node.args[0]} if node.args else {}
    options |= {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
    return {name: value for name, value in options.items() if ast.unparse(value) != "..."}


def _constrained(module: Module, schema: Json, options: dict[str, ast.expr]) -> Json:
    """Add a `Field`'s description and limits. On a plain function, only the schema enforces them."""
    added: Json = {}
    for name in options.keys() & _KEYWORDS.keys():
        try:
            value = module.value(options[name])
        except (ValueError, TypeError):
            if name in ("description", "examples"):
                continue
            raise Unsupported(
                f"Field({name}=...) must be written out, or be a constant in this file."
            ) from None
        if name in ("ge", "gt", "le", "lt"):
            value = float(value) if isinstance(value, str) else value  # from Decimal("…")
        keywords = {"string": _KEYWORDS[name][:1], "array": _KEYWORDS[name][-1:]}.get(str(schema.get("type")))
        added |= dict.fromkeys(keywords or _KEYWORDS[name], value) if value is not None else {}
    return schema | dict(sorted(added.items()))


def _constant(module: Module, node: ast.expr, wanted: str, *kinds: type) -> Any:
    with suppress(ValueError, TypeError):
        if type(value := module.value(node)) in kinds:
            return value
    raise Unsupported(f"`{ast.unparse(node)}` must be {wanted}, written out.")


def _one_of(values: list[Any]) -> Json:
    return _union([{"type": _LITERALS[type(value)]} for value in values]) | {"enum": values}


def _enum(module: Module, node: ast.ClassDef) -> Json:
    members, by_value = module.members(node)
    if not members:
        raise Unsupported(f"`{node.name}` has no members that are written out.")
    marks = {_AS: "value" if by_value else "name", _CLASS: [module.name, node.name]}
    unexplained = by_value and not all(isinstance(value, str) for value in members.values())
    legend = {"description": ", ".join(f"{value}: {name}" for name, value in members.items())}
    return _one_of(list(dict.fromkeys(members.values()))) | marks | (legend if unexplained else {})


def _table(key: Json, value: Json) -> Json:
    if key.get("type") != "string" or _AS in key:
        raise Unsupported("the keys of a JSON object are strings. Use dict[str, T].")
    names = {"propertyNames": key} if "enum" in key else {}
    return {"type": "object", **names, **({"additionalProperties": value} if value else {})}


def _unquote(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise Unsupported(f'{text!r} is not a type. To describe it, write Annotated[T, "..."].') from None


def _union(choices: list[Json]) -> Json:
    flat = [
        inner for choice in choices for inner in (choice["anyOf"] if [*choice] == ["anyOf"] else [choice])
    ]
    if any([*choice] != ["type"] for choice in flat):
        return {"anyOf": flat}
    listed = (choice["type"] if isinstance(choice["type"], list) else [choice["type"]] for choice in flat)
    types = list(dict.fromkeys(name for names in listed for name in names))
    return {"type": types if len(types) > 1 else types[0]}
