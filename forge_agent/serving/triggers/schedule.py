"""`cron`: a run at each tick. Of the ticks that pass while no server is up, only the latest gets one.

DBOS's scheduler is not used, as it fires a daily time twice when the clocks go back.
"""

import json
from collections import deque
from datetime import UTC, datetime
from itertools import takewhile

from cronsim import CronSim

from forge_agent.serving.triggers.events import Events


def now() -> datetime:
    return datetime.now(UTC)


class Schedule:
    _previous: datetime  # the last tick that had a run, or else when the trigger was first served

    def __init__(self, events: Events) -> None:
        self.events = events

    async def begin(self) -> None:
        await self.events.begin({_subject(now()): ""})
        await self._read_previous()

    async def check(self) -> None:
        if self._due():
            await self._read_previous()  # another replica may have moved it on
        if tick := self._due():
            previous = self._previous.astimezone(tick.tzinfo)
            event = {"scheduled_for": tick.isoformat(), "since": previous.isoformat()}
            await self.events.start(_subject(tick), json.dumps(event))
            self._previous = tick

    async def _read_previous(self) -> None:
        self._previous = datetime.fromisoformat(await self.events.latest() or _subject(now()))

    def _due(self) -> datetime | None:
        """Find the latest tick that has come since the previous one."""
        trigger, after, until = self.events.trigger, self._previous.timestamp(), now().timestamp()
        ticks = CronSim(str(trigger.cron), self._previous.astimezone(trigger.zone))
        # By timestamp, since Python takes both passes through a repeated hour for the same time.
        last = deque(takewhile(lambda tick: tick.timestamp() <= until, ticks), maxlen=1)
        return last[0] if last and last[0].timestamp() > after else None


def _subject(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="seconds")  # these sort in order of time
