import pytest
from pydantic import ValidationError

from forge_agent.core.errors import SmithyError
from forge_agent.tools.mcp.config import McpServer


def test_variables_and_defaults_are_filled_in_and_the_values_kept_secret(monkeypatch, home):
    monkeypatch.setenv("TOKEN", "${REGION}-hunter2")
    monkeypatch.setenv("REGION", "")
    server = McpServer(command="${HOME}/notes", args=["--in=${REGION:-eu}", "$PLAIN"], env={"T": "${TOKEN}"})
    kept = []

    filled = server.expanded(kept.append)

    assert (filled.command, filled.args) == (f"{home}/notes", ("--in=eu", "$PLAIN"))
    assert filled.env == {"T": "${REGION}-hunter2"}
    assert kept == ["${REGION}-hunter2"]
    assert server.variables == ("HOME", "REGION", "TOKEN")


def test_a_server_describes_itself_without_any_value(monkeypatch):
    monkeypatch.setenv("TOKEN", "hunter2")
    local = McpServer(command="npx", args=["notes", "my files"], env={"MODE": "a\nb"})
    remote = McpServer(url="https://example.com/mcp", headers={"Authorization": "Bearer ${TOKEN}"})

    assert local.describe() == "runs `MODE='a\\nb' npx notes 'my files'` outside the sandbox"
    assert remote.describe() == "connects to https://example.com/mcp, and gives it the value of TOKEN"


@pytest.mark.parametrize(("name", "why"), [("MISSING", "is not set"), ("ANTHROPIC_API_KEY", "goes only to")])
def test_a_variable_that_cannot_be_given_is_named(monkeypatch, name, why):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "the-model-key")
    with pytest.raises(SmithyError, match=f"{name} {why}"):
        McpServer(command="notes", env={"KEY": f"${{{name}}}"}).expanded(print)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({}, "give either `command`"),
        ({"command": "notes", "url": "https://example.com"}, "give either `command`"),
        ({"type": "http", "command": "notes"}, "type 'http' needs `url`"),
        ({"url": "https://example.com", "env": {"A": "b"}}, "`env` goes with `command`"),
        ({"url": "example.com/mcp"}, "must start with https://"),
        ({"command": "notes", "timeout": 30}, "greater than or equal to 1000"),
    ],
)
def test_an_entry_that_makes_no_sense_is_refused(entry, why):
    with pytest.raises(ValidationError, match=why):
        McpServer(**entry)
