"""A converted document, and how to tell that a file is one."""

import re
from pathlib import PurePath
from typing import NamedTuple

MAX_BYTES = 200_000_000
SUFFIXES = (".pdf", ".docx", ".docm", ".pptx", ".pptm", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
UNSUPPORTED_SUFFIXES = (".doc", ".ppt", ".odt", ".odp")  # a search says that it could not read these

ENCRYPTED = "It is encrypted. Save a copy without the password."

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0", re.DOTALL)


class Line(NamedTuple):
    place: str  # what an answer can cite: `page 3`, `slide 2`, `sheet "Sales"`
    text: str
    picture: str = ""  # names a picture that belongs here: a page's number, or a file inside the document

    @property
    def is_scan(self) -> bool:
        """Whether the line stands for a whole page that can only be looked at."""
        return self.picture.isdigit()


def has_document_name(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, *UNSUPPORTED_SUFFIXES))


def is_picture(start: bytes) -> bool:
    return bool(_PICTURE.match(start))


def is_document(name: str, start: bytes) -> bool:
    """Judge a file, pictures included, by its first bytes. Text with a name like `export.xls` stays text."""
    if is_picture(start) or start.startswith((b"%PDF-", ZIP, OLD_OFFICE)):
        return True
    if PurePath(name).suffix.lower() == ".pdf" and b"%PDF-" in start[:1024]:
        return True
    return has_document_name(name) and b"\0" in start


def one_line(text: str) -> str:
    """Keep a cell or a note on one line, and show where its lines broke."""
    return " ¶ ".join(filter(None, map(str.strip, text.splitlines())))
