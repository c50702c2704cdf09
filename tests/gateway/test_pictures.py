import json
from functools import partial

import pytest

from forge_agent import AgentConfig, ImageBlock, TextBlock, Tool, ToolBox, UserTurn, create_agent
from tests.support.chat_api import chat_call, chat_say, failure
from tests.support.responses_api import function_call, message, response
from tests.support.strict_api import call, say

DOT = ImageBlock("image/png", "AAAA")


async def look(model, pictures=1, task="Look."):
    async def camera(call):
        for _ in range(pictures):
            call.show(DOT)
        return "Taken."

    tools = ToolBox((Tool("camera", "Take a picture.", {"type": "object"}, camera),))
    async with create_agent(AgentConfig(model, tools=tools), log=False) as agent:
        run = await agent.submit(task)
    assert run.ok, run.error


@pytest.mark.parametrize(
    ("model", "replies"),
    [
        ("gemini/x", (chat_call("camera"), chat_say("A dot."))),
        ("openai/gpt-6-sol", (response(function_call("camera")), response(message("A dot.")))),
    ],
)
async def test_pictures_from_the_user_and_from_a_tool_reach_the_model(host, model, replies):
    server = host(model.partition("/")[0].upper(), *replies)
    await look(model, task=UserTurn((TextBlock("Compare."), DOT)))
    assert [
        json.dumps(request["body"]).count("data:image/png;base64,AAAA") for request in server.requests
    ] == [1, 2]


@pytest.mark.parametrize("model", ["balanced", "gemini/x", "openai/gpt-6-sol"])
async def test_the_tasks_picture_is_still_sent_after_compaction(api, host, model):
    start, speak = {
        "balanced": (api, say),
        "gemini/x": (partial(host, "GEMINI"), chat_say),
        "openai/gpt-6-sol": (partial(host, "OPENAI"), lambda text: response(message(text))),
    }[model]
    server = start(*map(speak, ("A dot. " * 999, "Still a dot. " * 999, "Notes.", "Yes.")))
    async with create_agent(AgentConfig(model), log=False) as agent:
        await agent.submit(UserTurn((TextBlock("Look."), DOT)))
        await agent.submit("Again.")
        assert await agent.compact()
        assert (await agent.submit("Sure?")).output == "Yes."
    last = json.dumps(server.requests[-1]["body"])
    assert ("Notes." in last, "A dot." in last, last.count('AAAA"')) == (True, False, 1)


async def test_the_oldest_pictures_make_room_and_the_thinking_stays_valid(api):
    server = api(*[call("camera")] * 13, say("Dots."))
    await look("balanced", pictures=10)
    sent = [json.dumps(request["body"]) for request in server.requests[-4:]]
    assert [body.count("AAAA") for body in sent] == [100, 50, 60, 70]
    assert [body.count('"signature"') for body in sent] == [10, 0, 1, 2]
    assert sent[-1].count("A picture was left out") == 60


async def test_a_picture_that_is_too_large_is_left_out(api):
    server = api(say("I cannot see it."))
    await look("balanced", task=UserTurn((ImageBlock("image/png", "A" * 6_000_000),)))
    assert "larger than the provider takes" in json.dumps(server.requests[0]["body"])


@pytest.mark.parametrize(
    "refusal",
    [
        failure(404, "No endpoints found that support image input"),
        failure(400, "Invalid content type. image_url is only supported by certain models."),
        failure(500, "image input is not supported") | {"headers": {"x-should-retry": "false"}},
    ],
)
async def test_a_model_without_vision_is_told_what_it_cannot_see(host, refusal):
    server = host("OPENROUTER", chat_call("camera"), refusal, chat_call("camera"), chat_say("I cannot see."))
    await look("openrouter/x")
    last = json.dumps(server.requests[-1]["body"])
    assert (len(server.requests), last.count("cannot see pictures"), "AAAA" in last) == (4, 2, False)
