"""Making a blueprint. Each field comes from the caller's spec, else the profile, else the baseline."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from pydantic.alias_generators import to_camel

from forge_agent.backbone.blueprint import AgentBlueprint, BlueprintError, validate_blueprint
from forge_agent.backbone.profiles import BASELINE, PROFILES, AgentProfile
from forge_agent.core.errors import suggestion
from forge_agent.core.resources import prompt


@dataclass(frozen=True)
class AgentSpec:
    """The fields that a caller asks for. None takes the profile's value, but "" does not, and is an error."""

    name: str | None
    description: str | None = None
    system_prompt: str | None = None
    tool_collection: str | None = None
    model: str | None = None
    tags: Sequence[str] | None = None


def define_agent(spec: AgentSpec, profile: str | None = None) -> AgentBlueprint:
    merged = _first_set(spec, starting_point(profile), BASELINE)
    # By their JSON keys, so that a fault is named as it would be in a file.
    return validate_blueprint({to_camel(name): value for name, value in merged.items()})


def merge_specs(*specs: AgentSpec) -> AgentSpec:
    """Combine several specs. The first to set a field wins."""
    return AgentSpec(**_first_set(*specs))


def starting_point(profile: str | None) -> AgentProfile:
    """Return the named profile, or the baseline for None."""
    if profile is None:
        return BASELINE
    if profile not in PROFILES:
        raise BlueprintError([f"profile: there is no profile '{profile}'. {suggestion(profile, PROFILES)}"])
    return PROFILES[profile]


def prompt_for(purpose: str, profile: str | None = None) -> str:
    """Write a system prompt: the profile's, followed by the agent's purpose."""
    return prompt("profiles/purpose", role=starting_point(profile).system_prompt, purpose=purpose.strip())


def _first_set(*layers: AgentSpec | AgentProfile) -> dict[str, Any]:
    def first(name: str) -> object:
        return next((value for layer in layers if (value := getattr(layer, name, None)) is not None), None)

    return {field.name: first(field.name) for field in fields(AgentSpec)}
