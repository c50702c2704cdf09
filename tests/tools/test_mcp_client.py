import asyncio
import base64
import json
import os
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from forge_agent.agents.mcp_server import mcp_server, serve_http
from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.tool import Call, Tool, ToolBox, admit
from forge_agent.core.turns import ImageBlock
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.mcp import connection
from forge_agent.tools.mcp.client import describe_server, mcp_tools
from forge_agent.tools.mcp.config import McpServer
from forge_agent.tools.workspace import Workspace
from tests.support.connector import Accounts, connector
from tests.support.shortcuts import results, started, write
from tests.support.strict_api import call, say

NOTES = {"command": sys.executable, "args": [str(Path(__file__).parents[1] / "support/notes_server.py")]}


@pytest.fixture
def notices():
    return []


@pytest.fixture
async def connect(project, notices):
    boxes = []

    async def connect(rules=None, **entries):
        workspace = Workspace(project, Sandbox(project), Permissions(project))
        if rules:
            workspace = replace(workspace, permissions=Permissions(project, agent=rules))
        servers = {name: McpServer(**entry) for name, entry in entries.items()}
        boxes.append(await asyncio.create_task(mcp_tools(servers, workspace, notices.append)))
        return boxes[-1]

    yield connect
    for box in boxes:
        await box.aclose()


async def use(box, name, /, **arguments):
    tool = next(tool for tool in box if tool.name == f"mcp__{name}")
    return await tool.run(Call(await admit(tool, arguments)))


async def test_every_page_of_tools_arrives_and_the_servers_chatter_stays_off_the_terminal(
    connect, notices, capfd
):
    box = await connect(notes=NOTES)

    assert [name.removeprefix("mcp__notes__") for name in box.names] == (
        ["about", "crash", "echo", "hang", "notes_search", "reply"]
    )
    assert await use(box, "notes__echo", text="héllo") == "héllo"
    assert await use(box, "notes__notes_search", _top=3) == '{"$top": 3}'
    assert (notices, *capfd.readouterr()) == ([], "", "")


async def test_an_allow_list_narrows_the_tools_and_a_misspelt_one_is_reported(connect, notices):
    box = await connect(notes={**NOTES, "tools": ["echo", "repyl"]}, none={**NOTES, "tools": []})

    assert box.names == ("mcp__notes__echo",)
    assert notices == ["The MCP server 'notes' has no tool 'repyl'. Did you mean 'reply'?"]


async def test_a_server_gets_its_own_variables_alone_and_cannot_echo_them(connect, project, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "the-model-key")
    monkeypatch.setenv("NOTES_TOKEN", "correct-horse-battery")
    box = await connect(notes={**NOTES, "env": {"TOKEN": "${NOTES_TOKEN}", "MODE": "${MODE:-quick}"}})

    report = await use(box, "notes__about")

    about = json.loads(report)
    assert (about["cwd"], about["env"]["MODE"]) == (str(project), "quick")
    assert about["env"].keys() & {"TOKEN", "NOTES_TOKEN", "ANTHROPIC_API_KEY"} == {"TOKEN"}
    assert "correct-horse-battery" not in report


@pytest.mark.parametrize("rules", [Rules(deny=["mcp__notes"]), Rules(ask=["mcp__notes__echo"])])
async def test_the_permission_rules_apply(connect, rules):
    box = await connect(rules, notes=NOTES, notes2=NOTES)

    with pytest.raises(Denied):
        await use(box, "notes__echo", text="hi")
    assert await use(box, "notes2__echo", text="hi") == "hi"


async def test_results_are_bounded_text(connect):
    box = await connect(notes=NOTES)
    content = [
        {"type": "image", "mimeType": "image/png", "data": "AAAA" * 500},
        {"type": "resource", "resource": {"uri": "note://1", "text": "Buy milk"}},
        {"type": "resource", "resource": {"uri": "note://2", "blob": "AAAA"}},
        {"type": "resource_link", "uri": "note://3", "name": "Plans"},
    ]

    assert (await use(box, "notes__reply", content=content)).splitlines() == [
        "[image/png, about 1,500 bytes, not shown]",
        "[note://1]",
        "Buy milk",
        "[note://2: binary data, not shown]",
        "[A link to Plans: note://3]",
    ]
    assert await use(box, "notes__reply", content=[], structuredContent={"n": 1}) == '{"n": 1}'
    assert await use(box, "notes__echo", text="x" * 1_000_000) == "x" * 1_000_000
    assert await use(box, "notes__echo", text="half an emoji: \ud83d") == "half an emoji: \ud83d"
    with pytest.raises(ToolError, match="its reply is not valid MCP"):
        await use(box, "notes__reply", content=[{"type": "video"}])
    with pytest.raises(ToolError, match="No such note"):
        await use(box, "notes__reply", content=[{"type": "text", "text": "No such note"}], isError=True)
    with pytest.raises(ToolError, match="larger than the limit of 32,000,000 bytes"):
        await use(box, "notes__echo", text="x" * 33_000_000)


async def test_servers_that_cannot_start_are_explained_and_the_rest_still_work(connect, notices, capfd):
    with connector() as closed:
        pass
    box = await connect(
        absent={"command": "no-such-mcp-server"},
        broken={"command": "sh", "args": ["-c", "echo 'no config file' >&2; exit 3"]},
        offline={"url": closed},
        silent={"command": "sleep", "args": ["60"], "timeout": 1000},
        unset={**NOTES, "env": {"TOKEN": "${NOTES_TOKEN}"}},
        notes=NOTES,
    )

    absent, broken, offline, silent, unset = sorted(notices)
    assert "no-such-mcp-server" in absent
    assert "no config file" in broken and "status 3" in broken
    assert f"cannot use {closed} (ConnectError)" in offline
    assert "no answer within 1 s" in silent
    assert "NOTES_TOKEN is not set" in unset
    assert await use(box, "notes__echo", text="hi") == "hi"
    assert capfd.readouterr().err == ""


async def test_a_call_that_hangs_fails_alone(connect, monkeypatch):
    box = await connect(notes=NOTES)
    with monkeypatch.context() as patch, pytest.raises(ToolError, match="no answer within 0.1 s"):  # noqa: RUF043
        patch.setattr(connection, "CALL_SECONDS", 0.1)
        await use(box, "notes__hang")
    assert await use(box, "notes__echo", text="still here") == "still here"


async def test_a_server_that_dies_says_why_and_is_started_again(connect, monkeypatch):
    monkeypatch.setenv("NOTES_TOKEN", "correct-horse-battery")
    box = await connect(notes={**NOTES, "env": {"TOKEN": "${NOTES_TOKEN}"}})

    waiting, crashed = await asyncio.gather(
        use(box, "notes__hang"), use(box, "notes__crash"), return_exceptions=True
    )

    assert isinstance(waiting, ToolError) and "the disk is full" in str(crashed)
    assert "correct-horse-battery" not in str(crashed)
    assert await use(box, "notes__echo", text="back") == "back"


async def test_closing_stops_a_server_that_would_linger(connect):
    box = await connect(notes={**NOTES, "args": [*NOTES["args"], "--linger"]})
    pid = json.loads(await use(box, "notes__about"))["pid"]

    await box.aclose()

    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_a_server_does_not_outlive_a_run_that_is_killed(project, api):
    model = api(call("mcp__notes__about"), call("mcp__notes__hang"), say("Done."))
    settings = {"mcpServers": {"notes": {**NOTES, "args": [*NOTES["args"], "--linger"]}}}
    write(project / "clerk", {"instructions.md": "Keep notes.", "agent.json": settings})
    with started("run", "clerk", "Look", "--grant", "mcp:notes") as run:
        while len(model.requests) < 2 and run.poll() is None:
            time.sleep(0.05)
        run.kill()
    pid = json.loads(results(model)[0]["content"])["pid"]

    with pytest.raises(ProcessLookupError):
        for _ in range(400):
            os.kill(pid, 0)
            time.sleep(0.05)


@pytest.mark.parametrize("transport", ["http", "sse"])
async def test_a_remote_server_works_until_it_goes_away(connect, transport):
    with connector(transport=transport) as url:
        box = await connect(mail={"type": transport, "url": url})
        assert await use(box, "mail__inbox") == "2 unread"
    with pytest.raises(ToolError, match="The MCP server 'mail' was lost"):
        await use(box, "mail__inbox")


@pytest.mark.parametrize("transport", ["http", "sse"])
async def test_a_refused_token_is_explained_but_not_shown(connect, notices, monkeypatch, transport):
    monkeypatch.setenv("MAIL_TOKEN", "correct horse battery")
    with connector(Accounts(), transport) as url:
        headers = {"Authorization": "Bearer ${MAIL_TOKEN}"}
        await connect(mail={"type": transport, "url": url + "?key=${MAIL_TOKEN}", "headers": headers})

    assert "HTTP 401 Unauthorized" in notices[0]
    assert "horse" not in notices[0]


async def test_a_servers_tools_are_described_a_line_each(project):
    lines = (await describe_server("notes", McpServer(**NOTES), project)).splitlines()

    assert lines[:3] == [
        "The MCP server 'notes' has 6 tools.",
        "echo(text) [read-only]: Say it back.",
        "notes.search(_top?, by?, text?): ",
    ]


async def test_progress_extends_a_calls_deadline(connect):
    box = await connect(notes={**NOTES, "timeout": 1000})
    assert await use(box, "notes__echo", text="Done.", steps=5) == "Done."


async def test_a_servers_instructions_reach_the_model_once(connect):
    box = await connect(notes={**NOTES, "args": [*NOTES["args"], "--advise"]})
    assert sum("Search before you write." in tool.description for tool in box) == 1


async def test_a_tool_that_runs_only_as_a_task_is_left_out_with_a_reason(connect, notices):
    assert (await connect(notes={**NOTES, "tools": ["research"]})).names == ()
    assert "only as an MCP task" in notices[0]


async def test_a_server_is_offered_only_the_roots_that_the_user_approved(connect, project):
    box = await connect(docs={**NOTES, "roots": ["docs"]}, plain=NOTES)
    roots = json.loads(await use(box, "docs__notes_search", roots=True))["roots"]
    assert [root["uri"] for root in roots] == [(project / "docs").as_uri()]
    assert await use(box, "plain__notes_search", roots=True) == "{}"
    assert "offers it the folders docs" in McpServer(**NOTES, roots=("docs",)).describe()


async def test_a_slow_tool_with_a_picture_passes_from_one_smithy_to_another(connect, project, monkeypatch):
    async def draw(call):
        await asyncio.sleep(1.3)
        call.show(ImageBlock("image/png", base64.b64encode((project / "red.png").read_bytes()).decode()))
        return "Drawn."

    Image.new("RGB", (4, 4), "red").save(project / "red.png")
    monkeypatch.setattr("forge_agent.agents.mcp_server.PROGRESS_SECONDS", 0.2)
    served, shown = ToolBox((Tool("draw", "Draw.", {"type": "object"}, draw),)), []
    async with serve_http(mcp_server("art", served)) as endpoint:
        headers = {"Authorization": f"Bearer {endpoint.token}"}
        (tool,) = await connect(art={"url": endpoint.url, "headers": headers, "timeout": 1000})
        assert await tool.run(Call({}, show=shown.append)) == "Drawn.\n[Picture 1]"
    assert [picture.media_type for picture in shown] == ["image/png"]
