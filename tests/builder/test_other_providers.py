"""Builds on the providers that the builder's tools must suit."""

import json

from forge_agent import BuildOptions, Host, build_agent
from forge_agent.agents.folder.settings import Settings
from tests.support.chat_api import ChatApi, chat_call, chat_say
from tests.support.responses_api import function_call, message, response

SPEC = {"name": "reader", "systemPrompt": "Answer questions.", "permissions": {"deny": ["webfetch"]}}


async def build_on(monkeypatch, model, *replies):
    with ChatApi(*replies) as server:
        monkeypatch.setenv(f"{model.partition('/')[0].upper()}_BASE_URL", server.url)
        built = await build_agent("Answer questions.", BuildOptions(builder=model), Host.at())
    assert built.ok, built.error
    assert (built.agent.settings.model, built.agent.settings.permissions.deny) == (model, ("webfetch",))
    return server.requests[0]["body"]


async def test_a_build_on_openais_current_models(project, monkeypatch):
    replies = response(function_call("define_agent", **SPEC)), response(message("Built."))
    await build_on(monkeypatch, "openai/gpt-6.1-sol", *replies)


async def test_gemini_takes_the_schema_and_it_declares_every_setting_briefly(project, monkeypatch):
    body = await build_on(
        monkeypatch, "gemini/gemini-3.8-flash", chat_call("define_agent", **SPEC), chat_say("Built.")
    )
    schema = next(
        t["function"]["parameters"] for t in body["tools"] if t["function"]["name"] == "define_agent"
    )
    assert {field.alias for field in Settings.model_fields.values()} - set(schema["properties"]) == {
        "$schema"
    }
    assert len(json.dumps(schema)) < 3000
