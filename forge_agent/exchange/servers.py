"""How other tools spell an MCP server. Each entry of a config file goes by "section//key"."""

import json
import re

from forge_agent.core.turns import Json
from forge_agent.tools.mcp.config import VARIABLE, McpServer


def _as_json(server: McpServer, variable: str = r"\g<0>") -> Json:
    """Write the server as `.mcp.json` does, with each `${NAME}` in the target's spelling."""
    text = server.model_dump_json(exclude_defaults=True, exclude={"tools", "timeout", "roots"})
    return {"type": server.transport, **json.loads(VARIABLE.sub(variable, text))}


def claude_server(name: str, server: McpServer, approved: bool) -> Json:
    return {f"mcpServers//{name}": _as_json(server)}


def vscode_server(name: str, server: McpServer, approved: bool) -> Json:
    return {f"servers//{name}": _as_json(server, r"${env:\1}")}


def copilot_server(name: str, server: McpServer, approved: bool) -> Json:
    tools = ["*"] if server.tools is None else list(server.tools)
    return {f"mcpServers//{name}": _as_json(server) | {"tools": tools}}


def opencode_server(name: str, server: McpServer, approved: bool) -> Json:
    entry = _as_json(server, r"{env:\1}")
    if server.command:
        command = [entry["command"], *entry.get("args", ())]
        entry = {"type": "local", "command": command, "environment": entry.get("env", {})}
    # It is turned off for the project as a whole, and the agent's own permissions turn it on.
    kind = {"type": "local" if server.command else "remote", "enabled": approved}
    return {f"mcp//{name}": entry | kind, f"tools//{name}_*": False}


def codex_server(name: str, server: McpServer, approved: bool) -> Json:
    passed = [key for key, value in server.env.items() if VARIABLE.sub(r"$\1", value) == f"${key}"]
    token = re.fullmatch(r"Bearer \$\{(\w+)\}", server.headers.get("Authorization", ""))
    headers = {key: value for key, value in server.headers.items() if not (token and key == "Authorization")}
    named = {key: found[1] for key, value in headers.items() if (found := VARIABLE.fullmatch(value))}
    entry = {
        "command": server.command,
        "args": list(server.args),
        "env": {key: value for key, value in server.env.items() if key not in passed},
        "env_vars": passed,
        "url": server.url,
        "bearer_token_env_var": token and token[1],
        "http_headers": {key: value for key, value in headers.items() if key not in named},
        "env_http_headers": named,
    }
    tools = {} if server.tools is None else {"enabled_tools": list(server.tools)}
    return {f"mcp_servers//{name}": {k: v for k, v in entry.items() if v} | tools | {"enabled": approved}}
