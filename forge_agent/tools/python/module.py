"""The names that a tool's file defines or imports, read from its syntax tree."""

import ast
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Definition = tuple["Module", ast.AST]


@dataclass
class Module:
    """One Python file's names. `helper` loads another file of the agent's tools/ by name, or gives None."""

    name: str
    package: str  # where its relative imports start
    tree: ast.Module
    load: Callable[[str], "Module | None"]  # reads another module of the agent's or the project's
    is_projects: bool = False

    def __post_init__(self) -> None:
        self._imported: dict[str, str] = {}  # each name's full, dotted name
        self._starred: list[str] = []
        self._defined: dict[str, ast.AST] = {}
        for node in self.tree.body:
            match node:
                case ast.Import(names):
                    self._imported |= {alias.asname: alias.name for alias in names if alias.asname}
                case ast.ImportFrom(source, names, level):
                    above = self.package.rsplit(".", level - 1)[0] if level else None
                    source = ".".join(filter(None, (above, source)))
                    self._imported |= {
                        alias.asname or alias.name: f"{source}.{alias.name}" for alias in names
                    }
                    self._starred += [source] if names[0].name == "*" else []
                case ast.ClassDef(name=defined):
                    self._defined[defined] = node
                case ast.Assign([ast.Name(defined)], value) | ast.AnnAssign(
                    ast.Name(defined), _, ast.expr() as value
                ):
                    self._defined[defined] = value
                case _ if type(node).__name__ == "TypeAlias":  # the `type` statement of Python 3.12
                    self._defined[vars(node)["name"].id] = vars(node)["value"]

    def find(self, node: ast.AST) -> Definition | None:
        """Find what a name stands for, here or in the module that it is imported from."""
        if not isinstance(node, ast.Name | ast.Attribute):
            return None
        if (written := ast.unparse(node)) in self._defined:
            return self, self._defined[written]
        first, dot, rest = written.partition(".")
        source, _, name = (self._imported.get(first, first) + dot + rest).rpartition(".")
        modules = filter(None, map(self.load, [source] if source else self._starred))
        return next(
            filter(None, (other.find(ast.Name(name)) for other in modules if other is not self)), None
        )

    def plain_name(self, node: ast.AST) -> str:
        """Drop a name's module, and undo any `import … as`."""
        name = node.attr if isinstance(node, ast.Attribute) else ast.unparse(node)
        return self._imported[name].rpartition(".")[2] if name in self._imported else name

    def value(self, node: ast.AST) -> Any:
        """Work out a value that is written out, as JSON. Raises ValueError or TypeError for any other."""
        found = self.find(node)
        # A default that a tool imports from the project may be a password, so the model is not shown it.
        if found and (found[0] is self or not found[0].is_projects):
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
