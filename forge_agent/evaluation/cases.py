"""An agent's cases, run side by side in scratch copies of its project."""

import asyncio
import json
import shutil
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.cases import Case, CaseFiles, case_files, read_case
from forge_agent.agents.folder.files import put
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import require_grants
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.agents.scratch import scratch_project
from forge_agent.builder.trial import describe_trial
from forge_agent.core.errors import ModelUnavailable, SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.core.text import clip
from forge_agent.core.turns import Json, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.evaluation.checks import Evidence
from forge_agent.evaluation.recording import read_recording
from forge_agent.evaluation.replay import Player, Tape
from forge_agent.evaluation.results import EvalOptions, Result, first_outage, total_usage
from forge_agent.gate.checks import check_cases
from forge_agent.runtime.reducer import RunSnapshot
from forge_agent.safety.process.git import Git
from forge_agent.work.job import DEFAULT_JOBS

_STAND_INS = ".smithy/programs"


async def run_cases(
    agent: AgentFolder,
    host: Host,
    options: EvalOptions | None = None,
    cases: Mapping[str, Case] | None = None,
    finished: Callable[[Result], None] = lambda result: None,
) -> list[Result]:
    """The results of `cases`, by default the agent's own. A case that has a recording is replayed."""
    options, cases = options or EvalOptions(), read_cases(agent, host) if cases is None else cases
    names = options.select(list(cases))
    host = replace(host, cwd=host.project)
    await require_grants(agent, host)
    live = options.live or options.record
    recordings = {name: path for name in names if not live and (path := _find_recording(agent, name))}
    slots = asyncio.Semaphore(options.jobs or DEFAULT_JOBS)

    async def attempt(name: str, tape: Tape) -> Result:
        async with slots:
            return await run_case(name, cases[name], agent, host, tape)

    async def replay(name: str) -> Result:
        recording = read_recording(recordings[name])
        result = await attempt(name, player := Player(host.config, recording, wire))
        return concluded(replace(result, replies=recording.source), player, options)

    async def perform(name: str) -> Result:
        if options.strict and not live:
            raise SmithyError("It has no recording. Make one with --record.")
        tapes = [Tape(host.config, model) for _ in range(options.repeat)]
        runs = await asyncio.gather(*(attempt(name, tape) for tape in tapes))
        result = _combined(runs, options.pass_rate)
        if not options.record:
            return result
        typical = next(tape for tape, run in zip(tapes, runs, strict=True) if run.ok == result.ok)
        unsaved = typical.save(_recording_path(agent.roots[0], name), options.record)
        return replace(
            result, replies="recorded", ok=result.ok and not unsaved, failures=(*result.failures, *unsaved)
        )

    async def run(name: str) -> Result:
        try:
            result = await (replay if name in recordings else perform)(name)
        except SmithyError as error:
            result = Result(name, False, "none", (str(error),))
        finished(result)
        return result

    async with AsyncExitStack() as stack:
        model = (await stack.enter_async_context(host.connected())).invoke
        if recordings:
            from forge_agent.evaluation.replay_http import open_wire

            wire = await stack.enter_async_context(open_wire(offline=False))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(run(name)) for name in names]
    return [task.result() for task in tasks]


def read_cases(agent: AgentFolder, host: Host) -> dict[str, Case]:
    if findings := list(check_cases(agent, host)):
        raise Invalid(findings)
    if cases := {path.stem: read_case(path) for path in case_files(agent.roots)}:
        return cases
    raise SmithyError(f"{agent.name} has no cases. Write one in its evals/, or use `smithy runs save`.")


async def run_case(name: str, case: Case, agent: AgentFolder, host: Host, tape: Tape) -> Result:
    """One run of a case, with nobody to ask."""
    started, trace, usage, outage = time.monotonic(), "", Usage(), ""
    try:
        async with project_without_cases(agent, host) as scratch:
            host = replace(scratch, invoke=tape, approver=None, approve_grants=None)
            tape.places = {"project": host.project, "agent": agent.path, "home": Path.home()}
            lay_files(host.project, case.files | _stand_ins(case))
            host = replace(host, stand_ins=None if case.programs is None else host.project / _STAND_INS)
            evidence = Evidence(host, case.checks, case.task)
            async with open_agent(agent, host, log=False) as running:
                running.subscribe(evidence.listen)
                run = await running.submit(case.task)
            usage, outage = run.usage, str(run.error) if run.cause == "outage" else ""
            evidence.answer, evidence.usage, evidence.calls = run.output, run.usage, list(_calls(run))
            failures = await evidence.complaints() if run.ok else [f"It did not finish: {run.error}"]
            usage += evidence.judging
            if evidence.hangs_on_a_secret():
                tape.unfit = "a check depends on a secret in the answer, which a recording would mask"
            if failures:
                failures += [f"Refused, with nobody to ask: {rule}." for rule in run.denied]
                trace = describe_trial(run)
    except (SmithyError, OSError) as error:
        failures, outage = [str(error)], str(error) if isinstance(error, ModelUnavailable) else ""
    ok, seconds = not failures, time.monotonic() - started
    return Result(name, ok, "live", tuple(failures), (), usage, 1, int(ok), seconds, trace, outage=outage)


def concluded(result: Result, tape: Tape, options: EvalOptions) -> Result:
    """`result`, with what the tape has to say of it. Once a replay has left its script, the rest follows."""
    faults = tape.faults()
    failures = (*faults, *(text for text in result.failures if not any(fault in text for fault in faults)))
    ok = not failures and not (options.strict and tape.stale)
    return replace(result, ok=ok, passes=int(ok), failures=failures, stale=tuple(tape.stale))


def case_folders(agent: AgentFolder, project: Path) -> list[Path]:
    """Those in the project, as paths from its root."""
    roots = dict.fromkeys(root for member in agent.walk() for root in member.roots)
    return [root.relative_to(project) / "evals" for root in roots if root.is_relative_to(project)]


@asynccontextmanager
async def project_without_cases(agent: AgentFolder, host: Host) -> AsyncIterator[Host]:
    """Left in, they would give away the answers, and each new recording would change what `grep` finds."""
    async with scratch_project(host) as scratch:
        await _remove(case_folders(agent, host.project), Git(scratch.project, host.project))
        yield scratch


def lay_files(project: Path, files: CaseFiles) -> None:
    for name, text in files.items():
        try:
            put(project, name, None if text is None else text.encode())
        except ValueError:
            raise SmithyError(f"{name} cannot be written: it leads out of the project.") from None


def _stand_ins(case: Case) -> CaseFiles:
    return {
        f"{_STAND_INS}/{name}": script if script.startswith("#!") else f"#!/bin/sh\n{script}"
        for name, script in (case.programs or {}).items()
    }


async def _remove(folders: list[Path], git: Git) -> None:
    for folder in (git.folder / folder for folder in folders):
        if folder.is_symlink():
            folder.unlink()
        elif folder.is_dir() and folder.resolve().is_relative_to(git.folder):
            shutil.rmtree(folder)
    if folders and (git.folder / ".git").is_dir():  # or `git diff` would show them all, as deleted
        tracked = await git.attempt("--literal-pathspecs", "ls-files", "-z", "--", *folders)
        await git.attempt("update-index", "--skip-worktree", "--", *filter(None, tracked.stdout.split("\0")))


def _calls(run: RunSnapshot) -> Iterator[Json]:
    for call, result in calls_with_results(run.turns):
        if result:
            arguments = clip(json.dumps(call.input, ensure_ascii=False), 2000)
            yield {"tool": call.name, "arguments": arguments, "failed": result.is_error}


def _combined(runs: list[Result], pass_rate: float) -> Result:
    passes = sum(run.ok for run in runs)
    return replace(
        next((run for run in runs if not run.ok), runs[0]),
        ok=passes / len(runs) >= pass_rate,
        usage=total_usage(runs),
        runs=len(runs),
        passes=passes,
        seconds=sum(run.seconds for run in runs),
        outage=first_outage(runs),
    )


def _recording_path(root: Path, name: str) -> Path:
    return root / "evals" / "recordings" / f"{name}.yaml"


def _find_recording(agent: AgentFolder, name: str) -> Path | None:
    return next(filter(Path.is_file, (_recording_path(root, name) for root in agent.roots)), None)
