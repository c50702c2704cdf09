"""Which of an agent's models is in use: the first that has not proved unavailable."""

from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.events import Configured
from forge_agent.gateway.catalog import resolve
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import InvokeModel
from forge_agent.runtime.config import AgentConfig


class Models:
    def __init__(self, invoke: InvokeModel | None) -> None:
        self.invoke = invoke or Gateway()
        self._gateway = self.invoke if isinstance(self.invoke, Gateway) else None
        self._borrowed = invoke is not None
        self._unavailable: set[str] = set()

    def current(self, config: AgentConfig) -> str:
        return next(iter(self._available(config)), config.model)

    def setup(self, config: AgentConfig) -> Configured:
        model = self.current(config)
        card = resolve(model, self._gateway.config) if self._gateway else None
        served_by = f"{card.provider}/{card.id}" if card else ""
        return Configured(model, config.system, tuple(tool.definition for tool in config.tools), served_by)

    def window(self, config: AgentConfig) -> int | None:
        if config.context_window or not self._gateway:
            return config.context_window
        return self._gateway.context_window(self.current(config))

    def fail_over(self, config: AgentConfig, error: ModelUnavailable) -> str:
        """Move on to the next model and say so. With none left, raise, and let a later task try them all."""
        failed = self.current(config)
        self._unavailable.add(failed)
        if not self._available(config):
            self._unavailable.clear()
            raise error
        return f"{failed} is unavailable, so {self.current(config)} takes over. {error}"

    async def aclose(self) -> None:
        if self._gateway and not self._borrowed:
            await self._gateway.aclose()

    def _available(self, config: AgentConfig) -> list[str]:
        return [model for model in (config.model, *config.fallbacks) if model not in self._unavailable]
