"""What an agent is, as far as the runtime knows."""

from dataclasses import dataclass, field

from forge_agent.core.tool import ToolBox
from forge_agent.gateway.model import ModelOptions
from forge_agent.runtime.reducer import RunSnapshot

DEFAULT_MAX_TURNS = 64


class Lifecycle:
    """The moments of a run at which its host has a say. Any of them may raise `SmithyError` to fault it."""

    async def started(self, snapshot: RunSnapshot) -> None:
        """A task is about to begin, or to go on."""

    async def review(self, snapshot: RunSnapshot) -> str | None:
        """What is wrong with the model's answer, to be sent back to it. None accepts the answer."""
        return None

    async def compacting(self, snapshot: RunSnapshot) -> str:
        """Text to keep, word for word, beside the summary."""
        return ""

    async def ended(self, snapshot: RunSnapshot) -> None:
        """A task has come to rest, in whatever phase."""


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
