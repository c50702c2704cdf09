"""An agent's settings and instructions, from the user's flags over the model's spec over the profile."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic.alias_generators import to_snake

from forge_agent.agents.folder.files import put
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS
from forge_agent.backbone.merge import AgentSpec, define_agent, merge_specs, prompt_for
from forge_agent.core.documents import json_file, parse, read_source
from forge_agent.core.findings import Invalid
from forge_agent.core.turns import Json

_BLUEPRINT_KEYS = ("name", "description", "systemPrompt", "toolCollection", "model", "tags")


@dataclass(frozen=True)
class Layers:
    """Where the settings of an agent or a subagent came from, which its files do not say."""

    profile: str | None = None  # the model's choice
    unchosen: Json = field(default_factory=dict)  # the values that came from the profile or the baseline
    waiting: Json = field(default_factory=dict)  # settings that will be applied once there is a valid name
    written: Json = field(default_factory=dict)  # the settings as they were last stored

    def merge(
        self, folder: Path, given: Json, flags: AgentSpec, profile: str | None, *, revising: bool
    ) -> "Layers":
        """Write `given` over what `folder` holds, and the user's `flags` and `profile` over both."""
        earlier = self._chosen_before(folder)
        settings = _overlaid({"profile": self.profile, **earlier}, given)
        proposed = settings.pop("profile", None)
        chosen = merge_specs(flags, AgentSpec(*(settings.pop(key, None) for key in _BLUEPRINT_KEYS)))
        blueprint = _blueprint(chosen, profile or proposed, revising)
        unchosen = {key: value for key, value in blueprint.items() if not getattr(chosen, to_snake(key))}
        # A revision, or an agent that extends another, must not gain settings that nobody chose.
        if "extends" in settings or (revising and earlier and not (profile or proposed)):
            blueprint, unchosen = {key: blueprint[key] for key in blueprint if key not in unchosen}, {}
        _store(folder, blueprint | settings)
        return Layers(proposed, unchosen, written=_stored_spec(folder))

    def postpone(self, given: Json) -> "Layers":
        """Keep settings that could not be merged, to try them again with the next definition."""
        return replace(self, waiting=_overlaid(self.waiting, given))

    def hand_edits(self, folder: Path) -> Json:
        """Return the settings that the user has changed in `folder` since the last merge."""
        with suppress(Invalid):  # the gate reports a file that cannot be read
            return {k: v for k, v in _stored_spec(folder).items() if (k, v) not in self.written.items()}
        return {}

    def _chosen_before(self, folder: Path) -> Json:
        stored = _stored_spec(folder).items()
        return {
            key: value for key, value in stored if (key, value) not in self.unchosen.items()
        } | self.waiting


def _overlaid(earlier: Json, given: Json) -> Json:
    """Let each key replace the earlier one, or remove it with None. So does each list in `permissions`.

    This edits one file, so it is not `combine`, which inherits: that drops the earlier grants and servers,
    and could never take a rule out.
    """
    merged = {**earlier, **given}
    if isinstance(rules := given.get("permissions"), dict):
        before = earlier.get("permissions")
        merged["permissions"] = _overlaid(before if isinstance(before, dict) else {}, rules)
    return {key: value for key, value in merged.items() if value is not None}


def _blueprint(chosen: AgentSpec, profile: str | None, revising: bool) -> Json:
    """Fill in `chosen` from the profile. An agent under revision may have no name but its folder's."""
    purpose = prompt_for(chosen.description, profile) if chosen.description else None
    rest = AgentSpec("unnamed" if revising else None, system_prompt=purpose)
    blueprint = define_agent(merge_specs(chosen, rest), profile)
    fields = blueprint.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return {key: value for key, value in fields.items() if key != "name" or chosen.name}


def _stored_spec(folder: Path) -> Json:
    settings, instructions = folder / SETTINGS, folder / INSTRUCTIONS
    try:
        spec = parse(read_source(settings), settings) if settings.exists() else {}
    except Invalid as error:
        raise Invalid(finding.relative_to(folder) for finding in error.findings) from None
    if not isinstance(spec, dict):
        raise Invalid.at(Path(SETTINGS), 1, "The settings must be a JSON object.")
    return {**spec, "systemPrompt": read_source(instructions).strip()} if instructions.exists() else spec


def _store(folder: Path, merged: Json) -> None:
    """Rewrite a file only if what it says changes, and keep its keys in their order."""
    stored = _stored_spec(folder)
    inline = "systemPrompt" in stored and not (folder / INSTRUCTIONS).exists()
    if not inline and (prompt := merged.pop("systemPrompt", "").strip()) != stored.pop("systemPrompt", ""):
        put(folder, INSTRUCTIONS, f"{prompt}\n".encode() if prompt else None)
    if merged != stored:
        ordered = {key: merged[key] for key in (*stored, *merged) if key in merged}
        put(folder, SETTINGS, json_file(ordered))
