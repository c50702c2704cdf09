"""A workbook's sheets as rows of text, with merged cells spelt out."""

import re
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from forge_agent.tools.documents.workbook import cell_text
from forge_agent.tools.tables.rows import TOP_ROWS, YEAR, Row, find_header

_UNSAVED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")


def sheet_names(path: Path) -> list[str]:
    """List the sheets that hold something."""
    book = CalamineWorkbook.from_path(path)
    names = [about.name for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    return [
        name
        for name in names
        if len(names) == 1 or book.get_sheet_by_name(name, load_merged_cells=False).start
    ]


def sheet_rows(path: Path, name: str, notes: list[str]) -> list[Row]:
    sheet = CalamineWorkbook.from_path(path).get_sheet_by_name(
        name, load_merged_cells=path.suffix.lower() != ".ods"
    )
    values = sheet.to_python(skip_empty_area=False)
    grid = [[(cell if isinstance(cell, str) else cell_text(cell)).strip() for cell in row] for row in values]
    merges = []
    with suppress(CalamineError):  # it cannot read those of an .ods file
        merges = [(start, end) for start, end in sheet.merged_cell_ranges or () if start[0] < len(grid)]
    first_column = sheet.start[1] if sheet.start else 0
    merges = [(start, end) for start, end in merges if start[1] < len(grid[0])]
    for (top, left), (bottom, _) in merges:
        # An amount must be counted once, however many rows it spans.
        is_amount = isinstance(values[top][left], int | float) and not YEAR.fullmatch(grid[top][left])
        if left == first_column or not is_amount:
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    if any(start[0] < end[0] for start, end in merges):
        notes.append("a merged label is repeated in each of its rows, and a merged amount is in its first")
    rows = [Row(line, cells) for line, cells in enumerate(grid, 1) if any(cells)]
    if rows:
        _join_headings(rows, [(start[0] + 1, start[1], end[1]) for start, end in merges if start[1] < end[1]])
    if _has_unsaved_formulas(path):
        notes.append("WARNING: some formulas have no saved value and are NULL. Recalculate and save the file")
    return [Row(line, cells[first_column:]) for line, cells in rows]


def _join_headings(rows: list[Row], spans: list[tuple[int, int, int]]) -> None:
    """Make one header of two rows, where the upper has merged headings such as Q1 over Units and Revenue."""
    index, _ = find_header(rows[:TOP_ROWS])
    for upper in (index, index - 1):
        if not 0 <= upper < len(rows) - 1:
            continue
        above, below = rows[upper], rows[upper + 1]
        groups = [(left, right) for line, left, right in spans if line == above.line]
        is_title = above.filled == 1 and all(not any(below.cells[:left]) for left, _ in groups)
        if groups and not is_title and all(all(below.cells[left : right + 1]) for left, right in groups):
            for left, right in groups:
                above.cells[left : right + 1] = [above.cells[left]] * len(above.cells[left : right + 1])
            pairs = zip(above.cells, below.cells, strict=True)
            below.cells[:] = [" ".join(dict.fromkeys(filter(None, pair))) for pair in pairs]
            del rows[upper]
            return


def _has_unsaved_formulas(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as archive:
        sheets = (name for name in archive.namelist() if name.startswith("xl/worksheets/"))
        return any(_UNSAVED.search(re.sub(rb't="str".*?</c>', b"", archive.read(name))) for name in sheets)
