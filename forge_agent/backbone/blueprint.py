"""The blueprint: the few fields that determine an agent, and the one place where they are validated."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, field_validator
from pydantic.alias_generators import to_camel

from forge_agent.core.errors import SmithyError

ToolCollectionName = Literal["read-only", "coding", "all"]
MAX_NAME_CHARS = 64


class BlueprintError(SmithyError):
    """A candidate is not a blueprint. Each of `issues` reads `path: message`."""

    def __init__(self, issues: Iterable[str]) -> None:
        self.issues = tuple(issues)
        super().__init__(f"The blueprint is not valid. {'; '.join(self.issues)}")


def slug(text: str) -> str:
    """Turn `My Agent` into `my-agent`. Return "" if the text has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter != "'")
    return "-".join(re.findall(r"[a-z0-9]+", plain))[:MAX_NAME_CHARS].rstrip("-")


def _kebab_case(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", name):
        raise ValueError(
            f"must be lower-case letters, digits and hyphens, such as '{slug(name) or 'my-agent'}'"
        )
    return name


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


_Text = Annotated[str, Field(min_length=1), AfterValidator(_not_blank)]


class AgentBlueprint(BaseModel):
    """Its JSON has camelCase keys. Python callers may use either spelling."""

    model_config = ConfigDict(
        frozen=True,
        extra="ignore",
        alias_generator=to_camel,
        populate_by_name=True,
        revalidate_instances="always",
        defer_build=True,
    )

    name: Annotated[str, Field(max_length=MAX_NAME_CHARS), AfterValidator(_kebab_case)]
    description: _Text
    system_prompt: _Text
    tool_collection: ToolCollectionName
    model: _Text
    tags: tuple[_Text, ...] = ()

    @field_validator("tags", mode="before")
    @classmethod
    def _null_is_no_tags(cls, tags: object) -> object:
        return () if tags is None else tags


agent_blueprint_schema = AgentBlueprint


def validate_blueprint(value: object) -> AgentBlueprint:
    try:
        return AgentBlueprint.model_validate(value)
    except ValidationError as error:
        raise BlueprintError(
            f"{'.'.join(map(str, fault['loc'])) or '(root)'}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        ) from None


def try_validate_blueprint(value: object) -> AgentBlueprint | None:
    try:
        return validate_blueprint(value)
    except BlueprintError:
        return None


def serialize_blueprint(blueprint: AgentBlueprint) -> str:
    """Canonical JSON: equal blueprints give equal text."""
    return json.dumps(
        blueprint.model_dump(by_alias=True, exclude_defaults=True), indent=2, ensure_ascii=False
    )


def deserialize_blueprint(text: str) -> AgentBlueprint:
    try:
        value = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise BlueprintError([f"(root): not valid JSON: {error}"]) from None
    return validate_blueprint(value)
