"""The tools of an agent's MCP servers."""

import asyncio
import base64
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from mcp import types

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.pictures import picture
from forge_agent.core.redaction import Secrets
from forge_agent.core.text import MAX_OUTPUT_CHARS, clip, count
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.tools.mcp.config import McpServer
from forge_agent.tools.mcp.connection import ServerConnection
from forge_agent.tools.mcp.shapes import api_names, api_schema
from forge_agent.tools.workspace import Workspace

MAX_DESCRIPTION_CHARS = 4_000
MAX_PICTURES = 10  # in one result


async def mcp_tools(
    servers: Mapping[str, McpServer],
    workspace: Workspace,
    notify: Callable[[str], None],
    user: str | None = None,
) -> ToolBox:
    """Gather the tools of each server that answers, and `notify` the user of those that do not."""
    connections = [
        ServerConnection(*entry, workspace.cwd, workspace.secrets, user) for entry in servers.items()
    ]

    async def close() -> None:
        await asyncio.gather(*(connection.aclose() for connection in connections))

    try:
        listings = await asyncio.gather(*(_allowed_tools(connection, notify) for connection in connections))
        found = [(each, tool) for each, tools in zip(connections, listings, strict=True) for tool in tools]
        names = api_names([(connection.name, tool.name) for connection, tool in found])
        tools = [_tool(name, *pair, workspace) for name, pair in zip(names, found, strict=True)]
        # A server's instructions go with its first tool. In the system prompt they would carry our authority.
        owners = [connection for connection, _ in found]
        for connection in dict.fromkeys(owners):
            first = owners.index(connection)
            tools[first] = replace(
                tools[first], description=tools[first].description + _instructions(connection)
            )
    except BaseException:
        await close()
        raise
    return ToolBox(tuple(tools), (close,))


async def describe_server(name: str, server: McpServer, cwd: Path) -> str:
    """List the tools by the names that the `tools` setting takes: a line each, or only names if many."""
    connection = ServerConnection(name, server, cwd, Secrets())
    try:
        tools = list(filter(_callable, await connection.list_tools()))
    finally:
        await connection.aclose()
    # Once `tools` names a few, those are shown in full.
    chosen = [tool for tool in tools if server.tools is None or tool.name in server.tools]
    lines = "\n".join(map(_summary, chosen))
    if len(lines) > MAX_OUTPUT_CHARS:
        lines = ", ".join(tool.name for tool in chosen)
    lines += _instructions(connection)
    return clip(connection.secrets.mask(f"The MCP server '{name}' has {count(len(tools), 'tool')}.\n{lines}"))


def _instructions(connection: ServerConnection) -> str:
    text = clip(connection.secrets.mask(connection.instructions.strip()), MAX_DESCRIPTION_CHARS)
    return text and f"\n\nThe server '{connection.name}' says of all its tools:\n{text}"


def _callable(tool: types.Tool) -> bool:
    """Say whether a tool takes plain calls. One that runs only as an MCP task does not."""
    return not (tool.execution and tool.execution.task_support == "required")


def _summary(tool: types.Tool) -> str:
    schema, _ = api_schema(tool.input_schema)
    parameters = ", ".join(name + "?" * (name not in schema["required"]) for name in schema["properties"])
    mark = " [read-only]" if tool.annotations and tool.annotations.read_only_hint else ""
    return f"{tool.name}({parameters}){mark}: {shorten(tool.description or '', 160, placeholder='…')}"


async def _allowed_tools(connection: ServerConnection, notify: Callable[[str], None]) -> list[types.Tool]:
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
        elif connection.server.tools and not _callable(offered[name]):
            notify(
                f"'{name}' of the MCP server '{connection.name}' is left out: it runs only as an MCP task."
            )
    # Sorted, since a change in the order would spoil the prompt cache.
    return [offered[name] for name in sorted(offered) if name in allowed and _callable(offered[name])]


def _tool(name: str, connection: ServerConnection, remote: types.Tool, workspace: Workspace) -> Tool:
    parameters, server_names = api_schema(remote.input_schema)

    async def run(call: Call) -> str:
        arguments = {server_names.get(key, key): value for key, value in call.arguments.items()}
        result = await connection.call(remote.name, arguments)
        text = "\n".join(await _lines(result.content, call))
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


async def _lines(content: list[types.ContentBlock], call: Call) -> list[str]:
    """Describe each block in text, and add the pictures among them to the call's result."""
    lines, shown = [], 0
    for block in content:
        line = _text(block)
        if shown < MAX_PICTURES and (data := _picture_data(block)):
            with suppress(ToolError, ValueError):  # a damaged one keeps its line
                call.show(await asyncio.to_thread(picture, base64.b64decode(data)))
                shown += 1
                line = f"[Picture {shown}]"
        lines.append(line)
    return lines


def _picture_data(block: types.ContentBlock) -> str | None:
    match block:
        case types.ImageContent():
            return block.data
        case types.EmbeddedResource(resource=types.BlobResourceContents() as resource):
            return resource.blob if (resource.mime_type or "").startswith("image/") else None
    return None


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
