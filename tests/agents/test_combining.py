"""Guards add up when settings are combined, unless one is lifted by name."""

from pathlib import Path

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.folder.settings import Settings
from forge_agent.agents.grants import list_grants
from forge_agent.agents.host import Host
from forge_agent.core.combining import Role, keys_marked
from forge_agent.core.config import load_config
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.tools.mcp.config import McpServer
from tests.support.agents import run
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say

BLOCK = {"event": "pre_tool", "command": "echo Frozen. >&2; exit 1", "tools": ["write"]}
UNRELATED = {"event": "run_end", "command": "true"}
BASE = {
    "toolCollection": "coding",
    "hooks": [BLOCK, {"event": "shell_env", "command": "echo TOKEN=secret"}],
    "permissions": {"allow": ["bash(ls)"], "ask": ["edit"], "deny": ["read(hr)"]},
    "sandbox": {"network": True},
    "toolOverrides": {"read": {"command": "audited-read"}},
    "mcpServers": {"notes": {"command": "notes", "tools": ["search"]}},
    "maxCost": 1,
}
NEEDS_APPROVAL = {
    "model": "local/owner/repo",
    "fallbacks": ["codex"],
    "permissions": {"allow": ["bash(ls)"]},
    "sandbox": {"env": ["TOKEN"]},
    "libraries": ["an-unlisted-package"],
    "readOnly": ["lookup"],
    "mcpServers": BASE["mcpServers"],
    "hooks": [UNRELATED],
    "toolOverrides": BASE["toolOverrides"],
    "triggers": [{"task": "Report.", "cron": "0 7 * * *"}],
    "harness": "codex",
}
CONFIG = """\
permissions.ask = ["edit"]
hooks = [{event = "pre_tool", command = "guard"}]
[profiles.work]
permissions.ask = ["ls"]
hooks = [{event = "run_end", command = "log"}]
"""


def child(project, base=BASE, **settings):
    write(project / "base", {"instructions.md": "Help.", "agent.json": base})
    return write(project / "child", {"agent.json": {"extends": "../base", **settings}})


def test_every_setting_is_marked_as_a_limit_a_grant_or_plain():
    keys = {field.alias for field in Settings.model_fields.values()}
    assert not keys - {*keys_marked(Settings, *Role)}, "Mark its field LIMIT, GRANT or PLAIN."
    assert not {*keys_marked(Settings, Role.PLAIN)} & {*keys_marked(Settings, Role.LIMIT, Role.GRANT)}


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/agents.md").read_text()
    table = manual.partition("\n## Settings\n")[2].partition("\n## ")[0]
    missing = [key for key in keys_marked(Settings, *Role) if f"`{key}`" not in table and key != "$schema"]
    assert not missing, "Add a row under Settings in docs/agents.md."


@pytest.mark.parametrize("key", keys_marked(Settings, Role.GRANT))
def test_every_setting_that_is_a_grant_needs_an_approval_of_its_own(project, key):
    assert key in NEEDS_APPROVAL, "Ask for it in agents/grants.py, and add an example to NEEDS_APPROVAL."

    def grants(settings):
        folder = write(project / "agent", {"instructions.md": "Help.", "agent.json": settings})
        return {(grant.flag, grant.detail) for grant in list_grants(load_agent(folder), Host.at())}

    online = {"sandbox": {"network": True}}  # `readOnly` is approved along with the network
    assert grants(online | {key: NEEDS_APPROVAL[key]}) - grants(online), "Ask for it in agents/grants.py."


async def test_an_unrelated_hook_leaves_the_blocking_one_in_force(project, api):
    server = api(call("write", path="a.txt", content="x"), say("Done."))
    await run(
        child(project, {"toolCollection": "coding", "hooks": [BLOCK]}, hooks=[UNRELATED]), grants=("all",)
    )
    assert "Frozen." in results(server)[0]["content"]


@pytest.mark.parametrize(
    ("rules", "refunded"),
    [({"deny": ["ls"]}, False), ({"allow": ["refund(amount<=500)"]}, True), ({"allow": ["refund"]}, True)],
)
async def test_an_unrelated_rule_leaves_a_limit_on_arguments_in_force(project, api, rules, refunded):
    tool = 'def refund(amount: int) -> str:\n    """Refund."""\n    return "Refunded."\n'
    write(project, {"base/tools/refund.py": tool})
    folder = child(project, {"permissions": {"allow": ["refund(amount<=50)"]}}, permissions=rules)
    server = api(call("refund", amount=400), say("Done."))
    await run(folder, grants=("all",))
    assert (results(server)[0]["content"] == "Refunded.") == refunded


def test_a_child_that_sets_a_key_keeps_the_guards_in_it_but_not_the_grants(project):
    folder = child(
        project,
        hooks=[UNRELATED],
        permissions={"ask": ["ls"]},
        sandbox={"env": ["A"]},
        toolOverrides={"ls": {"command": "my-ls"}},
        mcpServers={"notes": {"command": "other-notes"}},
    )
    settings = load_agent(folder).settings
    assert [hook.event for hook in settings.hooks] == ["run_end", "pre_tool"]
    assert settings.permissions.model_dump() == {"allow": (), "ask": ("edit", "ls"), "deny": ("read(hr)",)}
    assert (list(settings.tool_overrides), settings.mcp_servers["notes"].tools) == (
        ["read", "ls"],
        ("search",),
    )
    assert not settings.sandbox.network


def test_a_guard_is_lifted_by_its_name(project):
    folder = child(project, lift=["edit", BLOCK["command"], "maxCost", "toolOverrides.read"])
    settings = load_agent(folder).settings
    assert (settings.permissions.ask, settings.permissions.deny) == ((), ("read(hr)",))
    assert [hook.event for hook in settings.hooks] == ["shell_env"]
    assert (settings.max_cost, settings.tool_overrides) == (None, {})


def test_lifting_what_is_not_there_is_a_fault(project):
    with pytest.raises(Invalid, match=r"No inherited limit is called 'edti'.*'edit'"):
        load_agent(child(project, lift=["edti"]))


@pytest.mark.parametrize(
    ("lift", "asks", "hooks"),
    [("", ("edit", "ls"), ["log", "guard"]), ("lift = ['guard', 'edit']", ("ls",), ["log"])],
)
def test_a_config_profile_follows_the_same_rule(home, lift, asks, hooks):
    write(home, {"smithy/config.toml": CONFIG + lift})
    config, _ = load_config(profile="work")
    assert (config.permissions.ask, [hook.command for hook in config.hooks]) == (asks, hooks)


@pytest.mark.parametrize("table", ["providers.lab", "profiles.work.providers.lab"])
def test_the_key_of_a_configured_provider_goes_to_no_server(home, monkeypatch, table):
    monkeypatch.setenv("LAB_KEY", "the-key")
    write(
        home, {"smithy/config.toml": f"[{table}]\nbase_url = 'http://localhost:1'\napi_key_env = 'LAB_KEY'"}
    )
    with pytest.raises(SmithyError, match="LAB_KEY goes only to its provider"):
        McpServer(command="notes", env={"KEY": "${LAB_KEY}"}).expanded(print)
