"""Checks that a crew can do its work."""

from collections.abc import Iterator

from forge_agent.agents.crew import CREW_TOOLS, board_faults
from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.findings import Finding


def check_crew(agent: AgentFolder, host: Host) -> Iterator[Finding]:
    if agent.settings.crew is None:
        return
    if not agent.subagents:
        yield agent.finding("It has no members. Add them as subagents, or remove crew.", "crew")
    for ticket, fault in board_faults(agent.settings.crew.tickets, [m.name for m in agent.subagents]):
        yield agent.finding(fault, "crew", ticket.id)
    for member in (agent, *agent.subagents):
        for name in sorted(set(CREW_TOOLS) & set(member.tool_names)):
            yield Finding(
                member.settings_file, 1, f"crew: '{name}' is one of the crew's tools. Rename yours."
            )
    for member in agent.subagents:
        if member.writes and not agent.writes:
            message = "crew: This member could not write, as its lead is read-only."
            yield Finding(member.settings_file, 1, f"{message} Set the lead's toolCollection to coding.")
        if lost := [
            r for r in member.settings.permissions.allow if r not in agent.settings.permissions.allow
        ]:
            message = f"crew: A call must pass the lead's rules too. Allow the lead {', '.join(lost)}."
            yield Finding(member.settings_file, 1, message, advice=True)
