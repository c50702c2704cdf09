import asyncio
import json
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.core.errors import ModelUnavailable, SmithyError
from forge_agent.work.batch import open_batch
from forge_agent.work.handlers import run_task
from forge_agent.work.job import Job, WorkOptions
from tests.support.processes import until
from tests.support.screen import Screen
from tests.support.shortcuts import smithy, started, write
from tests.support.strict_api import call, say
from tests.support.work import as_lines, asked, here, read_lines, shout, task_of, wait_for

BATCH = ("batch", "agent", "tasks.jsonl", "-o", "out.jsonl")


def lay_out(project, tasks, **settings):
    files = {"agent/instructions.md": "Shout.", "agent/agent.json": settings, "tasks.jsonl": as_lines(tasks)}
    return write(project, files) / "out.jsonl"


async def refused(complaint, *command):
    with pytest.raises(SmithyError, match=complaint):
        await here(*command)


def test_each_task_gets_one_result_in_order_and_a_failure_stops_nothing(project, api):
    broken = {"bad"}

    def model(body):
        if task_of(body) in broken:
            return {"status": 400, "message": "not this one"}
        return {**shout(body), "delay": 0.3 if task_of(body) == "slow" else 0}

    server, out = api(model), lay_out(project, ["slow", "bad", "twin", "twin"])
    done = smithy(*BATCH, "--json")
    summary = json.loads(done.stdout)
    assert (done.returncode, summary["passed"], summary["failed"]) == (1, 3, 1)
    assert [(line["task"], line["ok"], line["output"]) for line in read_lines(out)] == [
        ("slow", True, "SLOW"),
        ("bad", False, ""),
        ("twin", True, "TWIN"),
        ("twin", True, "TWIN"),
    ]
    assert "not this one" in read_lines(out)[1]["error"]
    assert "Traceback" not in done.stderr

    assert "--retry-failed" in smithy(*BATCH).stderr
    assert len(server.requests) == 4
    broken.clear()
    assert smithy(*BATCH, "--retry-failed").returncode == 0
    assert asked(server)[4:] == ["bad"]


async def test_a_changed_list_runs_what_is_new_and_a_changed_agent_runs_all(project, api, capsys):
    server, out = api(shout), lay_out(project, ["a", "b"])
    await here(*BATCH)
    lay_out(project, ["c", "a"])
    await here(*BATCH)
    assert "The list has changed" in capsys.readouterr().err
    assert ([line["output"] for line in read_lines(out)], asked(server)[2:]) == (["C", "A"], ["c"])
    write(project, {"agent/instructions.md": "Shout louder."})
    await here(*BATCH)
    assert "The agent or its settings have changed" in capsys.readouterr().err
    assert sorted(asked(server)[3:]) == ["a", "c"]
    write(project, {"other.jsonl": as_lines(["z"])})
    await refused("another batch's results", "batch", "agent", "other.jsonl", "-o", out)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_the_same_command_carries_on_after_a_stop(project, api, stop):
    release = threading.Event()

    def model(body):
        if task_of(body) == "c":
            release.wait(100)
        return shout(body)

    server, out = api(model), lay_out(project, "abcd")
    with started(*BATCH, "--jobs", 1) as first:
        wait_for(lambda: "c" in asked(server))
        assert "Another process is running this" in smithy(*BATCH).stderr
        first.send_signal(stop)
        first.wait(30)
        assert "Traceback" not in first.stderr.read()
    release.set()
    assert smithy(*BATCH).returncode == 0
    assert [line["output"] for line in read_lines(out)] == list("ABCD")
    assert sorted(asked(server)) == list("abccd")


async def test_a_wrong_key_stops_the_batch_and_loses_nothing(project, api):
    tasks = [f"task {n}" for n in range(30)]
    refusing, out = api(lambda _: {"status": 401}), lay_out(project, tasks)
    assert (await here(*BATCH, "--jobs", 1)).data["unfinished"] == 30
    assert all("refused the credentials" in line["error"] for line in read_lines(out))
    assert len(refusing.requests) < len(tasks)
    api(shout)
    assert (await here(*BATCH, "--jobs", 16)).ok
    api(lambda _: {"status": 401})
    await refused("is left as it was", *BATCH, "--fresh")
    assert [line["output"] for line in read_lines(out)] == [task.upper() for task in tasks]


async def test_items_that_upset_the_provider_stop_no_others(project):
    async def handler(item, host):
        if item["n"] < 4:
            await asyncio.sleep(0.3)
            raise ModelUnavailable("It is out of service.")
        return {"ok": True}

    async with open_batch(Job("upset", "1"), [{"n": n} for n in range(8)], WorkOptions(jobs=4)) as batch:
        tally = await batch.run(handler, Host.at())
        assert next(batch.results())["error"] == "Not done. It is out of service."
    assert (tally.passed, tally.failed, tally.halted) == (4, 0, 4)


async def test_a_harness_that_is_missing_fails_no_task(project, monkeypatch):
    lay_out(project, [])
    handler = partial(run_task, load_agent("agent"))
    monkeypatch.setenv("PATH", str(project))
    async with open_batch(Job("harness", "1"), [{"task": "a"}], WorkOptions()) as batch:
        tally = await batch.run(handler, Host.at(model="codex"))
        assert (tally.failed, "npm install" in next(batch.results())["error"]) == (0, True)


def test_the_cost_ceiling_stops_the_batch_and_a_higher_one_finishes_it(project, api):
    server, out = api(shout), lay_out(project, "abcd")
    stopped = smithy(*BATCH, "--jobs", 1, "--max-cost", 0.000001)
    assert (stopped.returncode, asked(server)) == (1, ["a"])
    assert "1 passed, 3 unfinished" in stopped.stdout
    assert "Traceback" not in stopped.stderr
    assert ["ceiling" in (line["error"] or "") for line in read_lines(out)] == [False, True, True, True]
    assert smithy(*BATCH, "--max-cost", 5).returncode == 0
    assert sorted(asked(server)) == list("abcd")


@pytest.mark.parametrize(
    ("target", "complaint"),
    [
        ("tasks.jsonl", "would overwrite"),
        ("link.jsonl", "would overwrite"),
        ("notes.txt", "not a file of results"),
        ("-", "Name a file"),
        ("agent", "not a file of results"),
        ("notes.txt/out.jsonl", "Cannot write in"),
        ("earlier.jsonl", "another batch's results"),
    ],
)
async def test_results_overwrite_nothing_else(project, api, target, complaint):
    server = api(shout)
    lay_out(project, ["a"])
    mine = {"notes.txt": "mine", "earlier.jsonl": '{"task": "x", "ok": true, "output": "y"}\n'}
    write(project, mine)
    (project / "link.jsonl").symlink_to("tasks.jsonl")
    for _ in range(1 + (target == "earlier.jsonl")):  # being refused must not count as having run
        await refused(complaint, *BATCH[:-1], target)
    assert ({name: (project / name).read_text() for name in mine}, server.requests) == (mine, [])
    assert (project / "tasks.jsonl").read_text() == as_lines(["a"])


async def test_what_would_fail_every_task_stops_the_batch_before_it_starts(project):
    out = lay_out(project, ["a"], sandbox={"network": True})
    await refused("--grant network", *BATCH)
    await refused("no credentials", *BATCH, "--grant", "network")
    await refused("cannot be kept on codex", *BATCH, "-m", "codex", "--max-cost", 1)
    assert not out.exists()


def test_without_the_extra_there_is_a_hint(project):
    code = "import sys; sys.modules['dbos'] = None; from forge_agent.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "worker", "--db", "x"], capture_output=True, text=True)
    assert done.returncode == 1 and "pip install" in done.stderr and "[work]" in done.stderr


def test_many_briefs_become_many_agents(project):
    write(project, {"briefs.csv": "Name,Brief\nfirst,Review my code\nsecond,Write the docs\n"})
    done = smithy("batch", "--briefs", "briefs.csv", "-o", "built.jsonl", "--offline")
    assert done.returncode == 0, done.stderr
    agents = project / ".smithy" / "agents"
    lines = read_lines(project / "built.jsonl")
    assert [line["output"] for line in lines] == [str(agents / "first"), str(agents / "second")]
    assert lines[0]["input"] == {"Name": "first"}
    assert "Write the docs" in (agents / "second" / "instructions.md").read_text()


async def test_any_handler_can_use_the_queue_and_no_more_than_jobs_run_at_once(project):
    running, most, full = 0, 0, asyncio.Event()

    async def divide(item, host):
        nonlocal running, most
        most = max(most, running := running + 1)
        if running == 3:
            full.set()
        await full.wait()
        await asyncio.sleep(0.1)
        running -= 1
        return {"ok": True, "output": 12 // item["n"]}

    items = [{"n": n} for n in (1, 2, 3, 4, 6, 12, 0)]
    async with open_batch(Job("dividing", "1"), items, WorkOptions(jobs=3)) as batch:
        tally = await batch.run(divide, Host.at())
        results = list(batch.results())
    assert (most, tally.passed, tally.failed) == (3, 6, 1)
    assert [result["output"] for result in results[:6]] == [12, 6, 4, 3, 2, 1]
    assert "zero" in results[6]["error"].lower()


async def test_the_rate_holds_back_model_calls(project, api):
    server, tallies = api(lambda body: {**shout(body), "delay": 0.5}), []
    lay_out(project, [])
    handler, items = partial(run_task, load_agent("agent")), [{"task": "a"}, {"task": "b"}]
    async with open_batch(Job("slow", "1"), items, WorkOptions(rate=0.01)) as batch:
        running = asyncio.create_task(batch.run(handler, Host.at(), tallies.append))
        await until(lambda: tallies and tallies[-1].passed)
        running.cancel()
        await asyncio.wait([running])
    assert (len(server.requests), tallies[-1].running) == (1, 1)


async def test_secrets_in_answers_are_masked(project, api):
    api(say("It is sk-ant-api03-Zq81mLp0aXw7Ty65Rr43Ee21."))
    out = lay_out(project, ["a"])
    await here(*BATCH)
    assert read_lines(out)[0]["output"] == "It is [redacted]."


def test_a_terminal_shows_a_progress_bar(project, api):
    release = threading.Event()
    api(lambda body: (task_of(body) == "a" or release.wait(100)) and shout(body))
    lay_out(project, "ab")
    with Screen(*BATCH, rows=24, columns=60) as screen:
        screen.match(r"█{10}░{10} 1/2 · 1 running · 0 failed · \$0\.\d{4}")
        release.set()
        screen.see("2 tasks: 2 passed")
        assert screen.status() == 0


def test_a_new_case_redoes_nothing_but_a_refused_call_can_be_made_good(project, api):
    def model(body):
        return call("bash", command="touch made") if len(body["messages"]) == 1 else say("Done.")

    server, _ = api(model), lay_out(project, ["one"], toolCollection="coding")
    assert "1 task had calls refused" in smithy(*BATCH).stderr
    write(project, {"agent/evals/a.yaml": {"task": "a", "checks": [{"contains": "a"}]}})
    assert (json.loads(smithy(*BATCH, "--json").stdout)["refused"], len(server.requests)) == (1, 2)
    assert "refused" not in smithy(*BATCH, "--retry-failed", "--allow", "bash(touch)").stderr
    assert (project / "made").exists()


async def test_a_failing_model_erases_no_good_result(project, api):
    api(shout)
    out = lay_out(project, "ab")
    await here(*BATCH)
    good = read_lines(out)
    api(lambda _: {"status": 400, "message": "no such luck"})
    await refused("(?s)no such luck.*is left as it was", *BATCH, "-m", "fast")
    assert read_lines(out) == good

    api(lambda body: say("new") if task_of(body) == "a" else {"status": 400})
    for _ in range(2):
        assert not (await here(*BATCH, "-m", "strong")).ok
        new, failed = read_lines(out)
        assert (new["output"], failed["ok"], {"task": "b", **failed["earlier"]}) == ("new", False, good[1])


async def test_a_finished_batch_runs_nothing_whatever_litter_appears_and_says_so(project, api, capsys):
    server, _ = api(shout), lay_out(project, "a")
    await here(*BATCH)
    litter = (
        ".DS_Store",
        "skills/._a.md",
        "tools/._a.py",
        "Thumbs.db",
        ".instructions.md.swp",
        ".idea/a.xml",
    )
    write(project / "agent", dict.fromkeys((*litter, "agent.json~", "subagents/.DS_Store"), b"\0\xff"))
    (again := await here(*BATCH)).show()
    said = "".join(capsys.readouterr())
    assert (len(server.requests), again.data["reused"]) == (1, 1)
    assert ("Nothing was run" in said, "--fresh" in said, "model call" in said) == (True, True, False)
