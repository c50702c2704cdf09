"""The one tool type. Policy, such as a hook or a permission, is a function from a Tool to a Tool."""

import math
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from forge_agent.core.approval import Answer
from forge_agent.core.errors import ToolError
from forge_agent.core.events import Fact, FileSeen, Listener, ignore
from forge_agent.core.long_results import LongResults
from forge_agent.core.schema import schema_faults
from forge_agent.core.turns import ImageBlock, Json, ToolCallBlock, Turn


@dataclass(frozen=True)
class Call:
    """One use of a tool. The arguments have been checked against its schema."""

    arguments: Json
    report: Listener = ignore  # adds an event to the run
    funds: Callable[[], float | None] = lambda: None  # the dollars left in the run's budget, if it has one
    history: tuple[Turn, ...] = ()  # the conversation so far
    show: Callable[[ImageBlock], None] = lambda picture: None  # adds a picture to the result
    long_results: LongResults | None = None  # where the run stores results too long for the model
    seen: Callable[[], Mapping[str, FileSeen]] = dict  # by path, what the model last saw
    began: float = math.inf  # when the run began, in seconds since the epoch
    counted: Callable[[], tuple[str, ...]] | None = None  # the task's calls toward `maxCalls`, so far
    # For a subagent that paused and now goes on: its run so far, and the answers to its waiting calls.
    progress: tuple[Fact, ...] = ()
    answers: Mapping[str, Answer] = field(default_factory=dict)


async def _admit_all(arguments: Json) -> Json:
    return arguments


@dataclass(frozen=True)
class Tool:
    """A reply's calls are admitted one at a time, then run side by side.

    `admit` returns the arguments to run with, or raises `Denied` or `Paused`. `run` returns the text for
    the model, or raises. A `sequential` tool waits for the calls before it, and those after wait for it.
    """

    name: str
    description: str
    parameters: Json
    run: Callable[[Call], Awaitable[str]]
    admit: Callable[[Json], Awaitable[Json]] = _admit_all
    sequential: bool = False
    max_chars: int = 100_000  # the model gets the two ends of a longer result, and the run keeps the whole
    checked_against: Json | None = None  # a looser schema than `parameters`, for a tool that checks the rest
    tidy: Callable[[Json], Json] = dict  # normalises a model's arguments before anything checks them
    # May raise `Denied` before `admit` asks anyone. It also gets the calls that are admitted but yet to run.
    precheck: Callable[[Call, Sequence[ToolCallBlock]], None] = lambda call, ahead: None

    @property
    def definition(self) -> Json:
        return {"name": self.name, "description": self.description, "input_schema": self.parameters}


async def admit(tool: Tool, arguments: Json) -> Json:
    """Check the arguments against the tool's schema and its policy, and return those to run it with."""
    arguments = tool.tidy(arguments) if isinstance(arguments, dict) else arguments
    if faults := schema_faults(tool.checked_against or tool.parameters, arguments):
        raise ToolError(f"Bad arguments for {tool.name}: {'; '.join(faults)}")
    return await tool.admit(arguments)


@dataclass(frozen=True)
class ToolBox:
    """Tools, and what to do when they are no longer needed."""

    tools: tuple[Tool, ...] = ()
    closers: tuple[Callable[[], Awaitable[None]], ...] = ()

    def __iter__(self) -> Iterator[Tool]:
        return iter(self.tools)

    def __len__(self) -> int:
        return len(self.tools)

    def __add__(self, other: "ToolBox") -> "ToolBox":
        return ToolBox(self.tools + other.tools, self.closers + other.closers)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(tool.name for tool in self.tools)

    def map(self, wrap: Callable[[Tool], Tool]) -> "ToolBox":
        return ToolBox(tuple(map(wrap, self.tools)), self.closers)

    async def aclose(self) -> None:
        """Stop the processes that the tools started."""
        async with AsyncExitStack() as closing:  # each is closed even if another fails
            for close in self.closers:
                closing.push_async_callback(close)
