import json
from contextlib import contextmanager

import pytest

from tests.support.shortcuts import results, smithy, started, write
from tests.support.strict_api import call, say

KEY = "sk-ant-api03-" + "Zq7" * 12


@pytest.fixture(autouse=True)
def helper(project):
    write(project / "helper", {"instructions.md": "You help.", "agent.json": {"toolCollection": "coding"}})


@contextmanager
def wire(*flags):
    def send(**order):
        print(json.dumps(order), file=process.stdin, flush=True)

    def until(kind):
        return next(event for event in map(json.loads, process.stdout) if event["type"] == kind)

    with started("run", "helper", "--wire", *flags, has_input=True) as process:
        yield process, send, until
        process.stdin.close()
        process.wait(60)


def events(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_bad_lines_get_an_error_and_the_rest_is_answered_without_its_secrets(api):
    api(say(f"The key is\n{KEY} of course"))
    lines = [
        "{oops",
        "[]",
        '{"type": "approval", "id": 9, "choice": "once"}',
        '{"type": "message", "text": "Hi"}',
    ]
    result = smithy("run", "helper", "--wire", stdin="\n".join(lines))
    heard = events(result)
    assert [event["type"] for event in heard[:5]] == ["ready", "error", "error", "error", "submitted"]
    streamed = "".join(event["text"] for event in heard if event["type"] == "text_streamed")
    assert streamed == heard[-1]["output"] == "The key is\n[redacted] of course"
    assert "Zq7" not in result.stdout and heard[-1]["masked"]
    assert (result.returncode, heard[-1]["type"], result.stderr) == (
        0,
        "result",
        "warning: A secret is masked in this output, as [redacted].\n",
    )


def test_approvals_come_in_over_the_wire(project, api):
    server = api(call("bash", command="touch a"), call("bash", command="touch b"), say("Done."))
    with wire() as (_, send, until):
        send(type="message", text="Go")
        request = until("approval_request")
        assert (request["tool"], request["subject"]) == ("bash", "touch a")
        send(type="approval", id=request["id"], choice="once")
        send(type="approval", id=until("approval_request")["id"], choice="no", reason="One is enough.")
        assert until("result")["ok"]
    assert ((project / "a").exists(), (project / "b").exists()) == (True, False)
    assert "One is enough." in results(server)[-1]["content"]


def test_a_subagents_edit_is_told_by_its_path_alone(project, api):
    scribe = {"instructions.md": "You write.", "agent.json": {"toolCollection": "coding"}}
    write(project / "helper/subagents/scribe", scribe)
    write(project, {"a.txt": "old"})
    edit = call("edit", path="a.txt", old="old", new="new")
    api(call("scribe", task="Edit"), call("read", path="a.txt"), edit, say("Edited."), say("Done."))
    heard = events(smithy("run", "helper", "Go", "--wire"))
    nested = [event["event"] for event in heard if event["type"] == "nested"]
    assert {"type": "file_changed", "path": str(project / "a.txt")} in nested


def test_an_aborted_task_can_be_resumed(api):
    api(call("bash", command="touch a"), say("Done."))
    with wire() as (_, send, until):
        send(type="message", text="Go")
        until("approval_request")
        send(type="abort")
        assert until("result")["phase"] == "aborted"
        send(type="resume")
        send(type="approval", id=until("approval_request")["id"], choice="once")
        assert until("result")["output"] == "Done."


@pytest.mark.parametrize(("flags", "phase"), [((), "settled"), (("--pause",), "paused")])
def test_the_end_of_input_approves_nothing(project, api, flags, phase):
    api(call("bash", command="touch a"), say("Refused."))
    with wire("Go", *flags) as (process, _, until):
        until("approval_request")
        process.stdin.close()
        assert until("result")["phase"] == phase
    assert not (project / "a").exists()


def test_the_run_stops_when_its_reader_goes(api):
    server = api(lambda body: call("ls"))
    with wire() as (process, send, until):
        until("ready")
        process.stdout.close()
        send(type="message", text="Go")
        assert process.wait(60) == 141
    assert len(server.requests) <= 1


def test_a_failure_to_start_is_an_event():
    result = smithy("run", "nobody", "--wire")
    assert (result.returncode, events(result)[0]["fatal"]) == (1, True)
