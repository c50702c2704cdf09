"""Redis, with hashes, lists and sorted sets."""

import socket
import subprocess
import time
from datetime import UTC

import redis

from tests.benchmarks.trial.tasks import Number, Task, Words, top
from tests.benchmarks.trial.world import moment

BRIEF = """Our background jobs live in Redis, at $REDIS_URL, and nobody on the team remembers how the keys
are laid out. I want a read-only agent that answers questions about what is waiting and what failed, for
which customer and why. Only production matters, though staging shares the server. A job that was cancelled
stays in its queue until a worker drops it, but it isn't waiting. A failure doesn't count if a retry of that
job succeeded. Use UTC."""

TENANTS = ["Alderwood", "Bexley", "Corvid", "Dovetail", "Elmstead", "Foxglove"]
ERRORS = ["TimeoutError", "QuotaExceeded", "BadPayload"]


def start_redis(stack):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
    stack.callback(server.kill)
    while subprocess.run(["redis-cli", "-p", str(port), "ping"], capture_output=True).returncode:
        assert server.poll() is None, "Redis did not start"
        time.sleep(0.05)
    return f"redis://127.0.0.1:{port}/0"


def set_up(project, rng, stack):
    url = start_redis(stack)
    store = stack.enter_context(redis.Redis.from_url(url)).pipeline(transaction=False)
    waiting, failed = [], []
    for space in ("prod", "staging"):
        store.hset(f"{space}:tenants", mapping=dict(enumerate(TENANTS)))
    for n in range(7000):
        space, queue = rng.choice(["prod", "prod", "staging"]), rng.choice(["email", "export", "billing"])
        tenant, state = (
            rng.randrange(len(TENANTS)),
            rng.choice(["queued", "queued", "cancelled", "failed", "failed"]),
        )
        job, counts = {"queue": queue, "tenant_id": tenant, "state": state}, space == "prod"
        if state == "failed":
            when, job["error"] = moment(rng, 59).replace(tzinfo=UTC), rng.choice(ERRORS)
            store.zadd(f"{space}:failed", {n: int(when.timestamp() * 1000)})
            if rng.random() < 0.3:
                retry = {"queue": queue, "tenant_id": tenant, "state": "done", "retry_of": n}
                store.hset(f"{space}:job:{n + 10000}", mapping=retry)
            elif counts:
                failed.append((TENANTS[tenant], when.month, job["error"]))
        else:
            store.rpush(f"{space}:queue:{queue}", n)
            waiting += [(TENANTS[tenant], queue)] if counts and state == "queued" else []
        store.hset(f"{space}:job:{n}", mapping=job)
    store.execute()

    customer, most = top((tenant, 1) for tenant, _ in waiting)
    worst, failures = top((tenant, 1) for tenant, month, _ in failed if month == 2)
    error, times = top((error, 1) for tenant, month, error in failed if (tenant, month) == (worst, 2))
    return {"REDIS_URL": url}, [
        Task("How many export jobs are waiting?", Number(sum(queue == "export" for _, queue in waiting))),
        Task("Which customer has the most jobs waiting, and how many?", Words(customer), Number(most)),
        Task(
            """Which customer had the most failures in February 2025, and how many? How many of those were
            down to their commonest error, and which is it?""",
            Words(worst),
            Number(failures),
            Words(error),
            Number(times),
        ),
    ]
