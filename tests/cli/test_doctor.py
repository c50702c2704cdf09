import json

import pytest

from tests.support.shortcuts import smithy, write
from tests.support.strict_api import call, say


def checks(result):
    return {check["name"]: check for check in json.loads(result.stdout)["checks"]}


def test_a_machine_without_a_key_is_told_what_to_set(project):
    result = smithy("doctor", "--json")
    assert result.returncode == 0
    assert checks(result)["balanced"]["remedy"] == "Set ANTHROPIC_API_KEY."


def test_it_names_the_credential_and_neither_shows_nor_uses_it(project, api, monkeypatch):
    server = api()
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url.replace("//", "//ann:opensesame@"))
    shown = smithy("doctor").stdout
    assert f"at {server.url}, credential from ANTHROPIC_API_KEY" in shown
    assert "test-key" not in shown and "opensesame" not in shown
    assert server.requests == []


def test_a_broken_config_fails_and_the_rest_is_still_checked(project, home):
    write(home, {"smithy/config.toml": 'bilder = "fast"'})
    result = smithy("doctor", "--json")
    assert result.returncode == 1
    assert "Did you mean 'builder'?" in checks(result)["config"]["detail"]
    assert checks(result)["git"]["status"] == "ok"


@pytest.mark.parametrize(
    ("config", "url", "complaint"),
    [
        ('permissions.deny = ["git push"]', "", "config.toml: 'git push' is not a rule"),
        ('extensions = ["nope"]', "", "'nope' is not installed"),
        ("", "127.0.0.1:1", "ANTHROPIC_BASE_URL must start with http"),
    ],
)
def test_what_would_fail_every_run_is_wrong(project, home, monkeypatch, config, url, complaint):
    write(home, {"smithy/config.toml": config})
    monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
    result = smithy("doctor", "--json")
    assert (result.returncode, complaint in result.stdout) == (1, True)


def test_online_calls_each_model_once_and_explains_each_failure(project, home, api):
    replies = {
        "claude-haiku-5-5": say("Ready!"),
        "claude-sonnet-5-6": call("echo", word="ready"),
        "claude-opus-5-6": {"status": 400, "message": "This model requires 30-day data retention"},
    }
    server = api(lambda body: replies[body["model"]])
    write(home, {"smithy/config.toml": 'builder = "balanced"'})
    result = smithy("doctor", "--online", "--json")
    found = checks(result)
    assert [found[name]["status"] for name in ("fast", "balanced", "strong", "builder")] == [
        "wrong",
        "ok",
    ] * 2
    assert "did not call the tool" in found["fast"]["detail"]
    assert "claude-opus-5-5" in found["strong"]["detail"] and "req_123" in found["strong"]["detail"]
    assert (result.returncode, len(server.requests)) == (1, 3)


def test_online_fails_when_there_is_no_model_to_call(project):
    result = smithy("doctor", "--online")
    assert (result.returncode, "none was called" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("variable", "command"),
    [
        ("OPENAI_API_KEY", ("build", "--brief", "An agent that reviews code.")),
        ("GEMINI_API_KEY", ("chat",)),
        ("OPENROUTER_API_KEY", ("doctor",)),
    ],
)
def test_someone_with_only_another_providers_key_is_given_the_command(
    project, monkeypatch, variable, command
):
    monkeypatch.setenv(variable, "a-key")
    result = smithy(*command)
    assert f"--builder {variable.partition('_')[0].lower()}/" in result.stdout + result.stderr
