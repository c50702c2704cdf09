"""Sandboxed code obeys the same guarded paths, secret files and read rules as the file tools."""

import asyncio
import os
import subprocess

import pytest

from forge_agent.builder.inspect.target import inspect_target
from forge_agent.core.config import Rules
from forge_agent.core.errors import SmithyError, ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.process import git
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.python.interpreter import python_tool
from forge_agent.tools.python.runner import own_tools
from forge_agent.tools.workspace import Workspace
from tests.support.asking import Tools
from tests.support.own_code import tool_files
from tests.support.processes import until
from tests.support.sandboxes import assert_refused, output, put

GUARDED = (".github/workflows/ci.yml", ".gitmodules", "web/.vscode/tasks.json", "web/node_modules/.bin/tsc")
STRIP = """
from contextlib import suppress
from pathlib import Path
for path in Path().rglob("*"):
    with suppress(OSError):
        path.write_bytes(path.read_bytes().rstrip(b" ") + b"!")
"""


def sh(script):
    return subprocess.run(["sh", "-ec", script], check=True, capture_output=True, text=True).stdout


@pytest.fixture
def repository(project):
    for name in (*GUARDED, "a.txt", "hr/pay.csv"):
        put(project / name, "# text ")
    sh("git add -A; git commit -qm First")
    return project


async def test_a_careless_script_changes_only_ordinary_files_and_git_still_commits(backend, repository):
    script = f"python -c '{STRIP}'; git commit -qam Strip; git show --format= --name-only"
    assert await output(Sandbox(repository, writable=True), script) == "a.txt\nhr/pay.csv\n"
    assert sh("git fsck --no-progress; git status -s") == ""


async def test_guarded_paths_cannot_be_made_moved_or_linked(backend, repository):
    attempts = (
        "echo x > .git/index",
        "echo x > .mcp.json",
        "mkdir -p docs/.claude",
        "rm web/.vscode/tasks.json",
        "chmod +x .github/workflows/ci.yml",
        "ln web/.vscode/tasks.json second",
        "ln -s web/.vscode door; echo x > door/tasks.json",
        "mkdir -p stage/workflows; mv stage web/.github",
        "mv .github elsewhere",
        "mv web $TMPDIR",
    )
    sandbox = Sandbox(repository, writable=True)
    script = "".join(f"sh -ec '{attempt}' && echo '{attempt}'\n" for attempt in attempts)
    finished = await sandbox.run(["sh", "-c", script])
    assert finished.stdout == ""
    assert "sandbox.write" in sandbox.explain(finished.stderr)


async def test_a_grant_a_checkout_and_an_installer_may_change_guarded_paths(backend, repository):
    sandbox = Sandbox(repository, writable=True, write=[".github/workflows", ".git"])
    await output(sandbox, "echo new > .github/workflows/ci.yml; touch .git/mine; ! touch .git/hooks/x")
    script = """
        git checkout -q .; cat .github/workflows/ci.yml
        mkdir -p node_modules/.bin node_modules/a/.vscode; touch node_modules/.bin/a; git init -q made
    """
    assert await output(Sandbox(repository, writable=True), script) == "# text "


async def test_every_kind_of_change_works_beside_guarded_paths(backend, repository):
    script = """
        umask 027; mkdir -p d/e; echo 1 > d/e/f; stat -c %a d/e/f; ln d/e/f hard; ln -s d/e/new soft
        echo 2 > soft; mv d moved; cat moved/e/new; (echo 3 > /dev/stdout) > out; cat out
        mkfifo pipe; cat pipe & echo 4 > pipe; wait; mv hard "$TMPDIR"; mv "$TMPDIR/hard" back; cat back
        python -c 'import os, tempfile; os.truncate("back", 0); tempfile.TemporaryFile(dir=".").write(b"x")'
        tar cf all.tar moved; rm -r moved; tar xf all.tar; ! rmdir moved; cat back moved/e/new
    """
    assert await output(Sandbox(repository, writable=True), script) == "640\n2\n3\n4\n1\n2\n"


async def test_what_the_user_changes_during_a_command_stays(backend, project):
    put(project / ".env", "old")
    script = "touch ready; until test -e go; do sleep 0.02; done; echo x > .env; echo x > .smithy/agents/b/a"
    command = asyncio.create_task(Sandbox(project, writable=True).run(["sh", "-c", script]))
    await until((project / "ready").exists)
    put(project / "saved", "mine").replace(project / ".env")
    names = (".smithy/agents/b/a", ".vscode/settings.json", "go")
    theirs = [project / ".env", *(put(project / name, "mine") for name in names)]
    assert (await command).code != 0
    assert {path.read_text() for path in theirs} == {"mine"}


@pytest.mark.parametrize("rules", [Rules(deny=["read(hr/**)"]), Rules(ask=["read(PAY.{csv,tsv})"])])
async def test_an_own_tool_cannot_read_what_a_rule_closes(backend, repository, rules):
    source = 'def show(path: str):\n    """Show a file."""\n    return open(path).read()\n'
    root = put(repository / ".smithy/agents/a/tools/show.py", source).parents[1]
    sandbox = Sandbox(repository, protected=[root])
    box = own_tools(
        tool_files(root), [root], Workspace(repository, sandbox, Permissions(repository, agent=rules))
    )
    (show,) = box
    try:
        assert await show.run(Call({"path": "a.txt"})) == "# text "
        with pytest.raises(ToolError, match="Permission denied"):
            await show.run(Call({"path": "hr/pay.csv"}))
    finally:
        await box.aclose()


async def test_git_does_not_take_a_closed_folder_for_deleted(backend, repository):
    put(repository / "hr/new.csv")
    put(repository / "data/real/b.txt")
    (repository / "link").symlink_to("data/real")
    permissions = Permissions(repository, agent=Rules(deny=["read(hr/**)", "read(link/*.txt)"]))
    sandbox = Workspace(repository, Sandbox(repository, writable=True), permissions).sandbox
    await assert_refused(sandbox, "cat hr/pay.csv", "cat hr/new.csv", "cat link/b.txt")
    script = "echo more >> a.txt; git add -A; git commit -qm Second; git show --format= --name-only"
    assert await output(sandbox, script) == "a.txt\nlink\n"


async def test_grep_skips_other_spellings_of_an_env_file(project):
    for name in (".env-prod", ".env_local", "prod.env", ".env-example"):
        put(project / name, "KEY=1")
    assert await Tools(project).grep(pattern="KEY") == ".env-example:1:KEY=1"


@pytest.mark.parametrize(
    "column", ["API Key", "Api.Key 2", "refreshToken", "Access Token (prod)", "API keys"]
)
async def test_inspect_masks_a_secret_column_however_it_is_spelt(project, column):
    put(project / "a.csv", f"Sort Key,Input Tokens,{column}\nfirst,12,hunter-two\n")
    text = await inspect_target("a.csv", Sandbox(project))
    assert "first,12,[redacted]" in text
    assert "hunter" not in text


async def test_a_link_into_an_npm_prefix_runs(backend, project, home, monkeypatch):
    package = home / "prefix/lib/node_modules/pnpm"
    put(package / "bin/pnpm", f"#!/bin/sh\ncat {package}/data/main {package}/../dependency/main", 0o755)
    put(package / "data/main", "1")
    put(package.parent / "dependency/main", "2")
    (home / ".local/bin").mkdir(parents=True)
    (home / ".local/bin/pnpm").symlink_to(package / "bin/pnpm")
    monkeypatch.setenv("PATH", f"{home}/.local/bin:{os.environ['PATH']}")
    assert await output(Sandbox(project), "pnpm") == "12"
    await assert_refused(Sandbox(project), f"cat {put(home / 'prefix/etc/npmrc')}")


async def test_long_git_output_is_whole_or_refused(project, monkeypatch):
    text = "0123456789" * 300_000
    put(project / "long.txt", text)
    sh("git add long.txt")
    assert await git.Git(project, project)("show", ":long.txt") == text
    monkeypatch.setattr(git, "MAX_OUTPUT_CHARS", 1_000)
    with pytest.raises(SmithyError, match="git show printed more than 1,000 characters"):
        await git.Git(project, project).attempt("show", ":long.txt")


def under(project, rules, user=None, **sandbox):
    permissions = Permissions(project, agent=rules, user=user or Rules())
    return Workspace(project, Sandbox(project, writable=True, **sandbox), permissions).sandbox


@pytest.mark.parametrize("rule", ["edit(HR/**)", "write(*.csv)", "edit(!{docs/api,a.txt})"])
async def test_a_command_cannot_change_what_an_edit_rule_closes(backend, repository, rule):
    attempts = (
        "echo x > hr/pay.csv",
        "echo x > hr/new.csv",
        "sed -i s/text/x/ hr/pay.csv",
        "rm -r hr",
        "git rm -q hr/pay.csv",
        "mv hr docs/api/old",
        "ln hr/pay.csv docs/api/second",
        "ln -s ../../hr docs/api/door; echo x > docs/api/door/pay.csv",
    )
    sandbox = under(repository, Rules(deny=[rule]))
    script = "mkdir -p docs/api; echo 1 > docs/api/a; echo 2 > a.txt; echo 3 > $TMPDIR/b.csv\n"
    script += "".join(f"sh -ec '{attempt}' && echo '{attempt}'\n" for attempt in attempts)
    script += "git commit -qm Second a.txt; cat docs/api/a a.txt $TMPDIR/b.csv hr/*"
    finished = await sandbox.run(["sh", "-c", script])
    assert finished.stdout == "1\n2\n3\n# text "
    assert "edit rules" in sandbox.explain(finished.stderr)


async def test_a_grant_or_the_users_rule_opens_what_an_edit_rule_closes(backend, repository, tmp_path):
    change, only_docs = "echo x > hr/pay.csv", Rules(ask=["edit(!docs)"])
    await assert_refused(under(repository, only_docs, write=["."]), change)
    await assert_refused(under(repository, Rules(), Rules(deny=["edit(hr)"], allow=["edit"])), change)
    await output(under(repository, only_docs, Rules(allow=["edit(hr/*.csv)"])), change)
    await output(under(repository, Rules(deny=["edit(hr)"]), Rules(allow=["edit(hr)"])), change)
    await output(under(repository, Rules(ask=["edit"])), change)
    granted = under(repository, only_docs, write=["hr", tmp_path / "cache"])
    await output(granted, f"{change}; echo x > {tmp_path}/cache/a; mkdir .ruff_cache; echo x > .ruff_cache/a")


async def test_terraform_and_cluster_credentials_are_secret(backend, project):
    names = (
        "terraform.tfvars",
        "a.auto.tfvars.json",
        "terraform.tfstate.backup",
        "a.tfstate",
        ".kube/config",
    )
    for name in (*names, "terraform.tfvars.example", "example.tfvars"):
        put(project / name, "KEY=1")
    found = await Tools(project).grep(pattern="KEY")
    assert sorted(found.split()) == ["example.tfvars:1:KEY=1", "terraform.tfvars.example:1:KEY=1"]
    await assert_refused(Sandbox(project), *(f"cat {name}" for name in names))


async def test_python_says_that_a_file_it_cannot_read_is_hidden(project):
    put(project / ".env")
    (python,) = box = python_tool(Workspace(project, Sandbox(project), Permissions(project)))
    with pytest.raises(ToolError, match=r"Permission denied[^$]*hides secret files"):
        await python.run(Call({"code": "open('.env')"}))
    await box.aclose()
