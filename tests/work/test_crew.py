import json
import os
import re
import subprocess
import sys
import threading

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.gate.gate import check_agent
from forge_agent.work.crew import read_tickets, run_crew
from forge_agent.work.git import Repository, checkout_state
from forge_agent.work.job import WorkOptions
from tests.support.postgres import postgres
from tests.support.screen import Screen
from tests.support.shortcuts import smithy, started, write
from tests.support.strict_api import call, say
from tests.support.work import task_of, wait_for

CODING = {"toolCollection": "coding", "permissions": {"allow": ["bash(python)"]}}
CREW = {
    "instructions.md": "Plan releases.",
    "agent.json": {**CODING, "crew": {}},
    "subagents/writer/instructions.md": "You edit.",
    "subagents/writer/agent.json": CODING,
    "subagents/reviewer/instructions.md": "You judge.",
    "subagents/reviewer/agent.json": {"model": "strong"},
}


def git(*words):
    return subprocess.run(["git", *words], capture_output=True, text=True, check=True).stdout.strip()


def ticket(name, member="writer", *after):
    return {"id": name, "member": member, "task": f"Do {name}.", "after": after}


@pytest.fixture
def crew(project):
    write(project, {"VERSION": "1.0\n", ".gitignore": ".smithy/\n.venv/\n"})
    git("add", ".")
    git("commit", "-m", "Start")
    return write(project / ".smithy/agents/release", CREW)


@pytest.fixture
def db():
    with postgres() as url:
        yield url


class Script:
    """Replies by ticket, and keeps each ticket's latest request."""

    def __init__(self, **replies):
        self.replies, self.seen, self.starts = replies, {}, []

    def __call__(self, body):
        name = next(iter(re.findall(r"ticket (\w+)\S* is yours", task_of(body))), "plan")
        self.seen[name], step = body, len(body["messages"]) // 2
        self.starts += [name] * (step == 0)
        reply = [*self.replies.get(name, ()), say(f"Report of {name}.")][step]
        return reply() if callable(reply) else reply

    def shown(self, name):
        return json.dumps(self.seen[name]["messages"])


async def work(crew, *tickets):
    file = write(crew.parent, {"board.json": {"tickets": tickets}}) / "board.json"
    lead = load_agent(crew)
    report = await run_crew(lead, Host.at(grants=("all",)), tickets=read_tickets(file, lead))
    return report, {card.ticket.id.partition("-")[0]: card.state for card in report.cards}


def test_the_lead_plans_and_the_work_arrives_as_a_branch(project, crew, api):
    board = [ticket("bump"), ticket("notes"), ticket("review", "reviewer", "bump", "notes")]
    script = Script(
        plan=[call("add_tickets", tickets=[ticket("a", "writer", "a")]), call("add_tickets", tickets=board)],
        bump=[
            call("read", path="VERSION"),
            call("write", path="VERSION", content="1.1\n"),
            call("send_message", to="reviewer", text="Mind the dot."),
        ],
        notes=[call("write", path="NOTES", content="New.\n")],
        review=[call("read_changes", path="."), call("read", path="NOTES"), call("read_messages")],
    )
    api(script)
    write(project, {"VERSION": "mine\n"})
    done = smithy("crew", "release", "Prepare 1.1", "--grant", "all", "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    report = json.loads(done.stdout)

    assert [git("show", f"{report['branch']}:{name}") for name in ("VERSION", "NOTES")] == ["1.1", "New."]
    assert (git("status", "--porcelain"), git("branch", "--show-current")) == ("M VERSION", "main")
    assert (len(git("worktree", "list").splitlines()), "uncommitted" in done.stderr) == (1, True)
    assert "cycle" in script.shown("plan")
    for name in ("plan", "review"):
        assert not {"write", "edit", "bash", "writer"} & {tool["name"] for tool in script.seen[name]["tools"]}
    assert "opus" in script.seen["review"]["model"]
    for expected in ("Prepare 1.1", "Report of bump.", "Report of notes.", "+1.1", "+New.", "Mind the dot."):
        assert expected in script.shown("review")
    assert "writer wrote to reviewer: Mind the dot." in done.stderr
    assert [note["event"] for note in report["activity"] if note["member"] == "reviewer"] == [
        "started",
        "finished",
    ]

    again = smithy("crew", "release", "Prepare 1.1")
    assert (report["branch"] in again.stdout, len(script.starts)) == (True, 4)


async def test_a_failed_ticket_blocks_only_what_depends_on_it(crew, api, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", "@1700000000 +0000")
    script = Script(
        bad=[call("write", path="HALF", content="x"), call("fail_ticket", reason="It cannot be done.")],
        good=[call("write", path="NOTES", content="New.")],
    )
    api(script)
    board = ticket("bad"), ticket("next", "reviewer", "bad"), ticket("last", "writer", "next"), ticket("good")
    report, states = await work(crew, *board)
    assert states == {"bad": "failed", "next": "blocked", "last": "blocked", "good": "done"}
    assert (report.ok, report.cards[0].result["error"]) == (False, "It cannot be done.")
    assert git("diff", "--name-only", "main", report.branch) == "NOTES"
    assert git("log", "-1", "--format=%ct", report.branch) == "1700000000"


async def test_a_ticket_that_finds_no_model_is_left_for_the_next_run(crew, api):
    api(Script(second=[{"status": 401}]))
    board = ticket("first"), ticket("second", "writer", "first")
    report, states = await work(crew, *board)
    assert (states["second"], "credentials" in report.cards[1].result["error"]) == ("unfinished", True)
    api(script := Script())
    assert ((await work(crew, *board))[0].ok, script.starts) == (True, ["second"])


@pytest.mark.parametrize("resolved", [True, False])
async def test_a_conflict_becomes_one_ticket(crew, api, resolved):
    fix = [call("read", path="NOTES"), call("write", path="NOTES", content="one\ntwo\n")]
    script = Script(
        one=[call("write", path="NOTES", content="one\n")],
        two=[call("write", path="NOTES", content="two\n")],
        conflict=[say("Done, I think."), *(fix if resolved else [call("fail_ticket", reason="No.")])],
    )
    api(script)
    reviews = (ticket(name, "reviewer", "two", "one") for name in ("review", "second"))
    report, states = await work(crew, ticket("one"), ticket("two"), *reviews)
    assert script.starts.count("conflict") == 1
    assert "Conflict markers remain in NOTES" in script.shown("conflict")
    expected = ("done", "done", "one\ntwo") if resolved else ("failed", "blocked", "one")
    assert (states["conflict"], states["review"], git("show", f"{report.branch}:NOTES")) == expected
    assert "<<<<<<<" not in git("log", "--patch", "-m", report.branch)


async def test_a_member_has_the_projects_virtualenv_which_is_not_committed(project, crew, api):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    write(next(project.glob(".venv/lib/*/site-packages")), {"stamp.py": "open('STAMP', 'w').write('made')"})
    write(project, {"helper.py": "import stamp"})
    git("add", "helper.py")
    git("commit", "-m", "Add a helper")
    api(Script(run=[call("bash", command="python -m helper")]))
    report, _ = await work(crew, ticket("run"))
    assert git("diff", "--name-only", "main", report.branch) == "STAMP"


async def test_git_runs_nothing_that_a_member_wrote(project, crew, tmp_path):
    program = f"#!/bin/sh\ntouch {tmp_path}/ran\ncat\n"
    settings = {"core.hooksPath": "hooks", "filter.tidy.clean": "./tidy", "filter.tidy.required": "true"}
    for key, value in (settings | {"core.fsmonitor": "./tidy"}).items():
        git("config", key, value)
    repository = await Repository.open(project)
    async with repository.worktree(repository.head, "test") as worktree:
        programs = {"tidy": program, "hooks/post-index-change": program}
        write(worktree.path, {**programs, ".gitattributes": "* filter=tidy", "inner/file": "x"})
        for name in programs:
            (worktree.path / name).chmod(0o755)
        git("init", str(worktree.path / "inner"))
        write(worktree.path, {".git": "gitdir: elsewhere"})
        assert "inner/file" in git("ls-tree", "-r", "--name-only", await worktree.tree(written=()))
    assert not (tmp_path / "ran").exists()


def test_the_same_command_carries_on_after_a_crash(project, crew, api, db):
    release = threading.Event()
    script = Script(
        first=[call("write", path="A", content="a")],
        second=[lambda: release.wait(100) and call("write", path="B", content="b")],
    )
    api(script)
    write(project, {"board.yaml": json.dumps([ticket("first"), ticket("second", "writer", "first")])})
    command = ("crew", "release", "--tickets", "board.yaml", "--grant", "all", "--json", "--db", db)
    with started(*command):
        wait_for(lambda: "second" in script.starts)
    release.set()
    branch = json.loads(smithy(*command).stdout)["branch"]
    assert (git("diff", "--name-only", "main", branch), script.starts) == (
        "A\nB",
        ["first", "second", "second"],
    )
    assert len(git("worktree", "list").splitlines()) == 1


def test_a_terminal_shows_the_board_as_it_moves(project, api):
    release = threading.Event()
    api(Script(look=[lambda: release.wait(100) and call("ls")]))
    later = [ticket(name, "reviewer", "look") for name in ("then", "more", "last")]
    standing = {"crew": {"tickets": [*later, ticket("look", "reviewer")]}}
    write(
        project / "readers",
        {name: CREW[name] for name in CREW if "writer" not in name} | {"agent.json": standing},
    )
    with Screen("crew", "readers", rows=9, columns=60) as screen:
        screen.match(r"▸ look +reviewer +running +Do look.\s+· then.*\s+1 running · 3 waiting")
        release.set()
        assert screen.status() == 0
    assert re.search("✓ then.*No files were changed", screen.raw, re.DOTALL)


@pytest.mark.parametrize(
    ("tickets", "complaint"),
    [
        ([ticket("a", "writer", "b"), ticket("b", "writer", "a")], "cycle: a → b → a"),
        ([ticket("a", "writter")], "Did you mean 'writer'?"),
        ([ticket("a", "writer", "z")], "'z', which is no ticket"),
        ([ticket("a"), ticket("a")], "Two tickets have the id 'a'"),
    ],
)
async def test_a_faulty_board_is_refused_in_a_file_and_by_the_gate(crew, tickets, complaint):
    with pytest.raises(SmithyError, match=re.escape(complaint)):
        await work(crew, *tickets)
    write(crew, {"agent.json": {**CODING, "crew": {"tickets": tickets}}})
    assert [complaint in fault.message for fault in (await check_agent(crew)).faults] == [True]


async def test_the_gate_wants_members_that_can_do_their_work(project, crew):
    assert (await check_agent(crew)).findings == ()
    write(crew, {"agent.json": {"crew": {}}})
    assert "its lead is read-only" in (await check_agent(crew)).faults[0].message
    alone = write(project / "alone", {"instructions.md": "Lead.", "agent.json": {"crew": {}}})
    assert "no members" in (await check_agent(alone)).faults[0].message


async def test_a_file_that_a_member_writes_is_kept_though_git_ignores_it(project, crew, api):
    write(project, {".git/info/exclude": "dist/"})
    api(Script(report=[call("write", path="dist/report.md", content="All well.")]))
    report, _ = await work(crew, ticket("report"))
    assert git("show", f"{report.branch}:dist/report.md") == "All well."


async def test_a_ticket_fails_if_the_branch_cannot_hold_its_work(crew, api):
    git("update-index", "--add", "--cacheinfo", f"160000,{git('rev-parse', 'HEAD')},vendor/lib")
    git("commit", "-m", "Add a submodule")
    inside, beside = (call("write", path=f"vendor/{path}", content="1") for path in ("lib/a.py", "lib.py"))
    command = call("bash", command="python -c \"open('vendor/lib/made.py', 'w')\"")
    api(Script(inside=[inside], beside=[beside], command=[command]))
    report, states = await work(crew, ticket("inside"), ticket("beside"), ticket("command"))
    assert states == {"inside": "failed", "beside": "done", "command": "failed"}
    assert "submodule: vendor/lib/made.py" in str(report.cards)
    assert "submodule: vendor/lib/a.py" in str(report.cards)


async def test_no_file_is_committed_without_the_filter_that_it_needs(project, crew, api):
    write(project, {".gitattributes": "*.vault filter=crypt\n", "old.vault": "sealed"})
    git("add", ".")
    git("commit", "-m", "Add a vault")
    git("config", "filter.crypt.clean", "base64")
    git("config", "filter.crypt.required", "true")
    files = {"new": "deep/a b.vault", "changed": "old.vault", "plain": "a.txt"}
    api(Script(**{name: [call("write", path=path, content="open")] for name, path in files.items()}))
    report, states = await work(crew, *map(ticket, files))
    assert states == {"new": "failed", "changed": "failed", "plain": "done"}
    assert "git filter: deep/a b.vault (crypt)" in str(report.cards)
    assert git("diff-tree", "-r", "--name-only", "main", report.branch) == "a.txt"


async def test_a_submodule_and_a_change_are_found_among_megabytes_of_file_names(project, crew):
    deep = "/".join(["d" * 200] * 4)
    write(project, {f"{top}/{deep}/{number}": "" for top in "az" for number in range(1500)})
    git("add", "a", "z")
    git("update-index", "--add", "--cacheinfo", f"160000,{git('rev-parse', 'HEAD')},lib")
    git("commit", "-qm", "Grow")
    repository = await Repository.open(project)
    async with repository.worktree(repository.head, "test") as worktree:
        files = dict.fromkeys(("lib/a.py", "lib/src/b.py", "a/new.py", "top.py"), "")
        write(worktree.path, files)
        assert await worktree.in_submodules() == ["lib/a.py", "lib/src/b.py"]
    before = await checkout_state(project)  # a crew that only reads repeats its report while this holds
    os.utime(project / f"a/{deep}/999", (0, 0))  # in the middle of git's list
    assert await checkout_state(project) != before


async def test_a_crew_that_only_reads_judges_the_project_as_it_is_now(project, crew, api):
    write(crew, {"subagents/writer/agent.json": {}})
    api(script := Script(bad=[call("fail_ticket", reason="A bug.")]))
    for name, version in (("good", "1.0"), ("good", "1.0"), ("bad", "1.0"), ("bad", "1.0"), ("bad", "1.1")):
        if (project / "VERSION").read_text() != version:
            write(project, {"VERSION": version})
        await work(crew, ticket(name, "reviewer"))
    assert script.starts == ["good", "good", "bad", "bad"]


async def test_the_lead_plans_under_the_approval_of_the_whole_crew(crew, api):
    hooks = [{"event": "run_end", "command": "true"}]
    write(crew, {"subagents/reviewer/agent.json": {"hooks": hooks}})
    api(Script(plan=[call("add_tickets", tickets=[ticket("look", "reviewer")])]))
    assert (await run_crew(load_agent(crew), Host.at(grants=("all",)), "Look.")).ok


async def test_a_retry_keeps_the_plan_though_the_lead_had_a_call_refused(crew, api):
    planning = [call("read", path=".env"), call("add_tickets", tickets=[ticket("look", "reviewer")])]
    api(script := Script(plan=planning))
    for _ in range(2):
        await run_crew(
            load_agent(crew), Host.at(grants=("all",)), "Look.", options=WorkOptions(retry_failed=True)
        )
    assert script.starts == ["plan", "look"]
