"""The lines of many documents, converted side by side, with a record of what could not be searched."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator, Sequence
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.text import count
from forge_agent.tools.documents.converter import PROCESSES, Converter, content, lines_of, require_size
from forge_agent.tools.documents.document import Line
from forge_agent.tools.parts import open_file

MAX_SECONDS = 300
BATCH = 50  # documents that are in memory at once
MAX_NAMED = 10


class DocumentSearch:
    def __init__(self, paths: dict[str, Path], *, no_sandbox: bool) -> None:
        """`paths` maps each name to show to its file. The caller has checked that each may be read."""
        self._paths, self._no_sandbox = paths, no_sandbox
        self._failed: list[str] = []
        self._with_scans: list[str] = []
        self._not_reached = 0

    async def documents(self) -> AsyncGenerator[tuple[str, list[Line]]]:
        names, end = list(self._paths), time.monotonic() + MAX_SECONDS
        async with Converter(no_sandbox=self._no_sandbox) as converter:
            for start in range(0, len(names), BATCH):
                batch, found = names[start : start + BATCH], dict[str, list[Line]]()
                waiting = (name for name in batch if time.monotonic() < end)
                async with asyncio.TaskGroup() as group:
                    for _ in range(PROCESSES):
                        group.create_task(self._load(converter, waiting, found))
                self._not_reached += len(batch) - len(found)
                for name in filter(found.__contains__, batch):
                    self._with_scans += [name] if any(line.is_scan for line in found[name]) else []
                    yield name, found[name]

    def gaps(self) -> Iterator[str]:
        """List what could not be searched, so that the model does not trust an empty result too far."""
        if self._with_scans:
            yield f"[Scanned pages cannot be searched. Use read on: {_some(self._with_scans)}]"
        if self._failed:
            yield f"[Not searched: {_some(sorted(self._failed))}]"
        if self._not_reached:
            yield f"[Time ran out with {count(self._not_reached, 'document')} left. Search again to go on.]"

    async def _load(self, converter: Converter, names: Iterator[str], found: dict[str, list[Line]]) -> None:
        for name in names:
            try:
                with open_file(self._paths[name]) as file:
                    require_size(file)
                    cached = converter.cache.find(file)
                    found[name] = lines_of(cached) if cached else await converter.lines(content(file))
            except (ToolError, OSError) as error:
                found[name] = []
                self._failed.append(f"{name} ({getattr(error, 'strerror', error)})")


def _some(items: Sequence[str]) -> str:
    more = f", and {len(items) - MAX_NAMED:,} more" if len(items) > MAX_NAMED else ""
    return ", ".join(items[:MAX_NAMED]) + more
