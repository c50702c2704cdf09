"""Rows of totals and subtotals, which would be counted twice."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain
from operator import add
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from forge_agent.core.text import count
from forge_agent.tools.tables.names import LINE, identifier, literal
from forge_agent.tools.tables.scan import TOTAL

MAX_TOTALS = 2_000  # more rows than this with such a label are data
_LABEL = rf"(?i)[\s\pZ]*(({TOTAL})([ :(].*)?|.* ({TOTAL}):?)[\s\pZ]*"


class Rows(NamedTuple):
    """Three relations over one table. For a large file, the last two are quicker to read."""

    all: str
    sample: str
    labelled: str  # has every row that is labelled as a total


def is_label(cell: str) -> str:
    """SQL for whether a cell calls its row a total. Quick tests spare most cells the pattern."""
    first = f"(ascii({cell}) | 32) IN ({', '.join(str(ord(letter)) for letter in 'gstz')})"
    last = " OR ".join(f"contains({cell}, '{letter}')" for letter in "aAmM")
    likely = f"({cell} >= 'G' AND {first}) OR (contains({cell}, ' ') AND ({last}))"
    indented = f"{cell} < '!' OR prefix({cell}, '\u00a0')"
    return (
        f"CASE WHEN {likely} OR {indented} THEN regexp_full_match({cell}, {literal(_LABEL)}) ELSE false END"
    )


def has_label(columns: Iterable[str]) -> str:
    """SQL for whether a cell in any of `columns` calls its row a total."""
    return " OR ".join(is_label(identifier(name)) for name in columns)


def find_totals(
    database: DuckDBPyConnection, rows: Rows, texts: list[str], numbers: list[str], label: str, drop: bool
) -> tuple[list[int], list[str]]:
    """Return the lines to leave out, and notes. A label is not enough, since a firm may be called Total."""
    cells = [f"({number})::DOUBLE" for number in numbers]
    words = " + ".join(f"({text} IS NOT NULL)::INT" for text in texts)
    candidates = database.sql(
        f"SELECT {LINE}::BIGINT, {label}, [{', '.join(cells)}], {words} FROM {rows.labelled} "
        f"WHERE {label} IS NOT NULL"
    ).fetchall()
    checked = candidates[:MAX_TOTALS]
    has_more_words = database.sql(
        f"SELECT avg({words}) > 1.5 FROM {rows.sample} WHERE {label} IS NULL"
    ).fetchall()[0][0]

    @cache
    def running_sums() -> list[list[float]]:
        """Count and add up the other rows, as far as the top, each labelled row and the end."""
        sums = ", ".join(f"coalesce(sum({cell}), 0)" for cell in ("1", *cells))
        stretch = _stretch([row[0] for row in checked])
        found = database.sql(f"SELECT {stretch}, [{sums}] FROM {rows.all} WHERE {label} IS NULL GROUP BY 1")
        added, nothing = dict(found.fetchall()), [0.0] * (1 + len(cells))
        stretches = (added.get(index, nothing) for index in range(len(checked) + 1))
        return list(accumulate(stretches, lambda before, more: list(map(add, before, more)), initial=nothing))

    def is_total(index: int, row: tuple[Any, ...]) -> bool:
        _, _, values, filled = row
        if drop or (filled == 1 and has_more_words):  # the label stands alone among the words
            return True
        marks = running_sums()
        position, *running = marks[index + 1]
        # It may total the rows back to an earlier total or the top, or those on to the next or the end.
        for other_position, *other in chain(reversed(marks[: index + 1]), [marks[index + 2], marks[-1]]):
            triples = zip(values, running, other, strict=True)
            agree = [abs(abs(here - there) - abs(value)) < 0.011 for value, here, there in triples if value]
            if any(agree) and (all(agree) or abs(position - other_position) > 1):
                return True
        return False

    totals = [row for index, row in enumerate(checked) if is_total(index, row)]
    lines = {row[0] for row in totals}
    notes = [f"left out {_listed(totals)} of totals (?totals=keep keeps them)"] if totals else []
    if kept := [row for row in candidates if row[0] not in lines]:
        notes.append(
            f"WARNING: kept {_listed(kept)} named like totals but not adding up (?totals=drop drops them)"
        )
    return sorted(lines), notes


def _stretch(lines: list[int], before: int = 0) -> str:
    """SQL for how many of `lines` are above a row, by halving the list."""
    if not lines:
        return f"{before}::INT"
    half = len(lines) // 2
    above, below = _stretch(lines[:half], before), _stretch(lines[half + 1 :], before + half + 1)
    return f"CASE WHEN {LINE}::BIGINT < {lines[half]} THEN {above} ELSE {below} END"


def _listed(rows: list[tuple[Any, ...]]) -> str:
    examples = ", ".join(
        f"line {abs(line)}{' from the end' * (line < 0)} {label[:30]!r}" for line, label, *_ in rows[:3]
    )
    return f"{count(len(rows), 'row')} ({examples}{', …' if len(rows) > 3 else ''})"
