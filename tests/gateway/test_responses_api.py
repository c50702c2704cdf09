import json

import pytest

from forge_agent import AgentConfig, RunLog, create_agent, tool_box
from forge_agent.core.config import Config
from forge_agent.core.errors import ContextTooLong, ModelUnavailable
from forge_agent.core.events import ModelCalled
from forge_agent.core.usage import Usage
from tests.support.chat_api import ChatApi, chat_say
from tests.support.responses_api import SEALED, function_call, message, response
from tests.support.strict_api import call, say

GPT = "openai/gpt-6.1-sol"
READ = {"name": "read", "description": "Read a file.", "input_schema": {"type": "object"}}


def kinds(request):
    return [item.get("type") or item["role"] for item in request["body"]["input"]]


async def test_reasoning_is_carried_between_calls_and_across_a_resume(host, project):
    looks = response(message("Looking.", "commentary"), function_call("ls"))
    server = host("OPENAI", looks, response(message("Almost.", "commentary"), message("Empty.")))
    config = AgentConfig(GPT, "Be brief.", tool_box("read-only"), max_turns=1)
    async with create_agent(config) as agent:
        assert "1 model call is spent" in (await agent.submit("What is here?")).error
    async with create_agent(config, log=RunLog.open(agent.log.id)) as resumed:
        assert (await resumed.resume()).output == "Empty."
    last = server.requests[-1]
    assert kinds(last) == ["user", "reasoning", "message", "function_call", "function_call_output"]
    assert (last["body"]["input"][1]["encrypted_content"], last["body"]["input"][2]["phase"]) == (
        SEALED,
        "commentary",
    )
    assert (last["path"], last["body"]["store"], last["body"]["tools"][0]["strict"]) == (
        "/responses",
        False,
        False,
    )


async def test_a_run_moves_between_claude_and_gpt_without_the_others_reasoning(host, api, project):
    claude = api(call("ls"), {"status": 401}, say("Again."))
    gpt = host("OPENAI", response(function_call("ls")), {"status": 401, "data": "{}"})
    config = AgentConfig(tools=tool_box("read-only"), fallbacks=(GPT, "fast"))
    async with create_agent(config, log=False) as agent:
        assert (await agent.submit("Go.")).output == "Again."
    assert kinds(gpt.requests[0]) == ["user", "function_call", "function_call_output"]
    assert SEALED not in json.dumps(claude.requests)


async def test_text_streams_and_usage_is_priced(host, ask, events):
    host("OPENAI", response(message("Hi.")))
    usage = (await ask(GPT)).usage
    assert usage == Usage(1, 600, 400, 0, 50, usage.cost) and usage.cost > 0
    assert [event.text for event in events] == ["Hi."]


@pytest.mark.parametrize(
    ("reply", "stop"),
    [
        (
            response(
                function_call("read") | {"arguments": '{"pa'},
                status="incomplete",
                incomplete_details={"reason": "max_output_tokens"},
            ),
            "max_tokens",
        ),
        (response({"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}), "refusal"),
    ],
)
async def test_a_reply_that_stopped_short_says_why(host, ask, reply, stop):
    host("OPENAI", reply)
    assert (await ask(GPT)).stop == stop


@pytest.mark.parametrize(
    "broken",
    [response(message("Half"), status=None), response(status="failed", error={"code": "server_error"})],
)
async def test_a_broken_reply_is_retried(host, ask, events, broken):
    host("OPENAI", broken, response(message("Whole.")))
    assert (await ask(GPT)).turn.text == "Whole."
    assert ModelCalled(GPT) in events and any("req_123" in str(event) for event in events)


async def test_a_failure_in_the_stream_can_mean_that_the_conversation_is_too_long(host, ask):
    host("OPENAI", response(status="failed", error={"code": "context_length_exceeded", "message": "No."}))
    with pytest.raises(ContextTooLong):
        await ask(GPT)


async def test_a_provider_of_your_own_is_told_to_choose_the_dialect_and_can(ask):
    with ChatApi(chat_say("Hi."), response(message("Hi."))) as server:
        with pytest.raises(ModelUnavailable, match='dialect = "responses"'):
            await ask(
                "lab/gpt-6-sol", tools=(READ,), config=Config(providers={"lab": {"base_url": server.url}})
            )
        config = Config(providers={"lab": {"base_url": server.url, "dialect": "responses"}})
        assert (await ask("lab/gpt-6-sol", tools=(READ,), config=config)).turn.text == "Hi."
