"""What is wrong with a file, where, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json


@dataclass(frozen=True)
class Finding:
    """The message names the fault, then its remedy. Advice does not fail the gate."""

    path: Path
    line: int
    message: str
    advice: bool = False

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {'advice: ' if self.advice else ''}{self.message}"

    def relative_to(self, folder: Path) -> "Finding":
        return replace(self, path=self.path.relative_to(folder)) if self.path.is_relative_to(folder) else self

    def to_json(self) -> Json:
        return {"path": str(self.path), "line": self.line, "message": self.message, "advice": self.advice}


class Invalid(SmithyError):
    """A file cannot be used. This holds every reason that was found."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__("\n".join(map(str, self.findings)))

    @classmethod
    def at(cls, path: Path, line: int, message: str) -> "Invalid":
        return cls([Finding(path, line, message)])


def line_of(text: str, *needles: str) -> int:
    """Find each of `needles` after the one before, and return the line number of the last."""
    position = 0
    for needle in needles:
        position = max(text.find(needle, position), position)
    return text.count("\n", 0, position) + 1
