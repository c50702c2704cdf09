import asyncio
import copy
import json

import pytest

from forge_agent.core.config import Config
from forge_agent.core.errors import ContextTooLong, ModelError, ModelUnavailable, ToolError
from forge_agent.core.events import ModelCalled, Notice, Spent, TextStreamed, ignore
from forge_agent.core.turns import ToolResultBlock, ToolTurn, UserTurn
from forge_agent.core.usage import Usage
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.model import Request
from forge_agent.gateway.search import search_web
from tests.support.chat_api import ChatApi, failure, message_events, sse
from tests.support.strict_api import call, say, together

READ = {"name": "read", "description": "Read a file.", "input_schema": {"type": "object"}}
HELLO = Request("balanced", "", (), (UserTurn.of("Hello."),))
PAGE = {"type": "web_search_result", "url": "https://example.com/a", "title": "A", "encrypted_content": "e"}
SEARCHING = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {"query": "q"}}
FOUND = {"type": "web_search_tool_result", "tool_use_id": "srvtoolu_1", "content": [PAGE]}


def with_json(text, stop="tool_use"):
    return {"content": [{**call("read")["content"][0], "partial_json": text}], "stop_reason": stop}


def block(index, start, *deltas):
    yield {"type": "content_block_start", "index": index, "content_block": start}
    yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
    yield {"type": "content_block_stop", "index": index}


def answers(reply):
    return ToolTurn(tuple(ToolResultBlock(each.id, "text") for each in reply.turn.calls))


async def test_a_reply_streams_in(api, ask, events):
    text = "Grüße from a reply that is longer than one piece. 🙂"
    api(say(text))
    reply = await ask()
    assert (reply.turn.text, reply.stop) == (text, "end_turn")
    assert len(events) > 1 and "".join(event.text for event in events) == text


async def test_usage_is_priced_with_the_cache_and_searches(host, ask):
    counts = {"cache_read_input_tokens": 50_000, "cache_creation_input_tokens": 2000, "output_tokens": 100}
    counts |= {"input_tokens": None, "server_tool_use": {"web_search_requests": 2}}
    host("ANTHROPIC", sse(message_events(usage=counts)))
    # 1,000 at $2 a million, 50,000 at $0.10, 2,000 at $2.50, 100 at $10, and two searches at a cent.
    assert (await ask()).usage == Usage(1, 1000, 50_000, 2000, 100, pytest.approx(0.033))


async def test_each_step_reads_the_last_from_the_cache_even_after_many_calls(api, ask):
    server = api(call("read"), together(*[call("read")] * 30), say("Done."))
    turns, replies = [UserTurn.of("Read them all.")], []
    for _ in range(3):
        before = copy.deepcopy([turn.message for turn in turns])
        replies.append(await ask("balanced", *turns, tools=(READ,)))
        assert [turn.message for turn in turns] == before
        turns += [replies[-1].turn, answers(replies[-1])]
    assert replies[2].usage.cache_read_tokens == pytest.approx(replies[1].usage.prompt_tokens, abs=1)
    marked = [["cache_control" in json.dumps(m) for m in r["body"]["messages"]] for r in server.requests]
    assert marked[1:] == [[False] * 3, [False, False, True, False, False]]


@pytest.mark.parametrize("system", ["Be brief.", ""])
async def test_runs_of_one_agent_share_its_cached_prefix(api, ask, system):
    api(say("One."), say("Two."))
    await ask("balanced", UserTurn.of("First task."), system=system, tools=(READ,))
    reply = await ask("balanced", UserTurn.of("Second task."), system=system, tools=(READ,))
    assert reply.usage.cache_read_tokens > 15


async def test_the_body_is_compact_and_survives_a_file_name_that_is_not_utf8(api, ask):
    server = api(say("One."), say("Two."))
    await ask("balanced", UserTurn.of("café"))
    await ask("balanced", UserTurn.of("café \udce9.txt"))
    for request in server.requests:
        compact = json.dumps(request["body"], separators=(",", ":"), ensure_ascii=False)
        assert request["bytes"] == len(compact.encode())
    assert server.requests[1]["body"]["messages"][0]["content"][0]["text"] == "café ?.txt"


async def test_blocks_come_back_as_they_were_sent_less_blank_text(host, ask):
    citation = {"type": "web_search_result_location", "url": PAGE["url"]}
    stream = message_events(
        *block(
            0,
            {"type": "thinking", "thinking": "", "novel": 1},
            {"type": "thinking_delta", "thinking": "Hm."},
            {"type": "signature_delta", "signature": "signed"},
        ),
        *block(1, {"type": "text", "text": ""}),
        *block(2, {**SEARCHING, "input": {}}, {"type": "input_json_delta", "partial_json": '{"query":"q"}'}),
        *block(3, FOUND),
        *block(
            4,
            {"type": "text", "text": "", "citations": None},
            {"type": "citations_delta", "citation": citation},
            {"type": "text_delta", "text": "So."},
        ),
    )
    host("ANTHROPIC", sse(stream))
    assert (await ask()).turn.message["content"] == [
        {"type": "thinking", "thinking": "Hm.", "signature": "signed", "novel": 1},
        SEARCHING,
        FOUND,
        {"type": "text", "text": "So.", "citations": [citation]},
    ]


@pytest.mark.parametrize(
    "broken",
    [
        *({**say("Half a reply."), fault: after} for fault in ("cut", "eof", "error") for after in (1, 7, 9)),
        with_json('{"path": "a.t'),
        with_json('{"path": NaN}'),
        with_json('["a.txt"]'),
        {**say("Unfit."), "stop_reason": "schema_enforcement_failed"},
        {**say("No call follows."), "stop_reason": "tool_use"},
    ],
)
async def test_a_broken_reply_is_paid_for_and_retried(api, ask, events, broken):
    api(broken, say("Whole."))
    assert (await ask()).turn.text == "Whole."
    spent, notice, called, streamed = events[-4:]
    assert spent.usage.calls == 1 and spent.usage.cost > 0
    assert isinstance(notice, Notice) and notice.message.endswith("Trying again.")
    assert (called, streamed) == (ModelCalled("balanced"), TextStreamed("Whole."))


@pytest.mark.parametrize(
    "data", ["", "<html>Sign in</html>", "event: ping\ndata: {\n\n", sse([{"type": "message_delta"}])["data"]]
)
async def test_retries_are_bounded_whatever_the_server_sends(host, ask, data):
    server = host("ANTHROPIC", {"data": data})
    with pytest.raises(ModelUnavailable, match="Gave up after 4 tries"):
        await ask()
    assert len(server.requests) == 4


@pytest.mark.parametrize("stop", ["max_tokens", "refusal", "model_context_window_exceeded", "something_new"])
async def test_a_reply_that_was_stopped_short_is_returned_without_its_partial_input(api, ask, stop):
    api(with_json('{"path": "a.t', stop))
    reply = await ask()
    assert (reply.stop, reply.turn.calls[0].input) == (stop, {})


async def test_a_rate_limit_is_waited_out(host, ask, events):
    host("ANTHROPIC", *[failure(429, "Slow down.")] * 4, sse(message_events()))
    assert (await ask()).stop == "end_turn"
    assert "over its rate limit: Slow down. (request req_123). Trying again." in events[2].message


async def test_each_retry_is_announced_and_a_last_failure_is_not(host, ask, events):
    server = host("ANTHROPIC", failure(503, "Down"))
    with pytest.raises(ModelUnavailable):
        await ask()
    notice = Notice(f"claude-sonnet-5-6 at {server.url} answered HTTP 503. Trying again.")
    assert (events, len(server.requests)) == ([notice] * 2, 3)


async def test_call_ids_stay_fit_for_any_provider_to_take_over(ask):
    def use(index, call_id):
        return block(index, {"type": "tool_use", "id": call_id, "name": "read", "input": {}})

    with ChatApi(sse(message_events(*use(0, "call_0"), *use(1, "read:1"), stop="tool_use"))) as server:
        config = Config(providers={"lab": {"base_url": server.url, "dialect": "anthropic"}})
        first = await ask("lab/small", config=config)
        second = await ask("lab/small", *HELLO.turns, first.turn, answers(first), config=config)
    ids = [block["id"] for reply in (first, second) for block in reply.turn.message["content"]]
    assert (ids[0], len(set(ids)), ":" in "".join(ids)) == ("call_0", 4, False)


@pytest.mark.parametrize(
    ("status", "said", "kind", "advice"),
    [
        (529, "Overloaded", ModelUnavailable, "is overloaded"),
        (503, "Down", ModelUnavailable, "out of service"),
        (429, "Slow down", ModelUnavailable, "rate limit"),
        (429, "Too many requests for this API key", ModelUnavailable, "over its rate limit.*Gave up"),
        (401, "bad key key-of-anthropic", ModelUnavailable, "refused the credentials"),
        (404, "model: x", ModelUnavailable, "was not found"),
        (400, "Your credit balance is too low", ModelUnavailable, "more credit"),
        (400, "This model requires 30-day data retention", ModelUnavailable, 'strong = "claude-opus-5-5"'),
        (400, "prompt is too long: 1000001 tokens > 1000000 maximum", ContextTooLong, "no room"),
        (413, "Request too large", ContextTooLong, "this large"),
        (400, "tools.0: bad name", ModelError, "rejected the request.*bad name"),
    ],
)
async def test_a_failure_says_what_it_means(host, ask, status, said, kind, advice):
    host("ANTHROPIC", failure(status, said))
    with pytest.raises(kind, match=advice) as caught:
        await ask("strong")
    assert type(caught.value) is kind and "key-of-anthropic" not in str(caught.value)


async def test_a_server_that_is_gone_is_unavailable(ask, monkeypatch):
    with ChatApi() as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    with pytest.raises(ModelUnavailable, match=f"at {server.url} cannot be reached"):
        await ask()


async def test_missing_credentials_name_the_remedy(ask):
    with pytest.raises(ModelUnavailable, match="Set ANTHROPIC_API_KEY"):
        await ask()


async def test_a_proxy_needs_no_key(api, ask, monkeypatch):
    api(say("Hi."))
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert (await ask()).turn.text == "Hi."


async def test_an_interrupted_reply_is_still_counted(api, events):
    def interrupt(event):
        events.append(event)
        if isinstance(event, TextStreamed):
            raise asyncio.CancelledError

    api(say("A long reply."))
    with pytest.raises(asyncio.CancelledError):
        await Gateway()(HELLO, interrupt)
    assert events[-1].usage.cost > 0


@pytest.mark.filterwarnings("error")
def test_one_gateway_serves_many_runs_at_once_and_several_loops_in_turn(api):
    api(lambda body: say(body["messages"][0]["content"][0]["text"]))
    gateway, tasks = Gateway(), [f"Task {number}." for number in range(100)]

    async def run_all():
        calls = (gateway(Request("fast", "", (), (UserTurn.of(task),)), ignore) for task in tasks)
        return [reply.turn.text for reply in await asyncio.gather(*calls)]

    assert asyncio.run(run_all()) == asyncio.run(run_all()) == tasks
    asyncio.run(gateway.aclose())


async def test_a_search_goes_on_after_a_pause_and_lists_its_sources(api, events):
    server = api(
        {"content": [SEARCHING], "stop_reason": "pause_turn"},
        {"content": [FOUND, {"type": "text", "text": "It is 3.14."}], "stop_reason": "end_turn"},
    )
    findings = await search_web(Gateway(), "balanced", "newest Python", events.append)
    assert findings == "It is 3.14.\n\nSources:\n- A: https://example.com/a"
    assert server.requests[1]["body"]["tools"][0]["type"] == "web_search_20260318"
    assert server.requests[1]["body"]["messages"][-1]["content"][-1] == SEARCHING
    assert [type(event) for event in events] == [Spent, Spent]


@pytest.mark.parametrize(
    ("model", "reply", "why"),
    [
        ("ollama/qwen", None, "needs a model on Anthropic's own API"),
        ("fast", {"status": 400, "message": "web search is off"}, "web search is off"),
        ("fast", {**say("Half"), "stop_reason": "max_tokens"}, "did not finish"),
        (
            "fast",
            {**say(""), "content": [{**FOUND, "content": {"error_code": "unavailable"}}]},
            "unavailable",
        ),
    ],
)
async def test_a_search_that_fails_tells_the_model_why(api, model, reply, why):
    api(reply)
    with pytest.raises(ToolError, match=why):
        await search_web(Gateway(), model, "anything", ignore)
