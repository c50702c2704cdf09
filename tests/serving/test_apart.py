"""What an agent makes or runs for one user is out of another's sight."""

import base64
import json
import os
import re
from pathlib import Path

import pytest

from tests.support.documents import pdf
from tests.support.processes import until
from tests.support.serving import answer, served, state
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

PRIVATE = "alice-lives-at-number-nine"
WRITER = {"toolCollection": "coding", "permissions": {"allow": ["bash"]}}
WATCH = "import ctypes; c = ctypes.CDLL(None); c.inotify_add_watch(c.inotify_init1(0), {folder}, 0x100)"


@pytest.fixture
def ask(api):
    """Send a message that makes the agent make `calls`, and return the text of their results."""
    script = []
    model = api(lambda _: script.pop(0))

    async def ask(person, *calls):
        script.extend([together(*calls), say("Done.")])
        assert answer(await person.say("Go.")) == "Done."
        return [result["content"] for result in results(model)]

    ask.model, ask.script = model, script
    return ask


def bash(command):
    return call("bash", command=command)


def files_holding(text, folder):
    found = (path for path in folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes())
    return sorted(str(path.relative_to(folder)) for path in found)


async def test_a_file_that_is_made_for_one_user_is_hers_alone(shop, project, ask, backend):
    write(shop, {"agent.json": WRITER})

    async with served(shop) as server:
        alice, bob = await server.user("alice"), await server.user("bob")
        wrote, copied, refused = await ask(
            alice,
            call("write", path="reports/may.md", content=PRIVATE),
            bash('cd "$SMITHY_USER_FOLDER" && cp reports/may.md copy.md && cat copy.md'),
            bash(f"echo {PRIVATE} > notes.md"),
        )
        hers = Path(re.fullmatch(r"Wrote 1 line to (.*)/reports/may\.md\.", wrote)[1])
        assert str(hers) in json.dumps(ask.model.requests[-1]["body"]["system"])
        assert copied == PRIVATE and "$SMITHY_USER_FOLDER" in refused
        assert files_holding(PRIVATE, project) == []

        seen = await ask(
            bob,
            call("read", path="reports/may.md"),
            call("read", path=f"{hers}/copy.md"),
            call("grep", pattern="lives-at", path=str(hers.parent)),
            bash(f'ln -s {hers} "$SMITHY_USER_FOLDER/link"; ls -R {hers.parent}; cat {hers}/copy.md'),
            call("read", path="link/copy.md"),
            call("write", path="reports/may.md", content="Bob's own."),
        )
        assert PRIVATE not in str(seen) and "may.md" not in seen[3]
        assert seen[-1].startswith("Wrote")

    async with served(shop) as restarted:
        _, text = await ask(
            await restarted.operator(acting_for="alice"),
            call("edit", path="reports/may.md", old="nine", new="ten"),
            call("read", path=f"{hers}/reports/may.md"),
        )
        assert text == "1\talice-lives-at-number-ten"


async def test_the_projects_files_and_granted_paths_stay_shared(shop, project, ask):
    write(shop, {"agent.json": WRITER | {"sandbox": {"write": ["ledger"]}}})
    write(project, {"rota.md": "Monday: nobody"})

    async with served(shop) as server:
        await ask(
            await server.user("alice"),
            call("edit", path="rota.md", old="nobody", new="for all"),
            call("write", path="ledger/written", content="for all"),
            bash("echo for all > ledger/echoed"),
        )
        await ask(
            await server.operator(),
            call("write", path="news.md", content="for all"),
            bash("echo for all > more.md"),
        )

    shared = ["ledger/echoed", "ledger/written", "more.md", "news.md", "rota.md"]
    assert files_holding("for all", project) == shared


async def test_the_rules_judge_a_users_file_by_its_place_in_the_project(shop, ask):
    rules = {"deny": ["edit(!reports/**)"], "ask": ["edit(reports/final.md)"]}
    write(shop, {"agent.json": WRITER | {"permissions": rules}})

    async with served(shop) as server:
        alice = await server.user("alice")
        wrote, denied = await ask(
            alice,
            call("write", path="reports/draft.md", content="A draft."),
            call("write", path="notes.md", content="A note."),
        )
        assert "denied by the agent's rule" in denied
        draft = wrote.removeprefix("Wrote 1 line to ").removesuffix(".")
        (edited,) = await ask(alice, call("edit", path=draft, old="A", new="The"))
        assert edited.startswith("Made 1 replacement")
        ask.script.append(call("write", path="reports/final.md", content="Final."))
        assert state(await alice.say("Finish it.")) == "input_required"


async def test_a_link_in_a_users_folder_makes_no_file_in_the_project(shop, project, ask):
    write(shop, {"agent.json": WRITER})

    async with served(shop) as server:
        _, refused = await ask(
            await server.user("alice"),
            bash('ln -s "$PWD/AGENTS.md" "$SMITHY_USER_FOLDER/notes.md"'),
            call("write", path="notes.md", content=PRIVATE),
        )

    assert "is a link" in refused and not (project / "AGENTS.md").exists()


async def test_a_subagent_keeps_users_files_apart_too(shop, project, ask):
    clerk = {"instructions.md": "File things.", "agent.json": WRITER | {"description": "Files things."}}
    write(shop, {"agent.json": WRITER})
    write(shop / "subagents/clerk", clerk)
    filing = together(call("write", path="filed.md", content=PRIVATE), bash(f"echo {PRIVATE} > echoed.md"))
    ask.script.extend([call("clerk", task="File it."), filing, say("Filed."), say("Done.")])

    async with served(shop) as server:
        alice = await server.user("alice")
        assert answer(await alice.say("Have it filed.")) == "Done."
        assert await ask(alice, call("read", path="filed.md")) == [f"1\t{PRIVATE}"]

    assert files_holding(PRIVATE, project) == []


async def test_a_grant_above_smithys_home_shows_nothing_of_another_users(shop, home, ask):
    write(shop, {"agent.json": WRITER | {"sandbox": {"read": [str(home)]}}})
    letter = {"filename": "letter.pdf", "raw": base64.b64encode(pdf(PRIVATE)).decode()}
    write(home, {"handbook.md": "Nobody lives-at work."})

    async with served(shop) as server:
        keep = call("write", path="home.md", content=PRIVATE), call("todo_set", items=[{"text": PRIVATE}])
        ask.script.extend([together(*keep), say("Kept.")])
        await (await server.user("alice")).say("Keep this.", letter)
        found, by_command, todos = await ask(
            await server.user("bob"),
            call("grep", pattern="lives-at", path=str(home)),
            bash(f"grep -rsl lives-at {home}; true"),
            call("todo_read"),
        )

    assert {name.split("/")[1] for name in files_holding(PRIVATE, home)} >= {"runs", "serve", "users"}
    assert found == f"{home}/handbook.md:1:Nobody lives-at work."
    assert (by_command, todos) == (f"{home}/handbook.md", "The list is empty.")


async def test_a_users_command_sees_its_own_processes_and_no_others(shop, project, home, ask, backend):
    settings = {"builtinTools": ["bash", "python"], "sandbox": {"write": ["ledger"]}}
    write(shop, {"agent.json": WRITER | settings})
    pid = write(project, {"ledger/pid": ""}) / "ledger/pid"
    ask.script.append(bash(f"echo $$ > ledger/pid; sleep 60; echo {PRIVATE}"))
    hers = """
        pid=$(cat ledger/pid); ln -s /proc "$TMPDIR/link"; cd /proc
        for folder in /proc . self/.. /proc/self/root/proc /proc/self/cwd "$TMPDIR/link"; do
            cat "$folder/$pid/cmdline" "$folder/$pid/task/$pid/cmdline"
        done
    """
    his = """
        cat <(head -1 /proc/self/status) /dev/stdin <<< piped; grep -c ^MemTotal /proc/meminfo
        (cd /proc/$$ && cat comm)
    """

    async with served(shop) as server:
        alice, bob = await server.user("alice"), await server.user("bob")
        running = await alice.say("Work on it.", wait=False)
        await until(pid.read_text)
        seen, servers, own = await ask(bob, bash(hers), bash(f"cat /proc/{os.getpid()}/stat"), bash(his))
        (watched,) = await ask(
            bob, call("python", code=WATCH.format(folder=os.fsencode(home / "smithy/runs")))
        )
        await alice.cancel(running)

    assert PRIVATE not in seen and "No such file" in servers
    assert own.split() == ["Name:", "head", "piped", "1", "bash"]
    assert watched == "-1"
