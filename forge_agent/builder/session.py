"""The builder's conversation. It is an ordinary agent, which may stop once its draft passes the gate."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.launch import open_agent
from forge_agent.backbone.knowledge import read_knowledge
from forge_agent.backbone.ledger import ToolEvent, ToolLedger
from forge_agent.builder.briefing import first_message
from forge_agent.builder.job import Build
from forge_agent.builder.tools import Ask, builder_tools, list_findings
from forge_agent.core.config import Rules
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Event, Listener, Submitted, ToolFinished, ToolStarted, ignore
from forge_agent.core.resources import data_folder, prompt
from forge_agent.core.turns import TextBlock, UserTurn
from forge_agent.runtime.agent import Agent
from forge_agent.runtime.calls import encodable
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import RunSnapshot


@dataclass
class BuilderSession:
    build: Build
    interviewing: bool
    ledger: ToolLedger
    agent: Agent = field(init=False)
    failed_gate: bool = False  # its last answer was sent back with findings
    _nudged: bool = False
    admitted: set[str] = field(default_factory=set)  # the ids of the calls that fitted their schema

    async def send(self, text: str) -> RunSnapshot:
        """Say `text` to the builder. The first message also tells it of the project and the user's flags."""
        started = self.agent.snapshot().phase != "idle"
        text = encodable(text if started else first_message(text, self.build))
        attached, self.build.attached[:] = tuple(self.build.attached), []
        return await self.agent.submit(UserTurn((TextBlock(text), *attached)))

    async def review(self, snapshot: RunSnapshot) -> str | None:
        """Return what the builder must still do before it stops, or None to accept its answer."""
        build, self.failed_gate = self.build, False
        if clashes := build.take_in_edits():
            return prompt("building/edited", files=", ".join(clashes))
        if build.changed or build.refused:
            self.failed_gate = bool(findings := await self._findings())
            return prompt("building/failed", findings=findings) if findings else None
        # Nothing is written: it is talking to the user, or it declines. Ask once whether it means to.
        if self.interviewing or self._nudged:
            return None
        self._nudged = True
        return prompt("building/nothing")

    def listen(self, event: Event) -> None:
        if isinstance(event, Submitted):
            self.build.run = self.agent.log.id if self.agent.log else None
            self.build.keep()
        if isinstance(event, ToolStarted):
            self.admitted.add(event.call.id)
        if isinstance(event, ToolFinished):
            call, result = event.call, event.result
            self.ledger.record(
                ToolEvent(call.name, not result.is_error, input=call.input, output=result.output)
            )
            if call.name == "define_agent" and call.id not in self.admitted:
                self.build.reject(call.input, result.output)

    async def _findings(self) -> str:
        """List the gate's findings, or return "" if the draft passes."""
        if not self.build.draft.exists:
            return "\n".join(self.build.refused)
        verdict = await self.build.check()
        if verdict.lacks_sandbox:
            raise SmithyError("Its code could not be checked.")  # no repair would help
        return "" if verdict.ok else list_findings(verdict)


@asynccontextmanager
async def open_session(
    build: Build,
    model: str,
    ask: Ask | None = None,
    listen: Listener = ignore,
    ledger: ToolLedger | None = None,
) -> AsyncIterator[BuilderSession]:
    """With `ask`, the builder may interview the user. A resumed build carries on its conversation."""
    guides = read_knowledge()
    builder = load_agent(data_folder("prompts") / "builder")
    instructions = (
        builder.instructions,
        prompt("building/interview" if ask else "building/unattended"),
        prompt(
            "building/guides", guides="\n".join(f"- {guide.id}: {guide.summary}" for guide in guides.guides)
        ),
    )
    unseen = Rules(deny=tuple(f"read(**/{folder}/**)" for folder in build.options.hidden_folders))
    builder = replace(builder.with_settings(permissions=unseen), instructions="\n\n".join(instructions))
    session = BuilderSession(build, ask is not None, ledger or ToolLedger())
    log = RunLog.open(build.run) if build.run else None
    async with build.connected():
        host = replace(build.host, model=model, max_turns=build.options.max_steps, project_context=False)
        tools = builder_tools(build, guides, ask)
        async with open_agent(builder, host, log, tools=tools, review=session.review) as session.agent:
            session.admitted |= session.agent.snapshot().started
            session.agent.subscribe(session.listen)
            session.agent.subscribe(listen)
            yield session
