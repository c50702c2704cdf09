"""`smithy crew`."""

import os
import time
from collections import Counter
from collections.abc import Sequence

from forge_agent.backbone.flags import Flags
from forge_agent.cli.commands.work import live_lines, work_options
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold, dim, one_line, red, yellow
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.progress import out_markdown
from forge_agent.core.paths import user_path
from forge_agent.core.turns import Json
from forge_agent.work.crew import Card, CrewReport, read_tickets, run_crew
from forge_agent.work.member import USER

_SIGNS = {"running": "▸", "failed": "✗", "unfinished": "…", "waiting": "·", "blocked": "⊘", "done": "✓"}


async def main(flags: Flags) -> Outcome:
    host, quiet = make_host(flags, max_cost=None), flags.switch("quiet")
    lead = named_agent(flags, host)
    file = flags.value("tickets")
    tickets = read_tickets(user_path(file), lead) if file else ()
    shown = 0
    with live_lines(quiet) as draw:

        def watch(now: CrewReport) -> None:
            nonlocal shown
            for note in () if quiet else now.activity[shown:]:
                console.err(dim(time.strftime("%H:%M:%S ", time.localtime(note["at"]))), _describe(note))
            shown = len(now.activity)
            if draw:
                draw(["", *_board_that_fits(now.cards), format_usage(now.usage)])

        report = await run_crew(
            lead, host, "".join(flags.positionals[1:]), tickets, work_options(flags), watch
        )
    data = {
        "branch": report.branch,
        "tickets": [card.to_json() for card in report.cards],
        "activity": report.activity,
        "usage": report.usage.to_json(),
    }
    return Outcome(report.ok, data, lambda: _show(report))


def _describe(note: Json) -> str:
    subject = f"to {note['to']}" if "to" in note else note.get("ticket", "")
    text = f": {note['text']}" if note.get("text") else ""
    return one_line(f"{note['member']} {note['event']} {subject}{text}", 200)


def _board(cards: Sequence[Card]) -> list[str]:
    return console.columns(
        (
            f"{_SIGNS[card.state]} {card.ticket.id}",
            card.ticket.member,
            card.state,
            one_line(card.ticket.task, 60),
        )
        for card in cards
    )


def _board_that_fits(cards: Sequence[Card]) -> list[str]:
    """Draw the board. If the terminal is too short, show the active tickets and a count of each state."""
    room = max((os.get_terminal_size(2).lines or 24) - 6, 1)
    if len(cards) <= room:
        return _board(cards)
    first = sorted(cards, key=lambda card: list(_SIGNS).index(card.state))[: room - 1]
    states = Counter[str](card.state for card in cards)
    return [*_board(first), " · ".join(f"{states[state]} {state}" for state in _SIGNS if states[state])]


def _show(report: CrewReport) -> None:
    for card in report.cards:
        if card.result.get("output") or card.result["error"]:
            console.out("\n", bold(card.ticket.id), dim(f" · {card.ticket.member}"))
        if card.result["error"]:
            console.out(red(card.result["error"]))
        if card.result.get("output"):
            out_markdown(card.result["output"])
        for rule in card.result.get("denied", ()):
            console.out(yellow("Denied: "), rule)
    for note in report.activity:
        if note.get("to") == USER:
            console.out("\n", bold(f"{note['member']} wrote to you: "), note["text"])
    console.out("\n", "\n".join(_board(report.cards)), "\n")
    if report.branch:
        console.out(
            "The work is on the branch ", bold(report.branch), f". See it with: git diff ...{report.branch}"
        )
    else:
        console.out("No files were changed.")
    console.err(dim(format_usage(report.usage)))
    if any(card.state == "failed" for card in report.cards):
        console.err("To do the failed tickets again, add --retry-failed.")
    elif any(card.result.get("denied") for card in report.cards):
        console.err("To do the tickets with refused calls again, add --allow RULE and --retry-failed.")
