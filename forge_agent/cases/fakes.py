"""Replacing tools with a case's fake results, and keeping a trial run away from real systems."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, repeat

from pydantic import JsonValue

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import ToolWrapper
from forge_agent.cases.reach import ToolReach
from forge_agent.core.approval import Question
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.safety.permissions.rules import Rule

_NOT_FOR_REAL = "it can reach a real system, and readOnly does not list it. Give its result under `fakes`."
_ASKS_FOR_REAL = (
    "The agent is only being tried, but this call would reach the real system, and may change it."
)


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


def guard_online_tools(reach: ToolReach, held_back: list[str]) -> ToolWrapper:
    """Let a tool that has the network run only if it changes nothing, or if the user approves that call.

    Each call that is not run adds its tool's name to `held_back`.
    """
    approver, asking = reach.host.approver, asyncio.Lock()

    def guard(tool: Tool) -> Tool:
        async def run(call: Call) -> str:
            subject = json.dumps(call.arguments, ensure_ascii=False)
            async with asking:
                question = Question(tool.name, subject, _ASKS_FOR_REAL, "", arguments=call.arguments)
                approved = approver is not None and (await approver(question)).choice != "no"
            if not approved:
                held_back.append(tool.name)
                raise ToolError(f"{tool.name} was not run: {_NOT_FOR_REAL}")
            return await tool.run(call)

        return replace(tool, run=run)

    def wrap(member: AgentFolder, box: ToolBox) -> ToolBox:
        harmless = (*member.settings.read_only, *(of_kind("web") - member.settings.tool_overrides.keys()))
        online = (name for name in box.names if reach.is_online(member.path, name))
        unsafe = {name for name in online if not any(Rule(each).covers(name) for each in harmless)}
        return box.map(lambda tool: guard(tool) if tool.name in unsafe else tool)

    return wrap
