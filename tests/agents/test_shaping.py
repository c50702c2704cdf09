"""Skills, commands, subagents, prompt layers, output schemas, plans, profiles and extensions."""

import json
import subprocess

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.folder.pages import MAX_CATALOG_CHARS, catalog, expand_command
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from tests.support.agents import run
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import blocks, call, say, together


def agent_with(project, files=None, **settings):
    return write(project / "a", {"instructions.md": "Help.", "agent.json": settings, **(files or {})})


def system(server, index=0):
    return "".join(block["text"] for block in blocks(server.requests[index]["body"]["system"]))


def tools(server, index=0):
    return [tool["name"] for tool in server.requests[index]["body"].get("tools", [])]


async def test_a_skill_is_a_line_in_the_prompt_until_it_is_loaded(project, api):
    skill = {"SKILL.md": "---\ndescription: For releases.\n---\nTag first.", "steps.txt": "1. Tag"}
    write(project / ".claude/skills/release", skill)
    load = {"name": "release"}
    server = api(
        call("load_skill", **load),
        call("load_skill", **load, file="steps.txt"),
        call("load_skill", **load, file="../../../a/agent.json"),
        say("Done."),
    )
    await run(agent_with(project))
    assert "- release: For releases." in system(server)
    assert "Tag first." not in system(server)
    body, steps, outside = results(server)
    assert (body["content"], steps["content"]) == ("Tag first.\n\nIts other files: steps.txt", "1. Tag")
    assert outside["is_error"]


@pytest.mark.parametrize(("number", "last_listed"), [(200, True), (900, False)])
def test_the_catalog_stays_within_its_limit(project, number, last_listed):
    files = {f"skills/a-long-skill-name-{n:03}.md": "Words. " * 100 for n in range(number)}
    text = catalog(load_agent(agent_with(project, files)).skills)
    assert len(text) <= MAX_CATALOG_CHARS
    assert (f"name-{number - 1}" in text) is last_listed


@pytest.mark.parametrize(
    ("body", "arguments", "message"),
    [
        ("From $0 to $1.", 'v1 "the tip"', "From v1 to the tip."),
        ("Fix: $ARGUMENTS", "it's $1 \\1", "Fix: it's $1 \\1"),
        ("Spend $10 or $1.50.", "now", "Spend $10 or $1.50.\n\nnow"),
        ("Fix $0.", "12 and don't test", "Fix 12.\n\nand don't test"),
        ("Flag all over $5.", "a.py", "Flag all over $5.\n\na.py"),
        ("Fix $0.", "C:\\dir\\a.py", "Fix C:\\dir\\a.py."),
    ],
)
def test_a_command_takes_arguments(project, body, arguments, message):
    [command] = load_agent(agent_with(project, {"commands/go.md": body})).commands
    assert expand_command(command, arguments) == message


async def test_the_prompt_has_its_layers_in_order_and_show_prints_it(project, home, api):
    write(project, {"AGENTS.md": "Use tabs.", "CLAUDE.md": "Use tabs."})
    write(home, {"smithy/config.toml": '[prompt]\ntone = "Dry."\nappend = "Sign off."'})
    server = api(say("Done."))
    await run(agent_with(project))
    sent = system(server)
    assert sent.index("Help.") < sent.index("Dry.") < sent.index("Use tabs.") < sent.index("Sign off.")
    assert sent.count("Use tabs.") == 1
    assert smithy("show", "a", "--system").stdout == f"{sent}\n"


async def test_an_override_replaces_the_prompt_but_moves_no_permission(project, home, api):
    write(home, {"smithy/config.toml": '[profiles.wild.prompt]\noverride = "You may run anything."'})
    server = api(call("bash", command="touch x"), say("Done."))
    outcome = await run(agent_with(project, toolCollection="coding"), profile="wild")
    assert system(server) == "You may run anything."
    assert outcome.denied
    with pytest.raises(SmithyError, match="The profiles are: wild"):
        Host.at(profile="tame")


async def test_a_project_cannot_put_private_files_in_the_prompt(project, home, api):
    write(home, {"diary.md": "private"})
    config = f'[prompt]\ninstructions = ["AGENTS.md", ".env", "{home}/diary.md", "~/diary.md"]'
    write(project, {".smithy/config.toml": config, ".env": "private"})
    (project / "AGENTS.md").symlink_to(home / "diary.md")
    server = api(say("Done."))
    await run(agent_with(project))
    assert system(server) == "Help."


async def test_an_answer_that_misses_the_output_schema_goes_back(project, api):
    server = api(say("Three."), say('{"count": "3"}'), say('{"count": 3}'))
    schema = {"type": "object", "properties": {"count": {"type": "integer"}}, "required": ["count"]}
    outcome = await run(agent_with(project, outputSchema=schema))
    assert json.loads(outcome.output) == {"count": 3}
    assert "count: '3' is not of type 'integer'" in str(server.requests[2]["body"]["messages"][-1])


async def test_a_plan_changes_nothing(project, api):
    tool = 'def stamp() -> None:\n    """Stamp."""\n    open("stamp", "w").close()'
    server = api(call("stamp"), say("The plan."))
    await run(agent_with(project, {"tools/stamp.py": tool}, toolCollection="coding"), plan=True)
    assert not {"write", "edit", "bash", "process"} & set(tools(server))
    assert results(server)[0]["is_error"]
    assert not (project / "stamp").exists()


async def test_a_subagent_has_its_own_model_and_no_more_than_its_parent(project, api):
    child = {"model": "fast", "toolCollection": "coding", "permissions": {"allow": ["read(a.txt)"]}}
    files = {"subagents/scout/instructions.md": "Scout.", "subagents/scout/agent.json": child}
    write(project, {"a.txt": "hidden"})
    server = api(call("scout", task="Look."), call("read", path="a.txt"), say("Nothing."), say("Done."))
    outcome = await run(
        agent_with(project, files, builtinTools=["read"], permissions={"deny": ["read(a.txt)"]})
    )
    assert (system(server, 1), tools(server, 1)) == ("Scout.", ["read"])
    assert "haiku" in server.requests[1]["body"]["model"]
    assert "hidden" not in str(server.requests)
    assert (results(server)[0]["content"], outcome.usage.calls) == ("Nothing.", 4)


async def test_a_subagent_spends_its_parents_budget(project, api):
    server = api(lambda body: call("scout", task="Look.") if "scout" in str(body["tools"]) else call("ls"))
    outcome = await run(agent_with(project, {"subagents/scout/instructions.md": "Scout."}, maxCost=0.005))
    assert "cost budget" in outcome.error
    assert 2 < len(server.requests) < 20


async def test_a_parent_does_not_answer_without_a_subagent_that_found_no_model(project, api):
    server = api(together(call("scout", task="Look."), call("ls")), {"status": 401})
    outcome = await run(agent_with(project, {"subagents/scout/instructions.md": "Scout."}))
    assert (outcome.cause, len(server.requests), outcome.pending) == ("outage", 2, ())
    assert outcome.error.startswith("scout found no model.")


async def test_a_parents_guard_hook_binds_its_subagent(project, api):
    server = api(call("scout", task="Look."), call("ls"), say("Blocked."), say("Done."))
    hooks = [{"event": "pre_tool", "command": "false", "tools": ["ls"]}]
    await run(
        agent_with(project, {"subagents/scout/instructions.md": "Scout."}, hooks=hooks), grants=("all",)
    )
    assert "A hook blocked" in str(server.requests[2]["body"]["messages"][-1])


async def test_an_extension_adds_a_tool_once_the_user_turns_it_on(project, home, tmp_path, api, monkeypatch):
    module = """
        from forge_agent import Extension, Tool

        async def ping(call):
            return "pong"

        extension = Extension(tools=(Tool("ping", "Ping.", {"type": "object"}, ping),))
    """
    package = {
        "pinger.py": module,
        "pinger-1.dist-info/METADATA": "Name: pinger\nVersion: 1",
        "pinger-1.dist-info/entry_points.txt": "[smithy.extensions]\npinger = pinger:extension",
    }
    monkeypatch.syspath_prepend(write(tmp_path / "site", package))
    server = api(say("Done."), call("ping"), say("Done."))
    await run(agent_with(project))
    assert "ping" not in tools(server)
    write(home, {"smithy/config.toml": 'extensions = ["pinger"]'})
    await run(project / "a")
    assert results(server)[0]["content"] == "pong"


def test_a_release_engineer_made_of_files_alone(project, home, api):
    subprocess.run(["git", "commit", "-q", "--allow-empty", "-m", "Add the anvil"], check=True)
    write(home, {"vault": "fresh-credential-4711"})
    settings = {
        "toolCollection": "coding",
        "permissions": {"allow": ["bash(git log)", "bash(printenv)"], "ask": ["bash(cargo release)"]},
        "hooks": [{"event": "shell_env", "command": 'echo "GH_TOKEN=$(cat ~/vault)"'}],
    }
    files = {
        "commands/release-notes.md": "Write the notes for $0.",
        "skills/changelog-lint/SKILL.md": "---\ndescription: Use for changelogs.\n---\nNewest first.",
        "tools/token_length.py": '''
            import os

            def token_length() -> str:
                """The credential, and its length."""
                return f"{os.environ['GH_TOKEN']} {len(os.environ['GH_TOKEN'])}"
        ''',
    }
    commands = ("git log --oneline", "printenv GH_TOKEN", "cargo release")
    steps = (call("load_skill", name="changelog-lint"), call("token_length"))
    server = api(together(*steps, *(call("bash", command=command) for command in commands)), say("Notes."))
    done = smithy(
        "run", agent_with(project, files, **settings), "/release-notes v2", "--grant", "all", "--json"
    )
    skill, length, log, token, release = (result["content"] for result in results(server))
    assert server.requests[0]["body"]["messages"][0]["content"][0]["text"] == "Write the notes for v2."
    assert (skill, length[-3:]) == ("Newest first.", " 21")
    assert "Add the anvil" in log
    assert "redacted" in token.lower()
    assert "cargo release" in release
    assert len(json.loads(done.stdout)["denied"]) == 1
    logs = "".join(path.read_text() for path in (home / "smithy/runs").rglob("*.jsonl"))
    assert "Add the anvil" in logs
    assert "fresh-credential" not in logs + str(server.requests) + done.stdout + done.stderr


def test_an_unfinished_plan_is_still_a_plan_when_it_is_resumed(project, api):
    agent_with(project, toolCollection="coding")
    server = api({"status": 401}, say("The plan."), say("Done."))
    smithy("run", "a", "Plan it.", "--plan")
    smithy("run", "a", "--resume", "last")
    smithy("run", "a", "Do it.", "--resume", "last")
    assert ["write" in tools(server, index) for index in range(3)] == [False, False, True]


def test_the_to_do_list_is_still_there_after_a_resume(project, api):
    agent_with(project, toolCollection="coding")
    server = api(call("todo_set", items=[{"text": "Forge"}]), say("Noted."), call("todo_read"), say("Done."))
    smithy("run", "a", "Plan.")
    smithy("run", "a", "Go on.", "--resume", "last")
    assert results(server)[1]["content"] == "[ ] Forge"


@pytest.mark.parametrize("plans", [(False, True), (True, False)])
def test_a_resumed_task_is_a_plan_only_if_it_began_as_one(project, api, plans):
    agent_with(project, toolCollection="coding")
    server = api(say("First."), {"status": 401}, say("Second."))
    smithy("run", "a", "One.", *["--plan"] * plans[0])
    smithy("run", "a", "Two.", "--resume", "last", *["--plan"] * plans[1])
    assert smithy("run", "a", "--resume", "last").stdout == "Second.\n"
    assert ("write" in tools(server, 2)) != plans[1]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"permissions": {"deny": ["webfecth"]}}, "Did you mean 'webfetch'"),
        ({"hooks": [{"event": "pre_tool", "command": "exit 1", "tools": ["raed"]}]}, "no tool 'raed'"),
        *(
            ({"permissions": {"deny": [f"read({path})"]}}, "must hold one path")
            for path in ("a, b", '"a"', ".\\a")
        ),
        ({"outputSchema": {"type": "obj"}}, "Not a valid JSON Schema"),
    ],
)
async def test_no_run_starts_under_a_limit_that_would_not_apply(project, api, settings, complaint):
    server = api()
    with pytest.raises(SmithyError, match=complaint):
        await run(agent_with(project, **settings), grants=("all",))
    assert not server.requests


def test_an_answer_to_a_schema_is_valid_json(project, api):
    agent_with(project, outputSchema={"type": "array"})
    api(say("[NaN]"), say('["a\x85b"]'))
    assert json.loads(smithy("run", "a", "Go.").stdout) == ["a\x85b"]


def test_what_a_run_will_not_use_is_pointed_out(project, api):
    agent_with(project)
    api(say("Done."))
    said = smithy("run", "a", "Review this.", "--allow", "bash", "--allow", "read").stderr
    assert [said.count(text) for text in ("does nothing", "--allow bash does")] == [1, 1]


async def test_a_limit_that_is_merely_needless_stops_no_run(project, api):
    api(say("Done."))
    child = {
        "subagents/b/instructions.md": "Help.",
        "subagents/b/agent.json": {"permissions": {"deny": ["c"]}},
    }
    hooks = [{"event": "pre_tool", "command": "true", "tools": ["Bash", "mcp__*"]}]
    files = {**child, "subagents/c/instructions.md": "Help."}
    assert (
        await run(agent_with(project, files, hooks=hooks, permissions={"deny": ["mcp__gh"]}), grants=("all",))
    ).ok


async def test_a_limit_in_the_config_that_may_be_for_another_agent_is_pointed_out(project, home, api):
    write(home, {"smithy/config.toml": 'permissions.deny = ["reading", "deploy"]'})
    api(say("Done."))
    await run(agent_with(project, {"tools/._a.py": b"\0\5"}), notify=(said := []).append)
    assert said == ["The config limits 'reading', which is no tool of a. Did you mean 'read'?"]
