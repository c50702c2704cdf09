import json
import os
import resource
import stat
import subprocess
import sys
from contextlib import contextmanager

import pytest

from forge_agent.core.errors import Paused, SmithyError
from forge_agent.core.events import Replied
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.store import runs_folder, stored_runs
from tests.runtime.scripts import Script, agent_on, calls, results_in, says, tool, use


async def finished_run(log=None):
    async with agent_on(Script(calls(use("echo")), says("Done.")), tool("echo"), log=log) as agent:
        await agent.submit("Go.")
    return agent


@contextmanager
def disk_full_at(size):
    """The kernel then cuts a write short and fails the next, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_a_run_is_logged_by_default_and_for_its_owner_alone(project):
    agent = await finished_run()

    assert stat.S_IMODE(agent.log.path.stat().st_mode) == 0o600
    assert [(run.id, run.task, run.status) for run in stored_runs(project=project)] == [
        (agent.log.id, "Go.", "settled")
    ]
    async with agent_on(Script(), log=RunLog.open(agent.log.id[:6].upper())) as again:
        assert await again.resume() == agent.snapshot()


async def test_there_is_no_file_without_a_task_or_for_those_who_opt_out():
    async with agent_on(Script()) as idle:
        assert not await idle.compact()
    await finished_run(log=False)

    assert not runs_folder().exists()


async def test_last_is_the_latest_run_of_that_agent_in_that_project(tmp_path):
    ids = []
    for moment, (agent, project) in enumerate(["ax", "ax", "bx", "ay"]):
        (tmp_path / agent).mkdir(exist_ok=True)
        log = RunLog.create({"agent": tmp_path / agent, "project": tmp_path / project})
        await finished_run(log)
        os.utime(log.path, (moment, moment))
        ids.append(log.id)

    assert RunLog.open("last", tmp_path / "a", tmp_path / "x").id == ids[1]
    with pytest.raises(SmithyError, match="no earlier run of b"):
        RunLog.open("last", tmp_path / "b", tmp_path / "y")
    with pytest.raises(SmithyError, match="belongs to the agent"):
        RunLog.open(ids[0], tmp_path / "b")


@pytest.mark.parametrize(
    ("name", "why"), [("", "no run"), ("*", "no run"), ("../runs/ab1", "no run"), ("ab", "ab1 or ab2")]
)
def test_an_id_must_name_one_run(name, why):
    runs_folder().mkdir(parents=True)
    (runs_folder() / "ab1.jsonl").touch()
    (runs_folder() / "ab2.jsonl").touch()

    with pytest.raises(SmithyError, match=why):
        RunLog.open(name)


async def test_another_process_can_write_a_run_only_once_it_is_closed():
    code = "from forge_agent.runtime.log import RunLog; RunLog.read('last'); RunLog.open('last')"
    async with agent_on(Script(says("Hi."))) as agent:
        await agent.submit("Go.")
        refused = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)

    assert f"Run {agent.log.id} is in use" in refused.stderr
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


async def test_a_torn_last_line_is_dropped_and_the_answer_is_not_asked_for_again():
    path = (await finished_run()).log.path
    path.write_bytes(path.read_bytes()[:-9])
    assert next(stored_runs()).status == "unfinished"

    async with agent_on(Script(), log=RunLog.open("last")) as agent:
        done = await agent.resume()

    assert (done.ok, done.output) == (True, "Done.")
    kinds = [json.loads(line).get("type") for line in path.read_text().splitlines()]
    assert kinds[-3:] == ["replied", "resumed", "ended"]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"version":2', b'"version":3', "newer Smithy"),
        (b'{"version"', b"\0\xff", "damaged at line 1"),
        (b'{"type":"tool_started"', b"{", "damaged at line 5"),
        (b'"tool_started"', b'"nonsense"', "damaged at line 5"),
    ],
)
async def test_other_damage_is_named(old, new, why):
    log = (await finished_run()).log
    log.path.write_bytes(log.path.read_bytes().replace(old, new))

    with pytest.raises(SmithyError, match=why):
        RunLog.open(log.id)


async def test_wherever_the_disk_fills_the_run_stops_cleanly_and_resumes():
    size, ran = (await finished_run()).log.path.stat().st_size, []

    async def echo(call):
        ran.append(call)
        return "echo"

    def model(request):
        return says("Done.") if results_in(request.turns) else calls(use("echo"))

    for room in range(size // 3, size - 20, 37):
        ran.clear()
        async with agent_on(Script(model), tool("echo", echo)) as agent:
            with disk_full_at(room):
                stopped = await agent.submit("Go.")
        async with agent_on(Script(model), tool("echo", echo), log=RunLog.open(agent.log.id)) as again:
            done = await again.resume()

        assert stopped.phase == "faulted"
        assert f"--resume {agent.log.id}" in stopped.error
        assert (done.ok, done.output, len(ran)) == (True, "Done.", 1)


async def test_a_task_that_cannot_be_logged_does_not_begin():
    async with agent_on(Script(says("Hi."))) as agent:
        with disk_full_at(10), pytest.raises(SmithyError, match="Cannot write the run log"):
            await agent.submit("Go.")
        assert list(runs_folder().iterdir()) == []
        assert (await agent.submit("Go.")).output == "Hi."


async def test_a_paused_run_resumes_at_the_pending_approval():
    asked = []

    async def ask(arguments):
        asked.append(arguments["text"])
        if asked == ["status", "push"]:
            raise Paused("push awaits approval.")
        return arguments

    git = tool("git", admit=ask)
    async with agent_on(Script(calls(use("git", text="status"), use("git", text="push"))), git) as agent:
        paused = await agent.submit("Release.")
    async with agent_on(Script(says("Released.")), git, log=RunLog.open("last")) as agent:
        done = await agent.resume()

    assert (paused.phase, paused.error) == ("paused", "push awaits approval.")
    assert asked == ["status", "push", "push"]
    assert [result.output for result in results_in(done.turns)] == ["status", "push"]


async def test_a_pause_from_inside_a_call_lets_the_calls_beside_it_finish():
    async def pause(call):
        raise Paused("Later.")

    agent = agent_on(Script(calls(use("sub"), use("echo")), says("Ok.")), tool("sub", pause), tool("echo"))

    assert (await agent.submit("Go.")).phase == "paused"
    assert [result.is_error for result in results_in((await agent.resume()).turns)] == [True, False]


async def test_a_reply_that_arrived_before_an_interrupt_is_not_asked_for_again():
    agent = agent_on(Script(says("Done.")))
    leave = agent.subscribe(lambda event: isinstance(event, Replied) and agent.abort())
    assert (await agent.submit("Go.")).phase == "aborted"
    leave()

    assert ((await agent.resume()).ok, agent.snapshot().usage.calls) == (True, 1)


async def test_runs_are_listed_while_another_is_being_deleted():
    async with agent_on(Script(says("Done."))) as agent:
        await agent.submit("Go.")
    (agent.log.path.parent / "gone.jsonl").symlink_to("nowhere")  # listed, and then not found

    assert [run.id for run in stored_runs()] == [agent.log.id]
