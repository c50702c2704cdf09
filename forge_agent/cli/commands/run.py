"""`smithy run`: one task, a conversation, or the wire."""

import asyncio
import os

from forge_agent.backbone.flags import Flags
from forge_agent.cli.commands.repl import converse
from forge_agent.cli.commands.session import RunSession
from forge_agent.cli.commands.wire import Wire
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console, stdin
from forge_agent.cli.terminal.progress import Progress, out_markdown
from forge_agent.cli.terminal.prompt import Terminal
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.resources import prompt

STDIN_WAIT_SECONDS = 45


async def main(flags: Flags) -> Outcome:
    if flags.switch("wire"):
        return await Wire(flags).serve()
    terminal = Terminal()
    async with RunSession(flags, make_host(flags, terminal)) as session:
        session.report_earlier()
        if flags.positionals[1:]:
            return await _one_task(session, await _task_with_input(session))
        converses = not (session.snapshot().unfinished or flags.switch("json"))
        if converses and (outcome := await converse(session, terminal)):
            return outcome
        if not session.run_id:
            raise UsageError("There is no task. Give one, or `-` to read it from stdin.")
        return await _one_task(session, None)


async def _task_with_input(session: RunSession) -> str:
    """Join the task on the command line with any pipe or file on stdin."""
    task, patience = session.flags.positionals[1], session.flags.number("stdin-wait")

    def notify() -> None:
        if not session.flags.switch("quiet"):
            console.err(console.dim("Waiting for the input on stdin to end…"))

    try:
        if task == "-":
            return session.expand(await stdin.read_all(patience, notify))
        task, patience = session.expand(task), patience or STDIN_WAIT_SECONDS
        piped = "" if os.isatty(0) else await stdin.read_all(patience, notify)
    except TimeoutError:
        raise SmithyError(
            f"Stdin is open, but has been silent for {patience:g} seconds, so nothing was run. "
            "If there is no input, add `< /dev/null`. If it is slow, raise --stdin-wait."
        ) from None
    return prompt("runtime/piped", task=task, text=piped.removesuffix("\n")) if piped.strip() else task


async def _one_task(session: RunSession, task: str | None) -> Outcome:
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

    return Outcome(session.ok, session.result(), show)
