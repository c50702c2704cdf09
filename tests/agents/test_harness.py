"""Agents on stand-ins for the Claude Code and Codex CLIs."""

import asyncio
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.grants import GrantsPending
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.core.turns import ImageBlock, TextBlock, UserTurn
from forge_agent.evaluation.cases import run_cases
from forge_agent.evaluation.results import EvalOptions
from tests.support import agents
from tests.support.agents import COUNTER_FILES, as_files
from tests.support.processes import alive, until
from tests.support.shortcuts import smithy, write
from tests.support.strict_api import call, say

STAND_IN = Path(agents.__file__).with_name("harness_cli.py")
COUNT = ["call", "word_count", {"path": "a.txt"}]
LIST = ["call", "ls", {}]
both = pytest.mark.parametrize("harness", ["claude-code", "codex"])


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """`cli(script, ...)` installs the stand-ins, and returns a function that gives what each start saw."""
    folder = tmp_path / "cli"
    launcher = f'#!/bin/sh\nexec {shlex.join([sys.executable, "-I", str(STAND_IN)])} "$@"\n'
    write(folder, {"claude": launcher, "codex": launcher})
    for name in ("claude", "codex"):
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("STAND_IN", str(folder))

    def install(*scripts):
        (folder / "scripts.json").write_text(json.dumps(scripts))
        return lambda: [json.loads(file.read_text()) for file in sorted(folder.glob("seen-*"))]

    yield install
    assert not ((folder / "lock").exists() and alive(folder))


def agent(project, files=None, **settings):
    write(project, {"a.txt": "one two three", "secret.txt": "sesame"})
    return write(
        project / "helper", {"instructions.md": "Be brief.", "agent.json": settings, **(files or {})}
    )


async def run(folder, task="Go.", **host):
    return await agents.run(folder, task, grants=("harness",), **host)


@both
async def test_the_cli_thinks_and_smithy_runs_the_tools_under_its_rules(project, cli, harness):
    seen = cli([COUNT, ["call", "read", {"path": "secret.txt"}], ["say", "Three."]])
    folder = agent(project, COUNTER_FILES, harness=harness, permissions={"deny": ["read(secret.txt)"]})

    done = await run(folder, "Count a.txt.")

    assert (done.output, done.denied) == ("Three.", ("read(secret.txt)",))
    [start] = seen()
    counted, (refusal, failed) = start["results"]
    assert counted == ["3", False] and failed and "denied" in refusal
    assert start["task"].startswith("Count a.txt.\n\n<today>") and "Be brief." in start["system"]
    assert "word_count" in start["tools"] and "bash" not in start["tools"]
    assert not any(text in " ".join(start["argv"]) for text in ("Be brief", "Count a", start["token"]))
    assert not Path(start["cwd"]).is_relative_to(project) and not Path(start["cwd"]).exists()
    usage = done.usage
    assert (usage.input_tokens, usage.cache_read_tokens, usage.output_tokens) == (5000, 40, 700)
    assert usage.cost == (pytest.approx(0.25) if harness == "claude-code" else None)


async def test_a_harness_needs_approval_unless_the_user_chose_it(project, cli):
    seen = cli([["say", "Hello."]])
    with pytest.raises(GrantsPending, match="--grant harness:codex"):
        await agents.run(agent(project, harness="codex"))
    assert seen() == []
    assert (await agents.run(agent(project), model="codex")).output == "Hello."


@pytest.mark.parametrize(
    ("settings", "passed"),
    [
        ({"harness": "claude-code", "model": "fast"}, ["--model=claude-haiku-5-5"]),
        ({"harness": "claude-code", "model": "opus"}, ["--model=opus"]),
        ({"harness": "claude-code", "model": "openai/gpt-5.5"}, []),
        ({"harness": "codex", "model": "openai/gpt-5.5"}, ["--model=gpt-5.5"]),
        ({"harness": "codex"}, []),
        ({"model": "claude-code"}, []),
    ],
)
async def test_the_cli_is_given_the_model_only_if_it_fits(project, cli, settings, passed):
    seen = cli([["say", "Hello."]])
    await run(agent(project, **settings))
    assert [word for word in seen()[0]["argv"] if word.startswith("--model")] == passed


@pytest.mark.parametrize(
    ("harness", "script", "cause", "remedy"),
    [
        ("claude-code", [["fail", "Not logged in"]], "Not logged in", "claude auth login"),
        ("codex", [["fail", "401 Unauthorized"]], "401 Unauthorized", "codex login"),
        (
            "codex",
            [["print", "unknown option"], ["exit", 2]],
            "status 2 and no answer. unknown option",
            "npm",
        ),
        ("claude-code", [LIST, ["exit", 0]], "status 0 and no answer", "npm install"),
        (
            "claude-code",
            [["print", '{"subtype": "init", "mcp_servers": [{"status": "failed"}]}'], ["say", "Done."]],
            "did not connect to the agent's tools",
            "npm install",
        ),
    ],
)
async def test_a_failing_cli_is_never_a_success(project, cli, harness, script, cause, remedy):
    cli(script)
    done = await run(agent(project, harness=harness))
    assert done.phase == "faulted" and cause in done.error and remedy in done.error


async def test_a_missing_cli_says_how_to_install_it(project, monkeypatch):
    monkeypatch.setenv("PATH", str(project))
    done = await run(agent(project, harness="codex"))
    assert done.phase == "faulted" and "npm install -g @openai/codex" in done.error


async def test_a_harness_takes_over_in_mid_run_and_is_told_what_happened(project, cli, api):
    api(call("read", path="a.txt"), {"status": 401})
    seen = cli([["say", "Three."]])
    done = await run(agent(project, fallbacks=["claude-code"]), "Count a.txt.")
    assert done.output == "Three."
    assert "Count a.txt." in seen()[0]["task"] and "one two three" in seen()[0]["task"]


async def test_a_model_takes_over_from_a_cli_that_dies(project, cli, api):
    server = api(say("Three."))
    cli([["call", "read", {"path": "a.txt"}], ["exit", 1]])
    done = await run(agent(project, harness="codex", fallbacks=["fast"]))
    assert done.output == "Three." and "one two three" in json.dumps(server.requests[0]["body"])


async def test_an_answer_that_misses_the_schema_goes_back(project, cli):
    seen = cli([["say", "Three."]], [["say", "3"]])
    done = await run(agent(project, harness="claude-code", outputSchema={"type": "integer"}))
    assert done.output == "3" and "Three." in seen()[1]["task"]
    assert done.usage.cost == pytest.approx(0.5)


async def test_a_subagent_with_only_a_tier_stays_on_the_harness(project, cli):
    seen = cli([["call", "scout", {"task": "Look."}], ["say", "Found."]], [["say", "It is there."]])
    done = await run(agent(project, {"subagents/scout/instructions.md": "You scout."}, harness="claude-code"))
    lead, scout = seen()
    assert lead["results"] == [["It is there.", False]] and "You scout." in scout["system"]
    assert done.usage.cost == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("budget", "spent"), [({"maxTurns": 1}, "1 model call"), ({"maxCost": 0.001}, "$0.001")]
)
async def test_budgets_stop_the_cli_in_mid_task(project, cli, budget, spent):
    cli([LIST, LIST, ["say", "Done."]])
    done = await run(agent(project, harness="claude-code", **budget))
    assert f"budget of {spent} is spent" in done.error
    assert done.usage.input_tokens == 1000 and done.usage.cost > 0


async def test_an_interrupt_ends_the_cli_and_the_run_can_go_on(project, cli, tmp_path):
    seen = cli([LIST, ["hang"]], [["say", "Done."]])
    folder = load_agent(agent(project, harness="claude-code"))
    async with open_agent(folder, Host.at(grants=("harness",))) as running:
        task = asyncio.create_task(running.submit("Go."))
        await until(lambda: any("secret.txt" in f.read_text() for f in (tmp_path / "cli").glob("seen-*")))
        running.abort()
        assert (await task).phase == "aborted" and not alive(tmp_path / "cli")
        assert (await running.resume()).output == "Done."
    assert "secret.txt" in seen()[1]["task"]


def test_building_needs_no_api_key_and_still_passes_the_gate(project, cli):
    spec = {"name": "counter", "description": "Counts words.", "systemPrompt": "Count with word_count."}
    tool, test = as_files(COUNTER_FILES)
    seen = cli(
        [["call", "define_agent", {**spec, "files": [tool]}], ["say", "Built."]],
        [["call", "define_agent", {"name": "counter", "files": [test]}], ["say", "Built."]],
    )
    done = smithy("build", "--brief", "Count words.", "--builder", "claude-code", "--json")
    built = json.loads(done.stdout)
    assert (built["ok"], built["builder"], len(seen())) == (True, "claude-code", 2)
    assert load_agent(Path(built["path"])).settings.model == "claude-code"


def test_an_agent_without_a_harness_imports_none_of_its_machinery():
    code = "import sys, forge_agent.agents.launch; print({'mcp', 'uvicorn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


async def test_a_case_recorded_on_a_harness_replays_without_it(project, cli):
    starts = cli([LIST, ["say", "Two files."]])
    case = {"task": "What is here?", "checks": [{"contains": "Two"}]}
    folder = load_agent(agent(project, {"evals/lists.yaml": case}, harness="claude-code"))
    host = Host.at(grants=("harness",))
    (recorded,) = await run_cases(folder, host, EvalOptions(record="api"))
    (replayed,) = await run_cases(folder, host, EvalOptions(strict=True))
    assert (recorded.failures, replayed.failures, replayed.ok, len(starts())) == ((), (), True, 1)


@both
async def test_a_cli_sees_the_users_pictures_and_a_tools(project, cli, harness):
    Image.new("RGB", (4, 4), "red").save(project / "red.png")
    view = ["call", "smithy_view_picture", {"number": 1}]
    starts = cli([view, ["call", "read", {"path": "red.png"}], ["say", "Both are red."]])
    task = UserTurn((TextBlock("Compare."), ImageBlock("image/png", "AAAA")))
    assert (await run(agent(project, harness=harness, effort="low"), task)).output == "Both are red."
    (seen,) = starts()
    assert "[Picture 1" in seen["task"] and [data[:4] for data in seen["pictures"]] == ["AAAA", "iVBO"]
    assert any("effort" in word for word in seen["argv"])
