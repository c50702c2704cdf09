"""Checks that a model really works, with one small call that asks it to use a tool."""

import asyncio

from forge_agent.core.errors import ModelError
from forge_agent.core.events import ignore
from forge_agent.core.resources import prompt
from forge_agent.core.schema import TEXT, object_schema
from forge_agent.core.turns import UserTurn
from forge_agent.gateway.model import Model, ModelOptions, Request

MAX_SECONDS = 120

_TOOL = {"name": "echo", "description": "Repeats a word.", "input_schema": object_schema({"word": TEXT})}


async def probe(model: Model, name: str) -> None:
    """Raise `ModelError`, with the cause, unless the model called `name` calls the tool."""
    task = UserTurn.of(prompt("gateway/probe"))
    request = Request(name, "", (_TOOL,), (task,), 2_000, ModelOptions(has_fallback=True))  # no long waits
    try:
        async with asyncio.timeout(MAX_SECONDS):
            reply = await model(request, ignore)
    except TimeoutError:
        raise ModelError(f"It gave no answer within {MAX_SECONDS} seconds.") from None
    if not any(call.name == _TOOL["name"] for call in reply.turn.calls):
        raise ModelError(
            f"It answered, but did not call the tool (it stopped with {reply.stop}). "
            "Agents need a model, and a server, that support tool calls."
        )
