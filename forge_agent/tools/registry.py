"""The built-in tools, by name or by collection."""

from collections.abc import Iterable
from pathlib import Path

from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.paths import find_project, user_path
from forge_agent.core.tool import ToolBox
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.collections import COLLECTIONS
from forge_agent.tools.edit import editing_tools
from forge_agent.tools.files import reading_tools
from forge_agent.tools.search import searching_tools
from forge_agent.tools.shell import command_tools
from forge_agent.tools.todos import todo_tools
from forge_agent.tools.web import Search, web_tools
from forge_agent.tools.workspace import Workspace


def builtin_tools(names: Iterable[str], workspace: Workspace, *, search: Search | None = None) -> ToolBox:
    box = (
        reading_tools(workspace)
        + searching_tools(workspace)
        + editing_tools(workspace)
        + command_tools(workspace)
        + web_tools(workspace, search)
        + todo_tools(workspace)
    )
    tools = {tool.name: tool for tool in box}
    wanted = list(dict.fromkeys(names))
    for name in wanted:
        if name not in tools:
            raise SmithyError(f"There is no built-in tool '{name}'. {suggestion(name, tools)}")
    return ToolBox(tuple(tools[name] for name in wanted), box.closers)


def tool_box(collection: str, cwd: str | Path | None = None) -> ToolBox:
    """A collection's tools under the default permissions, with nobody to ask."""
    if collection not in COLLECTIONS:
        raise SmithyError(
            f"There is no tool collection '{collection}'. {suggestion(collection, COLLECTIONS)}"
        )
    here = user_path(cwd or Path.cwd()).resolve()
    project = find_project(here)
    sandbox = Sandbox(project, writable="write" in COLLECTIONS[collection])
    return builtin_tools(COLLECTIONS[collection], Workspace(here, sandbox, Permissions(project)))
