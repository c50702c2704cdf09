"""Answers one query. It runs in the sandbox, and sees only the files that the query names."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb

from forge_agent.core.errors import ToolError
from forge_agent.core.turns import Json
from forge_agent.tools.tables.names import TableName, identifier, literal
from forge_agent.tools.tables.table import Table, connect, retry_with_rereads

MAX_ROWS = 1_000
MAX_CHARS = 25_000
MAX_FILES_DESCRIBED = 5

_ORDERING = re.compile(
    r"min|max|arg_m(in|ax)|median|COMPARE_(LESS|GREATER|BETWEEN|NOT_BETWEEN).*|(A|DE)SCENDING|ORDER_DEFAULT"
)
_MATCHING = re.compile(r"COMPARE_(NOT_?)?(EQUAL|IN|DISTINCT_FROM)")
_BY_PATH = "Name a file by its path alone, as in: select * from 'data/sales.csv'."


def answer(request: Json) -> str:
    """Run `request["sql"]`. `request["tables"]` maps each name in it to the real paths of its files."""
    sql: str = request["sql"]
    database = connect([Path(path) for files in request["tables"].values() for path in files.values()])
    tables: list[Table] = []
    try:
        _require_select(database, sql)
        uses = _Uses(database, sql)
        named = {
            name: [
                Table(database, Path(path), TableName.parse(name), label, uses.shows)
                for label, path in files.items()
            ]
            for name, files in request["tables"].items()
        }
        tables = [table for group in named.values() for table in group]

        def run() -> str:
            for name, group in named.items():
                database.execute(f"CREATE OR REPLACE TEMP VIEW {identifier(name)} AS {_joined(name, group)}")
            for table in tables:
                uses.require_clear(table)
            for name, group in named.items():
                if "decimal" not in TableName.parse(name).options:
                    _require_one_spelling(database, group, uses.keys)
            return _rows(database.sql(sql), sort=uses.any_order)

        rows = retry_with_rereads(tables, run)
    except duckdb.PermissionException:
        raise ToolError(f"The query reaches for something that it may not. {_BY_PATH}") from None
    except duckdb.Error as error:
        problem = re.sub(
            r"\s+(Please try installing|Candidate functions|LINE \d).*", "", str(error), flags=re.S
        )[:1500]
        for table in tables:
            table.judge_every_column()
        hint = _readings(tables, None) or _BY_PATH
        raise ToolError(f"{problem}\n{hint}") from None
    return f"{rows}\n{_readings(tables, uses)}".rstrip()


def _require_select(database: duckdb.DuckDBPyConnection, sql: str) -> None:
    kinds = [statement.type.name for statement in database.extract_statements(sql)]
    is_pivot = kinds == ["MULTI"] and re.match(r"(?i)[\s(]*(pivot|select|with|from)\b", sql)
    if kinds != ["SELECT"] and not is_pivot:
        raise ToolError("Give one statement that only reads: SELECT, DESCRIBE, SUMMARIZE or PIVOT.")


def _require_one_spelling(database: duckdb.DuckDBPyConnection, group: list[Table], keys: set[str]) -> None:
    """Refuse to group or match by a column that holds both 1.1 and 1.10, which may be two codes."""
    for key in sorted(keys):
        parts = [
            table.spellings(name)
            for table in group
            for name, column in table.columns.items()
            if name.lower() == key and column.about.startswith("number")
        ]
        twins = (
            f"SELECT min(v), max(v) FROM ({' UNION ALL '.join(parts)}) "
            r"WHERE regexp_full_match(v, '\d+\.\d*[1-9]0*') GROUP BY rtrim(v, '0') HAVING min(v) <> max(v)"
        )
        if parts and (found := database.sql(f"{twins} ORDER BY 1 LIMIT 1").fetchall()):
            raise ToolError(
                f"The column {key} is unclear: it holds both {' and '.join(found[0])}. "
                f"Add ?text={key} to the path if they differ, or ?decimal=point if they are one number."
            )


class _Uses:
    """Which columns a query names, and which of those it sorts, compares or groups by as they are."""

    def __init__(self, database: duckdb.DuckDBPyConnection, sql: str) -> None:
        tree = json.loads(database.execute("SELECT json_serialize_sql(?)", [sql]).fetchall()[0][0])
        nodes = list(_nodes(tree))
        self._named = {node["column_names"][-1].lower() for node in nodes if "column_names" in node}
        self._named |= {name.lower() for node in nodes for name in node.get("using_columns", ())}
        self._all = tree["error"] or any(_uses_unnamed_columns(node, self._named) for node in nodes)
        self._ordered = {
            inner["column_names"][-1].lower()
            for node in nodes
            if _ORDERING.fullmatch(str(node.get("function_name") or node.get("type")))
            for inner in _operands(node)
            if "column_names" in inner
        }
        keys = [key for node in nodes for key in _keys(node)]
        self.keys = {key["column_names"][-1].lower() for key in keys if "column_names" in key}
        self.keys |= {name.lower() for node in nodes for name in node.get("using_columns", ())}
        self.keys |= {
            node["column_names"][-1].lower()
            for node in nodes
            if "column_names" in node and node.get("alias", "").lower() in self.keys
        }
        # Grouped or joined rows come in an order that varies from run to run, unless the query gives one.
        types = {str(node.get("type")) for node in nodes}
        mixes = any(map(_groups, nodes)) or bool(types & {"JOIN", "SET_OPERATION_NODE"})
        self.any_order = mixes and not any(_has_modifier(node, "ORDER") for node in nodes)

    def shows(self, column: str) -> bool:
        return bool(self._all) or column.lower() in self._named

    def require_clear(self, table: Table) -> None:
        for name, column in table.columns.items():
            if column.doubt and name.lower() in (self._named if column.ambiguous else self._ordered):
                raise ToolError(f"In {table.label}, the column {name} is unclear: {column.doubt}.")


def _nodes(tree: Any) -> Iterator[Json]:
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from _nodes(branch)


def _has_modifier(node: Json, kind: str) -> bool:
    return any(modifier["type"] == f"{kind}_MODIFIER" for modifier in node.get("modifiers", ()))


def _groups(node: Json) -> bool:
    by_all = node.get("aggregate_handling") == "FORCE_AGGREGATES"
    return by_all or bool(node.get("group_expressions")) or _has_modifier(node, "DISTINCT")


def _keys(node: Json) -> list[Json]:
    """List the expressions whose values `node` tells apart."""
    if _groups(node):
        return [*node.get("group_expressions", ()), *node.get("select_list", ())]
    if node.get("distinct") or _MATCHING.fullmatch(str(node.get("type"))):
        return [*_operands(node), *node.get("children", ())]
    return list(node.get("partitions", ()))


def _uses_unnamed_columns(node: Json, named: set[str]) -> bool:
    by_position = node.get("class") in ("STAR", "POSITIONAL_REFERENCE") or node.get("column_name_alias")
    is_table = node.get("type") in ("BASE_TABLE", "SUBQUERY") and "class" not in node
    as_whole_rows = is_table and str(node.get("alias") or node.get("table_name")).lower() in named
    return bool(by_position) or as_whole_rows or "pivots" in node or node.get("ref_type") == "NATURAL"


def _operands(node: Json) -> list[Json]:
    arguments = [argument["expression"] for argument in node.get("arguments", ())]
    return [*arguments, *(value for value in node.values() if isinstance(value, dict))]


def _joined(name: str, group: list[Table]) -> str:
    """The files that match a pattern make one table, with a column that says where each row is from."""
    if "*" not in TableName.parse(name).path:
        return group[0].sql
    kinds: dict[str, tuple[str, str]] = {}
    for table in group:
        for column_name, column in table.columns.items():
            if column.kind in ("text", "number", "date"):
                kind, label = kinds.setdefault(column_name.lower(), (column.kind, table.label))
                if kind != column.kind:
                    clash = f"{column_name} is {kind} in {label} but {column.kind} in {table.label}"
                    remedy = column.doubt or f"Query them apart, or add ?text={column_name} to the path"
                    raise ToolError(f"The files disagree: {clash}. {remedy}.")

    def part(table: Table) -> str:
        empty = [n for n, column in table.columns.items() if column.kind == "empty" and n.lower() in kinds]
        without = f" EXCLUDE ({', '.join(map(identifier, empty))})" if empty else ""
        return f"(SELECT *{without}, {literal(table.label)} AS filename FROM ({table.sql}))"

    return " UNION ALL BY NAME ".join(map(part, group))


def _rows(result: duckdb.DuckDBPyRelation, *, sort: bool) -> str:
    header = result.columns  # sorting renames those that share a name
    if sort:
        result = result.order(", ".join(f"#{index}" for index, _ in enumerate(result.columns, 1)))
    cells = (
        f"printf('%.15g', #{index})" if str(kind) == "DOUBLE" else f"#{index}::VARCHAR"
        for index, kind in enumerate(result.types, 1)
    )
    rows = result.project(", ".join(cells)).limit(MAX_ROWS + 1).fetchall()
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    for shown, row in enumerate(rows):
        if shown == MAX_ROWS or text.tell() > MAX_CHARS:
            return f"{text.getvalue()}[Only the first {shown:,} rows are shown. Aggregate, or use OFFSET.]"
        writer.writerow(["NULL" if cell is None else cell for cell in row])
    return text.getvalue().rstrip("\n") + ("" if rows else "\n[No rows.]")


def _readings(tables: list[Table], uses: _Uses | None) -> str:
    """Say how the columns in use were read, once for all the files that were read alike."""
    alike: dict[str, list[str]] = {}
    for table in tables:
        if about := table.about([name for name in table.columns if not uses or uses.shows(name)]):
            alike.setdefault(about, []).append(table.label)
    lines = [
        f"[{labels[0]}{f' and {len(labels) - 1} more' if labels[1:] else ''}: {about}]"
        for about, labels in alike.items()
    ]
    kept = [line for index, line in enumerate(lines) if index < MAX_FILES_DESCRIBED or "WARNING" in line]
    return "\n".join(kept + ["[The other files' readings are not shown.]"] * (kept != lines))
