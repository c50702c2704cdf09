"""A draft: the hidden folder, beside the agent's target, where the builder's definitions are written."""

import errno
import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.folder.files import (
    NOT_CONTENT,
    Files,
    put,
    relative_path,
    walk,
)
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, read_agent
from forge_agent.backbone.blueprint import BlueprintError, slug
from forge_agent.backbone.merge import AgentSpec
from forge_agent.builder.decisions import spec_from_flags
from forge_agent.builder.drafts.layering import Layers
from forge_agent.builder.drafts.refusals import Refusal, lost_limits
from forge_agent.builder.examples import is_example
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving.changes import read_version
from forge_agent.core.findings import Invalid
from forge_agent.core.text import MAX_FILE_BYTES
from forge_agent.core.turns import Json
from forge_agent.safety.sensitive import is_secret_file

_NOT_SETTINGS = ("files", "subagents", "assumptions", "closing", "delete")

AllLayers = dict[Path, Layers]  # of the agent and each subagent, by its folder within the draft


@dataclass(frozen=True)
class Draft:
    folder: Path
    options: BuildOptions

    @property
    def flags(self) -> AgentSpec:
        """The agent's fields that the user has fixed."""
        return spec_from_flags(self.options)

    @property
    def exists(self) -> bool:
        return self.folder.is_dir() and any(self.folder.iterdir())

    def files(self) -> Files:
        return read_version(self.folder)

    def define(self, spec: Json, layers: Mapping[Path, Layers]) -> tuple[AllLayers, list[Refusal]]:
        """Write `spec` to the draft. Return the new layers, and the parts that could not be written."""
        updated = dict(layers)
        return updated, list(self._define(spec, Path(), updated))

    def restore(self, files: Mapping[str, bytes | None]) -> None:
        """Set each of `files`, or delete it for None."""
        for name, content in files.items():
            put(self.folder, name, content)

    def copy_links(self, agent: Path) -> None:
        """Repeat the links that lead out of `agent`. `files` leaves them out, so saving never alters them."""
        for path in walk(agent):
            link = self.folder / path.relative_to(agent)
            if path.is_symlink() and path.name not in NOT_CONTENT and not link.exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(path.resolve())

    def _define(self, spec: Json, place: Path, layers: AllLayers) -> Iterator[Refusal]:
        given = {key: value for key, value in spec.items() if key not in _NOT_SETTINGS}
        for key in [key for key, value in given.items() if not _is_json({key: value})]:
            yield Refusal(f"{place / SETTINGS}: {key} holds a value that JSON cannot.", place, key)
            yield from lost_limits({key: given.pop(key)}, place)
        flags, profile = (self.flags, self.options.profile) if place == Path() else (AgentSpec(None), None)
        before, revising = layers.get(place, Layers()), bool(self.options.revise)
        try:
            layers[place] = before.merge(self.folder / place, given, flags, profile, revising=revising)
        except BlueprintError as error:
            layers[place] = before.postpone(given)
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
                if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
                    raise  # no fault of the definition's
                why = getattr(error, "strerror", None) or error
                yield Refusal(f"files: {file['path']!r} was refused: {why}.", place, file["path"])
        for subagent in spec.get("subagents") or ():
            yield from self._define_subagent(subagent, place, layers)

    def _define_subagent(self, spec: Json, parent: Path, layers: AllLayers) -> Iterator[Refusal]:
        name = spec["name"]
        place = parent / "subagents" / name
        known = name and name in (path.name for path in (self.folder / parent / "subagents").glob("*"))
        inherited = None if known else _inherited(self.folder / parent, name)
        if inherited and spec.get("delete"):
            yield Refusal(
                f"subagents: {name} comes from the agent that this one extends, so it cannot be deleted."
            )
        elif inherited:  # a folder of the same name would replace the inherited subagent, so extend it
            yield from self._define(
                {"extends": os.path.relpath(inherited, self.folder / place), **spec}, place, layers
            )
        elif not known and (not name or name != slug(name)):
            meant = slug(name) or "helper"
            problem = f"subagents: the name {name!r} must be kebab-case, such as '{meant}'."
            yield Refusal(problem, parent / "subagents" / meant, "name")
            yield from lost_limits(spec, parent / "subagents" / meant)
        elif spec.get("delete"):
            doomed = (path for path in map(Path, self.files()) if path.is_relative_to(place))
            # Its secret files are not in the draft and will stay, so keep the .gitignore that hides them.
            self.restore({str(path): None for path in doomed if path.name != ".gitignore"})
        else:
            yield from self._define({**spec, "name": slug(name) or "subagent"}, place, layers)

    def _write(self, place: Path, path: str, content: str | None) -> None:
        name = place / relative_path(path)
        if name.name.lower() in (SETTINGS, INSTRUCTIONS):
            raise ValueError(
                "pass settings as keys, the prompt as systemPrompt, and subagents in `subagents`"
            )
        if self.is_hidden(str(name)) or NOT_CONTENT.intersection(name.parts):
            raise ValueError("that folder is not yours to change")
        if is_example(str(name)):
            raise ValueError("the user's examples are not yours to change")
        if is_secret_file(name):
            raise ValueError("a file of that name is for secrets, which no agent may hold")
        if content is not None and len(content) > MAX_FILE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_FILE_BYTES:,} characters")
        put(self.folder, str(name), None if content is None else content.encode())

    def is_hidden(self, name: str) -> bool:
        return any(part.lower() in self.options.hidden_folders for part in Path(name).parts[:-1])


def _is_json(value: Json) -> bool:
    """Say whether a value can be stored. NaN or a lone surrogate would make agent.json unreadable."""
    try:
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except ValueError:
        return False
    return True


def _inherited(folder: Path, name: str) -> Path | None:
    return next(
        (subagent.path for subagent in read_agent(folder)[0].subagents if subagent.name == name), None
    )
