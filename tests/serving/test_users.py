"""Each user keeps to what is their own, and within their limits."""

import base64
import json

import pytest
from a2a.utils.errors import A2AError, TaskNotFoundError

from forge_agent.serving.errors import NotFound
from forge_agent.serving.users import Caller
from tests.support.serving import OPERATOR_TOKEN, answer, served, state, why
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together

PRIVATE = "alice-lives-at-number-nine"


async def test_a_user_cannot_reach_another_users_tasks(shop, api, refunds):
    model = api(call("refund", order=9), say("Hello, Bob."))

    async with served(shop, user_approvals=True) as server:
        alice, bob = await server.user("alice"), await server.user("bob", streaming=True)
        hers = await alice.say(PRIVATE, message_id="1")
        for bob_as in (bob, await server.operator(acting_for="bob", streaming=True)):
            for attempt in (bob_as.get, bob_as.cancel, bob_as.watch):
                with pytest.raises(TaskNotFoundError):
                    await attempt(hers)
            with pytest.raises(TaskNotFoundError):
                await bob_as.say("yes", answering=hers)
            assert await bob_as.tasks() == await bob_as.tasks(context_id=hers["contextId"]) == []
        his = await bob.say("What did we say?", after=hers, message_id="1")

        assert PRIVATE not in json.dumps(model.requests[-1]["body"])
        assert [state(task) for task in await alice.tasks()] == ["input_required"]
        assert [task["id"] for task in await (await server.operator()).tasks()] == [his["id"], hers["id"]]
        service, run = server.conversations, hers["metadata"]["run"]
        assert [each.run for each in await service.conversations(Caller("bob"))] == [his["metadata"]["run"]]
        for attempt in (service.records, service.delete):
            with pytest.raises(NotFound):
                await attempt(Caller("bob"), run)
        assert PRIVATE in json.dumps(await service.records(Caller("alice"), run))
    assert refunds() == []


@pytest.mark.parametrize("named_database", [False, True])
async def test_a_users_agent_cannot_reach_another_users_memory_or_files(shop, api, home, named_database):
    db = f"sqlite:///{home}/shared.sqlite" if named_database else None
    write(shop, {"agent.json": {"builtinTools": ["read", "memory", "python"]}})
    keep = f"note = {PRIVATE!r}; import os; open(os.environ['TMPDIR'] + '/kept', 'w').write(note)"
    look = f"""
import glob, os
places = [{str(home)!r} + '/**', '/tmp/smithy-*/tmp/*']
found = [path for place in places for path in glob.glob(place, recursive=True) if os.path.isfile(path)]
print('note' in globals(), found)
"""
    script = [
        together(
            call("memory", action="save", name="address", text=PRIVATE),
            call("python", code=f"{keep}; print(note * 4000)"),
        ),
        say("Noted."),
    ]
    model = api(lambda _: script.pop(0))

    async with served(shop, db) as server:
        alice, bob = await server.user("alice"), await server.user("bob")
        attachment = {"filename": "home.txt", "raw": base64.b64encode(PRIVATE.encode()).decode()}
        run = (await alice.say("Remember this.", attachment))["metadata"]["run"]
        (kept,) = (home / f"smithy/runs/{run}.files").iterdir()
        paths = (f"result:{kept.stem}", kept, home / f"smithy/runs/{run}.jsonl")
        reads = (call("read", path=str(path)) for path in paths)
        script += [
            together(call("memory", action="read"), call("python", code=look), *reads),
            say("Nothing."),
        ]

        task = await bob.say("What do you know?")
        while state(task) == "input_required":
            task = await (await server.operator()).say("no", answering=task)
        notes, seen, *read = results(model)
        assert (notes["content"], seen["content"].strip()) == ("There are no notes yet.", "False []")
        assert all(result["is_error"] for result in read)
        assert PRIVATE not in json.dumps(model.requests[-1]["body"])
        service = server.conversations
        assert PRIVATE.encode() in await service.file(Caller("alice"), run, kept.name)
        with pytest.raises(NotFound):
            await service.file(Caller("bob"), run, kept.name)
        assert [await service.notes(Caller(name)) for name in ("alice", "bob")] == [{"address": PRIVATE}, {}]
        await service.delete(Caller("alice"), run)
        assert (await alice.tasks(), list(home.glob(f"smithy/runs/{run}*"))) == ([], [])

    assert (
        PRIVATE in smithy("memory", "show", "shop", "--user", "alice", *(["--db", db] if db else [])).stdout
    )


async def test_each_route_checks_the_token(shop):
    async with served(shop) as server:
        alice = await server.user("alice")

        async def status(path, **headers):
            return (await alice.http.post(path, json={}, headers=headers)).status_code

        assert [await status(path, Authorization="") for path in ("/a2a", "/mcp")] == [401, 401]
        assert await status("/a2a", Authorization="Bearer wrong") == 401
        assert await status("/a2a") == 200
        assert await status("/mcp") == await status("/a2a", **{"Smithy-User": "bob"}) == 403
        for taken in ("Operator", "trigger"):  # a chat bot's user may have any name
            as_user = {"Authorization": f"Bearer {OPERATOR_TOKEN}", "Smithy-User": taken}
            assert await status("/a2a", **as_user) == 400
        await server.tokens.revoke("alice")
        assert await status("/a2a") == 401
        assert (await alice.http.get("/healthz")).json() == {"ok": True}


async def test_a_message_that_is_empty_too_large_or_one_too_many_is_refused(shop, api):
    api(lambda _: say("Hello."))

    async def in_pieces(data):
        yield data

    async with served(shop, user_rate=1) as server:
        alice, bob = await server.user("alice"), await server.user("bob")
        for text, reason in ((" ", "empty"), ("x" * 400_001, "at most 400,000")):
            with pytest.raises(A2AError, match=reason):
                await alice.say(text)
        with pytest.raises(A2AError, match="id has at most"):
            await alice.say("Hello?", message_id="x" * 1001)
        with pytest.raises(A2AError, match=r"scan\.pdf is empty"):
            await alice.say("Look.", {"filename": "scan.pdf", "raw": ""})
        for body, limit in (
            (b" " * 30_000_001, "30 MB"),
            (in_pieces(b" " * 30_000_001), "30 MB"),
            (str([1] * 50_001), "50,000 values"),
            ("[" * 60 + "]" * 60, "50 levels"),
        ):
            too_large = await alice.http.post("/a2a", content=body)
            assert too_large.status_code == 413 and limit in too_large.text
        with pytest.raises(A2AError, match="limit of 1 message"):
            for _ in range(3):  # a new minute may begin after the first
                await alice.say("Hello?")
        assert answer(await bob.say("Hello?")) == "Hello."


async def test_the_daily_cost_stops_a_task_midway_and_outlasts_a_restart(shop, api):
    model = api(call("read", path="ledger/refunds"), say("For Bob."))

    async with served(shop, user_daily_cost=0.000001) as server:
        stopped = await (await server.user("alice")).say("Look.")
        assert (state(stopped), len(model.requests)) == ("failed", 1)
        assert "limit for one day" in why(stopped)
    async with served(shop, user_daily_cost=0.000001) as server:
        with pytest.raises(A2AError, match="limit for one day"):
            await (await server.operator(acting_for="alice")).say("Again.")
        assert answer(await (await server.user("bob")).say("Hello.")) == "For Bob."
