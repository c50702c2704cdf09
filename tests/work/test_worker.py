import os
import signal
import threading
from collections import Counter
from contextlib import ExitStack

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.work.queue import PAGE
from forge_agent.work.shipping import pack, unpack
from tests.support.agents import WORD_COUNT
from tests.support.postgres import postgres
from tests.support.shortcuts import results, smithy, started, write
from tests.support.strict_api import StrictApi, call, say
from tests.support.work import as_lines, asked, read_lines, shout, wait_for

BATCH = ("batch", "agent", "tasks.jsonl", "-o", "out.jsonl", "--remote", "-q")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def machine(tmp_path, stack):
    """Starts a worker with a home, a project and a model API of its own."""

    def start(name, db, model, *flags):
        server, folder = stack.enter_context(StrictApi(model)), write(tmp_path / name, {"a.txt": "one two"})
        env = {
            "SMITHY_HOME": f"{folder}-home",
            "ANTHROPIC_BASE_URL": server.url,
            "ANTHROPIC_API_KEY": "its-own",
        }
        return stack.enter_context(
            started("worker", "--db", db, *flags, cwd=folder, env=os.environ | env)
        ), server

    return start


def held_until(release):
    return lambda body: release.wait(150) and shout(body)


def test_every_task_gives_one_result_though_a_worker_is_killed(project, stack, machine):
    count = int(os.environ.get("WORKER_TASKS", PAGE + 10))  # more than one statement can hold
    db, tasks = stack.enter_context(postgres()), [f"task {n}" for n in range(count)]
    write(project, {"agent/instructions.md": "Shout.", "tasks.jsonl": as_lines(tasks)})
    killed = threading.Event()
    (victim, _), *_ = workers = [machine(name, db, held_until(killed)) for name in ("one", "two", "three")]
    batch = stack.enter_context(started(*BATCH, "--db", db, "--jobs", 8))
    wait_for(lambda: all(len(server.requests) == 8 for _, server in workers))
    victim.kill()
    victim.wait()
    killed.set()
    assert batch.wait(150) == 0, batch.stderr.read()
    lines = read_lines(project / "out.jsonl")
    assert [(line["task"], line["ok"], line["output"]) for line in lines] == [
        (t, True, t.upper()) for t in tasks
    ]
    runs = Counter(task for _, server in workers for task in asked(server))
    assert runs - Counter(tasks) == Counter(asked(workers[0][1]))  # only the victim's ran twice


def test_a_frozen_workers_task_is_taken_over_and_its_late_answer_is_ignored(project, stack, machine):
    db, thawed = stack.enter_context(postgres()), threading.Event()
    write(project, {"agent/instructions.md": "Shout.", "tasks.jsonl": as_lines(["a"])})
    frozen, slow = machine("frozen", db, lambda _: thawed.wait(150) and say("Too late."))
    batch = stack.enter_context(started(*BATCH, "--db", db, "--takeover", 3))
    wait_for(lambda: slow.requests)
    frozen.send_signal(signal.SIGSTOP)
    machine("healthy", db, shout)
    assert batch.wait(100) == 0
    thawed.set()
    frozen.send_signal(signal.SIGCONT)
    assert [frozen.stderr.readline().split()[0] for _ in range(3)] == ["Waiting", "Working", "Waiting"]
    assert smithy(*BATCH, "--db", db).returncode == 0
    assert [line["output"] for line in read_lines(project / "out.jsonl")] == ["A"]


def test_a_worker_whose_key_is_wrong_leaves_the_tasks_to_others(project, stack, machine, home):
    db, tasks = f"sqlite:///{home}/shared.sqlite", [f"task {n}" for n in range(30)]
    write(project, {"agent/instructions.md": "Shout.", "tasks.jsonl": as_lines(tasks)})
    batch = stack.enter_context(started(*BATCH, "--db", db))
    broken, _ = machine("broken", db, lambda _: {"status": 401})
    assert any("refused the credentials" in line for line in broken.stderr)
    machine("healthy", db, shout)
    assert batch.wait(100) == 0
    assert [line["output"] for line in read_lines(project / "out.jsonl")] == [t.upper() for t in tasks]
    assert (home / "shared.sqlite").stat().st_mode & 0o077 == 0


def test_a_worker_gets_the_agent_through_the_database_but_no_approval_or_secret(
    project, stack, machine, home
):
    files = {
        "base/instructions.md": "Count the words.",
        "base/tools/word_count.py": WORD_COUNT,
        "agent/agent.json": {"extends": "../base", "sandbox": {"network": True}},
        "agent/.env": "TOKEN=hunter2",
        "tasks.jsonl": as_lines(["Count a.txt"]),
    }
    (write(project, files) / "agent/notes.txt").symlink_to(".env")
    db = f"sqlite:///{home}/shared.sqlite"
    wary, unused = machine("wary", db, shout)
    batch = stack.enter_context(started(*BATCH, "--db", db, "--grant", "all"))
    assert any("--grant network" in line for line in wary.stderr)
    _, server = machine("willing", db, [call("word_count", path="a.txt"), say("2")], "--grant", "network")
    assert batch.wait(100) == 0
    assert (unused.requests, "2" in str(results(server)[0]["content"])) == ([], True)
    assert "Count the words." in str(server.requests[0]["body"]["system"])
    received = {path.name for path in (project.parent / "willing-home" / "work").rglob("*")}
    assert received & {"word_count.py", ".env", "notes.txt"} == {"word_count.py"}


def test_an_agent_arrives_as_it_was(project):
    files = {
        "base/agent.json": {"permissions": {"deny": ["webfetch"]}, "model": "fast"},
        "base/instructions.md": "Base.",
        "base/subagents/helper/agent.json": {"extends": "../../../other.json"},
        "base/hook.sh": "#!/bin/sh",
        "other.json": {"systemPrompt": "Help.", "maxTurns": 3},
        "child/agent.json": {"extends": "../base", "permissions": {"deny": ["grep"]}},
        "child/skills/greet.md": "---\ndescription: Greet.\n---\nSay hello.",
    }
    (write(project, files) / "base/hook.sh").chmod(0o755)
    copy = unpack(pack(load_agent(project / "child")))
    assert (copy.name, copy.instructions, copy.settings.model) == ("child", "Base.", "fast")
    assert (copy.settings.permissions.deny, copy.skills[0].name) == (("webfetch", "grep"), "greet")
    assert [(s.name, s.instructions, s.settings.max_turns) for s in copy.subagents] == [
        ("helper", "Help.", 3)
    ]
    assert os.access(copy.roots[1] / "hook.sh", os.X_OK)


def test_an_agent_that_holds_a_secret_is_not_shared(project):
    key = "sk-ant-api03-Zq81mLp0aXw7Ty65Rr43Ee21"
    write(project, {"agent/instructions.md": f"Use {key}.", "tasks.jsonl": as_lines(["a"])})
    assert "instructions.md:1 holds a secret" in smithy(*BATCH, "--db", "sqlite:///shared.sqlite").stderr
    assert not (project / "shared.sqlite").exists()


@pytest.mark.parametrize(
    ("url", "complaint"), [("work.db", "--db takes a URL"), ("sqlite:///notes.txt", "not a database")]
)
def test_a_database_that_cannot_be_used_is_explained(project, url, complaint):
    write(project, {"notes.txt": "Some notes of mine. " * 20})
    assert complaint in smithy("worker", "--db", url).stderr
