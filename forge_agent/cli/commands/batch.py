"""`smithy batch`."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.builder.options import BuildOptions
from forge_agent.cli.commands.work import live_lines, work_options
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.costs import format_cost, format_usage
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.paths import user_path
from forge_agent.core.text import count
from forge_agent.core.turns import Json
from forge_agent.tools.tables.task_file import read_tasks
from forge_agent.work.batch import Batch, open_batch
from forge_agent.work.handlers import build_brief, check_limits, prepare_tasks, run_task
from forge_agent.work.job import Handler, Job, Tally, digest
from forge_agent.work.results import check_target, good_results, has_content, write_results

BAR_WIDTH = 24
LOG_SECONDS = 10  # between lines of progress, where there is no terminal


@dataclass(frozen=True)
class _Plan:
    job: Job
    rows: list[Json]  # as the file has them
    items: list[Json]  # as the handler takes them
    handler: Handler
    host: Host


@dataclass
class _Problems:
    first_error: str = ""
    refused: int = 0  # tasks that had a call refused

    def count_in(self, line: Json) -> Json:
        """Take note of a result on its way to the file, and return it."""
        self.first_error = self.first_error or ("" if line["ok"] else line["error"])
        self.refused += bool(line.get("denied"))
        return line


async def main(flags: Flags) -> Outcome:
    briefs, options = flags.value("briefs"), work_options(flags)
    if len(flags.positionals) != (0 if briefs else 2):
        raise UsageError("Give AGENT and TASKS, or else --briefs FILE.")
    if (out := flags.value("out") or "-") == "-":
        raise UsageError("Name a file for the results, such as -o results.jsonl.")
    if options.remote and (briefs or not options.db):
        raise UsageError("--remote needs --db, and does not go with --briefs.")
    source, target = user_path(briefs or flags.positionals[1]), user_path(out).resolve()
    plan = _builds(flags, source, target) if briefs else await _tasks(flags, source, target)
    check_target(target, source)
    problems = _Problems()
    async with open_batch(plan.job, plan.items, options) as batch:
        if has_content(target) and not (batch.queue.seen_before or options.fresh):
            batch.queue.discard()
            raise SmithyError(f"{out} holds another batch's results. Choose another file, or add --fresh.")
        with live_lines(flags.switch("quiet")) as draw:
            show = draw or (_occasionally() if not flags.switch("quiet") else lambda _: None)
            tally = await batch.run(plan.handler, plan.host, lambda now: show([_bar(now, len(plan.rows))]))
        if not tally.passed and (any(good_results(target)) or (has_content(target) and not tally.failed)):
            error = console.one_line(next(_lines(plan, batch))["error"], 300)
            raise SmithyError(f"No task passed. First error: {error}\n{out} is left as it was.")
        write_results(target, map(problems.count_in, _lines(plan, batch)))
    return _outcome(tally, len(plan.rows), batch.reused, out, problems)


async def _tasks(flags: Flags, source: Path, target: Path) -> _Plan:
    host = make_host(flags, max_cost=None)
    agent, rows = named_agent(flags, host), read_tasks(source)
    name, own_files = _name(host, agent.path, source, target), (source.resolve(), target)
    job, host = await prepare_tasks(name, agent, host, work_options(flags), own_files)
    return _Plan(job, rows, [{"task": row["task"]} for row in rows], partial(run_task, agent), host)


def _builds(flags: Flags, source: Path, target: Path) -> _Plan:
    from forge_agent.builder.build import choose_builder

    host = make_host(flags, model=None, max_cost=None, approver=None, approve_grants=None)
    options = BuildOptions(
        model=flags.value("model"),
        builder=flags.value("builder"),
        offline=flags.switch("offline"),
        max_steps=host.max_turns,
    )
    check_limits(work_options(flags), [builder := choose_builder(options, host)])
    rows = [{"task": row.pop("brief"), **row} for row in read_tasks(source, "brief")]
    names = [next((str(v or "") for k, v in row.items() if k.lower() == "name"), "") for row in rows]
    items = [{"task": row["task"], "name": name or None} for row, name in zip(rows, names, strict=True)]
    job = Job(_name(host, source, target), digest(options, builder))
    return _Plan(job, rows, items, partial(build_brief, options), replace(host, max_turns=None))


def _name(host: Host, *paths: Path) -> str:
    """Name a batch by its paths, so that one with another agent or task file cannot replace its results."""
    return " ".join(["batch", *map(os.path.abspath, (host.project, *paths))])


def _lines(plan: _Plan, batch: Batch) -> Iterator[Json]:
    """Yield each result, with its row's other fields under `input`."""
    for row, result in zip(plan.rows, batch.results(), strict=True):
        others = {name: value for name, value in row.items() if name != "task"}
        masked = console.masked_json(result)
        assert isinstance(masked, dict)
        if masked["output"] != result["output"]:
            masked["masked"] = True
        yield {"task": row["task"], **masked, **({"input": others} if others else {})}


def _bar(tally: Tally, total: int) -> str:
    done = tally.passed + tally.failed
    cost = format_cost(tally.usage)
    counts = f"{done:,}/{total:,} · {tally.running} running · {tally.failed:,} failed · {cost}"
    room = min(BAR_WIDTH, console.width() - len(counts) - 4)  # an echoed ^C must not wrap the line
    return f"{'█' * (room * done // total):░<{max(room, 0)}} {counts}"


def _occasionally() -> Callable[[Sequence[str]], None]:
    due = 0.0

    def show(lines: Sequence[str]) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + LOG_SECONDS
            console.err(*lines)

    return show


def _outcome(tally: Tally, total: int, reused: int, out: str, problems: _Problems) -> Outcome:
    unfinished = total - tally.passed - tally.failed
    counts = {"total": total, "passed": tally.passed, "failed": tally.failed, "unfinished": unfinished}

    def show() -> None:
        parts = ", ".join(
            f"{number:,} {word}" for word, number in counts.items() if number and word != "total"
        )
        console.out(console.bold(f"{count(total, 'task')}: {parts}."), f" The results are in {out}.")
        if reused == total:
            console.out("Nothing was run: these results are from an earlier run. To run again, add --fresh.")
        elif reused:
            console.out(f"{count(reused, 'result')} came from an earlier run. To run all again, add --fresh.")
        if reused < total:
            console.err(console.dim(format_usage(tally.usage) + (", with earlier runs" if reused else "")))
        if problems.first_error:
            console.err(console.red("First error: "), console.one_line(problems.first_error, 300))
        if problems.refused:
            remedy = "To do such tasks again, add --retry-failed, and --allow with the rules under `denied`."
            console.warn(f"{count(problems.refused, 'task')} had calls refused. {remedy}")
        if unfinished:
            console.err("The same command again does the unfinished ones.")
        if tally.failed:
            console.err("To do the failed ones again, add --retry-failed.")

    data = {
        "path": Path(out).absolute(),
        **counts,
        "reused": reused,
        "refused": problems.refused,
        "usage": tally.usage.to_json(),
    }
    return Outcome(tally.passed == total, data, show)
