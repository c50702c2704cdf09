"""The real gateway against the strict API, which fails any test in which it rejects a request."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from forge_agent.core.config import Config
from forge_agent.core.events import ToolStarted
from forge_agent.gateway.gateway import Gateway
from forge_agent.runtime.history import fork, rewind
from forge_agent.runtime.log import RunLog
from tests.runtime.scripts import agent_on, results_in, tool
from tests.support.strict_api import call, say, together


def blocks_of(body, kind):
    return [block for message in body["messages"] for block in message["content"] if block["type"] == kind]


@pytest.mark.timeout(600)  # the longest test on a busy machine
def test_a_run_killed_at_any_of_100_points_resumes_to_the_same_result(api, tmp_path):
    def model(body):
        plan = {0: "ab", 2: "c", 3: "de"}.get(len(blocks_of(body, "tool_result")))
        return together(*(call("mark", text=text) for text in plan)) if plan else say("All five.")

    api(model)
    command = [sys.executable, "-m", "tests.runtime.killed", tmp_path]
    driver = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    runs = [json.loads(line) for line in driver.stdout.splitlines()]

    assert len(runs) == 100, driver.stderr
    assert {(run["status"], run["ok"], run["output"]) for run in runs} == {
        (-signal.SIGKILL, True, "All five.")
    }
    for run in runs:
        for text, result in zip("abcde", run["results"], strict=True):
            assert run["marks"].count(text) in ((1,) if result == "marked" else (0, 1))
            assert result == "marked" or "interrupted while it ran" in result
    assert any(result != "marked" for run in runs for result in run["results"])


async def test_thinking_goes_back_untouched_after_an_interrupt_a_fork_and_a_rewind(api):
    server = api(call("echo"), call("echo"), say("One."), say("Two."), say("Three."))
    async with agent_on(None, tool("echo")) as agent:
        leave = agent.subscribe(lambda event: isinstance(event, ToolStarted) and agent.abort())
        assert (await agent.submit("Go.")).phase == "aborted"
        leave()
        assert (await agent.submit("Go on.")).output == "One."
    async with agent_on(None, tool("echo"), log=fork(agent.log, 2)) as copy:
        assert (await copy.resume()).output == "Two."
    rewind(log := RunLog.open(agent.log.id), 1)
    async with agent_on(None, tool("echo"), log=log) as rewound:
        assert (await rewound.resume()).output == "Three."

    assert [len(blocks_of(request["body"], "thinking")) for request in server.requests] == [0, 1, 2, 2, 1]


@pytest.mark.parametrize("change", ["system", "tools", "model", "tier"])
async def test_old_thinking_is_dropped_when_the_agent_has_changed_between_runs(api, change):
    server = api(call("echo"), say("One."), call("echo"), say("Two."))
    async with agent_on(None, tool("echo")) as agent:
        await agent.submit("Go.")
    gateway = Gateway(Config(models={"balanced": "fast"} if change == "tier" else {}))
    tools = [tool("echo"), tool("new")] if change == "tools" else [tool("echo")]
    config = {"system": {"system": "Be brief."}, "model": {"model": "fast"}}.get(change, {})
    async with agent_on(gateway, *tools, log=RunLog.open("last"), **config) as edited:
        assert (await edited.submit("Again.")).output == "Two."
    await gateway.aclose()

    assert [len(blocks_of(request["body"], "thinking")) for request in server.requests] == [0, 1, 0, 1]


async def test_a_run_goes_on_through_compactions(api):
    steps = iter([*(call("echo", text="word " * 300) for _ in range(20)), say("Done.")])
    server = api(lambda body: next(steps) if body.get("tools") else say("Echoed a lot."))
    async with agent_on(None, tool("echo"), context_window=8192) as agent:
        done = await agent.submit("Echo.")

    assert done.output == "Done."
    assert "Echoed a lot." in done.turns[1].text
    assert done.usage.calls == len(server.requests) > 21


async def test_a_fallback_is_not_sent_the_first_models_thinking(api):
    def model(body):
        if "haiku" in body["model"]:
            return say("Rescued.")
        return {"status": 529} if len(body["messages"]) > 1 else call("echo")

    server = api(model)
    async with agent_on(None, tool("echo"), fallbacks=("fast",)) as agent:
        assert (await agent.submit("Go.")).output == "Rescued."

    assert blocks_of(server.requests[-1]["body"], "thinking") == []


@pytest.mark.parametrize("fault", [{"cut": 6}, {"eof": 8}, {"error": 6}, {"stop_reason": "max_tokens"}])
async def test_no_tool_runs_from_a_reply_that_broke_off(api, fault, monkeypatch):
    monkeypatch.setattr("forge_agent.gateway.gateway.BUSY_DELAYS", (0, 0, 0))
    api({**call("echo", text="broken"), **fault}, call("echo", text="whole"), say("Done."))
    async with agent_on(None, tool("echo")) as agent:
        done = await agent.submit("Go.")

    assert [result.output for result in results_in(done.turns)] == ["whole"]


async def test_nine_tenths_of_a_50_step_runs_input_is_read_from_the_cache(api):
    async def read(call):
        return "line of a file\n" * 140

    api(*(call("read") for _ in range(49)), say("Done."))
    async with agent_on(None, tool("read", read)) as agent:
        usage = (await agent.submit("Read.")).usage

    assert usage.calls == 50
    assert usage.cache_read_tokens / usage.prompt_tokens >= 0.9
