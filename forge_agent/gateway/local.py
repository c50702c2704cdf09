"""A model with no account: llama.cpp's server on loopback, for as long as it is needed."""

import asyncio
import os
import secrets
import socket
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.events import Listener, Notice
from forge_agent.core.paths import smithy_home, user_path
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.providers import ProviderSpec
from forge_agent.safety.process.process import Process, start_process

POLL_SECONDS = 0.1
NOTICE_BYTES = 100_000_000  # of a download, between two notices


@asynccontextmanager
async def start(provider: ProviderSpec, card: ModelCard, report: Listener) -> AsyncIterator[ProviderSpec]:
    """Start the server, wait until it has its model, and stop it afterwards."""
    port, key = _free_port(), secrets.token_urlsafe(32)
    argv = ["llama-server", *_source(card.id), "--host", "127.0.0.1", "--port", str(port), "--jinja"]
    defaults = {"LLAMA_CACHE": str(smithy_home() / "models"), "LLAMA_ARG_CTX_SIZE": str(card.context_window)}
    env = {**defaults, **os.environ, "LLAMA_API_KEY": key}  # any user can read a command line
    report(Notice(f"Loading {card.id} with llama.cpp."))
    process = await start_process(argv, cwd=Path.cwd(), env=env, merge=True)
    log = asyncio.create_task(_last_lines(process.stdout))
    download = asyncio.create_task(_watch_download(Path(env["LLAMA_CACHE"]), card.id, report))
    try:
        url = f"http://127.0.0.1:{port}"
        window = await _wait_until_loaded(process, url, key)
        download.cancel()
        if window is None:
            raise ModelUnavailable(f"llama-server could not load {card.id}:\n{await log}")
        report(Notice(f"{card.id} is ready, with a context of {window:,} tokens."))
        yield replace(provider, url=url, key=key, context_window=window)
    finally:
        download.cancel()
        await process.stop()


def _source(model_id: str) -> list[str]:
    if not model_id.lower().endswith(".gguf"):
        return ["--hf-repo", model_id, "--no-mmproj"]
    path = user_path(model_id).resolve()
    if not path.is_file():
        raise ModelUnavailable(f"There is no model file at {path}. An absolute path starts with local//.")
    return ["--model", str(path)]


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


async def _last_lines(output: asyncio.StreamReader) -> str:
    """Read the log to its end, since a full pipe would stall the server."""
    chunks: deque[bytes] = deque(maxlen=50)
    while chunk := await output.read(4096):
        chunks.append(chunk)
    return "\n".join(b"".join(chunks).decode(errors="replace").splitlines()[-8:])


async def _wait_until_loaded(process: Process, url: str, key: str) -> int | None:
    """Return the size of the server's context, or None if it gave up."""
    import httpx2

    async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {key}"}, trust_env=False) as client:
        while process.returncode is None:
            with suppress(httpx2.HTTPError):
                properties = (await client.get(f"{url}/props")).raise_for_status().json()
                return int(properties["default_generation_settings"]["n_ctx"])
            await asyncio.sleep(POLL_SECONDS)
    return None


async def _watch_download(cache: Path, model_id: str, report: Listener) -> None:
    """llama.cpp shows progress only to a terminal, so watch its cache grow."""
    before = reported = _size(cache)
    while True:
        await asyncio.sleep(POLL_SECONDS)
        if (size := _size(cache)) >= reported + NOTICE_BYTES:
            reported = size
            report(Notice(f"Downloading {model_id}: {(size - before) / 1e9:.1f} GB so far."))


def _size(folder: Path) -> int:
    total = 0
    for path in folder.rglob("*"):
        with suppress(OSError):  # a finished download is renamed
            total += path.lstat().st_size
    return total
