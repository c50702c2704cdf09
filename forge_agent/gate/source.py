"""What can be told about an agent's Python without running it."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.documents import read_source
from forge_agent.core.findings import Finding
from forge_agent.core.turns import Json
from forge_agent.tools.python.signature import Function, find_function, parse_python

_FOLDERS = ("tools", "resources", "tests")
_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}
_IMPORT_CONDITIONS = {"TYPE_CHECKING", "version_info", "platform", "find_spec"}
_EXPECTATIONS = ("assert", "raises", "warns")  # how the names of functions that check something begin


@dataclass(frozen=True)
class PythonFile:
    name: Path  # within the agent, as in tools/word_count.py
    path: Path
    text: str
    tree: ast.Module

    @classmethod
    def read(cls, name: Path, path: Path) -> "PythonFile":
        text = read_source(path)
        return cls(name, path, text, parse_python(text, path))

    @property
    def folder(self) -> str:
        return self.name.parts[0]

    @property
    def entry(self) -> str | None:
        """The function that Smithy calls, if this is a tool or a resource."""
        if len(self.name.parts) > 2 or self.name.name.startswith("_"):
            return None
        return {"tools": self.name.stem, "resources": "build"}.get(self.folder)


def python_files(roots: Sequence[Path]) -> dict[Path, Path]:
    """Map each file's name within the agent to its path. The first root that has a name wins."""
    found = {
        path.relative_to(root): path
        for root in reversed(roots)
        for folder in _FOLDERS
        for path in (root / folder).rglob("*.py")
    }
    return {name: found[name] for name in sorted(found) if not any(part[0] == "." for part in name.parts)}


def source_findings(source: PythonFile) -> Iterator[Finding]:
    checks = (
        [_undefined_names]
        if source.folder == "tests"
        else [_undefined_names, _stubs, _smithy_imports, _resource_builder]
    )
    return (Finding(source.path, line, message) for check in checks for line, message in check(source))


def summary(source: PythonFile) -> Json:
    """Summarize a file for the probe, which runs in the sandbox."""
    return {
        "entry": source.entry,
        "imports": [(node.lineno, ast.unparse(node)) for node in _needed_imports(source.tree)],
        "packages": needed_packages(source.tree),
        "assertions": [
            line
            for node in ast.walk(source.tree)
            if isinstance(node, ast.Assert | ast.Call) and _checks_something(node)
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
        ],
    }


def needed_packages(tree: ast.Module) -> list[tuple[int, str]]:
    """List the top-level packages that the code cannot do without, each with the line of its import."""
    return [(node.lineno, name) for node in _needed_imports(tree) for name in _packages(node)]


def _undefined_names(source: PythonFile) -> Iterator[tuple[int, str]]:
    from pyflakes import checker, messages

    wording = {
        messages.UndefinedName: "Undefined name '{}'. Import it, define it, or fix its spelling.",
        messages.UndefinedLocal: "'{}' is used before it is assigned. Rename it, or declare it global.",
        messages.ImportStarUsed: "`from {} import *` hides undefined names. Import each name.",
    }
    for fault in checker.Checker(source.tree, filename=str(source.name)).messages:
        if type(fault) in wording:
            yield fault.lineno, wording[type(fault)].format(*fault.message_args)


def _stubs(source: PythonFile) -> Iterator[tuple[int, str]]:
    for node in source.tree.body:
        if isinstance(node, Function) and "overload" not in _names(*node.decorator_list) and _is_stub(node):
            yield node.lineno, f"{node.name}() is a stub. Write its body so that it does the real work."


def _is_stub(function: Function) -> bool:
    for statement in function.body:
        match statement:
            case ast.Return(None | ast.Constant(None) | ast.Name("NotImplemented")):
                return True
            case ast.Return(ast.Constant(value)):
                return value is ...
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.Import() | ast.ImportFrom():
                continue
        # A branch may refuse one case, as long as another gives a result.
        raised = (node for node in function.body if isinstance(node, ast.Raise))
        returns = any(isinstance(node, ast.Return) for node in ast.walk(function))
        return "NotImplementedError" in _names(*raised) and not returns
    return True


def _smithy_imports(source: PythonFile) -> Iterator[tuple[int, str]]:
    for line, name in needed_packages(source.tree):
        if name == "forge_agent":
            yield line, "Smithy is not importable where tools run. Use plain Python; raise to fail."


def _packages(node: ast.Import | ast.ImportFrom) -> list[str]:
    """Name the top-level packages that an import needs. A relative import needs none."""
    if isinstance(node, ast.ImportFrom):
        return [] if node.level else [str(node.module).partition(".")[0]]
    return [alias.name.partition(".")[0] for alias in node.names]


def _resource_builder(source: PythonFile) -> Iterator[tuple[int, str]]:
    if source.folder != "resources" or not source.entry:
        return
    if not (build := find_function(source.tree, "build")):
        yield 1, "A resource needs a top-level `def build()` that returns it. Helpers' names start with _."
    elif (
        len(build.args.posonlyargs + build.args.args) > len(build.args.defaults)
        or None in build.args.kw_defaults
    ):
        yield build.lineno, "build() is called with no arguments. Remove its parameters."


def _needed_imports(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    """Yield every import, at any depth, except those that the code treats as optional."""
    match node:
        case ast.Import() | ast.ImportFrom():
            yield node
        case ast.If(test) if _names(test) & _IMPORT_CONDITIONS:
            pass
        case ast.With(items) if "suppress" in _names(*items) and _names(*items) & _IMPORT_ERRORS:
            pass
        case ast.Try(handlers=handlers) if any(map(_survives_import_error, handlers)):
            pass
        case ast.stmt() | ast.Module() | ast.ExceptHandler() | ast.match_case():
            for child in ast.iter_child_nodes(node):
                yield from _needed_imports(child)


def _survives_import_error(handler: ast.ExceptHandler) -> bool:
    catches = handler.type is not None and bool(_names(handler.type) & _IMPORT_ERRORS)
    return catches and not isinstance(handler.body[-1], ast.Raise)


def _checks_something(node: ast.Assert | ast.Call) -> bool:
    match node:
        case ast.Assert(test):
            return _can_fail(test)
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments):
            return name.startswith(_EXPECTATIONS) and (not arguments or any(map(_can_fail, arguments)))
    return False


def _can_fail(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(ast.Or(), values):
            return all(map(_can_fail, values))
        case ast.Compare(left, _, [right]) if isinstance(left, ast.Name) and ast.dump(left) == ast.dump(
            right
        ):
            return False
        case ast.Tuple([_, *_]):
            return False
    return bool(_names(test))


def _names(*nodes: ast.AST) -> set[str]:
    found = (inner for node in nodes for inner in ast.walk(node))
    return {
        n.id if isinstance(n, ast.Name) else n.attr for n in found if isinstance(n, ast.Name | ast.Attribute)
    }
