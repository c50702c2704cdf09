"""`maxCalls`: how often each tool may run in one task, counting the calls of subagents."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.core.errors import Denied
from forge_agent.core.events import CallCounted
from forge_agent.core.text import count
from forge_agent.core.tool import Call, Tool
from forge_agent.core.turns import Json, ToolCallBlock


@dataclass(frozen=True)
class CallLimit:
    key: str  # names it in the run's log
    tool: str
    most: int

    def applies(self, tool: str, arguments: Json) -> bool:
        """Say whether a call counts. A server's limit covers all its tools, and `bash`'s covers `process`."""
        if self.tool.startswith("mcp__"):
            return f"{tool}__".startswith(f"{self.tool}__")
        return tool == self.tool or ((self.tool, tool) == ("bash", "process") and "command" in arguments)


@dataclass(frozen=True)
class CallCounter:
    """The limits of an agent, and of every agent above it."""

    limits: tuple[CallLimit, ...] = ()
    prefix: str = ""  # of the keys: the path of subagents that leads here, as in "researcher/"
    outside_tasks: list[str] = field(
        default_factory=list
    )  # the count for tools called over MCP, with no task

    def with_limits_of(self, agent: AgentFolder, *, is_subagent: bool) -> "CallCounter":
        prefix = f"{self.prefix}{agent.name}/" if is_subagent else self.prefix
        added = (CallLimit(prefix + tool, tool, most) for tool, most in agent.settings.max_calls.items())
        return CallCounter((*self.limits, *added), prefix)

    def around(self, tool: Tool) -> Tool:
        async def run(call: Call) -> str:
            if not call.progress:  # a subagent that goes on after a pause was counted when it began
                self._count(tool.name, call)
            return await tool.run(call)

        return replace(tool, run=run, precheck=partial(self._check, tool.name)) if self.limits else tool

    def _check(self, tool: str, call: Call, ahead: Sequence[ToolCallBlock] = ()) -> None:
        """Refuse a call that would pass a limit, once the calls `ahead` of it have run."""
        used = call.counted() if call.counted else self.outside_tasks
        for limit in self._limits_on(tool, call):
            if used.count(limit.key) + sum(limit.applies(c.name, c.input) for c in ahead) >= limit.most:
                calls = count(limit.most, "call")
                raise Denied(f"{tool} was not run: maxCalls allows {calls} of {limit.tool} in one task.")

    def _count(self, tool: str, call: Call) -> None:
        """Count the call or refuse it. Nothing is awaited, so parallel calls cannot share the last one."""
        self._check(tool, call)
        for limit in self._limits_on(tool, call):
            call.report(CallCounted(limit.key))
            if not call.counted:
                self.outside_tasks.append(limit.key)

    def _limits_on(self, tool: str, call: Call) -> list[CallLimit]:
        return [limit for limit in self.limits if limit.applies(tool, call.arguments)]
