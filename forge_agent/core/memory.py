"""Notes that an agent keeps between runs, apart for each agent and each user."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Protocol

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file


@dataclass(frozen=True)
class MemoryOwner:
    agent: str  # the path of its folder
    user: str | None  # None for the person who runs Smithy


class MemoryStore(Protocol):
    """Where notes are kept. Several runs may use one store at once."""

    async def read(self, owner: MemoryOwner) -> dict[str, str]:
        """Return the text of each note, by its name."""

    async def save(self, owner: MemoryOwner, name: str, text: str) -> None:
        """Add a note, or replace the one of that name."""

    async def delete(self, owner: MemoryOwner, name: str) -> None:
        """Remove a note, if it exists."""


class FileMemory:
    """Keeps notes under SMITHY_HOME. Each has a file, so runs side by side lose none of each other's."""

    async def read(self, owner: MemoryOwner) -> dict[str, str]:
        return dict(sorted(filter(None, map(_read_note, _folder(owner).glob("*.json")))))

    async def save(self, owner: MemoryOwner, name: str, text: str) -> None:
        record = {"agent": owner.agent, "user": owner.user, "name": name, "text": text}
        write_file(_file(owner, name), json.dumps(record), private=True)

    async def delete(self, owner: MemoryOwner, name: str) -> None:
        _file(owner, name).unlink(missing_ok=True)


@dataclass(frozen=True)
class TemporaryMemory:
    """Keeps notes in this process only, for cases and trials, which must change nothing real."""

    notes: dict[MemoryOwner, dict[str, str]] = field(default_factory=dict)

    async def read(self, owner: MemoryOwner) -> dict[str, str]:
        return dict(self.notes.get(owner, {}))

    async def save(self, owner: MemoryOwner, name: str, text: str) -> None:
        self.notes.setdefault(owner, {})[name] = text

    async def delete(self, owner: MemoryOwner, name: str) -> None:
        self.notes.get(owner, {}).pop(name, None)


def _read_note(path: Path) -> tuple[str, str] | None:
    try:
        record = json.loads(path.read_bytes())
        return record["name"], record["text"]
    except FileNotFoundError:  # another run has just deleted it
        return None
    except (ValueError, LookupError, TypeError):
        raise SmithyError(f"The note {path} is damaged. Delete it.") from None


def _folder(owner: MemoryOwner) -> Path:
    return smithy_home() / "memory" / _digest([owner.agent, owner.user])


def _file(owner: MemoryOwner, name: str) -> Path:
    return _folder(owner) / f"{_digest(name)}.json"


def _digest(value: object) -> str:
    """Make a file name from a user's or a model's text, which may hold slashes or differ only in case."""
    return sha256(json.dumps(value).encode()).hexdigest()[:32]
