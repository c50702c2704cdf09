"""What a sandboxed command sees of the file system, in terms that every backend can enforce."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal

from forge_agent.safety.sandbox.hosts import Endpoint

Access = Literal["hidden", "read", "write"]

SHARED_MEMORY = Path("/dev/shm")  # a command gets a new one, which holds only what its layout shows in there


@lru_cache(maxsize=4096)
def parents(path: Path) -> tuple[Path, ...]:
    """`path.parents`, which is slow enough to take a third of the time that a layout does."""
    return tuple(path.parents)


@dataclass(frozen=True)
class Guard:
    """The paths that must stay unchanged in a project that is at least partly writable."""

    project: Path
    opened: Sequence[Path] = ()  # guarded paths that a `write` grant names
    git_may_change: Sequence[str] = ()  # guarded names
    unmountable: Sequence[Path] = ()  # protected paths that are links, or do not exist yet
    uneditable: str = ""  # a regex of the paths that `edit` rules close


@dataclass
class Layout:
    """Real paths and their access. The deepest entry above a path decides; with none, it is hidden."""

    network: bool  # whether the whole network is allowed
    hosts: Sequence[Endpoint] | None = None  # or else only these
    layers: dict[Path, Access] = field(default_factory=dict)
    names: set[Path] = field(default_factory=set)  # the paths as they were given, links and all
    stand_ins: dict[Path, Path] = field(default_factory=dict)  # what to mount on a hidden path
    guard: Guard | None = None
    aliases: dict[Path, Path] = field(default_factory=dict)  # paths that are to lead to a visible copy
    hides_processes: bool = False  # others' processes must be out of sight, even if that slows the command

    def add(self, path: Path, access: Access) -> None:
        if os.access(real := Path(os.path.realpath(path)), os.F_OK):
            self.layers[real] = access
            if access != "hidden":
                self.names.add(path)

    def access(self, path: Path) -> Access:
        return self.layers.get(path) or next(self.above(path), "hidden")

    def cover(self, hidden_file: Path) -> str:
        return str(self.stand_ins.get(hidden_file, os.devnull))

    def above(self, path: Path) -> Iterator[Access]:
        """The entries that enclose `path`, nearest first."""
        return (self.layers[parent] for parent in parents(path) if parent in self.layers)

    def ordered(self) -> list[tuple[Path, Access]]:
        """List the entries outermost first, leaving out those that only repeat their parent's access."""
        return [
            (path, access)
            for path, access in sorted(self.layers.items(), key=lambda layer: layer[0].parts)
            if access == "write" or access != next(self.above(path), "hidden")
        ]

    def carved(self) -> list[Path]:
        """List the hidden or read-only paths that lie inside a writable folder."""
        return [
            path for path, access in self.layers.items() if access != "write" and "write" in self.above(path)
        ]

    def writes_within(self, folder: Path) -> bool:
        """Say whether `folder`, or anything in it, may be written."""
        inside = (access for path, access in self.layers.items() if folder in parents(path))
        return "write" in (self.access(folder), *inside)

    def pin(self) -> None:
        """Give each folder above a `carved` path its own entry. As a mount point, it cannot be renamed."""
        for path in self.carved():
            self.layers |= {folder: "write" for folder in path.parents if self.access(folder) == "write"}
