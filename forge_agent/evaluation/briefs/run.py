"""One brief, from its build to its cases. Run as a module, it takes one brief after another from stdin."""

import asyncio
import gc
import os
import sys
import time
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from pydantic import TypeAdapter

from forge_agent.agents.folder.crew import CREW_TOOLS
from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.builder.build import Built, build_agent, choose_builder, start_build
from forge_agent.builder.interview import Interview
from forge_agent.builder.saving.changes import changes
from forge_agent.cases.checks import Evidence
from forge_agent.core.config import Config
from forge_agent.core.errors import SmithyError
from forge_agent.evaluation.attempts import record_case, replay_case, with_replay_verdict
from forge_agent.evaluation.briefs.expect import run_probes, unmet, unmet_by_agent
from forge_agent.evaluation.briefs.fixture import brief_fixture
from forge_agent.evaluation.briefs.format import RECORDING, Brief, CrewGoal, read_brief
from forge_agent.evaluation.briefs.libraries import LIBRARIES, lacks_index, save_versions
from forge_agent.evaluation.briefs.suite import BriefRun
from forge_agent.evaluation.briefs.user import ScriptedUser
from forge_agent.evaluation.recording import Places, read_recording
from forge_agent.evaluation.replay import Recorder, Replayer
from forge_agent.evaluation.replay_http import open_replay_server
from forge_agent.evaluation.results import EvalResult, Source

_NO_INDEX = "Skipped: it needs libraries, and the package index is out of reach."


async def run_brief(run: BriefRun) -> EvalResult:
    brief, path, options = read_brief(run.folder), run.folder / RECORDING, run.options
    recording = read_recording(path) if path.exists() else None
    scripted = recording is not None and recording.source == "scripted"
    if recording and scripted and options.record:
        recording = recording.replies_alone()
    live = bool(options.live or options.record) and not scripted
    skipped = ""
    if brief.crew and recording and not live and not find_spec("dbos"):
        skipped = "The crew was built and checked, but not run: that needs the `work` extra."
        build = [c for c in recording.conversations if not set(c.tools) & set(CREW_TOOLS)]
        brief, recording = (
            brief.model_copy(update={"crew": None}),
            recording.model_copy(update={"conversations": build}),
        )
    config = run.config if live else Config()
    started, libraries = time.monotonic(), run.folder / LIBRARIES
    async with AsyncExitStack() as stack:
        places = await stack.enter_async_context(brief_fixture(run.folder, brief, live=live))
        if not live and libraries.exists():
            if await lacks_index(libraries):
                return EvalResult(run.folder.name, True, "none", runs=0, skipped=_NO_INDEX)
            os.environ["UV_CONSTRAINT"] = libraries.as_uri()  # until the fixture ends
        if live:
            recorder = await stack.enter_async_context(aclosing(Recorder(config)))
        elif recording:
            recorder = Replayer(
                config, recording, await stack.enter_async_context(open_replay_server(offline=True))
            )
        else:
            raise SmithyError("It has no recording. Make one with --record.")
        host = Host.at(grants=brief.grants, no_sandbox=run.no_sandbox, invoke=recorder)
        try:
            failures = await _perform(brief, replace(host, config=config), recorder, places)
        except SmithyError as error:
            failures = [str(error)]
        replies: str = "live" if live or not recording else recording.source
        if options.record and not recorder.faults():
            failures += _save(recorder, run.folder, "scripted" if scripted else options.record)
            replies, recorder.stale = "scripted" if scripted else "recorded", []
    seconds = time.monotonic() - started
    result = EvalResult(
        run.folder.name, False, replies, tuple(failures), usage=recorder.usage, seconds=seconds
    )
    return with_replay_verdict(replace(result, skipped=skipped), recorder, options)


def _save(recorder: Recorder, folder: Path, source: Source) -> list[str]:
    if not (problems := recorder.save(folder / RECORDING, source)):
        save_versions(folder / LIBRARIES)
    return problems


async def _perform(brief: Brief, host: Host, recorder: Recorder, places: Places) -> list[str]:
    recorder.places = places
    before, user = read_files(host.project), ScriptedUser(brief)
    built = await _build(brief, host, user)
    counts = {"calls": user.calls, "questions": user.questions, "gate_failures": user.gate_failures}
    failures = list(unmet(brief.expect, built, counts))
    own_folders = [path for path in (built.path, built.draft) if path]
    for name in changes(before, read_files(host.project)):
        if not any(map((host.project / name).is_relative_to, own_folders)):
            failures.append(
                f"The build changed {name}, which is neither the agent that it saved nor a draft."
            )
    if not (agent := built.agent):
        return failures
    prefix = f"{agent.path.relative_to(host.project)}/"
    base = {name.removeprefix(prefix): data for name, data in before.items() if name.startswith(prefix)}
    failures += unmet_by_agent(brief.expect, agent, base, host)
    try:
        failures += await _cases(brief, agent, host, recorder)
        if brief.crew:
            failures += await _crew(brief.crew, agent, host)
        if brief.probes:  # these come last, so that changing one cannot spoil a recording
            failures += await run_probes(brief.probes, agent, host)
    except SmithyError as error:
        failures.append(str(error))
    return failures


async def _cases(brief: Brief, agent: AgentFolder, host: Host, recorder: Recorder) -> list[str]:
    """Run the brief's cases. Granted tools really run, even on replay, as they reach only the fixture."""
    places, results = recorder.places, []
    for name, case in brief.cases.items():
        if isinstance(recorder, Replayer):
            results.append(await replay_case(name, case, agent, host, recorder, "live"))
        else:
            results.append(await record_case(name, case, agent, host, recorder, keep_calls=False))
    recorder.places = places
    return [f"Case {result.name}: {failure}" for result in results for failure in result.failures]


async def _crew(crew: CrewGoal, agent: AgentFolder, host: Host) -> list[str]:
    """Run the crew one ticket at a time, so that its messages come in the same order at each replay."""
    from forge_agent.work.crew import run_crew
    from forge_agent.work.job import WorkOptions

    evidence = Evidence(host, crew.checks, crew.goal)
    report = await run_crew(agent, host, crew.goal, options=WorkOptions(jobs=1))
    evidence.answer = "\n".join(card.result.get("output") or "" for card in report.cards)
    undone = [
        f"Ticket {card.ticket.id}: {card.result.get('error')}"
        for card in report.cards
        if card.state != "done"
    ]
    return [*undone, *await evidence.complaints()]


async def _build(brief: Brief, host: Host, user: ScriptedUser) -> Built:
    if not brief.interview:
        return await build_agent(brief.brief, brief.flags, host, user.listen)
    model = choose_builder(brief.flags, host)
    return await Interview(start_build(brief.flags, model, host), Built(model)).hold(user, brief.brief)


def main() -> None:
    gc.set_threshold(100_000)  # importing the SDK makes many objects and no garbage
    runs, results = TypeAdapter(BriefRun), TypeAdapter(EvalResult)
    for line in sys.stdin:
        run = runs.validate_json(line)
        try:
            result = asyncio.run(run_brief(run))
        except SmithyError as error:
            result = EvalResult(run.folder.name, False, "none", (str(error),))
        print(results.dump_json(result).decode(), flush=True)


if __name__ == "__main__":
    main()
