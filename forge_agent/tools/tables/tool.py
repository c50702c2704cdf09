"""`query`: read-only SQL over data files."""

import glob
import re
from collections.abc import Iterator
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.schema import TEXT
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json
from forge_agent.tools.isolated import call_isolated
from forge_agent.tools.parts import define, must_exist, path_in, shown
from forge_agent.tools.tables.names import TableName
from forge_agent.tools.workspace import Workspace

MAX_SECONDS = 300
MAX_FILES = 500

# Comments, quoted text and words. DuckDB parses the query later, in the sandbox.
_TOKEN = re.compile(r"""--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|"(?:[^"]|"")*"|\w+|\S""", re.DOTALL)
_BEFORE_TABLE = ("from", "join", "describe", "summarize", "pivot", "unpivot", "table")
_AFTER_TABLES = ("select", "where", "group", "order", "having", "qualify", "window", "limit")
_FILE = re.compile(r".*\.[A-Za-z]\w*([#?].*)?", re.DOTALL)


def query_tool(workspace: Workspace) -> ToolBox:
    permissions = workspace.permissions

    async def files(sql: str, *, again: bool) -> dict[str, dict[str, Path]]:
        """For each table in `sql`, the real paths of its files, once the rules for `read` allow them."""
        return {
            name: {
                shown(workspace, path): await permissions.require_path("read", path, again=again)
                for path in _matches(workspace, TableName.parse(name).path)
            }
            for name in dict.fromkeys(_table_names(sql))
        }

    async def check(arguments: Json) -> None:
        await permissions.require("query", arguments["sql"], unsandboxed=workspace.sandbox.needs_approval)
        await files(arguments["sql"], again=False)

    async def query(call: Call) -> str:
        tables = await files(call.arguments["sql"], again=True)
        paths = [path for group in tables.values() for path in group.values()]
        for path in paths:
            must_exist(workspace, path)
        request = {"sql": call.arguments["sql"], "tables": tables}
        return await call_isolated(
            "forge_agent.tools.tables.worker:answer",
            request,
            workspace.sandbox,
            with_journals(paths),
            MAX_SECONDS,
        )

    return ToolBox((define("query", query, check, {"sql": TEXT}, {}),))


def with_journals(paths: list[Path]) -> list[Path]:
    """Add the files in which SQLite keeps a database's latest changes."""
    beside = (Path(f"{path}{end}") for path in paths for end in ("-wal", "-shm"))
    return [*paths, *(path for path in beside if path.is_file() and not path.is_symlink())]


def _table_names(sql: str) -> Iterator[str]:
    """Find the quoted file names that stand where a table can."""
    in_from, previous = [False], ""  # for each open bracket
    for token in _TOKEN.findall(sql):
        word = token.lower()
        if word.startswith(("--", "/*")):
            continue
        if word in "([":
            in_from.append(False)
        elif word in ")]" and in_from[1:]:
            in_from.pop()
        elif word == "from" and previous == "distinct":
            word = "distinct from"
        elif word in ("from", *_AFTER_TABLES):
            in_from[-1] = word == "from"
        elif word[0] in "'\"" and (previous in _BEFORE_TABLE or (previous == "," and in_from[-1])):
            name = token[1:-1].replace(token[0] * 2, token[0])
            if _FILE.fullmatch(name):
                yield name
        previous = word


def _matches(workspace: Workspace, pattern: str) -> list[Path]:
    if "://" in pattern:
        raise ToolError("Only files can be queried, not URLs.")
    path = path_in(workspace, {"path": pattern})
    if "*" not in pattern:
        return [path]
    inside = path.is_relative_to(workspace.cwd)
    found = glob.iglob(pattern if inside else str(path), root_dir=workspace.cwd, recursive=True)  # noqa: PTH207
    paths = sorted(filter(Path.is_file, (workspace.cwd / name for name in found)))
    if not paths:
        raise ToolError(f"No file matches {pattern}. Use find or ls to see what there is.")
    if len(paths) > MAX_FILES:
        raise ToolError(f"{pattern} matches more than the limit of {MAX_FILES} files. Narrow it.")
    return paths
