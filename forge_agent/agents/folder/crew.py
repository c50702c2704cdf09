"""What makes an agent the lead of a crew, and what a ticket on its board is."""

from collections.abc import Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from pydantic import ConfigDict, Field

from forge_agent.core.documents import Strict
from forge_agent.core.errors import suggestion

MAX_TICKETS = 200
CREW_TOOLS = ("add_tickets", "read_changes", "send_message", "read_messages", "fail_ticket")


class Ticket(Strict):
    """A piece of work for one member of a crew."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=64)
    member: str = Field(description="The name of the subagent that does it.")
    task: str = Field(pattern=r"\S")
    after: tuple[str, ...] = Field((), description="The ids of the tickets whose work it needs.")


class CrewSettings(Strict):
    """Marks an agent as the lead of a crew, whose members are its subagents."""

    jobs: int = Field(4, gt=0, le=64, strict=True, description="Tickets worked on at once.")
    tickets: tuple[Ticket, ...] = Field((), description="A standing board, used in place of a plan.")


def board_faults(tickets: Sequence[Ticket], members: Collection[str]) -> Iterator[tuple[Ticket, str]]:
    """Yield each problem with the tickets, with the ticket that has it."""
    if len(tickets) > MAX_TICKETS:
        yield tickets[MAX_TICKETS], f"A board holds at most {MAX_TICKETS} tickets. Use `smithy batch`."
        return
    by_id = {ticket.id: ticket for ticket in tickets}
    for index, ticket in enumerate(tickets):
        if any(other.id == ticket.id for other in tickets[:index]):
            yield ticket, f"Two tickets have the id '{ticket.id}'. Rename one."
        if ticket.member not in members:
            remedy = suggestion(ticket.member, members)
            yield ticket, f"Ticket '{ticket.id}' is for '{ticket.member}', who is not in the crew. {remedy}"
        for needed in ticket.after:
            if needed not in by_id:
                remedy = suggestion(needed, (other for other in by_id if other != ticket.id))
                yield ticket, f"Ticket '{ticket.id}' comes after '{needed}', which is no ticket. {remedy}"
    try:
        TopologicalSorter({ticket.id: ticket.after for ticket in tickets}).prepare()
    except CycleError as error:
        cycle = error.args[1]
        yield by_id[cycle[0]], f"The tickets wait for each other in a cycle: {' → '.join(cycle)}. Break it."
