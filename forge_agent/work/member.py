"""What the agents of a crew do with an item: the lead fills the board, and a member works on a ticket."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from pydantic import ValidationError

from forge_agent.agents.folder.crew import Ticket, board_faults
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.hooks.lifecycle import Review
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.core.errors import ToolError
from forge_agent.core.events import FileChanged
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import prompt
from forge_agent.core.schema import object_schema
from forge_agent.core.text import clip, printable
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.runtime.reducer import RunSnapshot
from forge_agent.work.git import Repository
from forge_agent.work.handlers import attempt

if TYPE_CHECKING:
    from forge_agent.work.queue import Queue

EVERYONE, USER = "all", "user"
_TEXT = {"type": "string", "pattern": r"\S"}


@dataclass(frozen=True)
class Members:
    lead: AgentFolder
    goal: str
    queue: "Queue"
    repository: Repository | None  # None where no member writes: they then read the checkout itself

    async def __call__(self, item: Json, host: Host) -> Json:
        if "ticket" not in item:
            return await self._plan(host)
        ticket = Ticket(**item["ticket"])
        await self._log(ticket.member, "started", ticket=ticket.id)
        result = await (
            self._in_worktree(self.repository, item, host) if self.repository else self._work(item, host)
        )
        event = "finished" if result["ok"] else "failed"
        await self._log(ticket.member, event, ticket=ticket.id, text=result["error"] or "")
        return result

    async def _plan(self, host: Host) -> Json:
        tickets: list[Ticket] = []
        names = [member.name for member in self.lead.subagents]

        async def add_tickets(call: Call) -> str:
            try:
                new = [Ticket(**given) for given in call.arguments["tickets"]]
            except ValidationError as error:
                raise ToolError(str(error)) from None
            if faults := [fault for _, fault in board_faults([*tickets, *new], names)]:
                raise ToolError("\n".join(["None was added.", *faults]))
            tickets.extend(new)
            return f"The board holds: {', '.join(ticket.id for ticket in tickets)}."

        async def review(_: RunSnapshot) -> str | None:
            return None if tickets else prompt("crew/empty-board")

        listed = {"type": "array", "minItems": 1, "items": Ticket.model_json_schema()}
        tools, host = ToolBox((_tool(add_tickets, tickets=listed),)), replace(host, plan=True)
        await self._log(self.lead.name, "is planning")
        async with open_agent(self.lead, host, tools=tools, review=review, delegates=False) as agent:
            result = await attempt(agent, prompt("crew/plan", goal=self.goal, roster=self._roster()))
        # Without `denied`, --retry-failed keeps this plan. A new plan would mean doing every ticket again.
        return {**result, "denied": [], "tickets": [ticket.model_dump(mode="json") for ticket in tickets]}

    async def _in_worktree(self, repository: Repository, item: Json, host: Host) -> Json:
        ticket, base = Ticket(**item["ticket"]), item["base"]
        async with repository.worktree(base, self.queue.name) as worktree:

            async def review(_: RunSnapshot) -> str | None:
                files = await worktree.conflicted() if "parents" in item else []
                return prompt("crew/markers", files=", ".join(files)) if files else None

            async def read_changes(call: Call) -> str:
                return await repository.changes(base, call.arguments["path"]) or "Nothing has changed."

            borrowed = (*host.linked_folders, *worktree.borrowed)
            # Tickets and diffs name paths from the top of the project, so members work there.
            host = replace(host, project=worktree.path, cwd=worktree.path, linked_folders=borrowed)
            result = await self._work(item, host, review, _tool(read_changes, path={"type": "string"}))
            if not result["ok"]:
                return result
            if lost := await worktree.in_submodules():
                remedy = "Run the crew in the submodule itself."
                return _uncommittable(result, "files of a submodule", lost, remedy)
            tree = await worktree.tree(map(Path, result.pop("written")))
            if unfiltered := await worktree.unfiltered():
                remedy = "A crew runs no filter. Make this change with `smithy run`, and commit it yourself."
                return _uncommittable(result, "files that need a git filter", unfiltered, remedy)
        if "parents" not in item and tree == await repository.git("rev-parse", f"{base}^{{tree}}"):
            return {**result, "commit": base}
        subject = f"{ticket.id}: {ticket.task.strip().splitlines()[0]}"
        message = printable(
            f"{shorten(without_secrets(subject), 72, placeholder='…')}\n\n"
            f"{clip(without_secrets(result['output']), 4000)}"
        )
        commit = await repository.commit(tree, item.get("parents", [base]), message, ticket.member)
        return {**result, "commit": commit, "wrote": True}

    async def _work(self, item: Json, host: Host, review: Review | None = None, *extra: Tool) -> Json:
        ticket = Ticket(**item["ticket"])
        member = next(member for member in self.lead.subagents if member.name == ticket.member)
        verdicts: list[str] = []

        async def fail_ticket(call: Call) -> str:
            verdicts.append(call.arguments["reason"])
            return prompt("crew/failing")

        async def send_message(call: Call) -> str:
            await self._log(member.name, "wrote", ticket=ticket.id, **call.arguments)
            return "Sent."

        async def read_messages(_: Call) -> str:
            return await self._mail(member.name) or "There are none."

        async def unless_failing(run: RunSnapshot) -> str | None:
            return await review(run) if review and not verdicts else None

        recipients = {"enum": [*(other.name for other in self.lead.subagents), EVERYONE, USER]}
        mail = (_tool(send_message, to=recipients, text=_TEXT), _tool(read_messages))
        tools = ToolBox((*extra, *mail, _tool(fail_ticket, reason=_TEXT)))
        host = replace(host.for_subagent(), model=host.model, max_turns=host.max_turns)
        async with open_agent(member, host, tools=tools, review=unless_failing, parent=self.lead) as agent:
            result = await attempt(
                agent, self._briefing(ticket, item["reports"], await self._mail(member.name))
            )
        facts = agent.log.facts if agent.log else ()
        result["written"] = sorted({fact.path for fact in facts if isinstance(fact, FileChanged)})
        return {**result, "ok": False, "error": "\n".join(verdicts)} if verdicts else result

    def _briefing(self, ticket: Ticket, reports: Sequence[Json], mail: str) -> str:
        parts = (
            prompt("crew/ticket", **ticket.model_dump(), roster=self._roster()),
            self.repository and prompt("crew/worktree"),
            self.goal and prompt("crew/goal", goal=self.goal),
            *(prompt("crew/report", **report) for report in reports),
            mail and prompt("crew/mail", mail=mail),
        )
        return "\n\n".join(part for part in parts if part)

    def _roster(self) -> str:
        return "\n".join(
            f"- {member.name} ({', '.join(member.tool_names) or 'no tools'}): {member.description}"
            for member in self.lead.subagents
        )

    async def _mail(self, name: str) -> str:
        notes = await asyncio.to_thread(self.queue.notes)
        mine = (note for note in notes if note.get("to") in (name, EVERYONE))
        return clip("\n\n".join(f"From {note['member']} ({note['ticket']}): {note['text']}" for note in mine))

    async def _log(self, member: str, event: str, **details: str) -> None:
        await asyncio.to_thread(self.queue.note, member=member, event=event, **details)


def _uncommittable(result: Json, kind: str, files: Sequence[str], remedy: str) -> Json:
    """Fail a ticket whose work cannot be committed as it should be."""
    error = f"A crew's branch cannot hold {kind}: {clip(', '.join(files), 1000)}. {remedy}"
    return {**result, "ok": False, "error": error}


def _tool(run: Callable[[Call], Awaitable[str]], **properties: Json) -> Tool:
    return Tool(run.__name__, prompt(f"crew/{run.__name__}"), object_schema(properties), run, sequential=True)
