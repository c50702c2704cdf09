"""The builder's conversation. The builder is an ordinary agent, defined in prompts/builder/.

Each time that it answers, `review` checks the draft (the gate) and runs its cases (the proof), and sends back
whatever failed.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from forge_agent.agents.access import access_for
from forge_agent.agents.folder.load import AgentFolder, load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.agents.models import HARNESSES
from forge_agent.agents.sandboxes import closed_sandbox
from forge_agent.backbone.knowledge import read_knowledge
from forge_agent.backbone.ledger import ToolEvent, ToolLedger
from forge_agent.builder.agent.briefing import first_message
from forge_agent.builder.agent.python import with_libraries
from forge_agent.builder.agent.shell import shell_tool
from forge_agent.builder.agent.tools import Ask, builder_tools, list_findings
from forge_agent.builder.job import Build
from forge_agent.builder.proof import FAILS_GATE, FAILS_PROOF, Proof
from forge_agent.builder.trials.proving import prove
from forge_agent.core.builtins import of_kind
from forge_agent.core.config import Rules
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Event, Listener, Replied, Submitted, ToolFinished, ToolStarted, ignore
from forge_agent.core.redaction import redact
from forge_agent.core.resources import data_folder, prompt
from forge_agent.core.tool import Tool, ToolBox
from forge_agent.core.turns import AssistantTurn, TextBlock, UserTurn, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import BorrowedModel, Request
from forge_agent.runtime.agent import Agent
from forge_agent.runtime.calls import encodable
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import RunSnapshot

MAX_DATA_CHARS = 10_000
_DATA_TOOLS = ("bash", "python", "query", "call_tool")


@dataclass
class BuilderSession:
    build: Build
    interviewing: bool
    ledger: ToolLedger
    report: Listener
    agent: Agent = field(init=False)
    _fault: str = ""  # why its last answer was sent back
    _nudged: bool = False  # it has been asked whether it meant to write nothing
    admitted: set[str] = field(default_factory=set)  # the ids of the calls that fitted their schema

    async def send(self, text: str) -> RunSnapshot:
        """Say `text` to the builder. The first message also tells it of the project and the user's flags."""
        started = self.agent.snapshot().phase != "idle"
        text = encodable(text if started else first_message(text, self.build))
        attached, self.build.attached[:] = tuple(self.build.attached), []
        return await self.agent.submit(UserTurn((TextBlock(text), *attached)))

    async def review(self, snapshot: RunSnapshot) -> str | None:
        """Return what the builder must still do before it stops, or None to accept its answer."""
        build, self._fault = self.build, ""
        if clashes := build.merge_user_edits():
            return prompt("building/edited", files=", ".join(clashes))
        if build.changed or build.refused:
            if findings := await self._findings():
                self._fault = FAILS_GATE
                return prompt("building/failed", findings=findings)
            if (proof := await self.prove()) and not proof.ok:
                self._fault = FAILS_PROOF
                return redact(proof.for_builder())
            return None
        # Nothing is written: it is talking to the user, or it declines. Ask once whether it means to.
        if self.interviewing or self._nudged:
            return None
        self._nudged = True
        return prompt("building/nothing")

    async def prove(self) -> Proof | None:
        """Prove the draft, if it is ready, with what the builder has left of the cost budget."""
        build, limit = self.build, self.build.host.max_cost
        if not (build.changed and (await build.check()).ok):
            return None
        spent = (self.agent.snapshot().usage + build.proof_usage).cost or 0
        return await prove(build, self.report, None if limit is None else limit - spent)

    def error(self, run: RunSnapshot) -> str | None:
        """Say why `run` failed. If the draft kept failing, say only whether at the gate or the proof."""
        return self._fault if run.cause == "rejected" and self._fault else run.error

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
    """Start or resume the builder's conversation. Given `ask`, the builder may question the user."""
    guides = read_knowledge()
    builder = load_agent(data_folder("prompts") / "builder")
    instructions = (
        builder.instructions,
        prompt("building/interview" if ask else "building/unattended"),
        prompt(
            "building/guides", guides="\n".join(f"- {guide.id}: {guide.summary}" for guide in guides.guides)
        ),
    )
    builder = replace(_with_code_rules(builder, build.host), instructions="\n\n".join(instructions))
    session = BuilderSession(build, ask is not None, ledger or ToolLedger(), listen)
    log = RunLog.open(build.run) if build.run else None
    async with build.connected():
        host = replace(build.host, model=model, max_turns=build.options.max_steps, project_context=False)
        host = replace(
            host, grants_checked=True, wrap_tools=(*host.wrap_tools, partial(_adapt_tools, host, ask))
        )
        if host.invoke and model not in HARNESSES:  # a harness keeps the conversation itself
            host = replace(host, invoke=ClosingModel(host.invoke))
        tools = builder_tools(build, guides, ask)
        async with open_agent(builder, host, log, tools=tools, review=session.review) as session.agent:
            session.admitted |= session.agent.snapshot().started
            session.agent.subscribe(session.listen)
            session.agent.subscribe(listen)
            yield session


def _with_code_rules(builder: AgentFolder, host: Host) -> AgentFolder:
    """Let the builder run code without asking only where a sandbox keeps the project read-only."""
    rules = Rules(allow=("bash",)) if _is_sandboxed(builder, host) else Rules(ask=tuple(of_kind("code")))
    return builder.with_settings(permissions=rules)


def _is_sandboxed(builder: AgentFolder, host: Host) -> bool:
    return closed_sandbox(builder, host).backend is not None


def _adapt_tools(host: Host, ask: Ask | None, builder: AgentFolder, box: ToolBox) -> ToolBox:
    """Add the shell, and keep the data tools' results short: each is sent again with every later request."""
    if _is_sandboxed(builder, host) or host.approver:
        box += ToolBox((shell_tool(builder, host, interviewing=ask is not None),))

    def adapt(tool: Tool) -> Tool:
        if tool.name == "python" and not host.config.approve_libraries:
            tool = with_libraries(tool, access_for(builder, host).workspace)
        return replace(tool, max_chars=MAX_DATA_CHARS) if tool.name in _DATA_TOOLS else tool

    return box.map(adapt)


class ClosingModel(BorrowedModel):
    """Skips the builder's last request, which would resend the whole conversation to get one sentence.

    After a lone define_agent call that passed the gate, the call's `closing` text is used as the reply.
    """

    async def __call__(self, request: Request, report: Listener) -> Replied:
        match list(calls_with_results(request.turns[-2:])):
            case [(call, result)] if call.name == "define_agent" and result and not result.is_error:
                if words := str(call.input.get("closing", "")).strip():
                    return Replied(AssistantTurn.of(words), "end_turn", Usage())
        return await self.wrapped(request, report)
