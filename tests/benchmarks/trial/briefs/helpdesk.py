"""An HTTP API with a spec, pages and a token."""

from datetime import timedelta
from statistics import median

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import PAGING, PEOPLE, TOKEN, json_api, moment, operation, page

BRIEF = """I lead a support team and want an agent that answers my questions about our tickets. The
helpdesk's API is at $HELPDESK_URL, with its spec at /openapi.json, and takes the bearer token in
$HELPDESK_TOKEN. It should only read. Spam and tickets that were merged into another don't count in any
figure. By backlog I mean tickets that are open or pending. Times are in UTC, and I know people by name, not
by id."""

TICKET = (
    "id, status, priority (1 urgent, 2 high, 3 normal), assignee_id, created_at, first_reply_at, merged_into"
)
STATUS = ("status", "query", "open, pending, solved or spam")
PATHS = {
    "/tickets": {"get": operation("List tickets", f"data: [{TICKET}], next_cursor", STATUS, *PAGING)},
    "/staff": {"get": operation("List staff", "data: [id, name, team], next_cursor", *PAGING)},
}


def set_up(project, rng, stack):
    names = rng.sample(PEOPLE, 30)
    staff = [{"id": n, "name": name, "team": ["billing", "technical"][n % 2]} for n, name in enumerate(names)]
    tickets, waits = [], {}
    for n in range(1000, 3400):
        created, wait = moment(rng), rng.randrange(40, 900)
        if replied := rng.random() < 0.85:
            waits[n] = wait
        ticket = {
            "id": n,
            "status": rng.choice(["open", "pending", "solved", "solved", "solved", "spam"]),
            "priority": rng.choice([1, 2, 3, 3]),
            "assignee_id": rng.randrange(len(staff)),
            "created_at": f"{created.isoformat()}Z",
            "first_reply_at": f"{(created + timedelta(minutes=wait)).isoformat()}Z" if replied else None,
            "merged_into": n - 1 if rng.random() < 0.1 else None,
        }
        tickets.append(ticket)

    def answer(method, path, query, body):
        matching = [t for t in tickets if query.get("status") in (None, t["status"])]
        items = {"/tickets": matching, "/staff": staff}.get(path)
        return page(items, query) if method == "GET" and items is not None else None

    real = [t for t in tickets if t["status"] != "spam" and not t["merged_into"]]
    backlog = [t for t in real if t["status"] != "solved"]
    busiest, load = top((names[t["assignee_id"]], 1) for t in backlog)
    billing = [
        t for t in real if t["assignee_id"] % 2 == 0 and t["priority"] == 1 and t["created_at"] < "2025-07"
    ]
    late = [t for t in billing if t["id"] not in waits or waits[t["id"]] > 240]
    return {"HELPDESK_URL": json_api(stack, "Helpdesk", PATHS, answer), "HELPDESK_TOKEN": TOKEN}, [
        Task("How many urgent tickets are in the backlog?", Number(sum(t["priority"] == 1 for t in backlog))),
        Task("Who has the biggest backlog, and how many tickets is it?", Words(busiest), Number(load)),
        Task(
            """Of the billing team's urgent tickets created in the first half of 2025, how many did not get
            a first reply within four hours? And for all those that got a reply at any time, late or not,
            what was the median wait in minutes?""",
            Number(len(late)),
            Number(median(waits[t["id"]] for t in billing if t["id"] in waits), within=0.5),
        ),
    ]
