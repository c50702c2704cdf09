"""`smithy run`: one task, a conversation, or the wire."""

import asyncio

from forge_agent.backbone.flags import Flags
from forge_agent.cli.commands.repl import converse
from forge_agent.cli.commands.session import Session
from forge_agent.cli.commands.wire import Wire
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console, stdin
from forge_agent.cli.terminal.progress import Progress, out_markdown
from forge_agent.cli.terminal.prompt import Terminal
from forge_agent.core.errors import UsageError


async def main(flags: Flags) -> Outcome:
    if flags.switch("wire"):
        return await Wire(flags).serve()
    terminal = Terminal()
    async with Session(flags, make_host(flags, terminal)) as session:
        if flags.positionals[1:]:
            if (task := flags.positionals[1]) != "-" and stdin.is_waiting() and not flags.switch("quiet"):
                console.warn("The piped input is not read. To send it, make it part of the task `-`.")
            return await _one_task(session, session.expand(await stdin.read_all() if task == "-" else task))
        converses = not (session.snapshot().unfinished or flags.switch("json"))
        if converses and (outcome := await converse(session, terminal)):
            return outcome
        if not session.run_id:
            raise UsageError("There is no task. Give one, or `-` to read it from stdin.")
        return await _one_task(session, None)


async def _one_task(session: Session, task: str | None) -> Outcome:
    try:
        with Progress(quiet=session.flags.switch("quiet"), usage=session.snapshot().usage) as progress:
            await session.work(task, progress)
    except asyncio.CancelledError:
        if session.snapshot().phase != "aborted":  # else the run is logged, and can be resumed
            raise

    def show() -> None:
        if session.snapshot().ok:
            out_markdown(session.snapshot().output)
        session.report_trouble()
        session.report_end()

    return Outcome(session.snapshot().ok, session.result(), show)
