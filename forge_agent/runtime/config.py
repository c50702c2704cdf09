"""The settings and callbacks that the agent loop runs with."""

from dataclasses import dataclass, field

from forge_agent.core.tool import ToolBox
from forge_agent.gateway.model import ModelOptions
from forge_agent.runtime.reducer import RunSnapshot

DEFAULT_MAX_TURNS = 64


class Lifecycle:
    """Callbacks for the stages of a run. Any of them may raise `SmithyError` to fail the run."""

    async def started(self, snapshot: RunSnapshot) -> None:
        """A task is about to begin, or to go on."""

    async def review(self, snapshot: RunSnapshot) -> str | None:
        """Return an objection to send back to the model, or None to accept its answer."""
        return None

    async def compacting(self, snapshot: RunSnapshot) -> str:
        """Text to keep, word for word, beside the summary."""
        return ""

    async def ended(self, snapshot: RunSnapshot) -> None:
        """A task has stopped, whether it succeeded, failed or paused."""


@dataclass(frozen=True)
class AgentConfig:
    model: str = "balanced"
    system: str = ""
    tools: ToolBox = field(default_factory=ToolBox)
    max_turns: int = DEFAULT_MAX_TURNS  # model calls a task
    max_cost: float | None = None  # dollars a task
    fallbacks: tuple[str, ...] = ()
    context_window: int | None = None  # tokens; by default the model's own
    plan: bool = False  # its tools have been made read-only, and must be so to finish its tasks
    lifecycle: Lifecycle = field(default_factory=Lifecycle)
    dated: bool = False  # tell the model the date and time zone with each task
    options: ModelOptions = field(default_factory=ModelOptions)
