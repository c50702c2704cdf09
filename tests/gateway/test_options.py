"""Effort, structured output, caching and the limits of each provider."""

import json
from pathlib import Path
from typing import get_args

import pytest

from forge_agent import AgentConfig, Host, create_agent, load_agent, open_agent
from forge_agent.core.config import Config, Dialect
from forge_agent.core.errors import ContextTooLong, ModelUnavailable
from forge_agent.core.events import Notice, TextStreamed
from forge_agent.core.turns import UserTurn
from forge_agent.gateway import gateway
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.providers import PROVIDERS, ProviderSpec, model_key_variables
from tests.support import agents
from tests.support.chat_api import ChatApi, chat_say, failure, message_events, sse
from tests.support.responses_api import message, response
from tests.support.shortcuts import write
from tests.support.strict_api import say

READ = {"name": "read", "description": "Read a file.", "input_schema": {"type": "object"}}
SCORE = {"type": "object", "properties": {"score": {"type": "integer", "maximum": 5}}, "required": ["score"]}
ENFORCED = SCORE | {"properties": {"score": {"type": "integer"}}, "additionalProperties": False}


def notices(events):
    return " ".join(event.message for event in events if isinstance(event, Notice))


def test_every_dialect_starter_and_provider_has_its_row():
    package = Path(gateway.__file__).parent
    sources = {file.stem: file.read_text() for file in package.glob("*.py")}
    assert {name for name, code in sources.items() if "(Exchange):" in code} == {
        dialect.__module__.rpartition(".")[2] for dialect in gateway.DIALECTS.values()
    }
    assert set(gateway.DIALECTS) == set(get_args(Dialect)), "Each Dialect needs a row in DIALECTS."
    assert all(issubclass(gateway.DIALECTS[row.dialect], Exchange) for row in PROVIDERS.values())
    starters = {row.starter for row in PROVIDERS.values() if row.starter}
    assert {name for name, code in sources.items() if "async def start(" in code} == starters
    manual = (package.parents[1] / "docs/models.md").read_text()
    missing = [name for name in PROVIDERS if f"\n| `{name}` |" not in manual]
    assert not missing, "Add a row to the table of providers in docs/models.md."


def test_a_new_row_keeps_its_key_from_tools_and_knows_its_sdk(monkeypatch):
    monkeypatch.setitem(PROVIDERS, "lab", ProviderSpec("lab", "https://lab.test", credentials=("LAB_TOKEN",)))
    assert {"LAB_TOKEN", "AWS_PROFILE"} & model_key_variables() == {"LAB_TOKEN"}
    assert PROVIDERS["lab"].extra == ("openai", "openai")


async def test_an_agents_effort_and_schema_reach_claude_and_the_bounds_are_still_checked(api, project):
    server = api(say('{"score": 9}'), say('{"score": 4}'))
    folder = write(
        project / "rater",
        {"instructions.md": "Rate.", "agent.json": {"effort": "low", "outputSchema": SCORE}},
    )
    assert (await agents.run(folder)).output == '{"score": 4}'
    format_ = {"type": "json_schema", "schema": ENFORCED}
    assert server.requests[0]["body"]["output_config"] == {"effort": "low", "format": format_}


async def test_a_summary_is_not_held_to_the_answers_schema(api, project):
    server = api(lambda body: say('{"score": 1}' + " " * 8000))
    folder = write(project / "rater", {"instructions.md": "Rate.", "agent.json": {"outputSchema": SCORE}})
    async with open_agent(load_agent(folder), Host.at()) as agent:
        for task in ("One.", "Two.", "Three."):
            await agent.submit(task)
        assert await agent.compact()
    assert "output_config" not in server.requests[-1]["body"]


@pytest.mark.parametrize(
    ("model", "reply", "key", "value"),
    [
        ("openai/gpt-6-sol", response(message("Hi.")), "reasoning", {"effort": "high"}),
        ("gemini/x", chat_say("Hi."), "reasoning_effort", "high"),
        ("openrouter/x", chat_say("Hi."), "reasoning", {"effort": "high"}),
    ],
)
async def test_each_dialect_has_its_word_for_effort_and_for_a_schema(host, ask, model, reply, key, value):
    server = host(model.partition("/")[0].upper(), reply)
    await ask(model, effort="high", output_schema=SCORE)
    body = server.requests[0]["body"]
    assert body[key] == value
    assert (body["text"]["format"] if "text" in body else body["response_format"]["json_schema"])[
        "schema"
    ] == ENFORCED


@pytest.mark.parametrize(
    ("schema", "tools"),
    [
        (SCORE, (READ,)),  # a grammar for the answer would leave no way to call a tool
        (SCORE | {"required": []}, ()),
        ({"type": "object", "additionalProperties": {"type": "string"}}, ()),
        (SCORE | {"properties": {"score": {"oneOf": [{"type": "integer"}, {"type": "null"}]}}}, ()),
        ({"type": "array", "items": SCORE}, ()),
    ],
)
async def test_a_schema_that_cannot_be_enforced_as_meant_is_not_sent(host, ask, schema, tools):
    server = host("OLLAMA", chat_say("{}"))
    await ask("ollama/x", tools=tools, output_schema=schema)
    assert ["response_format" in request["body"] for request in server.requests] == [False]


@pytest.mark.parametrize(
    ("model", "sent"), [("claude-haiku-4-5", None), ("claude-opus-4-6", {"effort": "high"})]
)
async def test_an_effort_that_a_model_lacks_is_lowered_or_left_out(api, ask, events, model, sent):
    server = api(say("Hi."))
    await ask(model, effort="xhigh")
    assert server.requests[0]["body"].get("output_config") == sent
    assert "does not take this `effort`" in notices(events)
    server.rejected.clear()


async def test_a_provider_of_your_own_may_write_long_replies_unless_it_refuses(ask):
    with ChatApi(failure(400, "max_tokens: at most 8192"), sse(message_events())) as server:
        await ask("lab/x", config=Config(providers={"lab": {"base_url": server.url, "dialect": "anthropic"}}))
    assert [request["body"]["max_tokens"] for request in server.requests] == [32_000, 8192]


@pytest.mark.parametrize(
    "reply",
    [
        failure(400, "You have reached your specified API usage limits."),
        {
            "status": 429,
            "data": json.dumps({"error": {"details": {"error_code": "enforced_spend_limit_reached"}}}),
        },
    ],
)
async def test_a_spending_limit_is_an_outage_and_is_not_retried(host, ask, reply):
    server = host("ANTHROPIC", reply)
    with pytest.raises(ModelUnavailable, match=r"spending limit.*\(request req_123\)"):
        await ask()
    assert len(server.requests) == 1


@pytest.mark.parametrize(("has_fallback", "waits"), [(False, True), (True, False)])
async def test_an_overload_is_waited_out_unless_another_model_can_take_over(
    host, ask, monkeypatch, has_fallback, waits
):
    async def sleep(seconds):
        slept.append(seconds)

    slept = []
    monkeypatch.setattr(gateway, "BUSY_DELAYS", (10, 10, 10))
    monkeypatch.setattr(gateway.asyncio, "sleep", sleep)
    overloaded = failure(529, "Overloaded") | {"headers": {"x-should-retry": "false"}}
    host("ANTHROPIC", overloaded, overloaded, sse(message_events()))
    await ask(has_fallback=has_fallback)
    assert (sum(slept) >= 10) == waits


async def test_a_refusal_gives_its_reason_and_goes_to_the_next_model(api, events):
    details = {"type": "refusal", "category": "cyber", "explanation": "It looks like an exploit."}
    api({"content": [], "stop_reason": "refusal", "stop_details": details}, say("Done."))
    async with create_agent(AgentConfig(fallbacks=("fast",)), log=False) as agent:
        agent.subscribe(events.append)
        run = await agent.submit("Go.")
    assert (run.output, run.usage.calls) == ("Done.", 2)
    assert "Category: cyber. It looks like an exploit." in notices(events)


async def test_the_cache_lasts_an_hour_once_a_person_has_replied(api):
    server = api(say("One."), say("Two."))
    async with create_agent(AgentConfig(system="Be brief."), log=False) as agent:
        await agent.submit("First.")
        assert (await agent.submit("Second.")).ok
    assert [request["body"]["cache_control"].get("ttl") for request in server.requests] == [None, "1h"]


async def test_an_hours_cache_is_priced_as_such(host, ask):
    counts = {"cache_creation_input_tokens": 1000, "cache_creation": {"ephemeral_1h_input_tokens": 1000}}
    host("ANTHROPIC", sse(message_events(usage=counts | {"input_tokens": 0, "output_tokens": 0})))
    assert (await ask()).usage.cost == pytest.approx(0.004)  # twice the input price


def test_haiku_is_compacted_before_its_price_rises():
    assert gateway.Gateway().context_window("fast") == 100_000


async def test_notes_between_calls_are_asked_for_and_shown(api, ask, events):
    api(
        {
            "content": [{"type": "thinking", "thinking": "Looking.", "signature": "s"}],
            "stop_reason": "end_turn",
        }
    )
    await ask("claude-opus-5-5")
    assert events == [TextStreamed("Looking.")]


async def test_ollama_is_never_sent_a_prompt_that_it_would_cut(host, ask, events):
    server = host("OLLAMA", chat_say("Hi."))
    server.loaded = [{"name": "qwen:latest", "context_length": 4096}]
    with pytest.raises(ContextTooLong, match="4,096"):
        await ask("ollama/qwen", UserTurn.of("word " * 5000))
    assert not server.requests and "OLLAMA_CONTEXT_LENGTH=32768" in notices(events)
