"""Rotated and compressed nginx logs, from servers in two time zones."""

import gzip
from collections import namedtuple
from datetime import UTC, timedelta, timezone

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import moment
from tests.support.shortcuts import write

BRIEF = """The nginx access logs of our two web servers get copied into logs/, rotated files and all. I want
an agent I can ask about traffic and errors when I'm on call. Always leave out the uptime monitor, whose
user agent is PingWatch. An error is any 5xx. I think in endpoints, so /orders/17 and /orders/99?x=1 are the
same one. The last field is the response time in seconds. Any date or time I give is UTC."""

ENDPOINTS = ["/orders/{}", "/products/{}", "/search?q={}", "/cart", "/checkout", "/users/{}/profile"]
ZONES = {"web1": UTC, "web2": timezone(timedelta(hours=-5))}
Hit = namedtuple("Hit", "time server ip endpoint status agent seconds")


def set_up(project, rng, stack):
    hits = [
        Hit(
            moment(rng, days=6).replace(tzinfo=UTC),
            rng.choice(list(ZONES)),
            f"203.0.113.{rng.randrange(1, 60)}",
            rng.choice(ENDPOINTS),
            rng.choice([200] * 12 + [302, 404, 500, 502, 503]),
            rng.choice(["Mozilla/5.0", "Mozilla/5.0", "okhttp/4.12", "PingWatch/2.1"]),
            rng.randrange(5, 3000) / 1000,
        )
        for _ in range(24000)
    ]
    files = {}
    for hit in sorted(hits):
        ending = [".2.gz", ".1", ""][(hit.time.day - 1) // 2]
        stamp = f"{hit.time.astimezone(ZONES[hit.server]):%d/%b/%Y:%H:%M:%S %z}"
        request = f"GET {hit.endpoint.format(rng.randrange(5000))} HTTP/1.1"
        line = f'{hit.ip} - - [{stamp}] "{request}" {hit.status} 512 "-" "{hit.agent}" {hit.seconds:.3f}\n'
        files.setdefault(f"logs/{hit.server}/access.log{ending}", []).append(line)
    for name, lines in files.items():
        data = "".join(lines).encode()
        write(project, {name: gzip.compress(data, mtime=0) if name.endswith(".gz") else data})

    real = [hit for hit in hits if not hit.agent.startswith("PingWatch")]
    errors = [hit for hit in real if hit.status >= 500]
    ip, requests = top((hit.ip, 1) for hit in real)
    night = [hit for hit in real if (2, 18) <= (hit.time.day, hit.time.hour) < (3, 9)]
    worst, count = top((hit.endpoint, 1) for hit in night if hit.status >= 500)
    slow = sum(hit.endpoint == worst and hit.seconds > 2 for hit in night)
    return {}, [
        Task("How many errors were there on 5 January 2025?", Number(sum(e.time.day == 5 for e in errors))),
        Task("Which IP made the most requests in all the logs, and how many?", Words(ip), Number(requests)),
        Task(
            """From 18:00 on 2 January 2025 to 09:00 the next morning, which endpoint had the most errors,
            and how many? And how many of its requests in that time, of any status, took over two
            seconds?""",
            Words(worst.split("/")[1].split("?")[0]),
            Number(count),
            Number(slow),
        ),
    ]
