"""The commands that connect Smithy with other tools."""

from forge_agent.cli.specs.command import GRANT, JSON, Command, flag

TARGETS = ("claude-code", "codex", "opencode", "copilot", "skill", "blueprint", "github-action", "docker")
EVENTS = ("pull-request", "schedule", "manual")

IMPORT = Command(
    "import",
    "Import agents and skills from other tools.",
    "PATH…",
    (flag("--out -o DIR", "Where they go. By default, .smithy/agents."), JSON),
    "forge_agent.cli.commands.import_agents",
    examples=("smithy import .claude/agents", "smithy import https://github.com/wshobson/agents -o agents"),
    details=(
        "PATH is a file, a folder or a git URL with agents of Claude Code, OpenCode, Codex, Copilot, "
        "Gemini CLI, CrewAI, ADK or Goose, skills or blueprint files. "
        "Each passes the gate and goes to DIR/<name>/. Nothing is overwritten."
    ),
    json_keys={"imported": [], "skipped": [], "notes": {}, "may": {}},
)
EXPORT = Command(
    "export",
    "Export an agent to another tool, a GitHub workflow or a Docker image.",
    "AGENT",
    (
        flag("--to TARGET", "The tool or format.", choices=TARGETS),
        flag("--out -o DIR", "The project's root. By default, this project's."),
        flag("--on EVENT", "What starts the workflow.", choices=EVENTS, repeats=True),
        flag("--task TEXT", "The workflow's task."),
        flag("--cron SCHEDULE", "The workflow's schedule, in UTC. By default, the agent's cron triggers."),
        GRANT,
        JSON,
    ),
    "forge_agent.cli.commands.export",
    examples=(
        "smithy export reviewer --to claude-code",
        "smithy export reviewer --to github-action --on pull-request",
        "smithy export helpdesk --to docker",
    ),
    details=(
        "It adds to config files, and replaces only its own earlier export, if that is unedited. "
        "It lists whatever the target cannot express."
    ),
    json_keys={"files": [], "notes": [], "next": None},
)
LOGIN = Command(
    "login",
    "Sign in to a remote MCP server, in your browser.",
    "URL",
    (flag("--forget", "Revoke and delete the stored tokens."), JSON),
    "forge_agent.cli.commands.login",
    examples=("smithy login https://mcp.example.com/mcp",),
    details="Give the URL exactly as the agent's mcpServers has it. Runs refresh the tokens by themselves.",
    json_keys={"url": None},
)

COMMANDS = (IMPORT, EXPORT, LOGIN)
