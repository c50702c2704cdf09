"""The built-in tools, by name or by collection."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from forge_agent.core.builtins import BUILTINS, COLLECTIONS
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.paths import find_project, user_path
from forge_agent.core.tool import ToolBox
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.workspace import Workspace


def builtin_tools(names: Iterable[str], workspace: Workspace) -> ToolBox:
    wanted = list(dict.fromkeys(names))
    for name in wanted:
        if name not in BUILTINS:
            raise SmithyError(f"There is no built-in tool '{name}'. {suggestion(name, BUILTINS)}")
    box = ToolBox()
    for maker in dict.fromkeys(BUILTINS[name].maker for name in wanted):
        module, _, function = maker.partition(":")
        make = getattr(import_module(f"forge_agent.tools.{module}"), function)
        box += make(workspace)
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
