"""An agent's libraries, from a folder of tiny wheels that stands in for the index."""

import asyncio
import json
import os
import shutil
import socket

import pytest

from forge_agent import Host, check_agent, load_agent
from forge_agent.agents.grants import pending_grants
from forge_agent.agents.launch import open_tools
from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call
from forge_agent.tools.python.listed import is_listed, listed_libraries
from tests.support.agents import run
from tests.support.package_index import use_local_index
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say

WHERE = '''
    # /// script
    # dependencies = ["icalendar"]
    # ///
    def where(module: str = "icalendar", change: bool = False):
        """Find a module."""
        found = __import__(module)
        return open(found.__file__, "w") if change else [found.VERSION, found.__file__]
'''


@pytest.fixture
def publish(tmp_path, monkeypatch):
    return use_local_index(tmp_path, monkeypatch)


def make(folder, **settings):
    return write(
        folder, {"instructions.md": "Work.", "agent.json": json.dumps(settings), "tools/where.py": WHERE}
    )


async def where(folder, notify=print, **arguments):
    async with open_tools(load_agent(folder), Host.at(notify=notify)) as box:
        return json.loads(await box.tools[0].run(Call(arguments)))


async def test_a_skills_script_imports_the_agents_packages_and_other_commands_do_not(project, publish, api):
    folder = make(project / "a", toolCollection="coding", permissions={"allow": ["bash"]})
    script = "import icalendar; print(icalendar.VERSION)"
    write(folder / "skills/dates", {"SKILL.md": "Run `python3 scripts/v.py`.", "scripts/v.py": script})
    commands = ("python3 a/skills/dates/scripts/v.py", "echo packages: $PYTHONPATH")
    server = api(*(call("bash", command=command) for command in commands), say("Done."))
    await run(folder, grants=("all",))
    assert [result["content"] for result in results(server)] == ["1.0", "packages:"]


async def test_a_listed_package_is_locked_installed_once_and_shared(project, publish, tmp_path, home):
    write(project, {"uv.toml": "not even TOML"})
    said, agents = [], [make(project / name) for name in "ab"]
    first, second = await asyncio.gather(*(where(agent, said.append) for agent in agents))
    assert first == second
    assert len([line for line in said if line.startswith("Installing icalendar")]) == 1
    lock = (agents[0] / "requirements.lock").read_text()
    assert "greeting==1.0 \\\n    --hash=sha256:" in lock
    assert str(tmp_path) not in lock
    with pytest.raises(ToolError, match="Errno"):
        await where(agents[0], change=True)

    publish("icalendar", "2.0")
    shutil.rmtree(home / "smithy/dependencies")  # as on another machine
    assert await where(agents[0]) == first
    shutil.rmtree(tmp_path / "index")
    assert await where(agents[1]) == first


async def test_python_gets_the_libraries_and_the_users_pip_settings_apply(project, publish, api, monkeypatch):
    pytest.importorskip("pip")
    monkeypatch.setenv("PIP_INDEX_URL", os.environ["UV_DEFAULT_INDEX"])
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.delenv("UV_DEFAULT_INDEX")
    settings = {"builtinTools": ["python"], "libraries": ["icalendar"]}
    folder = write(project / "a", {"instructions.md": "Work.", "agent.json": json.dumps(settings)})
    server = api(call("python", code="import icalendar; icalendar.VERSION"), say("Done."))
    await run(folder)
    assert results(server)[0]["content"] == "1.0"


async def test_an_edited_lock_installs_nothing_else(project, publish):
    publish("stranger", "1.0")
    lock = make(project / "a") / "requirements.lock"
    assert (await check_agent(project / "a")).ok
    sound = lock.read_text()
    lock.write_text(f"{sound}stranger==1.0 --hash=sha256:{'0' * 64}\n")
    with pytest.raises(ToolError, match="No module named 'stranger'"):
        await where(project / "a", module="stranger")
    for line in ("--find-links wheels", "greeting @ file:///greeting-1.0-py3-none-any.whl"):
        lock.write_text(f"{sound}{line}\n")
        with pytest.raises(ToolError, match="holds only `name==version`"):
            await where(project / "a")
    lock.write_text(sound[:-65] + "0" * 64)
    with pytest.raises(ToolError, match="does not match the packages"):
        await where(project / "a")


async def test_with_no_index_it_says_so_and_changes_nothing(project, publish, monkeypatch):
    folder, index = make(project / "a"), os.environ["UV_DEFAULT_INDEX"]
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        with pytest.raises(ToolError, match="index is out of reach"):
            await where(folder)
    assert not (folder / "requirements.lock").exists()
    monkeypatch.setenv("UV_DEFAULT_INDEX", index)
    with pytest.raises(ToolError, match=r"Could not install .*icalendar==2.*must be on the package index"):
        await where(make(project / "b", libraries=["icalendar==2"]))


def test_other_packages_are_grants_and_the_config_can_make_them_all_so(project, home):
    agent = load_agent(make(project / "a", libraries=["SciPy>=1", "pandas[all]", "greeting"]))

    def asked():
        return [grant.flag.removeprefix("dependency:") for grant in pending_grants(agent, Host.at())]

    assert asked() == ["greeting", "pandas[all]"]
    write(home, {"smithy/config.toml": "approve_libraries = true"})
    assert asked() == ["SciPy>=1", "greeting", "icalendar", "pandas[all]"]
    assert all(is_listed(name) for packages in listed_libraries().values() for name in packages)


@pytest.mark.parametrize("written", ["--pre", "pandas @ file:///pandas.whl", "./pandas"])
async def test_a_library_is_a_plain_name(project, written):
    verdict = await check_agent(
        write(project / "a", {"instructions.md": "Work.", "agent.json": json.dumps({"libraries": [written]})})
    )
    assert "not a plain requirement" in verdict.faults[0].message
