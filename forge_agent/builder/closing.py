"""Saving the builder's last request, which would send the whole conversation again to get one sentence."""

from forge_agent.core.events import Listener, Replied
from forge_agent.core.turns import AssistantTurn, calls_with_results
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import BorrowedModel, Request


class ClosingModel(BorrowedModel):
    """If a lone define_agent call had `closing` words and passed the gate, those are the next reply."""

    async def __call__(self, request: Request, report: Listener) -> Replied:
        match list(calls_with_results(request.turns[-2:])):
            case [(call, result)] if call.name == "define_agent" and result and not result.is_error:
                if words := str(call.input.get("closing", "")).strip():
                    return Replied(AssistantTurn.of(words), "end_turn", Usage())
        return await self.wrapped(request, report)
