"""The converter's process. It sees no project: each file arrives on standard input.

A request is a line of JSON with the file's `size`, and then its bytes. With `pictures`, it asks for those
pictures, and otherwise for the lines. A reply is a line with its length, and then that much JSON.
"""

import json
import resource
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from forge_agent.core.errors import ToolError
from forge_agent.core.pictures import open_image, picture
from forge_agent.core.turns import ImageBlock, Json
from forge_agent.tools.documents.document import ENCRYPTED, OLD_OFFICE, ZIP, Line, is_picture

MAX_MEMORY = 3 << 30
MAX_CHARS = 50_000_000
MAX_LINE_CHARS = 10_000  # a longer paragraph or row goes on in the next line

_OTHER_FORMAT = (
    "It is not a PDF, Word, PowerPoint or workbook file that can be read. Save it as one of those."
)


def main() -> None:
    with suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    requests, replies, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    while header := requests.readline():
        request = json.loads(header)
        reply = json.dumps(_answer(requests.read(request["size"]), request.get("pictures"))).encode()
        replies.write(b"%d\n%b" % (len(reply), reply))
        replies.flush()


def _answer(data: bytes, pictures: list[str] | None) -> Json:
    if pictures is not None:
        return {"pictures": [_picture_or_error(data, name) for name in pictures]}
    try:
        return {"lines": list(_bounded(_lines(data)))}
    except BaseException as error:  # a panic in a library written in Rust is no `Exception`
        return _failure(error)


def _picture_or_error(data: bytes, name: str) -> Json:
    try:
        block = _picture(data, name)
    except Exception as error:
        return _failure(error)
    return {"media_type": block.media_type, "data": block.data}


def _failure(error: BaseException) -> Json:
    if isinstance(error, ToolError):
        return {"error": str(error)}
    if isinstance(error, MemoryError):
        return {"error": "It is too large to convert. Split it."}
    if "Cell limit" in str(error):
        return {"error": "A sheet spans too many cells. Delete any stray cell that is far from the rest."}
    if "password" in str(error).lower():
        return {"error": ENCRYPTED}
    return {"error": f"It is damaged ({str(error)[:200].rstrip('.') or type(error).__name__})."}


def _lines(data: bytes) -> Iterable[Line]:
    """Import only the library that this format needs."""
    if is_picture(data):
        return _picture_lines(data)
    if data.startswith(ZIP):
        return _zip_lines(data)
    if data.startswith(OLD_OFFICE):
        return _old_office_lines(data)
    if b"%PDF-" not in data[:1024]:
        raise ToolError("It is damaged, or is not what its name says.")
    from forge_agent.tools.documents import pdf

    return pdf.lines(data)


def _picture_lines(data: bytes) -> list[Line]:
    image = open_image(data)
    frames = getattr(image, "n_frames", 1)
    if image.format == "TIFF" and frames > 1:
        return [Line(f"page {page}", "[A scanned page]", str(page)) for page in range(1, frames + 1)]
    animated = f"; the first of {frames} frames" if frames > 1 else ""
    return [Line("", f"[A picture, {image.width} by {image.height} pixels{animated}]", "1")]


def _zip_lines(data: bytes) -> Iterable[Line]:
    from forge_agent.tools.documents import office, slides, word, workbook

    archive = office.open_zip(data)
    for part in office.Part(archive).linked("officeDocument"):
        match "binary workbook" if part.name.endswith(".bin") else office.tag(part.xml):
            case "document":
                return word.lines(part)
            case "presentation":
                return slides.lines(part)
            case "workbook":
                return workbook.lines(data, part)
            case "binary workbook":
                return workbook.lines(data)
    if "mimetype" in archive.NameToInfo and b"spreadsheet" in archive.read("mimetype"):
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise ToolError(ENCRYPTED)
        return workbook.lines(data)
    raise ToolError(_OTHER_FORMAT)


def _old_office_lines(data: bytes) -> Iterable[Line]:
    """Office wraps an encrypted file in its old format too. The names of the streams inside tell which."""

    def has(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in data

    if has("EncryptedPackage"):
        raise ToolError(ENCRYPTED)
    if has("WordDocument") or has("PowerPoint Document"):
        raise ToolError("It is in an old Office format. Save it as .docx, .pptx or PDF.")
    from forge_agent.tools.documents import workbook

    return workbook.lines(data)


def _bounded(lines: Iterable[Line]) -> Iterator[Line]:
    size = 0
    for line in lines:
        if (size := size + len(line.place) + len(line.text)) > MAX_CHARS:
            raise ToolError(f"It holds more than {MAX_CHARS // 10**6} million characters. Split it.")
        for start in range(0, len(line.text), MAX_LINE_CHARS):
            yield line._replace(text=line.text[start : start + MAX_LINE_CHARS])


def _picture(data: bytes, name: str) -> ImageBlock:
    if is_picture(data):
        return picture(data, int(name) - 1)
    if data.startswith(ZIP):
        from forge_agent.tools.documents.office import open_zip

        return picture(open_zip(data).read(name))
    from forge_agent.tools.documents.pdf import page_picture

    return page_picture(data, int(name))


if __name__ == "__main__":
    main()
