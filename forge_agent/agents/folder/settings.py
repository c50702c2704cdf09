"""What `agent.json` may hold."""

import shlex
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from forge_agent.agents.folder.crew import CrewSettings
from forge_agent.backbone.blueprint import ToolCollectionName
from forge_agent.core.config import Hook, PromptLayers, Rules
from forge_agent.core.documents import Strict
from forge_agent.core.turns import Json
from forge_agent.tools.mcp.config import McpServer


def _variable_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("must be a variable's name, such as GH_TOKEN, never its value")
    return name


def _text(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError("must not be blank, or hold a NUL")
    return text


Text = Annotated[str, AfterValidator(_text)]


class SandboxSettings(Strict):
    """What an agent's commands and tools get beyond the project. The user must approve each."""

    network: bool = False
    env: tuple[Annotated[str, AfterValidator(_variable_name)], ...] = ()
    read: tuple[Text, ...] = ()
    write: tuple[Text, ...] = ()


class ToolOverride(Strict):
    """A program that stands in for a tool: JSON arguments in, `{content, success}` out."""

    command: Text
    args: tuple[str, ...] = ()

    @property
    def command_line(self) -> str:
        return shlex.join([self.command, *self.args])


class Settings(Strict):
    """The settings of a Smithy agent."""

    model_config = ConfigDict(alias_generator=to_camel, title="agent.json")

    schema_url: str | None = Field(None, alias="$schema", description="For editors; Smithy ignores it.")
    name: str | None = Field(
        None, pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=64, description="By default, the folder's."
    )
    description: Text | None = Field(None, description="What the agent is for, in a sentence.")
    system_prompt: Text | None = Field(None, description="Only where there is no instructions.md.")
    tool_collection: ToolCollectionName = Field("read-only", description="The built-in tools.")
    model: Text = Field("balanced", description="fast, balanced, strong, an id, or provider/id.")
    tags: tuple[Text, ...] = ()
    fallbacks: tuple[Text, ...] = Field((), description="Models or harnesses to try in turn.")
    builtin_tools: tuple[str, ...] | None = Field(None, description="Narrows the collection.")
    permissions: Rules = Field(default_factory=Rules)
    sandbox: SandboxSettings = Field(default_factory=SandboxSettings)
    max_turns: int = Field(64, gt=0, strict=True, description="Model calls a task.")
    max_cost: float | None = Field(
        None, gt=0, strict=True, allow_inf_nan=False, description="Dollars a task."
    )
    mcp_servers: dict[str, McpServer] = Field(default_factory=dict)
    output_schema: dict[str, Any] | None = Field(None, description="A JSON Schema for the final answer.")
    hooks: tuple[Hook, ...] = ()
    tool_overrides: dict[str, ToolOverride] = Field(default_factory=dict)
    prompt: PromptLayers = Field(default_factory=PromptLayers)
    extends: Text | None = Field(None, description="The path of an agent to build on.")
    harness: Literal["claude-code", "codex"] | None = Field(None, description="A CLI to run on.")
    crew: CrewSettings | None = Field(None, description="Makes it the lead of a crew of its subagents.")

    @property
    def runs_on(self) -> str:
        """Its harness if it has one, else its model."""
        return self.harness or self.model

    def to_json(self) -> Json:
        """The keys that were set, as they are written in the file."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def over(self, base: "Settings") -> "Settings":
        """These settings laid over those of the agent that they extend: keys win, and denials add up."""
        inherited = {key: value for key, value in base.to_json().items() if key != "name"}
        merged = Settings.model_validate({**inherited, **self.to_json()})
        mine, theirs = self.permissions, base.permissions
        # To add a denial is not to drop what asks first: that takes an `ask` list, or the rule under `allow`.
        asking = () if "ask" in mine.model_fields_set else (r for r in theirs.ask if r not in mine.allow)
        kept = Rules(ask=tuple(asking), deny=theirs.deny)
        return (
            merged.model_copy(update={"permissions": kept + merged.permissions})
            if kept.ask or kept.deny
            else merged
        )


if __name__ == "__main__":
    import json

    print(json.dumps(Settings.model_json_schema(), indent=2))
