"""The interview through a `ForgeView`: lines of text out, answers in."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from forge_agent.agents.grants import list_grants
from forge_agent.agents.host import Grant, Host
from forge_agent.backbone.view import ForgeView
from forge_agent.builder.build import OFFLINE, Built, build_from_answers, choose_builder, start_build
from forge_agent.builder.interview import Interview
from forge_agent.builder.options import BuildOptions, Query
from forge_agent.builder.proof import Proof
from forge_agent.core.events import Event, Listener, Replied
from forge_agent.core.redaction import without_secrets
from forge_agent.core.text import count, printable
from forge_agent.gate.gate import Verdict


async def interview_agent(
    view: ForgeView, options: BuildOptions | None = None, host: Host | None = None
) -> Built:
    """Build or revise an agent in conversation. With no model, it is the four questions.

    An empty answer takes a question's default, and leaves where there is none. So does `EOFError`.
    """
    host, options = host or Host.at(), options or BuildOptions()
    if (model := choose_builder(options, host)) == OFFLINE:
        return await build_from_answers(options, host, view)
    plain = _PlainView(view, host)
    build = start_build(options, model, replace(host, approve_grants=host.approve_grants or plain.approve))
    return await Interview(build, Built(model)).hold(plain, build.draft.flags.description)


@dataclass(frozen=True)
class _PlainView:
    view: ForgeView
    host: Host

    async def read(self, invitation: str) -> str | None:
        return await self._ask(invitation or "Your reply:") or None

    async def choose(self, query: Query) -> str | None:
        numbered = {str(number): option for number, option in enumerate(query.options, 1)}
        for number, option in numbered.items():
            self._show(f"{number}. {option}")
        answer = await self._ask(f"{query.question} [{query.default}]" if query.default else query.question)
        return None if answer is None else numbered.get(answer, answer or query.default or "")

    async def watch(self, work: Callable[[Listener], Awaitable[object]]) -> None:
        await work(self._hear)

    def present(self, verdict: Verdict, diff: str, proof: Proof | None) -> None:
        agent = verdict.agent
        self._show(f"{agent.name}: {agent.description}")
        self._show(diff or agent.instructions)
        self._show(f"Tools: {', '.join(agent.tool_names) or 'none'}")
        for grant in list_grants(agent, self.host):
            self._show(f"It asks to {grant.words}.")
        self._show(f"It passed the gate, with {count(verdict.tests_passed, 'test')}.")
        for case in proof.cases if proof else ():
            self._show(f"Case {case.name}: {case.status.replace('_', ' ')}. {' '.join(case.reasons)}".strip())

    def complain(self, problem: str) -> None:
        self._show(problem)

    async def approve(self, agent: str, grants: Sequence[Grant]) -> bool:
        answer = await self._ask(f"May {agent} {'; '.join(grant.words for grant in grants)}? [y/N]")
        return (answer or "").lower() in ("y", "yes")

    def _hear(self, event: Event) -> None:
        if isinstance(event, Replied) and event.turn.text.strip():
            self._show(event.turn.text)

    def _show(self, text: str) -> None:
        self.view.show(printable(without_secrets(text)))

    async def _ask(self, question: str) -> str | None:
        try:
            return (await self.view.ask(printable(without_secrets(question)))).strip()
        except EOFError:
            return None
