"""Untidy CSV exports from two systems, which overlap."""

from collections import namedtuple

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import PEOPLE, csv_text, moment
from tests.support.shortcuts import write

BRIEF = """I'm the treasurer of a charity in Ireland. Every quarter I drop exports from our website and from
our German payment provider into exports/, and they're a mess. I want an agent that answers questions about
donations from them. The exports overlap a bit, so one reference is one gift. Only gifts that went through
count, not failed or refunded ones. A donor is an email address, however it was typed. It's all in euros."""

CAMPAIGNS = ["Winter Appeal", "School Meals", "Clean Water"]
Gift = namedtuple("Gift", "reference date donor campaign cents status")


def set_up(project, rng, stack):
    gifts = []
    for n in range(6000):
        donor = f"{rng.choice(PEOPLE).replace(' ', '.').lower()}{rng.randrange(1, 9)}@example.org"
        cents = rng.randrange(100000, 250000) if rng.random() < 0.02 else rng.randrange(500, 20000)
        status = rng.choice([0] * 8 + [1, 2])
        gifts.append(Gift(f"{'WP'[n % 2]}{n:05}", moment(rng), donor, rng.choice(CAMPAIGNS), cents, status))

    def typed(text):
        return rng.choice([text, text, text.upper(), f" {text} "])

    for quarter in range(4):
        web = [["Donations export"], [], ["Ref", "Date", "Email", "Campaign", "Amount", "Status"]]
        provider = [["Referenz", "Datum", "E-Mail", "Kampagne", "Betrag", "Status"]]
        for gift in sorted(gifts, key=lambda gift: gift.date):
            if -7 <= gift.date.timetuple().tm_yday - 92 * quarter <= 92:
                who, amount = [typed(gift.donor), typed(gift.campaign)], f"{gift.cents / 100:,.2f}"
                if gift.reference[0] == "W":
                    status = ["Completed", "Failed", "Refunded"][gift.status]
                    web.append([gift.reference, f"{gift.date:%d/%m/%Y}", *who, f"€{amount}", status])
                else:
                    status = ["bezahlt", "fehlgeschlagen", "erstattet"][gift.status]
                    amount = amount.translate(str.maketrans(",.", ".,"))
                    provider.append([gift.reference, f"{gift.date:%d.%m.%Y}", *who, amount, status])
        files = {
            f"website Q{quarter + 1}.csv": csv_text([*web, [], [f"{len(web) - 3} rows"]]).encode("utf-8-sig"),
            f"zahlungen_q{quarter + 1}.csv": csv_text(provider, ";").encode(),
        }
        write(project / "exports", files)

    good = [gift for gift in gifts if gift.status == 0]
    donor, given = top((gift.donor, gift.cents) for gift in good)
    later = {gift.donor for gift in good if gift.date.month > 6}
    lapsed = [gift for gift in good if gift.donor not in later]
    water = sum(gift.cents for gift in good if gift.campaign == "Clean Water" and gift.date.month == 3)
    return {}, [
        Task("How much did Clean Water raise in March 2025?", Number(water / 100)),
        Task("Who gave the most in 2025 (their email), and how much?", Words(donor), Number(given / 100)),
        Task(
            """How many donors gave in the first half of 2025 but not the second, and what did they
            give in all?""",
            Number(len({gift.donor for gift in lapsed})),
            Number(sum(gift.cents for gift in lapsed) / 100),
        ),
    ]
