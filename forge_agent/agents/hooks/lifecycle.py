"""What happens round an agent's tasks: its hooks, and the checks on its answers."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass

from pydantic_core import from_json

from forge_agent.agents.hooks.run import Hooks
from forge_agent.core.errors import SmithyError
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import prompt
from forge_agent.core.schema import schema_faults
from forge_agent.core.turns import Json
from forge_agent.runtime.config import Lifecycle
from forge_agent.runtime.reducer import RunSnapshot

Review = Callable[[RunSnapshot], Awaitable[str | None]]  # what is wrong with the answer, if anything


@dataclass(frozen=True)
class HookedLifecycle(Lifecycle):
    hooks: Hooks
    reviews: tuple[Review, ...]
    notify: Callable[[str], None]
    run_id: str | None  # None for a run that keeps no log

    async def started(self, snapshot: RunSnapshot) -> None:
        await self.hooks.run("run_start", task=snapshot.task and snapshot.task.text)

    async def review(self, snapshot: RunSnapshot) -> str | None:
        for review in self.reviews:
            if objection := await review(snapshot):
                return objection
        return None

    async def compacting(self, snapshot: RunSnapshot) -> str:
        return self.hooks.secrets.mask(await self.hooks.run("pre_compact"))

    async def ended(self, snapshot: RunSnapshot) -> None:
        outcome = {
            "run": self.run_id,
            "ok": snapshot.ok,
            "phase": snapshot.phase,
            "cause": snapshot.cause,
            "output": without_secrets(snapshot.output),
            "error": snapshot.error,
            "pending": [asdict(call) for call in snapshot.waiting],
        }
        try:
            await self.hooks.run("run_end", usage=snapshot.usage.to_json(), **outcome)
        except SmithyError as error:  # the work is done, and must not be reported as failed
            self.notify(str(error))


def schema_review(schema: Json | None) -> Review | None:
    async def review(snapshot: RunSnapshot) -> str | None:
        try:
            faults = schema_faults(schema or {}, from_json(snapshot.output, allow_inf_nan=False))
        except ValueError as error:
            faults = [f"it is not bare JSON ({error})"]
        return prompt("layers/output-miss", faults="; ".join(faults)) if faults else None

    return None if schema is None else review
