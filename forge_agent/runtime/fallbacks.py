"""Chooses which of an agent's models is in use: the first that has not proved unavailable."""

from forge_agent.core.errors import ModelUnavailable
from forge_agent.runtime.config import AgentConfig


class Fallbacks:
    def __init__(self) -> None:
        self._unavailable: set[str] = set()

    def current(self, config: AgentConfig) -> str:
        return next(iter(self._available(config)), config.model)

    def has_another(self, config: AgentConfig) -> bool:
        return len(set(self._available(config))) > 1

    def fail_over(self, config: AgentConfig, error: ModelUnavailable) -> str:
        """Move on to the next model and say so. With none left, raise, and let a later task try them all."""
        failed = self.current(config)
        self._unavailable.add(failed)
        if not self._available(config):
            self._unavailable.clear()
            raise error
        return f"{failed} is unavailable, so {self.current(config)} takes over. {error}"

    def _available(self, config: AgentConfig) -> list[str]:
        return [model for model in (config.model, *config.fallbacks) if model not in self._unavailable]
