"""The commands that look after past runs."""

from dataclasses import replace

from forge_agent.cli.specs.command import JSON, Command, flag

_ID = "ID is a run's id, the start of one, or `last`. A step is one reply, with the results of its calls."

_LIST = Command(
    "runs",
    "List, show, fork and rewind past runs.",
    "",
    (flag("--all", "List the runs of every project, not only this one."), JSON),
    "forge_agent.cli.commands.runs:list_runs",
    examples=("smithy runs", "smithy runs --all --json"),
    json_keys={"runs": []},
)

COMMANDS = (
    _LIST,
    replace(_LIST, name="runs list", summary="List past runs, as `smithy runs` does.", examples=()),
    Command(
        "runs show",
        "Show what happened in a run, step by step.",
        "ID",
        (flag("--full", "Show arguments and results whole."), JSON),
        "forge_agent.cli.commands.runs:show_run",
        examples=("smithy runs show last",),
        details=_ID,
        json_keys={"run": None, "status": None, "steps": 0, "output": "", "usage": None, "events": []},
    ),
    Command(
        "runs fork",
        "Copy a run's conversation into a new run.",
        "ID",
        (flag("--at STEP", "Copy only up to the end of this step."), JSON),
        "forge_agent.cli.commands.runs:fork_run",
        examples=("smithy runs fork last --at 3",),
        details=f"No file of the project changes.\n\n{_ID}",
        json_keys={"run": None, "forked_from": None, "steps": 0},
    ),
    Command(
        "runs rewind",
        "Take a run back to an earlier step, and restore the files it changed.",
        "ID",
        (flag("--to STEP", "The last step to keep; 0 keeps only the task."), JSON),
        "forge_agent.cli.commands.runs:rewind_run",
        examples=("smithy runs rewind last --to 2",),
        details=(
            "What `write` and `edit` did is undone, except in a file that has been changed since. "
            f"What commands and other tools did is not undone.\n\n{_ID}"
        ),
        json_keys={"run": None, "steps": 0, "restored": [], "left": []},
    ),
)
