import json
import subprocess
import sys

import pytest

from tests.support.agents import COUNTER_FILES, as_files
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say


def test_build_then_run(project, api):
    write(project, {"a.txt": "one two three four"})
    spec = {"name": "counter", "systemPrompt": "Count.", "sandbox": {"env": ["LANGUAGE"]}}
    define = call(
        "define_agent", **spec, files=as_files(COUNTER_FILES), assumptions=["Words are [bold]spaced."]
    )
    server = api(define, say("It has forty tools!"), call("word_count", path="a.txt"), say("Four."))
    report = smithy("build", "--brief", "Count words.").stdout
    for part in ("Built counter", "word_count", "1 test passed", "[bold]spaced", "2 model calls"):
        assert part in report
    assert "forty" not in report
    assert 'run counter "your task" --grant env:LANGUAGE' in report
    done = smithy("run", "counter", "How many?", "--grant", "env:LANGUAGE")
    assert (done.returncode, done.stdout, results(server)[0]["content"]) == (0, "Four.\n", "4")


def test_a_failed_build_says_why_in_json(project, api):
    api(call("define_agent", name="a", model="claude-opus-4"), *[say("Done.")] * 4)
    done = smithy("build", "--brief", "Help.", "--json")
    outcome = json.loads(done.stdout)
    assert (done.returncode, outcome["ok"], outcome["path"], outcome["usage"]["calls"]) == (1, False, None, 5)
    assert "retired" in outcome["findings"][0]["message"]


def test_with_no_model_a_brief_still_gives_a_useful_agent(project):
    done = smithy("build", "--brief", "Review my uncommitted changes for bugs", "--name", "reviewer")
    assert "built with no model" in done.stdout
    assert "ANTHROPIC_API_KEY" in done.stdout
    shown = json.loads(smithy("show", "reviewer", "--json").stdout)
    assert "git_changes" in shown["tools"]
    assert not {"bash", "write", "webfetch"} & set(shown["tools"])
    assert "uncommitted changes" in smithy("show", "reviewer", "--system").stdout


@pytest.mark.parametrize(
    ("brief", "tools", "edits"),
    [("Fix failing tests", "read-only", False), ("Explain the code", "coding", True)],
)
def test_with_no_model_the_users_choice_of_tools_still_wins(project, brief, tools, edits):
    assert smithy("build", "--brief", brief, "-a", f"tools={tools}", "-o", "a").returncode == 0
    assert ("edit" in json.loads(smithy("show", "a", "--json").stdout)["tools"]) is edits


def test_without_a_brief_there_are_four_questions_or_none(project):
    done = smithy("build", "--json", stdin="My Agent\nAudit the build\ncoding\n\n")
    assert json.loads(done.stdout)["path"] == str(project / ".smithy/agents/my-agent")
    assert "Audit the build" in smithy("show", "my-agent", "--system").stdout
    smithy("build", "-y", "-p", "coder", "-m", "fast", "-o", "out/fixer.json")
    blueprint = json.loads((project / "out/fixer.json").read_text())
    assert (blueprint["name"], blueprint["toolCollection"], blueprint["model"]) == ("fixer", "coding", "fast")


def test_a_brief_can_come_from_a_file_or_a_pipe(project):
    write(project, {"brief.txt": b"\xef\xbb\xbfExplain the code.\r\nBe brief.\r\n"})
    smithy("build", "--brief-file", "brief.txt", "-o", "a")
    smithy("build", "--brief-file", "-", "-o", "b", stdin="Explain the code.\nBe brief.")
    assert (project / "a/instructions.md").read_bytes() == (project / "b/instructions.md").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--brief", "  "], "empty"),
        (["--brief", "x" * 100_001], "limit"),
        (["--brief", "Help.", "-m", "claude-opus-4"], "retired"),
        (["--brief", "Help.", "-p", "codr"], "coder"),
        (["--brief", "Help.", "-a", "tools=root"], "not a tool collection"),
        (["--brief", "Help.", "--tool", "deploy"], "deploy"),
        (["--brief-file", "nowhere.txt"], "nowhere.txt"),
    ],
    ids=range(7),
)
def test_bad_input_builds_nothing(project, arguments, cause):
    done = smithy("build", *arguments)
    assert done.returncode in (1, 2)
    assert cause in done.stdout + done.stderr
    assert not list(project.glob(".smithy/agents/*"))


def test_init_writes_an_agent_that_passes_and_never_overwrites(project):
    smithy("init")
    assert "passed, with 1 test" in smithy("validate", "example").stdout
    assert smithy("init").returncode == 1


def test_validate_reports_on_every_agent(project):
    write(
        project,
        {"good/instructions.md": "Hi.", "bad/instructions.md": "Hi.", "bad/agent.json": {"modle": "x"}},
    )
    done = smithy("validate", "bad", "missing", "good", "--json")
    places = [(finding["path"], finding["line"]) for finding in json.loads(done.stdout)["findings"]]
    assert (done.returncode, places) == (1, [("bad/agent.json", 2), ("missing", 1)])


@pytest.mark.parametrize("arguments", [["--help"], ["show", "a"], ["build", "--brief", "Review my diff"]])
def test_commands_that_need_no_model_load_no_sdk_loop_or_sandbox(project, arguments):
    write(project, {"a/instructions.md": "Hi."})
    command = [sys.executable, "-X", "importtime", "-m", "forge_agent", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "forge_agent.cli.main" in imported
    assert not {"anthropic", "mcp", "openai", "yaml"} & imported
    assert not {"forge_agent.runtime.agent", "forge_agent.safety.sandbox.sandbox"} & imported


def test_with_no_model_a_required_tool_is_added_if_smithy_has_it(project):
    smithy("build", "--brief", "Explain the code", "--tool", "bash", "--tool", "git_changes", "-o", "a")
    assert {"bash", "git_changes"} < set(json.loads(smithy("show", "a", "--json").stdout)["tools"])


def test_building_the_same_agent_twice_says_so_plainly(project):
    first, second = (smithy("build", "--brief", "Explain the code") for _ in range(2))
    assert (first.returncode, second.returncode) == (0, 1)
    assert "already exists" in second.stderr
    assert "gate" not in second.stderr


def test_show_does_not_say_that_an_agent_may_use_a_denied_tool(project):
    write(project, {"a/instructions.md": "Help.", "a/agent.json": '{"permissions": {"deny": ["webfetch"]}}'})
    shown = smithy("show", "./a").stdout
    assert "search the web" in shown
    assert "fetch web pages" not in shown
