"""A folder of invoices in PDF, with scans, copies and credit notes."""

from collections import namedtuple
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from tests.benchmarks.trial.tasks import Number, Task, Words
from tests.benchmarks.trial.world import moment
from tests.support.documents import pdf
from tests.support.shortcuts import write

BRIEF = """I do the books for a bakery. Our suppliers' invoices land in invoices/ as PDFs, a few of them
scans of paper ones, and the file names mean nothing. I want an agent that looks up invoices and tells me
what we spent with whom. Spend includes VAT, goes by the document's date, and credit notes come off it.
Suppliers sometimes send the same invoice twice, and that must count once. We're in the UK."""

SUPPLIERS = ["Harlow Mills", "Fenwick Dairy", "Orchard Lane Fruit", "Brightpack", "Castle Energy"]
Invoice = namedtuple("Invoice", "kind number supplier date net")


def gross(invoice):
    return invoice.net * 1.2 / 100 * (-1 if invoice.kind == "Credit note" else 1)


def text(invoice):
    day = f"{invoice.date:%d/%m/%Y}" if SUPPLIERS.index(invoice.supplier) % 2 else f"{invoice.date:%d %B %Y}"
    return (
        f"{invoice.supplier} Ltd\n{invoice.kind} no. {invoice.number}\nDate: {day}\nTo: Crumb and Co Bakery\n"
        f"Goods and services GBP {invoice.net / 100:,.2f}\nVAT at 20% GBP {invoice.net / 500:,.2f}\n"
        f"Total GBP {abs(gross(invoice)):,.2f}"
    )


def scan(words):
    picture = Image.new("L", (620, 877), 250)
    ImageDraw.Draw(picture).text((50, 60), words, fill=30, font=ImageFont.load_default(22), spacing=14)
    askew = picture.rotate(0.8, Image.Resampling.BICUBIC, fillcolor=250)
    askew.save(file := BytesIO(), "PDF", creationDate=None, modDate=None)  # the same bytes for every task
    return file.getvalue()


def set_up(project, rng, stack):
    def make(number, supplier, date, kind="Invoice"):
        return Invoice(kind, f"{supplier[0]}-{number}", supplier, date, rng.randrange(900, 40000) * 5)

    typed = [make(4000 + n, rng.choice(SUPPLIERS), moment(rng)) for n in range(140)]
    typed += [make(7000 + n, s, moment(rng, 90), "Credit note") for n, s in enumerate(SUPPLIERS)]
    scanned = [make(5000 + n, s, moment(rng, 90)) for n, s in enumerate(SUPPLIERS[:2] * 2)]
    dairy = [i for i in typed + scanned if i.supplier == "Fenwick Dairy" and i.date.month <= 3]
    files = [pdf(text(i)) for i in [*typed, dairy[0], *typed[20:26]]] + [scan(text(i)) for i in scanned]
    rng.shuffle(files)
    write(project, {f"invoices/doc{n:04}.pdf": content for n, content in enumerate(files)})
    return {}, [
        Task(
            f"Who sent invoice {typed[77].number}, and what was its total?",
            Words(typed[77].supplier),
            Number(gross(typed[77])),
        ),
        Task(f"How much VAT is on invoice {scanned[2].number}?", Number(scanned[2].net / 500)),
        Task(
            "What did we spend with Fenwick Dairy from January to March 2025?", Number(sum(map(gross, dairy)))
        ),
    ]
