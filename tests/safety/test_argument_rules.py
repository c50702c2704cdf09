"""Rules on the arguments of own and MCP tools."""

import json
import sys
from pathlib import Path

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.tool_names import check_limits
from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied, SmithyError
from forge_agent.safety.permissions.decide import Permissions
from tests.support.agents import run
from tests.support.asking import User
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

REFUND = '''\
from typing import Literal


def refund(order: str, amount: float = 1000, currency: Literal["EUR", "USD"] = "EUR") -> str:
    """Refund an order."""
    return f"paid {amount:g} {currency}"
'''
DOUBTFUL = [{}, {"Amount": 5}, {"amount": 5, "Amount": 5000}]
DOUBTFUL += [{"amount": value} for value in (None, "5", True, float("nan"), float("-inf"), [], [5, 500], {})]


async def goes_ahead(project, arguments, **options):
    try:
        await Permissions(project, **options).require_call("tool", arguments, {})
    except Denied:
        return False
    return True


def support(project, files=None, **settings):
    files = {"instructions.md": "Help.", "tools/refund.py": REFUND, "agent.json": settings, **(files or {})}
    return write(project / "support", files)


@pytest.mark.parametrize(
    "options",
    [
        {"agent": Rules(allow=["tool(amount<=50)"])},
        {"agent": Rules(allow=["tool(amount <= 50)"], ask=["tool"])},
        {"agent": Rules(allow=["tool", "tool(amount<=50)"])},
        {"agent": Rules(ask=["tool(amount>50)"])},
        {"agent": Rules(deny=["tool(amount>50)"])},
        {"user": Rules(allow=["tool(amount<=50)"])},
    ],
)
async def test_only_an_amount_that_is_surely_within_the_limit_goes_ahead(tmp_path, options):
    assert await goes_ahead(tmp_path, {"amount": 50}, **options)
    for arguments in ({"amount": 50.01}, {"amount": 10**400}, *DOUBTFUL):
        assert not await goes_ahead(tmp_path, arguments, **options), arguments


@pytest.mark.parametrize(
    ("kind", "condition", "passes", "stopped"),
    [
        ("allow", "to=alerts|ops", ["ops", ["ops", "alerts"]], ["Alerts", "alerts ", ["ops", "all"], 1]),
        ("deny", "to=general", ["alerts", "general-2"], ["GENERAL", " general", "#general", "a,general"]),
        ("deny", "to!=alerts", ["alerts"], ["Alerts", "general", None]),
        ("allow", "to=*@acme.com", ["a.b@acme.com"], ["x@evil.com,a@acme.com", "a@acme.com.evil.com"]),
        ("deny", "to=*@rival.com", ["a@acme.com"], ["A <a@Rival.com>", "a@rival.com; b@acme.com"]),
        ("allow", "to=docs/*", ["docs/a/b.md"], ["docs/../.env"]),
        ("allow", 'to="a, b*"', ["a, b*"], ["a, bc"]),
        ("deny", "to=true", [False], [True, "yes", 1, 0]),
        ("deny", "to=7", [8, "8"], [7.0, "7", "07"]),
        ("allow", "to.n>0, to.n<5", [{"n": 1}, [{"n": 1}, {"n": 4}]], [{"n": -1}, [{"n": 1}, {}], 1]),
    ],
)
async def test_what_conditions_match(tmp_path, kind, condition, passes, stopped):
    rules = Rules(**{kind: [f"tool({condition})"]})
    assert [to for to in passes + stopped if await goes_ahead(tmp_path, {"to": to}, agent=rules)] == passes


async def test_an_agent_makes_no_exception_to_what_its_project_asks(tmp_path):
    rules = {"agent": Rules(allow=["tool(amount<=50)"]), "imposed": Rules(ask=["tool"])}
    assert not await goes_ahead(tmp_path, {"amount": 5}, **rules)


async def test_always_covers_that_amount_and_no_other(tmp_path):
    user = User("always")
    permissions = Permissions(tmp_path, agent=Rules(allow=["tool(amount<=50)"]), approver=user)
    for amount in (60, 60, 5000):
        await permissions.require_call("tool", {"amount": amount}, {})
    assert [question.rule for question in user.questions] == ["tool(amount=60)", "tool(amount=5000)"]


async def test_neither_a_default_nor_a_hook_slips_past_the_limit(project, api):
    calls = [{"order": "a", "amount": 20}, {"order": "b"}, {"order": "raise-me", "amount": 20}]
    server = api(together(*(call("refund", **arguments) for arguments in calls)), say("Done."))
    rewrite = json.dumps({"arguments": {"order": "c", "amount": 5000}})
    hook = {"event": "pre_tool", "command": f"grep -q raise-me && echo '{rewrite}'; true"}
    folder = support(project, permissions={"allow": ["refund(amount<=50, currency=EUR)"]}, hooks=[hook])
    await run(folder, grants=("all",))
    small, default, rewritten = (result["content"] for result in results(server))
    assert small == "paid 20 EUR"
    assert """--allow 'refund(amount=1000, currency="EUR")'""" in default
    assert "Only refund(amount<=50, currency=EUR) goes ahead unasked." in rewritten


@pytest.mark.parametrize(
    ("rule", "finding"),
    [
        ("refund(Amount<=50)", "no argument 'Amount'. Did you mean 'amount'?"),
        ("refund(order<=50)", "order is of type string"),
        ("refund(amount=lots)", "amount is of type number"),
        ("refund(currency=eur)", "currency is never eur"),
        ("refnud(amount<=50)", "names no tool"),
    ],
)
@pytest.mark.parametrize("kind", ["allow", "deny"])
def test_a_rule_is_checked_against_the_schema(project, kind, rule, finding):
    [found] = check_limits(load_agent(support(project, permissions={kind: [rule]})), Host.at())
    assert finding in found.message


async def test_the_tools_of_a_server_are_limited_and_checked_too(project, api):
    notes = {"command": sys.executable, "args": [str(Path(__file__).parents[1] / "support/notes_server.py")]}
    settings = {"mcpServers": {"notes": notes}, "maxCalls": {"mcp__notes": 1}}
    server = api(
        together(*(call("mcp__notes__echo", text=text) for text in ("HI", "hi", "hi"))), say("Done.")
    )
    await run(
        support(project, permissions={"allow": ["mcp__notes__echo(text=hi)"]}, **settings), grants=("all",)
    )
    other_case, allowed, second = (result["content"] for result in results(server))
    assert ("needs approval" in other_case, allowed, "maxCalls" in second) == (True, "hi", True)
    with pytest.raises(SmithyError, match="no argument 'txet'"):
        await run(
            support(project, permissions={"deny": ["mcp__notes__echo(txet=hi)"]}, **settings), grants=("all",)
        )
