"""A crew's board: its tickets, where each stands, and reading them from a file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from forge_agent.agents.folder.crew import Ticket, board_faults
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.core.documents import Strict, parse, read_source, validate
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.turns import Json

State = Literal["waiting", "running", "done", "failed", "blocked", "unfinished"]


@dataclass
class Card:
    ticket: Ticket
    state: State = "waiting"
    result: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        result = {key: self.result.get(key) for key in ("output", "error", "denied", "commit", "run")}
        return {**self.ticket.model_dump(mode="json"), "state": self.state, **result}


class _TicketFile(Strict):
    tickets: tuple[Ticket, ...] = ()


def read_tickets(path: Path, lead: AgentFolder) -> tuple[Ticket, ...]:
    """A list of tickets, by itself or under `tickets`."""
    text = read_source(path)
    data = parse(text, path)
    tickets = validate(_TicketFile, data if isinstance(data, dict) else {"tickets": data}, path, text).tickets
    if not tickets:
        raise Invalid.at(path, 1, "There are no tickets in this file.")
    if faults := list(board_faults(tickets, [member.name for member in lead.subagents])):
        raise Invalid(Finding(path, line_of(text, "id", ticket.id), fault) for ticket, fault in faults)
    return tickets
