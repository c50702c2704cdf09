"""Skipping the builder's last request, which would resend the whole conversation to get one sentence."""

from forge_agent.core.events import Listener, Replied
from forge_agent.core.turns import AssistantTurn, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import BorrowedModel, Request


class ClosingModel(BorrowedModel):
    """After a define_agent call that passed, replies with its `closing` text instead of calling the model."""

    async def __call__(self, request: Request, report: Listener) -> Replied:
        match list(calls_with_results(request.turns[-2:])):
            case [(call, result)] if call.name == "define_agent" and result and not result.is_error:
                if words := str(call.input.get("closing", "")).strip():
                    return Replied(AssistantTurn.of(words), "end_turn", Usage())
        return await self.wrapped(request, report)
