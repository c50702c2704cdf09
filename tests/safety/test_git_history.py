"""A hidden file stays hidden in git's history, and the user's own `git init` is left alone."""

import asyncio
import subprocess

import pytest

from forge_agent.core.errors import StopRun
from forge_agent.core.paths import smithy_home
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.safety.sensitive import ReadRules
from tests.support.sandboxes import BARE, output, put

PAYROLL = ReadRules(("pay roll/**",), lambda path: "pay roll" in path.parts)
READERS = """
    git show HEAD:.env; git show HEAD~1:.env; git cat-file -p 'HEAD:pay roll/2026.csv'; git log -p --text
    git grep -a hunter HEAD | head -50 && git cat-file --batch-all-objects --batch
"""


def sh(script, folder="."):
    return subprocess.run(["sh", "-ec", script], cwd=folder, check=True, capture_output=True).stdout


@pytest.fixture
def repository(project):
    """One version of each hidden file is packed, and one is loose."""
    for version, then in ((1, "git gc -q"), (2, "")):
        for name in (".env", "pay roll/2026.csv"):
            put(project / name, f"hunter{version} {name}\n")
        put(project / "a.txt", f"plain{version}\n")
        sh(f"git add -A; git commit -qm Commit{version}; {then}")
    sh("touch -d '+2 seconds' .git/index")
    return project


@pytest.mark.parametrize("access", [{"writable": True}, {"write": ["out"]}])
async def test_no_placeholder_reaches_the_users_files(backend, repository, access):
    put(repository / "out/ship.sh", "git archive HEAD > out/a.tar; cp -r .git out/backup")
    await output(Sandbox(repository, **access), "sh out/ship.sh")
    await output(Sandbox(repository, **access), "git show HEAD:.env > out/restored")
    assert b"hunter2 .env" in (repository / "out/a.tar").read_bytes()
    assert (repository / "out/restored").read_text() == "hunter2 .env\n"
    sh("git -C out/backup fsck")


@pytest.mark.parametrize("writable", [False, True])
async def test_no_git_command_reads_a_hidden_file(backend, repository, writable):
    if backend == BARE:
        pytest.skip("this needs mounts")
    assert sh(READERS).count(b"hunter") > 10
    sandbox = Sandbox(repository, writable=writable, read_rules=PAYROLL)
    printed = (await sandbox.run(["sh", "-c", READERS + ("" if writable else "git archive HEAD")])).stdout
    assert "hunter" not in printed
    assert "+plain1" in printed
    assert await output(sandbox, "git status -s; git show HEAD~1:a.txt") == "plain1\n"


async def test_a_diff_leaves_hidden_files_out_on_a_line_that_commits(backend, repository):
    script = "echo plain3 >> a.txt; git commit -qam Third; git log -p"
    printed = await output(Sandbox(repository, writable=True, read_rules=PAYROLL), script)
    assert "hunter" not in printed
    assert "+plain3" in printed
    assert sh("git fsck --no-progress; git show HEAD:.env") == b"hunter2 .env\n"


async def test_a_running_tool_sees_later_commits(backend, repository):
    process = await Sandbox(repository).start(["sh", "-c", "echo; read go; git log -1 -p --format=%s"])
    await process.stdout.readline()
    sh("echo hunter3 > .env; git commit -qam Later")
    await process.catch_up()
    printed = (await process.finish("\n", 10, 1000)).stdout
    assert printed.startswith("Later")
    assert "hunter" not in printed


async def test_a_granted_secret_can_be_read_from_the_history(backend, repository):
    assert await output(Sandbox(repository, read=[".env"]), "git show HEAD:.env") == "hunter2 .env\n"


async def test_the_user_may_start_a_repository_while_a_command_runs(backend, tmp_path):
    process = await Sandbox(tmp_path, writable=True).start(["cat"])
    await asyncio.to_thread(sh, "git init -q; git commit -qm Mine --allow-empty", tmp_path)
    process.verify()
    assert sh("git log --format=%s", tmp_path) == b"Mine\n"
    await process.stop()


@pytest.mark.parametrize("change", ["git config core.fsmonitor ./x", "touch .git/hooks/pre-commit"])
async def test_a_new_repository_that_could_run_code_is_still_kept_aside(backend, tmp_path, change):
    if backend == BARE:
        pytest.skip("a command cannot make one here, so nothing is compared")
    process = await Sandbox(tmp_path, writable=True).start(["cat"])
    sh(f"git init -q; {change}", tmp_path)
    await process.stop()
    with pytest.raises(StopRun, match="It was put back"):
        process.verify()


async def test_git_works_once_a_conversation_has_saved_what_the_user_typed(backend, repository):
    put(smithy_home() / "history", "+Review my changes\n")
    assert await output(Sandbox(repository), "git show HEAD:a.txt") == "plain2\n"


async def test_a_line_that_only_prints_finds_placeholders_however_it_is_spelt(repository):
    line = "cd . && git -C . show HEAD:.env | grep -E 'hunter|x' || git log -p --text --format='<%ae> (%h)'"
    printed = await output(Sandbox(repository, writable=True), line)
    assert printed
    assert "hunter2 .env" not in printed
