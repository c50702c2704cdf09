"""Runs a coding assistant's CLI as a model. The CLI only thinks: Smithy still runs every tool."""

from dataclasses import replace
from typing import TYPE_CHECKING

from forge_agent.agents.models import HARNESSES
from forge_agent.core.config import Config
from forge_agent.core.events import Listener, Replied
from forge_agent.core.resources import prompt
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import BorrowedModel, InvokeModel, Model, Request, WrapperModel

if TYPE_CHECKING:
    from forge_agent.agents.harness.process import HarnessProcess


def open_model(config: Config, given: InvokeModel | None = None) -> Model:
    """Return the real providers and harnesses, or the `given` model. Closing it leaves `given` open."""
    if isinstance(given, Model):
        return BorrowedModel(given)
    return HarnessRouter(given or Gateway(config), config)


class HarnessRouter(WrapperModel):
    """Sends a request that names a harness to its CLI, and any other to the wrapped model."""

    def __init__(self, wrapped: InvokeModel, config: Config) -> None:
        super().__init__(wrapped)
        self._config = config
        self._processes: dict[str, HarnessProcess] = {}  # by conversation

    async def __call__(self, request: Request, report: Listener) -> Replied:
        conversation = request.conversation
        if (process := self._processes.get(conversation)) and not process.deliver(request):
            await self._stop(conversation)
        if request.model not in HARNESSES:
            return await self.wrapped(request, report)
        process = self._processes.pop(conversation, None) or await self._start(request)
        try:
            reply = await process.reply(report)
        except BaseException:
            await process.aclose()
            raise
        if reply.turn.calls:  # the process waits for the result
            self._processes[conversation] = process
        else:
            await process.aclose()
        return reply

    def served_by(self, name: str) -> str:
        return "" if name in HARNESSES else super().served_by(name)

    def context_window(self, name: str) -> int | None:
        """Return None for a harness, which compacts its own conversation."""
        return None if name in HARNESSES else super().context_window(name)

    async def release(self, conversation: str) -> None:
        await self._stop(conversation)
        await super().release(conversation)

    async def aclose(self) -> None:
        for conversation in list(self._processes):
            await self._stop(conversation)
        await super().aclose()

    async def _start(self, request: Request) -> "HarnessProcess":
        from forge_agent.agents.harness.clis import CLIS
        from forge_agent.agents.harness.process import HarnessProcess

        system = prompt("harness/system", system=request.system, cwd=request.options.cwd or ".")
        cli = CLIS[request.model](replace(request, system=system), self._config)
        return await HarnessProcess(cli).start()

    async def _stop(self, conversation: str) -> None:
        if process := self._processes.pop(conversation, None):
            await process.aclose()
