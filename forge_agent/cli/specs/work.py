"""The commands that run many agents or many tasks."""

from forge_agent.cli.specs.command import ACCESS, JSON, MAX_TURNS, MODEL, PLAN, QUIET, Command, flag

_DB = flag("--db URL", "A Postgres or SQLite database to keep the work in.")
_JOBS = flag("--jobs -j N", "The most tasks at once in one process.")
_WORK = (
    _JOBS,
    flag("--rate N", "The most model calls a minute, over all workers."),
    flag("--max-cost DOLLARS", "The most dollars for all of the work."),
    flag("--retry-failed", "Do again what failed, or had a call refused."),
    flag("--fresh", "Forget earlier runs, and do everything again."),
    _DB,
    MODEL,
    MAX_TURNS,
)

COMMANDS = (
    Command(
        "batch",
        "Give an agent many tasks, or build many agents.",
        "[AGENT] [TASKS]",
        (
            flag("--out -o FILE", "The file for the results, a line each."),
            flag("--briefs FILE", "Build an agent from each brief in a file."),
            *_WORK,
            PLAN,
            flag("--remote", "Leave all the tasks to workers. Needs --db."),
            flag("--takeover SECONDS", "How long a worker may be silent."),
            flag("--builder MODEL", "With --briefs: the model that builds."),
            flag("--offline", "With --briefs: build with no model."),
            *ACCESS,
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.batch",
        examples=(
            "smithy batch triage issues.csv -o results.jsonl --jobs 16 --max-cost 20",
            "smithy batch triage issues.jsonl -o results.jsonl --db postgresql://smithy@db/smithy",
            "smithy batch --briefs briefs.csv -o built.jsonl",
        ),
        details=(
            "TASKS is JSON Lines or CSV, with a `task` field or column. The results come in the same order. "
            "The same command again does only what is left."
        ),
        json_keys={"path": None, "total": 0, "passed": 0, "failed": 0, "unfinished": 0, "usage": None},
    ),
    Command(
        "worker",
        "Work on the batches in a shared database.",
        "",
        (_DB, _JOBS, *ACCESS, QUIET),
        "forge_agent.cli.commands.worker",
        examples=("smithy worker --db postgresql://smithy@db/smithy --grant network",),
        details=(
            "It runs until it is stopped. The agent comes through the database. The project, credentials "
            "and approvals are this machine's own."
        ),
    ),
    Command(
        "crew",
        "Have a crew of agents work through a board of tickets.",
        "AGENT [GOAL]",
        (
            flag("--tickets FILE", "A YAML or JSON file of tickets."),
            *_WORK,
            *ACCESS,
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.crew",
        examples=('smithy crew release "Prepare version 1.4"', "smithy crew release --tickets tickets.yaml"),
        details=(
            "AGENT leads, and its subagents are the members. Their work arrives as a new branch, and your "
            "checkout is not touched. The same command again carries on."
        ),
        json_keys={"branch": None, "tickets": [], "activity": [], "usage": None},
    ),
)
