import json

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.core.findings import Invalid
from tests.support.shortcuts import smithy, write
from tests.support.strict_api import say

MORNING = {"task": "Write the digest.", "cron": "0 8 * * mon-fri", "timezone": "europe/london"}
INBOX = {"task": "File it.", "watch": "inbox/*.pdf"}
HOOK = {"task": "Triage it.", "webhook": "issues", "secretEnv": "HOOK_SECRET"}


def clerk(project, *triggers):
    files = {"instructions.md": "Keep the books.", "agent.json": {"triggers": triggers}}
    return write(project / ".smithy/agents/clerk", files)


def test_triggers_are_shown_in_plain_words_and_each_needs_approval(project, api):
    clerk(project, MORNING, INBOX, HOOK)

    (listed,) = json.loads(smithy("list", "--json").stdout)["agents"]
    assert listed["triggers"] == [
        "at 08:00 on Monday through Friday (Europe/London): Write the digest.",
        "when a file arrives at inbox/*.pdf: File it.",
        "on a request to /webhooks/issues signed with $HOOK_SECRET: Triage it.",
    ]
    assert "--grant trigger:cron --grant trigger:watch --grant trigger:webhook" in listed["notes"][0]
    assert (listed["ready"], listed["problems"]) == (True, [])
    assert smithy("list").stdout.startswith("clerk  ready")
    api(say("Done."))
    assert smithy("run", "clerk", "Go.", "--grant", "trigger").returncode == 0
    shown = smithy("show", "clerk").stdout
    assert "when a file arrives at inbox/*.pdf" in shown and "Wants to" not in shown

    clerk(project, MORNING | {"cron": "* * * * *"}, INBOX, HOOK)
    assert "start by itself every minute" in smithy("show", "clerk").stdout


def test_an_agent_can_be_tried_before_its_triggers_are_approved_but_not_served(project, api):
    clerk(project, MORNING)
    api(say("Done."))

    assert smithy("run", "clerk", "Go.").stdout.strip() == "Done."
    served = smithy("serve", "clerk", "--http")
    assert served.returncode == 1 and "--grant trigger:cron" in served.stderr


@pytest.mark.parametrize(
    ("triggers", "problem"),
    [
        ([MORNING | {"cron": "every morning"}], "is not five fields"),
        ([MORNING | {"cron": "* * * * * *"}], "is not five fields"),
        ([MORNING | {"cron": "0 25 * * *"}], "Bad hour"),
        ([MORNING | {"cron": "0 0 30 2 *"}], "Bad day-of-month"),
        ([MORNING | {"timezone": "Europe/Londn"}], "Did you mean 'Europe/London'"),
        ([MORNING | {"timezone": "../etc"}], "is not a time zone"),
        ([MORNING | INBOX], "exactly one of"),
        ([{"task": "Go."}], "exactly one of"),
        ([INBOX | {"task": " "}], "task must say"),
        ([INBOX | {"timezone": "UTC"}], "timezone goes with cron"),
        ([INBOX | {"watch": "../*"}], "full path"),
        ([HOOK | {"secretEnv": None}], "needs secretEnv"),
        ([HOOK, HOOK | {"task": "Other."}], "two webhooks"),
        ([INBOX, INBOX], "listed twice"),
        ([INBOX | {"watch": f"in{n}"} for n in range(101)], "limit of 100"),
        ([INBOX | {"watch": "{a,b}" * 7}], "limit of 100 globs"),
    ],
)
def test_a_bad_trigger_is_explained(project, triggers, problem):
    with pytest.raises(Invalid, match=problem):
        load_agent(clerk(project, *triggers))


def test_only_the_agent_that_declares_a_trigger_has_it(project):
    base = clerk(project, INBOX)
    child = write(project / "child", {"agent.json": {"extends": str(base)}})
    assert load_agent(child).settings.triggers == ()

    write(
        base, {"subagents/aide/instructions.md": "Help.", "subagents/aide/agent.json": {"triggers": [HOOK]}}
    )
    assert "would never fire" in smithy("validate", base).stdout
