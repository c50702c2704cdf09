"""PowerPoint files: each slide's text, tables, charts, pictures, speaker's notes and comments."""

from collections.abc import Iterator

from forge_agent.tools.documents.document import Line, one_line
from forge_agent.tools.documents.office import Element, Part, attribute, find, graphic, paragraphs, tag


def lines(main: Part) -> Iterator[Line]:
    for number, entry in enumerate(main.xml.iterfind("{*}sldIdLst/{*}sldId"), 1):
        slide = main.follow(attribute(entry, "id"))
        place = f"slide {number}{' (hidden)' if slide.xml.get('show') in ('0', 'false') else ''}"
        yield from list(_shapes(slide.xml, slide, place)) or [Line(place, "[A slide with no text]")]
        yield from (Line(place, f"[Link] {url}") for kind, url in slide.links.values() if kind == "hyperlink")
        for notes in slide.linked("notesSlide"):
            for shape in notes.xml.iter("{*}sp"):
                if attribute(find(shape, "nvSpPr/nvPr/ph"), "type") != "sldNum":
                    yield from (Line(f"{place}, notes", text) for text in paragraphs(shape))
        for comments in slide.linked("comments"):
            for comment in comments.xml:
                text = comment.findtext("{*}text") or "\n".join(paragraphs(comment))
                yield Line(f"{place}, comments", one_line(text))


def _shapes(parent: Element, slide: Part, place: str) -> Iterator[Line]:
    for child in parent:
        if tag(child) == "txBody":
            yield from (Line(place, text) for text in paragraphs(child))
        elif tag(child) == "tbl":
            for number, row in enumerate(child.iterchildren("{*}tr"), 1):
                yield Line(place, f"[table row {number}] {' | '.join(map(_cell, row.iterchildren('{*}tc')))}")
        else:
            yield from graphic(child, slide, place)
            yield from _shapes(child, slide, place)


def _cell(cell: Element) -> str:
    if cell.get("hMerge") in ("1", "true"):
        return "[merged left]"
    return "[merged up]" if cell.get("vMerge") in ("1", "true") else " ¶ ".join(paragraphs(cell))
