"""Servers that share a database, and servers that stop."""

import asyncio
import json
import os
from collections import Counter

import pytest

from tests.support.postgres import postgres
from tests.support.processes import until
from tests.support.serving import address, answer, person, served, server_process, state
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say


@pytest.fixture(scope="module")
def db():
    with postgres() as url:
        yield url


async def at_rest(client, task):
    async with asyncio.timeout(60):
        while state(task := await client.get(task)) in ("submitted", "working"):
            await asyncio.sleep(0.1)
    return task


async def test_a_replica_is_killed_under_load_and_nothing_is_lost_or_done_twice(shop, api, db, refunds, home):
    """At the kill, some tasks have finished their call, some have not begun, and some are queued."""
    write(shop, {"agent.json": {"sandbox": {"write": ["ledger"]}}})
    stalled = []

    def reply(body):
        last = body["messages"][-1]["content"][0]
        order = int(last["text"]) if last["type"] == "text" else None
        if first.poll() is None and (order is None or order > 3):
            stalled.append(order)
            return say("Never heard.") | {"delay": 30}
        return say("Done.") if order is None else call("refund", order=order)

    elsewhere = os.environ | {
        "SMITHY_HOME": str(home / "another machine"),
        "ANTHROPIC_BASE_URL": api(reply).url,
    }
    elsewhere["ANTHROPIC_API_KEY"] = os.environ["ANTHROPIC_API_KEY"]
    with server_process(shop, "--db", db, "--takeover", 1.5, "--grant", "all", env=elsewhere) as first:
        async with person(address(first), acting_for="alice") as alice:
            tasks = await asyncio.gather(*(alice.say(str(order), wait=False) for order in range(1, 7)))
            await until(lambda: len(stalled) >= 6)
            tasks += [await alice.say(str(7 + n), after=tasks[n], wait=False) for n in (0, 1)]
        async with served(shop, db) as second:
            assert len(refunds()) == 3
            first.kill()
            first.wait()
            alice = await second.operator(acting_for="alice")
            assert [answer(await at_rest(alice, task)) for task in tasks] == ["Done."] * 8

    assert Counter(refunds()) == {f"{order} alice": 1 for order in range(1, 9)}


async def test_replicas_share_conversations_memory_approvals_and_cancelling(shop, api, db, refunds):
    model = api(
        call("memory", action="save", name="size", text="Large\x00"),
        call("refund", order=3),
        say("Done."),
        say("Slowly.") | {"delay": 30},
        call("memory", action="read"),
        say("Large."),
    )

    async with served(shop, db, takeover=1) as one, served(shop, db, takeover=1) as two:
        token = await one.tokens.add("carol")
        async with person(one.url, token) as here, person(two.url, token) as there:
            waiting = await here.say("I take large. Refund 3.")
            operators = [await server.operator() for server in (one, two)]
            both = (operator.say("yes", answering=waiting) for operator in operators)
            outcomes = await asyncio.gather(*both, return_exceptions=True)
            assert sorted(isinstance(outcome, Exception) for outcome in outcomes) == [False, True]
            slow = await there.say("And then?", after=waiting, wait=False)
            await until(lambda: len(model.requests) == 4)
            assert state(await here.cancel(slow)) == "canceled"
            assert answer(await here.say("My size?", after=waiting)) == "Large."

    assert refunds() == ["3 carol"]
    assert "And then?" in json.dumps(model.requests[-1]["body"])
    assert "Large" in results(model)[-1]["content"]


async def test_a_task_that_outlasts_a_stop_goes_on_at_the_next_start(shop, api, refunds, monkeypatch):
    monkeypatch.setattr("forge_agent.serving.replica.STOP_SECONDS", 0.1)
    model = api(call("refund", order=5), say("Slowly.") | {"delay": 30}, say("Done."))

    async with served(shop) as server:
        operator = await server.operator()
        waiting = await operator.say("Refund 5.")
        approving = asyncio.create_task(operator.say("yes", answering=waiting))
        await until(lambda: len(model.requests) == 2)
        await server.conversations.replica.stop()
        assert state(await approving) == "submitted"
        assert (await operator.http.get("/healthz")).status_code == 503
    async with served(shop) as server:
        assert answer(await at_rest(await server.operator(), waiting)) == "Done."

    assert refunds() == ["5 operator"]
