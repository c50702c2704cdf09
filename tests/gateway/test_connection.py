import base64
import json
import struct
import zlib
from functools import partial

import pytest

from forge_agent.core.config import Config
from forge_agent.core.errors import ModelUnavailable
from tests.support.chat_api import ChatApi, chat_say, message_events, sse

HI = message_events(
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "Hi."}}
)
AMBIENT = (
    "ANTHROPIC_API_KEY",
    "ANTHROPIC_AUTH_TOKEN",
    "OPENAI_API_KEY",
    "OPENAI_ADMIN_KEY",
    "OPENAI_ORG_ID",
    "OPENAI_PROJECT_ID",
)


@pytest.fixture(autouse=True)
def keys_of_the_makers(monkeypatch):
    for name in AMBIENT:
        monkeypatch.setenv(name, f"ambient-{name}")
    for name in ("ANTHROPIC_CUSTOM_HEADERS", "OPENAI_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "X-Team-Key: ambient-header\nauthorization: Bearer ambient-bearer")


def only_request(server):
    (request,) = server.requests
    assert "ambient" not in json.dumps(request)
    return request


def aws_frame(event):
    """One message in AWS's binary event stream."""
    fields = {b":event-type": b"chunk", b":message-type": b"event"}
    headers = b"".join(bytes([len(k)]) + k + struct.pack(">BH", 7, len(v)) + v for k, v in fields.items())
    payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return message + struct.pack(">I", zlib.crc32(message))


@pytest.mark.parametrize("name", ["lab", "openai", "anthropic"])
@pytest.mark.parametrize(("dialect", "reply"), [("openai", chat_say("Hi.")), ("anthropic", sse(HI))])
@pytest.mark.parametrize(("variable", "sent"), [("LAB_KEY", "key-of-the-lab"), (None, "not-needed")])
async def test_a_provider_of_your_own_gets_its_key_and_no_other(
    ask, monkeypatch, name, dialect, reply, variable, sent
):
    monkeypatch.setenv("LAB_KEY", "key-of-the-lab")
    with ChatApi(reply) as server:
        config = Config(
            providers={name: {"base_url": server.url, "dialect": dialect, "api_key_env": variable}}
        )
        answer = await ask(f"{name}/big", config=config)
    assert (answer.turn.text, answer.usage.cost) == ("Hi.", None)
    assert only_request(server)["headers"]["authorization"] == f"Bearer {sent}"


@pytest.mark.parametrize(
    ("name", "sent"),
    [("gemini", "key-of-gemini"), ("openrouter", "key-of-openrouter"), ("ollama", "not-needed")],
)
async def test_a_short_name_gets_its_key_and_no_other(host, ask, name, sent):
    server = host(name.upper(), chat_say("Hi."))
    await ask(f"{name}/x")
    assert only_request(server)["headers"]["authorization"] == f"Bearer {sent}"


async def test_another_providers_key_never_stands_in(ask):
    with pytest.raises(ModelUnavailable, match="Set OPENROUTER_API_KEY"):
        await ask("openrouter/x")


@pytest.mark.parametrize(("maker", "reply"), [("OPENAI", chat_say("Hi.")), ("ANTHROPIC", sse(HI))])
async def test_a_maker_gets_its_own_settings(host, ask, monkeypatch, maker, reply):
    server = host(maker, reply)
    monkeypatch.setenv(f"{maker}_CUSTOM_HEADERS", "X-Team: blue")
    await ask(f"{maker.lower()}/claude-haiku-5-5")
    headers = server.requests[0]["headers"]
    assert (headers["authorization"], headers["x-team"]) == (f"Bearer key-of-{maker.lower()}", "blue")


async def test_foundry(host, ask):
    server = host("ANTHROPIC_FOUNDRY", sse(HI))
    reply = await ask("foundry/claude-sonnet-5-6")
    assert (reply.turn.text, reply.usage.cost) == ("Hi.", pytest.approx(0.003))
    assert only_request(server)["headers"]["api-key"] == "key-of-anthropic_foundry"


async def test_bedrock(host, ask, monkeypatch):
    pytest.importorskip("boto3")
    server = host("ANTHROPIC_BEDROCK", {"data": b"".join(map(aws_frame, HI))})
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "token-of-bedrock")
    reply = await ask("bedrock/global.anthropic.claude-sonnet-5-6")
    assert (reply.turn.text, reply.usage.cost) == ("Hi.", pytest.approx(0.003))
    request = only_request(server)
    assert request["path"] == "/model/global.anthropic.claude-sonnet-5-6/invoke-with-response-stream"
    assert request["headers"]["authorization"] == "Bearer token-of-bedrock"
    assert "cache_control" in request["body"]["messages"][-1]["content"][-1]
    assert "cache_control" not in request["body"]


async def test_vertex(host, ask, monkeypatch):
    pytest.importorskip("google.auth")
    import anthropic

    server = host("ANTHROPIC_VERTEX", sse(HI))
    signed_in = partial(anthropic.AsyncAnthropicVertex, access_token="token-of-vertex", project_id="mine")
    monkeypatch.setattr(anthropic, "AsyncAnthropicVertex", signed_in)
    with pytest.raises(ModelUnavailable, match="CLOUD_ML_REGION"):
        await ask("vertex/claude-sonnet-5-6")
    monkeypatch.setenv("CLOUD_ML_REGION", "global")
    reply = await ask("vertex/claude-sonnet-5-6")
    assert (reply.turn.text, reply.usage.cost) == ("Hi.", pytest.approx(0.003))
    assert only_request(server)["path"].endswith("/anthropic/models/claude-sonnet-5-6:streamRawPredict")


async def test_an_older_claude_on_bedrock_gets_the_api_version_that_it_knows(host, ask, monkeypatch):
    pytest.importorskip("boto3")
    host("ANTHROPIC_BEDROCK", {"data": b"".join(map(aws_frame, HI))})
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "token-of-bedrock")
    assert (await ask("bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0")).turn.text == "Hi."
