"""Rows of totals and subtotals, which would be counted twice."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from duckdb import DuckDBPyConnection

from forge_agent.core.text import count
from forge_agent.tools.tables.names import literal
from forge_agent.tools.tables.sources import LINE

MAX_TOTALS = 2_000  # more rows than this with such a label are data
_WORD = r"(grand |sub[- ]?)?totals?|totale|totaal|sous-total|sum|(zwischen|gesamt)?summe|gesamt"
LABEL = rf"(?i)({_WORD})([ :(].*)?|.* ({_WORD}):?"


def labelled(texts: list[str]) -> str:
    """SQL for the cell that calls a row a total, or NULL."""
    cells = (f"CASE WHEN regexp_full_match({text}, {literal(LABEL)}) THEN {text} END" for text in texts)
    return f"coalesce({', '.join([*cells, 'NULL'])})"


def find_totals(
    database: DuckDBPyConnection, rows: str, texts: list[str], numbers: list[str], options: Mapping[str, str]
) -> tuple[list[int], list[str]]:
    """Return the lines to leave out, and notes. A label is not enough, since a firm may be called Total."""
    label = labelled(texts)
    if options.get("totals") == "keep" or not numbers or not texts:
        return [], []
    if not database.sql(f"FROM {rows} WHERE {label} IS NOT NULL LIMIT 1").fetchall():
        return [], []
    cells = f"[{', '.join(f'({number})::DOUBLE' for number in numbers)}]"
    filled = " + ".join(f"({text} IS NOT NULL)::INT" for text in texts)
    sums = ", ".join(
        f"coalesce(sum(cells[{index + 1}]) FILTER (label IS NULL) OVER so_far, 0)"
        for index in range(len(numbers))
    )
    found = database.sql(
        f"SELECT line, label, cells, filled, [{sums}], count(*) FILTER (label IS NULL) OVER so_far, "
        "avg(filled) FILTER (label IS NULL) OVER () "
        f"FROM (SELECT {LINE}::BIGINT AS line, {label} AS label, {cells} AS cells, {filled} AS filled "
        f"FROM {rows}) "
        "WINDOW so_far AS (ORDER BY line) QUALIFY label IS NOT NULL OR line = max(line) OVER () ORDER BY line"
    ).fetchall()
    marks = [([0.0] * len(numbers), 0), *((row[4], row[5]) for row in found)]

    def is_total(index: int, row: tuple[Any, ...]) -> bool:
        _, _, values, filled, running, position, usual = row
        is_bare = filled == 1 and usual is not None and usual > 1.5  # the label stands alone among the words
        if is_bare or options.get("totals") == "drop":
            return True
        # It may total the rows back to an earlier total or the top, or those on to the next or the end.
        for other, other_position in chain(
            reversed(marks[: index + 1]), marks[index + 2 : index + 3], marks[-1:]
        ):
            triples = zip(values, running, other, strict=True)
            agree = [abs(abs(here - there) - abs(value)) < 0.011 for value, here, there in triples if value]
            if any(agree) and (all(agree) or abs(position - other_position) > 1):
                return True
        return False

    candidates = [row for row in found if row[1]]
    totals = [row for index, row in enumerate(candidates[:MAX_TOTALS]) if is_total(index, row)]
    lines = {row[0] for row in totals}
    notes = [f"left out {_listed(totals)} of totals (?totals=keep keeps them)"] if totals else []
    if kept := [row for row in candidates if row[0] not in lines]:
        notes.append(
            f"WARNING: kept {_listed(kept)} named like totals but not adding up (?totals=drop drops them)"
        )
    return sorted(lines), notes


def _listed(rows: list[tuple[Any, ...]]) -> str:
    examples = ", ".join(f"line {row[0]} {row[1][:30]!r}" for row in rows[:3])
    return f"{count(len(rows), 'row')} ({examples}{', …' if len(rows) > 3 else ''})"
