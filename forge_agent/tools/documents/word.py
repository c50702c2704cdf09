"""Word files. They hold no page numbers, so a line's place is the heading above it."""

import re
from collections.abc import Iterator

from forge_agent.tools.documents.document import Line, one_line
from forge_agent.tools.documents.office import Element, Part, attribute, find, graphic, raised, tag, value_at

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "[symbol]"}
_MARKS = {"footnoteReference": "footnote", "endnoteReference": "endnote", "commentReference": "comment"}
_WRAPPED = {
    **dict.fromkeys(("ins", "moveTo"), "[inserted: {}]"),
    **dict.fromkeys(("del", "moveFrom"), "[deleted: {}]"),
    "oMath": "[equation, without its layout: {}]",
}
_RUN_STYLES = {"strike": "[struck out: {}]", "dstrike": "[struck out: {}]", "vanish": "[hidden: {}]"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def lines(main: Part) -> Iterator[Line]:
    reader = _WordReader(main)
    yield from reader.blocks(main.xml, main)
    reader.in_body = False
    for kind in ("header", "footer"):
        reader.place = kind
        for part in main.linked(kind):
            yield from reader.blocks(part.xml, part)
    for kind in _MARKS.values():
        for part in main.linked(f"{kind}s"):
            for note in part.xml:
                author = f" by {name}" if (name := attribute(note, "author")) else ""
                reader.place = reader.note_name(kind, note) + author if not attribute(note, "type") else ""
                yield from reader.blocks(note, part) if reader.place else ()


class _WordReader:
    def __init__(self, main: Part) -> None:
        self.place, self.in_body = "start", True
        styles = (style for part in main.linked("styles") for style in part.xml.iterchildren("{*}style"))
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._numbering = _Numbering(main)
        self._notes: dict[str, dict[str, int]] = {kind: {} for kind in _MARKS.values()}
        self._tables = 0

    def note_name(self, kind: str, note: Element) -> str:
        """Number notes in the order of their marks, as Word does. Their ids may have gaps."""
        numbers = self._notes[kind]
        return f"{kind} {numbers.setdefault(attribute(note, 'id'), len(numbers) + 1)}"

    def blocks(self, parent: Element, part: Part) -> Iterator[Line]:
        for child in parent:
            if tag(child) == "p":
                yield from self._paragraph(child, part)
            elif tag(child) == "tbl":
                yield from self._table(child, part)
            else:
                yield from graphic(child, part, self.place)
                yield from self.blocks(child, part)

    def _paragraph(self, paragraph: Element, part: Part) -> Iterator[Line]:
        shapes: list[Element] = []
        text = self._text(paragraph, part, shapes).strip()
        if label := self._numbering.label(
            self._property(paragraph, "numPr/numId"), self._property(paragraph, "numPr/ilvl")
        ):
            text = f"{label} {text}"
        level = self._property(paragraph, "outlineLvl")
        if text and level.isdigit() and int(level) < 9 and self.in_body:
            self.place = f'section "{one_line(text)[:80]}"'
        yield from (Line(self.place, line) for line in text.splitlines() if line.strip())
        for shape in shapes:
            yield from self.blocks(shape, part)

    def _property(self, paragraph: Element, path: str) -> str:
        """Look in the paragraph, then in its style, then in the styles that one is based on."""
        holder, style = paragraph, value_at(paragraph, "pPr/pStyle")
        for _ in range(20):  # styles may be based on each other in a circle
            if (value := value_at(holder, f"pPr/{path}")) or style not in self._styles:
                break
            holder = self._styles[style]
            style = value_at(holder, "basedOn")
        return value

    def _text(self, element: Element, part: Part, shapes: list[Element]) -> str:
        """Join the text inside a paragraph, and add its pictures and text boxes to `shapes`."""
        name = tag(element)
        if name in ("t", "delText"):
            return element.text or ""
        if name in ("drawing", "pict", "object"):
            shapes.append(element)
            return ""
        if name in _MARKS:
            return f"[{self.note_name(_MARKS[name], element)}]"
        if name == "checkBox":
            box = (
                find(element, "checked") if find(element, "checked") is not None else find(element, "default")
            )
            return "☒" if _is_on(box) else "☐"
        if name in _CHARACTERS or name.endswith("Pr"):
            return _CHARACTERS.get(name, "")
        text = "".join([self._text(child, part, shapes) for child in element])
        if not text.strip():
            return text
        if name == "hyperlink" and (url := part.target(attribute(element, "id"))) not in ("", text):
            return f"{text} ({url})"
        if name == "r" and (look := element.find("{*}rPr")) is not None:
            text = raised(text, value_at(look, "vertAlign") or value_at(look, "position"))
            for style in filter(_is_on, look):
                text = _RUN_STYLES.get(tag(style), "{}").format(text)
        return _WRAPPED.get(name, "{}").format(text)

    def _table(self, table: Element, part: Part) -> Iterator[Line]:
        self._tables += 1
        name = f"table {self._tables}"
        for number, row in enumerate(_children(table, "tr"), 1):
            cells, pictures = [""] * min(int(value_at(row, "trPr/gridBefore") or 0), 63), list[Line]()
            for cell in _children(row, "tc"):
                inside = list(self.blocks(cell, part))
                pictures += [line for line in inside if line.picture]
                text = " ¶ ".join(line.text for line in inside)
                merge = find(cell, "tcPr/vMerge")
                if merge is not None and attribute(merge, "val") != "restart":
                    text = text or "[merged up]"
                cells += [text, *["[merged left]"] * min(int(value_at(cell, "tcPr/gridSpan") or 1) - 1, 63)]
            yield Line(self.place, f"[{name}, row {number}] {' | '.join(cells)}")
            yield from pictures


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")


def _children(parent: Element, name: str) -> Iterator[Element]:
    """Yield rows or cells, also where a content control is wrapped round them."""
    for child in parent:
        yield from [child] if tag(child) == name else _children(child, name)


class _Numbering:
    """Counts numbered paragraphs. Word stores no numbers, and "clause 3.2" is how people cite them."""

    def __init__(self, main: Part) -> None:
        items = [item for part in main.linked("numbering") for item in part.xml]
        self._lists = {attribute(item, "numId"): item for item in items if tag(item) == "num"}
        self._formats = {attribute(i, "abstractNumId"): i for i in items if tag(i) == "abstractNum"}
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def label(self, list_id: str, depth_text: str) -> str:
        if (
            list_id not in self._lists
            or (shared := value_at(self._lists[list_id], "abstractNumId")) not in self._formats
        ):
            return ""
        own, depth = self._lists[list_id], int(depth_text or 0)
        levels = {
            int(attribute(x, "ilvl")): x for e in (self._formats[shared], own) for x in e.iter("{*}lvl")
        }
        if depth not in levels or value_at(levels[depth], "numFmt") == "bullet":
            return "  " * min(depth, 8) + "-"
        starts = {index: int(value_at(level, "start") or 0) for index, level in levels.items()}
        counts = {index: n for index, n in self._counts.get(shared, {}).items() if index <= depth}
        counts[depth] = counts.get(depth, starts[depth] - 1) + 1
        for override in own.iterchildren("{*}lvlOverride") if (list_id, depth) not in self._begun else ():
            if attribute(override, "ilvl") == str(depth) and (start := value_at(override, "startOverride")):
                counts[depth] = int(start)
        self._begun.add((list_id, depth))
        self._counts[shared] = counts

        def number(found: re.Match[str]) -> str:
            index = int(found[1]) - 1
            is_legal = _is_on(find(levels[depth], "isLgl"))
            style = value_at(levels[index], "numFmt") if index in levels and not is_legal else ""
            return _spell(counts.setdefault(index, starts.get(index, 1)), style)

        return re.sub(r"%(\d)", number, value_at(levels[depth], "lvlText"))


def _spell(number: int, style: str) -> str:
    text = f"{number:02}" if style == "decimalZero" else str(number)
    if style.endswith("Letter") and 0 < number < 4000:
        text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif style.endswith("Roman") and 0 < number < 4000:
        text = ""
        for letters, worth in _ROMAN.items():
            times, number = divmod(number, worth)
            text += letters * times
    return text.upper() if style.startswith("upper") else text
