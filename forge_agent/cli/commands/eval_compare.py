"""`smithy eval AGENT --compare`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold
from forge_agent.cli.terminal.costs import format_cost
from forge_agent.core.errors import UsageError
from forge_agent.core.paths import user_path
from forge_agent.core.text import write_file
from forge_agent.evaluation.model_choice import ModelScore, compare_models
from forge_agent.evaluation.results import EvalOptions, EvalResult, first_outage, junit_xml, total_usage


async def compare(flags: Flags, options: EvalOptions, finished: Callable[[EvalResult], None]) -> Outcome:
    """Succeed if some model passes every case, and each could be reached."""
    models = list(dict.fromkeys((flags.value("compare") or "").replace(",", " ").split()))
    if len(models) < 2:
        raise UsageError("--compare takes two or more models, such as fast,balanced.")
    if options.record or options.strict or any(map(flags.value, ("model", "db", "briefs"))):
        raise UsageError("--compare does not go with --record, --strict, --model, --db or --briefs.")
    host = make_host(flags)
    agent = named_agent(flags, host)
    scores = await compare_models(agent, host, models, options, finished)
    results = [replace(it, name=f"{it.name} ({score.model})") for score in scores for it in score.results]
    if junit := flags.value("junit"):
        write_file(user_path(junit), junit_xml(agent.name, results))
    passed = sum(result.ok for result in results)
    data = {
        "passed": passed,
        "failed": len(results) - passed,
        "usage": total_usage(results).to_json(),
        "cases": [result.to_json() for result in results],
        "models": [
            {"model": s.model, "pass_rate": s.passes / s.runs, "cost": s.usage.cost, "seconds": s.seconds}
            for s in scores
        ],
    }
    ok = any(all(result.ok for result in score.results) for score in scores) and not first_outage(results)
    return Outcome(ok, data, partial(_show, scores, results))


def _show(scores: Sequence[ModelScore], results: Sequence[EvalResult]) -> None:
    rows = [
        (s.model, f"{s.passes}/{s.runs} ({s.passes / s.runs:.0%})", format_cost(s.usage), f"{s.seconds:.1f}s")
        for s in scores
    ]
    heading, *lines = console.columns([("model", "passed", "cost", "time"), *rows])
    console.out(bold(heading), *(f"\n{line}" for line in lines))
    for result in (result for result in results if result.failures):
        console.out("\n", bold(result.name), *("\n  " + it.replace("\n", "\n    ") for it in result.failures))
