"""The interface between the runtime and a model: the request, the `Model` protocol, and wrappers of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, runtime_checkable

from forge_agent.core.config import Effort
from forge_agent.core.events import Listener, Replied
from forge_agent.core.turns import Json, Turn

BYTES_PER_TOKEN = 3  # fewer than in most text, so that estimates err on the high side


@dataclass(frozen=True)
class ModelOptions:
    """How an agent wants its model to be run. Each provider uses the options that it has."""

    effort: Effort | None = None  # how hard the model reasons
    output_schema: Json | None = None  # what the final answer must fit
    long_cache: bool = False  # keep the prompt cache for an hour, since long pauses are likely
    has_fallback: bool = False  # another model can take over, so an overload is not waited out
    cwd: Path | None = None  # where the agent's tools work, which a harness must be told
    harness: str | None = None  # the harness that agent.json names
    harness_model: str = "balanced"  # the model that a harness is asked to run


@dataclass(frozen=True)
class Request:
    model: str  # a tier, an id, `provider/id` or a harness
    system: str
    tools: tuple[Json, ...]  # as `Tool.definition` gives them
    turns: tuple[Turn, ...]
    max_tokens: int | None = None  # None leaves it to the gateway
    options: ModelOptions = field(default_factory=ModelOptions)
    conversation: str = ""  # the same in all of one agent's requests


InvokeModel = Callable[[Request, Listener], Awaitable[Replied]]  # a `Model`, or a plain function


@runtime_checkable
class Model(Protocol):
    """Answers requests for any model by name. Many conversations may share one."""

    async def __call__(self, request: Request, report: Listener) -> Replied:
        """Return a whole reply or raise `ModelError`. Streamed text, notices and costs go to `report`."""

    def served_by(self, name: str) -> str:
        """Return the `provider/id` that `name` stands for, or "" if that is unknown."""

    def context_window(self, name: str) -> int | None:
        """Return the model's window in tokens, or None if Smithy should not compact ahead of time."""

    async def release(self, conversation: str) -> None:
        """Free whatever is kept for a conversation that has ended."""

    async def aclose(self) -> None:
        """Close connections and stop processes."""


class FunctionModel:
    """Adapts a plain function to `Model`."""

    def __init__(self, function: InvokeModel) -> None:
        self._function = function

    async def __call__(self, request: Request, report: Listener) -> Replied:
        return await self._function(request, report)

    def served_by(self, name: str) -> str:
        return ""

    def context_window(self, name: str) -> int | None:
        return None

    async def release(self, conversation: str) -> None:
        pass

    async def aclose(self) -> None:
        pass


class WrapperModel:
    """Passes everything on to another model. Subclass it to add a policy, such as a limit or a recording."""

    def __init__(self, wrapped: InvokeModel) -> None:
        self.wrapped = as_model(wrapped)

    async def __call__(self, request: Request, report: Listener) -> Replied:
        return await self.wrapped(request, report)

    def served_by(self, name: str) -> str:
        return self.wrapped.served_by(name)

    def context_window(self, name: str) -> int | None:
        return self.wrapped.context_window(name)

    async def release(self, conversation: str) -> None:
        await self.wrapped.release(conversation)

    async def aclose(self) -> None:
        await self.wrapped.aclose()


class BorrowedModel(WrapperModel):
    """Leaves the closing of a model to its owner."""

    async def aclose(self) -> None:
        pass


def as_model(model: InvokeModel) -> Model:
    return model if isinstance(model, Model) else FunctionModel(model)
