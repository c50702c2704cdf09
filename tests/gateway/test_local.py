import asyncio
import json
import os
import sys
from pathlib import Path

import pytest

from forge_agent.core.config import Config
from forge_agent.core.errors import ModelUnavailable
from forge_agent.core.events import ignore
from forge_agent.core.tool import Tool, ToolBox
from forge_agent.core.turns import UserTurn
from forge_agent.gateway.catalog import resolve
from forge_agent.gateway.gateway import Gateway
from forge_agent.gateway.local import start
from forge_agent.gateway.model import Request
from forge_agent.gateway.providers import PROVIDERS
from forge_agent.runtime.agent import create_agent
from forge_agent.runtime.config import AgentConfig
from tests.support import llama_server

GGUF = os.environ.get("SMITHY_TEST_GGUF")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    program = tmp_path / "llama-server"
    program.write_text(f"#!{sys.executable}\n{Path(llama_server.__file__).read_text()}")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


def hello(model):
    return Request(model, "", (), (UserTurn.of("Hello."),))


def assert_stopped(reply):
    with pytest.raises(ProcessLookupError):
        os.kill(json.loads(reply.turn.text)["pid"], 0)


async def test_the_default_model_is_downloaded_served_once_and_stopped(stand_in, events):
    gateway = Gateway()
    first, second = await asyncio.gather(*(gateway(hello("local"), events.append) for _ in range(2)))
    assert first == second and first.usage.cost == 0
    assert gateway.context_window("local") == 2048
    await gateway.aclose()
    assert_stopped(first)
    server, model = json.loads(first.turn.text), "unsloth/Qwen3.5-4B-GGUF:Q4_K_M"
    assert server["arguments"][:5] == ["--hf-repo", model, "--no-mmproj", "--host", "127.0.0.1"]
    assert len(server["key"]) > 40 and server["key"] not in server["arguments"]
    assert [event.message for event in events] == [
        f"Loading {model} with llama.cpp.",
        f"Downloading {model}: 0.3 GB so far.",
        f"{model} is ready, with a context of 2,048 tokens.",
    ]


def test_the_server_ends_with_its_event_loop_and_starts_again(stand_in, tmp_path):
    (model := tmp_path / "my model.gguf").touch()
    gateway = Gateway()
    for _ in range(2):
        reply = asyncio.run(gateway(hello(f"local/{model}"), ignore))
        assert json.loads(reply.turn.text)["arguments"][:2] == ["--model", str(model)]
        assert_stopped(reply)


@pytest.mark.parametrize(
    ("model", "why"),
    [("local/nobody/nothing", "no GGUF files found"), ("local/missing.gguf", "There is no model file at")],
)
async def test_a_model_that_cannot_load_says_why(stand_in, ask, model, why):
    with pytest.raises(ModelUnavailable, match=why):
        await ask(model)


async def test_a_missing_llama_cpp_gets_install_instructions(ask, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ModelUnavailable, match=r"brew install llama\.cpp"):
        await ask("local")


async def assert_uses_its_tool(model, config):
    async def weather(call):
        cities.append(call.arguments["city"])
        return "It is 17 degrees."

    cities, gateway = [], Gateway(config)
    schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    tools = ToolBox((Tool("get_weather", "Get the weather in a city.", schema, weather),))
    system = "Call the tool once, then tell the user its result."
    agent = create_agent(AgentConfig(model, system, tools, max_turns=4), gateway)
    run = await agent.submit("What is the weather in Paris?")
    await gateway.aclose()
    assert run.ok, run.error
    assert cities[0] == "Paris" and "17" in run.output and run.usage.output_tokens > 10


@pytest.mark.skipif(not GGUF, reason="needs llama-server on PATH, and a model file in SMITHY_TEST_GGUF")
@pytest.mark.timeout(600)
async def test_a_real_model_uses_a_tool_in_both_dialects(monkeypatch):
    monkeypatch.setenv("LLAMA_ARG_CTX_SIZE", "2048")
    monkeypatch.setenv("LLAMA_ARG_TOP_K", "1")  # the same answer each time
    await assert_uses_its_tool(f"local/{GGUF}", Config())
    async with start(PROVIDERS["local"], resolve(f"local/{GGUF}", Config()), ignore) as server:
        monkeypatch.setenv("LLAMA_KEY", server.key)
        provider = {"base_url": f"{server.url}/v1", "dialect": "openai", "api_key_env": "LLAMA_KEY"}
        await assert_uses_its_tool("llama/any", Config(providers={"llama": provider}))
