"""Who serves models, at what address, and where their credentials are found. No SDK is imported here."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from forge_agent.core.config import Config, configured_key_variables
from forge_agent.core.errors import ModelError, extra_hint, suggestion
from forge_agent.core.paths import user_path
from forge_agent.core.text import read_text


@dataclass(frozen=True)
class Endpoint:
    name: str
    url: str
    dialect: Literal["anthropic", "openai"] = "openai"
    client: str | None = None  # the SDK's class for this provider, which finds its own credentials
    url_variable: str = ""  # overrides `url`
    credentials: tuple[str, ...] = ()  # variables and files under `~`, in the order that they are tried
    extra: tuple[str, str] | None = None  # the module that must be installed, and our extra that brings it
    prices: str | None = None  # its name in genai-prices
    free: bool = False
    context_window: int = 128_000  # assumed for a model that the catalog does not list
    max_output: int = 8_192


_OPENAI_SDK = ("openai", "openai")
_BUILT_IN = (
    Endpoint(
        "anthropic",
        "https://api.anthropic.com",
        dialect="anthropic",
        client="AsyncAnthropic",
        url_variable="ANTHROPIC_BASE_URL",
        credentials=(
            "ANTHROPIC_API_KEY",
            "ANTHROPIC_AUTH_TOKEN",
            "ANTHROPIC_PROFILE",
            "ANTHROPIC_FEDERATION_RULE_ID",
        ),
        prices="anthropic",
        context_window=200_000,
        max_output=64_000,
    ),
    Endpoint(
        "bedrock",
        "https://bedrock-runtime.REGION.amazonaws.com",
        dialect="anthropic",
        client="AsyncAnthropicBedrock",
        url_variable="ANTHROPIC_BEDROCK_BASE_URL",
        credentials=(
            "AWS_BEARER_TOKEN_BEDROCK",
            "AWS_ACCESS_KEY_ID",
            "AWS_PROFILE",
            "AWS_WEB_IDENTITY_TOKEN_FILE",
            "~/.aws/credentials",
            "~/.aws/config",
        ),
        extra=("boto3", "bedrock"),
        prices="aws",
        context_window=200_000,
        max_output=32_000,
    ),
    Endpoint(
        "vertex",
        "https://REGION-aiplatform.googleapis.com/v1",
        dialect="anthropic",
        client="AsyncAnthropicVertex",
        url_variable="ANTHROPIC_VERTEX_BASE_URL",
        credentials=(
            "GOOGLE_APPLICATION_CREDENTIALS",
            "~/.config/gcloud/application_default_credentials.json",
        ),
        extra=("google.auth", "vertex"),
        prices="google",
        context_window=200_000,
        max_output=32_000,
    ),
    Endpoint(
        "foundry",
        "https://RESOURCE.services.ai.azure.com/anthropic",
        dialect="anthropic",
        client="AsyncAnthropicFoundry",
        url_variable="ANTHROPIC_FOUNDRY_BASE_URL",
        credentials=("ANTHROPIC_FOUNDRY_API_KEY",),
        prices="azure",
        context_window=200_000,
        max_output=32_000,
    ),
    Endpoint(
        "openai",
        "https://api.openai.com/v1",
        client="AsyncOpenAI",
        url_variable="OPENAI_BASE_URL",
        credentials=("OPENAI_API_KEY",),
        extra=_OPENAI_SDK,
        prices="openai",
    ),
    Endpoint(
        "gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        url_variable="GEMINI_BASE_URL",
        credentials=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        extra=_OPENAI_SDK,
        prices="google",
        context_window=1_000_000,
    ),
    Endpoint(
        "openrouter",
        "https://openrouter.ai/api/v1",
        url_variable="OPENROUTER_BASE_URL",
        credentials=("OPENROUTER_API_KEY",),
        extra=_OPENAI_SDK,
        prices="openrouter",
    ),
    Endpoint(
        "ollama",
        "http://127.0.0.1:11434/v1",
        url_variable="OLLAMA_BASE_URL",
        extra=_OPENAI_SDK,
        free=True,
        context_window=32_768,
    ),
    # llama-server speaks both dialects, and this one needs no extra.
    Endpoint("local", "http://127.0.0.1", dialect="anthropic", free=True, context_window=32_768),
)
PROVIDERS = {endpoint.name: endpoint for endpoint in _BUILT_IN}


def model_key_variables() -> set[str]:
    """Name the variables that hold a model provider's key. A cloud's general credentials do not count."""
    built_in = (name for endpoint in PROVIDERS.values() for name in endpoint.credentials)
    keys = {
        name for name in built_in if any(part in name for part in ("API_KEY", "AUTH_TOKEN", "BEARER_TOKEN"))
    }
    return keys | configured_key_variables()


def find_endpoint(name: str, config: Config) -> Endpoint:
    """A provider of the user's own, else a built-in one. The user's inherits nothing, least of all a key."""
    if own := config.providers.get(name):
        if not own.base_url.lower().startswith(("http://", "https://")):
            raise ModelError(f"providers.{name}.base_url in config.toml must start with http:// or https://.")
        if own.api_key_env and not own.api_key_env.isidentifier():
            raise ModelError(
                f"providers.{name}.api_key_env in config.toml takes a variable's name, not a key."
            )
        return Endpoint(
            name,
            own.base_url,
            own.dialect,
            credentials=(own.api_key_env,) if own.api_key_env else (),
            extra=_OPENAI_SDK if own.dialect == "openai" else None,
            context_window=own.context_window or Endpoint.context_window,
        )
    if name not in PROVIDERS:
        raise ModelError(
            f"There is no provider '{name}'. {suggestion(name, [*PROVIDERS, *config.providers])} "
            "Add one of your own under [providers] in config.toml."
        )
    return PROVIDERS[name]


def address(endpoint: Endpoint) -> str:
    url = os.environ.get(endpoint.url_variable) or endpoint.url
    if not url.lower().startswith(("http://", "https://")):
        raise ModelError(f"{endpoint.url_variable} must start with http:// or https://.")
    return url


def shown_address(endpoint: Endpoint) -> str:
    """The address without the parts that may hold a secret."""
    try:
        url = urlsplit(address(endpoint))
    except ValueError:
        return "an address that is not a URL"
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"


def credential_source(endpoint: Endpoint) -> str | None:
    """The variable or the file that the credential would come from."""
    for source in endpoint.credentials:
        if user_path(source).is_file() if source.startswith("~") else os.environ.get(source, "").strip():
            return source
    return _active_profile() if endpoint.client == "AsyncAnthropic" else None


def is_configured(endpoint: Endpoint) -> bool:
    """An address of the user's choosing counts: a proxy may add the key, or need none."""
    return not endpoint.credentials or address(endpoint) != endpoint.url or bool(credential_source(endpoint))


def install_hint(endpoint: Endpoint) -> str | None:
    """How to get what the provider needs installed, if that is missing."""
    if endpoint is PROVIDERS["local"] and not shutil.which("llama-server"):
        return (
            "Local models need llama.cpp's llama-server, which is not on PATH. Install it with "
            "`brew install llama.cpp` or `conda install -c conda-forge llama.cpp`, "
            "or from https://github.com/ggml-org/llama.cpp/releases."
        )
    if not endpoint.extra:
        return None
    module, extra = endpoint.extra
    with suppress(ModuleNotFoundError):
        if find_spec(module):
            return None
    return extra_hint(extra)


def _active_profile() -> str | None:
    """The profile that the Anthropic SDK falls back on."""
    folder = Path(os.environ.get("ANTHROPIC_CONFIG_DIR") or Path.home() / ".config" / "anthropic")
    pointer = folder / "active_config"
    name = read_text(pointer).strip() if pointer.is_file() else ""
    profile = folder / "configs" / f"{name or 'default'}.json"
    return str(profile) if profile.is_file() else None
