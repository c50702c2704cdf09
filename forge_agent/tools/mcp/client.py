"""The tools of an agent's MCP servers."""

import asyncio
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from textwrap import shorten

from mcp import types

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.redaction import Secrets
from forge_agent.core.text import MAX_OUTPUT_CHARS, clip, count
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.tools.mcp.config import McpServer
from forge_agent.tools.mcp.connection import Connection
from forge_agent.tools.mcp.shapes import api_names, api_schema
from forge_agent.tools.workspace import Workspace

MAX_DESCRIPTION_CHARS = 4_000


async def mcp_tools(
    servers: Mapping[str, McpServer], workspace: Workspace, notify: Callable[[str], None]
) -> ToolBox:
    """The tools of each server that answers. `notify` hears of the others."""
    connections = [Connection(*entry, workspace.cwd, workspace.secrets) for entry in servers.items()]

    async def close() -> None:
        await asyncio.gather(*(connection.aclose() for connection in connections))

    try:
        listings = await asyncio.gather(*(_allowed_tools(connection, notify) for connection in connections))
        found = [(each, tool) for each, tools in zip(connections, listings, strict=True) for tool in tools]
        names = api_names([(connection.name, tool.name) for connection, tool in found])
        tools = tuple(_tool(name, *pair, workspace) for name, pair in zip(names, found, strict=True))
    except BaseException:
        await close()
        raise
    return ToolBox(tools, (close,))


async def describe_server(name: str, server: McpServer, cwd: Path) -> str:
    """A line for each tool, under the name that the `tools` setting takes. Only names, if there are many."""
    connection = Connection(name, server, cwd, Secrets())
    try:
        tools = await connection.list_tools()
    finally:
        await connection.aclose()
    # With an allow-list, a second look shows the chosen few in full.
    chosen = [tool for tool in tools if server.tools is None or tool.name in server.tools]
    lines = "\n".join(map(_summary, chosen))
    if len(lines) > MAX_OUTPUT_CHARS:
        lines = ", ".join(tool.name for tool in chosen)
    return clip(connection.secrets.mask(f"The MCP server '{name}' has {count(len(tools), 'tool')}.\n{lines}"))


def _summary(tool: types.Tool) -> str:
    schema, _ = api_schema(tool.input_schema)
    parameters = ", ".join(name + "?" * (name not in schema["required"]) for name in schema["properties"])
    mark = " [read-only]" if tool.annotations and tool.annotations.read_only_hint else ""
    return f"{tool.name}({parameters}){mark}: {shorten(tool.description or '', 160, placeholder='…')}"


async def _allowed_tools(connection: Connection, notify: Callable[[str], None]) -> list[types.Tool]:
    try:
        offered = {tool.name: tool for tool in await connection.list_tools()}
    except ToolError as error:
        notify(str(error))
        return []
    allowed = offered if connection.server.tools is None else connection.server.tools
    for name in allowed:
        if name not in offered:
            hint = clip(suggestion(name, offered), 500)
            notify(f"The MCP server '{connection.name}' has no tool '{name}'. {hint}")
    # Sorted, since a change in the order would spoil the prompt cache.
    return [offered[name] for name in sorted(offered) if name in allowed]


def _tool(name: str, connection: Connection, remote: types.Tool, workspace: Workspace) -> Tool:
    parameters, theirs = api_schema(remote.input_schema)

    async def run(call: Call) -> str:
        arguments = {theirs.get(key, key): value for key, value in call.arguments.items()}
        result = await connection.call(remote.name, arguments)
        text = "\n".join(map(_text, result.content))
        if not text and result.structured_content is not None:
            text = json.dumps(result.structured_content, ensure_ascii=False)
        text = clip(workspace.secrets.mask(text), MAX_KEPT_CHARS)
        if result.is_error:
            raise ToolError(text or f"{name} failed, and its server did not say why.")
        return text

    description = workspace.secrets.mask(remote.description or remote.title or remote.name)
    return workspace.under_rules(
        Tool(name, clip(description, MAX_DESCRIPTION_CHARS), parameters, run, max_chars=MAX_OUTPUT_CHARS)
    )


def _text(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent():
            return block.text
        case types.ResourceLink():
            return f"[A link to {block.name}: {block.uri}]"
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return f"[{resource.uri}]\n{resource.text}"
        case types.EmbeddedResource():
            return f"[{block.resource.uri}: {block.resource.mime_type or 'binary data'}, not shown]"
        case _:
            return f"[{block.mime_type}, about {len(block.data) * 3 // 4:,} bytes, not shown]"
