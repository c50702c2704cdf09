"""Those who watch a run. None of them can break it."""

import logging
from collections.abc import Callable

from forge_agent.core.errors import StopRun
from forge_agent.core.events import Event, Listener
from forge_agent.core.redaction import redact


class Listeners:
    def __init__(self) -> None:
        self._listeners: dict[object, Listener] = {}
        self._failed: set[object] = set()

    def add(self, listener: Listener) -> Callable[[], None]:
        key = object()
        self._listeners[key] = listener

        def remove() -> None:
            self._listeners.pop(key, None)

        return remove

    def tell(self, event: Event) -> None:
        for key, listener in tuple(self._listeners.items()):
            try:
                listener(event)
            except StopRun:  # deliberate, as when a parent run cannot log its subagent's work
                raise
            except Exception as error:
                if key not in self._failed:
                    self._failed.add(key)
                    logging.getLogger(__name__).warning("A listener failed: %s", redact(repr(error)))
