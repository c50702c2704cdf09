"""An agent in the making: a hidden folder beside its target, which only the merge writes to."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from forge_agent.agents.folder.files import (
    DRAFT_PREFIX,
    NOT_CONTENT,
    Files,
    put,
    relative_path,
    shareable_files,
)
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, read_agent
from forge_agent.backbone.blueprint import BlueprintError, slug
from forge_agent.backbone.merge import AgentSpec
from forge_agent.builder.layering import Layers
from forge_agent.builder.refusals import Refusal, lost_limits
from forge_agent.builder.sifting import sift
from forge_agent.core.findings import Invalid
from forge_agent.core.text import MAX_FILE_BYTES
from forge_agent.core.turns import Json
from forge_agent.safety.sensitive import is_secret_file


@dataclass
class Draft:
    folder: Path
    flags: AgentSpec  # the user's
    profile: str | None = None  # the user's
    sealed: tuple[str, ...] = ()
    revising: bool = False
    layers: dict[Path, Layers] = field(default_factory=dict)  # of the agent and of each subagent

    @property
    def exists(self) -> bool:
        return self.folder.is_dir() and any(self.folder.iterdir())

    def files(self) -> Files:
        return read_version(self.folder)

    def define(self, spec: Json) -> list[Refusal]:
        """Apply what is sound in `spec`, and say what was refused."""
        return list(self._define(spec, Path()))

    def restore(self, files: Mapping[str, bytes | None]) -> None:
        """Set each of `files`, or delete it for None."""
        for name, content in files.items():
            put(self.folder, name, content)

    def hand_edits(self) -> dict[Path, Json]:
        """The settings that are not as the merge left them."""
        return {place: layers.edits(self.folder / place) for place, layers in self.layers.items()}

    def link_like(self, agent: Path) -> None:
        """Repeat the links that lead out of `agent`. Being no part of `files`, they are never changed."""
        for parent, folders, names in os.walk(agent):
            folders[:] = [name for name in folders if name not in NOT_CONTENT]
            for path in (Path(parent, name) for name in (*folders, *names)):
                if path.is_symlink() and not (link := self.folder / path.relative_to(agent)).exists():
                    link.parent.mkdir(parents=True, exist_ok=True)
                    link.symlink_to(path.resolve())

    def _define(self, spec: Json, place: Path) -> Iterator[Refusal]:
        given, refusals = sift(spec, place)
        yield from refusals
        flags, profile = (self.flags, self.profile) if place == Path() else (AgentSpec(None), None)
        layers = self.layers.setdefault(place, Layers())
        try:
            layers.merge(self.folder / place, given, flags, profile, revising=self.revising)
        except BlueprintError as error:
            yield Refusal(
                f"{place / SETTINGS}: {error} The other settings will be applied once that is mended."
            )
        except Invalid as error:
            yield Refusal(f"{place / SETTINGS}: {error} Its settings and systemPrompt were not saved.")
            yield from lost_limits(given, place)
        for file in spec.get("files") or ():
            try:
                self._write(place, file["path"], file.get("content"))
            except (ValueError, OSError) as error:
                why = getattr(error, "strerror", None) or error
                yield Refusal(f"files: {file['path']!r} was refused: {why}.", place, file["path"])
        for subagent in spec.get("subagents") or ():
            yield from self._define_subagent(subagent, place)

    def _define_subagent(self, spec: Json, parent: Path) -> Iterator[Refusal]:
        name = spec["name"]
        place = parent / "subagents" / name
        known = name and name in (path.name for path in (self.folder / parent / "subagents").glob("*"))
        inherited = None if known else _inherited(self.folder / parent, name)
        if inherited and spec.get("delete"):
            yield Refusal(
                f"subagents: {name} comes from the agent that this one extends, so it cannot be deleted."
            )
        elif inherited:  # a folder of its name replaces it, so that must build on it
            yield from self._define(
                {"extends": os.path.relpath(inherited, self.folder / place), **spec}, place
            )
        elif not known and (not name or name != slug(name)):
            meant = slug(name) or "helper"
            problem = f"subagents: the name {name!r} must be kebab-case, such as '{meant}'."
            yield Refusal(problem, parent / "subagents" / meant, "name")
            yield from lost_limits(spec, parent / "subagents" / meant)
        elif spec.get("delete"):
            doomed = (path for path in map(Path, self.files()) if path.is_relative_to(place))
            # Its secret files are no part of the draft and will stay, so what hides them from git stays too.
            self.restore({str(path): None for path in doomed if path.name != ".gitignore"})
        else:
            yield from self._define({**spec, "name": slug(name) or "subagent"}, place)

    def _write(self, place: Path, path: str, content: str | None) -> None:
        name = place / relative_path(path)
        if name.name.lower() in (SETTINGS, INSTRUCTIONS):
            raise ValueError(
                "pass settings as keys, the prompt as systemPrompt, and subagents in `subagents`"
            )
        if self.is_sealed(str(name)) or NOT_CONTENT.intersection(name.parts):
            raise ValueError("that folder is not yours to change")
        if is_secret_file(name):
            raise ValueError("a file of that name is for secrets, which no agent may hold")
        if content is not None and len(content) > MAX_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_FILE_BYTES:,} characters")
        put(self.folder, str(name), None if content is None else content.encode())

    def is_sealed(self, name: str) -> bool:
        return any(part.lower() in self.sealed for part in Path(name).parts[:-1])


def new_draft_folder(parent: Path) -> Path:
    """Beside the target, so that relative paths mean the same in both, and moving it in is one rename."""
    return parent / f"{DRAFT_PREFIX}{os.urandom(4).hex()}"


def read_version(path: Path) -> Files:
    """An agent's files, but for secret ones. A blueprint file counts as a folder that holds only settings."""
    if path.is_file():
        return {SETTINGS: path.read_bytes()}
    return shareable_files(path)


def _inherited(folder: Path, name: str) -> Path | None:
    return next(
        (subagent.path for subagent in read_agent(folder)[0].subagents if subagent.name == name), None
    )
