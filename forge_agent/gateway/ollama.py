"""Asks Ollama how large a model's context really is. It cuts a longer prompt without an error."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import httpx2

from forge_agent.core.events import Listener, Notice
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.providers import ProviderSpec, address, is_on_loopback

LOAD_SECONDS = 300


@asynccontextmanager
async def start(provider: ProviderSpec, card: ModelCard, report: Listener) -> AsyncIterator[ProviderSpec]:
    window = await _loaded_window(provider, card.id)
    if window and window < provider.context_window:
        report(
            Notice(
                f"Ollama gives {card.id} a context of only {window:,} tokens. "
                f"For more, start it with OLLAMA_CONTEXT_LENGTH={provider.context_window}."
            )
        )
    yield replace(provider, context_window=window or provider.context_window, cuts_prompts=True)


async def _loaded_window(provider: ProviderSpec, model: str) -> int | None:
    """Load the model, and read its context's size. A failure is left for the call itself to explain."""
    root = address(provider).rstrip("/").removesuffix("/v1")
    names = {model.lower(), f"{model.lower()}:latest"}
    async with httpx2.AsyncClient(timeout=LOAD_SECONDS, trust_env=not is_on_loopback(provider)) as client:
        with suppress(httpx2.HTTPError, httpx2.InvalidURL, ValueError, LookupError, TypeError):
            await client.post(f"{root}/api/generate", json={"model": model, "stream": False})
            for loaded in (await client.get(f"{root}/api/ps")).json()["models"]:
                if loaded["name"].lower() in names:
                    return int(loaded["context_length"])
    return None
