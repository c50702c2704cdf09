"""What runs in a contender's own environment: `python clients.py FUNCTION ARGUMENT…` prints its result.

Each function imports what it needs, as no environment has all of it.
"""

import asyncio
import json
import os
import resource
import subprocess
import sys
import time
from contextlib import aclosing
from importlib import metadata
from pathlib import Path
from statistics import median

MODEL = "claude-sonnet-5-6"
SYSTEM = "Read what you are asked to."


async def version(package):
    return metadata.version(package)


async def command(*argv):
    """Started from this small process, since a child's peak memory is never less than its parent's."""
    began = time.perf_counter()
    subprocess.run(argv, stdout=subprocess.DEVNULL, check=True)
    return _spent(began, resource.RUSAGE_CHILDREN)


def _spent(began, who=resource.RUSAGE_SELF):
    peak = resource.getrusage(who).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {"seconds": time.perf_counter() - began, "bytes": peak}


async def _seconds(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def read(path: str) -> str:
    """Read a file."""
    return "some line of text from a file 1\n" * 64


async def _cpu_per_step(perform, steps):
    await perform("Take 2 steps")  # imports and the connection are no part of a step
    began = time.process_time()
    assert await perform(f"Take {steps} steps") == "Done."
    return (time.process_time() - began) / int(steps)


async def smithy_steps(steps):
    from forge_agent import AgentConfig, Tool, ToolBox, create_agent
    from forge_agent.gateway.gateway import Gateway
    from forge_agent.runtime.log import RunLog

    schema = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
    tools = ToolBox((Tool("read", read.__doc__, schema, lambda call: read(**call.arguments)),))

    async def perform(task):
        config = AgentConfig(MODEL, SYSTEM, tools, max_turns=int(steps) + 1)
        async with create_agent(config, gateway, RunLog.here()) as agent:
            return (await agent.submit(task)).output

    async with aclosing(Gateway()) as gateway:
        return await _cpu_per_step(perform, steps)


async def sdk_steps(steps):
    import anthropic

    client = anthropic.AsyncAnthropic()
    how = {"model": MODEL, "system": SYSTEM, "max_tokens": 1000, "tools": [anthropic.beta_async_tool(read)]}

    async def perform(task):
        messages = [{"role": "user", "content": task}]
        async for stream in client.beta.messages.tool_runner(
            **how, messages=messages, stream=True, thread=False
        ):
            message = await stream.get_final_message()
        return message.content[0].text

    return await _cpu_per_step(perform, steps)


async def pydantic_ai_steps(steps):
    from pydantic_ai import Agent, UsageLimits

    agent = Agent(f"anthropic:{MODEL}", instructions=SYSTEM, tools=[read])

    async def listen(context, events):
        async for _ in events:
            pass

    async def perform(task):
        limits = UsageLimits(request_limit=None)
        return (await agent.run(task, usage_limits=limits, event_stream_handler=listen)).output

    return await _cpu_per_step(perform, steps)


async def _use(box, name, /, **arguments):
    from forge_agent import Call
    from forge_agent.core.tool import admit

    tool = next(tool for tool in box if tool.name == name)
    return await tool.run(Call(await admit(tool, arguments)))


async def own_tool(agent):
    from forge_agent import Host, load_agent
    from forge_agent.agents.launch import open_tools

    async with open_tools(load_agent(agent), Host.at()) as box:
        assert "login" in await _use(box, "group_commits", subjects=["fix: login"])
        return median([await _seconds(_use(box, "group_commits", subjects=["fix: a"])) for _ in range(500)])


async def python_tool():
    from forge_agent.safety.permissions.decide import Permissions
    from forge_agent.safety.sandbox.sandbox import Sandbox
    from forge_agent.tools.registry import builtin_tools
    from forge_agent.tools.workspace import Workspace

    box = builtin_tools(["python"], Workspace(Path.cwd(), Sandbox(Path.cwd()), Permissions(Path.cwd())))
    assert await _use(box, "python", code="total = 20; total + 1") == "21"
    seconds = median([await _seconds(_use(box, "python", code="print(total)")) for _ in range(500)])
    await box.aclose()
    return seconds


async def gate(agent):
    from forge_agent import check_agent

    began = time.perf_counter()
    verdict = await check_agent(agent)
    assert verdict.ok and verdict.tests_passed, verdict.findings
    return _spent(began)["seconds"]


async def search(name, pattern, *ripgrep):
    """A search's median time beside ripgrep's, then its time with no ripgrep on PATH."""
    from forge_agent import tool_box

    box, ours, theirs = tool_box("read-only"), [], []
    for _ in range(7):
        began = time.perf_counter()
        expected = subprocess.check_output(["rg", *ripgrep], stdin=subprocess.DEVNULL, text=True)
        theirs.append(time.perf_counter() - began)
        began = time.perf_counter()
        found = await _use(box, name, pattern=pattern)
        ours.append(time.perf_counter() - began)
    assert sorted(found.splitlines()) == sorted(expected.splitlines())
    os.environ["PATH"] = ""
    began = time.perf_counter()
    same = await _use(box, name, pattern=pattern) == found
    return {"ours": median(ours), "ripgrep": median(theirs), "alone": _spent(began)["seconds"], "same": same}


async def grep_once(pattern):
    from forge_agent import tool_box

    box, began = tool_box("read-only"), time.perf_counter()
    found = await _use(box, "grep", pattern=pattern)
    return {**_spent(began), "found": len(found.splitlines())}


async def query_once(sql):
    """Time `query`, with the start of its sandbox, and add up the second column."""
    from forge_agent.safety.permissions.decide import Permissions
    from forge_agent.safety.sandbox.sandbox import Sandbox
    from forge_agent.tools.registry import builtin_tools
    from forge_agent.tools.workspace import Workspace

    box = builtin_tools(["query"], Workspace(Path.cwd(), Sandbox(Path.cwd()), Permissions(Path.cwd())))
    await _use(box, "query", sql="select 1")  # loads Smithy's side, as a run has by then
    began = time.perf_counter()
    rows = (await _use(box, "query", sql=sql)).splitlines()[1:-1]
    return {**_spent(began, resource.RUSAGE_CHILDREN), "total": sum(int(row.split(",")[1]) for row in rows)}


async def duckdb_once(sql):
    """Time DuckDB, with its import."""
    began = time.perf_counter()
    import duckdb

    total = sum(row[1] for row in duckdb.sql(sql).fetchall())
    return {**_spent(began), "total": total}


async def convert_all(word):
    """Convert each file here with markitdown, its import and start-up aside, and count those with `word`."""
    from markitdown import MarkItDown

    converter, began = MarkItDown(), time.perf_counter()
    found = sum(word in converter.convert(path).markdown for path in Path().glob("[0-9]*"))
    return {**_spent(began), "found": found}


async def builtin(name, arguments, expected):
    from forge_agent import Host, SmithyError, load_agent, open_agent

    async with open_agent(
        load_agent("agent"), Host.at(allow=("bash(yes)", "bash(head)")), log=False
    ) as agent:
        began = time.perf_counter()
        try:
            result = await _use(agent.config.tools, name, **json.loads(arguments))
        except SmithyError as error:
            result = str(error)
        assert expected in result, repr(result[-500:])
        return _spent(began)


async def sandbox_start(backend):
    from forge_agent.safety.sandbox.sandbox import Sandbox

    os.environ["SMITHY_SANDBOX"] = "" if backend == "none" else backend
    sandbox = Sandbox(Path.cwd(), writable=True, disabled=backend == "none")
    assert (await sandbox.run(["true"])).code == 0
    return {"seconds": median([await _seconds(sandbox.run(["true"])) for _ in range(15)])}


async def runs(count, steps):
    """Store `count` runs of the agent, each of which reads a file `steps` times. The model is a function."""
    from forge_agent import AssistantTurn, Host, Replied, ToolCallBlock, Usage, load_agent, open_agent

    async def model(request, report):
        if (step := len(request.turns) // 2) == int(steps):
            return Replied(AssistantTurn.of("Done."), "end_turn", Usage(calls=1))
        call = ToolCallBlock(f"toolu_{step}", "read", {"path": "notes.txt"})
        return Replied(AssistantTurn((call,)), "tool_use", Usage(calls=1))

    began, host = time.perf_counter(), Host.at(invoke=model, max_turns=int(steps) + 1)
    for _ in range(int(count)):
        async with open_agent(load_agent("agent"), host) as agent:
            assert (await agent.submit("Read the notes.")).output == "Done."
    return _spent(began)


async def resume():
    """From the log on disk to an agent that is ready for its next task."""
    from forge_agent import Host, load_agent, open_agent
    from forge_agent.runtime.log import RunLog

    began = time.perf_counter()
    async with open_agent(load_agent("agent"), Host.at(), RunLog.open("last")) as agent:
        assert agent.snapshot().output == "Done."
        return _spent(began)


async def open_folder():
    began = time.perf_counter()
    from forge_agent import Host, load_agent, open_agent

    async with open_agent(load_agent("agent"), Host.at()):
        return _spent(began)


if __name__ == "__main__":
    print(json.dumps(asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))))
