"""Limits on model calls and their cost."""

from dataclasses import dataclass, field

from forge_agent.core.errors import ModelError, SmithyError
from forge_agent.core.events import Event, Listener, Replied, Spent
from forge_agent.core.text import count
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import InvokeModel, Request, WrapperModel


def cost_problem(spent: float | None, limit: float | None, name: str = "budget") -> str | None:
    """Say why no more may be spent under `limit`, or return None. `spent` is None if a price is unknown."""
    if limit is None:
        return None
    if spent is None:
        return f"The cost {name} cannot be kept, because a model's price is unknown."
    return f"The cost {name} of ${limit:g} is spent." if spent >= limit else None


@dataclass
class Budget:
    """What one task may spend, and has spent."""

    max_turns: int
    max_cost: float | None
    turns: int = 0
    spent: Usage = field(default_factory=Usage)

    def funds(self) -> float | None:
        """Return the dollars left, or None if there is no limit. After a call of unknown price, return 0."""
        if self.max_cost is None:
            return None
        return 0 if self.spent.cost is None else self.max_cost - self.spent.cost

    def check(self) -> None:
        """Raise unless another model call may be made."""
        if self.turns >= self.max_turns:
            raise SmithyError(f"The budget of {count(self.max_turns, 'model call')} is spent.")
        if problem := cost_problem(self.spent.cost, self.max_cost):
            raise SmithyError(problem)


class CountingModel(WrapperModel):
    """Adds up what the wrapped model uses, replies that broke off included."""

    def __init__(self, wrapped: InvokeModel) -> None:
        super().__init__(wrapped)
        self.usage = Usage()

    async def __call__(self, request: Request, report: Listener) -> Replied:
        def count_spent(event: Event) -> None:
            if isinstance(event, Spent):
                self.usage += event.usage
            report(event)

        reply = await self.wrapped(request, count_spent)
        self.usage += reply.usage
        return reply


class CostLimit(CountingModel):
    """One budget for all the runs that share this model. `default` applies only while prices are known."""

    def __init__(self, wrapped: InvokeModel, limit: float | None, default: float | None = None) -> None:
        super().__init__(wrapped)
        self._limit, self._default = limit, default

    @property
    def problem(self) -> str | None:
        default = None if self.usage.cost is None else self._default
        return cost_problem(self.usage.cost, self._limit or default)

    async def __call__(self, request: Request, report: Listener) -> Replied:
        if self.problem:
            raise ModelError(self.problem)
        return await super().__call__(request, report)
