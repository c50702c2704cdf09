"""An agent's cases on several models, to find the cheapest that does the job."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import require_grants
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.core.usage import Usage
from forge_agent.evaluation.cases import run_cases
from forge_agent.evaluation.results import EvalOptions, EvalResult, total_usage


@dataclass(frozen=True)
class ModelScore:
    model: str
    results: Sequence[EvalResult]

    @property
    def runs(self) -> int:
        return sum(result.runs for result in self.results)

    @property
    def passes(self) -> int:
        return sum(result.passes for result in self.results)

    @property
    def usage(self) -> Usage:
        return total_usage(self.results)

    @property
    def seconds(self) -> float:
        """The time of all its runs added up, however many ran side by side."""
        return sum(result.seconds for result in self.results)


async def compare_models(
    agent: AgentFolder,
    host: Host,
    models: Sequence[str],
    options: EvalOptions | None = None,
    finished: Callable[[EvalResult], None] = lambda result: None,
) -> list[ModelScore]:
    """Run the cases live on each model in turn, with no fallbacks, so that each earns its own score."""
    for model in models:
        check_model(model, host.config)
    live, alone = replace(options or EvalOptions(), live=True), agent.with_settings(fallbacks=())
    await require_grants(agent, host)
    host = replace(host, grants_checked=True)
    return [
        ModelScore(model, await run_cases(alone, replace(host, model=model), live, finished=finished))
        for model in models
    ]
