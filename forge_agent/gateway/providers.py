"""Who serves models, at what address, and where their credentials are found. No SDK is imported here."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from forge_agent.core.config import Config, Dialect, configured_key_variables
from forge_agent.core.errors import ModelError, suggestion
from forge_agent.core.extras import extra_hint
from forge_agent.core.paths import user_path
from forge_agent.core.text import read_text


@dataclass(frozen=True)
class ProviderSpec:
    """One row of `PROVIDERS`: all that Smithy knows about a provider."""

    name: str
    url: str
    dialect: Dialect = "openai"
    client: str | None = None  # the SDK's class for this provider, which finds its own credentials
    url_variable: str = ""  # overrides `url`
    credentials: tuple[str, ...] = ()  # variables and files under `~`, in the order that they are tried
    cloud_extra: tuple[str, str] | None = None  # the `extra` that a cloud needs for signing in
    prices: str | None = None  # its name in genai-prices
    free: bool = False
    context_window: int = 128_000  # assumed for a model that the catalog does not list
    max_output: int = 32_000
    max_silence: float = 1800  # seconds without a byte: some models reason for many minutes in silence
    max_pictures: int = 20  # in one request
    max_picture_bytes: int = 15_000_000  # of base64 in one request, leaving room for its text
    # When the provider is asked to enforce `outputSchema`. Many servers then let the model call no tool.
    structured_output: Literal["always", "without tools", "never"] = "without tools"
    hosts_claude: bool = False  # so it takes all of the Messages API, not just the common part
    suggested_model: str = ""  # offered to a user who has only this provider's key
    starter: str = ""  # a module of this package whose `start` readies a model before its first call
    # Filled in by `start`:
    key: str = field(default="", repr=False)
    cuts_prompts: bool = False  # it drops the start of a prompt that is too long, and gives no error

    @property
    def sdk(self) -> str:
        return "anthropic" if self.dialect == "anthropic" else "openai"

    @property
    def extra(self) -> tuple[str, str] | None:
        """The module that must be installed, and our extra that brings it."""
        return ("openai", "openai") if self.sdk == "openai" else self.cloud_extra


def _claude_host(row: ProviderSpec) -> ProviderSpec:
    """Add what all hosts of Claude share. They ping while the model thinks, so silence is a fault."""
    return replace(
        row,
        dialect="anthropic",
        hosts_claude=True,
        structured_output="always",
        context_window=200_000,
        max_silence=300,
    )


_BUILT_IN = (
    _claude_host(
        ProviderSpec(
            "anthropic",
            "https://api.anthropic.com",
            client="AsyncAnthropic",
            url_variable="ANTHROPIC_BASE_URL",
            credentials=(
                "ANTHROPIC_API_KEY",
                "ANTHROPIC_AUTH_TOKEN",
                "ANTHROPIC_PROFILE",
                "ANTHROPIC_FEDERATION_RULE_ID",
            ),
            prices="anthropic",
            max_output=64_000,
            max_pictures=100,
            max_picture_bytes=24_000_000,
        )
    ),
    _claude_host(
        ProviderSpec(
            "bedrock",
            "https://bedrock-runtime.REGION.amazonaws.com",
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
            cloud_extra=("boto3", "bedrock"),
            prices="aws",
        )
    ),
    _claude_host(
        ProviderSpec(
            "vertex",
            "https://REGION-aiplatform.googleapis.com/v1",
            client="AsyncAnthropicVertex",
            url_variable="ANTHROPIC_VERTEX_BASE_URL",
            credentials=(
                "GOOGLE_APPLICATION_CREDENTIALS",
                "~/.config/gcloud/application_default_credentials.json",
            ),
            cloud_extra=("google.auth", "vertex"),
            prices="google",
        )
    ),
    _claude_host(
        ProviderSpec(
            "foundry",
            "https://RESOURCE.services.ai.azure.com/anthropic",
            client="AsyncAnthropicFoundry",
            url_variable="ANTHROPIC_FOUNDRY_BASE_URL",
            credentials=("ANTHROPIC_FOUNDRY_API_KEY",),
            prices="azure",
        )
    ),
    ProviderSpec(
        "openai",
        "https://api.openai.com/v1",
        dialect="responses",
        client="AsyncOpenAI",
        url_variable="OPENAI_BASE_URL",
        credentials=("OPENAI_API_KEY",),
        prices="openai",
        max_pictures=100,
        max_picture_bytes=24_000_000,
        structured_output="always",
        suggested_model="gpt-6.1-sol",
    ),
    ProviderSpec(
        "gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        url_variable="GEMINI_BASE_URL",
        credentials=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        prices="google",
        context_window=1_000_000,
        max_pictures=100,
        suggested_model="gemini-3.8-flash",
    ),
    ProviderSpec(
        "openrouter",
        "https://openrouter.ai/api/v1",
        url_variable="OPENROUTER_BASE_URL",
        credentials=("OPENROUTER_API_KEY",),
        prices="openrouter",
        suggested_model="anthropic/claude-sonnet-5.6",
    ),
    ProviderSpec(
        "ollama",
        "http://127.0.0.1:11434/v1",
        url_variable="OLLAMA_BASE_URL",
        free=True,
        context_window=32_768,
        starter="ollama",
    ),
    # llama-server speaks both dialects, and this one needs no extra.
    ProviderSpec(
        "local",
        "http://127.0.0.1",
        dialect="anthropic",
        free=True,
        context_window=32_768,
        structured_output="never",
        starter="local",
    ),
)
PROVIDERS = {provider.name: provider for provider in _BUILT_IN}

# Credentials that a user may give to a tool. Every other one is a model's key, which only its provider gets.
_NOT_MODEL_KEYS = {
    "ANTHROPIC_PROFILE",
    "ANTHROPIC_FEDERATION_RULE_ID",
    "AWS_ACCESS_KEY_ID",
    "AWS_PROFILE",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "GOOGLE_APPLICATION_CREDENTIALS",
}


def model_key_variables() -> set[str]:
    """Name the variables that hold a model provider's key. A cloud's general credentials do not count."""
    built_in = {name for row in PROVIDERS.values() for name in row.credentials if not name.startswith("~")}
    return (built_in - _NOT_MODEL_KEYS) | configured_key_variables()


def find_provider(name: str, config: Config) -> ProviderSpec:
    """Find a provider in the user's config, else among the built-in. The user's inherits nothing."""
    if own := config.providers.get(name):
        if not own.base_url.lower().startswith(("http://", "https://")):
            raise ModelError(f"providers.{name}.base_url in config.toml must start with http:// or https://.")
        if own.api_key_env and not own.api_key_env.isidentifier():
            raise ModelError(
                f"providers.{name}.api_key_env in config.toml takes a variable's name, not a key."
            )
        return ProviderSpec(
            name,
            own.base_url,
            own.dialect,
            credentials=(own.api_key_env,) if own.api_key_env else (),
            context_window=own.context_window or ProviderSpec.context_window,
            max_output=own.max_output or ProviderSpec.max_output,
            structured_output="never" if own.dialect == "anthropic" else "without tools",
        )
    if name not in PROVIDERS:
        raise ModelError(
            f"There is no provider '{name}'. {suggestion(name, [*PROVIDERS, *config.providers])} "
            "Add one of your own under [providers] in config.toml."
        )
    return PROVIDERS[name]


def address(provider: ProviderSpec) -> str:
    url = os.environ.get(provider.url_variable) or provider.url
    if not url.lower().startswith(("http://", "https://")):
        raise ModelError(f"{provider.url_variable} must start with http:// or https://.")
    return url


def is_on_loopback(provider: ProviderSpec) -> bool:
    return urlsplit(address(provider)).hostname in ("127.0.0.1", "::1", "localhost")


def shown_address(provider: ProviderSpec) -> str:
    """Return the address without the parts that may hold a secret."""
    try:
        url = urlsplit(address(provider))
    except ValueError:
        return "an address that is not a URL"
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"


def credential_source(provider: ProviderSpec) -> str | None:
    """Name the variable or the file that the credential would come from."""
    for source in provider.credentials:
        if user_path(source).is_file() if source.startswith("~") else os.environ.get(source, "").strip():
            return source
    return _active_profile() if provider.client == "AsyncAnthropic" else None


def is_configured(provider: ProviderSpec) -> bool:
    """Say whether it has a credential or needs none. A custom address counts, as a proxy may add the key."""
    return not provider.credentials or address(provider) != provider.url or bool(credential_source(provider))


def install_hint(provider: ProviderSpec) -> str | None:
    """Say how to install what the provider needs, if that is missing."""
    if provider is PROVIDERS["local"] and not shutil.which("llama-server"):
        return (
            "Local models need llama.cpp's llama-server, which is not on PATH. Install it with "
            "`brew install llama.cpp` or `conda install -c conda-forge llama.cpp`, "
            "or from https://github.com/ggml-org/llama.cpp/releases."
        )
    if not provider.extra:
        return None
    module, extra = provider.extra
    with suppress(ModuleNotFoundError):
        if find_spec(module):
            return None
    return extra_hint(extra)


def _active_profile() -> str | None:
    """Find the profile that the Anthropic SDK falls back on."""
    folder = Path(os.environ.get("ANTHROPIC_CONFIG_DIR") or Path.home() / ".config" / "anthropic")
    pointer = folder / "active_config"
    name = read_text(pointer).strip() if pointer.is_file() else ""
    profile = folder / "configs" / f"{name or 'default'}.json"
    return str(profile) if profile.is_file() else None
