"""`maxCalls`: how often each tool may run in one task, counting the calls of subagents."""

from dataclasses import dataclass, field, replace

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.core.errors import Denied
from forge_agent.core.events import CallCounted
from forge_agent.core.text import count
from forge_agent.core.tool import Call, Tool
from forge_agent.core.turns import Json


@dataclass(frozen=True)
class CallLimit:
    key: str  # names it in the run's log
    tool: str
    most: int

    def applies(self, tool: str, arguments: Json) -> bool:
        """A server's limit covers all its tools, and a command counts as `bash` even in the background."""
        if self.tool.startswith("mcp__"):
            return f"{tool}__".startswith(f"{self.tool}__")
        return tool == self.tool or ((self.tool, tool) == ("bash", "process") and "command" in arguments)


@dataclass(frozen=True)
class CallCounter:
    limits: tuple[CallLimit, ...] = ()
    prefix: str = ""  # of the keys: the names of the subagents on the way here
    outside_tasks: list[str] = field(default_factory=list)  # the count for tools that are served directly

    def with_limits_of(self, agent: AgentFolder, *, is_subagent: bool) -> "CallCounter":
        prefix = f"{self.prefix}{agent.name}/" if is_subagent else self.prefix
        added = (CallLimit(prefix + tool, tool, most) for tool, most in agent.settings.max_calls.items())
        return CallCounter((*self.limits, *added), prefix)

    def around(self, tool: Tool) -> Tool:
        async def run(call: Call) -> str:
            if not call.progress:  # a subagent that goes on after a pause was counted when it began
                self._count(tool.name, call)
            return await tool.run(call)

        return replace(tool, run=run) if self.limits else tool

    def _count(self, tool: str, call: Call) -> None:
        """Count the call or refuse it. Nothing is awaited, so parallel calls cannot share the last one."""
        limits = [limit for limit in self.limits if limit.applies(tool, call.arguments)]
        used = call.counted() if call.counted else self.outside_tasks
        for limit in limits:
            if used.count(limit.key) >= limit.most:
                calls = count(limit.most, "call")
                raise Denied(f"{tool} was not run: maxCalls allows {calls} of {limit.tool} in one task.")
        for limit in limits:
            call.report(CallCounted(limit.key))
            if not call.counted:
                self.outside_tasks.append(limit.key)
