"""The user in a brief's interview."""

import re
from collections.abc import Awaitable, Callable

from forge_agent.builder.interview import SAVE
from forge_agent.builder.options import Query
from forge_agent.builder.proof import Proof
from forge_agent.core.events import Event, Listener, Replied, ToolFinished
from forge_agent.evaluation.briefs.format import Brief
from forge_agent.gate.gate import Verdict


class ScriptedUser:
    """Plays the user's part in a build, and counts what a brief may set bounds on."""

    def __init__(self, brief: Brief) -> None:
        self.calls = self.questions = self.gate_failures = 0
        self._answers = dict(brief.interview.answers if brief.interview else {})
        self._wishes = iter((*(brief.interview.then if brief.interview else ()), SAVE))

    async def read(self, invitation: str) -> str | None:
        return next(self._wishes, None)

    async def choose(self, query: Query) -> str | None:
        if SAVE in query.options:
            return next(self._wishes, None)
        self.questions += 1
        key = next((key for key in self._answers if re.search(key, query.question, re.IGNORECASE)), "")
        return self._answers.pop(key, "")  # each answer is used once

    async def watch(self, work: Callable[[Listener], Awaitable[object]]) -> None:
        await work(self.listen)

    def present(self, verdict: Verdict, diff: str, proof: Proof | None) -> None:
        """Show nothing: the brief's expectations check the saved agent."""

    def complain(self, problem: str) -> None:
        """Show nothing: a failed build says why in its result."""

    def listen(self, event: Event) -> None:
        if isinstance(event, Replied):  # the builder's own, and not the proof's
            self.calls += event.usage.calls
        if isinstance(event, ToolFinished) and event.call.name == "define_agent":
            self.gate_failures += event.result.is_error
