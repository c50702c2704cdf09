"""The names that a tool's file defines or imports, read from its syntax tree."""

import ast
import json
from collections.abc import Callable
from typing import Any

Definition = tuple["Module", ast.AST]


class Module:
    """`helper` reads one of the agent's other files in tools/, by its name, if there is one."""

    def __init__(self, name: str, tree: ast.Module, helper: Callable[[str], "Module | None"]) -> None:
        self.name, self._helper = name, helper
        self._imported: dict[str, tuple[str, str]] = {}  # the module, and the name there
        self._defined: dict[str, ast.AST] = {}
        for node in tree.body:
            match node:
                case ast.ImportFrom(source, names, level):
                    source = f"tools.{source}" if level else source or ""
                    self._imported |= {alias.asname or alias.name: (source, alias.name) for alias in names}
                case ast.ClassDef(name=defined):
                    self._defined[defined] = node
                case ast.Assign([ast.Name(defined)], value) | ast.AnnAssign(
                    ast.Name(defined), _, ast.expr() as value
                ):
                    self._defined[defined] = value
                case _ if type(node).__name__ == "TypeAlias":  # the `type` statement of Python 3.12
                    self._defined[vars(node)["name"].id] = vars(node)["value"]

    def find(self, node: ast.AST) -> Definition | None:
        """Find what a name stands for, here or in the helper that it is imported from."""
        if not isinstance(node, ast.Name):
            return None
        if node.id in self._defined:
            return self, self._defined[node.id]
        source, name = self._imported.get(node.id, ("", ""))
        helper = self._helper(source.removeprefix("tools.")) if source.startswith("tools.") else None
        return helper.find(ast.Name(name)) if helper else None

    def plain_name(self, node: ast.AST) -> str:
        """Drop a name's module, and undo any `import … as`."""
        name = node.attr if isinstance(node, ast.Attribute) else ast.unparse(node)
        return self._imported.get(name, ("", name))[1]

    def value(self, node: ast.AST) -> Any:
        """Work out a value that is written out, as JSON. Raises ValueError or TypeError for any other."""
        if found := self.find(node):
            module, node = found
            return module._literal(node)
        return self._literal(node)

    def _literal(self, node: ast.AST) -> Any:
        match node:
            case ast.Call(maker, [argument]) if self.plain_name(maker) in ("Path", "Decimal"):
                node = argument
            case ast.Attribute(owner, member) if (found := self.find(owner)) and found[0].is_enum(found[1]):
                assert isinstance(found[1], ast.ClassDef)
                return found[0].members(found[1])[0].get(member, member)
        return json.loads(json.dumps(ast.literal_eval(node), allow_nan=False))

    def is_enum(self, node: ast.AST) -> bool:
        bases = node.bases if isinstance(node, ast.ClassDef) else ()
        return any(self.plain_name(base) in ("Enum", "StrEnum", "IntEnum") for base in bases)

    def members(self, enum: ast.ClassDef) -> tuple[dict[str, Any], bool]:
        """Map an Enum's members to what a model sends, and say if that is their values or their names."""
        lower = "StrEnum" in map(self.plain_name, enum.bases)
        values: dict[str, Any] = {}
        for entry in enum.body:
            match entry:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    if not name.startswith("_"):
                        is_auto = isinstance(value, ast.Call) and self.plain_name(value.func) == "auto"
                        values[name] = name.lower() if lower and is_auto else self._scalar(value)
        by_value = None not in values.values()
        return (values if by_value else {name: name for name in values}), by_value

    def _scalar(self, node: ast.expr) -> str | float | None:
        try:
            value = ast.literal_eval(node)
        except (ValueError, TypeError):
            return None
        return value if type(value) in (str, int, float) else None
