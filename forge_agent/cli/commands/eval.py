"""`smithy eval`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold, dim, green, red, yellow
from forge_agent.cli.terminal.costs import format_cost, format_usage
from forge_agent.core.config import load_config
from forge_agent.core.errors import UsageError
from forge_agent.core.paths import user_path
from forge_agent.core.text import write_file
from forge_agent.evaluation.results import EvalOptions, EvalResult, Source, junit_xml, total_usage

_FOR_CASES = (
    "repeat",
    "pass-rate",
    "model",
    "max-turns",
    "max-cost",
    "db",
    "compare",
    "allow",
    "grant",
    "proof",
)


async def main(flags: Flags) -> Outcome:
    options = _options(flags)
    if flags.value("compare") is not None and flags.positionals:
        from forge_agent.cli.commands.eval_compare import compare

        return await compare(flags, options, _announcer(flags))
    suite, results = await (_cases if flags.positionals else _briefs)(flags, options)
    if junit := flags.value("junit"):
        write_file(user_path(junit), junit_xml(suite, results))
    passed, failed = _tally(results)
    data = {
        "passed": passed,
        "failed": failed,
        "stale": sum(bool(result.stale) for result in results),
        "usage": total_usage(results).to_json(),
        "cases": [result.to_json() for result in results],
    }
    return Outcome(not failed, data, partial(_show, results))


def _announcer(flags: Flags) -> Callable[[EvalResult], None]:
    def announce(result: EvalResult) -> None:
        if not flags.switch("quiet"):
            console.err(green("✓ ") if result.ok else red("✗ "), dim(result.name))

    return announce


def _options(flags: Flags) -> EvalOptions:
    source, rate = flags.value("source"), flags.number("pass-rate") or 1.0
    if source and not flags.switch("record"):
        raise UsageError("--source goes with --record.")
    if flags.value("db") and (flags.switch("record") or not flags.switch("live")):
        raise UsageError("--db goes with --live, and not with --record.")
    if flags.switch("proof") and flags.switch("record"):
        raise UsageError("--proof does not go with --record, which keeps what the tools really return.")
    if rate > 1:
        raise UsageError("--pass-rate takes a share from 0 to 1, such as 0.8.")
    return EvalOptions(
        only=flags.values("filter"),
        live=flags.switch("live"),
        record=cast(Source, source or "api") if flags.switch("record") else None,
        strict=flags.switch("strict"),
        repeat=flags.integer("repeat") or 1,
        pass_rate=rate,
        jobs=flags.integer("jobs"),
        proof=flags.switch("proof"),
    )


async def _cases(flags: Flags, options: EvalOptions) -> tuple[str, list[EvalResult]]:
    from forge_agent.evaluation.cases import run_cases

    if flags.value("briefs"):
        raise UsageError("Give an agent or --briefs, not both.")
    host = make_host(flags)
    agent = named_agent(flags, host)
    if db := flags.value("db"):
        from forge_agent.evaluation.queued import queue_cases

        return agent.name, await queue_cases(agent, host, options, db, _announcer(flags))
    return agent.name, await run_cases(agent, host, options, finished=_announcer(flags))


async def _briefs(flags: Flags, options: EvalOptions) -> tuple[str, list[EvalResult]]:
    from forge_agent.evaluation.briefs.suite import run_briefs

    if given := [name for name in _FOR_CASES if flags.values(name)]:
        raise UsageError(f"--{given[0]} is for an agent's cases. Name the agent.")
    if options.record and not flags.value("source"):
        raise UsageError("Say where the replies come from, with --source api, model or scripted.")
    folder = flags.value("briefs")
    return "briefs", await run_briefs(
        options,
        user_path(folder) if folder else None,
        load_config(profile=flags.value("config-profile"))[0] if options.live or options.record else None,
        no_sandbox=flags.switch("no-sandbox"),
        finished=_announcer(flags),
    )


def _show(results: Sequence[EvalResult]) -> None:
    heading, *lines = console.columns(
        [("name", "result", "replies", "calls", "tokens", "cost"), *map(_row, results)]
    )
    console.out(bold(heading))
    for result, line in zip(results, lines, strict=True):
        console.out(red(line) if not result.ok else yellow(line) if result.stale else line)
    for result in results:
        stale = (f"Stale: {change}" for change in result.stale)
        if notes := [*result.failures, *stale, *filter(None, [result.skipped]), *result.notes]:
            console.out("\n", bold(result.name), *("\n  " + note.replace("\n", "\n    ") for note in notes))
    passed, failed = _tally(results)
    others = {
        "stale": sum(bool(result.stale) for result in results),
        "skipped": len(results) - passed - failed,
    }
    spent = total_usage(result for result in results if result.paid)
    console.out(
        "\n",
        bold(
            f"{passed} passed, {failed} failed" + "".join(f", {n} {word}" for word, n in others.items() if n)
        ),
        dim(f" · {format_usage(spent) if spent.calls else 'nothing spent'}"),
    )


def _tally(results: Sequence[EvalResult]) -> tuple[int, int]:
    """Count the results that passed, and those that failed. A skipped one is in neither count."""
    return sum(result.ok for result in results if result.runs), sum(not result.ok for result in results)


def _row(result: EvalResult) -> tuple[str, ...]:
    verdict = "FAIL" if not result.ok else "pass" if result.runs else "skipped"
    rate = f" {result.passes}/{result.runs}" if result.runs > 1 else ""
    usage = result.usage
    counts = (str(usage.calls), f"{usage.tokens:,}", format_cost(usage))
    replies = result.replies if result.paid or result.replies == "none" else f"replayed ({result.replies})"
    return result.name, verdict + rate + (", stale" if result.stale else ""), replies, *counts
