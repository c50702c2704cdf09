import shutil

import pytest
from filelock import FileLock

from forge_agent.core.errors import Denied, StopRun, ToolError
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.asking import Tools, User
from tests.support.sandboxes import without_supervised_calls


@pytest.fixture
async def tools(project):
    async def environment():
        return {"GREETING": "hello"}

    tools = Tools(project, workspace={"environment": environment}, allow=["bash"], deny=["bash(rm)"])
    yield tools
    await tools.box.aclose()


async def test_a_command_runs_in_the_project_with_the_workspaces_variables(tools, project):
    assert await tools.bash(command="echo $GREETING | tee out") == "hello"
    assert (project / "out").read_text() == "hello\n"


async def test_a_failure_carries_its_output_and_status(tools):
    with pytest.raises(ToolError, match=r"^out\nerr\n\[Exit status 3\]$"):
        await tools.bash(command="echo out; echo err >&2; exit 3")


async def test_a_command_that_never_ends_is_stopped(tools):
    with pytest.raises(ToolError, match=r"Stopped after 0\.5 seconds"):
        await tools.bash(command="sleep 99", timeout=0.5)
    with pytest.raises(ToolError) as failure:
        await tools.bash(command="yes")
    assert 1_000 < len(str(failure.value)) < 5_001_000  # what a run keeps of a long result


async def test_a_background_command_is_started_talked_to_and_stopped(tools):
    assert await tools.process(action="start", command="cat", wait=0) == "Process 1: running."
    assert await tools.process(action="write", id=1, input="ping", wait=30) == "Process 1: running.\nping"
    assert await tools.process(action="list") == "1: cat (running)"
    assert "ended" in await tools.process(action="stop", id=1)
    with pytest.raises(ToolError, match="not taking input"):
        await tools.process(action="write", id=1, input="ping")
    with pytest.raises(ToolError, match="no process 2"):
        await tools.process(action="read", id=2)
    with pytest.raises(ToolError, match="give `command`"):
        await tools.process(action="start")


async def test_only_the_latest_output_is_kept(tools, monkeypatch):
    monkeypatch.setattr("forge_agent.tools.shell.MAX_KEPT_CHARS", 29_000)
    output = await tools.process(action="start", command="yes", wait=30)
    assert "characters left out" in output
    assert len(output) <= 30_000


async def test_closing_the_tools_ends_their_processes(tools, project):
    hold = "from fcntl import *; flock(f := open('lock', 'w'), LOCK_EX); print('held'); input()"
    assert "held" in await tools.process(action="start", command=f'python -uc "{hold}"', wait=30)
    await tools.box.aclose()
    with FileLock(project / "lock", timeout=10):
        assert "ended" in await tools.process(action="list")


async def test_input_cannot_dodge_the_rules(tools, project):
    await tools.process(action="start", command="bash", wait=0)
    with pytest.raises(Denied):
        await tools.process(action="write", id=1, input="rm a")
    with pytest.raises(ToolError, match="backslash"):
        await tools.process(action="write", id=1, input="r\\")

    narrow = Tools(project, allow=["bash(bash)"])
    await narrow.process(action="start", command="bash", wait=0)
    with pytest.raises(Denied, match=r"--allow 'bash\(touch a\)'"):
        await narrow.process(action="write", id=1, input="touch a\n")
    await narrow.box.aclose()


async def test_a_background_command_that_changes_a_protected_file_stops_the_run(tools, project, monkeypatch):
    without_supervised_calls(monkeypatch)
    (project / "hooks").mkdir()
    shutil.rmtree(project / ".git/hooks")
    (project / ".git/hooks").symlink_to("../hooks")  # no mount can cover a link
    with pytest.raises(StopRun, match="put back"):
        await tools.process(action="start", command="git add .; unlink .git/hooks", wait=30)
    assert (project / ".git/hooks").is_symlink()


async def test_an_approved_edit_is_not_blamed_on_a_background_command(project):
    tools = Tools(project, User("once"))
    await tools.process(action="start", command="cat", wait=0)
    await tools.write(path=".git/config.worktree", content="# mine")
    assert "ended" in await tools.process(action="stop", id=1)
    assert (project / ".git/config.worktree").read_text() == "# mine"


async def test_where_there_is_no_sandbox_an_allowed_command_still_asks(project, monkeypatch):
    monkeypatch.setattr(Sandbox, "backend", None)
    user = User("once")
    assert await Tools(project, user, allow=["bash"]).bash(command="echo hi") == "hi"
    assert [question.reason for question in user.questions] == ["This machine has no sandbox to run it in."]
