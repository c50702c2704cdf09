"""What the runtime asks of a model, and what it gets back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from forge_agent.core.events import Listener, Replied
from forge_agent.core.turns import Json, Turn


@dataclass(frozen=True)
class Request:
    model: str  # a tier, an id or `provider/id`
    system: str
    tools: tuple[Json, ...]  # as `Tool.definition` gives them
    turns: tuple[Turn, ...]
    max_tokens: int | None = None  # None leaves it to the gateway


# Reports `TextStreamed`, `Notice`, `Spent` and `ModelCalled` on the way. Returns only a reply that arrived
# whole, with its stop reason; otherwise raises `ModelError`.
InvokeModel = Callable[[Request, Listener], Awaitable[Replied]]
