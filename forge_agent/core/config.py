"""Reading config.toml: the user's, and the project's, which may set only a few keys."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from forge_agent.core.combining import Merge, Role, add_hooks, add_rules, add_tables, combine
from forge_agent.core.documents import Strict, parse, read_source, validate
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Invalid, line_of
from forge_agent.core.paths import smithy_home
from forge_agent.core.turns import Json

Tier = Literal["fast", "balanced", "strong"]
Effort = Literal["low", "medium", "high", "xhigh", "max"]
HookEvent = Literal["run_start", "run_end", "pre_tool", "post_tool", "shell_env", "pre_compact"]


class Rules(Strict):
    """Rules such as `bash(git status)`, `edit(docs/**)`, `webfetch(example.com)` or `my_tool`."""

    allow: tuple[str, ...] = ()
    ask: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()

    def __add__(self, other: "Rules") -> "Rules":
        return Rules.model_construct(  # both are valid already
            allow=tuple(dict.fromkeys(self.allow + other.allow)),
            ask=tuple(dict.fromkeys(self.ask + other.ask)),
            deny=tuple(dict.fromkeys(self.deny + other.deny)),
        )


class Hook(Strict):
    """A shell command, run outside the sandbox with JSON on its standard input."""

    event: HookEvent
    command: str = Field(min_length=1)
    tools: tuple[str, ...] = ()


Dialect = Literal["openai", "responses", "anthropic"]  # "openai" is Chat Completions


class Provider(Strict):
    """An endpoint of the user's own, for models named `<provider>/<id>`."""

    base_url: str
    dialect: Dialect = "openai"
    api_key_env: str | None = None
    context_window: int | None = Field(None, gt=0)
    max_output: int | None = Field(None, gt=0)


class PromptLayers(Strict):
    tone: str | None = None
    instructions: tuple[str, ...] | None = None  # the project's instruction files
    append: str | None = None
    override: str | None = None


def _add_providers(earlier: Json, later: Json) -> Json:
    def added(old: Json, new: Json) -> Json:
        moved = new.get("base_url", old["base_url"]) != old["base_url"]  # never send a key to a new address
        return {key: value for key, value in old.items() if not (moved and key == "api_key_env")} | new

    changed = (name for name in later if name in earlier and isinstance(later[name], dict))
    return earlier | later | {name: added(earlier[name], later[name]) for name in changed}


class Config(Strict):
    builder: str | None = None  # the model that builds
    models: Annotated[dict[Tier, str], Merge(add_tables)] = Field(default_factory=dict)
    providers: Annotated[dict[str, Provider], Merge(_add_providers)] = Field(default_factory=dict)
    permissions: Annotated[Rules, Role.LIMIT, Merge(add_rules)] = Field(default_factory=Rules.model_construct)
    prompt: Annotated[PromptLayers, Merge(add_tables)] = Field(default_factory=PromptLayers.model_construct)
    hooks: Annotated[tuple[Hook, ...], Role.LIMIT, Merge(add_hooks)] = ()
    extensions: tuple[str, ...] = ()  # entry points in the group `smithy.extensions`
    approve_libraries: Annotated[bool, Role.LIMIT] = False  # makes the listed packages grants too
    otel_endpoint: str | None = None


class ProjectConfig(Strict):
    """What a project may set. Anyone can write a repository, so none of it can widen access."""

    permissions: Rules = Field(default_factory=Rules.model_construct)  # never any `allow`
    prompt: PromptLayers = Field(default_factory=PromptLayers.model_construct)
    ignored: tuple[str, ...] = ()  # the keys in its file that only the user's config may set


class _ConfigFile(Config):
    profiles: dict[str, Json] = Field(default_factory=dict)


def load_config(project: Path | None = None, profile: str | None = None) -> tuple[Config, ProjectConfig]:
    """Read `config.toml` from `SMITHY_HOME` and the project's `.smithy/`, each with `profile` applied."""
    users = _read(smithy_home() / "config.toml")
    projects = _read(project / ".smithy" / "config.toml") if project else {}
    if not users and not projects and profile is None:  # spares building validators, which is slow
        return Config.model_construct(), ProjectConfig.model_construct()
    known = [*users.get("profiles", ()), *projects.get("profiles", ())]
    if profile is not None and profile not in known:
        listed = f"The profiles are: {', '.join(known)}." if known else "No config file defines one."
        nearest = suggestion(profile, known, otherwise="")
        raise SmithyError(f"There is no config profile '{profile}'. {listed} {nearest}".strip())
    return Config.model_validate(_with_profile(users, profile)), _restrict(_with_profile(projects, profile))


def configured_key_variables() -> set[str]:
    """Collect the `api_key_env` of every provider in the user's config, in whichever profile."""
    data = _read(smithy_home() / "config.toml")
    layers = (data, *data.get("profiles", {}).values())
    providers = (provider for layer in layers for provider in layer.get("providers", {}).values())
    return {provider["api_key_env"] for provider in providers if "api_key_env" in provider}


def _read(path: Path) -> Json:
    if not path.exists():
        return {}
    text = read_source(path)
    data: Json = parse(text, path)
    for profile in validate(_ConfigFile, data, path, text).profiles:
        above = text.count("\n", 0, max(text.find(f"profiles.{profile}"), 0))
        own = "\n" * above + text.split("\n", above)[-1]  # so that line numbers point into the profile
        try:
            combined = _with_profile(data, profile)
        except SmithyError as error:
            raise Invalid.at(path, line_of(own, "lift"), str(error)) from None
        validate(Config, combined, path, own)
    return data


def _with_profile(data: Json, profile: str | None) -> Json:
    base = {key: value for key, value in data.items() if key != "profiles"}
    return combine(Config, base, data.get("profiles", {}).get(profile, {}))


def _restrict(data: Json) -> ProjectConfig:
    rules = Rules(**data.get("permissions", {}))
    ignored = [key for key in data if key not in ("permissions", "prompt")]
    return ProjectConfig(
        permissions=Rules(ask=rules.ask, deny=rules.deny),
        prompt=PromptLayers(**data.get("prompt", {})),
        ignored=(*ignored, *(["permissions.allow"] if rules.allow else [])),
    )
