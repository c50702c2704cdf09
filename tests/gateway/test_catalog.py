import subprocess
import sys

import pytest

from forge_agent.core.config import Config
from forge_agent.core.errors import ModelError
from forge_agent.gateway.catalog import (
    ModelAccess,
    ModelCard,
    catalog,
    describe_access,
    has_credentials,
    resolve,
)
from tests.support.shortcuts import write
from tests.support.strict_api import MODELS


@pytest.mark.parametrize(
    ("model", "provider", "model_id", "window"),
    [
        ("fast", "anthropic", "claude-haiku-5-5", 1_000_000),
        ("balanced", "anthropic", "claude-sonnet-5-6", 1_000_000),
        ("strong", "anthropic", "claude-opus-5-6", 1_000_000),
        ("anthropic/claude-haiku-4-5", "anthropic", "claude-haiku-4-5", 200_000),
        ("bedrock/us.anthropic.claude-opus-5-6", "bedrock", "us.anthropic.claude-opus-5-6", 1_000_000),
        ("openrouter/maker/any-model:free", "openrouter", "maker/any-model:free", 128_000),
        ("local", "local", "unsloth/Qwen3.5-4B-GGUF:Q4_K_M", 32_768),
        ("local//models/My Model.GGUF", "local", "/models/My Model.GGUF", 32_768),
    ],
)
def test_a_model_is_named_by_tier_id_or_provider(model, provider, model_id, window):
    card = resolve(model, Config())
    assert (card.provider, card.id, card.context_window) == (provider, model_id, window)


def test_the_catalog_lists_what_the_api_serves():
    assert catalog()["models"].keys() == MODELS


def test_the_user_remaps_tiers_to_providers_of_their_own():
    config = Config(
        models={"balanced": "lab/big", "fast": "balanced", "strong": "strong"},
        providers={"lab": {"base_url": "http://127.0.0.1:1/v1", "context_window": 9000}},
    )
    assert resolve("fast", config) == ModelCard("lab", "big", 9000, 32_000)
    assert resolve("strong", config).id == "claude-opus-5-6"


@pytest.mark.parametrize(
    ("model", "advice"),
    [
        ("claude-sonnet-4", r"retired. Use 'balanced' \(claude-sonnet-5-6\)"),
        ("anthropic/claude-opus-4-1-20250805", "retired. Use 'strong'"),
        ("claude-3-5-haiku-latest", "retired. Use 'fast'"),
        ("claude-sonet-5-6", "Did you mean 'claude-sonnet-5-6'"),
        ("anthropic/claude-opus-9", "newer than Smithy"),
        ("Balanced", "Did you mean 'balanced'"),
        ("gpt-5.5", "written provider/id"),
        ("opnai/gpt-5.5", "Did you mean 'openai'"),
        ("openai/", "names no model"),
        ("", "names no model"),
        ("local/--help", "local/<owner>/<repository>"),
    ],
)
def test_a_wrong_name_is_refused_with_advice(model, advice):
    with pytest.raises(ModelError, match=advice):
        resolve(model, Config())


def test_the_users_config_vouches_for_a_newer_model():
    config = Config(models={"strong": "anthropic/claude-opus-9"})
    assert resolve("strong", config).id == resolve("claude-opus-9", config).id == "claude-opus-9"


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"base_url": "localhost:8000"}, "must start with http"),
        ({"base_url": "http://localhost", "api_key_env": "sk-pasted-key"}, "name, not a key"),
    ],
)
def test_a_provider_that_is_set_up_wrongly_is_explained(settings, advice):
    with pytest.raises(ModelError, match=advice):
        resolve("lab/big", Config(providers={"lab": settings}))


@pytest.mark.parametrize(
    ("model", "variable"),
    [
        ("balanced", "ANTHROPIC_API_KEY"),
        ("balanced", "ANTHROPIC_AUTH_TOKEN"),
        ("balanced", "ANTHROPIC_PROFILE"),
        ("balanced", "ANTHROPIC_BASE_URL"),
        ("gemini/x", "GEMINI_API_KEY"),
        ("bedrock/x", "AWS_PROFILE"),
    ],
)
def test_credentials_are_found_in_the_environment(model, variable, monkeypatch):
    monkeypatch.setenv(variable, "")
    assert not has_credentials(model, Config())
    monkeypatch.setenv(variable, "http://localhost:1")
    assert has_credentials(model, Config())
    assert not has_credentials("openai/x", Config())


def test_only_the_active_sdk_profile_counts(home):
    folder = write(home / ".config" / "anthropic", {"configs/work.json": {}})
    assert not has_credentials("balanced", Config())
    write(folder, {"active_config": "work\n"})
    assert describe_access("balanced", Config()).credential == str(folder / "configs" / "work.json")


def test_access_is_described_without_a_secret(monkeypatch):
    assert describe_access("fast", Config()).remedy == "Set ANTHROPIC_API_KEY."
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "https://me:hunter2@proxy.example/llm?key=hunter2")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "hunter2")
    assert describe_access("fast", Config()) == ModelAccess(
        "https://proxy.example/llm", "ANTHROPIC_AUTH_TOKEN", None
    )


def test_nothing_short_of_a_call_imports_an_sdk():
    code = """
import sys
from forge_agent.gateway import catalog
from forge_agent.gateway import gateway
catalog.has_credentials("fast", gateway.Gateway().config), gateway.Gateway().context_window("openai/x")
print({"anthropic", "openai", "httpx2", "genai_prices"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_access_names_what_must_be_installed(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "brew install llama.cpp" in describe_access("local", Config()).remedy
