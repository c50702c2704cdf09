"""PostgreSQL, with cents, soft deletes and test accounts."""

from collections import namedtuple

import psycopg

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import PEOPLE, moment
from tests.support.postgres import postgres

BRIEF = """I run a small web shop and keep bugging our developer for numbers. I want an agent that answers
sales questions from our Postgres database, which is at $DATABASE_URL. It must never change anything. A sale
is an order that was paid or shipped, dated by when it was placed, in UTC. Deleted orders and our own test
accounts never count. Revenue is before refunds unless I say net. Give me money in dollars and cents."""

SCHEMA = """
create table customers (id int primary key, name text, country text, is_test boolean);
create table orders (id int primary key, customer_id int references customers, status text, total_cents int,
    placed_at timestamp, deleted_at timestamp);
create table refunds (id int primary key, order_id int references orders, amount_cents int, state text);
comment on column refunds.state is 'Only settled refunds were paid out';
"""
Customer = namedtuple("Customer", "id name country is_test")
Order = namedtuple("Order", "id customer status cents placed deleted")


def set_up(project, rng, stack):
    countries = ["US", "CA", "DE", "GB"]
    customers = [Customer(n, name, rng.choice(countries), n % 13 == 0) for n, name in enumerate(PEOPLE)]
    orders, refunds = [], []
    for n in range(9000):
        status = rng.choice(["paid", "shipped", "shipped", "cancelled", "pending"])
        placed, cents = moment(rng), rng.randrange(900, 40000)
        deleted = placed if rng.random() < 0.06 else None
        orders.append(Order(n, rng.randrange(len(customers)), status, cents, placed, deleted))
        for _ in range(rng.choice([0] * 8 + [1, 2]) if status == "shipped" else 0):
            refunds.append((len(refunds), n, cents // 3, rng.choice(["settled", "settled", "failed"])))
    url = stack.enter_context(postgres())
    with psycopg.connect(url) as database:
        database.execute(SCHEMA)
        for table, rows in {"customers": customers, "orders": orders, "refunds": refunds}.items():
            with database.cursor().copy(f"copy {table} from stdin") as copy:
                for row in rows:
                    copy.write_row(row)

    sales = [o for o in orders if o.status in ("paid", "shipped") and not o.deleted]
    sales = [o for o in sales if not customers[o.customer].is_test]
    march = sum(o.cents for o in sales if o.placed.month == 3)
    best, spent = top((customers[o.customer].name, o.cents) for o in sales)
    german = {o.id: o.cents for o in sales if customers[o.customer].country == "DE" and o.placed.month > 9}
    paid_back = sum(cents for _, order, cents, state in refunds if order in german and state == "settled")
    return {"DATABASE_URL": url}, [
        Task("What was our revenue in March 2025?", Number(march / 100)),
        Task("Who was our best customer of 2025 by revenue, and how much?", Words(best), Number(spent / 100)),
        Task(
            "What was the net revenue on orders that customers in Germany placed in Q4 2025?",
            Number((sum(german.values()) - paid_back) / 100),
        ),
    ]
