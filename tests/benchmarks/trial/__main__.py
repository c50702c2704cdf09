"""Build agents from briefs, and try them beside a general agent. Steps that are done are not repeated."""

import argparse
from itertools import product
from pathlib import Path

from tests.benchmarks.trial.briefs import BRIEFS, HALVES
from tests.benchmarks.trial.report import CONTENDERS, TASKS, report
from tests.benchmarks.trial.steps import attempt, build


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.trial", description=__doc__)
    parser.add_argument("results", type=Path, metavar="DIR")
    parser.add_argument("step", nargs="?", choices=["build", "tasks", "report"], help="by default, all three")
    parser.add_argument("--half", choices=HALVES)
    parser.add_argument("--brief", nargs="+", choices=BRIEFS, default=BRIEFS)
    parser.add_argument("--contender", nargs=1, choices=CONTENDERS, default=CONTENDERS)
    parser.add_argument("--task", nargs="+", type=int, choices=TASKS, default=TASKS)
    parser.add_argument("--proof-url", help="where the agent's requests go during a build")
    options = parser.parse_args(arguments)
    results = options.results.resolve()
    names = [name for name in options.brief if name in HALVES.get(options.half, BRIEFS)]

    if options.step in (None, "build"):
        for name in names:
            print(name, "built" if build(results, name, options.proof_url)["ok"] else "failed", flush=True)
    if options.step in (None, "tasks"):
        for contender, name, number in product(options.contender, names, options.task):
            result = attempt(results, name, contender, number)
            outcome = "waits for its build" if not result else "passed" if result["passed"] else "failed"
            print(name, contender, number, outcome, flush=True)
    if options.step in (None, "report"):
        for half, members in HALVES.items():
            if chosen := [name for name in names if name in members]:
                print(report(results, half, chosen), end="\n\n")


if __name__ == "__main__":
    main()
