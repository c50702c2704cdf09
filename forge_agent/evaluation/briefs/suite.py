"""The recorded briefs, shared out among worker processes: each brief needs an environment to itself."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from forge_agent.core.config import Config
from forge_agent.core.errors import SmithyError
from forge_agent.core.resources import data_folder
from forge_agent.evaluation.results import EvalOptions, EvalResult
from forge_agent.safety.process.process import Process, start_process

MAX_WORKERS = 8  # by default: each takes a second to import the SDK
_WORKER = (sys.executable, "-P", "-X", "utf8", "-m", "forge_agent.evaluation.briefs.run")


@dataclass(frozen=True)
class BriefRun:
    folder: Path
    options: EvalOptions
    config: Config  # for a live run
    no_sandbox: bool


async def run_briefs(
    options: EvalOptions | None = None,
    folder: Path | None = None,
    config: Config | None = None,
    *,
    no_sandbox: bool = False,
    finished: Callable[[EvalResult], None] = lambda result: None,
) -> list[EvalResult]:
    """Run briefs. Only the models in `config` are used, so that a recording is the same whoever makes it."""
    options, folder = options or EvalOptions(), (folder or data_folder("evals")).resolve()
    if not (names := sorted(path.parent.name for path in folder.glob("*/brief.yaml"))):
        raise SmithyError(f"There are no briefs in {folder}. Each is a folder that holds a brief.yaml.")
    names, mine = options.select(names), config or Config()
    models = Config(builder=mine.builder, models=mine.models, providers=mine.providers)
    runs = (BriefRun(folder / name, options, models, no_sandbox) for name in names)
    results: dict[str, EvalResult] = {}

    def keep(result: EvalResult) -> None:
        results[result.name] = result
        finished(result)

    workers = min(options.jobs or min((os.cpu_count() or 1) + 1, MAX_WORKERS), len(names))
    async with asyncio.TaskGroup() as group:
        for _ in range(workers):
            group.create_task(_work(runs, keep))
    return [results[name] for name in names]


async def _work(runs: Iterator[BriefRun], keep: Callable[[EvalResult], None]) -> None:
    worker: Process | None = None
    try:
        for run in runs:
            worker = worker or await start_process(_WORKER, cwd=Path.cwd())
            worker.stdin.write(TypeAdapter(BriefRun).dump_json(run) + b"\n")
            if line := await worker.stdout.readline():
                keep(TypeAdapter(EvalResult).validate_json(line))
            else:
                crash = (await worker.stderr.read()).decode(errors="replace")
                keep(EvalResult(run.folder.name, False, "none", (f"Its worker crashed: {crash[-2000:]}",)))
                worker = None
    finally:
        if worker:
            await worker.stop()
