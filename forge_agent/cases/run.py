"""One run of one case: each of its messages in turn, and then its checks."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from forge_agent.agents.folder.cases import Case, Check
from forge_agent.agents.launch import open_agent
from forge_agent.cases.checks import Evidence
from forge_agent.cases.stage import Stage
from forge_agent.core.errors import ModelUnavailable, SmithyError
from forge_agent.core.events import Listener, ignore
from forge_agent.core.text import clip
from forge_agent.core.turns import Json, Turn, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.runtime.reducer import RunSnapshot


@dataclass
class CaseRun:
    failures: list[str] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)  # the judge's included
    trace: str = ""  # what the agent did, in a run that failed
    outage: str = ""  # why a model was unavailable: such a failure says nothing about the agent
    evidence: list[Evidence] = field(default_factory=list)  # one for each turn, then one for the whole run


async def run_case(case: Case, stage: Stage, listen: Listener = ignore) -> CaseRun:
    """Run and check a case on a stage that was opened for it. Whatever goes wrong is among the failures."""
    outcome = CaseRun()
    try:
        await _converse(case, stage, listen, outcome)
    except (SmithyError, OSError) as error:
        outcome.failures.append(str(error))
        outcome.outage = str(error) if isinstance(error, ModelUnavailable) else ""
    outcome.usage = sum((evidence.judging for evidence in outcome.evidence), outcome.usage)
    return outcome


async def _converse(case: Case, stage: Stage, listen: Listener, outcome: CaseRun) -> None:
    whole, said, denied = Evidence(stage.host, case.checks), list[str](), list[str]()
    async with open_agent(stage.agent, stage.host, log=False) as agent:
        agent.subscribe(listen)
        agent.subscribe(whole.listen)
        for number, message in enumerate(case.messages, 1):
            said.append(f"User: {message.task}")
            task = "\n\n".join(said) if case.turns else message.task
            turn = Evidence(stage.host, message.checks, task)
            stop_listening = agent.subscribe(turn.listen)
            run = await agent.submit(message.task)
            stop_listening()
            declined = run.cause == "gave_up" and _may_give_up((*message.checks, *case.checks))
            finished = run.ok or declined
            outcome.usage, outcome.outage = run.usage, str(run.error) if run.cause == "outage" else ""
            whole.task = task
            whole.answer = turn.answer = str(run.error) if declined else run.output
            whole.calls = turn.calls = list(_calls(run.turns))
            outcome.evidence.append(turn)
            failures = await turn.complaints() if finished else [f"It did not finish: {run.error}"]
            outcome.failures += [f"Turn {number}: {text}" if case.turns else text for text in failures]
            said.append(f"Agent: {whole.answer}")
            denied += run.denied
            if not finished:
                break
    if finished:
        outcome.evidence.append(whole)
        outcome.failures += await whole.complaints()
    if outcome.failures:
        outcome.failures += [f"Refused, with nobody to ask: {rule}." for rule in dict.fromkeys(denied)]
        outcome.trace = describe_run(run)


def _may_give_up(checks: Sequence[Check]) -> bool:
    """Giving up fails a case, unless the case asks for it or only says what must not happen."""
    keys = {key for check in checks for key in check.model_dump(exclude_none=True)}
    wanted = any(check.called and check.tools[0] == "give_up" for check in checks)
    return wanted or keys <= {"not_called", "not_contains", "file_absent", "file_unchanged"}


def describe_run(run: RunSnapshot) -> str:
    """Tell what an agent did, call by call, briefly enough for another model to read."""
    lines = []
    for call, result in calls_with_results(run.turns):
        lines.append(f"{call.name} {clip(json.dumps(call.input, ensure_ascii=False), 300)}")
        if result:
            lines.append(f"  {'error' if result.is_error else 'result'}: {clip(result.output, 600)}")
    ending = f"Answer: {clip(run.output, 3000)}" if run.ok else f"It did not finish: {run.error}"
    return "\n".join((clip("\n".join(lines), 9000), ending)).strip()


def _calls(turns: Sequence[Turn]) -> Iterator[Json]:
    for call, result in calls_with_results(turns):
        if result:
            arguments = clip(json.dumps(call.input, ensure_ascii=False), 2000)
            yield {"tool": call.name, "arguments": arguments, "failed": result.is_error}
