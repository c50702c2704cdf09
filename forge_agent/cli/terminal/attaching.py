"""`--attach` and `/attach`. A file is read at once, so that a bad one costs no model call."""

import os
import shlex
from collections.abc import Sequence
from contextlib import suppress

from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.prompt import SlashCommand
from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import user_path
from forge_agent.core.turns import Block


async def attached_by(flags: Flags) -> tuple[Block, ...]:
    files = flags.values("attach")
    return await _read(files, flags.switch("no-sandbox")) if files else ()


def attach_command(attached: list[Block], host: Host) -> SlashCommand:
    """Make the command that adds files to `attached`."""

    async def run(line: str) -> None:
        files = [line := line.strip()]
        if not line:
            raise SmithyError("Name the file: /attach invoice.pdf")
        # A terminal quotes the names of files that are dragged into it. `Path.exists` fails on a long line.
        with suppress(ValueError):
            files = files if os.path.lexists(user_path(line)) else shlex.split(line)
        attached.extend(await _read(files, host.no_sandbox, attached))
        console.err(console.dim("Attached. It goes with your next message."))

    summary = "Send a document or picture with your next message."
    return SlashCommand("attach", summary, run, "FILE", between_turns=True)


async def _read(files: Sequence[str], no_sandbox: bool, beside: Sequence[Block] = ()) -> tuple[Block, ...]:
    from forge_agent.tools.documents.attach import attachments

    return await attachments(files, no_sandbox=no_sandbox, beside=beside)
