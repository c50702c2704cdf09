"""A mailbox, with encoded bodies, second copies, and replies that change an order."""

from base64 import encodebytes
from collections import namedtuple
from datetime import UTC, timedelta
from email.utils import format_datetime

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import LAST, moment
from tests.support.shortcuts import write

BRIEF = """We're a coffee roastery and cafés order from us by email. I've exported the orders inbox to
orders.mbox and want an agent that answers questions about what people ordered. Customers often reply to
change or cancel an order, and their last word is what counts, though an order still belongs to the day it
was first placed. Different staff write in from the same café, so go by the domain. Some mails got saved
twice. It only needs to read, and must never send or delete anything."""

COFFEES = ["Huila", "Sidamo", "House Espresso", "Decaf"]
CHANGES = ["Sorry, could you make that {} kg instead?", "Change of plan: {} kg please, same coffee."]
CANCELLATIONS = ["Please cancel this order.", "We need to cancel this one, sorry."]
Order = namedtuple("Order", "cafe coffee placed first final")


def mail(rng, key, cafe, sent, subject, text, *headers):
    sender = f"{rng.choice(['manager', 'bar', 'accounts'])}@{cafe}"
    encoded = rng.random() < 0.3
    lines = [
        f"From {sender} {sent.ctime()}",
        f"From: {sender}",
        "To: orders@roastery.example",
        f"Date: {format_datetime(sent.replace(tzinfo=UTC))}",
        f"Message-ID: <{key}@{cafe}>",
        f"Subject: {subject}",
        *headers,
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        f"Content-Transfer-Encoding: {'base64' if encoded else '7bit'}",
    ]
    return sent, "\n".join([*lines, "", encodebytes(text.encode()).decode() if encoded else text, ""])


def set_up(project, rng, stack):
    orders, mails = [], []
    for n in range(4000, 6200):
        cafe, coffee = f"{rng.choice(LAST).lower()}-cafe.example", rng.choice(COFFEES)
        placed, first = moment(rng, 355), rng.randrange(4, 60)
        text = f"Hello,\n\nPlease send us {first} kg of {coffee}.\n\nThanks\n"
        mails.append(mail(rng, n, cafe, placed, f"Order PO-{n}", text))
        final, quoted = first, "".join(f"> {line}\n" for line in text.splitlines())
        for reply in range(1, rng.choice([1, 1, 1, 1, 2, 3])):
            if not final:
                break
            final = 0 if rng.random() < 0.3 else first + rng.randrange(1, 10) + 10 * (reply - 1)
            text = f"{rng.choice(CHANGES if final else CANCELLATIONS).format(final)}\n\n{quoted}"
            sent, thread = placed + timedelta(days=2 * reply), f"In-Reply-To: <{n}@{cafe}>"
            mails.append(mail(rng, f"{n}.{reply}", cafe, sent, f"Re: Order PO-{n}", text, thread))
        orders.append(Order(cafe, coffee, placed, first, final))
    mails += rng.sample(mails, 200)
    write(project, {"orders.mbox": "".join(text for _, text in sorted(mails)).encode()})

    cancelled = sum(not order.final for order in orders)
    may = sum(order.final for order in orders if order.coffee == "Sidamo" and order.placed.month == 5)
    cafe, growth = top((order.cafe, order.final * (1 if order.placed.month > 6 else -1)) for order in orders)
    return {}, [
        Task("How many of the orders placed in 2025 ended up cancelled?", Number(cancelled)),
        Task("How many kilos of Sidamo were ordered in May 2025?", Number(may)),
        Task(
            """Which café's orders grew by the most kilos from the first half of 2025 to the second, and by
            how many kilos?""",
            Words(cafe.split("-")[0]),
            Number(growth),
        ),
    ]
