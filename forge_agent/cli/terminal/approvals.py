"""Asking the user at a terminal to approve a call, or an agent's grants."""

import json
import sys
from collections.abc import Sequence

from forge_agent.agents.host import Grant
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import Part, bold, dim, yellow
from forge_agent.cli.terminal.progress import set_aside
from forge_agent.cli.terminal.prompt import Terminal
from forge_agent.core.approval import Answer, Question
from forge_agent.core.builtins import with_pattern
from forge_agent.core.redaction import redact
from forge_agent.core.text import printable
from forge_agent.core.turns import Json
from forge_agent.runtime.reducer import WaitingCall

_ONCE, _NO = "Yes, once", "No"


async def approve_call(terminal: Terminal, question: Question) -> Answer:
    always = f"Always allow {question.rule} in this run"
    subject = question.subject if question.arguments is None else _readable(question.arguments)
    with set_aside():
        console.err("\n", yellow(question.tool), _reason_after(question.tool, question.reason))
        if subject:
            console.err(bold(_quoted(redact(subject))))
        if question.diff:
            console.err(*console.diff(question.diff))
        await _offer_masked(terminal, f"{subject}\n{question.diff}")
        options = (_ONCE, always, _NO) if question.rule else (_ONCE, _NO)
        hint = f"{'y, a' if question.rule else 'y'} or n; or type why not"
        typed = await terminal.choose("Allow this?", options, _NO, hint=hint, guarded=True) or _NO
    if typed == _ONCE or typed.lower() in ("y", "yes", "once"):
        return Answer("once")
    if question.rule and (typed == always or typed.lower() in ("a", "always")):
        return Answer("always")
    return Answer("no", "" if typed.lower() in ("n", "no") else typed)


def show_waiting(call: WaitingCall) -> None:
    """Show the whole of a call that a paused run leaves for later."""
    caller = f"{call.subagent} ▸ " if call.subagent else ""
    reason = _reason_after(f"{call.id} {caller}{call.tool}", call.reason)
    console.err("\n", bold(f"{call.id} "), yellow(caller + call.tool), reason)
    takes_pattern = call.tool in with_pattern("command", "path")
    if subject := call.subject if takes_pattern else _readable(call.input):
        console.aside(_quoted(console.masked(subject)))
    if call.diff:
        console.aside(*console.diff(call.diff, console.masked))


async def approve_grants(terminal: Terminal, agent: str, grants: Sequence[Grant]) -> bool:
    with set_aside():
        console.err("\n", bold(agent), " asks to:")
        for grant in grants:
            console.err(yellow("  • "), console.wrap(grant.words, 4))
        console.err(dim("You will be asked again only if this list changes."))
        await _offer_masked(terminal, "\n".join(grant.words for grant in grants))
        return await terminal.confirm("Approve?")


async def _offer_masked(terminal: Terminal, text: str) -> None:
    """Offer to show masked text, or a model could hide a command by making it look like a secret."""
    if redact(text) != text and await terminal.confirm(
        "Part of this looks secret and is masked. Show it all?"
    ):
        console.reveal(_quoted(text.rstrip()))


def _readable(arguments: Json) -> str:
    """Put each argument on a line. A value's further lines are indented, so none passes for an argument."""
    entries = []
    for name, value in arguments.items():
        as_is = isinstance(value, str) and value and value == value.strip()
        lines = (value if as_is else json.dumps(value, ensure_ascii=False)).splitlines()
        label = name if name.isidentifier() else json.dumps(name)
        entries.append(f"{label}: {lines[0]}" if len(lines) == 1 else "\n    ".join([f"{label}:", *lines]))
    return "\n".join(entries)


def _reason_after(heading: str, reason: str) -> Part:
    """Make the rest of the line that `heading` starts, wrapped between words."""
    text = console.fill(f"· {redact(reason)}", console.width() - 1, f"{heading} ", "  ", split_words=False)
    return dim(text.removeprefix(heading))


def _quoted(text: str) -> str:
    """Give text a margin, so that no line of it can pass for Smithy's own. Mask it first.

    On a terminal, a line that is too long goes on after a dotted margin, and so is told from a new line.
    """
    lines = printable(text).splitlines()
    if console.is_terminal(sys.stderr):
        room = console.width() - 5
        lines = ["\n  ┊ ".join(console.break_line(line, room, drop_whitespace=False)) for line in lines]
    return "\n".join(f"  │ {line}" for line in lines)
