"""What Word, PowerPoint and Excel files share: a zip of linked XML parts, with pictures and charts in them.

The parts are walked here because python-docx and python-pptx pass over footnotes, text boxes, tracked
changes, comments and diagrams. Runs in the converter's process.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from forge_agent.core.errors import ToolError
from forge_agent.tools.documents.document import Line, one_line

MAX_UNPACKED_BYTES = 500_000_000
MAX_PARTS = 50_000
MAX_TAGS = 5_000_000  # in one part; a thousand pages take about a million

Element = etree._Element
_PARSER = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)


def open_zip(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    entries = archive.infolist()
    if len(entries) > MAX_PARTS or sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        limits = f"{MAX_UNPACKED_BYTES // 10**6} MB or {MAX_PARTS:,} parts"
        raise ToolError(f"It is too large: it unpacks to more than {limits}.")
    archive.NameToInfo |= {entry.filename.replace("\\", "/"): entry for entry in entries}  # as Windows zips
    return archive


@dataclass
class Part:
    """One file in the zip. The part with no name is the zip's root, which links to the main part."""

    archive: ZipFile
    name: str = ""

    @cached_property
    def xml(self) -> Element:
        if (source := self.archive.read(self.name)).count(b"<") > MAX_TAGS:
            raise ToolError(f"It is too large: one part has more than {MAX_TAGS:,} XML tags. Split it.")
        root = etree.fromstring(source, _PARSER)
        etree.strip_elements(root, "{*}Fallback")  # a second copy of a shape, for older programs
        return root

    @cached_property
    def links(self) -> dict[str, tuple[str, str]]:
        """The kind and the target of each link, by its id. A target is a part's name or a URL."""
        folder, file = posixpath.split(self.name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        links = {}
        for link in Part(self.archive, listing).xml if listing in self.archive.NameToInfo else ():
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, unquote(target))).lstrip("/")
            links[link.get("Id", "")] = (link.get("Type", "").rpartition("/")[2], target)
        return links

    def target(self, link: str) -> str:
        return self.links.get(link, ("", ""))[1]

    def follow(self, link: str) -> "Part":
        return Part(self.archive, self.target(link))

    def linked(self, kind: str) -> list["Part"]:
        names = dict.fromkeys(name for found, name in self.links.values() if found == kind)
        return [Part(self.archive, name) for name in names if name in self.archive.NameToInfo]


def tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str:
    """Get an attribute in any namespace. One in a namespace wins, as a slide's `r:id` does over its `id`."""
    if element is None:
        return ""
    return next(
        (str(v) for key, v in element.items() if str(key).endswith(f"}}{name}")), element.get(name, "")
    )


def value_at(element: Element, path: str) -> str:
    """Get the `val` of the element at a path such as `pPr/pStyle`."""
    return attribute(find(element, path), "val")


def find(element: Element, path: str) -> Element | None:
    return element.find("/".join(f"{{*}}{step}" for step in path.split("/")))


def paragraphs(element: Element) -> list[str]:
    """List the text of the paragraphs in a shape, a cell or a diagram."""
    texts = ("".join(map(_piece, p.iter("{*}t", "{*}br"))) for p in element.iter("{*}p"))
    return [text.strip() for text in texts if text.strip()]


def _piece(piece: Element) -> str:
    look = piece.getprevious()
    height = look.get("baseline", "") if look is not None else ""
    return " " if tag(piece) == "br" else raised(piece.text or "", height)


def raised(text: str, height: str) -> str:
    """Mark a number that stands above the line, or 10 to the 6th would read as 106."""
    is_raised = height == "superscript" or re.match(r"0*[1-9]", height)
    return f"^{text}" if is_raised and re.fullmatch(r"[-\u2212]?\d+", text) else text


def graphic(element: Element, part: Part, place: str) -> Iterator[Line]:
    """Describe an element if it is a picture, a chart, a diagram or an embedded file."""
    match tag(element):
        case "blip" | "imagedata":
            name = part.target(attribute(element, "embed") or attribute(element, "id"))
            if name in part.archive.NameToInfo:
                yield Line(place, "[A picture]", name)
            else:
                yield Line(place, "[A picture that is kept outside the file, not shown]")
        case "docPr" | "cNvPr" if element.get("descr"):
            yield Line(place, f"[Described as] {one_line(element.get('descr', ''))}")
        case "chart" if link := attribute(element, "id"):
            yield from (Line(place, text) for text in _chart(part.follow(link).xml))
        case "relIds":
            texts = paragraphs(part.follow(attribute(element, "dm")).xml)
            yield Line(place, f"[Diagram] {' | '.join(texts)}")
        case "oleObj" | "OLEObject" | "altChunk" | "videoFile" | "audioFile":
            yield Line(place, "[An embedded file, not shown]")


def _chart(chart: Element) -> Iterator[str]:
    def points(series: Element, *holders: str) -> dict[str, str]:
        found = (point for holder in series.iterchildren(*holders) for point in holder.iter("{*}pt"))
        labels: dict[str, str] = {}
        for point in found:  # categories on several levels repeat an index
            index = point.get("idx", "")
            labels[index] = f"{labels.get(index, '')} {point.findtext('{*}v', '')}".strip()
        return labels

    yield f"[Chart] {' | '.join(paragraphs(chart))}".strip()
    for series in chart.iter("{*}ser"):
        labels, values = points(series, "{*}cat", "{*}xVal"), points(series, "{*}val", "{*}yVal")
        pairs = " | ".join(f"{labels[i]}: {value}" if i in labels else value for i, value in values.items())
        yield one_line(f"[Series {series.findtext('{*}tx//{*}v', 'with no name')}] {pairs}")
