"""An agent's cases on the queue of batches, so that a long live run carries on after a crash."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.turns import Json
from forge_agent.evaluation.cases import read_cases, run_cases
from forge_agent.evaluation.results import EvalOptions, EvalResult
from forge_agent.work.batch import open_batch
from forge_agent.work.handlers import ready, ship
from forge_agent.work.job import Job, WorkOptions, digest


async def queue_cases(
    agent: AgentFolder, host: Host, options: EvalOptions, db: str, finished: Callable[[EvalResult], None]
) -> list[EvalResult]:
    """Run cases live on the queue. A finished run is discarded, so that the next one runs them again."""
    cases = read_cases(agent, host)
    names = options.select(list(cases))

    async def run(item: Json, host: Host) -> Json:
        one = {item["case"]: cases[item["case"]]}
        (result,) = await run_cases(agent, host, replace(options, only=(), jobs=1), one, finished)
        if result.outage and not result.ok:
            raise ModelUnavailable(result.outage)
        return {"ok": result.ok, "result": result.to_json()}

    version = digest(ship(agent, host), cases, options.repeat, options.pass_rate, host.allow, host.max_cost)
    job, items = Job(f"eval {host.project} {agent.path}", version), [{"case": name} for name in names]
    async with open_batch(job, items, WorkOptions(db, options.jobs)) as batch:
        tally = await batch.run(run, await ready(agent, host))
        lines = list(batch.results())
        if tally.passed + tally.failed == len(names):
            batch.queue.discard()
    return [
        TypeAdapter(EvalResult).validate_python(line["result"])
        if "result" in line
        else EvalResult(name, False, "none", (line["error"],))
        for name, line in zip(names, lines, strict=True)
    ]
