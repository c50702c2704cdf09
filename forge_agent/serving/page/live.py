"""Following a task as it runs, for the page.

Each update replaces the last of its kind, so a browser that reconnects needs nothing from before.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from forge_agent.core.database import DatabaseError
from forge_agent.core.events import ModelCalled, TextStreamed
from forge_agent.core.turns import Json
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import Refused
from forge_agent.serving.page.markdown import markdown_tree
from forge_agent.serving.page.marks import marks_in
from forge_agent.serving.page.turns import last_words, turn
from forge_agent.serving.tasks import Task
from forge_agent.serving.users import Caller

PAUSE_SECONDS = 0.08  # the least time between updates
REREAD_SECONDS = 1  # between looks at the stored log, which another replica may be writing


class LiveTurn:
    def __init__(self, conversations: Conversations, caller: Caller, task: Task) -> None:
        self._conversations, self._caller, self._task = conversations, caller, task
        self._draft: list[str] = []  # what the model has written in its current reply
        self._reread_at = 0.0

    async def updates(self) -> AsyncIterator[Json]:
        """Yield each change to `turn` and `draft` until the task stops. An empty update is a keep-alive."""
        listening = asyncio.create_task(self._listen())
        sent: Json = {}
        stored_words, sent_draft = "", None
        try:
            with suppress(Refused, DatabaseError):  # the browser asks again, and is then told why
                while True:
                    began, task, is_last = time.monotonic(), self._task, listening.done()
                    update: Json = {}
                    if is_due := is_last or began >= self._reread_at:
                        self._reread_at = began + REREAD_SECONDS
                        shown, stored_words = await self._read(task)
                        if shown != sent:
                            update["turn"] = sent = shown
                    draft = "".join(self._draft)
                    draft = "" if task.at_rest or draft == stored_words else draft
                    if draft != sent_draft:
                        update["draft"], sent_draft = await asyncio.to_thread(markdown_tree, draft), draft
                    pause = max(PAUSE_SECONDS, 4 * (time.monotonic() - began))  # long text comes less often
                    if update or is_due:
                        yield update
                    if is_last or task.at_rest:
                        return
                    await asyncio.wait([listening], timeout=pause)
        finally:
            listening.cancel()

    async def _read(self, task: Task) -> tuple[Json, str]:
        records = (await self._conversations.records(self._caller, task.run)).get(task.id, [])
        marks = await marks_in(self._conversations, self._caller, task.run)
        detailed = self._caller.is_operator
        shown = await asyncio.to_thread(turn, task, records, marks.get(task.id), detailed=detailed)
        return shown, last_words(records)

    async def _listen(self) -> None:
        with suppress(Refused, DatabaseError):
            async for update in self._conversations.follow(self._task):
                if isinstance(update, TextStreamed):
                    self._draft.append(update.text)
                    continue
                self._reread_at = 0
                if isinstance(update, ModelCalled):
                    self._draft = []
                elif isinstance(update, Task):
                    self._task = update
