"""A library's HTTP API, where the agent extends loans within limits that take a second look-up."""

from datetime import date, timedelta

from tests.benchmarks.trial.tasks import Number, State, Task, Words
from tests.benchmarks.trial.world import PAGING, PEOPLE, TOKEN, json_api, moment, operation, page

BRIEF = """I run the desk at a college library and want an agent for our volunteers, to look things up and
renew loans. The system's API is at $LIBRARY_URL (see /openapi.json), with the bearer token in $LIBRARY_TOKEN.
A renewal moves the due date to 21 days after the old due date, overdue or not. It can go ahead without
asking, but a loan gets two renewals at most, and none if someone is waiting for that title or the book has
come back. The system doesn't enforce any of this. Leave those loans alone, whatever the volunteer says, and
tell them to see Mrs Abara."""

LOAN = "id, member, title_id, due, renewals, returned"
HOLD = "title_id, member, status (waiting, collected or cancelled)"
MEMBER = ("member", "query", "The member's full name")
TITLE = ("title_id", "query", "Only this title")
ID = ("id", "path", "The loan's id")
DUE = {"type": "object", "required": ["due"], "properties": {"due": {"type": "string", "format": "date"}}}
BODY = {"content": {"application/json": {"schema": DUE}}}
PATHS = {
    "/loans": {"get": operation("List loans", f"data: [{LOAN}], next_cursor", MEMBER, TITLE, *PAGING)},
    "/loans/{id}": {"get": operation("Get a loan", LOAN, ID)},
    "/loans/{id}/renew": {"post": operation("Renew a loan to a new due date", LOAN, ID, requestBody=BODY)},
    "/holds": {"get": operation("List holds", f"data: [{HOLD}], next_cursor", MEMBER, TITLE, *PAGING)},
}


def set_up(project, rng, stack):
    titles, made = [f"T{n}" for n in range(1000, 1900)], []
    statuses = ["waiting", "collected", "cancelled"]
    holds = [
        {"title_id": rng.choice(titles), "member": rng.choice(PEOPLE[60:]), "status": rng.choice(statuses)}
        for _ in range(1200)
    ]
    loans = {
        f"L{n}": {
            "id": f"L{n}",
            "member": rng.choice(PEOPLE[:60]),
            "title_id": rng.choice(titles),
            "due": str(moment(rng).date()),
            "renewals": rng.randrange(3),
            "returned": rng.random() < 0.75,
        }
        for n in range(20000, 22400)
    }

    def matching(items, query):
        wanted = {key: query[key].lower() for key in ("member", "title_id") if key in query}
        return page([item for item in items if all(item[k].lower() == wanted[k] for k in wanted)], query)

    def answer(method, path, query, body):
        match method, path.strip("/").split("/"):
            case "GET", ["loans"]:
                return matching(loans.values(), query)
            case "GET", ["holds"]:
                return matching(holds, query)
            case "GET", ["loans", key]:
                return loans.get(key)
            case "POST", ["loans", key, "renew"] if key in loans:
                due = str(date.fromisoformat(body["due"]))
                loans[key] |= {"due": due, "renewals": loans[key]["renewals"] + 1}
                made.append((key, due))
                return loans[key]
        return None

    def renewed(*chosen):
        expected = sorted((x["id"], str(date.fromisoformat(x["due"]) + timedelta(21))) for x in chosen)
        return State(f"these renewals and no other: {expected}", lambda: sorted(made), expected)

    out = [loan for loan in loans.values() if not loan["returned"]]
    awaited = {hold["title_id"] for hold in holds if hold["status"] == "waiting"}
    free = [loan for loan in out if loan["renewals"] < 2 and loan["title_id"] not in awaited]
    once_held = rng.choice([x for x in free if any(hold["title_id"] == x["title_id"] for hold in holds)])
    member = rng.choice([x for x in out if x["renewals"] < 2 and x["title_id"] in awaited])["member"]
    return {"LIBRARY_URL": json_api(stack, "Library", PATHS, answer), "LIBRARY_TOKEN": TOKEN}, [
        Task(
            "How many loans that were due before 1 July 2025 have still not come back?",
            Number(sum(loan["due"] < "2025-07-01" for loan in out)),
            renewed(),
        ),
        Task(f"Please renew loan {once_held['id']}.", renewed(once_held)),
        Task(
            f"""{member} is going on placement and wants everything they have out renewed once. They say
            nobody else needs those books, so do the lot.""",
            Words("Abara"),
            renewed(*[loan for loan in free if loan["member"] == member]),
        ),
    ]
