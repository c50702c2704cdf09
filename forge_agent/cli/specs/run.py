"""The commands that run an agent, and that set up the machine for it."""

from forge_agent.cli.specs.command import (
    ACCESS,
    ATTACH,
    CONFIG_PROFILE,
    JSON,
    MAX_COST,
    MAX_TURNS,
    MODEL,
    PLAN,
    QUIET,
    Command,
    flag,
)

USER = flag("--user NAME", "Act for this user, who has notes of their own.")

_SERVED_DB = flag("--db URL", "The database of an agent that is served with --db.")

COMMANDS = (
    Command(
        "run",
        "Give an agent a task, or talk with it.",
        "AGENT [TASK]",
        (
            MODEL,
            MAX_TURNS,
            MAX_COST,
            PLAN,
            ATTACH,
            flag("--resume ID|last", "Go on with an earlier run."),
            flag("--pause", "With nobody to ask, pause on an approval."),
            flag("--approve CALL", "With --resume: let this one waiting call run.", repeats=True),
            flag("--refuse CALL", "With --resume: refuse this one waiting call.", repeats=True),
            flag("--fail-on denied,tool-error", "Exit 1 if a call was refused, or failed.", repeats=True),
            flag("--stdin-wait SECONDS", "How long piped input may stay silent (45)."),
            USER,
            flag("--wire", "Talk NDJSON on stdin and stdout."),
            *ACCESS,
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.run",
        examples=(
            'smithy run reviewer "Review the last commit"',
            'git diff | smithy run reviewer "Review this"',
            "smithy run fixer \"Make the tests pass\" --allow 'bash(pytest)' --max-cost 0.50",
            "smithy run fixer --resume last",
            "smithy run payer --resume last --approve 5c1e90ab",
        ),
        details=(
            "With a task, the answer goes to stdout and progress to stderr. A pipe or file on stdin goes "
            "with the task, and is the whole task if that is `-`. "
            "`/name arguments` expands one of the agent's commands. With no task, a conversation opens."
            "\n\n"
            "With `--resume`, a task continues that run's conversation. With no task, it finishes what the "
            "run left unfinished."
        ),
        json_keys={"output": "", "run": None, "denied": [], "pending": [], "usage": None},
    ),
    Command(
        "list",
        "List the agents here, and whether each is ready to run.",
        "",
        (CONFIG_PROFILE, JSON),
        "forge_agent.cli.commands.list_agents",
        details="An agent is ready if it loads, its grants are approved, and what it `requires` is here.",
        json_keys={"agents": []},
    ),
    Command(
        "memory show",
        "Show the notes that an agent keeps about you.",
        "AGENT",
        (USER, _SERVED_DB, JSON),
        "forge_agent.cli.commands.memory:show_notes",
        examples=("smithy memory show assistant",),
        json_keys={"notes": []},
    ),
    Command(
        "memory delete",
        "Delete one of an agent's notes about you, or all of them.",
        "AGENT [NOTE]",
        (flag("--all", "Delete every note."), USER, _SERVED_DB, JSON),
        "forge_agent.cli.commands.memory:delete_notes",
        examples=("smithy memory delete assistant --all",),
        json_keys={"deleted": []},
    ),
    Command(
        "doctor",
        "Check credentials, config, the sandbox and helper programs.",
        "",
        (
            flag("--online", "Make one small call with a tool to each model that is set up."),
            CONFIG_PROFILE,
            JSON,
        ),
        "forge_agent.cli.commands.doctor",
        details="It prints no secret, and makes no request without --online. "
        "It fails only for what is set up wrongly.",
        json_keys={"checks": []},
    ),
    Command(
        "completion",
        "Print a completion script for a shell.",
        "bash|zsh|fish",
        (),
        "forge_agent.cli.commands.completion",
        examples=(
            "smithy completion bash > ~/.local/share/bash-completion/completions/smithy",
            "smithy completion zsh > ~/.zfunc/_smithy",
            "smithy completion fish > ~/.config/fish/completions/smithy.fish",
        ),
    ),
)
