"""Rows of totals and subtotals, which would be counted twice."""

from itertools import accumulate, chain
from operator import add
from typing import Any

from duckdb import DuckDBPyConnection

from forge_agent.core.text import count
from forge_agent.tools.tables.names import LINE, literal

MAX_TOTALS = 2_000  # more rows than this with such a label are data
_WORD = r"(grand |sub[- ]?)?totals?|totale|totaal|sous-total|sum|(zwischen|gesamt)?summe|gesamt"
LABEL = rf"(?i)({_WORD})([ :(].*)?|.* ({_WORD}):?"


def is_label(cell: str) -> str:
    """SQL for whether a cell calls its row a total. Quick tests spare most cells the pattern."""
    first = f"(ascii({cell}) | 32) IN ({', '.join(str(ord(letter)) for letter in 'gstz')})"
    last = " OR ".join(f"contains({cell}, '{letter}')" for letter in "aAmM")
    likely = f"({cell} >= 'G' AND {first}) OR (contains({cell}, ' ') AND ({last}))"
    return f"CASE WHEN {likely} THEN regexp_full_match(trim({cell}), {literal(LABEL)}) ELSE false END"


def find_totals(
    database: DuckDBPyConnection, rows: str, texts: list[str], numbers: list[str], label: str, drop: bool
) -> tuple[list[int], list[str]]:
    """Return the lines to leave out, and notes. A label is not enough, since a firm may be called Total."""
    if not numbers:
        return [], []
    cells = [f"({number})::DOUBLE" for number in numbers]
    words = " + ".join(f"({text} IS NOT NULL)::INT" for text in texts)
    candidates = database.sql(
        f"SELECT {LINE}::BIGINT, {label}, [{', '.join(cells)}], {words} FROM {rows} WHERE {label} IS NOT NULL"
    ).fetchall()
    checked = candidates[:MAX_TOTALS]
    # Count and add up the other rows, in the stretches between the labelled ones.
    sums = ", ".join(f"coalesce(sum({cell}), 0)" for cell in ("1", words, *cells))
    stretch = _stretch([row[0] for row in checked])
    found = database.sql(
        f"SELECT {stretch}, [{sums}] FROM {rows} WHERE {label} IS NULL GROUP BY 1"
    ).fetchall()
    added, nothing = dict(found), [0.0] * (2 + len(cells))
    marks = list(
        accumulate(
            (added.get(index, nothing) for index in range(len(checked) + 1)),
            lambda before, more: list(map(add, before, more)),
            initial=nothing,
        )
    )
    has_more_words = marks[-1][1] > 1.5 * marks[-1][0]

    def is_total(index: int, row: tuple[Any, ...]) -> bool:
        _, _, values, filled = row
        position, _, *running = marks[index + 1]
        if drop or (filled == 1 and has_more_words):  # the label stands alone among the words
            return True
        # It may total the rows back to an earlier total or the top, or those on to the next or the end.
        for other_position, _, *other in chain(reversed(marks[: index + 1]), [marks[index + 2], marks[-1]]):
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
    examples = ", ".join(f"line {row[0]} {row[1][:30]!r}" for row in rows[:3])
    return f"{count(len(rows), 'row')} ({examples}{', …' if len(rows) > 3 else ''})"
