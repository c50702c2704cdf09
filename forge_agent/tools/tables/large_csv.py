"""A CSV file that is too large to tidy in Python. DuckDB reads it, and leaves out the same rows."""

import csv
from dataclasses import replace
from pathlib import Path

from duckdb import DuckDBPyConnection, InvalidInputException

from forge_agent.tools.tables.csv_reader import numbered_rows, rows_below
from forge_agent.tools.tables.layout import Layout, footer_of
from forge_agent.tools.tables.names import LINE, TableName, identifier, literal
from forge_agent.tools.tables.rows import FENCE, column_names
from forge_agent.tools.tables.scan import Findings, scan
from forge_agent.tools.tables.source import Care, Source, scratch_file
from forge_agent.tools.tables.totals import has_label, is_label

LABELLED = "smithy: row labelled as a total"
_BLANKS = ' \t\ufeff"'  # in files joined end to end, a BOM stops the quotes after it from counting


def open_large_csv(
    database: DuckDBPyConnection, path: Path, name: TableName, layout: Layout, care: Care
) -> Source:
    names = column_names(layout.header)
    columns: dict[str, str | None] = {each: _trimmed(identifier(each)) for each in names}
    source = Source("", columns, list(layout.notes), layout.separator, large=True, care=care)
    footer = footer_of(path, layout, source.notes)
    kept = _is_data(layout.header, footer)
    if care != Care.PARALLEL:
        rows = numbered_rows(path, layout, layout.skip + 1, layout.skip + 1, in_order=care == Care.IN_ORDER)
        return replace(source, sql=f"(FROM {rows} WHERE {kept})", has_lines=True)
    guess, wait = scan(path, name, layout, footer)
    if guess.end:  # checking a total reads the whole file, which is too slow to do on a guess
        guess = wait()

    def corrected() -> Source | None:
        return None if wait() == guess else _as_found(database, source, path, layout, wait(), kept)

    return replace(_as_found(database, source, path, layout, guess, kept), corrected=corrected)


def _as_found(
    database: DuckDBPyConnection, source: Source, path: Path, layout: Layout, findings: Findings, kept: str
) -> Source:
    """Read the file with no more checks than `findings` call for."""
    end, padded, labelled = findings
    if not padded:
        source = replace(source, columns={name: identifier(name) for name in source.columns})
    if end == []:
        return replace(source, sql=rows_below(path, layout, layout.skip + 1))
    if end and (quick := _with_end_apart(database, source, path, layout, end, kept)):
        return quick
    guard = (
        f"CASE WHEN {has_label(source.columns)} THEN error('{LABELLED}') ELSE {kept} END"
        if labelled
        else kept
    )
    return replace(source, sql=f"(FROM {rows_below(path, layout, layout.skip + 1)} WHERE {guard})")


def _with_end_apart(
    database: DuckDBPyConnection, source: Source, path: Path, layout: Layout, end: list[str], kept: str
) -> Source | None:
    """Read a file that is tidy above `end`. None unless every row to keep in `end` is called a total.

    Those rows are read from a copy, and their lines are counted back from -1. All others share one line.
    """
    copy, above = scratch_file(), -len(end) - 1
    copy.write_text("\n".join(end), encoding="utf-8")
    totals = f"(FROM {numbered_rows(copy, layout, 0, above)} WHERE {kept})"
    cases = (f"WHEN {is_label(identifier(n))} THEN ({literal(n)}, {identifier(n)})" for n in source.columns)
    try:
        found = database.sql(f"SELECT CASE {' '.join(cases)} END FROM {totals}").fetchall()
    except InvalidInputException:  # reading the whole file gives the better message
        return None
    if (None,) in found:
        return None
    tests = [f"{identifier(name)} IS DISTINCT FROM {literal(label)}" for ((name, label),) in found]
    tests += [kept] if len(found) < len(end) else []
    is_short = any(len(cells) < len(layout.header) for cells in csv.reader(end, delimiter=layout.separator))
    rest = f"FROM {rows_below(path, layout, layout.skip + 1, short=is_short)} WHERE {' AND '.join(tests)}"
    if not found:
        return replace(source, sql=f"({rest})")
    sql = f"(SELECT *, {above} AS {LINE} {rest} UNION ALL FROM {totals})"
    return replace(source, sql=sql, has_lines=True, labelled=totals)


def _trimmed(cell: str) -> str:
    """SQL for a cell with plain line breaks, and no white space round it. Most cells are spared the work."""
    last, has_return = f"{cell}[-1]", f"contains({cell}, '\r')"
    plain = f"replace(replace({cell}, '\r\n', '\n'), '\r', '\n')"
    return (
        f"CASE WHEN {cell} BETWEEN '!' AND '~' AND {last} BETWEEN '!' AND '~' "
        f"AND NOT {has_return} THEN {cell} "
        f"WHEN {cell} < '!' OR {last} < '!' OR {has_return} THEN nullif(trim(trim({plain}, ' \t\n')), '') "
        f"ELSE nullif(trim({cell}), '') END"
    )


def _is_data(header: list[str], footer: list[str]) -> str:
    """SQL for whether a row is other than empty, a rule, a repeat of the header or a note in `footer`."""
    cells = list(map(identifier, column_names(header)))
    first = cells[0]
    texts = (f"replace(coalesce({cell}, ''), chr(13) || chr(10), chr(10))" for cell in cells)
    row = f"[{', '.join(f'trim({text}, {literal(_BLANKS)})' for text in texts)}]"
    unwanted = [header, *([note, *[""] * len(header[1:])] for note in footer)]
    unwanted = [[cell.strip(_BLANKS) for cell in each] for each in unwanted]
    # Whole rows are compared only where the first cell gives cause.
    signs = [f"{first} IS NULL", f"{first} < '.'", f"{first} >= ':' AND {first} < ';'"]
    starts = ["\u00a0", "```", "~~~", *(each[0].partition("\n")[0] for each in unwanted if each[0])]
    signs += [f"contains({first}, {literal(start)})" for start in starts]
    junk = [f"{row} = [{', '.join(map(literal, each))}]" for each in unwanted]
    junk += [f"regexp_full_match(concat({', '.join(cells)}), '[-:\\s\u00a0]*')"]
    junk += [f"(concat({', '.join(cells)}) = {first} AND regexp_full_match({first}, '{FENCE}')) IS TRUE"]
    return f"CASE WHEN {' OR '.join(signs)} THEN NOT ({' OR '.join(junk)}) ELSE true END"
