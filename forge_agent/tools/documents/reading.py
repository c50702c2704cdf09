"""A part of a document as the model sees it: numbered lines under their places, and their pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

from forge_agent.core.text import count
from forge_agent.core.tool import Call
from forge_agent.core.turns import ImageBlock
from forge_agent.tools.documents.converter import Converter, Unreadable
from forge_agent.tools.documents.document import ZIP, Line, is_picture
from forge_agent.tools.parts import ROOM

MAX_PICTURES = 8  # in one result


@dataclass(frozen=True)
class Excerpt:
    text: str
    pictures: list[ImageBlock]
    end: int  # the index of the first line that did not fit


async def read_document(call: Call, data: bytes, *, no_sandbox: bool) -> str:
    """Answer a call with the lines that its `offset`, `limit` and `page` choose, and their pictures."""
    start = max(int(call.arguments.get("offset", 1)), 1) - 1
    async with Converter(no_sandbox=no_sandbox) as converter:
        lines = await converter.lines(data)
        end = len(lines)
        if page := call.arguments.get("page"):
            first, end = _show_page(lines, data, int(page))
            start = max(start, first)
        if start >= end:
            return f"The document has only {count(end, 'line')}." if lines else "The document is empty."
        limit = int(call.arguments.get("limit", end))
        shown = await excerpt(converter, data, lines[: min(end, start + limit)], start, ROOM, MAX_PICTURES)
    for picture in shown.pictures:
        call.show(picture)
    if shown.end == end:
        return shown.text
    rest = f"Line {end} is the last, in {lines[end - 1].place}"
    return f"{shown.text}\n[There is more. {rest}. Continue with offset={shown.end + 1}.]"


def _show_page(lines: list[Line], data: bytes, page: int) -> tuple[int, int]:
    """Find where a page or a slide starts and ends. A PDF's page is marked to be shown as a picture too."""
    wanted = (["page", str(page)], ["slide", str(page)])
    found = [i for i, line in enumerate(lines) if line.place.replace(",", "").split()[:2] in wanted]
    if not found:
        raise Unreadable(f"It has no page or slide {page}. Leave out `page`, and use `offset`.")
    if not data.startswith(ZIP):
        lines[found[0]] = lines[found[0]]._replace(picture=str(page))
    return found[0], found[-1] + 1


async def excerpt(
    converter: Converter, data: bytes, lines: Sequence[Line], start: int, room: int, most_pictures: int
) -> Excerpt:
    """Take lines from `start` on, until `room` characters or `most_pictures` are used up."""
    rows: list[tuple[str, str]] = []  # each line's text, and the name of its picture
    names: dict[str, None] = {}
    place = ""
    for number, line in enumerate(lines[start:], start + 1):
        heading = f"[{line.place}]\n" if line.place != place else ""
        text, place = f"{heading}{number}\t{line.text}", line.place
        room -= len(text) + (200 if line.picture else 1)  # a picture's line gains a remark
        if room < 0 or (line.picture and line.picture not in names and len(names) == most_pictures):
            break
        rows.append((text, line.picture))
        names |= {line.picture: None} if line.picture else {}
    pictures: list[ImageBlock] = []
    remarks = {"": ""}
    for name, made in zip(names, await converter.pictures(data, list(names)), strict=True):
        if isinstance(made, ImageBlock):
            pictures.append(made)
            remarks[name] = f" [See picture {len(pictures)}, below.]"
        elif is_picture(data):
            raise Unreadable(made)
        else:
            remarks[name] = f" [It cannot be shown. {made}]"
    return Excerpt("\n".join(text + remarks[name] for text, name in rows), pictures, start + len(rows))
