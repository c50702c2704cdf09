"""A coding assistant's CLI as a model. It only thinks: the conductor still runs every tool."""

from dataclasses import replace
from typing import TYPE_CHECKING

from forge_agent.agents.folder.settings import Settings
from forge_agent.agents.host import Host
from forge_agent.agents.models import HARNESSES
from forge_agent.core.events import Configured, Listener, Replied
from forge_agent.core.resources import prompt
from forge_agent.gateway.model import Request
from forge_agent.runtime.config import AgentConfig
from forge_agent.runtime.models import Models

if TYPE_CHECKING:
    from forge_agent.agents.harness.process import Session


class HarnessModels(Models):
    """One agent's models, any of which may be a harness."""

    def __init__(self, settings: Settings, host: Host) -> None:
        super().__init__(host.invoke)
        self._settings, self._host = settings, host
        self._api, self.invoke = self.invoke, self._route
        self._session: Session | None = None

    def setup(self, config: AgentConfig) -> Configured:
        if (name := self.current(config)) not in HARNESSES:
            return super().setup(config)
        return Configured(name, config.system, tuple(tool.definition for tool in config.tools))

    def window(self, config: AgentConfig) -> int | None:
        """A CLI compacts its own conversation."""
        return None if self.current(config) in HARNESSES else super().window(config)

    async def aclose(self) -> None:
        await self._end_session()
        await super().aclose()

    async def _route(self, request: Request, report: Listener) -> Replied:
        if not (self._session and self._session.deliver(request)):
            await self._end_session()
        if request.model not in HARNESSES:
            return await self._api(request, report)
        try:
            self._session = self._session or await self._start_session(request)
            reply = await self._session.reply(report)
        except BaseException:
            await self._end_session()
            raise
        if not reply.turn.calls:
            await self._end_session()
        return reply

    async def _start_session(self, request: Request) -> "Session":
        from forge_agent.agents.harness.clis import CLIS
        from forge_agent.agents.harness.process import Session

        system = prompt("harness/system", system=request.system, cwd=self._host.cwd)
        cli = CLIS[request.model](replace(request, system=system), self._settings, self._host.config)
        return await Session(cli).start()

    async def _end_session(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.aclose()
