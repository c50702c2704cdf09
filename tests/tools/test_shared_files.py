"""Files that change under an agent, and what its log keeps of its own changes."""

import asyncio
import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent.runtime.history import rewind
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.patches import apply_patch, make_patch
from tests.support.agents import run
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together
from tests.support.work import task_of

READ, WRITE = call("read", path="LOG.md"), call("write", path="LOG.md", content="agent\n")
EDIT = call("edit", path="LOG.md", old="start", new="begin")


@pytest.fixture
def log(project):
    settings = {"toolCollection": "coding", "permissions": {"ask": ["write(asks.md)"]}}
    write(project, {"agent/instructions.md": "Keep the log.", "agent/agent.json": settings})
    return write(project, {"LOG.md": "start\n"}) / "LOG.md"


@pytest.mark.parametrize(
    ("steps", "kept"),
    [
        ([READ, "save", WRITE], True),
        ([READ, "save", EDIT, WRITE], True),
        (["delete", READ, "save", WRITE], True),
        (["save", WRITE], True),
        ([READ, "save", READ, WRITE], False),
        ([READ, together(EDIT, WRITE)], False),
        ([WRITE], False),
    ],
)
async def test_a_write_keeps_a_save_that_the_model_has_not_read(log, api, steps, kept):
    script = iter([*steps, say("Done.")])

    def model(_):
        while (step := next(script)) in ("save", "delete"):
            time.sleep(0.02)  # a file's time is coarser than the clock
            log.write_text("start\nuser\n") if step == "save" else log.unlink()
        return step

    server = api(model)
    await run("agent")
    assert ("user" in log.read_text(), "have not read" in results(server)[-1]["content"]) == (kept, kept)


@pytest.mark.parametrize(
    ("content", "steps", "kept"),
    [
        ("start\n" + "line\n" * 2500, [READ], True),
        ("start\n" + "line\n" * 2500, [READ, EDIT], True),
        ("start\n" + "line\n" * 2500, [READ, call("read", path="LOG.md", offset=2001)], False),
        ("start\nend\n", [call("read", path="LOG.md", offset=2)], True),
        ("start\nend\n", [READ, call("read", path="LOG.md", limit=1)], False),
        ("start" * 1000, [READ], True),
    ],
    ids=["first page", "and an edit", "both pages", "the end", "all, then a part", "a cut line"],
)
async def test_a_write_keeps_the_part_of_a_file_that_was_not_read(log, api, content, steps, kept):
    log.write_text(content)
    server = api(*steps, WRITE, say("Done."))
    await run("agent")
    assert (log.read_text() != "agent\n", "not written" in results(server)[-1]["content"]) == (kept, kept)


async def test_read_says_why_characters_are_missing(log, api):
    log.write_bytes("Café\n".encode("cp1252"))
    server = api(READ, say("Done."))
    await run("agent")
    assert "not UTF-8" in results(server)[-1]["content"]


@pytest.mark.parametrize("saved", [True, False])
def test_a_resumed_run_remembers_what_it_read(project, log, api, saved):
    file = write(project, {"asks.md": "start"}) / "asks.md"
    api(call("read", path="asks.md"), call("write", path="asks.md", content="agent"), say("Done."))
    paused = json.loads(smithy("run", "agent", "Go.", "--pause", "--json").stdout)
    file.write_text("user" if saved else "start")
    smithy("run", "agent", "--resume", paused["run"], "--approve", paused["pending"][0]["id"])
    assert file.read_text() == ("user" if saved else "agent")


async def test_tasks_that_each_add_a_line_lose_none(log, api):
    def model(body):
        last = body["messages"][-1]["content"][0]
        if last["type"] == "text" or last.get("is_error"):
            return READ
        if last["content"].startswith("Wrote"):
            return say("Done.")
        lines = [line.partition("\t")[2] for line in last["content"].splitlines()]
        return call("write", path="LOG.md", content="\n".join([*lines, task_of(body), ""]))

    api(model)
    await asyncio.gather(*(run("agent", task) for task in "abcdefgh"))
    assert sorted(log.read_text().split()) == [*"abcdefgh", "start"]


@pytest.mark.parametrize("separator", ["\n", ","])
async def test_the_log_grows_with_the_changes_and_still_rewinds(log, api, separator):
    log.write_text(original := separator.join(f"row {n};" for n in range(30_000)))
    edits = [call("edit", path="LOG.md", old=f"row {n * 1000};", new=f"line {n};") for n in range(20)]
    api(edits[0], together(*edits[1:]), say("Done."))
    await run("agent")
    stored = RunLog.open("last")
    assert stored.path.stat().st_size < 1.5 * len(original)
    rewind(stored, 1)
    assert log.read_text() == original.replace("row 0;", "line 0;")
    rewind(stored, 0)
    stored.close()
    assert log.read_text() == original


CONTENT = st.lists(st.sampled_from([b"a", b"bb", b"\xff", b"\n", b"\r\n", b"\r"]), max_size=30).map(b"".join)


@given(CONTENT, CONTENT)
def test_a_patch_gives_back_exactly_what_was_there(before, after):
    assert apply_patch(make_patch(before, after), after) == before
