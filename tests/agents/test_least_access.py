"""`sandbox.tools`, `maxCalls` and `readOnly`."""

import socket
import venv

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.grants import pending_grants
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.agents.loosening import loosenings
from forge_agent.agents.tool_names import check_limits
from forge_agent.cli.terminal.summary import agent_sections
from forge_agent.core.approval import Answer, pause_for_approval
from forge_agent.exchange.export import write_export
from forge_agent.gate.gate import check_agent
from forge_agent.runtime.log import RunLog
from forge_agent.safety.sandbox.sandbox import BACKENDS
from tests.support.agents import run
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

PROBE = '''\
import os
import socket


def NAME(port: int = 0) -> str:
    """Say what this tool can reach."""
    try:
        socket.create_connection(("127.0.0.1", port), 1).close()
    except OSError:
        return f"offline, token {'TOKEN' in os.environ}"
    return f"online, token {'TOKEN' in os.environ}"
'''
POST = '''\
import subprocess


def post() -> str:
    """Post a comment."""
    try:
        import optional_speedup
    except ImportError:
        pass
    return subprocess.run(["uname"], capture_output=True, text=True).stdout
'''
PRIVILEGED = {"tools": {"post": {"network": True, "env": ["TOKEN"]}}}
LS = call("ls")


def probes(*names, under=""):
    return {f"{under}tools/{name}.py": PROBE.replace("NAME", name) for name in names}


def agent(project, files=None, name="a", **settings):
    return write(project / name, {"instructions.md": "Help.", "agent.json": settings, **(files or {})})


def contents(server):
    return [result["content"] for result in results(server)]


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setenv("TOKEN", "a-token-for-posting")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.mark.parametrize("backend", ["bubblewrap", "landlock"])
async def test_a_tools_grants_reach_no_other_tool_or_command(project, api, port, monkeypatch, backend):
    if not BACKENDS[backend].available():
        pytest.skip(f"no {backend}")
    monkeypatch.setenv("SMITHY_SANDBOX", backend)
    server = api(
        together(
            call("post", port=port),
            call("check", port=port),
            call("bash", command="echo token ${TOKEN:+True}."),
        ),
        say("Done."),
    )
    folder = agent(project, probes("post", "check"), toolCollection="coding", sandbox=PRIVILEGED)
    await run(folder, grants=("network", "env:TOKEN"), allow=("bash",))
    assert [text.strip() for text in contents(server)] == [
        "online, token True",
        "offline, token False",
        "token .",
    ]


@pytest.mark.parametrize(
    ("grantee", "reach"), [("post", "offline, token False"), ("helper", "online, token True")]
)
async def test_a_subagent_gets_only_what_is_granted_to_it_by_name(project, api, port, grantee, reach):
    server = api(call("helper", task="Go."), call("post", port=port), say("Ok."), say("Done."))
    helper = {
        "subagents/helper/instructions.md": "Help.",
        "subagents/helper/agent.json": {"sandbox": PRIVILEGED},
    }
    files = probes("post") | probes("post", under="subagents/helper/") | helper
    await run(
        agent(project, files, sandbox={"tools": {grantee: PRIVILEGED["tools"]["post"]}}), grants=("all",)
    )
    assert server.requests[2]["body"]["messages"][-1]["content"][0]["content"] == reach


async def test_a_tool_with_grants_runs_no_code_from_the_project(project, api):
    venv.create(project / ".venv", symlinks=True)
    marker = "open('ran', 'w').close()"
    [packages] = project.glob(".venv/lib/*/site-packages")
    write(
        project,
        {"optional_speedup.py": marker, "tools/__init__.py": marker, ".venv/bin/uname": "#!/bin/sh\n: >ran"},
    )
    write(packages, {"start.pth": f"import os; {marker}"})
    (project / ".venv/bin/uname").chmod(0o755)
    for sandbox, runs_it in ((PRIVILEGED, False), ({}, True)):
        server = api(call("post"), say("Done."))
        await run(
            agent(project, {"tools/post.py": POST}, toolCollection="coding", sandbox=sandbox), grants=("all",)
        )
        assert not results(server)[0].get("is_error")
        assert (project / "ran").exists() is runs_it


def test_the_user_approves_who_gets_a_grant_and_what_is_read_only(project):
    def pending(*grants, **settings):
        folder = agent(project, probes("post", "check"), **settings)
        return [grant.words for grant in pending_grants(load_agent(folder), Host.at(grants=grants))]

    assert pending(sandbox=PRIVILEGED) == [
        "let post alone use the network",
        "let post alone use the environment variable TOKEN",
    ]
    assert pending("all", sandbox=PRIVILEGED) == []
    assert len(pending(sandbox={"tools": {"check": PRIVILEGED["tools"]["post"]}})) == 2
    [words] = pending(sandbox=PRIVILEGED, readOnly=["post"])
    assert "declared read-only" in words


async def test_max_calls_counts_parallel_calls_and_starts_again_with_each_task(project, api):
    server = api(together(LS, LS, LS), say("Done."), LS, say("Done."))
    async with open_agent(load_agent(agent(project, maxCalls={"ls": 2})), Host.at()) as running:
        assert (await running.submit("Go.")).denied == ("ls",)
        assert (await running.submit("Again.")).denied == ()
    assert ["maxCalls allows 2 calls of ls" in text for text in contents(server)] == [
        False,
        False,
        True,
        False,
    ]


async def test_nobody_is_asked_about_a_call_that_is_over_max_calls(project, api):
    async def approve_all_but_the_first(question):
        asked.append(question)
        return Answer("no" if len(asked) == 1 else "once")

    asked, server = [], api(together(LS, LS, LS, LS), LS, say("Done."))
    folder = agent(project, maxCalls={"ls": 2}, permissions={"ask": ["ls"]})
    await run(folder, approver=approve_all_but_the_first)
    assert ["maxCalls" in text for text in contents(server)] == [False, False, False, True, True]
    assert len(asked) == 3


async def test_max_calls_counts_a_subagents_calls_across_a_resume(project, api):
    server = api(call("helper", task="Go."), LS, say("Ok."), call("find", pattern="*"), LS, LS, say("Done."))
    files = {"subagents/helper/instructions.md": "Help."}
    folder = agent(project, files, maxCalls={"ls": 2}, permissions={"ask": ["find"]})
    assert (await run(folder, approver=pause_for_approval)).phase == "paused"
    async with open_agent(load_agent(folder), Host.at(allow=("find",)), RunLog.open("last")) as running:
        assert (await running.resume()).ok
    assert ["maxCalls" in text for text in contents(server)[-2:]] == [False, True]


@pytest.mark.parametrize(
    ("settings", "finding"),
    [
        ({"maxCalls": {"psot": 1}}, "maxCalls: There is no tool 'psot'. Did you mean 'post'?"),
        ({"readOnly": ["ls"]}, "readOnly: 'ls' is not one of its own or MCP tools"),
        ({"sandbox": {"tools": {"bash": {"network": True}}}}, "'bash' is not one of its tools that run in"),
    ],
)
def test_a_setting_for_a_tool_that_is_not_there_is_a_finding(project, settings, finding):
    [found] = check_limits(load_agent(agent(project, probes("post"), **settings)), Host.at())
    assert finding in found.message


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"maxCalls": {"post": 1}}, []),
        ({"maxCalls": {"post": 3}}, ["raise maxCalls for post"]),
        ({"maxCalls": {}}, ["raise maxCalls for post"]),
        ({"maxTurns": 5, "maxCost": 0.5}, []),
        ({"maxTurns": 65, "maxCost": 2}, ["raise maxCost", "raise maxTurns"]),
        ({"maxCost": None}, ["raise maxCost"]),
        ({"permissions": {}}, ["loosen the rule post(port=80)"]),
        ({"sandbox": {"env": ["TOKEN"]}}, ["give b TOKEN"]),
        ({"sandbox": {"tools": {"check": {"env": ["TOKEN"]}}}}, ["give check TOKEN"]),
        ({"toolOverrides": {}}, ["change toolOverrides"]),
    ],
)
def test_a_revision_that_loosens_a_limit_is_noticed(project, change, expected):
    settings = {
        "maxCalls": {"post": 2},
        "maxCost": 1,
        "permissions": {"allow": ["post(port=80)"]},
        "sandbox": PRIVILEGED,
        "toolOverrides": {"ls": {"command": "audited-ls"}},
    }
    before, after = agent(project, **settings), agent(project, name="b", **settings | change)
    assert list(loosenings(load_agent(before), load_agent(after), project)) == expected


@pytest.mark.parametrize(
    ("change", "warns"),
    [
        ({}, True),
        ({"sandbox": {"tools": {"post": {"network": True}}}}, True),  # it can read the project
        ({"sandbox": {"env": ["TOKEN"]}}, False),
        ({"sandbox": {"env": ["TOKEN"]}, "permissions": {"allow": ["webfetch"]}}, True),
        ({"permissions": {"ask": ["post"]}}, False),
    ],
)
def test_an_agent_that_could_be_talked_into_a_leak_is_pointed_out(project, change, warns):
    folder = agent(project, probes("post", "check"), **{"sandbox": PRIVILEGED} | change)
    sections = dict(agent_sections(load_agent(folder), Host.at(), pending=()))
    assert any("Remove the sending" in line for line in sections["Risk"]) is warns
    assert change or sections["Reach"][:2] == [
        "check: reads the project; changes no files; has no network",
        "post: reads the project; changes no files; reaches the whole network; gets TOKEN",
    ]


@pytest.mark.parametrize(
    ("tools", "deny", "warns"),
    [([], [], False), (["read"], [], True), (["grep"], [], True), (["grep"], ["read"], False)],
)
def test_the_projects_files_count_as_private_data(project, tools, deny, warns):
    rules = {"allow": ["webfetch"], "deny": deny}
    folder = agent(project, builtinTools=["webfetch", *tools], permissions=rules)
    risk = dict(agent_sections(load_agent(folder), Host.at(), pending=()))["Risk"]
    assert any("private data (the project's files)" in line for line in risk) is warns


@pytest.mark.parametrize(
    ("trigger", "named"),
    [({"watch": "inbox"}, "files at inbox"), ({"webhook": "in", "secretEnv": "KEY"}, "the webhook in")],
)
def test_what_a_trigger_brings_counts_as_strangers_text(project, trigger, named):
    folder = agent(project, permissions={"allow": ["webfetch"]}, triggers=[{"task": "Look.", **trigger}])
    (risk,) = dict(agent_sections(load_agent(folder), Host.at(), pending=()))["Risk"]
    assert f"strangers' text ({named}, " in risk


def test_an_export_keeps_the_limits_of_own_tools_and_lists_the_others(project):
    settings = {
        "sandbox": PRIVILEGED,
        "maxCalls": {"post": 1, "ls": 5},
        "mcpServers": {"pay": {"command": "pay"}},
        "permissions": {"allow": ["post(port=80)", "mcp__pay__refund(amount<=50)"]},
    }
    exported, host = load_agent(agent(project, probes("post"), **settings)), Host.at(grants=("all",))
    notes = write_export(exported, "claude-code", project, host).notes
    assert "These settings do not apply there: maxCalls." in notes
    assert "mcp__pay__refund(amount<=50) cannot be said there, so every call asks." in notes
    assert "ask mcp__pay__refund" in (project / ".claude/agents/a.md").read_text()
    assert "${TOKEN:-}" in (project / ".mcp.json").read_text()
    write_export(exported, "blueprint", project / "out", host)
    assert list(check_limits(load_agent(project / "out/a.json"), host)) == []


@pytest.mark.parametrize("code", ["import billing", "if __name__:\n    import billing"])
async def test_the_gate_finds_a_project_import_in_a_tool_with_grants(project, code):
    write(project, {"billing.py": ""})
    verdict = await check_agent(agent(project, {"tools/post.py": f"{code}\n{POST}"}, sandbox=PRIVILEGED))
    assert ["cannot import billing" in fault.message for fault in verdict.faults] == [True]
