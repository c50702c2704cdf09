"""Running a draft's cases on its own model, on copies of all that it could change."""

from dataclasses import dataclass, field, replace
from typing import get_args

from forge_agent.agents.delegation import forward
from forge_agent.agents.folder.cases import Case, case_files, read_case
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import GrantsPending
from forge_agent.agents.models import is_set_up
from forge_agent.agents.requirements import missing_requirements
from forge_agent.builder.examples import held_out_cases
from forge_agent.builder.job import Build
from forge_agent.builder.proof import CaseResult, Met, Proof
from forge_agent.cases.run import CaseRun, run_case
from forge_agent.cases.stage import Stage, approve_grants, open_stage
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import CaseFinished, Event, Listener, ToolFinished, ToolStarted, innermost

_SPENT = "the cost budget is spent"


async def prove(build: Build, listen: Listener, funds: float | None = None) -> Proof | None:
    """Prove a draft that passes the gate. An unchanged draft keeps its result, so it cannot pass by luck."""
    if build.options.no_proof:
        return None
    if build.proof:
        return build.proof
    agent = (await build.check()).agent
    files = build.draft.files()  # after the gate, which may lock the libraries
    own = {path.stem: read_case(path) for path in case_files(agent.roots)}
    hidden = held_out_cases(build.options, build.state.examples)
    cases = {name: case for name, case in (own | dict(build.state.examples)).items() if name not in hidden}
    skip_reason = await _why_not_runnable(build, agent) if cases or hidden else ""
    prover = _Prover(build, agent, listen, funds, skip_reason)
    results = [await prover.run(name, case) for name, case in cases.items()]
    # Built before the held-out examples run, so that they cannot affect what the builder is told.
    proof = Proof(tuple(results), prover.tools(), prover.broken(), _changed(build, cases, results))
    if proof.ok:
        scored = [replace(await prover.run(name, case), held_out=True) for name, case in hidden.items()]
        proof = replace(proof, cases=(*results, *scored))
    build.proved = files, build.state.examples, proof
    return proof


async def _why_not_runnable(build: Build, agent: AgentFolder) -> str:
    """Say why no case can run, if none can. This is where the user is asked for the grants."""
    host, models = build.host, (agent.settings.runs_on, *agent.settings.fallbacks)
    if missing := missing_requirements(agent, host):
        return f"it needs {' and '.join(missing)}"
    if not (build.has_given_model or any(is_set_up(model, host.config) for model in models)):
        return f"the model {models[0]} is not set up"
    try:
        await approve_grants(agent, host, "proof")
    except GrantsPending:
        return "its grants are not approved"
    return ""


def _changed(build: Build, cases: dict[str, Case], results: list[CaseResult]) -> tuple[str, ...]:
    """Remember each case as it first failed, and name those that are no longer the same."""
    failed = {result.name: cases[result.name] for result in results if result.status == "failed"}
    if failed:
        build.state = replace(build.state, failed_cases=failed | dict(build.state.failed_cases))
        build.keep()
    return tuple(name for name, case in build.state.failed_cases.items() if cases.get(name) != case)


@dataclass
class _Prover:
    build: Build
    agent: AgentFolder
    listen: Listener
    funds: float | None  # dollars
    skip_reason: str
    _met: dict[str, set[Met]] = field(default_factory=dict)
    _errors: dict[str, str] = field(default_factory=dict)

    async def run(self, name: str, case: Case) -> CaseResult:
        result = await self._result(name, case)
        self.listen(CaseFinished(name, result.status, next(iter(result.reasons), "")))
        return replace(result, failed_earlier=name in self.build.state.failed_cases)

    def tools(self) -> dict[str, Met]:
        """Say what each own tool met, and each other tool that a case used."""
        met = {name: set[Met]({"nothing"}) for name in self._own_tools} | self._met
        return {name: min(kinds, key=get_args(Met).index) for name, kinds in met.items()}

    def broken(self) -> dict[str, str]:
        """Map each own tool that only ever failed to its error. Its cases may have passed without it."""
        tools = self.tools()
        return {name: self._errors[name] for name in self._own_tools if tools[name] == "errors"}

    @property
    def _own_tools(self) -> list[str]:
        return [tool.name for member in self.agent.walk() for tool in member.tools]

    async def _result(self, name: str, case: Case) -> CaseResult:
        if not self.skip_reason:
            run = await self._attempt(name, case)
            self.build.proof_usage += run.usage
            if self.funds is not None:
                self.funds -= run.usage.cost or 0
            if not run.failures:
                return CaseResult(name, "passed")
            self.skip_reason = run.outage or (_SPENT if self._out_of_funds else "")
            if not self.skip_reason:
                return CaseResult(name, "failed", tuple(run.failures), run.trace)
        return CaseResult(name, "not_run", (self.skip_reason,))

    @property
    def _out_of_funds(self) -> bool:
        return self.funds is not None and self.funds <= 0

    async def _attempt(self, name: str, case: Case) -> CaseRun:
        started: set[str] = set()

        def listen(event: Event) -> None:
            forward(name, self.listen, event)
            if isinstance(inner := innermost(event), ToolStarted):
                started.add(inner.call.id)
            elif isinstance(inner, ToolFinished) and inner.call.id in started:
                self._note(inner, case, stage)

        if self._out_of_funds:
            return CaseRun([_SPENT])
        host = replace(self.build.trial_host(self.agent, self.funds), cwd=self.build.host.project)
        try:
            async with open_stage(self.agent, host, case, "proof", self.build.pool) as stage:
                return await run_case(case, stage, listen)
        except (SmithyError, OSError) as error:
            return CaseRun([str(error)])

    def _note(self, finished: ToolFinished, case: Case, stage: Stage) -> None:
        """Note what a call ran against."""
        tool, result = finished.call.name, finished.result
        met: Met = "samples" if case.files else "real"
        if tool in case.fakes or case.programs is not None:
            met = "fakes"
        elif result.is_error and tool in stage.held_back:
            stage.held_back.remove(tool)
            met = "nothing"
        elif result.is_error:
            met, self._errors[tool] = "errors", result.output
        # These touch nothing outside the run.
        if tool not in ("give_up", "load_skill", "todo_set", "todo_read"):
            self._met.setdefault(tool, set()).add(met)
