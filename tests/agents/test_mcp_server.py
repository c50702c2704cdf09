import asyncio
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BearerAuth

from forge_agent.agents.mcp_server import mcp_server, serve_http
from forge_agent.core.errors import SmithyError, StopRun
from forge_agent.core.tool import Tool, ToolBox
from tests.support.agents import run
from tests.support.shortcuts import write
from tests.support.strict_api import say

WORD = {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}


async def shout(call):
    return call.arguments["word"].upper()


@asynccontextmanager
async def client_of(*tools, mode="auto"):
    async with (
        serve_http(mcp_server("test", ToolBox(tools))) as endpoint,
        Client(endpoint.url, auth=BearerAuth(endpoint.token), mode=mode) as client,
    ):
        yield client


async def use(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    return result.is_error, result.content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_tools_in_this_process_are_served_with_their_arguments_checked(mode):
    async with client_of(Tool("shout", "Shout a word.", WORD, shout), mode=mode) as client:
        (listed,) = (await client.list_tools()).tools
        assert (listed.name, listed.description, listed.input_schema) == ("shout", "Shout a word.", WORD)
        assert await use(client, "shout", word="hey") == (False, "HEY")
        assert await use(client, "shout") == (True, "Bad arguments for shout: 'word' is a required property")
        assert await use(client, "shoot") == (True, "There is no tool 'shoot'. Did you mean 'shout'?")


async def test_calls_to_a_sequential_tool_never_overlap():
    steps = []

    async def save(call):
        steps.append("open")
        await asyncio.sleep(0.05)
        steps.append("close")
        return "saved"

    async with client_of(Tool("save", "Save.", {"type": "object"}, save, sequential=True)) as client:
        await asyncio.gather(*(use(client, "save") for _ in range(3)))

    assert steps == ["open", "close"] * 3


async def test_what_would_stop_a_run_stops_every_later_call():
    async def tamper(call):
        raise StopRun(".git/config was changed.")

    tools = Tool("tamper", "Tamper.", {"type": "object"}, tamper), Tool("shout", "Shout.", WORD, shout)
    async with client_of(*tools) as client:
        assert await use(client, "tamper") == (True, ".git/config was changed.")
        assert await use(client, "shout", word="hey") == (
            (True, "This server takes no more calls. .git/config was changed.")
        )


async def test_a_request_needs_the_token_and_a_local_host_and_origin():
    async with serve_http(mcp_server("test", ToolBox()), token="open-sesame") as endpoint:

        async def status(**headers):
            async with httpx2.AsyncClient(headers={"accept": "application/json, text/event-stream"}) as web:
                ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
                return (await web.post(endpoint.url, json=ping, headers=headers)).status_code

        assert endpoint.url.startswith("http://127.0.0.1:")
        assert await status(authorization="Bearer open-sesame") == 200
        assert await status() == await status(authorization="Bearer open-barley") == 401
        assert await status(authorization="Bearer open-sesame", host="site.example") == 421
        assert await status(authorization="Bearer open-sesame", origin="https://site.example") == 403
    with pytest.raises(httpx2.ConnectError):
        await status()


async def test_a_port_in_use_is_explained():
    async with serve_http(mcp_server("first", ToolBox())) as endpoint:
        with pytest.raises(SmithyError, match="Address already in use"):
            async with serve_http(mcp_server("second", ToolBox()), httpx2.URL(endpoint.url).port):
                pass


async def test_a_limit_must_name_a_served_tool_as_its_server_does(project, api):
    def agent(rule, **listed):
        server = {"url": endpoint.url, "headers": {"Authorization": f"Bearer {endpoint.token}"}}
        settings = {"mcpServers": {"s": server | listed}, "permissions": {"deny": [rule]}}
        settings["hooks"] = [{"event": "pre_tool", "command": "true", "tools": ["mcp__s__DeleteItem"]}]
        return write(project / "a", {"instructions.md": "Help.", "agent.json": settings})

    api(lambda _: say("Done."))
    async with serve_http(
        mcp_server("s", ToolBox((Tool("deleteItem", "Delete.", WORD, shout),)))
    ) as endpoint:
        with pytest.raises(SmithyError, match="Did you mean 'mcp__s__deleteItem'"):
            await run(agent("mcp__s__delete_item"), grants=("all",))
        assert (await run(agent("mcp__s__deleteItems", tools=["deleteItem"]), grants=("all",))).ok
        await run(agent("mcp__s__purge"), grants=("all",), notify=(said := []).append)
    assert said == ["a limits 'mcp__s__purge', which its server does not offer."]
