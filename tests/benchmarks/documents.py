"""Searching a folder of documents, beside converting it with markitdown. DOCUMENTS=100 is a quick trial."""

import os
import random
import time

import docx
import openpyxl
import pptx

from tests.benchmarks.bench import Project, duration
from tests.support.documents import pdf

NUMBER = int(os.environ.get("DOCUMENTS", "1000"))
WORDS = [
    "invoice",
    "delivery",
    "quarter",
    "payment",
    "the",
    "of",
    "supplier",
    "agreed",
    "total",
    "within",
    "days",
]


def _pdf(path, lines):
    path.write_bytes(pdf(*("\n".join(lines[start : start + 50]) for start in range(0, len(lines), 50))))


def _docx(path, lines):
    document = docx.Document()
    for number, line in enumerate(lines):
        document.add_paragraph(line) if number % 20 else document.add_heading(line)
    document.save(path)


def _pptx(path, lines):
    deck = pptx.Presentation()
    for start in range(0, len(lines), 20):
        title, body = deck.slides.add_slide(deck.slide_layouts[1]).placeholders
        title.text, body.text = lines[start], "\n".join(lines[start + 1 : start + 20])
    deck.save(path)


def _xlsx(path, lines):
    book = openpyxl.Workbook()
    for number, line in enumerate(lines):
        book.active.append([number, *line.split(), number / 7])
    book.save(path)


def folder_of_documents():
    """As many of each format, each with 200 lines of its own. One document in 25 holds the needle."""
    project, chance = Project(), random.Random(0)
    for number in range(NUMBER):
        make = (_pdf, _docx, _pptx, _xlsx)[number % 4]
        lines = [" ".join(chance.choices(WORDS, k=10)) for _ in range(200)]
        lines[77] += "" if number % 25 else " needle"
        make(project.path / f"{number}.{make.__name__[1:]}", lines)
    time.sleep(2)  # the cache hashes a file afresh while it is this new
    return project


def documents():
    project = folder_of_documents()
    first, second = (project.client("grep_once", "needle") for _ in range(2))
    theirs = project.client("convert_all", "needle", package="markitdown")
    assert first["found"] == second["found"] == theirs["found"] == len(range(0, NUMBER, 25))
    ratio = first["seconds"] / theirs["seconds"]
    peer, size = f"markitdown: {duration(theirs['seconds'])}", f"{NUMBER:,} documents"
    yield (
        f"A first `grep` over {size}",
        duration(first["seconds"]),
        peer,
        f"{ratio:.2f}, at most 0.5",
        ratio <= 0.5,
    )
    yield "A second, in a new process", duration(second["seconds"]), "", "under 1 s", second["seconds"] < 1
