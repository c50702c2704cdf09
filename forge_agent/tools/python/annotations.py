"""Type annotations, as written, turned into JSON Schema."""

import ast
import json
from typing import Any

from forge_agent.core.schema import object_schema
from forge_agent.core.turns import Json

MAX_TYPES = 2_000  # in one file, with aliases expanded
_AS = "$as"  # names the Python type into which the worker turns a JSON value

_PLAIN: dict[str, Json] = {
    "str": {"type": "string"},
    "int": {"type": "integer"},
    "float": {"type": "number"},
    "bool": {"type": "boolean"},
    "None": {"type": "null"},
    "Path": {"type": "string", _AS: "Path"},
    "Any": {},
}
_ARRAYS: dict[str, Json] = {
    **{name: {} for name in ("list", "List", "Sequence", "Iterable", "Collection")},
    **{name: {_AS: "tuple"} for name in ("tuple", "Tuple")},
    **{name: {_AS: "set"} for name in ("set", "Set")},
    **{name: {_AS: "frozenset"} for name in ("frozenset", "FrozenSet")},
}
_TABLES = ("dict", "Dict", "Mapping", "MutableMapping")
_LITERALS = {str: "string", int: "integer", bool: "boolean", type(None): "null"}
_CHOICES = (
    "Use str, int, float, bool, Path, Literal[...], list[T], tuple[T, ...], set[T], dict[str, T], T | None, "
    "or a TypedDict or alias defined in this file, and convert it inside the function."
)


class Unsupported(Exception):
    """An annotation has no schema. The message says what to use."""


def for_model(schema: Any) -> Any:
    """`schema` without the marks that are meant for the worker."""
    if isinstance(schema, dict):
        return {key: for_model(value) for key, value in schema.items() if key != _AS}
    return list(map(for_model, schema)) if isinstance(schema, list) else schema


class Annotations:
    """The annotations of one module, whose imports, aliases and classes they may name."""

    def __init__(self, tree: ast.Module) -> None:
        self._imported: dict[str, str] = {}
        self._defined: dict[str, ast.AST] = {}
        self._types = 0
        for node in tree.body:
            match node:
                case ast.ImportFrom(names=names):
                    self._imported |= {alias.asname: alias.name for alias in names if alias.asname}
                case ast.ClassDef(name=name):
                    self._defined[name] = node
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    self._defined[name] = value
                case _ if type(node).__name__ == "TypeAlias":  # the `type` statement of Python 3.12
                    self._defined[vars(node)["name"].id] = vars(node)["value"]

    def parameter(self, annotation: ast.expr | None, default: ast.expr | None) -> Json:
        if annotation is None:
            raise Unsupported("it has no type. Annotate it, or add a file of its name under resources/.")
        try:
            schema = self._schema(annotation)
        except RecursionError:
            raise Unsupported("its type refers to itself. Use dict[str, Any] for the nested part.") from None
        try:
            return schema | {"default": self._value(default)} if default else schema
        except (ValueError, TypeError):  # a computed default still applies; it is only not shown
            return schema

    def _value(self, node: ast.AST) -> Any:
        match node:
            case ast.Name(name) if name in self._defined:
                node = self._defined[name]
            case ast.Call(maker, [argument]) if self._name(maker) == "Path":
                node = argument
        return json.loads(json.dumps(ast.literal_eval(node), allow_nan=False))

    def _name(self, node: ast.AST) -> str:
        name = node.attr if isinstance(node, ast.Attribute) else ast.unparse(node)
        return self._imported.get(name, name)

    def _schema(self, node: ast.AST) -> Json:
        self._types += 1
        if self._types > MAX_TYPES:
            raise Unsupported(f"the file's types have more than {MAX_TYPES:,} parts. Simplify them.")
        match node:
            case ast.Constant(str(text)):
                return self._schema(_unquote(text))
            case ast.Name(name) if name in self._defined:
                return self._schema(self._defined[name])
            case ast.ClassDef():
                return self._typed_dict(node)
            case ast.BinOp(left, ast.BitOr(), right):
                return _union([self._schema(left), self._schema(right)])
            case ast.Subscript(base, inside):
                return self._generic(
                    self._name(base), inside.elts if isinstance(inside, ast.Tuple) else [inside]
                )
        name = self._name(node)
        return _PLAIN[name] if name in _PLAIN else self._generic(name, [])

    def _generic(self, name: str, arguments: list[ast.expr]) -> Json:
        match name, arguments:
            case "Optional", [inner]:
                return _union([self._schema(inner), _PLAIN["None"]])
            case "Union", [_, *_]:
                return _union([self._schema(inner) for inner in arguments])
            case "Required" | "NotRequired", [inner]:
                return self._schema(inner)
            case "Annotated", [inner, note]:
                return self._schema(inner) | {"description": self._constant(note, "a description", str)}
            case "Annotated", _:
                raise Unsupported('write Annotated[T, "a description"], with nothing else.')
            case "Literal", [_, *_]:
                values = [self._constant(item, "a string, integer or bool", *_LITERALS) for item in arguments]
                return _union([{"type": _LITERALS[type(value)]} for value in values]) | {"enum": values}
            case _ if name in _ARRAYS:
                return {"type": "array", **self._items(name, arguments), **_ARRAYS[name]}
            case _, [] if name in _TABLES:
                return {"type": "object"}
            case _, [key, value] if name in _TABLES:
                return self._table(self._schema(key), self._schema(value))
        raise Unsupported(f"a model cannot pass `{name}`. {_CHOICES}")

    def _constant(self, node: ast.expr, wanted: str, *kinds: type) -> Any:
        try:
            if type(value := self._value(node)) in kinds:
                return value
        except (ValueError, TypeError):
            pass
        raise Unsupported(f"`{ast.unparse(node)}` must be {wanted}, written out.")

    def _items(self, name: str, arguments: list[ast.expr]) -> Json:
        items = [self._schema(item) for item in arguments if ast.unparse(item) != "..."]
        kind = _ARRAYS[name].get(_AS, "list")
        if kind == "tuple" and items and len(items) == len(arguments):
            return {"prefixItems": items, "minItems": len(items), "maxItems": len(items)}
        if len(items) > 1:
            raise Unsupported(f"{name}[...] takes one type. Write {name}[A | B].")
        return {"items": items[0] if items else {}}

    def _table(self, key: Json, value: Json) -> Json:
        if key.get("type") != "string" or _AS in key:
            raise Unsupported("the keys of a JSON object are strings. Use dict[str, T].")
        names = {"propertyNames": key} if "enum" in key else {}
        return {"type": "object", **names, **({"additionalProperties": value} if value else {})}

    def _typed_dict(self, node: ast.ClassDef) -> Json:
        bases = [self._schema(base) for base in node.bases if self._name(base) in self._defined]
        if not bases and "TypedDict" not in map(self._name, node.bases):
            raise Unsupported(f"a model cannot pass `{node.name}`. {_CHOICES}")
        required = {key: base["properties"][key] for base in bases for key in base.get("required", ())}
        optional = {
            k: v for base in bases for k, v in base.get("properties", {}).items() if k not in required
        }
        total = "total=False" not in map(ast.unparse, node.keywords)
        for entry in node.body:
            if isinstance(entry, ast.AnnAssign):
                key, written = ast.unparse(entry.target), ast.unparse(entry.annotation)
                needed = "NotRequired[" not in written and (total or "Required[" in written)
                (required if needed else optional)[key] = self._schema(entry.annotation)
        return object_schema(required, optional)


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
