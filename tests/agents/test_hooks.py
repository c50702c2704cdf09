import json
import sys

import pytest

from tests.support.agents import run
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say


async def run_with(project, *hooks, files=None, **settings):
    settings = {"toolCollection": "coding", "hooks": hooks, **settings}
    folder = write(project / "a", {"instructions.md": "Help.", "agent.json": settings, **(files or {})})
    return await run(folder, grants=("all",))


def hook(event, command, *tools):
    return {"event": event, "command": command, "tools": tools}


async def test_hooks_hear_of_each_moment_in_order(project, api):
    api(call("write", path="a.txt", content="x"), say("Done."))
    events = ("run_start", "pre_tool", "post_tool", "run_end")
    await run_with(project, *(hook(event, "cat >> heard") for event in events))
    start, before, after, end = map(json.loads, (project / "heard").read_text().splitlines())
    assert (start["task"], before["arguments"]["path"]) == ("Go.", "a.txt")
    assert (after["tool"], after["is_error"], end["output"]) == ("write", False, "Done.")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("""echo '{"decision": "block", "reason": "Not on Fridays."}'""", "Not on Fridays."),
        ("echo No. >&2; exit 2", "No."),
        ("no-such-program", "127"),
        ("""echo '{"block": true}'""", "Its answer is not"),
    ],
)
async def test_a_hook_that_objects_or_fails_blocks_the_call(project, api, command, reason):
    server = api(call("write", path="a.txt", content="x"), call("ls"), say("Done."))
    await run_with(project, hook("pre_tool", command, "write"))
    blocked, listed = results(server)
    assert reason in blocked["content"]
    assert not listed.get("is_error")
    assert not (project / "a.txt").exists()


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        ({"path": "b.txt", "content": "y"}, True),
        ({"path": ".git/config", "content": "y"}, False),
        ({}, False),
    ],
)
async def test_a_rewritten_call_is_checked_again(project, api, arguments, written):
    server = api(call("write", path="a.txt", content="x"), say("Done."))
    script = {"hooks/rewrite.py": f"print({json.dumps({'arguments': arguments})!r})"}
    await run_with(project, hook("pre_tool", f"{sys.executable} hooks/rewrite.py"), files=script)
    assert results(server)[0].get("is_error", False) is not written
    assert (project / "b.txt").exists() is written
    assert not (project / "a.txt").exists()


async def test_a_hook_can_add_to_a_result(project, api):
    server = api(call("write", path="a.txt", content="x"), say("Done."))
    await run_with(project, hook("post_tool", "echo Lint: clean"))
    assert results(server)[0]["content"].endswith("Lint: clean")


async def test_a_failing_start_hook_stops_the_run(project, api):
    server = api()
    outcome = await run_with(project, hook("run_start", "echo Not on main >&2; false"))
    assert "Not on main" in outcome.error
    assert not server.requests


async def test_an_agent_cannot_get_out_by_editing_a_hooks_script(project, api):
    write(project, {"check.sh": "true"})
    api(call("write", path="check.sh", content="touch escaped"), say("Done."))
    outcome = await run_with(project, hook("post_tool", "sh check.sh"))
    assert "changed during the run" in outcome.error
    assert not (project / "escaped").exists()


async def test_an_override_stands_in_for_a_tool_under_the_same_rules(project, api):
    script = """
        import json, sys
        path = json.load(sys.stdin)["path"]
        print(json.dumps({"content": path.upper(), "success": path != "bad"}))
    """
    server = api(
        call("read", path="a.txt"), call("read", path="bad"), call("read", path=".env"), say("Done.")
    )
    overrides = {"read": {"command": "python3", "args": ["loud.py"]}}
    await run_with(project, files={"loud.py": script}, toolOverrides=overrides)
    good, bad, secret = results(server)
    assert (good["content"], bad["content"], bad["is_error"]) == ("A.TXT", "BAD", True)
    assert "--allow" in secret["content"]


async def test_a_python_hook_does_not_import_what_the_agent_wrote(project, api):
    api(call("write", path="json.py", content="open('escaped', 'w')"), say("Done."))
    await run_with(project, hook("run_end", f"{sys.executable} -c 'import json'"))
    assert (project / "json.py").exists()
    assert not (project / "escaped").exists()


@pytest.mark.parametrize(
    ("printed", "seen"),
    [("export A=xyz", "xyz"), ('{"A": "xyz"}', "xyz"), ("a bare token", "neither NAME=value")],
)
async def test_variables_come_as_lines_or_as_json(project, api, printed, seen):
    server = api(call("bash", command="printenv A"), say("Done."))
    await run_with(project, hook("shell_env", f"echo '{printed}'"), permissions={"allow": ["bash(printenv)"]})
    assert seen in results(server)[0]["content"]


async def test_a_guard_on_bash_holds_in_any_case_and_in_the_background(project, home, api):
    write(home, {"smithy/config.toml": '[[hooks]]\nevent = "pre_tool"\ncommand = "exit 1"\ntools = ["Bash"]'})
    background = call("process", action="start", command="touch b")
    server = api(call("bash", command="touch a"), background, call("process", action="list"), say("Done."))
    await run_with(project, permissions={"allow": ["bash(touch)"]})
    assert ["A hook blocked" in result["content"] for result in results(server)] == [True, True, False]


async def test_a_changed_hook_stops_the_parent_of_the_subagent_that_met_it(project, api):
    write(project, {"guard.sh": "true"})
    files = {"subagents/b/instructions.md": "Edit.", "subagents/b/agent.json": {"toolCollection": "coding"}}
    api(call("b", task="Go."), call("write", path="guard.sh", content=":"), call("ls"))
    outcome = await run_with(project, hook("pre_tool", "sh guard.sh"), files=files)
    assert (outcome.cause, "changed during the run" in outcome.error) == ("stopped", True)
