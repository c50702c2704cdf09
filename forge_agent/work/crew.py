"""Running a crew. Each ticket is queued once those before it are done, on top of their work.

A ticket's key in the queue is a hash of its inputs, so a rerun after a crash finds the finished results.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from forge_agent.agents.folder.crew import CrewSettings, Ticket, board_faults
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.libraries import lock_libraries
from forge_agent.core.documents import Strict, parse, read_source, validate
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage
from forge_agent.work.git import Repository, checkout_state
from forge_agent.work.handlers import check_limits, models_of, ready, ship
from forge_agent.work.job import Job, WorkOptions, digest, failure, require_extra
from forge_agent.work.member import Members

if TYPE_CHECKING:
    from forge_agent.work.queue import Queue

LOOK_SECONDS = 0.1
MAX_REPORT_CHARS = 10_000

State = Literal["waiting", "running", "done", "failed", "blocked", "unfinished"]


@dataclass
class Card:
    """A ticket on the board, and where it stands."""

    ticket: Ticket
    state: State = "waiting"
    result: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        result = {key: self.result.get(key) for key in ("output", "error", "denied", "commit", "run")}
        return {**self.ticket.model_dump(mode="json"), "state": self.state, **result}


class _TicketFile(Strict):
    tickets: tuple[Ticket, ...] = ()


def read_tickets(path: Path, lead: AgentFolder) -> tuple[Ticket, ...]:
    """Read a board from a file that holds a list of tickets, by itself or under `tickets`."""
    text = read_source(path)
    data = parse(text, path)
    tickets = validate(_TicketFile, data if isinstance(data, dict) else {"tickets": data}, path, text).tickets
    if not tickets:
        raise Invalid.at(path, 1, "There are no tickets in this file.")
    if faults := list(board_faults(tickets, [member.name for member in lead.subagents])):
        raise Invalid(Finding(path, line_of(text, "id", ticket.id), fault) for ticket, fault in faults)
    return tickets


@dataclass(frozen=True)
class CrewReport:
    cards: tuple[Card, ...]
    activity: Sequence[Json]  # {at, member, event}, and where they apply: ticket, to, text
    usage: Usage
    branch: str | None = None  # None until the end, and where nothing was changed

    @property
    def ok(self) -> bool:
        return all(card.state == "done" for card in self.cards)


async def run_crew(
    lead: AgentFolder,
    host: Host,
    goal: str = "",
    tickets: Sequence[Ticket] = (),
    options: WorkOptions | None = None,
    watch: Callable[[CrewReport], None] = lambda _: None,
) -> CrewReport:
    """Run a crew on `tickets`, else on those in its settings, else on what the lead plans for `goal`."""
    tickets, options = _checked(lead, goal, tickets), options or WorkOptions()
    check_limits(options, models_of(lead, host))
    host = await ready(lead, host)
    writes = lead.writes and any(member.writes for member in lead.subagents)
    repository = await Repository.open(host.project) if writes else None
    if repository and await repository.is_dirty():
        host.notify("The crew starts from the last commit, and will not see your uncommitted changes.")
    await lock_libraries(lead, host)
    version = digest(
        ship(lead, host), tickets, repository.head if repository else await checkout_state(host.project)
    )
    require_extra()
    from forge_agent.work.queue import open_queue
    from forge_agent.work.worker import serving

    with open_queue(Job(f"crew {host.project} {lead.path} {goal}", version), options) as queue:
        if queue.changed:
            host.notify(
                "The crew, its tickets or the project have changed since the last run, so it starts afresh."
            )
        if repository:
            await repository.remove_worktrees(queue.name)
        queue.open(options.jobs or (lead.settings.crew or CrewSettings()).jobs)
        run = _Run(queue, repository)
        async with serving(queue, Members(lead, goal, queue, repository), host):
            working = asyncio.create_task(run.work(tickets))
            try:
                while not (await asyncio.wait([working], timeout=LOOK_SECONDS))[0]:
                    watch(await run.report())
            finally:
                working.cancel()
        commit, report = working.result(), await run.report()
        watch(report)
        if report.ok and not repository:  # it may have read untracked files, whose changes go unnoticed
            queue.discard()
    if repository and commit and commit != repository.head:
        await repository.branch(branch := f"smithy/{lead.name}-{commit[:7]}", commit)
        return replace(report, branch=branch)
    return report


def _checked(lead: AgentFolder, goal: str, tickets: Sequence[Ticket]) -> Sequence[Ticket]:
    if not lead.subagents:
        raise SmithyError(f"{lead.name} is not a crew: it has no subagents. Use `smithy run`.")
    tickets = tickets or (lead.settings.crew or CrewSettings()).tickets
    if not (tickets or goal.strip()):
        raise UsageError("Give the crew a GOAL, or a board with --tickets FILE.")
    if faults := [fault for _, fault in board_faults(tickets, [member.name for member in lead.subagents])]:
        raise SmithyError("\n".join(faults))
    return tickets


class _Blocked(Exception):
    """A ticket cannot start: work that it needs failed, or could not be merged."""


class _Run:
    def __init__(self, queue: "Queue", repository: Repository | None) -> None:
        self.queue, self.repository = queue, repository
        self.cards: dict[str, Card] = {}
        self.keys: dict[str, str] = {}  # of the tickets that are in the queue
        self.tasks: dict[str, asyncio.Task[None]] = {}

    async def work(self, tickets: Sequence[Ticket]) -> str | None:
        """Do the tickets, and return the commit that holds all the work that succeeded."""
        tickets = tickets or await self._plan()
        self.cards = {ticket.id: Card(ticket) for ticket in tickets}
        self.tasks = {name: asyncio.create_task(self._do(card)) for name, card in self.cards.items()}
        await asyncio.gather(*self.tasks.values())
        # Conflicts come after the board, in an order that does not depend on which arose first.
        cards = sorted(self.cards.values(), key=lambda c: "" if c.ticket in tickets else c.ticket.id)
        done = [card for card in cards if card.state == "done"]
        return await self._combine(done, partly=True)

    async def report(self) -> CrewReport:
        queue = self.queue
        states, notes = await asyncio.to_thread(lambda: (queue.states(), queue.notes()))
        tally = await asyncio.to_thread(queue.tally, states.values())
        running = {name for name, key in self.keys.items() if states.get(key) == "running"}
        cards = (
            replace(card, state="running") if name in running and card.state == "waiting" else card
            for name, card in self.cards.items()
        )
        return CrewReport(tuple(cards), notes, tally.usage)

    async def _plan(self) -> list[Ticket]:
        result = await self._result("plan", {}) or self.queue.unfinished()
        if not result["ok"]:
            self.queue.forget(["plan"])  # so that the next run plans again
            raise SmithyError(f"The lead made no plan. {result['error']}")
        return [Ticket(**ticket) for ticket in result["tickets"]]

    async def _do(self, card: Card) -> None:
        await asyncio.gather(*(self.tasks[name] for name in card.ticket.after))
        needed = [other for name, other in self.cards.items() if name in card.ticket.after]
        try:
            if undone := [other.ticket.id for other in needed if other.state != "done"]:
                raise _Blocked(", ".join(undone))
            base = await self._combine(needed)
        except _Blocked as stuck:
            card.state, card.result = "blocked", failure(f"It needs {stuck}.")
        else:
            await self._assign(card, needed, base=base)

    async def _assign(self, card: Card, needed: Sequence[Card], **more: object) -> None:
        reports = [
            {"id": c.ticket.id, "member": c.ticket.member, "text": clip(c.result["output"], MAX_REPORT_CHARS)}
            for c in needed
        ]
        item = {"ticket": card.ticket.model_dump(mode="json"), "reports": reports, **more}
        self.keys[card.ticket.id] = key = digest(item)
        if result := await self._result(key, item):
            card.state, card.result = "done" if result["ok"] else "failed", result
        else:
            card.state, card.result = "unfinished", self.queue.unfinished()

    async def _result(self, key: str, item: Json) -> Json | None:
        await asyncio.to_thread(self.queue.add, {key: item})
        while (await asyncio.to_thread(self.queue.states, [key]))[key] in ("waiting", "running"):
            await asyncio.sleep(LOOK_SECONDS)
        return await asyncio.to_thread(lambda: next(self.queue.results([key])))

    async def _combine(self, cards: Sequence[Card], *, partly: bool = False) -> str | None:
        """Merge the work of `cards` into one commit. With `partly`, leave out what cannot be merged."""
        if not self.repository:
            return None
        commits = [card.result["commit"] for card in cards]
        combined, *others = await self.repository.tips([self.repository.head, *commits])
        for other in others:
            with suppress(*([_Blocked] if partly else [])):
                combined = await self._merge(self.repository, combined, other)
        return combined

    async def _merge(self, repository: Repository, ours: str, theirs: str) -> str:
        merged, conflicts = await repository.merge(ours, theirs)
        if not conflicts:
            return merged
        if (name := f"conflict-{merged[:7]}") not in self.tasks:  # several tickets may need the same merge
            self.tasks[name] = asyncio.create_task(self._resolve(name, merged, [ours, theirs], conflicts))
        await self.tasks[name]
        if self.cards[name].state != "done":
            raise _Blocked(name)
        return str(self.cards[name].result["commit"])

    async def _resolve(self, name: str, merged: str, parents: list[str], conflicts: Sequence[str]) -> None:
        """Give a conflict, as a new ticket, to the member who wrote last on the incoming side."""
        sides = [await self._writer(parent) for parent in parents]
        task, after = prompt("crew/conflict", files=", ".join(conflicts)), tuple(c.ticket.id for c in sides)
        self.cards[name] = card = Card(Ticket(id=name, member=sides[1].ticket.member, task=task, after=after))
        await self._assign(card, sides, base=merged, parents=parents)

    async def _writer(self, commit: str) -> Card:
        """Find the latest ticket in the history of `commit` that made a commit of its own."""
        assert self.repository
        made = {card.result["commit"]: card for card in self.cards.values() if card.result.get("wrote")}
        return next(made[earlier] for earlier in await self.repository.history(commit) if earlier in made)
