import pytest

from forge_agent.builder.inspect.target import inspect_target
from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import find_project
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.agents import run
from tests.support.own_code import each_backend  # noqa: F401
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together


def test_the_project_is_the_git_root_but_never_the_home_folder(project, home):
    write(project, {"src/a.py": ""})
    write(home, {".git/HEAD": "", "notes/a.md": ""})
    assert (find_project(project / "src"), find_project(home / "notes")) == (project, home / "notes")
    for folder in (home, "/"):
        with pytest.raises(SmithyError, match="cannot be the project"):
            find_project(folder)


async def test_a_home_folder_inside_the_project_is_still_out_of_reach(project, api, monkeypatch, backend):
    write(
        project, {"me/diary.txt": "private words", "state/runs/note.txt": "private words", "a.txt": "words"}
    )
    monkeypatch.setenv("HOME", str(project / "me"))
    monkeypatch.setenv("SMITHY_HOME", str(project / "state"))
    reaching = together(
        call("grep", pattern="words"),
        call("read", path="me/diary.txt"),
        call("write", path="state/config.toml", content="builder = 'fast'"),
        call("bash", command="cat me/diary.txt state/runs/note.txt"),
    )
    server = api(reaching, say("Done."))
    agent = write(project / "a", {"instructions.md": "Help.", "agent.json": {"toolCollection": "coding"}})
    await run(agent, allow=("bash(cat)",))
    found, *refused = results(server)
    assert found["content"] == "a.txt:1:words"
    assert [result.get("is_error") for result in refused] == [True, True, True]
    assert "private words" not in str(server.requests)


async def test_the_builder_cannot_inspect_it_either(project, monkeypatch):
    monkeypatch.setenv("HOME", str(write(project / "me", {"diary.txt": "private words"})))
    with pytest.raises(SmithyError, match="not shown"):
        await inspect_target("me/diary.txt", Sandbox(project))
