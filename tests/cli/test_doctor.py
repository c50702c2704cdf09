import json

import pytest

from tests.support.shortcuts import smithy, write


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
