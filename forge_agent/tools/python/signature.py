"""What a tool file offers, read from its syntax tree. Nothing here runs it."""

import ast
import re
import sys
import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from forge_agent.core.documents import parse, read_source
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.paths import find_project
from forge_agent.core.turns import Json
from forge_agent.tools.python.annotations import Annotations, Unsupported, for_model, record_schema
from forge_agent.tools.python.module import Module

Function = ast.FunctionDef | ast.AsyncFunctionDef

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")
_SCRIPT_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#.*\n)*?)(# ///[ \t]*$|(?!#))", re.MULTILINE)
_ARCHIVE = re.compile(r"\.(whl|zip|tar|t?[gx]z|t?bz2?|t?lz|lzma|zst|egg)\b(?![\w.-])", re.IGNORECASE)


@dataclass(frozen=True)
class ToolFile:
    name: str
    path: Path
    description: str
    parameters: Json
    resources: tuple[str, ...] = ()
    dependencies: tuple[str, ...] = ()
    annotated: Json = field(default_factory=dict)  # `parameters`, marked with the types that JSON lacks
    line: int = 1
    moves: bool = False  # it changes the working directory, which all the calls in a worker share


def read_tool(path: Path, resources: Collection[str]) -> ToolFile:
    """Read the tool that `path` defines. A parameter named in `resources` is hidden from the model."""
    name, source = path.stem, read_source(path)
    if not _NAME.fullmatch(name):
        remedy = "Use letters, digits and underscores, at most 64, as in word_count.py."
        raise Invalid.at(path, 1, f"'{name}' cannot name a tool. {remedy}")
    tree = parse_python(source, path)
    if not (function := find_function(tree, name)):
        remedy = "Name the function after its file, or start the file's name with _ to make it a helper."
        raise Invalid.at(path, 1, f"There is no top-level `def {name}(...)`. {remedy}")

    findings = [Finding(path, line, message) for line, message in _faults(function)]
    annotations, module = Annotations(), _module(path, tree)
    fields, injected = {}, []
    for parameter, default in _parameters(function):
        if parameter.arg in resources:
            injected.append(parameter.arg)
            continue
        try:
            fields[parameter.arg] = annotations.parameter(module, parameter.annotation, default)
        except Unsupported as error:
            findings.append(Finding(path, parameter.lineno, f"Parameter '{parameter.arg}': {error}"))

    try:
        dependencies = _dependencies(source, path)
    except Invalid as error:
        findings += error.findings
    if findings:
        raise Invalid(findings)
    schema = record_schema(fields)
    description = ast.get_docstring(function) or ""
    return ToolFile(
        name,
        path,
        description,
        for_model(schema),
        tuple(injected),
        dependencies,
        schema,
        function.lineno,
        "chdir" in source,
    )


def read_dependencies(path: Path) -> tuple[str, ...]:
    """List the requirements in a file's PEP 723 block."""
    return _dependencies(read_source(path), path)


def requirement_fault(requirement: str) -> str | None:
    """Say why `requirement` is refused, or return None. It must not be an option, a URL or a file."""
    from packaging.requirements import InvalidRequirement, Requirement

    with suppress(InvalidRequirement):
        if requirement.isprintable() and not (Requirement(requirement).url or _ARCHIVE.search(requirement)):
            return None
    return f"{requirement!r} is not a plain requirement. Name a package on the index, as in 'httpx>=0.27'."


def parse_python(source: str, path: Path) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, path.name)
    except SyntaxError as error:
        raise Invalid.at(path, error.lineno or 1, f"Not valid Python: {error.msg}. Fix the syntax.") from None
    except (RecursionError, MemoryError):
        raise Invalid.at(path, 1, "An expression is nested too deeply. Split it up.") from None


def find_function(tree: ast.Module, name: str) -> Function | None:
    functions = (node for node in reversed(tree.body) if isinstance(node, Function))
    return next((function for function in functions if function.name == name), None)


def _module(path: Path, tree: ast.Module) -> Module:
    @cache
    def load(name: str) -> Module | None:
        package, *inner = name.split(".")
        helpers = [path.parent.joinpath(*inner)] if package == "tools" and inner else []
        places = [] if package in sys.stdlib_module_names else _import_folders(path)
        for stem in (*helpers, *(place.joinpath(package, *inner) for place in places)):
            for file, parent in ((stem / "__init__.py", name), (Path(f"{stem}.py"), name.rpartition(".")[0])):
                if file.is_file():
                    with suppress(
                        *(() if stem in helpers else (Invalid,))
                    ):  # the project's Python may be newer
                        source = parse_python(read_source(file), file)
                        return Module(name, parent, source, load, is_projects=stem not in helpers)
        return None

    return Module(f"tools.{path.stem}", "tools", tree, load)


def _import_folders(tool: Path) -> list[Path]:
    """List where the project's modules may be: in the project that holds the agent, or in the current one."""
    projects = [folder.parent for folder in tool.parents if folder.name == ".smithy"]
    with suppress(SmithyError, OSError):
        projects.append(find_project())
    return [folder for project in projects for folder in (project, project / "src")]


def _parameters(function: Function) -> Iterator[tuple[ast.arg, ast.expr | None]]:
    arguments = function.args
    positional = arguments.posonlyargs + arguments.args
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    return zip(positional + arguments.kwonlyargs, defaults + arguments.kw_defaults, strict=True)


def _faults(function: Function) -> Iterator[tuple[int, str]]:
    if not (ast.get_docstring(function) or "").strip():
        yield function.lineno, f"{function.name}() has no docstring. Say what it does and when to use it."
    for variadic in filter(None, (function.args.vararg, function.args.kwarg)):
        yield variadic.lineno, f"A tool cannot take *{variadic.arg}. Name each parameter, or take a list."
    if function.args.posonlyargs:
        yield function.lineno, "A tool's arguments are passed by name. Remove the `/`."


def _dependencies(source: str, path: Path) -> tuple[str, ...]:
    if not (block := _SCRIPT_BLOCK.search(source)):
        return ()
    above = source.count("\n", 0, block.start(1))
    if not block[2]:
        raise Invalid.at(path, above, "The `# /// script` block is not closed. End it with `# ///`.")
    try:
        table = parse("\n" * above + re.sub(r"(?m)^# ?", "", block[1]), path.with_suffix(".toml"))
    except Invalid as error:
        raise Invalid(Finding(path, fault.line, fault.message) for fault in error.findings) from None
    listed = table.get("dependencies", [])
    if not isinstance(listed, list) or not all(isinstance(item, str) for item in listed):
        raise Invalid.at(path, above, '`dependencies` must be a list of strings, as in ["httpx>=0.27"].')
    faults = {item: fault for item in listed if (fault := requirement_fault(item))}
    if faults:
        raise Invalid(Finding(path, line_of(source, "# /// script", item), faults[item]) for item in faults)
    return tuple(listed)
