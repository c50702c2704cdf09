"""The commands that put an agent on duty for other programs and people."""

from forge_agent.cli.specs.command import ACCESS, JSON, MAX_COST, MAX_TURNS, MODEL, Command, flag

_DB = flag("--db URL", "A Postgres or SQLite database. By default, SMITHY_SERVE_DB or the project's own.")
LISTENING = (
    flag("--host ADDRESS", "The address to listen on. By default, 127.0.0.1."),
    flag("--port N", "The port to listen on. By default, any free one."),
)
CONVERSING = (
    _DB,
    flag("--user-approvals", "Let users answer their own waiting calls."),
    flag("--user-rate N", "The most messages a minute from one user. By default, 120."),
    flag("--user-daily-cost DOLLARS", "The most dollars a day for one user. By default, 25."),
    flag("--jobs -j N", "The most tasks at once in one process. By default, 100."),
    flag("--takeover SECONDS", "How long a replica may be silent. By default, 10."),
)

COMMANDS = (
    Command(
        "serve",
        "Serve an agent: to MCP clients, or with --http to people and programs.",
        "AGENT",
        (
            flag("--tools-only", "Serve only its own tools, and so need no model."),
            flag("--http", "Serve over HTTP, not on stdio, and hold conversations."),
            *LISTENING,
            *CONVERSING,
            MODEL,
            MAX_TURNS,
            MAX_COST,
            *ACCESS,
        ),
        "forge_agent.cli.commands.serve",
        examples=(
            "smithy serve reviewer",
            "smithy serve helpdesk --http --port 8765",
            "smithy serve helpdesk --http --host 0.0.0.0 --port 8765 --db postgresql://smithy@db/smithy",
        ),
        details=(
            "The sandbox, rules and grants apply as in a run. In a conversation, a call that needs approval "
            "waits for the operator. Over MCP it is refused, unless --allow permits it.\n\n"
            "Over HTTP, clients send a bearer token. The operator's is SMITHY_SERVE_TOKEN, or else one "
            "printed at the start. Users get theirs from `smithy token add`."
        ),
    ),
    Command(
        "token add",
        "Make a token for someone who uses this project's served agents.",
        "NAME",
        (flag("--url URL", "The server's address. Also prints a link that signs in to its page."), _DB, JSON),
        "forge_agent.cli.commands.token:add",
        examples=("smithy token add alice", "smithy token add bob --url https://helpdesk.example.com"),
        details="The token is shown once, as only its hash is stored. A running server accepts it at once.",
        json_keys={"name": None, "token": None, "link": None},
    ),
    Command(
        "token list",
        "List who has a token.",
        "",
        (_DB, JSON),
        "forge_agent.cli.commands.token:list_users",
        examples=("smithy token list",),
        json_keys={"tokens": []},
    ),
    Command(
        "token revoke",
        "Stop accepting someone's token.",
        "NAME",
        (_DB, JSON),
        "forge_agent.cli.commands.token:revoke",
        examples=("smithy token revoke alice",),
        details="Their conversations and memory stay, and a new token of the same name reaches them.",
        json_keys={"name": None},
    ),
)
