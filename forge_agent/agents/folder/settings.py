"""What `agent.json` may hold."""

import shlex
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, TypeAdapter
from pydantic.alias_generators import to_camel

from forge_agent.agents.folder.crew import CrewSettings
from forge_agent.agents.folder.triggers import Trigger, distinct_triggers
from forge_agent.backbone.blueprint import ToolCollectionName
from forge_agent.core.combining import Merge, Role, add_hooks, add_rules, add_tables, combine
from forge_agent.core.config import Effort, Hook, PromptLayers, Rules
from forge_agent.core.documents import Strict
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.rules import parse_rule
from forge_agent.safety.sandbox.hosts import Network, checked_entry
from forge_agent.tools.mcp.config import McpServer
from forge_agent.tools.python.signature import requirement_fault

MAX_HOSTS = 500  # in one list


def _variable_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("must be a variable's name, such as GH_TOKEN, never its value")
    return name


def _requirement(text: str) -> str:
    if fault := requirement_fault(text):
        raise ValueError(fault.removesuffix("."))
    return text


def _text(text: str) -> str:
    if not text.strip() or "\0" in text:
        raise ValueError("must not be blank, or hold a NUL")
    return text


def _hosts(network: object) -> object:
    if not isinstance(network, list | tuple):
        try:
            return TypeAdapter(bool).validate_python(network)
        except ValueError:
            raise ValueError('must be true, false, or a list of hosts such as ["api.example.com"]') from None
    if len(network) > MAX_HOSTS:
        raise ValueError(f"lists more than the limit of {MAX_HOSTS} hosts. Use a name such as *.example.com")
    return tuple(dict.fromkeys(checked_entry(str(entry)) for entry in network))


Text = Annotated[str, AfterValidator(_text)]


ToolName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


class SandboxGrants(Strict):
    """What sandboxed code gets beyond the project. The user must approve each."""

    network: Annotated[Network, BeforeValidator(_hosts)] = Field(
        False, description="true, or hosts: api.example.com, *.example.com, localhost:9090, $DATABASE_URL."
    )
    env: tuple[Annotated[str, AfterValidator(_variable_name)], ...] = ()
    read: tuple[Text, ...] = ()
    write: tuple[Text, ...] = ()


class Requirements(Strict):
    """What the machine must have. A run that lacks one fails before any model call."""

    env: tuple[Annotated[str, AfterValidator(_variable_name)], ...] = ()
    programs: tuple[Text, ...] = ()


class SandboxSettings(SandboxGrants):
    """Grants for all of an agent's commands and tools, and under `tools`, for one of them alone."""

    tools: dict[ToolName, SandboxGrants] = Field(default_factory=dict)

    @property
    def all_grants(self) -> tuple[SandboxGrants, ...]:
        """The shared grants, then those of each single tool."""
        return (self, *self.tools.values())


class ToolOverride(Strict):
    """A program that stands in for a tool: JSON arguments in, `{content, success}` out."""

    command: Text
    args: tuple[str, ...] = ()

    @property
    def command_line(self) -> str:
        return shlex.join([self.command, *self.args])


def _inherit_rules(base: Json, child: Json) -> Json:
    """Keep the base's ask and deny rules, but not its grants. A rule that the child allows no longer asks."""
    # An allow rule on a tool's arguments is a limit too: it makes every other call of that tool ask.
    limited = _tools_with_conditions(base.get("allow", ())) - _tools_with_conditions(child.get("allow", ()))
    inherited = dict.fromkeys((*base.get("ask", ()), *sorted(limited)))
    asks = [rule for rule in inherited if rule not in child.get("allow", ())]
    guards = {"ask": asks, "deny": base.get("deny", [])}
    return add_rules({kind: rules for kind, rules in guards.items() if rules}, child)


def _tools_with_conditions(rules: Iterable[str]) -> set[str]:
    return {rule.tool for rule in map(parse_rule, rules) if rule.conditions}


def _inherit_tool_lists(base: Json, child: Json) -> Json:
    """Keep only the child's servers. One that it defines again inherits the base's `tools` list."""
    lists = {name: {"tools": server["tools"]} for name, server in base.items() if "tools" in server}
    return {name: lists.get(name, {}) | server for name, server in child.items()}


LIMIT, GRANT, PLAIN = Role.LIMIT, Role.GRANT, Role.PLAIN


class Settings(Strict):
    """The settings of a Smithy agent."""

    # Mark each field LIMIT, GRANT or PLAIN. See "Adding to Smithy" in docs/architecture.md.
    model_config = ConfigDict(alias_generator=to_camel, title="agent.json")

    schema_url: Annotated[str | None, PLAIN] = Field(
        None, alias="$schema", description="For editors; Smithy ignores it."
    )
    name: Annotated[str | None, PLAIN] = Field(
        None, pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=64, description="By default, the folder's."
    )
    description: Annotated[Text | None, PLAIN] = Field(
        None, description="What the agent is for, in a sentence."
    )
    system_prompt: Annotated[Text | None, PLAIN] = Field(
        None, description="Only where there is no instructions.md."
    )
    tool_collection: Annotated[ToolCollectionName, LIMIT] = Field(
        "read-only", description="The built-in tools."
    )
    model: Annotated[Text, GRANT] = Field(
        "balanced", description="fast, balanced, strong, an id, or provider/id."
    )
    effort: Annotated[Effort | None, PLAIN] = Field(None, description="How hard the model reasons.")
    tags: Annotated[tuple[Text, ...], PLAIN] = ()
    fallbacks: Annotated[tuple[Text, ...], GRANT] = Field(
        (), description="Models or harnesses to try in turn."
    )
    builtin_tools: Annotated[tuple[str, ...] | None, LIMIT] = Field(
        None, description="Narrows the collection."
    )
    permissions: Annotated[Rules, LIMIT, GRANT, Merge(_inherit_rules)] = Field(default_factory=Rules)
    sandbox: Annotated[SandboxSettings, GRANT] = Field(default_factory=SandboxSettings)
    requires: Annotated[Requirements, PLAIN] = Field(default_factory=Requirements)
    libraries: Annotated[tuple[Annotated[str, AfterValidator(_requirement)], ...], GRANT] = Field(
        (), description="Python packages for the python tool."
    )
    max_turns: Annotated[int, LIMIT] = Field(64, gt=0, strict=True, description="Model calls a task.")
    max_cost: Annotated[float | None, LIMIT] = Field(
        None, gt=0, strict=True, allow_inf_nan=False, description="Dollars a task."
    )
    max_calls: Annotated[
        dict[ToolName, Annotated[int, Field(ge=0, strict=True)]], LIMIT, Merge(add_tables)
    ] = Field(default_factory=dict, description="Calls of each tool a task.")
    read_only: Annotated[tuple[ToolName, ...], GRANT] = Field(
        (), description="The own and MCP tools that change nothing outside the project."
    )
    mcp_servers: Annotated[dict[str, McpServer], GRANT, Merge(_inherit_tool_lists)] = Field(
        default_factory=dict
    )
    output_schema: Annotated[dict[str, Any] | None, PLAIN] = Field(
        None, description="A JSON Schema for the final answer."
    )
    hooks: Annotated[tuple[Hook, ...], LIMIT, GRANT, Merge(add_hooks)] = ()
    tool_overrides: Annotated[dict[str, ToolOverride], LIMIT, GRANT, Merge(add_tables)] = Field(
        default_factory=dict
    )
    triggers: Annotated[tuple[Trigger, ...], AfterValidator(distinct_triggers), GRANT] = Field(
        (), description="What starts it, while it is served."
    )
    prompt: Annotated[PromptLayers, PLAIN] = Field(default_factory=PromptLayers)
    extends: Annotated[Text | None, PLAIN] = Field(None, description="The path of an agent to build on.")
    lift: Annotated[tuple[Text, ...], PLAIN] = Field((), description="Limits of the extended agent to drop.")
    harness: Annotated[Literal["claude-code", "codex"] | None, GRANT] = Field(
        None, description="A CLI to run on."
    )
    crew: Annotated[CrewSettings | None, PLAIN] = Field(
        None, description="Makes it the lead of a crew of its subagents."
    )

    @property
    def runs_on(self) -> str:
        """Its harness if it has one, else its model."""
        return self.harness or self.model

    def to_json(self) -> Json:
        """The keys that were set, as they are written in the file."""
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def over(self, base: "Settings") -> "Settings":
        """Lay these settings over those of the agent that they extend."""
        inherited = {key: value for key, value in base.to_json().items() if key not in ("name", "triggers")}
        return Settings.model_validate(combine(Settings, inherited, self.to_json()))


if __name__ == "__main__":
    import json

    print(json.dumps(Settings.model_json_schema(), indent=2))
