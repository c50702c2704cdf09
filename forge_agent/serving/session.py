"""An agent that is open on one conversation's log. It stays open briefly between tasks that come quickly."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, replace
from typing import Protocol

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.launch import describe_run, open_agent
from forge_agent.core.events import Event, Listener, Replied
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.gateway.model import BorrowedModel, InvokeModel, Request
from forge_agent.runtime.agent import Agent
from forge_agent.serving.database import Database
from forge_agent.serving.limits import UserLimits
from forge_agent.serving.logs import LocalLog, load_log
from forge_agent.serving.store import Claim, Store
from forge_agent.serving.user_folders import user_folder


@dataclass(frozen=True)
class Served:
    """An agent, and what all its tasks on this replica share. The host's model is open."""

    folder: AgentFolder
    host: Host
    database: Database
    store: Store
    limits: UserLimits


class Supervisor(Protocol):
    """Hears what the agent does in a task, and may stop a call by raising an error."""

    def listen(self, event: Event) -> None: ...

    async def before_model_call(self) -> None: ...

    async def before_tool_call(self) -> None: ...


class ServedSession:
    """One open agent. Open and close it from the same asyncio task, as MCP clients require."""

    _supervisor: Supervisor

    def __init__(self, served: Served) -> None:
        self._served = served
        self._resources = AsyncExitStack()
        self._open: tuple[Agent, LocalLog] | None = None

    async def open(self, claim: Claim, supervisor: Supervisor) -> tuple[Agent, LocalLog]:
        """Open the agent for a task, unless it is open and no other replica has added to its log since."""
        self._supervisor = supervisor
        if self._open and self._open[1].stored_size == claim.log_size:
            return self._open
        await self.aclose()
        served = self._served
        assert served.host.invoke
        host = replace(
            served.host,
            user=claim.task.user,
            user_folder=user_folder(served.folder, served.host.project, served.database, claim.task.user),
            invoke=_CheckedModel(served.host.invoke, lambda: self._supervisor.before_model_call()),
            wrap_tools=(*served.host.wrap_tools, self._checked_tools),
        )
        stored = await served.database.transact(load_log, claim.task.run)
        local = LocalLog(stored, describe_run(served.folder, host))
        self._resources.enter_context(closing(local))
        agent = await self._resources.enter_async_context(open_agent(served.folder, host, local.log))
        agent.subscribe(lambda event: self._supervisor.listen(event))
        self._open = agent, local
        return self._open

    async def aclose(self) -> None:
        """End the agent's processes. The session can be opened again."""
        self._open = None
        await self._resources.aclose()

    def _checked_tools(self, folder: AgentFolder, box: ToolBox) -> ToolBox:
        def checked(tool: Tool) -> Tool:
            async def run(call: Call) -> str:
                await self._supervisor.before_tool_call()
                return await tool.run(call)

            return replace(tool, run=run)

        return box.map(checked)


class _CheckedModel(BorrowedModel):
    def __init__(self, wrapped: InvokeModel, check: Callable[[], Awaitable[None]]) -> None:
        super().__init__(wrapped)
        self._check = check

    async def __call__(self, request: Request, report: Listener) -> Replied:
        await self._check()
        return await self.wrapped(request, report)
