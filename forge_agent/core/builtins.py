"""What each built-in tool is. Permissions, collections, exports and summaries all derive from this table.

To add a tool, write its code with the helpers in tools/parts.py (tools/todos.py is a short example), and add
a row here. Then run tests/tools/test_table.py, which says what else the tool needs.
"""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "read",  # reads files
    "write",  # changes files
    "shell",  # runs commands, once they are approved
    "code",  # runs the model's code in the sandbox
    "web",  # reads the web
    "other",
]


@dataclass(frozen=True)
class Builtin:
    """One built-in tool.

    A tool that takes a path has `pattern="path"`, and `covered_by="read"` or `"edit"`, so that users'
    existing rules on files apply to it.

    A tool with no `collection` goes to any agent that names it in `builtinTools`. An agent's own tool may
    have the same name, and rules know tools only by name, so it must have no `pattern` and no `covered_by`.
    To obey the rules on files, it calls `Permissions.require_path("read", path)`.
    """

    kind: Kind
    collection: Literal["read-only", "coding"] | None  # the smallest `toolCollection` that includes it
    pattern: Literal["path", "command", "host"] | None = None  # what `tool(pattern)` matches in a rule
    covered_by: str | None = None  # a rule for that tool applies to this one too
    ability: str = ""  # completes "The agent may …", where its kind does not say enough
    in_plan: bool = False  # kept under --plan, as tools that read always are


_RUNS_COMMANDS = "run commands in the sandbox, if you approve them"

BUILTINS: dict[str, Builtin] = {
    "read": Builtin("read", "read-only", "path"),
    "ls": Builtin("read", "read-only", "path", covered_by="read"),
    "grep": Builtin("read", "read-only", "path", covered_by="read"),
    "find": Builtin("read", "read-only", "path", covered_by="read"),
    "webfetch": Builtin("web", "read-only", "host", ability="fetch web pages, from hosts that you approve"),
    "websearch": Builtin("web", "read-only", ability="search the web"),
    "write": Builtin("write", "coding", "path", covered_by="edit"),
    "edit": Builtin("write", "coding", "path"),
    "bash": Builtin("shell", "coding", "command", ability=_RUNS_COMMANDS),
    "process": Builtin("shell", "coding", "command", covered_by="bash", ability=_RUNS_COMMANDS),
    "todo_set": Builtin("other", "coding"),
    "todo_read": Builtin("other", "coding"),
    "memory": Builtin("other", None, ability="keep notes between runs, apart for each user"),
    "give_up": Builtin("other", None, in_plan=True),
    "python": Builtin("code", None, ability="run Python in the sandbox, without asking"),
    "query": Builtin("read", None, ability="query the data files that it may read"),
    "git_changes": Builtin("read", None, ability="read the project's git diffs and log"),
}

_COLLECTED = tuple(name for name, tool in BUILTINS.items() if tool.collection)
COLLECTIONS: dict[str, tuple[str, ...]] = {
    "read-only": tuple(name for name in _COLLECTED if BUILTINS[name].collection == "read-only"),
    "coding": _COLLECTED,
    "all": _COLLECTED,
}


def of_kind(*kinds: Kind) -> frozenset[str]:
    return frozenset(name for name, tool in BUILTINS.items() if tool.kind in kinds)


def with_pattern(*patterns: str) -> tuple[str, ...]:
    """List the tools whose rules take one of these sorts of pattern."""
    return tuple(name for name, tool in BUILTINS.items() if tool.pattern in patterns)


def available_in(collection: str) -> tuple[str, ...]:
    """List the tools that an agent of this collection may name in `builtinTools`."""
    return (*COLLECTIONS[collection], *(name for name, tool in BUILTINS.items() if not tool.collection))


def kept_in_plan(name: str) -> bool:
    return BUILTINS[name].kind in ("read", "web") or BUILTINS[name].in_plan


def path_access(name: str) -> Literal["read", "write"]:
    """Say whether a tool reads or writes the path that it is given. Raise for any other tool."""
    match BUILTINS.get(name):
        case Builtin(kind="read", pattern="path"):
            return "read"
        case Builtin(kind="write", pattern="path"):
            return "write"
    raise LookupError(f"BUILTINS does not list '{name}' as a tool that reads or writes a path.")
