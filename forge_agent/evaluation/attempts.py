"""One attempt at a case: with the model, with the model and a recorder, or from a recording."""

import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, closing
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.cases import Case
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.cases.run import CaseRun, run_case
from forge_agent.cases.scratch import ScratchPool
from forge_agent.cases.stage import Mode, Stage, open_stage
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import ToolCallBlock
from forge_agent.evaluation import first_format
from forge_agent.evaluation.fingerprint import agent_fingerprint, case_fingerprint, changed, code_digest
from forge_agent.evaluation.granted_calls import CallRecorder, CallReplayer
from forge_agent.evaluation.inputs import Inputs
from forge_agent.evaluation.recording import CaseRecord, Places
from forge_agent.evaluation.replay import RECORD_AGAIN, Recorder, Replayer
from forge_agent.evaluation.results import EvalOptions, EvalResult

_Perform = Callable[[Stage, list[str]], Awaitable[CaseRun]]  # it may add notes to the list

_LACKS_RESULTS = (
    "A replay reaches nothing real, and this recording lacks the results of {}. "
    "Record it again, with --record."
)


async def run_live(
    name: str, case: Case, agent: AgentFolder, host: Host, mode: Mode, pool: ScratchPool
) -> EvalResult:
    return await _attempt(
        name, open_stage(agent, host, case, mode, pool), lambda stage, _: run_case(case, stage)
    )


async def record_case(
    name: str,
    case: Case,
    agent: AgentFolder,
    host: Host,
    recorder: Recorder,
    pool: ScratchPool | None = None,
    *,
    keep_calls: bool = True,
) -> EvalResult:
    """Run a case live through `recorder`. Without `keep_calls`, its granted tools must run on replay too."""

    async def record(stage: Stage, inputs: Inputs, notes: list[str]) -> CaseRun:
        recorder.places = _places(stage)
        kept = _fingerprints(case, stage)
        granted = CallRecorder(stage, inputs, recorder.places)
        run = await run_case(case, stage.wrapping(granted) if keep_calls else stage)
        if any(evidence.depends_on_a_secret() for evidence in run.evidence):
            recorder.unfit = "a check depends on a secret in the answer, which a recording would mask"
        inputs_read = await inputs.summary(_calls(run))
        recorder.cases.append(kept.model_copy(update={"inputs": inputs_read, "calls": granted.calls}))
        if real := sorted({call.tool for call in granted.calls if call.outcome != "refused"} - {*case.fakes}):
            notes.append(
                f"The recording holds real results of {', '.join(real)}. Read it before you share it."
            )
        return run

    staging = open_stage(agent, replace(host, invoke=recorder), case, "live", pool)
    return await _attempt(name, staging, _watching(case, record))


async def replay_case(
    name: str,
    case: Case,
    agent: AgentFolder,
    host: Host,
    replayer: Replayer,
    mode: Mode = "offline",
    pool: ScratchPool | None = None,
) -> EvalResult:
    """Run a case on the replies in a recording. It must be the next of that recording's cases."""
    record = next(iter(replayer.recording.cases[len(replayer.cases) :]), None)
    replayer.cases.append(record or CaseRecord())
    is_first_format = record is None and mode == "offline"

    async def replay(stage: Stage, inputs: Inputs, notes: list[str]) -> CaseRun:
        replayer.places, earlier = _places(stage), len(replayer.mismatches)
        now = _fingerprints(case, stage)
        changes = _changes_since(record, now, inputs) if record else []
        if is_first_format:
            changes += first_format.agent_changes(replayer.recording, agent, stage.host, replayer.places)
        replayer.stale += map(_changed, dict.fromkeys(changes))

        stage = stage.wrapping(first_format.tools_as_recorded) if is_first_format else stage
        granted = CallReplayer(stage, record.calls if record else [], replayer.places)
        run = await run_case(case, stage.wrapping(granted) if mode == "offline" else stage, replayer.listen)
        if not (record or is_first_format):  # a scripted brief, whose record `--record` is about to write
            replayer.cases[-1] = now.model_copy(update={"inputs": await inputs.summary(_calls(run))})
        if record and replayer.mismatches[earlier:] and record.inputs == await inputs.summary(_calls(run)):
            del replayer.mismatches[earlier:]
            notes.append("A result differs, as it may with the clock. The code and the files read do not.")

        edits = changed(record.case, now.case) if record else []
        if is_first_format:
            edits += first_format.case_changes(replayer.recording, case, run, replayer.places)
            granted.lacking |= {f"the MCP server {s}" for m in agent.walk() for s in m.settings.mcp_servers}
        run.failures[:0] = [f"{_changed(part)} {RECORD_AGAIN}" for part in dict.fromkeys(edits)]
        if granted.lacking and (run.failures or replayer.faults()):
            run.failures.append(_LACKS_RESULTS.format(", ".join(sorted(granted.lacking))))
        return run

    replayer.agent = agent
    try:
        staging = open_stage(agent, replace(host, invoke=replayer), case, mode, pool)
        return await _attempt(name, staging, _watching(case, replay))
    finally:
        replayer.agent = None


def with_replay_verdict(result: EvalResult, model: Recorder, options: EvalOptions) -> EvalResult:
    """Add how a replay differed from its recording, and drop the failures that only repeat that."""
    faults = model.faults()
    failures = (*faults, *(text for text in result.failures if not any(fault in text for fault in faults)))
    ok = not failures and not (options.strict and model.stale)
    return replace(result, ok=ok, passes=int(ok), failures=failures, stale=tuple(model.stale))


def _watching(case: Case, perform: Callable[[Stage, Inputs, list[str]], Awaitable[CaseRun]]) -> _Perform:
    """Also give `perform` a watch on which of the project's files are read."""

    async def watched(stage: Stage, notes: list[str]) -> CaseRun:
        with closing(Inputs(stage, case)) as inputs:
            return await perform(stage, inputs, notes)

    return watched


async def _attempt(name: str, staging: AbstractAsyncContextManager[Stage], perform: _Perform) -> EvalResult:
    started, notes = time.monotonic(), list[str]()
    try:
        async with staging as stage:
            run = await perform(stage, notes)
    except (SmithyError, OSError) as error:
        run = CaseRun([str(error)])
    return EvalResult(
        name,
        ok=not run.failures,
        failures=tuple(run.failures),
        usage=run.usage,
        passes=int(not run.failures),
        seconds=time.monotonic() - started,
        trace=run.trace,
        outage=run.outage,
        notes=tuple(notes),
    )


def _fingerprints(case: Case, stage: Stage) -> CaseRecord:
    agent = stage.reach.agent
    parts = agent_fingerprint(agent, stage.host)
    return CaseRecord(agent=parts, case=case_fingerprint(case), code=code_digest(agent))


def _changes_since(record: CaseRecord, now: CaseRecord, inputs: Inputs) -> list[str]:
    """List what changed since recording. Recorded calls do not rerun, so compare their code and inputs."""
    ran = [call for call in record.calls if call.outcome != "refused"]
    changes = changed(record.agent, now.agent)
    if ran and record.code != now.code:
        changes.append("the agent's code")
    read = {name: digest for call in ran for name, digest in call.read.items()}
    return changes + [f"the file {name}" for name, digest in read.items() if inputs.digest(name) != digest]


def _changed(part: str) -> str:
    return f"Since it was recorded, {part} changed."


def _places(stage: Stage) -> Places:
    return {"project": stage.host.project, "agent": stage.agent.path, "home": Path.home()}


def _calls(run: CaseRun) -> list[ToolCallBlock]:
    return [call for evidence in run.evidence for call in evidence.ran]
