import subprocess

import pytest

from forge_agent.core.config import Rules
from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace
from tests.support.sandboxes import put

FILES = ("price.py", ".env", ".env.example", ".npmrc", "prod.env", "hr/pay.csv")


@pytest.fixture
def git_changes(project):
    permissions = Permissions(project, agent=Rules(deny=["read(hr/**)"]))
    (tool,) = builtin_tools(["git_changes"], Workspace(project, Sandbox(project), permissions))

    async def call(**arguments):
        return await tool.run(Call(await tool.admit(arguments)))

    return call


def commit_all(project):
    for name in FILES:
        put(project / name, f"old {name}\n")
    subprocess.run("git add -f .; git commit -qm 'Add the rate'", shell=True, check=True)


async def test_every_change_is_there_and_secret_files_are_named_but_not_shown(project, git_changes):
    commit_all(project)
    assert await git_changes() == "No changes."
    subprocess.run(["git", "rm", "-q", "--cached", "prod.env"], check=True)
    for name in (*FILES, "tax.py"):
        put(project / name, f"new {name}\n")

    changes = await git_changes()

    lines = [line for line in changes.splitlines() if line.startswith(("-old", "+new"))]
    assert lines == ["-old .env.example", "+new .env.example", "-old price.py", "+new price.py"]
    assert "not shown:\n.env\n.npmrc\nhr/pay.csv\nprod.env\n" in changes
    assert changes.endswith("tax.py")
    assert "old" not in await git_changes(path="prod.env", revision="staged")
    assert (await git_changes(view="log")).endswith("Add the rate")


async def test_before_the_first_commit_and_with_a_long_diff_new_files_are_still_named(project, git_changes):
    put(project / "long.txt", "line\n" * 50_000)
    subprocess.run(["git", "add", "."], check=True)
    put(project / "new.txt")
    changes = await git_changes()
    assert changes.count("\n+line") == 50_000
    assert changes.endswith("new.txt")


async def test_an_option_is_not_a_revision(git_changes):
    with pytest.raises(ToolError, match="not a revision"):
        await git_changes(revision="--stat")
