import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import until
from tests.support.serving import address, answer, person, served, server_process
from tests.support.shortcuts import smithy
from tests.support.strict_api import call, say

NODE_MODULES = os.environ.get("A2A_NODE_MODULES")  # a folder that holds @a2a-js/sdk


async def test_a_user_gets_a_token_and_their_answer_arrives_despite_sigterm(shop, api, home):
    model = api(say("Hello, Alice.") | {"delay": 0.5})
    token = json.loads(smithy("token", "add", "alice", "--json").stdout)["token"]

    with server_process(shop, "--grant", "all") as server:
        async with person(url := address(server), token) as alice:
            asking = asyncio.create_task(alice.say("Hello."))
            await until(lambda: model.requests)
            server.terminate()
            assert answer(await asking) == "Hello, Alice."
        assert server.wait(30) == 143

    assert url.startswith("http://127.0.0.1:")
    assert not any(token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert "has a token" in smithy("token", "add", "alice").stderr
    assert "alice" in smithy("token", "list").stdout
    assert "Did you mean 'alice'?" in smithy("token", "revoke", "alise").stderr
    assert smithy("token", "revoke", "alice").returncode == 0
    assert json.loads(smithy("token", "list", "--json").stdout)["tokens"] == []


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("serve shop --user-approvals", "goes with --http"),
        ("serve shop --http --tools-only --user-rate 5", "holds none"),
        ("token list --db sqlite:///chats.db", "where the agent could read"),
        ("token add Operator", "is taken"),
    ],
)
def test_a_mistake_is_named(shop, words, reason):
    refused = smithy(*words.split())
    assert refused.returncode and reason in refused.stderr


@pytest.mark.skipif(not NODE_MODULES, reason="set A2A_NODE_MODULES to a node_modules with @a2a-js/sdk")
async def test_the_javascript_client_holds_a_conversation_with_an_approval(shop, api, refunds, tmp_path):
    api(say("Which order?"), call("refund", order=7), say("Refunded."))
    script = shutil.copy(Path(__file__).with_name("client.mjs"), tmp_path)
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)

    async with served(shop, user_approvals=True) as server:
        command = ["node", script, server.url, await server.tokens.add("alice")]
        printed = await asyncio.to_thread(subprocess.check_output, command, text=True)

    assert printed.splitlines() == ["Which order?", "TASK_STATE_INPUT_REQUIRED refund", "Refunded."]
    assert refunds() == ["7 alice"]
