"""`smithy run` with no task: a conversation with the agent."""

import asyncio
import sys
from contextlib import suppress
from functools import partial

from forge_agent.agents.folder.pages import Page, expand_command
from forge_agent.agents.prompt import system_prompt
from forge_agent.cli.commands.session import RunSession
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.attaching import attach_command
from forge_agent.cli.terminal.console import bold, dim, one_line
from forge_agent.cli.terminal.costs import format_cost, format_usage
from forge_agent.cli.terminal.progress import Progress
from forge_agent.cli.terminal.prompt import SlashCommand, Terminal
from forge_agent.cli.terminal.summary import agent_sections, print_heading, print_sections


async def converse(session: RunSession, terminal: Terminal) -> Outcome | None:
    """Hold a conversation. Return None if piped input was empty. A failed turn ends only a piped one."""
    terminal.commands += _commands(session)
    terminal.status = lambda: format_cost(usage) if (usage := session.snapshot().usage).calls else ""
    if terminal.interactive:
        console.err(bold(session.folder.name), dim(f" · {_model(session)}{' · plan' * session.host.plan}"))
        console.err(dim(console.wrap(session.folder.description)), "\n")
    piped = not terminal.interactive
    with suppress(asyncio.CancelledError):  # a signal: the user should still hear how to resume
        while (message := await terminal.read("Type a task, or /help")) is not None:
            if piped and terminal.command_failed:
                break
            await terminal.turn(_answer(session, message))
            session.report_trouble()
            if piped and not session.ok:
                return Outcome(False, show=session.report_end)
        if piped and not terminal.heard:
            return None
    return Outcome(not (piped and terminal.command_failed), show=session.report_end)


async def _answer(session: RunSession, message: str) -> None:
    streamed = console.is_terminal(sys.stdout)
    with Progress(
        quiet=session.flags.switch("quiet"), speech=streamed, usage=session.snapshot().usage
    ) as progress:
        if streamed:
            console.out()
        progress.wait("Starting")
        await session.work(message, progress)
    if not streamed and session.snapshot().ok:
        console.out(session.snapshot().output)


def _commands(session: RunSession) -> list[SlashCommand]:
    """List the slash commands. The built-in ones come last, so that an agent's cannot replace them."""
    return [
        *(
            SlashCommand(
                page.name, one_line(page.description, 60), partial(_expand, page), between_turns=True
            )
            for page in session.with_pages.commands
        ),
        attach_command(session.attached, session.host),
        SlashCommand("show", "What the agent is, and may do.", partial(_show, session)),
        SlashCommand("system", "The system prompt, as it is sent.", partial(_system, session)),
        SlashCommand("cost", "Tokens and cost so far.", partial(_cost, session)),
        SlashCommand(
            "compact", "Summarise the earlier conversation.", partial(_compact, session), between_turns=True
        ),
    ]


async def _expand(page: Page, arguments: str) -> str:
    return expand_command(page, arguments)


async def _show(session: RunSession, _: str) -> None:
    agent = session.with_pages
    if model := session.host.model:
        agent = agent.with_settings(model=model, harness=None)
    print_heading(agent)
    print_sections(agent_sections(agent, session.host, pending=()))


async def _system(session: RunSession, _: str) -> None:
    console.out(system_prompt(session.with_pages, session.host))


async def _cost(session: RunSession, _: str) -> None:
    console.out(format_usage(session.snapshot().usage))


async def _compact(session: RunSession, _: str) -> None:
    with Progress(usage=session.snapshot().usage) as progress:
        progress.wait("Summarising")
        compacted = await (await session.agent()).compact()
    console.err(
        dim("Summarised the earlier conversation." if compacted else "There is too little to summarise.")
    )


def _model(session: RunSession) -> str:
    return session.host.model or session.folder.settings.runs_on
