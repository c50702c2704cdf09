"""A crash, a full disk or an edit at the wrong moment never costs the user their agent."""

import asyncio
import errno
import itertools
import json
import os
import resource
import shutil
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.host import Host
from forge_agent.builder import job
from forge_agent.builder.job import Build
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving import swap
from forge_agent.builder.saving.history import undo_revision
from forge_agent.core.errors import SmithyError
from tests.support.shortcuts import write

OLD = {"instructions.md": "Old.", "agent.json": '{"maxTurns": 7}', ".env": "A=b"}
NEW = {"name": "helper", "systemPrompt": "New.", "maxTurns": 3}
# The audit events of operations that change the disk. Loading libc comes just before each swap of folders.
NEED_SPACE = {"os.mkdir", "os.link", "os.symlink", "os.rename"}
CHANGES = {*NEED_SPACE, "os.remove", "os.rmdir", "os.chmod", "ctypes.dlopen"}


def save(spec=NEW, **options):
    build = Build.start(BuildOptions(**options), Host.at())
    try:
        build.define(spec)
        assert asyncio.run(build.save()).ok
    finally:
        build.release()


def undo():
    undo_revision(Path("helper").resolve())


def revise():
    save(revise="helper")


def force():
    save(out="helper", force=True)


def suffers(fault, step, action):
    """Run `action` in a fork, with `fault` at its file operation number `step`. False if it has fewer."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, 1, -signal.SIGKILL), (
            "it crashed with an error that the user is not shown plainly"
        )
        return status != 0
    done = -1

    def hook(event, arguments):
        nonlocal done
        if event not in CHANGES and not (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            return
        done += 1
        if done >= step and fault == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        elif done >= step:
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # as on a full disk, files open but stay empty
            if event in NEED_SPACE:
                raise OSError(errno.ENOSPC, "No space left on device")

    try:
        sys.addaudithook(hook)
        with suppress(OSError, SmithyError):
            action()
        os._exit(done >= step)
    finally:
        os._exit(2)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("fault", ["kill", "full disk"])
@pytest.mark.parametrize(
    ("before", "action"),
    [(None, lambda: save(out="helper")), (None, revise), (None, force), (revise, undo), (force, undo)],
    ids=["build", "revision", "force", "undo a revision", "undo force"],
)
def test_a_fault_at_any_file_operation_leaves_the_old_agent_or_the_new(project, home, fault, before, action):
    agent, replaces = project / "helper", action in (revise, force, undo)

    def start_afresh():
        for folder in (*project.glob(".smithy*"), agent, home / "smithy"):
            shutil.rmtree(folder, ignore_errors=True)
        if replaces:
            write(agent, OLD)
        if before:
            before()
        return read_files(agent)

    old = start_afresh()
    action()
    new, outcomes = read_files(agent), []
    for step in itertools.count():
        start_afresh()
        if not suffers(fault, step, action):
            break
        outcomes.append(read_files(agent))
        assert outcomes[-1] in (old, new), f"at operation {step}"
        if replaces:  # and the first agent can still be had back
            with suppress(SmithyError):
                undo()
            assert read_files(agent) == {name: text.encode() for name, text in OLD.items()}, step
    assert old != new
    assert (outcomes[0], outcomes[-1]) == (old, new)


def test_an_edit_made_while_the_gate_runs_is_not_replaced(project, monkeypatch):
    agent, check = write(project / "helper", OLD), job.check_agent

    def check_slowly(*arguments):
        write(agent, {"instructions.md": "Mine."})
        return check(*arguments)

    monkeypatch.setattr(job, "check_agent", check_slowly)
    with pytest.raises(SmithyError, match=r"You changed instructions\.md meanwhile"):
        revise()
    assert read_files(agent) == {name: text.encode() for name, text in OLD.items()} | {
        "instructions.md": b"Mine."
    }
    with pytest.raises(SmithyError, match="no revision"):
        undo()


def test_files_saved_in_the_midst_of_a_revision_are_kept(project, monkeypatch):
    agent, swap_folders, names = write(project / "helper", OLD), swap.swap_folders, ["a.txt", "b.txt"]

    def save_then_swap(*folders):
        write(agent, {names.pop(): "Mine."})
        swap_folders(*folders)

    monkeypatch.setattr(swap, "swap_folders", save_then_swap)
    revise()
    assert {"a.txt", "b.txt"} <= read_files(agent).keys()


def test_a_shell_inside_the_agent_is_still_there_after_a_revision(project, monkeypatch):
    monkeypatch.chdir(write(project / "helper", OLD))
    save(revise=".")
    assert Path("instructions.md").read_text() == "New.\n"
    assert sorted(path.name for path in project.iterdir()) == [".git", "helper"]


def test_a_read_only_folder_in_the_agent_leaves_no_copy_behind(project):
    agent = write(project / "helper", {**OLD, "data/a.txt": "Kept."})
    (agent / "data").chmod(0o555)
    revise()
    assert (agent / "data").stat().st_mode & 0o777 == 0o555
    assert not list(project.glob(".smithy*"))


def test_a_draft_and_a_history_in_the_first_format_still_open(project, home):
    agent = write(project / "helper", {"instructions.md": "Old.\n"})
    save({"systemPrompt": "New."}, revise="helper")
    [revision] = home.glob("smithy/revisions/*/000000.json")
    revision.write_text('{"before":{"instructions.md":"T2xkLgo="},"after":{"instructions.md":"TmV3Lgo="}}')
    draft = write(project / ".smithy-draft-4bb4535d", {"instructions.md": "Newer.\n", "agent.json": "{}"})
    lost = {"text": "agent.json: permissions.deny: must be a list.", "place": ".", "key": "deny"}
    record = {
        "version": 1,
        "project": str(project),
        "folder": str(draft),
        "options": {"out": None, "revise": str(agent), "answers": {}, "tools": [], "sealed": ["evals"]},
        "drafted": True,
        "layers": {
            ".": {"profile": None, "unchosen": {}, "waiting": {}, "written": {"systemPrompt": "Newer."}}
        },
        "base": {"instructions.md": "TmV3Lgo="},
        "assumptions": ["Short."],
        "refusals": {"latest": [], "earlier": [lost]},
        "run": None,
    }
    write(home, {"smithy/drafts/4bb4535d.json": json.dumps(record)})
    build = Build.resume(Host.at(), BuildOptions())
    assert (build.state.assumptions, build.options.hidden_folders) == (("Short.",), ("evals",))
    assert "Give deny" in str(asyncio.run(build.save()).faults)
    build.define({"permissions": {"deny": ["ls"]}})
    assert asyncio.run(build.save()).agent.instructions == "Newer."
    undo()
    undo()
    assert read_files(agent) == {"instructions.md": b"Old.\n"}
