"""`smithy serve`: an agent's own tools, and the agent itself, for any MCP client."""

import asyncio
import logging
import os
import re
import secrets
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

from starlette.applications import Starlette

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import require_grants
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent, open_tools
from forge_agent.agents.mcp_server import mcp_app, mcp_server, serve_stdio, with_token
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.specs.serve import CONVERSING, LISTENING
from forge_agent.cli.terminal import console
from forge_agent.core.errors import ToolError, UsageError
from forge_agent.core.listening import LOOPBACK, listening
from forge_agent.core.schema import TASK_SCHEMA
from forge_agent.core.text import count
from forge_agent.core.tool import Call, Tool, ToolBox

TOKEN_VARIABLE = "SMITHY_SERVE_TOKEN"
MIN_PUBLIC_TOKEN_CHARS = 16


async def main(flags: Flags) -> Outcome:
    _check_flags(flags)
    host = make_host(flags, approver=None)  # whoever makes the calls is not at this terminal
    folder = named_agent(flags, host)
    await require_grants(folder, host, triggers=flags.switch("http") and not flags.switch("tools-only"))
    async with open_tools(folder, host) as box:
        if not flags.switch("tools-only"):
            box += ToolBox((_agent_tool(folder, replace(host, approve_grants=None), box),))
        server = mcp_server(folder.name, box)
        if not flags.switch("http"):
            console.err(f"Serving {count(len(box), 'tool')} on stdio.")
            await serve_stdio(server)
            return Outcome()
        address, chosen = flags.value("host") or LOOPBACK, os.environ.get(TOKEN_VARIABLE)
        token, mcp = chosen or secrets.token_urlsafe(32), mcp_app(server, address)
        link = None
        async with AsyncExitStack() as stack:
            if flags.switch("tools-only"):
                url = await stack.enter_async_context(
                    listening(with_token(mcp, token), address, _port(flags))
                )
                console.err(f"Serving {count(len(box), 'tool')} at {url}/mcp")
            else:
                url, link = await stack.enter_async_context(_conversing(flags, folder, host, mcp, token))
                console.err(f"Serving {folder.name} at {url} and {count(len(box), 'tool')} at {url}/mcp")
            if not chosen:
                print(f"Token: {token}", file=sys.stderr, flush=True)  # the console would mask it
            if link:
                print(f"Open the page: {link}", file=sys.stderr, flush=True)
            if not flags.switch("tools-only"):
                _explain_sharing(folder, host)
            return await asyncio.Future[Outcome]()  # until a signal cancels it


@asynccontextmanager
async def _conversing(
    flags: Flags, folder: AgentFolder, host: Host, mcp: Starlette, token: str
) -> AsyncIterator[tuple[str, str | None]]:
    """Hold conversations while the block runs. Yields the URL, and a link if the token is a new one."""
    os.environ.setdefault("OTEL_INSTRUMENTATION_A2A_SDK_ENABLED", "false")  # the SDK's deprecated tracing
    logging.getLogger("a2a").setLevel(logging.ERROR)  # it warns of each request that is turned down
    from forge_agent.serving.app import web_app
    from forge_agent.serving.conversations import Options, open_conversations
    from forge_agent.serving.database import open_database
    from forge_agent.serving.page.sign_in import new_link
    from forge_agent.serving.triggers.polling import polling_triggers

    options = Options(
        user_approvals=flags.switch("user-approvals"),
        user_rate=flags.integer("user-rate") or Options.user_rate,
        user_daily_cost=flags.number("user-daily-cost"),
        jobs=flags.integer("jobs") or Options.jobs,
        takeover=flags.number("takeover") or Options.takeover,
    )
    with open_database(flags.value("db"), host.project) as database:
        async with (
            open_conversations(folder, host, database, options) as conversations,
            listening(
                web_app(conversations, mcp, token), flags.value("host") or LOOPBACK, _port(flags)
            ) as url,
            polling_triggers(conversations),
        ):
            try:
                yield url, None if os.environ.get(TOKEN_VARIABLE) else await new_link(database, token, url)
            finally:
                await conversations.replica.stop()  # while the clients that await answers are connected


def _explain_sharing(folder: AgentFolder, host: Host) -> None:
    """Say how the agent's code will differ for users from what the operator has tried."""
    from forge_agent.serving.user_folders import has_user_folders

    runs_code = any(member.tools or "bash" in member.builtin_tools for member in folder.walk())
    if runs_code and not host.no_sandbox and has_user_folders(folder, host.project):
        console.err(
            "For users, commands and tools write only in their own folder and in sandbox.write paths."
        )


def _port(flags: Flags) -> int:
    return flags.integer("port") or 0


def _check_flags(flags: Flags) -> None:
    http, token = flags.switch("http"), os.environ.get(TOKEN_VARIABLE)
    for spec in (*LISTENING, *CONVERSING):
        given = flags.switch(spec.name) if spec.kind == "switch" else flags.value(spec.name)
        if given and not http:
            raise UsageError(f"--{spec.name} goes with --http.")
        if given and spec in CONVERSING and flags.switch("tools-only"):
            raise UsageError(f"--{spec.name} is for conversations, and --tools-only holds none.")
    if _port(flags) > 65_535:
        raise UsageError("--port must be at most 65535.")
    if token and http and not re.fullmatch(r"[!-~]+", token):
        raise UsageError(f"{TOKEN_VARIABLE} must fit in a header: ASCII, with no spaces.")
    is_local = flags.value("host") in (None, LOOPBACK, "localhost", "::1")
    if token and not is_local and len(token) < MIN_PUBLIC_TOKEN_CHARS:
        raise UsageError(f"With --host, {TOKEN_VARIABLE} needs at least {MIN_PUBLIC_TOKEN_CHARS} characters.")


def _agent_tool(folder: AgentFolder, host: Host, others: ToolBox) -> Tool:
    """Offer the agent itself as a tool. Each call is a new run, with its own log and budget."""

    async def run(call: Call) -> str:
        async with open_agent(folder, host) as agent:
            snapshot = await agent.submit(call.arguments["task"])
        if not snapshot.ok:
            raise ToolError(f"{folder.name} did not finish: {snapshot.error}")
        return snapshot.output

    name = f"{folder.name}-agent" if folder.name in others.names else folder.name
    return Tool(name, folder.description, TASK_SCHEMA, run)
