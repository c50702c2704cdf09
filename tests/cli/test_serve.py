import json
import os
import signal

import pytest
from mcp import Client, StdioServerParameters
from mcp.client.oauth import BearerAuth

from tests.support.shortcuts import results, smithy, started, warm_smithy, write
from tests.support.strict_api import call, say

COUNTER = {
    "instructions.md": "Count words.",
    "tools/word_count.py": '''
        def word_count(text: str) -> int:
            """Count the words in a text."""
            print("counting")
            return len(text.split())
    ''',
    "tools/save.py": '''
        def save(path: str) -> None:
            """Make an empty file."""
            open(path, "w").close()
    ''',
    "tools/whoami.py": '''
        import os

        def whoami() -> str:
            """Name the account."""
            return "I hold " + os.environ["SHOP_LOGIN"]
    ''',
}


@pytest.fixture(autouse=True)
def counter(project):
    return write(project / "counter", COUNTER)


def stdio(*flags):
    command, *arguments = [*warm_smithy(), "serve", "counter", *flags]
    return Client(StdioServerParameters(command=command, args=arguments, env=dict(os.environ)))


async def use(client, name, **arguments):
    result = await client.call_tool(name, arguments)
    return result.is_error, result.content[0].text


async def names(client):
    return [tool.name for tool in (await client.list_tools()).tools]


async def test_a_client_uses_the_tools_and_the_agent_on_stdio(api):
    model = api(call("word_count", text="a b c"), say("Three."), {"status": 400})

    async with stdio() as client:
        assert await names(client) == ["save", "whoami", "word_count", "counter"]
        assert await use(client, "word_count", text="one two") == (False, "2")
        assert await use(client, "counter", task="Count: a b c") == (False, "Three.")
        assert results(model)[0]["content"] == "3"
        failed, why = await use(client, "counter", task="Again")

    assert failed and why.startswith("counter did not finish")
    assert len(model.requests[-1]["body"]["messages"]) == 1


async def test_tools_need_no_model_and_stay_under_the_sandbox_rules_and_masking(
    counter, project, monkeypatch
):
    monkeypatch.setenv("SHOP_LOGIN", "correct-horse-battery")
    write(
        counter, {"agent.json": {"sandbox": {"env": ["SHOP_LOGIN"]}, "permissions": {"ask": ["word_count"]}}}
    )

    async with stdio("--tools-only", "--grant", "env:SHOP_LOGIN") as client:
        assert await names(client) == ["save", "whoami", "word_count"]
        refused, why = await use(client, "word_count", text="one")
        unsaved, _ = await use(client, "save", path=str(project / "new.txt"))
        _, who = await use(client, "whoami")

    assert refused and "--allow" in why
    assert unsaved and not (project / "new.txt").exists()
    assert who.startswith("I hold ") and "correct-horse-battery" not in who


def test_nothing_is_served_until_the_grants_are_approved(counter):
    write(counter, {"agent.json": {"sandbox": {"network": True}}})

    refused = smithy("serve", "counter")

    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--grant network" in refused.stderr


@pytest.mark.parametrize("chosen", ["", "a-token-of-my-own"])
async def test_a_client_uses_the_tools_over_http_with_the_token(chosen, monkeypatch):
    monkeypatch.setenv("SMITHY_SERVE_TOKEN", chosen)
    with started("serve", "counter", "--http") as server:
        url = server.stderr.readline().split()[-1]
        token = chosen or server.stderr.readline().split()[-1]
        assert chosen or server.stderr.readline().startswith("Open the page: ")
        async with Client(url, auth=BearerAuth(token)) as client:
            assert await use(client, "word_count", text="one two") == (False, "2")
        server.send_signal(signal.SIGINT)
        assert (server.wait(30), server.stderr.read()) == (130, "Interrupted.\n")


@pytest.mark.parametrize(("stop", "status"), [(lambda p: p.stdin.close(), 0), (lambda p: p.terminate(), 143)])
def test_on_stdio_it_ends_with_its_input_or_on_a_signal(stop, status):
    with started("serve", "counter", "--tools-only", has_input=True) as server:
        print(
            "not JSON",
            '{"jsonrpc": "2.0", "id": 7, "method": "ping"}',
            sep="\n",
            file=server.stdin,
            flush=True,
        )
        assert 7 in (json.loads(line).get("id") for line in server.stdout)
        stop(server)
        assert server.wait(30) == status


@pytest.mark.parametrize("flags", [("--port", "8765"), ("--http", "--port", "70000")])
def test_a_port_that_cannot_be_used_is_wrong_usage(flags):
    refused = smithy("serve", "counter", *flags)
    assert (refused.returncode, "error: --port" in refused.stderr) == (2, True)
