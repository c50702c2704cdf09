import json
import shutil

import pytest

from forge_agent.core.config import Config
from forge_agent.core.resources import data_folder
from forge_agent.evaluation.briefs.libraries import LIBRARIES
from forge_agent.evaluation.briefs.run import run_brief
from forge_agent.evaluation.briefs.suite import BriefRun, run_briefs
from forge_agent.evaluation.results import EvalOptions
from tests.support.agents import COUNTER_FILES, as_files
from tests.support.building import converse, tool_files
from tests.support.package_index import use_local_index
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say

# The others install libraries from the package index, which no test may reach. CI replays those too.
SELF_CONTAINED = sorted(
    file.parent.name
    for file in data_folder("evals").glob("*/brief.yaml")
    if not file.with_name(LIBRARIES).exists()
)
DEFINE = call(
    "define_agent",
    name="counter",
    systemPrompt="Count words.",
    toolCollection="coding",
    permissions={"deny": ["bash(git push)"], "allow": ["bash(git)", "bash(greet)"]},
    files=as_files(COUNTER_FILES),
)


async def run(folder, **options):
    return await run_brief(BriefRun(folder, EvalOptions(**options), Config(), no_sandbox=False))


async def run_in_worker(folder, **options):
    """As the command does. It takes two seconds more, and shows that a recording suits another process."""
    [result] = await run_briefs(EvalOptions(**options), folder.parent)
    return result


def brief(tmp_path, **keys):
    return write(tmp_path / "briefs/count", {"brief.yaml": {"brief": "Count words.", **keys}})


def bash(command, *texts, **keys):
    checks = [{"contains": text} for text in texts]
    return {"tool": "bash", "arguments": {"command": command}, "checks": checks, **keys}


@pytest.mark.parametrize("name", SELF_CONTAINED)
async def test_every_recorded_brief_replays(name):
    result = await run(data_folder("evals") / name, strict=True)
    assert (result.ok, result.failures, result.stale, result.skipped) == (True, (), (), "")


def test_a_recorded_brief_passes_whatever_the_user_has_set_up(project, home, api):
    server = api()
    write(home, {"smithy/config.toml": 'builder = "openai/other"\n[permissions]\ndeny = ["read"]\n'})
    report = json.loads(smithy("eval", "-k", "must-fail", "--json").stdout)
    assert {case["name"]: case["failures"] for case in report["cases"] if not case["ok"]} == {}
    assert report["passed"] == 1
    assert not server.requests
    assert [path.name for path in (home / "smithy").iterdir()] == ["config.toml"]


def test_the_briefs_hold_nothing_that_a_wheel_would_drop():
    assert not list(data_folder("evals").rglob(".*"))


async def test_a_brief_sets_its_stage_is_recorded_and_replays(tmp_path, api):
    folder = brief(
        tmp_path,
        grants=["allow"],
        history=[
            {"files": {"a.py": "x = 1\n"}, "commit": "Add a", "git": "tag v1"},
            {"files": {"a.py": "y\n"}},
        ],
        interview={"answers": {"language": "French."}, "then": ["Be brief."]},
        expect={"questions": [2, 2], "contains": ["briefly"], "grants": ["allow:bash(git*"]},
        probes=[
            {
                "files": {"new.txt": "a b c d"},
                "tool": "count",
                "arguments": {"file|path": "new.txt", "unused": 1},
                "checks": [{"matches": "^4$"}],
            },
            bash("git log --decorate", "tag: v1", "Jan 2 12:00:00 2026"),
            bash("git diff", "-x = 1"),
            bash("greet", "hello"),
            bash("git push", outcome="denied"),
            bash("rm a.py", outcome="asks"),
            bash("rm a.py", approve=True) | {"checks": [{"file_absent": "a.py"}]},
        ],
        cases={"count": {"task": "Count t.", "files": {"t": "a b"}, "checks": [{"contains": "2"}]}},
    )
    write(folder, {"programs/greet": "#!/bin/sh\necho hello\n", "project/dot-notes": "Use tabs."})
    questions = call("ask_user", questions=[{"question": "Which language?"}, {"question": "How long?"}])
    server = api(
        *(call("read", path=".notes"), questions, DEFINE, say("Done.")),
        *(call("define_agent", systemPrompt="Count briefly."), say("Done.")),
        *(call("word_count", path="t"), say("2")),
    )
    recorded = await run(folder, record="model")
    assert (recorded.failures, recorded.replies) == ((), "recorded")
    assert "French.\\nHow long? → You decide." in str(server.requests[2]["body"]["messages"])
    replayed = await run_in_worker(folder, strict=True)
    assert (replayed.ok, replayed.replies, replayed.usage) == (True, "model", recorded.usage)
    assert len(server.requests) == 8

    recording = folder / "recording.yaml"
    recording.write_text(recording.read_text().replace("source: model", "source: scripted"))
    assert (await run(folder, record="api")).ok  # renews what was sent, and the case's fingerprint

    write(folder, {"project/dot-notes": "Use spaces."})
    stale = await run(folder)
    assert stale.ok
    assert "the result of read changed: was '1\\tUse tabs.', now '1\\tUse spaces.'" in stale.stale[0]
    (folder / "project/dot-notes").unlink()
    assert "left its script at conversation 1, reply 2: read now fails" in (await run(folder)).failures[0]


async def test_each_expectation_can_fail_and_the_recording_is_kept(tmp_path, api):
    expect = {
        "built": False,
        "says": ["sorry"],
        "calls": [1, 1],
        "questions": [1, 3],
        "gate_failures": [1, 1],
        "settings": {"sandbox.network": True},
        "grants": ["network"],
        "no_grants": ["*"],
        "tools": ["line_*"],
        "no_tools": ["bash"],
        "files": ["skills/*"],
        "no_files": ["tools/*"],
        "contains": ["French"],
        "not_contains": ["count WORDS"],
        "unchanged": ["instructions.md"],
    }
    probes = [
        {"tool": "total"},
        {"tool": "count", "arguments": {"path": "missing.txt"}},
        bash("git status", "not what it prints"),
        bash("git status", outcome="refused"),
    ]
    folder = brief(tmp_path, grants=["allow"], expect=expect, probes=probes)
    api(DEFINE, say("Done."))
    result = await run(folder, record="api")
    assert [f.split()[0].rstrip(":") for f in result.failures] == ["An", *list(expect)[1:], *["Probe"] * 4]
    assert (await run(brief(tmp_path), strict=True)).ok


async def test_a_revision_starts_from_the_agent_in_the_project(tmp_path, api):
    expect = {"unchanged": ["notes.md"], "contains": ["New"]}
    folder = brief(tmp_path, flags={"revise": "old"}, expect=expect)
    write(folder / "project/dot-smithy/agents/old", {"instructions.md": "Old.", "notes.md": "Mine."})
    server = api(call("read_draft", path="notes.md"), call("define_agent", systemPrompt="New."), say("Done."))
    assert (await run(folder, record="api")).failures == ()
    assert results(server)[0]["content"] == "Mine."


async def test_a_scripted_brief_is_never_put_to_the_model(tmp_path, api):
    server = api()
    folder = shutil.copytree(data_folder("evals") / "must-fail", tmp_path / "briefs/must-fail")
    result = await run(folder, record="api")
    assert (result.ok, result.replies, server.requests) == (True, "scripted", [])


async def test_a_faulty_brief_fails_alone_and_says_why(tmp_path):
    write(tmp_path, {"a/brief.yaml": "brief: x\nflags: {nmae: y}\n", "b/brief.yaml": "brief: x\n"})
    misspelt, unrecorded = await run_briefs(folder=tmp_path)
    assert "brief.yaml:2" in misspelt.failures[0]
    assert "no recording" in unrecorded.failures[0]


async def test_a_briefs_proof_is_recorded_and_replays(tmp_path, api):
    folder = brief(tmp_path, expect={"calls": [5, 5]})
    write(folder, {"project/n.txt": "7"})
    cases = {"evals/a.yaml": "task: number\nchecks: [{matches: '^7$'}]"}
    wrong, right = (tool_files("number", f"return open('{name}').read()") for name in ("m.txt", "n.txt"))
    first = call("define_agent", name="reader", systemPrompt="Read.", files=as_files(wrong | cases))
    repair = call("define_agent", files=as_files(right))
    server = api(converse(call("bash", command="ls -la"), first, say("Done."), repair, say("Done.")))
    assert (await run(folder, record="model")).failures == ()
    replayed = await run_in_worker(folder, strict=True)
    assert (replayed.failures, replayed.stale, replayed.usage.calls, len(server.requests)) == ((), (), 9, 9)


def test_a_brief_replays_with_its_recorded_libraries_or_is_skipped(tmp_path, api, monkeypatch):
    publish, folder = use_local_index(tmp_path, monkeypatch), brief(tmp_path)
    monkeypatch.setenv("UV_NO_CACHE", "1")
    look = call("python", code="import icalendar; icalendar.VERSION", libraries=["icalendar"])
    api(look, call("define_agent", name="dates", systemPrompt="Help."), say("Done."))
    briefs = ("eval", "--briefs", str(folder.parent))
    assert "1 passed" in smithy(*briefs, "--record", "--source", "model").stdout
    publish("icalendar", "2.0")
    assert "1 passed, 0 failed" in smithy(*briefs, "--strict").stdout
    monkeypatch.setenv("UV_DEFAULT_INDEX", "http://localhost/simple")
    monkeypatch.setenv("UV_OFFLINE", "1")
    report = smithy(*briefs, "--strict").stdout
    assert "0 passed, 0 failed, 1 skipped" in report
    assert "package index is out of reach" in report


@pytest.mark.parametrize(("command", "fresh"), [("date +%N", True), ("echo $RANDOM$RANDOM", False)])
async def test_a_build_that_reads_the_clock_does_not_go_stale_with_time(tmp_path, api, command, fresh):
    folder = brief(tmp_path)
    api(call("bash", command=command), call("define_agent", name="clock", systemPrompt="Help."), say("Done."))
    assert (await run(folder, record="model")).ok
    assert (await run(folder, strict=True)).ok == fresh


def test_a_flag_for_an_agents_cases_is_refused_for_the_briefs():
    done = smithy("eval", "--proof")
    assert (done.returncode, "--proof is for an agent's cases" in done.stderr) == (2, True)
