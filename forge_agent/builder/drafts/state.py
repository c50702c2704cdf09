"""What a build knows besides its draft's files, and how that is stored for `--resume`."""

import fcntl
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Literal

from pydantic import BaseModel

from forge_agent.agents.folder.cases import Case
from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import read_agent
from forge_agent.builder.drafts.layering import Layers
from forge_agent.builder.drafts.refusals import Refusal
from forge_agent.builder.options import BuildOptions
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json


@dataclass(frozen=True)
class DraftState:
    """`--resume` stores one of these, and the interview keeps one for each request that can be undone."""

    options: BuildOptions  # with absolute paths
    base: Files = field(default_factory=dict)  # the agent under revision, as it was last read
    layers: Mapping[Path, Layers] = field(default_factory=dict)  # of the agent and of each subagent
    assumptions: tuple[str, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    examples: Mapping[str, Case] = field(default_factory=dict)  # the user's, by name
    failed_cases: Mapping[str, Case] = field(default_factory=dict)  # each as it first failed the proof


class Unfinished(BaseModel, defer_build=True, ser_json_bytes="base64", val_json_bytes="base64"):
    """The stored record of a build that has not ended in a saved agent."""

    version: Literal[2] = 2
    project: Path
    folder: Path
    drafted: bool  # whether the folder held anything
    run: str | None  # the id of the builder's run log
    state: DraftState

    def matches(self, name: str | None) -> bool:
        """Say whether `--resume NAME` means this build. With no name, any does unless its agent is gone."""
        options = self.state.options
        target = Path(options.revise or options.out or "")
        if name is None:
            return not options.revise or target.exists()
        named = (options.name, read_agent(self.folder)[0].settings.name if self.drafted else None)
        return name in (self.folder.name, self.folder.name.rpartition("-")[2], target.name, *named)

    def store(self) -> None:
        write_file(_file(self.folder, ".json"), self.model_dump_json(), private=True)


def unfinished_in(project: Path) -> Iterator[Unfinished]:
    """Yield the project's unfinished builds, the latest first."""
    files = (smithy_home() / "drafts").glob("*.json")
    for file in sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True):
        with suppress(ValueError, KeyError, TypeError):  # one damaged record must not block the others
            stored = json.loads(file.read_bytes())
            current = _from_version_1(stored) if stored["version"] == 1 else stored
            if (record := Unfinished.model_validate_json(json.dumps(current))).project == project:
                yield record


def _from_version_1(old: Json) -> Json:
    """Version 1 had the state's fields at the top level, and two lists of refusals."""
    earlier = [refusal | {"earlier": True} for refusal in old["refusals"]["earlier"]]
    options = old["options"] | {"hidden_folders": old["options"]["sealed"]}
    state = old | {"options": options, "refusals": old["refusals"]["latest"] + earlier}
    return old | {"version": 2, "state": state}


def lock_draft(draft: Path) -> IO[bytes] | None:
    """Lock `draft` until the returned file is closed. Return None if another process has the lock."""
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
