"""A paused run is answered one call at a time, each time by a new process."""

import json
import shlex

import pytest

from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say

PAY = '''
    def pay(to: str) -> str:
        """Pay someone."""
        with open("paid.txt", "a") as ledger:
            ledger.write(f"{to}\\n")
        return f"Paid {to}."
'''
PAYER = {
    "instructions.md": "You pay.",
    "agent.json": {"description": "Pays.", "toolCollection": "coding", "permissions": {"ask": ["pay"]}},
    "tools/pay.py": PAY,
}


def pay(*names):
    replies = [call("pay", to=name) for name in names]
    return {**replies[0], "content": [block for reply in replies for block in reply["content"]]}


def run(*words):
    return json.loads(smithy("run", "payer", "--json", *words).stdout)


def answer(flag, waiting):
    return run("--resume", "last", flag, waiting["id"])


@pytest.fixture
def paid(project):
    write(project / ".smithy/agents/payer", PAYER)
    ledger = write(project, {"paid.txt": ""}) / "paid.txt"
    return lambda: ledger.read_text().split()


def test_the_printed_advice_pays_one_person_once(api, paid):
    api(pay("ann", "bob"))
    advice = smithy("run", "payer", "Pay both", "--pause").stderr.split(": smithy ")[1].splitlines()[0]
    assert (smithy(*shlex.split(advice)).returncode, paid()) == (1, ["ann"])
    again = smithy(*shlex.split(advice))
    assert "may have been answered already" in again.stderr and paid() == ["ann"]


def test_each_waiting_call_gets_its_own_answer(api, paid):
    server = api(pay("ann", "bob"), pay("bob"), say("Done."))
    ann, bob = run("Pay both", "--pause")["pending"]
    assert (bob["tool"], bob["input"]) == ("pay", {"to": "bob"})
    assert (answer("--approve", bob)["pending"], paid()) == ([ann], ["bob"])

    (bob_again,) = answer("--refuse", ann)["pending"]
    assert ["refused" in str(result["content"]) for result in results(server)] == [True, False]
    assert not answer("--approve", bob)["ok"]
    assert (answer("--refuse", bob_again)["output"], paid()) == ("Done.", ["bob"])


def test_a_subagent_goes_on_from_its_approved_call(project, api, paid):
    write(project / ".smithy/agents/payer/subagents/clerk", PAYER)
    server = api(call("clerk", task="Pay them"), pay("ann"), pay("bob"), say("Both paid."), say("Done."))
    (ann,) = run("Go", "--pause")["pending"]
    (bob,) = answer("--approve", ann)["pending"]
    assert (bob["subagent"], paid()) == ("clerk", ["ann"])
    done = answer("--approve", bob)
    assert (done["output"], done["usage"]["calls"], paid()) == ("Done.", 5, ["ann", "bob"])
    assert results(server)[0]["content"] == "Both paid."
