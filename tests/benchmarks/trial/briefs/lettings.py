"""PostgreSQL, with rents that change over time and payments that bounce."""

from collections import Counter
from datetime import date

import psycopg

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import PEOPLE
from tests.support.postgres import postgres

BRIEF = """I manage rented flats for a few landlords, and the 2025 books are in Postgres at $LETTINGS_DB. I'd
like an agent I can ask about rent and who's behind, without it ever touching the records. A full month's rent
falls due on the 1st of every month of a tenancy, at whatever the rent was on that day. Deposits aren't rent,
and a payment that bounced was never paid. Everyone started the year with a clean slate. It's all pounds."""

SCHEMA = """
create table flats (id int primary key, building text, number int);
create table tenancies (id int primary key, flat_id int references flats, tenant text, starts date,
    ends date);
create table rents (tenancy_id int references tenancies, effective date, monthly_pence int);
create table receipts (id int primary key, tenancy_id int references tenancies, received date, kind text,
    pence int);
create table bank_returns (receipt_id int references receipts, reason text);
comment on table bank_returns is 'Receipts that bounced';
"""
BUILDINGS = ["Alder Court", "Mill House", "Quay View", "Tanner Row"]


def set_up(project, rng, stack):
    flats, tenancies, rents, receipts, returns = [], [], [], [], []
    due, paid = Counter(), Counter()
    for n, tenant in enumerate(rng.sample(PEOPLE, len(PEOPLE))):
        first, last = rng.choice([1, 1, 1, 2, 4]), rng.choice([12, 12, 12, 7, 10])
        flats.append((n, BUILDINGS[n % 4], n // 4 + 1))
        tenancies.append((n, n, tenant, date(2025, first, 1), date(2025, last, 28) if last < 12 else None))
        old, review = rng.randrange(700, 1600) * 100, date(2025, rng.randrange(5, 8), rng.choice([1, 15]))
        new = old + rng.randrange(20, 120) * 100
        rents += [(n, date(2025, first, 1), old), (n, review, new)]
        receipts.append((len(receipts), n, date(2025, first, 1), "deposit", old))
        for month in range(first, last + 1):
            due[n, month] = rent = new if date(2025, month, 1) >= review else old
            part = rng.randrange(10000, rent)
            for pence in rng.choice([[rent]] * 5 + [[part, rent - part]] * 4 + [[part]]):
                receipts.append((len(receipts), n, date(2025, month, rng.randrange(1, 28)), "rent", pence))
                if rng.random() < 0.04:
                    returns.append((len(receipts) - 1, "Insufficient funds"))
                else:
                    paid[n, month] += pence
    tables = {"flats": flats, "tenancies": tenancies, "rents": rents, "receipts": receipts}
    url = stack.enter_context(postgres())
    with psycopg.connect(url) as database:
        database.execute(SCHEMA)
        for table, rows in {**tables, "bank_returns": returns}.items():
            with database.cursor().copy(f"copy {table} from stdin") as copy:
                for row in rows:
                    copy.write_row(row)

    april = sum(pence for (n, month), pence in paid.items() if month == 4 and flats[n][1] == "Mill House")
    june = sum(pence for (_, month), pence in due.items() if month == 6)
    owed = [(tenancies[n][2], pence - paid[n, month]) for (n, month), pence in due.items() if tenancies[n][4]]
    worst, most = top(owed)
    return {"LETTINGS_DB": url}, [
        Task("How much rent did we collect from Mill House in April 2025?", Number(april / 100)),
        Task("How much rent fell due on 1 June 2025, over all the buildings?", Number(june / 100)),
        Task(
            """Take the tenants who moved out during 2025. How much rent did they still owe in all at the end
            of that year, and who owed the most, and how much? Don't set their deposits against it.""",
            Number(sum(pence for _, pence in owed) / 100),
            Words(worst),
            Number(most / 100),
        ),
    ]
