import os
from contextlib import ExitStack

import pytest

from forge_agent.core.turns import UserTurn
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import ModelOptions, Request
from tests.support.chat_api import ChatApi

CLOUDS = ("AWS_", "GOOGLE_", "CLOUD_ML_", "OLLAMA_", "LLAMA_")


@pytest.fixture(autouse=True)
def no_clouds_and_no_waiting(monkeypatch):
    for name in [name for name in os.environ if name.startswith(CLOUDS)]:
        monkeypatch.delenv(name)
    monkeypatch.setattr("forge_agent.gateway.gateway.RETRY_DELAYS", (0, 0, 0))
    monkeypatch.setattr("forge_agent.gateway.gateway.BUSY_DELAYS", (0, 0, 0))


@pytest.fixture
def events():
    return []


@pytest.fixture
def ask(events):
    """One call through a new gateway. What it reports goes to `events`."""

    async def call(
        model="balanced", *turns, config=None, system="Be brief.", tools=(), max_tokens=None, **options
    ):
        gateway = Gateway(config)
        try:
            request = Request(
                model, system, tools, turns or (UserTurn.of("Hello."),), max_tokens, ModelOptions(**options)
            )
            return await gateway(request, events.append)
        finally:
            await gateway.aclose()

    return call


@pytest.fixture
def host(monkeypatch):
    """`host("GEMINI", reply, ...)` starts a server, and makes it that provider's, with a key of its own."""

    def start(prefix, *replies):
        server = stack.enter_context(ChatApi(*replies))
        monkeypatch.setenv(f"{prefix}_BASE_URL", server.url)
        monkeypatch.setenv(f"{prefix}_API_KEY", f"key-of-{prefix.lower()}")
        return server

    with ExitStack() as stack:
        yield start
