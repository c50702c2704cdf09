"""What `--resume` needs to know of a build that has not ended in a saved agent."""

import fcntl
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

from pydantic import BaseModel, ValidationError

from forge_agent.agents.folder.load import read_agent
from forge_agent.builder.layering import Layers
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.refusals import Refusals
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file


class Unfinished(BaseModel, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"):
    version: Literal[1] = 1
    project: Path
    folder: Path
    options: BuildOptions
    drafted: bool  # whether the folder held anything
    layers: dict[Path, Layers]
    base: dict[str, bytes]
    assumptions: tuple[str, ...]
    refusals: Refusals
    run: str | None

    def answers_to(self, name: str | None) -> bool:
        """Without a name, any will do but the revision of an agent that has since gone."""
        target = Path(self.options.revise or self.options.out or "")
        if name is None:
            return not self.options.revise or target.exists()
        named = (self.options.name, read_agent(self.folder)[0].settings.name if self.drafted else None)
        return name in (self.folder.name, self.folder.name.rpartition("-")[2], target.name, *named)

    def store(self) -> None:
        write_file(_file(self.folder, ".json"), self.model_dump_json(), private=True)


def unfinished_in(project: Path) -> Iterator[Unfinished]:
    """The latest first."""
    files = (smithy_home() / "drafts").glob("*.json")
    for file in sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True):
        with suppress(ValidationError):  # one damaged record must not block the others
            if (record := Unfinished.model_validate_json(file.read_bytes())).project == project:
                yield record


def claim(draft: Path) -> IO[bytes] | None:
    """A file that keeps everyone else from `draft` while it is open. None if someone has it already."""
    path = _file(draft, ".lock")
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = path.open("ab")
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        lock.close()
        return None
    return lock


def drop_record(draft: Path) -> None:
    for suffix in (".json", ".lock"):
        _file(draft, suffix).unlink(missing_ok=True)


def _file(draft: Path, suffix: str) -> Path:
    return smithy_home() / "drafts" / f"{draft.name.rpartition('-')[2]}{suffix}"
