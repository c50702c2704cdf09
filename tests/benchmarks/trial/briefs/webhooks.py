"""Rotated JSON logs, with retries, and a field that was renamed along with its unit."""

import gzip
import json
from collections import defaultdict, namedtuple
from datetime import timedelta

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import LAST, moment
from tests.support.shortcuts import write

BRIEF = """I look after the service that sends webhooks to our customers. Its JSON logs are in logs/, one
file a day, with the older ones gzipped. I want an agent that can answer the account managers' questions about
deliveries so they stop paging me. Each line is one attempt and we retry, so an event is only lost if none of
its attempts got a 2xx. An event belongs to the UTC day of its first attempt. The canary tenant is our own
monitoring, so leave it out. We changed logging library at some point in January. Read only, please."""

Attempt = namedtuple("Attempt", "time event tenant number status ms")


def line(attempt):
    time, event, tenant, number, status, ms = attempt
    entry = {"ts": f"{time.isoformat()}Z", "event_id": event, "tenant": tenant, "attempt": number}
    if time.day < 12:
        return json.dumps({**entry, "status": status, "duration_ms": ms})
    return json.dumps({**entry, "http": {"status_code": status}, "elapsed_s": ms / 1000})


def set_up(project, rng, stack):
    tenants = [name.lower() for name in LAST] + ["canary"] * 2
    events, days = [], defaultdict(list)
    for n in range(16000):
        tenant, start, attempts = rng.choice(tenants), moment(rng, 20), []
        failing = 0.85 if rng.random() < (0.5 if tenant == "canary" else 0.2) else 0.05
        for number in range(1, 5):
            status = rng.choice([429, 500, 503] if rng.random() < failing else [200, 200, 202, 204])
            time, ms = start + timedelta(hours=(number - 1) ** 2), rng.randrange(40, 4000)
            attempts.append(Attempt(time, f"evt_{n:05}", tenant, number, status, ms))
            days[time.day].append(attempts[-1])
            if status < 300:
                break
        if tenant != "canary":
            events.append(attempts)
    for day, attempts in days.items():
        name, text = f"delivery-2025-01-{day:02}.jsonl", "".join(f"{line(a)}\n" for a in sorted(attempts))
        data = text.encode()
        write(project / "logs", {f"{name}.gz": gzip.compress(data, mtime=0)} if day < 16 else {name: data})

    sent = sum(event[0].time.day == 7 for event in events)
    tenant, lost = top((event[0].tenant, 1) for event in events if event[-1].status >= 300)
    week = [event for event in events if event[0].tenant == "novak" and 9 <= event[0].time.day <= 15]
    saved = [event[-1].ms for event in week if len(event) > 1 and event[-1].status < 300]
    return {}, [
        Task("How many events did we have on 7 January 2025, delivered or not?", Number(sent)),
        Task(
            "Which customer lost the most events in January 2025, and how many?", Words(tenant), Number(lost)
        ),
        Task(
            """Of novak's events from 9 to 15 January 2025 inclusive, how many got through only on a retry?
            And how long did their successful attempts take on average, to the nearest millisecond?""",
            Number(len(saved)),
            Number(sum(saved) / len(saved), within=0.51),
        ),
    ]
