"""The builder revises an agent against its failing cases, and the scores decide what is kept."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from forge_agent.agents.folder.cases import Case
from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import AgentFolder, load_agent
from forge_agent.agents.grants import require_grants
from forge_agent.agents.harness.model import open_model
from forge_agent.agents.host import Host
from forge_agent.builder.agent.session import open_session
from forge_agent.builder.build import OFFLINE, choose_builder
from forge_agent.builder.job import Build
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving.changes import changes, read_version, unified_diff
from forge_agent.builder.saving.swap import apply
from forge_agent.core.errors import ModelUnavailable, SmithyError
from forge_agent.core.events import Listener, Notice, ignore
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.usage import Usage
from forge_agent.core.yaml_format import dump_yaml
from forge_agent.evaluation.cases import read_cases, run_cases
from forge_agent.evaluation.improve_limits import BoundedBuild, copy_without_cases
from forge_agent.evaluation.results import EvalOptions, EvalResult, first_outage
from forge_agent.runtime.budget import CostLimit

DEFAULT_MAX_COST = 5.0
MAX_FAILURES_SHOWN = 6

Scores = Mapping[str, EvalResult]


@dataclass(frozen=True)
class ImproveOptions:
    rounds: int = 3
    max_cost: float | None = None  # dollars in all; by default DEFAULT_MAX_COST, where prices are known
    builder: str | None = None
    repeat: int = 1
    jobs: int | None = None


@dataclass(frozen=True)
class Improvement:
    before: Scores
    after: Scores  # of the revision in `diff`
    held_out: tuple[str, ...]
    chosen_by_rule: bool  # no case was marked as held out
    kept: bool = False
    diff: str = ""  # what was kept, else the last revision that was tried
    notes: tuple[str, ...] = ()  # how each round went
    usage: Usage = field(default_factory=Usage)


async def improve_agent(
    agent: AgentFolder,
    host: Host,
    options: ImproveOptions | None = None,
    listen: Listener = ignore,
) -> Improvement:
    options, cases = options or ImproveOptions(), read_cases(agent, host)
    host = replace(host, cwd=host.project)
    builder = choose_builder(BuildOptions(builder=options.builder), host)
    if builder == OFFLINE:
        raise SmithyError("Improving an agent needs a model. Connect one: see `smithy doctor`.")
    await require_grants(agent, host)
    async with host.connected() as host, copy_without_cases(agent, host) as (copy, scratch):
        budget = CostLimit(open_model(host.config, host.invoke), options.max_cost, DEFAULT_MAX_COST)
        rounds = _Rounds(copy, replace(scratch, invoke=budget), cases, builder, options, listen)
        start = read_version(copy)
        outcome = replace(await rounds.run(budget), usage=budget.usage)
        end = read_version(copy)
    if start == end:
        return outcome
    outcome = replace(outcome, diff=unified_diff(start, end))
    if problem := await _save(agent, host, start, end):
        return replace(outcome, notes=(*outcome.notes, f"The revision was not saved: {problem}"))
    return replace(outcome, kept=True)


@dataclass
class _Rounds:
    agent: Path  # the copy, which always holds the best version so far
    host: Host
    cases: Mapping[str, Case]
    builder: str
    options: ImproveOptions
    listen: Listener

    async def run(self, budget: CostLimit) -> Improvement:
        best = before = await self._score(load_agent(self.agent))
        if not any(result.ok or result.usage.calls for result in before.values()):
            raise SmithyError(f"No case could be run. {next(iter(before.values())).failures[0]}")

        marked = tuple(name for name, case in self.cases.items() if case.held_out)
        outcome = Improvement(before, before, marked or _hold_out(before), chosen_by_rule=not marked)
        notes, rejected = list[str](), ""
        for number in range(1, self.options.rounds + 1):
            failing = [r for name, r in best.items() if not r.ok and name not in outcome.held_out]
            if budget.problem or not failing:
                break
            try:
                scores, diff, objection = await self._attempt(failing, rejected, best, outcome.held_out)
            except ModelUnavailable as error:
                return replace(outcome, notes=(*notes, f"Round {number} was given up. {error}"))
            notes.append(f"Round {number}: {f'not kept, because {objection}' if objection else 'better'}.")
            self.listen(Notice(notes[-1]))
            rejected = (
                prompt("improving/rejected", reason=objection, diff=clip(diff, 8000)) if objection else ""
            )
            if not objection or best is before:
                outcome = replace(outcome, after=scores, diff=diff)
            best = best if objection else scores
            if not diff:
                break
        left = [name for name, result in best.items() if not result.ok]
        if left and budget.problem:
            notes.append(budget.problem)
        elif left and set(left) <= set(outcome.held_out):
            notes.append("Only held-out cases fail, and the builder may not see those. Add a case like them.")
        return replace(outcome, notes=tuple(notes))

    async def _attempt(
        self, failing: list[EvalResult], rejected: str, best: Scores, held_out: tuple[str, ...]
    ) -> tuple[Scores, str, str | None]:
        """Try one revision. Return its scores, its diff, and the reason if it was rejected."""
        failures = "\n\n".join(map(self._describe, failing[:MAX_FAILURES_SHOWN]))
        brief = f"{prompt('improving/brief', failures=failures)}\n\n{rejected}"
        build = BoundedBuild.start(BuildOptions(revise=self.agent, hidden_folders=("evals",)), self.host)
        try:
            async with open_session(build, self.builder, listen=self.listen) as session:
                run = await session.send(brief)
            if not run.ok or not build.diff:
                why = f"the builder changed nothing: {run.output}" if run.ok else f"it failed: {run.error}"
                return best, build.diff, clip(why, 1000).rstrip(".")
            scores = await self._score((await build.check()).agent)
            if not (objection := _objection(best, scores, held_out)):
                apply(self.agent, changes(build.base, build.draft.files()))
            return scores, build.diff, objection
        finally:
            build.discard()

    async def _score(self, agent: AgentFolder) -> Scores:
        self.listen(Notice("Scoring the cases."))
        options = EvalOptions(live=True, repeat=self.options.repeat, jobs=self.options.jobs)
        results = await run_cases(agent, self.host, options, self.cases)
        if outage := first_outage(results):
            raise ModelUnavailable(f"Not every case could be scored, so no score can be trusted. {outage}")
        return {result.name: result for result in results}

    def _describe(self, result: EvalResult) -> str:
        case = dump_yaml(self.cases[result.name].model_dump(mode="json", exclude_defaults=True))
        reasons = "\n".join(f"- {failure}" for failure in result.failures)
        return prompt(
            "improving/failure", name=result.name, case=clip(case, 4000), trace=result.trace, reasons=reasons
        )


def _hold_out(scores: Scores) -> tuple[str, ...]:
    """Hold out a third of the cases, by their names' hashes. Leave the builder one that fails."""
    names = sorted(scores, key=lambda name: hashlib.sha256(name.encode()).digest())
    shown = next((name for name in reversed(names) if not scores[name].ok), names[-1])
    return tuple(sorted([name for name in names if name != shown][: max(len(names) // 3, 1)]))


def _objection(before: Scores, after: Scores, held_out: tuple[str, ...]) -> str | None:
    """Say why a revision is no better, if so. The builder is told this, so it names no case."""
    if any(after[name].passes < before[name].passes for name in held_out):
        return "it did worse on a held-out case"
    was, now = (sum(result.passes for result in scores.values()) for scores in (before, after))
    return None if now > was else "it scored no better"


async def _save(agent: AgentFolder, host: Host, start: Files, end: Files) -> str | None:
    """Save the changes as an ordinary revision, which can be undone. Return the reason if that fails."""
    build, changed = Build.start(BuildOptions(revise=agent.path), host), changes(start, end)
    try:
        if edited := [name for name in changed if build.base.get(name) != start.get(name)]:
            return f"you changed {', '.join(edited)} meanwhile."
        build.draft.restore(changed)
        return " ".join(map(str, (await build.save()).faults)) or None
    finally:
        build.discard()
