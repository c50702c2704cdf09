"""`smithy improve`."""

from collections.abc import Collection
from functools import partial

from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold, dim
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.progress import Progress
from forge_agent.cli.terminal.summary import reference
from forge_agent.evaluation.improve import Improvement, ImproveOptions, Scores, improve_agent


async def main(flags: Flags) -> Outcome:
    host = make_host(flags, max_cost=None)
    agent = named_agent(flags, host)
    options = ImproveOptions(
        rounds=flags.integer("rounds") or ImproveOptions.rounds,
        max_cost=flags.number("max-cost"),
        builder=flags.value("builder"),
        repeat=flags.integer("repeat") or 1,
        jobs=flags.integer("jobs"),
    )
    with Progress(quiet=flags.switch("quiet")) as progress:
        done = await improve_agent(agent, host, options, progress)
    data = {
        "kept": done.kept,
        "diff": done.diff,
        "before": _summary(done.before),
        "after": _summary(done.after),
        "held_out": done.held_out,
        "notes": done.notes,
        "usage": done.usage.to_json(),
    }
    return Outcome(done.kept or _all_pass(done.before), data, partial(_show, done, reference(agent, host)))


def _all_pass(scores: Scores) -> bool:
    return all(result.ok for result in scores.values())


def _summary(scores: Scores) -> dict[str, object]:
    cases = {name: result.passes for name, result in scores.items()}
    return {"passes": sum(cases.values()), "runs": sum(r.runs for r in scores.values()), "cases": cases}


def _score(scores: Scores, names: Collection[str]) -> str:
    return f"{sum(scores[name].passes for name in names)}/{sum(scores[name].runs for name in names)}"


def _show(done: Improvement, agent: str) -> None:
    if done.diff:
        console.out(*console.diff(done.diff), "\n")
    rows = [(name + " (held out)" * (name in done.held_out), [name]) for name in done.before]
    table = [
        (label, _score(done.before, names), _score(done.after, names))
        for label, names in (*rows, ("in all", list(done.before)))
    ]
    heading, *lines = console.columns([("case", "before", "after"), *table])
    console.out(bold(heading), *(f"\n{line}" for line in lines), "\n")
    if done.chosen_by_rule:
        held = ", ".join(done.held_out) or "none, as there is only one"
        console.out(f"No case is marked held_out, so Smithy chose by their names: {held}.")
    for note in done.notes:
        console.out(note)
    console.out(dim(format_usage(done.usage)))
    if done.kept:
        console.out(bold("Kept."), f" To take it back:\n  smithy build {agent} --undo")
    else:
        console.out(bold("Every case passes already." if _all_pass(done.before) else "Nothing was changed."))
