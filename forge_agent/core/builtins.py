"""What each built-in tool is. Permissions, collections, exports and summaries all derive from this table.

To add a tool, see "Adding to Smithy" in docs/architecture.md.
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

    maker: str  # `module:function` in tools/. Tools that share state share one, which is called once
    kind: Kind
    collection: Literal["read-only", "coding"] | None = None  # the smallest `toolCollection` that includes it
    pattern: Literal["path", "command", "host"] | None = None  # what `tool(pattern)` matches in a rule
    covered_by: str | None = None  # a rule for that tool applies to this one too
    ability: str = ""  # completes "The agent may …", where its kind does not say enough
    in_plan: bool = False  # kept under --plan, as tools that read always are


_FETCHES = "fetch web pages, from hosts that you approve"
_RUNS = "run commands in the sandbox, if you approve them"
_RUNS_PYTHON = "run Python in the sandbox, without asking"

BUILTINS: dict[str, Builtin] = {
    "read": Builtin("files:reading_tools", "read", "read-only", "path"),
    "ls": Builtin("files:reading_tools", "read", "read-only", "path", covered_by="read"),
    "grep": Builtin("search:searching_tools", "read", "read-only", "path", covered_by="read"),
    "find": Builtin("search:searching_tools", "read", "read-only", "path", covered_by="read"),
    "webfetch": Builtin("web:web_tools", "web", "read-only", "host", ability=_FETCHES),
    "websearch": Builtin("web:web_tools", "web", "read-only", ability="search the web"),
    "write": Builtin("edit:editing_tools", "write", "coding", "path", covered_by="edit"),
    "edit": Builtin("edit:editing_tools", "write", "coding", "path"),
    "bash": Builtin("shell:command_tools", "shell", "coding", "command", ability=_RUNS),
    "process": Builtin("shell:command_tools", "shell", "coding", "command", covered_by="bash", ability=_RUNS),
    "todo_set": Builtin("todos:todo_tools", "other", "coding"),
    "todo_read": Builtin("todos:todo_tools", "other", "coding"),
    "memory": Builtin("memory:memory_tool", "other", ability="keep notes between runs, apart for each user"),
    "give_up": Builtin("give_up:give_up_tool", "other", in_plan=True),
    "python": Builtin("python.interpreter:python_tool", "code", ability=_RUNS_PYTHON),
    "query": Builtin("tables.tool:query_tool", "read", ability="query the data files that it may read"),
    "git_changes": Builtin("git_changes:git_tools", "read", ability="read the project's git diffs and log"),
}

_COLLECTED = tuple(name for name, tool in BUILTINS.items() if tool.collection)
COLLECTIONS: dict[str, tuple[str, ...]] = {
    "read-only": tuple(name for name in _COLLECTED if BUILTINS[name].collection == "read-only"),
    "coding": _COLLECTED,
    "all": _COLLECTED,
}
# The tools that other programs lack, and so get from `smithy serve`. `give_up` needs a run to end.
SERVED_BUILTINS = tuple(name for name, tool in BUILTINS.items() if not tool.collection and name != "give_up")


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
