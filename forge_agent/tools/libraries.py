"""Which packages an agent needs, and where their versions are locked."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Libraries:
    """The Python packages of an agent."""

    requirements: tuple[str, ...] = ()  # listed or approved
    lock: Path | None = None  # an agent that is a single file has nowhere to keep one
    inherited_locks: tuple[Path, ...] = ()  # of the agents that it extends
    notify: Callable[[str], None] = lambda message: None

    @property
    def names(self) -> str:
        return ", ".join(self.requirements)
