"""Describes a module, class or function as a stub file would. It runs in the sandbox."""

from __future__ import annotations

import ast
import dataclasses
import enum
import importlib
import inspect
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Any, BinaryIO

NO_MODULE = 3
# Characters of each docstring, and levels of records. They are tried in turn, until the description fits.
_DETAILS = ((1_200, 4), (300, 4), (300, 1), (80, 1), (0, 1), (0, 0))
_SPECIAL = ("__init__", "__call__", "__enter__", "__aenter__", "__iter__", "__getitem__")


class Written(str):
    """Text that a signature shows without quotes."""

    def __repr__(self) -> str:
        return str(self)


def literal(value: Any) -> str:
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    plain = value is None or isinstance(value, (str, bytes, int, float, tuple, list, dict))
    return (
        repr(value)
        if plain and len(repr(value)) <= 80 and not re.search(r"\{[^:]+\}", repr(value))
        else "..."
    )


def annotation(value: Any) -> Any:
    if value is inspect.Parameter.empty:
        return value
    text = value if isinstance(value, str) else inspect.formatannotation(value)
    text = re.sub(r"ForwardRef\((['\"])(.*?)\1(, module='[\w.]+')?\)", r"\2", text)
    return Written(re.sub(r"(?<!['\"\w.])(?:\w+\.)+(?=\w)", "", text))


def signature(function: Any) -> str:
    try:
        found = inspect.signature(function)
    except (TypeError, ValueError):
        return "(...)"
    parameters = [
        p.replace(
            annotation=annotation(p.annotation),
            default=p.default if p.default is p.empty else Written(literal(p.default)),
        )
        for p in found.parameters.values()
    ]
    return str(found.replace(parameters=parameters, return_annotation=annotation(found.return_annotation)))


def doc(value: Any, limit: int) -> list[str]:
    text = re.sub(r"\n\s*\n", "\n", inspect.cleandoc(value.__doc__ or ""))
    if not text or not limit or (dataclasses.is_dataclass(value) and text.startswith(f"{_name(value)}(")):
        return []
    return [f'"""{text if len(text) <= limit else text[:limit].rsplit(" ", 1)[0] + " …"}"""']


def _name(value: Any) -> str:
    return str(getattr(value, "__name__", ""))


def members(value: Any) -> dict[str, Any]:
    """Collect a class's public members, or the names that a module defines or exports."""
    if inspect.isclass(value):
        home = value.__module__.partition(".")[0]
        bases = [base for base in value.__mro__ if not _is_standard(base) or base.__module__ == home]
        found = {
            name: item for base in reversed(bases) for name, item in vars(base).items() if base is not object
        }
        return {name: item for name, item in found.items() if name[0] != "_" or name in _SPECIAL}
    if hasattr(value, "__all__"):
        return {name: getattr(value, name, None) for name in value.__all__}
    package = value.__name__.partition(".")[0]
    return {
        name: item
        for name, item in vars(value).items()
        if name[0] != "_"
        and (name.isupper() or (callable(item) and str(item.__module__).lstrip("_").startswith(package)))
    }


def _is_standard(value: Any) -> bool:
    file = getattr(sys.modules.get(value.__module__), "__file__", None)
    return not file or (Path(file).is_relative_to(Path(os.__file__).parent) and "-packages" not in file)


def describe(name: str, value: Any, limit: int) -> str:
    if isinstance(value, (staticmethod, classmethod)):
        return f"@{type(value).__name__}\n{describe(name, value.__func__, limit)}"
    if isinstance(value, property) and inspect.isfunction(value.fget):
        return f"@property\n{describe(name, value.fget, limit)}"
    if inspect.ismodule(value):
        inner = (
            describe(key, item, limit) for key, item in members(value).items() if not inspect.ismodule(item)
        )
        return "\n".join([f"# module {name}", *doc(value, limit), *inner, *submodules(value)])
    if inspect.isclass(value):
        bases = ", ".join(base.__name__ for base in value.__bases__ if base is not object)
        head = ("@dataclass\n" if dataclasses.is_dataclass(value) else "") + f"class {name}({bases})"
        head, body = head.removesuffix("()"), [*doc(value, limit), *class_body(value, limit)]
    elif callable(value):
        head = f"{'async ' if inspect.iscoroutinefunction(value) else ''}def {name}{signature(value)}"
        body = doc(value, limit)
    else:
        return f"{name} = {literal(value)}"
    return f"{head}:\n" + indent("\n".join(body), "  ") if body else head


def class_body(value: Any, limit: int) -> Iterator[str]:
    if issubclass(value, enum.Enum):
        yield from (f"{member.name} = {literal(member.value)}" for member in value)
        return
    own = members(value)
    for name, kind in fields(value).items():
        default = (
            f" = {literal(own[name])}" if name in own and not inspect.isdatadescriptor(own[name]) else ""
        )
        yield f"{name}: {annotation(kind)}{default}"
    for name, item in own.items():
        if name not in fields(value) and not (name == "__init__" and dataclasses.is_dataclass(value)):
            yield f"class {name}" if inspect.isclass(item) else describe(name, item, limit)


def fields(value: Any) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for base in reversed(value.__mro__):
        with suppress(AttributeError, NameError):
            found.update(base.__annotations__)
    return {name: kind for name, kind in found.items() if name[0] != "_" and "ClassVar" not in str(kind)}


def submodules(module: Any) -> list[str]:
    import pkgutil

    names = [
        found.name for found in pkgutil.iter_modules(getattr(module, "__path__", [])) if found.name[0] != "_"
    ]
    return [f"# submodules: {', '.join(sorted(names))}"] if names else []


def with_records(name: str, value: Any, limit: int, levels: int) -> str:
    """Describe `value`, then the records and enums that it names, to a depth of `levels`."""
    text = describe(name, value, limit)
    newest = [(value, text)]
    for _ in range(levels):
        owners, newest = newest, []
        for owner, description in owners:
            for key, item in named_in(description, owner):
                is_record = inspect.isclass(item) and (fields(item) or issubclass(item, enum.Enum))
                if is_record and not _is_standard(item) and not re.search(rf"class {key}\b", text):
                    newest.append((item, describe_record(key, item, limit)))
                    text += f"\n{newest[-1][1]}"
    return text


def describe_record(name: str, value: Any, limit: int) -> str:
    """Describe a record, or only its fields if that would be long."""
    if len(text := describe(name, value, limit)) < 2_000:
        return text
    lines = [f"  {key}: {annotation(kind)}" for key, kind in fields(value).items()] or text.split("\n")[1:]
    return "\n".join([f"class {name}:  # more in {value.__module__}:{value.__qualname__}", *lines])


def named_in(description: str, owner: Any) -> Iterator[tuple[str, Any]]:
    """Find what the words of a description stand for, even if only a type checker imports them."""
    module = owner if inspect.ismodule(owner) else sys.modules.get(getattr(owner, "__module__", ""))
    if module is None:
        return
    outer = getattr(module, getattr(owner, "__qualname__", "").partition(".")[0], None)
    known = {**vars(module), **(vars(outer) if inspect.isclass(outer) else {})}
    for word in dict.fromkeys(re.findall(r"\w+", description)):
        if word in known:
            yield word, known[word]
        elif word in imports(module):
            with suppress(Exception):
                source, original = imports(module)[word]
                yield word, getattr(importlib.import_module(source, module.__package__), original)


@lru_cache(maxsize=None)  # noqa: UP033 (it runs on the project's Python, which may be old)
def imports(module: Any) -> dict[str, tuple[str, str]]:
    """Map each name that a module's source imports to where it is from, and its name there."""
    try:
        nodes = ast.walk(ast.parse(inspect.getsource(module)))
    except (OSError, TypeError, SyntaxError):
        return {}
    return {
        alias.asname or alias.name: ("." * node.level + (node.module or ""), alias.name)
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def fitted(name: str, value: Any, room: int) -> str:
    """Give the fullest description that fits in `room`. A function's docstring is never shortened."""
    if not (inspect.ismodule(value) or inspect.isclass(value)):
        texts = [with_records(name, value, sys.maxsize, levels) for levels in (4, 1)]
        return texts[len(texts[0]) > room]
    for limit, levels in _DETAILS:
        if (
            len(describe(name, value, limit)) <= room
            and len(text := with_records(name, value, limit, levels)) <= room
        ):
            return text if limit else f"{text}\n# For docstrings and records, ask for one name."
    if inspect.isclass(value):
        listed = [f"{key}: {annotation(kind)}" for key, kind in fields(value).items()]
    else:
        listed = submodules(value)
    return "\n".join(["# Too much to show: ask for one name.", ", ".join(members(value)), *listed])


def find(target: str) -> Any:
    """Import `pkg.mod:Class.method`, in which the colon may be a dot."""
    first, *rest = re.findall(r"\w+", target)
    try:
        value = importlib.import_module(first)
    except ModuleNotFoundError as error:
        if error.name == first:
            os._exit(NO_MODULE)
        raise
    in_module = len(re.findall(r"\w+", target.partition(":")[0])) - 1
    for depth, name in enumerate(rest):
        if inspect.ismodule(value) and (depth < in_module or not hasattr(value, name)):
            try:
                value = importlib.import_module(f"{value.__name__}.{name}")
                continue
            except ModuleNotFoundError as error:
                if error.name != f"{value.__name__}.{name}":
                    raise
        if not hasattr(value, name):
            public = [known for known in dir(value) if known[0] != "_"]
            near = ", ".join(get_close_matches(name, public) or public[:40])
            raise AttributeError(f"there is no '{name}'. It has: {near}. {''.join(submodules(value))}")
        value = getattr(value, name)
    return value


def main(layout: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    room, target = requests.read().decode().split()
    try:
        value = find(target)
        name = value.__name__ if inspect.ismodule(value) else re.findall(r"\w+", target)[-1]
        text, status = fitted(name, value, int(room)), 0
    except BaseException as error:
        text, status = f"{type(error).__name__}: {error}", 1
    replies.write(text.encode(errors="replace"))
    replies.flush()
    os._exit(status)
