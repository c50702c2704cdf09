"""An agent that nobody watches: its failures show, it remembers each user, and its runs can be totalled."""

import json
import os
import sys
from pathlib import Path

import pytest

from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say


@pytest.fixture
def agent(project):
    def make(name="clerk", files=(), **settings):
        settings = {"description": "Keeps the books.", **settings}
        contents = {"instructions.md": "You help.", "agent.json": settings, **dict(files)}
        return write(project / ".smithy/agents" / name, contents)

    return make


def report(*words):
    return json.loads(smithy(*words, "--json").stdout)


def test_a_missing_requirement_is_named_before_any_model_call(agent, api):
    agent(requires={"env": ["LEDGER_URL"], "programs": ["git", "no-such-ledger"]})
    server = api()
    result = smithy("run", "clerk", "Go")
    assert (result.returncode, server.requests) == (1, [])
    assert "without the variable LEDGER_URL and the program no-such-ledger." in result.stderr


def test_list_says_which_agents_are_ready(agent):
    agent("broken", maxTurns="many")
    agent("needy", requires={"env": ["LEDGER_URL"]}, sandbox={"network": True})
    agent("plain")
    broken, needy, plain = report("list")["agents"]
    assert (broken["ready"], "maxTurns" in broken["problems"][0]) == (False, True)
    assert needy["problems"] == [
        "It needs the variable LEDGER_URL.",
        "It needs your approval: --grant network",
    ]
    assert (plain["ready"], plain["description"]) == (True, "Keeps the books.")


def test_giving_up_fails_the_run_and_the_hook_hears_why(project, agent, api):
    agent(builtinTools=["give_up"], hooks=[{"event": "run_end", "command": "cat > heard.json"}])
    api(call("give_up", reason="The database is down."))
    outcome = report("run", "clerk", "Go", "--grant", "all")
    assert (outcome["ok"], outcome["error"]) == (False, "The agent gave up: The database is down.")
    heard = json.loads((project / "heard.json").read_text())
    assert (heard["run"], heard["ok"], heard["cause"]) == (outcome["run"], False, "gave_up")


def test_notes_last_for_one_agent_and_one_user_who_can_delete_them(agent, api):
    agent(builtinTools=["memory"])
    agent("other", builtinTools=["memory"])

    def recalled(name, *flags):
        server = api(call("memory", action="read"), say("Read."))
        smithy("run", name, "Recall", *flags)
        return "In euros." in results(server)[0]["content"]

    api(call("memory", action="save", name="../totals", text="In euros."), say("Noted."))
    smithy("run", "clerk", "Remember", "--user", "ann")
    assert recalled("clerk", "--user", "ann")
    assert not (recalled("clerk", "--user", "Ann") or recalled("clerk") or recalled("other", "--user", "ann"))
    assert "../totals\nIn euros." in smithy("memory", "show", "clerk", "--user", "ann").stdout
    assert report("memory", "delete", "clerk", "--all", "--user", "ann")["deleted"] == ["../totals"]
    assert report("memory", "show", "clerk", "--user", "ann")["notes"] == []


def test_a_tool_finds_who_is_asking(agent, api):
    source = 'import os\ndef who() -> str:\n    """Say who asks."""\n    return os.environ["SMITHY_USER"]\n'
    agent(files={"tools/who.py": source})
    server = api(call("who"), say("Ann."))
    smithy("run", "clerk", "Who?", "--user", "ann@example.com")
    assert results(server)[0]["content"] == "ann@example.com"


def test_hooks_and_local_mcp_servers_find_who_is_asking(project, agent, api):
    notes = {"command": sys.executable, "args": [str(Path(__file__).parents[1] / "support/notes_server.py")]}
    agent(mcpServers={"notes": notes}, hooks=[{"event": "run_end", "command": 'echo "$SMITHY_USER" > who'}])
    server = api(call("mcp__notes__about"), say("Ann."))
    smithy("run", "clerk", "Who?", "--user", "ann", "--grant", "all", "--allow", "mcp__notes")
    assert json.loads(results(server)[0]["content"])["env"]["SMITHY_USER"] == "ann"
    assert (project / "who").read_text() == "ann\n"


def test_totals_include_what_failed_in_subagents(agent, api):
    agent(files={"subagents/aide/instructions.md": "Help."}, permissions={"deny": ["read(private)"]})
    api(
        call("aide", task="Go."),
        call("ls", path="gone"),
        call("read", path="private"),
        say("No."),
        say("No."),
    )
    run = report("run", "clerk", "Go")["run"]
    stats = report("runs", "stats")
    assert (stats["tool_errors"], stats["refusals"]) == ({"ls": 1}, {"read": 1})
    assert smithy("runs", "show", run).returncode == 0


def test_totals_keep_the_cost_of_rewound_steps_but_not_their_errors(agent, api):
    agent()
    api(call("ls"), call("read", path="gone"), say("No."))
    run = report("run", "clerk", "Go")["run"]
    before = report("runs", "stats")
    assert smithy("runs", "rewind", run, "--to", "1").returncode == 0
    after = report("runs", "stats")
    assert (before["tool_errors"], after["tool_errors"]) == ({"read": 1}, {})
    assert after["cost"] == pytest.approx(before["cost"]) and after["cost"] > 0
    assert f"${after['cost']:.4f}" in smithy("runs", "stats").stdout  # under a cent, which is not $0.00


def test_runs_are_totalled_filtered_and_pruned(home, agent, api):
    agent(toolCollection="coding", builtinTools=["read", "bash", "give_up"])
    agent("other")
    make = call("bash", command="make")
    api(call("read", path="gone"), make, call("give_up", reason="No data."), say("Hi."), make)
    failed, fine = (report("run", name, "Go")["run"] for name in ("clerk", "other"))
    stats = report("runs", "stats", "--agent", "clerk")
    assert (stats["runs"], stats["failures"], stats["refusals"]) == (1, {"gave_up": 1}, {"bash": 1})
    assert stats["tool_errors"]["read"] == 1 and stats["cost"] > 0 and stats["seconds"] > 0
    assert [run["run"] for run in report("runs", "--status", "settled")["runs"]] == [fine]

    paused = report("run", "clerk", "Go", "--pause")["run"]
    for run in (failed, paused):
        os.utime(home / f"smithy/runs/{run}.jsonl", (1e9, 1e9))
    assert [run["run"] for run in report("runs", "--since", "7d")["runs"]] == [fine]
    files = write(home / f"smithy/runs/{failed}.files", {"result.txt": "Long."})
    assert report("runs", "prune", "--older-than", "30d") == {"ok": True, "deleted": [failed], "kept": 1}
    assert [run["run"] for run in report("runs")["runs"]] == [fine, paused] and not files.exists()


def test_the_prompt_says_what_commands_may_do(agent, api):
    rules = {"deny": ["bash(git push)"], "ask": ["bash(rm)"]}
    agent(toolCollection="coding", permissions=rules, sandbox={"network": True, "env": ["LEDGER_URL"]})
    server = api(say("Yes."))
    smithy("run", "clerk", "Go", "--allow", "bash", "--grant", "all")
    system = str(server.requests[0]["body"]["system"])
    assert "Any command runs without asking" in system and "needs the user" not in system
    assert "Refused: bash(git push)." in system and "bash(rm)" not in system
    assert "the network, the variable $LEDGER_URL" in system
