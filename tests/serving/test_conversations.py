import asyncio
import base64
import io
import json

import pytest
from a2a.utils.errors import A2AError, TaskNotCancelableError
from PIL import Image

from tests.support.processes import alive, until
from tests.support.serving import answer, pending, served, state, why
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together


def file(name, data):
    return {"filename": name, "raw": base64.b64encode(data).decode()}


def sent(model):
    return json.dumps(model.requests[-1]["body"]["messages"])


async def test_a_conversation_with_an_approval_survives_restarts(shop, api, refunds):
    model = api(say("Which order?"), call("refund", order=7), say("Order 7 is refunded."))

    async with served(shop) as server:
        alice = await server.user("alice")
        first = await alice.say("I want my money back.")
    async with served(shop) as server:
        await server.tokens.revoke("alice")
        alice = await server.user("alice", streaming=True)
        second = await alice.say("Number 7.", after=first)
        assert (answer(first), state(second)) == ("Which order?", "input_required")
        assert [(each["tool"], each["input"]) for each in pending(second)] == [("refund", {"order": 7})]
        with pytest.raises(A2AError, match="Only the operator"):
            await alice.say("yes", answering=second)
    assert refunds() == []
    async with served(shop) as server:
        operator = await server.operator()
        (waiting,) = await operator.tasks(status="TASK_STATE_INPUT_REQUIRED")
        approval = {"data": {"approve": [pending(waiting)[0]["id"]]}}
        for _ in range(2):  # the client did not hear the reply, and sends it again
            done = await operator.say(approval, answering=waiting, message_id="approval")
            assert answer(done) == "Order 7 is refunded."
        with pytest.raises(A2AError, match="This task is completed"):
            await operator.say("yes", answering=waiting)

    assert refunds() == ["7 alice"]
    assert "I want my money back." in sent(model)
    assert done["metadata"]["run"] in smithy("runs").stdout
    assert "Order 7 is refunded." in smithy("runs", "show", done["metadata"]["run"]).stdout


async def test_users_may_be_left_to_answer_their_own_calls_one_by_one(shop, api, refunds):
    model = api(together(call("refund", order=1), call("refund", order=2)), say("One of two."))

    async with served(shop, user_approvals=True) as server:
        alice = await server.user("alice")
        task = await alice.say("Refund both.")
        one, two = (each["id"] for each in pending(task))
        for unclear in ("maybe", {"data": {"approve": ["other"]}}, {"data": {"approved": [one]}}):
            with pytest.raises(A2AError, match="Answer"):
                await alice.say(unclear, answering=task)
        task = await alice.say({"data": {"refuse": [two], "reason": "Too old."}}, answering=task)
        assert [each["id"] for each in pending(task)] == [one]
        assert answer(await alice.say("Yes.", answering=task)) == "One of two."

    assert refunds() == ["1 alice"]
    assert "Too old." in results(model)[1]["content"]


async def test_a_new_message_takes_the_place_of_a_task_that_waits(shop, api, refunds):
    api(call("refund", order=1), say("Fine."))

    async with served(shop) as server:
        operator = await server.operator()
        waiting = await operator.say("Refund it.")
        assert answer(await operator.say("Never mind.", after=waiting)) == "Fine."
        assert "A later message" in why(await operator.get(waiting))
        with pytest.raises(A2AError, match="cancelled"):
            await operator.say("yes", answering=waiting)

    assert refunds() == []


async def test_text_and_tool_activity_are_streamed(shop, api):
    text = "The ledger is empty, so nobody has had a refund yet."
    api(call("read", path="ledger/refunds"), say(text))

    async with served(shop) as server:
        events = [event async for event in (await server.operator(streaming=True)).stream("Any refunds?")]

    statuses = [event["statusUpdate"]["status"] for event in events if "statusUpdate" in event]
    activity = [status["message"]["parts"][0]["data"] for status in statuses if "message" in status]
    *pieces, whole = (event["artifactUpdate"] for event in events if "artifactUpdate" in event)
    assert [(each["tool"], each["state"]) for each in activity] == [("read", "started"), ("read", "finished")]
    assert len(pieces) > 1 and [piece.get("append", False) for piece in pieces[:2]] == [False, True]
    assert "".join(piece["artifact"]["parts"][0]["text"] for piece in pieces) == text
    assert (whole["artifact"]["parts"], whole["lastChunk"]) == ([{"text": text}], True)
    assert statuses[-1]["state"] == "TASK_STATE_COMPLETED"


async def test_attachments_reach_the_model_and_a_bad_one_is_named(shop, api, home):
    model, picture = api(say("Seen."), say("Still seen.")), io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "PNG")
    files = file("..\\..\\note.txt", b"the parcel was wet"), file("box.png", picture.getvalue())

    async with served(shop) as server:
        alice = await server.user("alice")
        first = await alice.say("Look.", {"data": {"order": 42}}, *files)
        assert answer(await alice.say("And now?", after=first)) == "Still seen."
        with pytest.raises(A2AError, match=r"^(?!.*upload-).*blob\.bin"):
            await alice.say(file("blob.bin", b"\xff\x00\xfe"))
        with pytest.raises(A2AError, match="fetches no URL"):
            await alice.say({"url": f"{server.url}/healthz"})

    assert all(each in sent(model) for each in ("the parcel was wet", "note.txt", "image/png", ": 42}"))
    assert not list(home.glob("smithy/upload-*"))


async def test_a_task_can_be_cancelled_and_the_conversation_goes_on(shop, api):
    model = api(say("Too late.") | {"delay": 5}, say("Here."))

    async with served(shop) as server:
        alice = await server.user("alice")
        slow = await alice.say("Think hard.", wait=False)
        await until(lambda: model.requests)
        queued = await alice.say("Skip me.", after=slow, wait=False)
        assert [state(await alice.cancel(task)) for task in (queued, slow)] == ["canceled", "canceled"]
        done = await alice.say("Still there?", after=slow)
        assert answer(done) == "Here." and "Skip me." not in sent(model)
        with pytest.raises(TaskNotCancelableError):
            await alice.cancel(done)


async def test_messages_sent_at_once_are_answered_in_turn_and_a_repeat_only_once(shop, api):
    model = api(lambda body: say(f"Message {(len(body['messages']) + 1) // 2}."))
    chosen = {"contextId": "a thread of my own"}

    async with served(shop) as server:
        alice = await server.user("alice")
        tasks = await asyncio.gather(*(alice.say(text, after=chosen, message_id="1") for text in "abcb"))

    assert sorted(map(answer, tasks[:3])) == ["Message 1.", "Message 2.", "Message 3."]
    assert (tasks[3]["id"], len(model.requests)) == (tasks[1]["id"], 3)


async def test_a_failure_says_why_and_the_conversation_goes_on(shop, api):
    api({"status": 400, "message": "no such thing"}, say("Better."))

    async with served(shop) as server:
        alice = await server.user("alice")
        failed = await alice.say("Hello.")
        assert (state(failed), "no such thing" in why(failed)) == ("failed", True)
        assert answer(await alice.say("Again.", after=failed)) == "Better."


async def test_a_key_in_an_answer_is_masked_even_when_it_arrives_in_pieces(shop, api):
    key = "sk-ant-api03-" + "Zq7Lm2Xw9Rt4Vb8Nc1Kd5Hj3" * 2
    api(say(f"The file holds {key} and more."))

    async with served(shop) as server:
        events = [event async for event in (await server.operator(streaming=True)).stream("What is in it?")]

    artifacts = [event["artifactUpdate"]["artifact"] for event in events if "artifactUpdate" in event]
    *pieces, whole = (artifact["parts"][0]["text"] for artifact in artifacts)
    assert "".join(pieces) == whole == "The file holds [redacted] and more."


async def test_an_idle_conversation_holds_no_process(shop, api, project, monkeypatch):
    tool = """
        import fcntl, os

        def hold() -> None:
            "Hold a lock for as long as this process lives."
            fcntl.flock(os.open("ledger/lock", os.O_CREAT), fcntl.LOCK_EX)
    """
    write(shop, {"tools/hold.py": tool})
    api(call("hold"), say("Done."))
    monkeypatch.setattr("forge_agent.serving.replica.LINGER_SECONDS", 0.5)

    async with served(shop) as server:
        await (await server.operator()).say("Hold it.")
        assert alive(project / "ledger")
        await until(lambda: not alive(project / "ledger"))


async def test_the_model_is_told_when_python_has_lost_its_variables(shop, api):
    write(shop, {"agent.json": {"builtinTools": ["python"]}})
    script = (
        call("python", code="rate = 2; rate"),
        say("Set."),
        call("python", code="globals().get('rate', 1)"),
    )
    model = api(*script, say("Lost."))

    async with served(shop) as server:
        first = await (await server.operator()).say("Set the rate.")
        assert results(model)[0]["content"] == "2"
    async with served(shop) as server:
        await (await server.operator()).say("Use it.", after=first)

    assert "started afresh" in results(model)[-1]["content"]
