"""The commands that make and check an agent."""

from forge_agent.backbone.flags import FLAG_TABLE
from forge_agent.cli.specs.command import (
    ACCESS,
    ALLOW,
    ATTACH,
    CONFIG_PROFILE,
    GRANT,
    JSON,
    MAX_COST,
    NO_SANDBOX,
    PLAN,
    QUIET,
    Command,
    flag,
)

# What `/set` may change in the middle of an interview.
SETTABLE = (
    *(row for row in FLAG_TABLE if row.name != "non-interactive"),
    flag("--name NAME", "The new agent's name."),
    flag("--tool NAME", "A tool that the agent must have.", repeats=True),
    flag("--builder MODEL", "The model that builds."),
    flag("--max-steps N", "The most model calls for the builder."),
    flag("--force", "Replace an agent that is already there."),
    flag("--examples FILE", "Tasks with expected answers, to prove the agent on."),
    flag("--no-proof", "Save the agent without running its cases."),
)
# What `build` and `chat` share.
BUILDING = (
    *FLAG_TABLE,
    *SETTABLE,
    ATTACH,
    flag("--offline", "Build with no model, from a profile."),
    MAX_COST,
    flag("--resume", "Go on with the latest unfinished draft, or the one named."),
    *ACCESS,
)

COMMANDS = (
    Command(
        "chat",
        "Build an agent in conversation, or revise one.",
        "[AGENT]",
        BUILDING,
        "forge_agent.cli.commands.chat",
        examples=("smithy chat", "smithy chat reviewer", "smithy chat --resume"),
        details=(
            "You see the agent before it is saved. Type /help at any prompt for the commands. With no model "
            "set up, it asks four questions."
        ),
    ),
    Command(
        "build",
        "Build an agent from a brief, or revise one.",
        "[AGENT]",
        (
            flag("--brief TEXT", "What the agent should do."),
            flag("--brief-file FILE", "A file that holds the brief; - for stdin."),
            *BUILDING,
            flag("--undo", "Take back AGENT's last revision."),
            JSON,
            QUIET,
        ),
        "forge_agent.cli.commands.build",
        examples=(
            'smithy build --brief "Review my uncommitted changes for bugs"',
            'smithy build reviewer --brief "Also check that the docs still match"',
            "smithy build -y -p coder -a name=fixer -o fixer.json",
        ),
        details=(
            "Nothing is saved unless it passes the gate and its cases. With no model set up, the agent "
            "comes from the closest profile. With no brief, four questions are asked, or none with -y."
        ),
        json_keys={"path": None, "builder": None, "findings": [], "usage": None, "proof": None},
    ),
    Command(
        "validate",
        "Check agents, and run their tests.",
        "AGENT…",
        (GRANT, NO_SANDBOX, CONFIG_PROFILE, JSON),
        "forge_agent.cli.commands.validate",
        json_keys={"findings": []},
    ),
    Command(
        "show",
        "Show what an agent is, and what it may do.",
        "AGENT",
        (
            flag("--system", "Print the system prompt, as it is sent."),
            PLAN,
            ALLOW,
            CONFIG_PROFILE,
            JSON,
        ),
        "forge_agent.cli.commands.show",
        json_keys={"name": None, "description": None, "model": None, "tools": []},
    ),
    Command(
        "init",
        "Write a small working agent to edit.",
        "[DIR]",
        (JSON,),
        "forge_agent.cli.commands.init",
        details="By default it goes to .smithy/agents/example.",
        json_keys={"path": None},
    ),
)
