"""`smithy serve`: an agent's own tools, and the agent itself, for any MCP client."""

import asyncio
import os
import re
import sys
from dataclasses import replace

from forge_agent.agents.delegation import TASK_SCHEMA
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent, open_tools
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.errors import ToolError, UsageError
from forge_agent.core.text import count
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.tools.mcp.server import mcp_server, serve_http, serve_stdio

TOKEN_VARIABLE = "SMITHY_SERVE_TOKEN"


async def main(flags: Flags) -> Outcome:
    port, token = _http_settings(flags)
    host = make_host(flags, approver=None)  # whoever makes the calls is not at this terminal
    folder = named_agent(flags, host)
    async with open_tools(folder, host) as box:
        if not flags.switch("tools-only"):
            box += ToolBox((_agent_tool(folder, replace(host, approve_grants=None), box),))
        server = mcp_server(folder.name, box)
        if not flags.switch("http"):
            console.err(f"Serving {count(len(box), 'tool')} on stdio.")
            await serve_stdio(server)
            return Outcome()
        async with serve_http(server, port, token) as endpoint:
            console.err(f"Serving {count(len(box), 'tool')} at {endpoint.url}")
            if not token:
                print(f"Token: {endpoint.token}", file=sys.stderr, flush=True)  # the console would mask it
            return await asyncio.Future[Outcome]()  # until a signal cancels it


def _http_settings(flags: Flags) -> tuple[int, str | None]:
    port, token = flags.integer("port") or 0, os.environ.get(TOKEN_VARIABLE)
    if port and not flags.switch("http"):
        raise UsageError("--port goes with --http.")
    if port > 65_535:
        raise UsageError("--port must be at most 65535.")
    if token and flags.switch("http") and not re.fullmatch(r"[!-~]+", token):
        raise UsageError(f"{TOKEN_VARIABLE} must fit in a header: ASCII, with no spaces.")
    return port, token


def _agent_tool(folder: AgentFolder, host: Host, others: ToolBox) -> Tool:
    """Each call is a run of its own, with its own log and budget."""

    async def run(call: Call) -> str:
        async with open_agent(folder, host) as agent:
            snapshot = await agent.submit(call.arguments["task"])
        if not snapshot.ok:
            raise ToolError(f"{folder.name} did not finish: {snapshot.error}")
        return snapshot.output

    name = f"{folder.name}-agent" if folder.name in others.names else folder.name
    return Tool(name, folder.description, TASK_SCHEMA, run)
