"""Writes the README's picture of the web page: the real page and tools, with scripted replies."""

import asyncio
import io
import os
import sys
import tempfile
from contextlib import asynccontextmanager, chdir
from pathlib import Path

from PIL import Image

from forge_agent.serving.page.sign_in import new_link
from tests.support.browser import chromium, write_message
from tests.support.serving import served
from tests.support.shortcuts import write
from tests.support.strict_api import StrictApi, call, say

FILES = {
    "orders.csv": "id,customer,days_late,total\n1042,Okafor Ltd,9,84.50\n1057,Hale & Sons,4,212.00\n",
    "helpdesk/instructions.md": "Help with orders.",
    "helpdesk/agent.json": {
        "description": "Answers questions about orders and deliveries, and arranges refunds.",
        "builtinTools": ["read", "memory"],
        "permissions": {"ask": ["refund"]},
    },
    "helpdesk/tools/refund.py": '''
        def refund(order: int, amount: float, reason: str) -> str:
            """Refund an order."""
            return "Refunded."
    ''',
}
LATE = """**Two orders** are late. Only the first is past the seven days that allow a refund.

| Order | Customer | Days late | Total |
|---|---|--:|--:|
| 1042 | Okafor Ltd | 9 | $84.50 |
| 1057 | Hale & Sons | 4 | $212.00 |"""
CONVERSATIONS = (
    {"What is our returns policy?": [say("Thirty days.")]},
    {"Draft a reply to Hale & Sons": [say("Dear Ms Hale, …")]},
    {
        "Which orders are late this week?": [call("read", path="orders.csv"), say(LATE)],
        "Refund that one, please.": [call("refund", order=1042, amount=84.5, reason="Nine days late")],
    },
)


@asynccontextmanager
async def helpdesk(replies):
    with tempfile.TemporaryDirectory() as folder, StrictApi(replies) as api:
        os.environ.update(
            SMITHY_HOME=f"{folder}/home", ANTHROPIC_BASE_URL=api.url, ANTHROPIC_API_KEY="stand-in"
        )
        with chdir(project := write(Path(folder, "shop"), FILES)):
            async with served(project / "helpdesk", user_approvals=True) as server:
                yield server


async def screenshot():
    replies = [reply for turns in CONVERSATIONS for replies in turns.values() for reply in replies]
    async with helpdesk(replies) as server, chromium() as browser:
        page = await browser.new_page(viewport={"width": 1080, "height": 824}, device_scale_factor=1.5)
        database = server.conversations.served.database
        await page.goto(await new_link(database, await server.tokens.add("alice"), server.url))
        for turns in CONVERSATIONS:
            await page.get_by_role("link", name="New conversation").click()
            await page.locator(".welcome").wait_for()
            for number, text in enumerate(turns):
                await write_message(page, text)
                await page.locator(".actions, .approval").nth(number).wait_for()
        await page.get_by_role("button", name="Approve", disabled=False).wait_for()
        await page.mouse.move(0, 0)
        return await page.screenshot()


if __name__ == "__main__":
    Image.open(io.BytesIO(asyncio.run(screenshot()))).save(sys.argv[1], quality=82)
