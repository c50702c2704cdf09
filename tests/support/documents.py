"""Small documents for tests and benchmarks."""

from io import BytesIO

from PIL import Image


def saved(document, *options) -> bytes:
    document.save(file := BytesIO(), *options)
    return file.getvalue()


def image(size=(60, 40), kind="PNG", colour="red") -> bytes:
    return saved(Image.new("RGB", size, colour), kind)


def pdf(*pages: str, trailer: str = "") -> bytes:
    """A PDF with this text on its pages."""
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for text in pages:
        lines = "".join(f"({line})' " for line in text.splitlines())
        stream = f"BT/F 10 Tf 14 TL 40 800 Td{lines}ET"
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{font}/Contents {len(objects) + 2} 0 R>>"
        objects += [page, f"<</Length {len(stream)}>>stream\n{stream}\nendstream"]
    body, index = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, text in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{text}\nendobj\n"
    size = len(objects) + 1
    ending = f"trailer\n<</Root 1 0 R/Size {size}{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return f"{body}xref\n0 {size}\n{index}{ending}".encode()
