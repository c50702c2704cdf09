"""Keeping an agent's schedules and watched folders going. Every replica checks them all."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from forge_agent.runtime.calls import explain
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.triggers.events import events_of
from forge_agent.serving.triggers.folder import WatchedFolder
from forge_agent.serving.triggers.schedule import Schedule

POLL_SECONDS = 0.5


@asynccontextmanager
async def polling_triggers(conversations: Conversations) -> AsyncIterator[None]:
    """Start runs while the block runs. No tick or file that comes after it is entered is missed."""
    sources = [
        Schedule(events) if events.trigger.cron else WatchedFolder(events)
        for events in events_of(conversations)
        if not events.trigger.webhook
    ]
    for source in sources:
        await source.begin()
    loops = [asyncio.create_task(_poll(source)) for source in sources]
    try:
        yield
    finally:
        for loop in loops:
            loop.cancel()
        await asyncio.gather(*loops, return_exceptions=True)


async def _poll(source: Schedule | WatchedFolder) -> None:
    """Keep checking a trigger. An event that cannot start, as in an outage, is retried until it can."""
    reported, replica = None, source.events.conversations.replica
    while not replica.stopping:
        try:
            await source.check()
            reported = None
        except Exception as error:
            if explain(error) != reported and not replica.stopping:
                reported, when = explain(error), source.events.trigger.when
                logging.getLogger(__name__).warning("The run that starts %s must wait. %s", when, reported)
        await asyncio.sleep(POLL_SECONDS)
