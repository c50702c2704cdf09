"""Resolving a model's name, such as `fast` or `openai/ID`, to its provider and limits. Imports no SDK."""

import json
import re
from dataclasses import dataclass, field
from functools import cache

from forge_agent.core.config import Config
from forge_agent.core.errors import ModelError, suggestion
from forge_agent.core.resources import data_folder
from forge_agent.core.turns import Json
from forge_agent.gateway.providers import (
    PROVIDERS,
    credential_source,
    find_provider,
    install_hint,
    is_configured,
    shown_address,
)

_LOCAL_ID = re.compile(r".+\.gguf|\w[\w.-]*/[\w.-]+(:[\w.-]+)?", re.IGNORECASE)


@dataclass(frozen=True)
class ModelCard:
    provider: str
    id: str
    context_window: int
    max_output: int
    cheap_window: int | None = field(default=None, compare=False)  # beyond this size, tokens cost more
    # The model sends progress notes between tool calls only if they are asked for.
    hides_updates: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class ModelAccess:
    """How a model would be reached. Safe to show: it holds no secret."""

    endpoint: str
    credential: str | None  # the variable or file that it comes from
    remedy: str | None  # what the user must do first, if anything


@cache
def catalog() -> Json:
    data: Json = json.loads((data_folder("knowledge") / "models.json").read_bytes())
    return data


def resolve(model: str, config: Config) -> ModelCard:
    """Find the model that a tier, a Claude id or `provider/id` names."""
    provider, model_id = _split(_follow_tiers(model, config))
    spec = find_provider(provider, config)
    if not model_id.strip():
        raise ModelError(f"'{model}' names no model. Write a tier such as 'balanced', an id or provider/id.")
    limits: Json = {"context_window": spec.context_window, "max_output": spec.max_output}
    if provider not in config.providers:
        if provider == "anthropic":
            _check_claude(model_id, config)
        if provider == "local" and not _LOCAL_ID.fullmatch(model_id):
            raise ModelError(f"'{model}' must be local, local/<owner>/<repository> or local/<path>.gguf.")
        if spec.dialect == "anthropic":  # Bedrock puts a region and a vendor before the id
            limits = catalog()["models"].get(model_id.rpartition("anthropic.")[2], limits)
    return ModelCard(provider, model_id, **limits)


def has_credentials(model: str, config: Config) -> bool:
    return is_configured(find_provider(resolve(model, config).provider, config))


def describe_access(model: str, config: Config) -> ModelAccess:
    spec = find_provider(resolve(model, config).provider, config)
    remedy = install_hint(spec) if is_configured(spec) else f"Set {spec.credentials[0]}."
    return ModelAccess(shown_address(spec), credential_source(spec), remedy)


def suggest_model(config: Config, *commands: str) -> str:
    """Say how to use another provider's key that is set, by ending each command with a model. Else ""."""
    for provider in PROVIDERS.values():
        offered = provider.suggested_model and provider.name not in config.providers
        if offered and (source := credential_source(provider)):
            lines = [f"  {command} {provider.name}/{provider.suggested_model}" for command in commands]
            return "\n".join(filter(None, (f"{source} is set. To use it:", *lines, install_hint(provider))))
    return ""


def _follow_tiers(model: str, config: Config) -> str:
    remapped: dict[str, str] = {str(tier): name for tier, name in config.models.items()}
    while model in remapped:
        model = remapped.pop(model)  # each once, so that a circle ends
    return str(catalog()["tiers"].get(model, model))


def _split(name: str) -> tuple[str, str]:
    if name == "local":
        return name, catalog()["local"]
    provider, slash, model_id = name.partition("/")
    return (provider, model_id) if slash else ("anthropic", name)


def _check_claude(model_id: str, config: Config) -> None:
    tiers, models = catalog()["tiers"], catalog()["models"]
    for pattern, tier in catalog()["retired"].items():
        if re.fullmatch(pattern + r"(-\d{8}|-latest)?", model_id):
            raise ModelError(f"The model '{model_id}' is retired. Use '{tier}' ({tiers[tier]}) instead.")
    # An unlisted id is accepted only from the user's config, so that a model cannot make one up.
    if model_id not in models and f"anthropic/{model_id}" not in (*config.models.values(), config.builder):
        raise ModelError(
            f"There is no model '{model_id}'. {suggestion(model_id, [*tiers, 'local', *models])} "
            "Other providers' models are written provider/id. For a Claude model newer than Smithy, "
            'set a tier to "anthropic/<id>" under [models] in config.toml.'
        )
