"""Chromium, and a connection to a server that a test can cut."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium")


@asynccontextmanager
async def chromium():
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM)


async def write_message(page, text):
    await page.get_by_role("textbox", name="Message").fill(text)
    await page.keyboard.press("Enter")


async def press(place, name):
    await place.get_by_role("button", name=name, exact=True).click()


class Cable:
    """Relays connections to the server at `target`, except while it is cut."""

    def __init__(self, target):
        self._target, self._writers, self._is_cut = urlsplit(target), [], False

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._listener.close()

    def cut(self):
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        self._is_cut = False

    async def _relay(self, reader, writer):
        if self._is_cut:
            return writer.transport.abort()
        far_reader, far_writer = await asyncio.open_connection(self._target.hostname, self._target.port)
        self._writers += [writer, far_writer]
        return await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


async def _copy(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
