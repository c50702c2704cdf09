"""PDF files, through PDFium. Runs in the converter's process."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing

import pypdfium2 as pdfium
from pypdfium2 import raw

from forge_agent.core.errors import ToolError
from forge_agent.core.pictures import MAX_EDGE, scaled
from forge_agent.core.text import count
from forge_agent.core.turns import ImageBlock
from forge_agent.tools.documents.document import ENCRYPTED, Line, one_line

MAX_PAGES = 10_000
STAMP_CHARS = 300  # a scan may carry this much real text, such as a stamp or a page number


def lines(data: bytes) -> Iterator[Line]:
    with closing(_open(data)) as pdf:
        if len(pdf) > MAX_PAGES:
            raise ToolError(f"It has more than {MAX_PAGES:,} pages. Split it.")
        for index in range(len(pdf)):
            with closing(pdf[index]) as page:
                yield from _page_lines(pdf, page, index + 1)
        for index in range(pdf.count_attachments()):
            yield Line(
                "attachments", f"[An attached file, not shown: {pdf.get_attachment(index).get_name()}]"
            )


def page_picture(data: bytes, number: int) -> ImageBlock:
    with closing(_open(data)) as pdf:
        if number > len(pdf):
            raise ToolError(f"It has only {count(len(pdf), 'page')}.")
        page = pdf[number - 1]
        return scaled(page.render(scale=(MAX_EDGE - 1) / max(page.get_size())).to_pil())


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        pdf = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise ToolError(ENCRYPTED) from None
        raise
    pdf.init_forms()
    return pdf


def _page_lines(pdf: pdfium.PdfDocument, page: pdfium.PdfPage, number: int) -> Iterator[Line]:
    place = f"page {number}"
    # PDFium joins a word that was hyphenated at the end of a line, and leaves this mark in it.
    text = page.get_textpage().get_text_range().replace("\ufffe", "").strip()
    images = [item.get_bounds() for item in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in images)
    is_mostly_image = covered > page.get_width() * page.get_height() / 2
    if not text and not raw.FPDFPage_CountObjects(page):
        yield Line(place, "[A blank page]")
    elif not text or (is_mostly_image and len(text) < STAMP_CHARS):
        yield Line(place, "[A scanned or drawn page]", str(number))
    elif images:
        yield Line(place, f"[{count(len(images), 'picture')} here; page={number} shows the page]")
    yield from (Line(place, line.rstrip()) for line in text.splitlines() if line.strip())
    yield from (Line(place, note) for note in _annotations(pdf, page))


def _annotations(pdf: pdfium.PdfDocument, page: pdfium.PdfPage) -> Iterator[str]:
    """Yield the comments and the filled form fields, which are no part of a page's text."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_WIDGET and pdf.formenv:
            name = _string(raw.FPDFAnnot_GetFormFieldName, pdf.formenv, annotation)
            if value := _string(raw.FPDFAnnot_GetFormFieldValue, pdf.formenv, annotation):
                yield f"[Form field {name}] {value}"
        elif kind == raw.FPDF_ANNOT_WIDGET:
            if value := _string(raw.FPDFAnnot_GetStringValue, annotation, b"V"):
                yield f"[Form field {_string(raw.FPDFAnnot_GetStringValue, annotation, b'T')}] {value}"
        elif kind != raw.FPDF_ANNOT_POPUP and (
            comment := _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        ):
            yield f"[Comment] {comment}"
        raw.FPDFPage_CloseAnnot(annotation)


def _string(getter: Callable[..., int], *arguments: object) -> str:
    """Call a PDFium function twice: for the size of its UTF-16 answer, and then for the answer."""
    buffer = ctypes.create_string_buffer(size := getter(*arguments, None, 0))
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return one_line(buffer.raw[:-2].decode("utf-16-le", errors="replace"))
