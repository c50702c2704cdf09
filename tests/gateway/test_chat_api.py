import json
import sys

import pytest

from forge_agent.core.config import Config
from forge_agent.core.errors import ContextTooLong, ModelUnavailable
from forge_agent.core.events import ModelCalled
from forge_agent.core.turns import ImageBlock, TextBlock, ToolResultBlock, ToolTurn, UserTurn, turn_from_json
from forge_agent.core.usage import Usage
from tests.support.chat_api import chat_call, chat_say, chunks, failure, raw_chunks
from tests.support.strict_api import call, say

READ = {"name": "read", "description": "Read a file.", "input_schema": {"type": "object"}}
TASK = UserTurn.of("Read a.txt.")
SIGNED = {"google": {"thought_signature": "signed-by-gemini"}}


def whole_call(arguments="{}", **fields):
    return {"tool_calls": [{"function": {"name": "read", "arguments": arguments}, **fields}]}


def history(reply, is_error=False):
    """The conversation after `reply`, as it comes back from a run's log."""
    results = ToolTurn(tuple(ToolResultBlock(each.id, "one two", is_error) for each in reply.turn.calls))
    return TASK, turn_from_json(json.loads(json.dumps(reply.turn.message))), results


async def test_a_tool_is_called_and_answered(host, ask, events):
    server = host("OPENAI", chat_call("read", path="a.txt"), chat_say("Two words."))
    first = await ask("openai/gpt-5.1", TASK, tools=(READ,))
    second = await ask("openai/gpt-5.1", *history(first, is_error=True), tools=(READ,), max_tokens=99)
    assert (first.stop, second.stop, second.turn.text) == ("tool_use", "end_turn", "Two words.")
    assert "".join(event.text for event in events) == "Two words."
    body, function = server.requests[1]["body"], {"name": "read", "arguments": '{"path": "a.txt"}'}
    assert body["messages"] == [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Read a.txt."},
        {
            "role": "assistant",
            "content": None,
            "tool_calls": [{"id": "call_1", "type": "function", "function": function}],
        },
        {"role": "tool", "tool_call_id": "call_1", "content": "Error: one two"},
    ]
    assert (body["tools"][0]["function"]["parameters"], body["max_completion_tokens"]) == (
        {"type": "object"},
        99,
    )


async def test_an_image_is_sent_as_a_data_url(host, ask):
    server = host("OLLAMA", chat_say("A dot."))
    await ask("ollama/vision", UserTurn((TextBlock("What is it?"), ImageBlock("image/png", "AAAA"))))
    parts = server.requests[0]["body"]["messages"][1]["content"]
    assert parts[1] == {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}}


@pytest.mark.parametrize(
    ("model", "cost"),
    [
        ("openai/gpt-5.1", pytest.approx(0.0013)),  # 600 at $1.25 a million, 400 at $0.125, 50 at $10
        ("openai/a-model-with-no-price", None),
        ("ollama/qwen", 0),
    ],
)
async def test_cost_is_known_unknown_or_nothing(host, ask, model, cost):
    host(model.partition("/")[0].upper(), chat_say("Hi."))
    assert (await ask(model)).usage == Usage(1, 600, 400, 0, 50, cost)


async def test_what_a_provider_says_it_charged_is_believed(host, ask):
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 40, "cost": 0.25}
    host("OPENROUTER", chunks({"content": "Hi."}, usage=usage), chunks({"content": "Hi."}, usage=None))
    assert (await ask("openrouter/openai/gpt-5.1")).usage == Usage(1, 10, 0, 0, 30, 0.25)
    assert (await ask("openrouter/openai/gpt-5.1")).usage == Usage(1, cost=None)


@pytest.mark.parametrize(
    ("reply", "stop"),
    [
        (chunks(whole_call('{"pa'), finish="length"), "max_tokens"),
        (chunks({"content": "I"}, finish="content_filter"), "refusal"),
        (chunks({"refusal": "No."}), "refusal"),
        (chunks(whole_call()), "tool_use"),
    ],
)
async def test_finish_reasons_become_stop_reasons(host, ask, reply, stop):
    host("OPENAI", reply)
    assert (await ask("openai/x")).stop == stop


@pytest.mark.parametrize(
    "marks",
    [
        ({"index": 0, "id": "a"}, {"index": 1, "id": "a"}),
        ({"index": 0, "id": "a"}, {"index": 0, "id": "b"}),
        ({"id": "functions.read:0"}, {"id": "functions.read:1"}),
        ({}, {}),
    ],
)
async def test_parallel_calls_stay_apart_and_get_ids_that_any_provider_takes(host, ask, marks):
    host("OLLAMA", chunks(whole_call('{"n": 1}', **marks[0]), whole_call('{"n": 2}', **marks[1])))
    first, second = (await ask("ollama/x")).turn.calls
    assert (first.input, second.input) == ({"n": 1}, {"n": 2})
    assert first.id != second.id and first.id.isidentifier() and second.id.isidentifier()


@pytest.mark.parametrize(
    "broken",
    [
        {**chat_say("Half a reply."), "cut": 100},
        chunks({"content": "Half"}, finish=None),
        chunks({"content": "Half"}, finish="error"),
        chunks(whole_call('{"pa'), finish="tool_calls"),
        raw_chunks({"error": {"message": "Upstream failed."}}),
    ],
)
async def test_a_broken_reply_is_retried(host, ask, events, broken):
    host("OPENAI", broken, chat_say("Whole."))
    assert (await ask("openai/x")).turn.text == "Whole."
    assert events.count(ModelCalled("openai/x")) == 1


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (failure(400, "This model's maximum context length is 128000 tokens."), ContextTooLong),
        ({"status": 400, "data": '[{"error": {"message": "API key not valid."}}]'}, ModelUnavailable),
        (failure(502, "Bad gateway."), ModelUnavailable),
    ],
)
async def test_failures_mean_the_same_in_this_dialect(host, ask, reply, kind):
    host("GEMINI", reply)
    with pytest.raises(kind):
        await ask("gemini/x")


async def test_a_thought_signature_goes_back_to_gemini_and_to_nobody_else(host, api, ask):
    gemini = host("GEMINI", chunks(whole_call(id="a", extra_content=SIGNED)), chat_say("Done."))
    others = host("OPENAI", chat_say("Done.")), api(say("Done."))
    turns = history(await ask("gemini/x", TASK))
    for model in ("gemini/x", "openai/x", "balanced"):
        await ask(model, *turns)
    assert gemini.requests[1]["body"]["messages"][2]["tool_calls"][0]["extra_content"] == SIGNED
    for server in others:
        assert "one two" in json.dumps(server.requests) and "signature" not in json.dumps(server.requests)


async def test_gemini_takes_over_from_claude(host, api, ask):
    api(call("read"))
    gemini = host("GEMINI", chat_say("Done."))
    await ask("gemini/x", *history(await ask("balanced", TASK)))
    message = gemini.requests[0]["body"]["messages"][2]
    assert message.keys() == {"role", "content", "tool_calls"}
    assert "skip_thought_signature_validator" in json.dumps(message["tool_calls"][0]["extra_content"])


async def test_streamed_reasoning_goes_back_whole(host, ask):
    detail = {"type": "reasoning.text", "index": 0}
    pieces = [{"text": "Let me "}, {"text": "look."}, {"signature": "signed"}]
    deltas = [
        {"reasoning_details": [detail | piece], "reasoning_content": piece.get("text")} for piece in pieces
    ]
    server = host("OPENROUTER", chunks(*deltas, whole_call(id="a")), chat_say("Done."))
    await ask("openrouter/anthropic/x", *history(await ask("openrouter/anthropic/x", TASK)))
    body = server.requests[1]["body"]
    assert body["messages"][2]["reasoning_details"] == [
        detail | {"text": "Let me look.", "signature": "signed"}
    ]
    assert body["messages"][2]["reasoning_content"] == "Let me look."
    assert body["cache_control"] == {"type": "ephemeral"}


async def test_a_missing_sdk_gets_an_install_hint(ask, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with pytest.raises(ModelUnavailable, match=r"pip install .*\[openai\]"):
        await ask("lab/x", config=Config(providers={"lab": {"base_url": "http://127.0.0.1:1"}}))
