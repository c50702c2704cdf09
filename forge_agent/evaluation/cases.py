"""An agent's cases, run side by side: live, recorded or replayed."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.cases import Case, case_files, read_case
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.cases.scratch import ScratchPool
from forge_agent.cases.stage import approve_grants
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.evaluation.attempts import record_case, replay_case, run_live, with_replay_verdict
from forge_agent.evaluation.recording import read_recording
from forge_agent.evaluation.replay import Recorder, Replayer
from forge_agent.evaluation.results import EvalOptions, EvalResult, Source, first_outage, total_usage
from forge_agent.gate.checks import check_cases
from forge_agent.work.job import DEFAULT_JOBS


async def run_cases(
    agent: AgentFolder,
    host: Host | None = None,
    options: EvalOptions | None = None,
    cases: Mapping[str, Case] | None = None,
    finished: Callable[[EvalResult], None] = lambda result: None,
) -> list[EvalResult]:
    """Run `cases`, by default the agent's own. A case that has a recording is replayed."""
    host = host or Host.at()
    options, cases = options or EvalOptions(), read_cases(agent, host) if cases is None else cases
    return await _run_selected(agent, replace(host, cwd=host.project), options, cases, finished)


async def _run_selected(
    agent: AgentFolder,
    host: Host,
    options: EvalOptions,
    cases: Mapping[str, Case],
    finished: Callable[[EvalResult], None],
) -> list[EvalResult]:
    names = options.select(list(cases))
    live = options.live or options.record
    recordings = {name: path for name in names if not live and (path := _find_recording(agent, name))}
    offline = not live and (options.strict or len(recordings) == len(names))
    await approve_grants(agent, host, "offline" if offline else "live")
    slots = asyncio.Semaphore(options.jobs or DEFAULT_JOBS)

    async def replay(name: str) -> EvalResult:
        replayer = Replayer(host.config, read_recording(recordings[name]), server)
        async with slots:
            result = await replay_case(name, cases[name], agent, host, replayer, pool=pool)
        return with_replay_verdict(replace(result, replies=replayer.recording.source), replayer, options)

    async def attempt(name: str, recorder: Recorder | None = None) -> EvalResult:
        async with slots:
            if recorder:
                return await record_case(name, cases[name], agent, host, recorder, pool)
            return await run_live(name, cases[name], agent, host, "proof" if options.proof else "live", pool)

    async def record(name: str, source: Source) -> EvalResult:
        recorders = [Recorder(host.config, host.invoke) for _ in range(options.repeat)]
        runs = await asyncio.gather(*(attempt(name, recorder) for recorder in recorders))
        result = _combined(runs, options.pass_rate)
        typical = next(number for number, run in enumerate(runs) if run.ok == result.ok)
        if unsaved := recorders[typical].save(_recording_path(agent.roots[0], name), source):
            return replace(result, ok=False, failures=(*result.failures, *unsaved), notes=())
        return replace(result, replies="recorded", notes=runs[typical].notes)

    async def perform(name: str) -> EvalResult:
        if name in recordings:
            return await replay(name)
        if options.record:
            return await record(name, options.record)
        if offline:
            raise SmithyError("It has no recording. Make one with --record.")
        runs = await asyncio.gather(*(attempt(name) for _ in range(options.repeat)))
        return _combined(runs, options.pass_rate)

    async def run(name: str) -> EvalResult:
        try:
            result = await perform(name)
        except SmithyError as error:
            result = EvalResult(name, False, "none", (str(error),))
        finished(result)
        return result

    async with AsyncExitStack() as stack:
        pool = stack.enter_context(closing(ScratchPool()))
        host = await stack.enter_async_context(host.connected())
        if recordings:
            from forge_agent.evaluation.replay_http import open_replay_server

            server = await stack.enter_async_context(open_replay_server(offline=False))
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(run(name)) for name in names]
    return [task.result() for task in tasks]


def read_cases(agent: AgentFolder, host: Host) -> dict[str, Case]:
    if findings := list(check_cases(agent, host)):
        raise Invalid(findings)
    if cases := {path.stem: read_case(path) for path in case_files(agent.roots)}:
        return cases
    raise SmithyError(f"{agent.name} has no cases. Write one in its evals/, or use `smithy runs save`.")


def _combined(runs: list[EvalResult], pass_rate: float) -> EvalResult:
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
