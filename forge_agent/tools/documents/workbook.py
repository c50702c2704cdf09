"""Workbooks: a line for each row, with every cell under its address.

Calamine reads the values of every format. What it leaves out is taken from the XML of an .xlsx file.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time, timedelta
from io import BytesIO

from lxml import etree
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from forge_agent.tools.documents.document import Line, one_line
from forge_agent.tools.documents.number_formats import Format, formats_by_style
from forge_agent.tools.documents.office import Element, Part, attribute, graphic, paragraphs, tag

Cells = defaultdict[int, dict[int, str]]  # by row and column, counted from 0

_HAS_EXTRAS = re.compile(rb"""<(?:\w+:)?f[ >/]|t=["']e["']|hidden=["'](?:1|true)|Header>|Footer>""")
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[+-]\d+)?")
_NOT_READ = (
    "[Only values are read from this format, so 25% is 0.25. "
    "Save it as .xlsx for its currencies, formulas, errors, notes and hidden rows.]"
)


def lines(data: bytes, main: Part | None = None) -> Iterator[Line]:
    """`main` is the workbook's main part, if it is an .xlsx file."""
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    parts, formats = {}, formats_by_style(main) if main else {}
    if main:
        parts = {s.get("name"): main.follow(attribute(s, "id")) for s in main.xml.iterfind("*/{*}sheet")}
    else:
        yield Line("", _NOT_READ)
    for about in book.sheets_metadata:
        place = f'sheet "{about.name}"{"" if about.visible == SheetVisibleEnum.Visible else " (hidden)"}'
        cells: Cells = defaultdict(dict)
        merges, part = [], parts.get(about.name)
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            cells = _values(sheet)
            with suppress(CalamineError):  # it cannot read those of an .ods file
                merges = sheet.merged_cell_ranges or []
        remarks = list(_add_extras(cells, part, formats)) if part else []
        yield from (Line(place, remark) for remark in remarks)
        ends = {start: f":{_address(*end)}" for start, end in merges}
        for row, values in sorted(cells.items()):
            texts = (f"{_address(row, c)}{ends.get((row, c), '')}={v}" for c, v in sorted(values.items()))
            yield Line(place, " | ".join(texts))
        if not cells:
            yield Line(place, "[No cells]")
        yield from _notes_and_drawings(part, place) if part else ()


def _values(sheet: CalamineSheet) -> Cells:
    cells: Cells = defaultdict(dict)
    top, left = sheet.start or (0, 0)
    for row, values in enumerate(sheet.to_python(), top):
        if filled := {column: cell_text(value) for column, value in enumerate(values, left) if value != ""}:
            cells[row] = filled
    return cells


def cell_text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():  # Excel itself keeps 15 digits
            return str(int(value)) if value.is_integer() and abs(value) < 1e17 else f"{value:.15g}"
        case datetime() if value.time() == time():
            return str(value.date())
        case timedelta():  # in hours, as a timesheet has it
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            return f"{'-' if value.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return one_line(str(value))


def _add_extras(cells: Cells, part: Part, formats: dict[str, Format]) -> Iterator[str]:
    """Add formats, formulas and errors to the cells. Yield remarks on hidden rows, headers and footers."""
    xml = part.archive.read(part.name)
    if not (formats or _HAS_EXTRAS.search(xml)):
        return
    hidden_rows, row = [], -1
    wanted = [f"{{*}}{name}" for name in ("row", "col", "headerFooter")]
    for _, element in etree.iterparse(BytesIO(xml), tag=wanted, resolve_entities=False):
        is_hidden = element.get("hidden") in ("1", "true")
        if tag(element) == "row":
            row = int(element.get("r", row + 2)) - 1
            hidden_rows += [str(row + 1)] if is_hidden else []
            _add_to_row(cells, row, element, formats)
        elif is_hidden:
            first, last = (_letters(int(element.get(end, 1)) - 1) for end in ("min", "max"))
            yield f"[Hidden columns] {first}:{last}"
        else:
            texts = (re.sub(r'&(?:"[^"]*"|K\w{6}|\d+|[A-Z])', " ", text) for text in element.itertext())
            yield from (f"[Header or footer] {one_line(text)}" for text in texts if text.strip())
        element.clear()
    if hidden_rows:
        yield f"[Hidden rows] {', '.join(hidden_rows)}"


def _add_to_row(cells: Cells, row: int, element: Element, formats: dict[str, Format]) -> None:
    column = -1
    for cell in element.iterchildren("{*}c"):
        column = _column(address) if (address := cell.get("r")) else column + 1
        formula, saved = cell.findtext("{*}f"), cell.findtext("{*}v")
        if cell.get("t") == "e" and saved:
            cells[row][column] = saved
        elif saved and cell.get("t", "n") == "n" and (apply := formats.get(cell.get("s", "0"))):
            value = cells[row].get(column, saved)
            cells[row][column] = apply(value) if _NUMBER.fullmatch(value) else value
        if formula is None:
            continue
        label = f"formula {one_line(formula)}" if formula else "formula, filled from an earlier cell"
        if saved or cell.get("t") == "str" or column in cells[row]:
            cells[row][column] = f"{cells[row].get(column, '')} [{label}]".lstrip()
        else:
            cells[row][column] = f"[{label}; no value was saved]"


def _notes_and_drawings(part: Part, place: str) -> Iterator[Line]:
    for comments in part.linked("comments"):
        for note in comments.xml.iter("{*}comment"):
            text = "".join(piece.text or "" for piece in note.iter("{*}t"))
            yield Line(place, f"[Note on {note.get('ref')}] {one_line(text)}")
    for kind, url in part.links.values():
        if kind == "hyperlink":
            yield Line(place, f"[Link] {url}")
    for drawing in part.linked("drawing"):
        yield from (Line(place, f"[Text box] {text}") for text in paragraphs(drawing.xml))
        for element in drawing.xml.iter():
            yield from graphic(element, drawing, place)


def _address(row: int, column: int) -> str:
    return f"{_letters(column)}{row + 1}"


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _column(address: str) -> int:
    number = 0
    for letter in address.rstrip("0123456789"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
