"""The commands that look after past runs."""

from dataclasses import replace

from forge_agent.cli.specs.command import JSON, Command, flag

_ID = "ID is a run's id, the start of one, or `last`. A step is one reply, with the results of its calls."

_ALL = flag("--all", "Take the runs of every project, not only this one.")
_AGENT = flag("--agent AGENT", "Only this agent's runs.")
_SINCE = flag("--since WHEN", "Only runs since an age, such as 7d, or a date.")
_STATUS = flag(
    "--status STATUS",
    "Only runs with this status.",
    choices=("settled", "faulted", "aborted", "paused", "unfinished"),
)

_LIST = Command(
    "runs",
    "List, show, fork and rewind past runs.",
    "",
    (_AGENT, _SINCE, _STATUS, _ALL, JSON),
    "forge_agent.cli.commands.runs:list_runs",
    examples=("smithy runs", "smithy runs --status faulted --since 1d", "smithy runs --all --json"),
    json_keys={"runs": []},
)

COMMANDS = (
    _LIST,
    replace(_LIST, name="runs list", summary="List past runs, as `smithy runs` does.", examples=()),
    Command(
        "runs stats",
        "Total the runs: failures by cause, tool errors, refusals, cost and time.",
        "",
        _LIST.flags,
        "forge_agent.cli.commands.runs:show_stats",
        examples=("smithy runs stats --agent reviewer --since 7d",),
        json_keys={
            "runs": 0,
            "statuses": {},
            "failures": {},
            "tool_errors": {},
            "refusals": {},
            "usage": None,
        },
    ),
    Command(
        "runs prune",
        "Delete the logs of old runs.",
        "",
        (
            flag("--older-than WHEN", "An age, such as 30d, or a date."),
            flag("--dry-run", "Count them, and delete nothing."),
            _AGENT,
            _STATUS,
            _ALL,
            JSON,
        ),
        "forge_agent.cli.commands.runs:prune_runs",
        examples=("smithy runs prune --older-than 30d",),
        details="A run that is in use is kept. So is a paused one, unless you pass `--status paused`.",
        json_keys={"deleted": [], "kept": 0},
    ),
    Command(
        "runs show",
        "Show what happened in a run, step by step.",
        "ID",
        (flag("--full", "Show arguments and results whole."), JSON),
        "forge_agent.cli.commands.stored_run:show_run",
        examples=("smithy runs show last",),
        details=_ID,
        json_keys={"run": None, "status": None, "steps": 0, "output": "", "usage": None, "events": []},
    ),
    Command(
        "runs fork",
        "Copy a run's conversation into a new run.",
        "ID",
        (flag("--at STEP", "Copy only up to the end of this step."), JSON),
        "forge_agent.cli.commands.stored_run:fork_run",
        examples=("smithy runs fork last --at 3",),
        details=f"No file of the project changes.\n\n{_ID}",
        json_keys={"run": None, "forked_from": None, "steps": 0},
    ),
    Command(
        "runs rewind",
        "Take a run back to an earlier step, and restore the files it changed.",
        "ID",
        (flag("--to STEP", "The last step to keep; 0 keeps only the task."), JSON),
        "forge_agent.cli.commands.stored_run:rewind_run",
        examples=("smithy runs rewind last --to 2",),
        details=(
            "What `write` and `edit` did is undone, except in a file that has been changed since. "
            f"What commands and other tools did is not undone.\n\n{_ID}"
        ),
        json_keys={"run": None, "steps": 0, "restored": [], "left": []},
    ),
)
