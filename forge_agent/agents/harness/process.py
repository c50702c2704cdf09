"""One CLI process, from a conversation to its answer. Its MCP calls become replies that ask for a tool."""

import asyncio
import itertools
import json
import os
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from mcp import types
from mcp.server.lowlevel import Server

from forge_agent.agents.harness.clis import Cli
from forge_agent.agents.mcp_server import serve_http
from forge_agent.core.errors import ModelUnavailable, ToolError
from forge_agent.core.events import Event, Listener, Replied, Spent
from forge_agent.core.listening import LOOPBACK
from forge_agent.core.resources import prompt
from forge_agent.core.schema import object_schema
from forge_agent.core.text import clip
from forge_agent.core.turns import (
    AssistantTurn,
    ImageBlock,
    TextBlock,
    ToolCallBlock,
    ToolResultBlock,
    Turn,
)
from forge_agent.core.usage import Usage
from forge_agent.gateway.model import Request
from forge_agent.gateway.pictures import replace_pictures
from forge_agent.runtime.calls import MAX_RESULT_CHARS
from forge_agent.runtime.reducer import without_thinking
from forge_agent.safety.process.process import Process, start_process
from forge_agent.tools.mcp.shapes import tool_result

GRACE = 5  # seconds for the CLI to finish the reply that a call is part of, or to exit

VIEW_PICTURE = "smithy_view_picture"


class HarnessProcess:
    """One running CLI. It takes its task as text, so it fetches pictures with an extra tool, VIEW_PICTURE."""

    def __init__(self, cli: Cli) -> None:
        self._cli, self._stack = cli, AsyncExitStack()
        self._inbox: asyncio.Queue[Event | ToolCallBlock | Exception | None] = asyncio.Queue()
        self._waiting: dict[str, asyncio.Future[ToolResultBlock]] = {}
        self._line_read = asyncio.Condition()
        self._reported = Usage()
        self._pictures = [picture for turn in cli.request.turns for picture in turn.pictures]

    async def start(self) -> Self:
        cli, task = self._cli, _as_text(self._cli.request.turns)
        async with AsyncExitStack() as stack:
            # It runs in an empty folder, where there is no project's config to find.
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="smithy-harness-")))
            (system := folder / "system.md").write_text(cli.request.system, encoding="utf-8")
            server = Server("smithy", on_list_tools=self._list_tools, on_call_tool=self._call_tool)
            tools = await stack.enter_async_context(serve_http(server))
            argv, added = cli.command(system, tools)
            argv += [f"--model={cli.model}"] if cli.model else []
            direct = ",".join(filter(None, (os.getenv("no_proxy") or os.getenv("NO_PROXY"), LOOPBACK)))
            env = {**os.environ, **added, "SMITHY_TOKEN": tools.token, "no_proxy": direct, "NO_PROXY": direct}
            try:
                process = await start_process(argv, cwd=folder, env=env, merge=True, scratch=folder)
            except ToolError as error:
                raise ModelUnavailable(f"{error} Run: npm install -g {cli.package}") from None
            stack.push_async_callback(process.stop)
            stack.callback(asyncio.create_task(self._listen(process)).cancel)
            process.stdin.write(task.encode(errors="replace"))
            process.stdin.close()
            self._stack = stack.pop_all()
        return self

    def deliver(self, request: Request) -> bool:
        """Answer the waiting call, if its result is all that is new in `request`."""
        match request.turns[-1].blocks:
            case [ToolResultBlock() as result] if result.call_id in self._waiting:
                self._waiting.pop(result.call_id).set_result(result)
                return True
        return False

    async def reply(self, report: Listener) -> Replied:
        cli = self._cli
        try:
            while (item := await self._inbox.get()) is not None:
                if isinstance(item, ToolCallBlock):
                    text, cli.text = cli.text, ""
                    return Replied(AssistantTurn((TextBlock(text), item)), "tool_use", self._new_usage())
                if isinstance(item, Exception):
                    raise ModelUnavailable(
                        f"{cli.request.model} failed: {str(item).rstrip('.')}. If it is logged out, run "
                        f"`{cli.login}`; if it is old, `npm install -g {cli.package}`."
                    ) from item
                report(item)
        except BaseException:
            if cli.usage != self._reported:
                report(Spent(self._new_usage()))
            raise
        return Replied(AssistantTurn.of(cli.text), str(cli.stop), self._new_usage())

    async def aclose(self) -> None:
        await self._stack.aclose()

    def _new_usage(self) -> Usage:
        """Return what was used since the last reply."""
        now, before = self._cli.usage.to_json(), self._reported.to_json()
        self._reported = self._cli.usage
        return replace(
            self._reported,
            **{key: value - (before[key] or 0) for key, value in now.items() if value is not None},
        )

    async def _listen(self, process: Process) -> None:
        other_output = ""
        try:
            while not self._cli.stop:
                if not (line := (await process.stdout.readline()).decode(errors="replace")):
                    raise EOFError(
                        f"It ended with status {await process.wait()} and no answer. {other_output}".strip()
                    )
                if not line.startswith("{"):
                    other_output = clip(other_output + line, 1000)
                elif event := self._cli.read(json.loads(line)):
                    self._inbox.put_nowait(event)
                async with self._line_read:
                    self._line_read.notify_all()
        except Exception as error:
            return self._inbox.put_nowait(error)
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), GRACE)
        return self._inbox.put_nowait(None)

    async def _list_tools(self, context: object, request: object) -> types.ListToolsResult:
        whole = {"anthropic/maxResultSizeChars": 2 * MAX_RESULT_CHARS}  # or a long result is put in a file
        tools = [types.Tool(**tool, _meta=whole) for tool in self._cli.request.tools]
        if self._pictures:
            schema = object_schema({"number": {"type": "integer"}})
            tools.append(
                types.Tool(name=VIEW_PICTURE, description=prompt("harness/view-picture"), input_schema=schema)
            )
        return types.ListToolsResult(tools=tools)

    async def _call_tool(self, context: object, asked: types.CallToolRequestParams) -> types.CallToolResult:
        if asked.name == VIEW_PICTURE:
            return tool_result(self._view_picture((asked.arguments or {}).get("number")))
        with suppress(TimeoutError):  # a call can arrive before its reply has ended and been priced
            async with asyncio.timeout(GRACE), self._line_read:
                await self._line_read.wait_for(lambda: not self._cli.mid_reply)
        call = ToolCallBlock(f"call_{os.urandom(8).hex()}", asked.name, asked.arguments or {})
        self._waiting[call.id] = waiting = asyncio.get_running_loop().create_future()
        self._inbox.put_nowait(call)
        try:
            result = await waiting
        finally:  # if the CLI gave up on the call, a new process is told of its result
            self._waiting.pop(call.id, None)
        return tool_result(result)

    def _view_picture(self, number: object) -> ToolResultBlock:
        if not isinstance(number, int) or not 1 <= number <= len(self._pictures):
            return ToolResultBlock("", f"Give a number from 1 to {len(self._pictures)}.", is_error=True)
        return ToolResultBlock("", f"Picture {number}:", pictures=(self._pictures[number - 1],))


def _as_text(turns: tuple[Turn, ...]) -> str:
    numbers = itertools.count(1)

    def mention(picture: ImageBlock) -> str:
        return f"[Picture {next(numbers)}: call {VIEW_PICTURE} to see it.]"

    turns = tuple(replace_pictures(turn, mention) for turn in without_thinking(turns))
    if len(turns) == 1 and (text := turns[0].text) and not text.lstrip().startswith("/"):  # not a command
        return "\n\n".join(block.to_json().get("text", "") for block in turns[0].blocks)
    messages = (json.dumps(turn.message, ensure_ascii=False) for turn in turns)
    return prompt("harness/conversation", messages="\n".join(messages))
