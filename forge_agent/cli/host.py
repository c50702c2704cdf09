"""From the shared flags to a `Host`, and to the agent that a command names."""

import os
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from forge_agent.agents.folder.load import AgentFolder, find_agent, load_agent
from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.cli.terminal import console

if TYPE_CHECKING:
    from forge_agent.cli.terminal.prompt import Terminal


def make_host(flags: Flags, terminal: "Terminal | None" = None, *, asks: bool = True, **fields: Any) -> Host:
    """Make the host for the working directory. If someone is at the terminal, they approve calls.

    `fields` outrank the flags: `model=None` where -m means something else, `approver=None` never to ask.
    """
    chosen: dict[str, Any] = {
        "allow": flags.values("allow"),
        "grants": flags.values("grant"),
        "no_sandbox": flags.switch("no-sandbox"),
        "plan": flags.switch("plan"),
        "user": flags.value("user") or os.environ.get("SMITHY_USER") or None,
        "model": flags.value("model"),
        "max_turns": flags.integer("max-turns"),
        "max_cost": flags.number("max-cost"),
        "notify": cache(console.warn),  # each warning once
        "inform": console.err,
    }
    if asks and console.can_ask():
        # These import asyncio, which a command that only shows something can start without.
        from forge_agent.cli.terminal.approvals import approve_call, approve_grants
        from forge_agent.cli.terminal.prompt import Terminal

        terminal = terminal or Terminal()
        chosen |= {
            "approver": partial(approve_call, terminal),
            "approve_grants": partial(approve_grants, terminal),
        }
    return Host.at(profile=flags.value("config-profile"), **chosen | fields)


def named_agent(flags: Flags, host: Host) -> AgentFolder:
    return load_agent(find_agent(flags.positionals[0], host.project))
