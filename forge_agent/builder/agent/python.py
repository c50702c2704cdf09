"""Lets each call of the builder's `python` name the listed libraries that it needs."""

from dataclasses import replace

from forge_agent.core.errors import ToolError
from forge_agent.core.resources import prompt
from forge_agent.core.schema import TEXTS
from forge_agent.core.tool import Call, Tool
from forge_agent.core.turns import Json
from forge_agent.tools.libraries import Libraries
from forge_agent.tools.python.listed import is_listed
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace


def with_libraries(python: Tool, workspace: Workspace) -> Tool:
    async def run(call: Call) -> str:
        if not (names := tuple(sorted(set(call.arguments.get("libraries", ()))))):
            return await python.run(call)
        if unlisted := [name for name in names if not is_listed(name)]:
            raise ToolError(f"These are not listed libraries: {', '.join(unlisted)}.")
        box = builtin_tools(["python"], replace(workspace, libraries=Libraries(names)))
        try:
            return await box.tools[0].run(call)
        finally:
            await box.aclose()

    properties = python.parameters["properties"] | {"libraries": TEXTS}
    schema = python.parameters | {"properties": properties}

    async def admit(arguments: Json) -> Json:
        plain = {key: value for key, value in arguments.items() if key != "libraries"}
        return arguments | await python.admit(plain)

    return replace(python, description=prompt("building/python"), parameters=schema, admit=admit, run=run)
