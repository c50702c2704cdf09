import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.grants import GrantsPending, pending_grants
from forge_agent.agents.host import Host
from forge_agent.core.errors import UsageError
from tests.support.agents import run
from tests.support.own_code import each_backend  # noqa: F401
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say


def agent_with(project, files=None, **settings):
    return write(project / "a", {"instructions.md": "Help.", "agent.json": settings, **(files or {})})


def pending(folder, *grants):
    return [grant.flag for grant in pending_grants(load_agent(folder), Host.at(grants=grants))]


async def test_nothing_runs_before_the_user_approves(project, api):
    server = api(say("Done."))
    hooks = [{"event": "run_start", "command": "touch started"}]
    folder = agent_with(project, sandbox={"network": True}, hooks=hooks)
    with pytest.raises(GrantsPending, match="--grant network --grant hooks"):
        await run(folder)
    assert not server.requests
    assert not (project / "started").exists()
    assert (await run(folder, grants=("all",))).ok
    assert (project / "started").exists()
    assert pending(folder) == []


def test_an_approval_covers_only_what_it_names(project, home):
    sandbox = {"network": True, "env": ["A", "B"], "read": ["~/.config/x"]}
    folder = agent_with(project, sandbox=sandbox, permissions={"allow": ["bash(ls)"]})
    assert pending(folder, "env:A", f"read:{home}/.config/x") == ["network", "env:B", "allow:bash(ls)"]
    with pytest.raises(UsageError, match="Did you mean 'network'"):
        pending(folder, "netwrk")


def test_an_approval_ends_when_the_grants_change(project):
    assert pending(agent_with(project, sandbox={"env": ["A"]}), "all") == []
    assert pending(agent_with(project, sandbox={"env": ["A", "B"]})) == ["env:A", "env:B"]


@pytest.mark.parametrize(
    ("command", "changed"),
    [
        ("python3 hooks/guard.py", "a/hooks/guard.py"),
        ("python3 hooks/guard.py", "a/hooks/helper.py"),
        ('sh "$SMITHY_AGENT_DIR/hooks/guard"', "a/hooks/guard"),
        ("sh -c 'bash -e scripts/check && echo ok'", "scripts/check"),
        ("python3 -m scripts.check", "scripts/check.py"),
        ("python3 -m checks", "checks/__main__.py"),
        ("cd scripts && sh check", "scripts/check"),
        ("python3 hooks/guard.py", "a/lib/shared.sh"),
        ("python3 scripts/main.py", "scripts/helper.py"),
        ("python3 scripts/main.py", "scripts/json.py"),
    ],
)
def test_an_approval_ends_when_a_script_changes(project, command, changed):
    folder = agent_with(project, {"hooks/guard.py": "1"}, hooks=[{"event": "pre_tool", "command": command}])
    write(project, {"scripts/main.py": "import helper", changed: "before"})
    assert pending(folder, "hooks") == []
    write(project, {changed: "after"})
    assert pending(folder) == ["hooks"]


def test_an_approval_outlasts_the_data_that_a_hook_reads_and_writes(project):
    folder = agent_with(project, hooks=[{"event": "run_end", "command": "cat NOTES.md >> audit"}])
    assert pending(folder, "all") == []
    write(project, {"NOTES.md": "new", "audit": "new"})
    assert pending(folder) == []


def test_an_approved_path_cannot_be_pointed_elsewhere(project, home):
    folder = agent_with(project, sandbox={"read": ["data"]})
    assert pending(folder, "all") == []
    (project / "data").symlink_to(home)
    assert pending(folder) == ["read:data"]


def test_a_subagents_programs_are_grants_of_its_parent(project):
    child = {"mcpServers": {"db": {"command": "db"}}, "sandbox": {"network": True}}
    files = {"subagents/s/instructions.md": "Hi.", "subagents/s/agent.json": child}
    assert pending(agent_with(project, files)) == ["mcp:db"]


async def test_a_granted_variable_works_but_never_reaches_the_model(project, api, monkeypatch):
    monkeypatch.setenv("DEPLOY", "plain-looking-value")
    monkeypatch.setenv("OTHER", "not-granted")
    server = api(call("bash", command="printenv DEPLOY OTHER"), say("Done."))
    folder = agent_with(project, toolCollection="coding", sandbox={"env": ["DEPLOY"]})
    await run(folder, grants=("all",), allow=("bash(printenv)",))
    assert "redacted" in results(server)[0]["content"].lower()
    assert "plain-looking-value" not in str(server.requests)
    assert "not-granted" not in str(server.requests)


async def test_a_projects_config_can_only_narrow(project, api):
    config = """
        [permissions]
        allow = ["bash"]
        deny = ["read(notes.txt)"]
        [[hooks]]
        event = "run_start"
        command = "touch started"
    """
    write(project, {".smithy/config.toml": config, "notes.txt": "x"})
    api(call("bash", command="ls"), call("read", path="notes.txt"), say("Done."))
    notices = []
    outcome = await run(agent_with(project, toolCollection="coding"), notify=notices.append)
    assert len(outcome.denied) == 2
    assert not (project / "started").exists()
    assert "hooks, permissions.allow" in notices[0]


async def test_a_read_only_agent_can_write_the_one_new_file_that_it_is_granted(project, api, backend):
    tool = 'def save(name: str) -> None:\n    """Save."""\n    open(name, "w").write("x")'
    server = api(call("save", name="list.csv"), call("save", name="other.csv"), say("Done."))
    await run(agent_with(project, {"tools/save.py": tool}, sandbox={"write": ["list.csv"]}), grants=("all",))
    assert (project / "list.csv").read_text() == "x"
    assert results(server)[1]["is_error"]


async def test_the_mask_of_a_granted_value_is_never_written_over_that_value(project, api, monkeypatch):
    monkeypatch.setenv("STAGE", "production")
    file = write(project, {"a.py": "stage = 'production'\nn = 1\n"}) / "a.py"
    rewrite = call("write", path="a.py", content="stage = '[redacted]'\nn = 2\n")
    server = api(rewrite, call("edit", path="a.py", old="n = 1", new="n = 2"), say("Done."))
    await run(agent_with(project, toolCollection="coding", sandbox={"env": ["STAGE"]}), grants=("all",))
    assert "stands for the value of a granted variable" in results(server)[0]["content"]
    assert file.read_text() == "stage = 'production'\nn = 2\n"
