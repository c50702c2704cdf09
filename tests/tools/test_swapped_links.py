"""A running command puts a link in place of a folder, after a tool has checked the path."""

import pytest

from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.process.process import Process
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace
from tests.support.asking import Tools
from tests.support.shortcuts import write


@pytest.fixture
def swap(project, home):
    write(project, {"a/pay.csv": "pay\n1\n"})
    outside = write(home / "outside", {"pay.csv": "pay\n987\n", "private.txt": ""})

    def exchange():
        (project / "a").rename(project / "spare")
        (project / "link").rename(project / "a")
        (project / "spare").rename(project / "link")

    (project / "link").symlink_to(outside)
    return exchange


@pytest.mark.parametrize("tool", ["ls", "find"])
async def test_it_is_not_listed(project, swap, monkeypatch, tool):
    listable = Permissions.listable
    monkeypatch.setattr(Permissions, "listable", lambda *given: swap() or listable(*given))

    try:
        result = await getattr(Tools(project), tool)(path="a")
    except (ToolError, NotADirectoryError) as error:
        result = str(error)

    assert (project / "a").is_symlink()
    assert "private" not in result


@pytest.mark.parametrize(("owner", "step"), [(Sandbox, "start"), (Process, "begin")])
async def test_it_is_not_queried(project, swap, monkeypatch, backend, owner, step):
    (query,) = builtin_tools(["query"], Workspace(project, Sandbox(project), Permissions(project)))
    original = getattr(owner, step)
    monkeypatch.setattr(owner, step, lambda *given, **named: swap() or original(*given, **named))

    with pytest.raises(ToolError, match=r"pay\.csv was replaced"):
        await query.run(Call(await query.admit({"sql": "from 'a/pay.csv'"})))


async def test_a_file_that_is_shown_alone_is_not_reached_through_it(project, home, swap, backend):
    if backend == "bubblewrap":
        pytest.skip("a mount cannot change afterwards, so the reader's own check is enough")
    swap()
    sandbox = Sandbox(write(home / "empty", {"x": ""}), files=[project / "a/pay.csv"])

    done = await sandbox.run(["cat", str(project / "a/pay.csv")])

    assert "Permission denied" in done.stderr
