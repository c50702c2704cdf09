"""Results that are too long for the model. Each is kept whole in its run's folder, under a name to `read`."""

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.text import write_file

MAX_KEPT_CHARS = 5_000_000  # past this, a tool drops the middle of its own output

_NAME = re.compile(r"result:([\w-]+-\d+)", re.ASCII)
_LONG_LINE = re.compile(r"(?=.{2000})(.{1000,1990}[ ,]|.{1990})")


def names_a_result(path: str) -> bool:
    return bool(_NAME.fullmatch(path))


@dataclass(frozen=True)
class LongResults:
    folder: Path

    def keep(self, tool: str, text: str) -> str:
        """Store a result and return its name, which is the same each time that a run is replayed."""
        stem = re.sub(r"[^\w-]", "_", tool, flags=re.ASCII)
        name = next(name for n in count(1) if not self.path(name := f"result:{stem}-{n}").exists())
        write_file(self.path(name), text, private=True)
        return name

    def path(self, name: str) -> Path:
        return self.folder / f"{name.removeprefix('result:')}.txt"

    def lines(self, name: str) -> bytes:
        """Load a result, with each very long line folded so that `read` shows all of it."""
        try:
            lines = self.path(name).read_bytes().decode().split("\n")
        except FileNotFoundError:
            raise ToolError(f"This run has no {name}. Call the tool again.") from None
        return "\n".join(
            _LONG_LINE.sub("\\1\n", line) if len(line) > 2000 else line for line in lines
        ).encode()
