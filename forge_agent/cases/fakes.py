"""Tools that do not run: a case's fakes, and those that a build must not let near a real system."""

import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, repeat

from pydantic import JsonValue

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import ToolWrapper
from forge_agent.cases.reach import ToolReach
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call, Tool, ToolBox


def fake_tools(fakes: Mapping[str, JsonValue]) -> ToolWrapper:
    """Answer each faked tool's calls with its results in turn, and then with the last. Rules still apply."""
    listed = {name: results if isinstance(results, list) else [results] for name, results in fakes.items()}
    queues = {name: chain(results, repeat(results[-1])) for name, results in listed.items()}

    def fake(tool: Tool) -> Tool:
        async def run(call: Call) -> str:
            result = next(queues[tool.name])
            return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)

        return replace(tool, run=run) if tool.name in queues else tool

    return lambda member, box: box.map(fake)


def refusing(tool: Tool, reason: str) -> Tool:
    async def run(call: Call) -> str:
        raise ToolError(f"{tool.name} was not run: {reason}")

    return replace(tool, run=run)


def only_read_only_online(reach: ToolReach) -> ToolWrapper:
    """Keep each tool that has the network from running, unless `readOnly` lists it or it reads the web."""

    def wrap(member: AgentFolder, box: ToolBox) -> ToolBox:
        web = of_kind("web") - member.settings.tool_overrides.keys()
        harmless = (*member.settings.read_only, *web)
        reason = "it can reach a real system, and readOnly does not list it. Give its result under `fakes`."
        unsafe = {name for name in box.names if reach.is_online(member.path, name) and name not in harmless}
        return box.map(lambda tool: refusing(tool, reason) if tool.name in unsafe else tool)

    return wrap
