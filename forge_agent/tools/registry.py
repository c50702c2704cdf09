"""The built-in tools, by name or by collection."""

from collections.abc import Callable, Iterable
from pathlib import Path

from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.paths import find_project, user_path
from forge_agent.core.tool import ToolBox
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.edit import editing_tools
from forge_agent.tools.files import reading_tools
from forge_agent.tools.git_changes import git_tools
from forge_agent.tools.give_up import give_up_tool
from forge_agent.tools.memory import memory_tool
from forge_agent.tools.python.interpreter import python_tool
from forge_agent.tools.search import searching_tools
from forge_agent.tools.shell import command_tools
from forge_agent.tools.tables.tool import query_tool
from forge_agent.tools.todos import todo_tools
from forge_agent.tools.web import Search, web_tools
from forge_agent.tools.workspace import Workspace

# The function that makes each tool. Tools that share state share a function, which is called once.
MAKERS: dict[str, Callable[[Workspace], ToolBox]] = {
    "read": reading_tools,
    "ls": reading_tools,
    "grep": searching_tools,
    "find": searching_tools,
    "webfetch": web_tools,
    "websearch": web_tools,
    "write": editing_tools,
    "edit": editing_tools,
    "bash": command_tools,
    "process": command_tools,
    "todo_set": todo_tools,
    "todo_read": todo_tools,
    "memory": memory_tool,
    "give_up": give_up_tool,
    "python": python_tool,
    "query": query_tool,
    "git_changes": git_tools,
}


def builtin_tools(names: Iterable[str], workspace: Workspace, *, search: Search | None = None) -> ToolBox:
    wanted = list(dict.fromkeys(names))
    for name in wanted:
        if name not in MAKERS:
            raise SmithyError(f"There is no built-in tool '{name}'. {suggestion(name, MAKERS)}")
    box = ToolBox()
    for make in dict.fromkeys(MAKERS[name] for name in wanted):
        box += web_tools(workspace, search) if make is web_tools else make(workspace)
    tools = {tool.name: tool for tool in box}
    return ToolBox(tuple(tools[name] for name in wanted), box.closers)


def tool_box(collection: str, cwd: str | Path | None = None) -> ToolBox:
    """Make a collection's tools, under the default permissions, with nobody to ask."""
    if collection not in COLLECTIONS:
        raise SmithyError(
            f"There is no tool collection '{collection}'. {suggestion(collection, COLLECTIONS)}"
        )
    here = user_path(cwd or Path.cwd()).resolve()
    project = find_project(here)
    sandbox = Sandbox(project, writable="write" in COLLECTIONS[collection])
    return builtin_tools(COLLECTIONS[collection], Workspace(here, sandbox, Permissions(project)))
