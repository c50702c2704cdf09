"""`read` and `grep` on documents and pictures."""

import base64
import struct
import zipfile
import zlib
from datetime import date, datetime
from io import BytesIO

import docx
import openpyxl
import pptx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.comments import Comment
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.pictures import MAX_BYTES, MAX_EDGE, picture
from forge_agent.tools.documents import office
from forge_agent.tools.documents.converter import Converter
from tests.support.asking import Tools
from tests.support.documents import image, pdf, saved


@pytest.fixture
def tools(project):
    return Tools(project)


def opened(block):
    return Image.open(BytesIO(base64.b64decode(block.data)))


async def test_a_pdf_is_read_by_page_and_a_page_can_be_looked_at(project, tools):
    (project / "terms.pdf").write_bytes(pdf("Terms\nof sale", "Pay in 30 days"))
    assert await tools.read(path="terms.pdf") == "[page 1]\n1\tTerms\n2\tof sale\n[page 2]\n3\tPay in 30 days"
    assert await tools.read(path="terms.pdf", offset=2, limit=1) == (
        "[page 1]\n2\tof sale\n[There is more. Line 3 is the last, in page 2. Continue with offset=3.]"
    )
    assert not tools.pictures
    assert "Pay in 30 days [See picture 1" in await tools.read(path="terms.pdf", page=2)
    assert opened(*tools.pictures).convert("L").getextrema()[0] < 100  # there is ink on it
    with pytest.raises(ToolError, match="no page or slide 3"):
        await tools.read(path="terms.pdf", page=3)


async def test_scanned_pages_come_as_pictures_a_few_at_a_time(project, tools):
    pages = [Image.new("RGB", (20, 30), (25 * number, 0, 0)) for number in range(10)]
    pages[0].save(project / "fax.tif", save_all=True, append_images=pages[1:])
    pages[0].save(project / "scan.pdf")
    assert (await tools.read(path="fax.tif")).endswith("Continue with offset=9.]")
    assert [opened(block).getpixel((5, 5))[0] for block in tools.pictures] == list(range(0, 200, 25))
    assert "[page 1]\n1\t[A scanned or drawn page] [See picture 1" in await tools.read(path="scan.pdf")
    assert "Scanned pages cannot be searched. Use read on: scan.pdf" in await tools.grep(pattern="total")


async def test_a_word_file_keeps_its_numbering_tables_changes_and_margins(project, tools):
    contract = docx.Document()
    contract.sections[0].header.paragraphs[0].text = "Confidential"
    contract.add_heading("Payment")
    contract.add_paragraph("Invoice monthly.", "List Number")
    clause = contract.add_paragraph("Pay within ", "List Number")
    for change in (
        "<w:del {}><w:r><w:delText>30</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>45</w:t></w:r></w:ins>",
    ):
        clause._p.append(parse_xml(change.format(nsdecls("w"))))
    contract.add_comment(clause.runs[0], "Too long?", "Ada")
    table = contract.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Fees"
    table.cell(1, 1).text = "90"
    contract.add_picture(BytesIO(image()))
    contract.save(project / "contract.docx")
    assert (await tools.read(path="contract.docx")).splitlines() == [
        '[section "Payment"]',
        "1\tPayment",
        "2\t1. Invoice monthly.",
        "3\t2. Pay within [comment 1][deleted: 30][inserted: 45]",
        "4\t[table 1, row 1] Fees | [merged left]",
        "5\t[table 1, row 2]  | 90",
        "6\t[A picture] [See picture 1, below.]",
        "[header]",
        "7\tConfidential",
        "[comment 1 by Ada]",
        "8\tToo long?",
    ]
    assert opened(*tools.pictures).size == (60, 40)


async def test_slides_keep_their_notes_and_the_figures_in_charts(project, tools):
    deck, figures = pptx.Presentation(), CategoryChartData()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Growth"
    slide.notes_slide.notes_text_frame.text = "Mention the merger"
    figures.categories = ["Q1", "Q2"]
    figures.add_series("Sales", [4, 7])
    slide.shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, 99, 99, figures)
    deck.save(project / "deck.pptx")
    assert await tools.read(path="deck.pptx") == (
        "[slide 1]\n1\tGrowth\n2\t[Chart]\n3\t[Series Sales] Q1: 4 | Q2: 7\n"
        "[slide 1, notes]\n4\tMention the merger"
    )


async def test_an_exponent_is_not_joined_to_its_number(project, tools):
    paper = docx.Document()
    line = paper.add_paragraph("10")
    line.add_run("-3").font.superscript = True
    line.add_run(" and 10")
    line.add_run("6")._r.get_or_add_rPr().append(parse_xml(f'<w:position {nsdecls("w")} w:val="8"/>'))
    paper.save(project / "a.docx")
    deck = pptx.Presentation()
    title = deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text_frame.paragraphs[0]
    title.add_run().text = "10"
    (power := title.add_run()).text = "6"
    power.font._element.set("baseline", "30000")
    deck.save(project / "a.pptx")
    assert (await tools.read(path="a.docx")).endswith("10^-3 and 10^6")
    assert (await tools.read(path="a.pptx")).endswith("10^6")


async def test_a_workbook_gives_each_cell_its_address(project, tools):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet["B2"] = "Takings"
    sheet.merge_cells("B2:D2")
    sheet.append([None, date(2026, 3, 1), datetime(2026, 3, 1, 9, 30), 0.1 + 0.2, "007", False, 0])
    sheet.append([None, "#N/A", None, "=SUM(D3:D3)"])
    sheet["D3"].comment = Comment("An estimate", "Ada")
    sheet.row_dimensions[3].hidden = True
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(project / "takings.xlsx")
    assert (await tools.read(path="takings.xlsx")).splitlines() == [
        '[sheet "Sheet"]',
        "1\t[Hidden rows] 3",
        "2\tB2:D2=Takings",
        "3\tB3=2026-03-01 | C3=2026-03-01 09:30:00 | D3=0.3 | E3=007 | F3=FALSE | G3=0",
        "4\tB4=#N/A | D4=[formula SUM(D3:D3); no value was saved]",
        "5\t[Note on D3] An estimate",
        '[sheet "Old" (hidden)]',
        "6\t[No cells]",
    ]


async def test_a_number_keeps_every_digit_and_gains_what_its_format_says(project, tools):
    cells = [
        (0.25, "0%", "25%"),
        (0.07125, "0.0%", "7.125%"),
        (25, '0"%"', "25%"),
        (1250.555, '"$"#,##0.00', "$1250.555"),
        (-40, "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00", "-£40"),
        (9.5, "#,##0.00\\ [$€-407]", "9.5 €"),
        (3, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$3"),
        (-3, "#,##0.00_);(#,##0.00)", "-3"),
        (12, 'General" kg"', "12 kg"),
        (2134, "00000", "02134"),
        (1500000, '0.0,,"M"', '1500000 [format 0.0,,"M"]'),
        (-7, '0" Dr";0" Cr"', '-7 [format 0" Dr";0" Cr"]'),
        (1234.5, "0.00E+00", "1234.5"),
        ("n/a", "0%", "n/a"),
        (date(2026, 3, 1), 'd" of "mmmm', "2026-03-01"),
        (1.5, "[h]:mm", "36:00:00"),
    ]
    book = openpyxl.Workbook()
    for row, (value, code, _) in enumerate(cells, 1):
        book.active.cell(row, 1, value).number_format = code
    book.save(project / "rates.xlsx")
    lines = (await tools.read(path="rates.xlsx")).splitlines()[1:]
    assert [line.partition("=")[2] for line in lines] == [shown for *_, shown in cells]


@pytest.mark.parametrize("ripgrep", [True, False])
async def test_grep_cites_documents_and_names_those_it_could_not_read(project, tools, monkeypatch, ripgrep):
    if not ripgrep:
        monkeypatch.setattr("forge_agent.tools.walking.trusted_program", lambda *_: None)
    letter = docx.Document()
    letter.add_paragraph("A refund is due")
    letter.save(project / "Letter.DOCX")
    (project / "a.pdf").write_bytes(pdf("Hello", "No refund"))
    (project / "broken.pdf").write_bytes(b"%PDF-1.4 and no more")
    (project / "export.xls").write_text("refund\t12\n")
    *found, gap = (await tools.grep(pattern="refund")).splitlines()
    assert found == [
        "export.xls:1:refund\t12",
        "Letter.DOCX:1:[start] A refund is due",
        "a.pdf:2:[page 2] No refund",
    ]
    assert gap.startswith("[Not searched: broken.pdf (It is damaged")
    assert await tools.grep(pattern="refund", glob="a.*") == "a.pdf:2:[page 2] No refund"


async def test_grep_does_not_match_the_remark_on_a_workbooks_format(project, tools):
    cell = '<table:table-cell office:value-type="string"><text:p>3 errors</text:p></table:table-cell>'
    sheet = f'<table:table table:name="Log"><table:table-row>{cell}</table:table-row></table:table>'
    with zipfile.ZipFile(project / "log.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", sheet)
    assert await tools.grep(pattern="errors") == 'log.ods:2:[sheet "Log"] A1=3 errors'


async def test_converted_text_is_reused_by_content_and_still_obeys_the_rules(project, tools, monkeypatch):
    monkeypatch.setattr("forge_agent.tools.documents.cache.SETTLED_SECONDS", 0)
    (project / "pay.pdf").write_bytes(pdf("Salary 1"))
    assert "Salary 1" in await tools.grep(pattern="Salary")
    (project / "pay.pdf").write_bytes(pdf("Salary 2"))
    assert "Salary 2" in await tools.grep(pattern="Salary")
    monkeypatch.setattr(Converter, "_start", lambda _: pytest.fail("it was converted again"))
    (project / "copy.pdf").write_bytes(pdf("Salary 2"))
    limited = Tools(project, deny=["read(pay.pdf)"])
    assert await limited.grep(pattern="Salary") == "copy.pdf:1:[page 1] Salary 2"
    with pytest.raises(Denied):
        await limited.read(path="pay.pdf")
    assert sorted(path.name for path in project.iterdir()) == [".git", "copy.pdf", "pay.pdf"]


def png_claiming(width, height):
    data = image()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def zip_of(name, text, claimed_size=None):
    with zipfile.ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr(name, text)
        archive.infolist()[0].file_size = claimed_size or len(text)
    return file.getvalue()


LOCKED = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
BAD_FILES = {
    "locked.pdf": (lambda: pdf("x", trailer=LOCKED), "encrypted"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage\0".encode("utf-16-le"), "encrypted"),
    "old.doc": (lambda: b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le"), "Save it as .docx"),
    "cut.xlsx": (lambda: saved(openpyxl.Workbook())[:900], "damaged"),
    "cut.png": (lambda: image()[:60], "damaged"),
    "huge.docx": (
        lambda: zip_of("a.xml", "<a/>", office.MAX_UNPACKED_BYTES + 1),
        "unpacks to more than 500 MB",
    ),
    "endless.docx": (lambda: zip_of("_rels/.rels", "<a/>" * (office.MAX_TAGS + 1)), "too large"),
    "huge.png": (lambda: png_claiming(50_000, 50_000), "million pixels"),
}


@pytest.mark.parametrize("name", BAD_FILES)
async def test_a_bad_file_is_refused_with_the_cause(project, tools, name):
    make, cause = BAD_FILES[name]
    (project / name).write_bytes(make())
    with pytest.raises(ToolError, match=f"Cannot read {name}.*{cause}"):
        await tools.read(path=name)


async def test_an_oversized_file_is_refused_unread(project, tools):
    with (project / "big.pdf").open("wb") as file:
        file.write(b"%PDF-1.4")
        file.truncate(10**10)
    with pytest.raises(ToolError, match="larger than the limit of 200 MB"):
        await tools.read(path="big.pdf")


def test_a_photo_is_turned_upright_scaled_and_stripped_of_its_metadata():
    exif = Image.Exif()
    exif.update({274: 6, 271: "A camera"})
    Image.effect_noise((2400, 1200), 90).save(file := BytesIO(), "JPEG", exif=exif)
    block = picture(file.getvalue())
    assert (block.media_type, opened(block).size) == ("image/jpeg", (MAX_EDGE // 2, MAX_EDGE))
    assert len(base64.b64decode(block.data)) <= MAX_BYTES and not opened(block).getexif()


def test_what_is_transparent_becomes_white_and_deep_greys_stay_grey():
    assert opened(picture(saved(Image.new("RGBA", (2, 2)), "PNG"))).getpixel((0, 0)) == (255, 255, 255)
    deep = Image.new("I;16", (2, 1), 60_000)
    deep.putpixel((0, 0), 12_000)
    assert opened(picture(saved(deep, "PNG"))).getpixel((0, 0)) in (50, 51)
