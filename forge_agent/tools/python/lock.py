"""An agent's lock: exact versions and hashes, as a requirements file that pip and uv can read too."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.documents import read_source
from forge_agent.core.findings import Invalid

LOCK = "requirements.lock"

_TITLE = "# Written by Smithy. Commit it. To upgrade, delete it and run `smithy validate`."
_PYTHON = re.compile(r"^# python: (\d+)\.(\d+) or later$", re.MULTILINE)
_REQUIRES = re.compile(r"^# requires: (.+)$", re.MULTILINE)
_NAME_AND_VERSION = re.compile(r"([A-Za-z0-9][\w.-]*)==(\d[\w.!+]*)", re.ASCII)
_HASH = re.compile(r"(?<=\s)--hash=\w+:[0-9a-f]+(?!\S)")

Version = tuple[int, int]  # of Python


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    marker: str
    hashes: tuple[str, ...]

    def __str__(self) -> str:
        marker = f" ; {self.marker}" if self.marker else ""
        return " \\\n    ".join((f"{self.name}=={self.version}{marker}", *self.hashes))


@dataclass(frozen=True)
class Lock:
    requirements: tuple[str, ...] = ()  # those that it was made for
    python: Version = (0, 0)  # the oldest that it suits
    pins: tuple[Pin, ...] = ()

    def __str__(self) -> str:
        python = f"# python: {self.python[0]}.{self.python[1]} or later"
        requires = (f"# requires: {requirement}" for requirement in self.requirements)
        return "\n".join((_TITLE, python, *requires, *map(str, self.pins), ""))

    def suits(self, requirements: Sequence[str], python: Version) -> bool:
        return set(self.requirements) == set(requirements) and self.python <= python

    def pinned(self, requirements: Iterable[str]) -> list[str]:
        """Give each requirement its exact version. The installer refuses one that has none here."""
        from packaging.requirements import Requirement
        from packaging.utils import canonicalize_name as canonical

        lines = []
        for written in requirements:
            wanted = Requirement(written)
            pins = [pin for pin in self.pins if canonical(pin.name) == canonical(wanted.name)]
            extras = f"[{','.join(sorted(wanted.extras))}]" if wanted.extras else ""
            for pin in pins:
                marker = " and ".join(f"({part})" for part in (wanted.marker, pin.marker) if part)
                lines.append(f"{pin.name}{extras}=={pin.version}" + (f" ; {marker}" if marker else ""))
            lines += [] if pins else [written]
        return lines


def read_lock(path: Path) -> Lock:
    if path.is_symlink():
        raise Invalid.at(path, 1, "A lock cannot be a link. Use a copy instead.")
    text = "\n".join(line.strip() for line in read_source(path).splitlines())
    python = (int(found[1]), int(found[2])) if (found := _PYTHON.search(text)) else (0, 0)
    return Lock(tuple(_REQUIRES.findall(text)), python, read_pins(text, path))


def read_pins(text: str, path: Path) -> tuple[Pin, ...]:
    """Read `name==version` lines, and refuse all else, so that no URL or option reaches the installer."""
    from packaging.markers import InvalidMarker, Marker

    pins, entry = [], ""
    for number, line in enumerate(text.splitlines(), 1):
        entry += " " + line.partition("#")[0].strip()
        if entry.endswith("\\"):
            entry = entry[:-1]
        elif entry.strip():
            named, _, marker = (part.strip() for part in _HASH.sub("", entry).partition(";"))
            try:
                found, marker = _NAME_AND_VERSION.fullmatch(named), marker and str(Marker(marker))
            except InvalidMarker:
                found = None
            if not found:
                problem = (
                    "A lock holds only `name==version` and hashes. Delete the file to have it made afresh."
                )
                raise Invalid.at(path, number, problem)
            pins.append(Pin(found[1], found[2], marker, tuple(_HASH.findall(entry))))
            entry = ""
    return tuple(pins)
