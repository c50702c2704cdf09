"""A model that follows a script, and refuses any request that the real API would."""

from itertools import count

from forge_agent.core.events import Replied
from forge_agent.core.tool import Tool, ToolBox
from forge_agent.core.turns import AssistantTurn, TextBlock, ToolCallBlock, ToolResultBlock
from forge_agent.core.usage import Usage
from forge_agent.runtime.agent import create_agent
from forge_agent.runtime.config import AgentConfig
from tests.support.strict_api import problem

USAGE = Usage(calls=1, input_tokens=10, output_tokens=5, cost=0.25)
_ids = count(1)


def reply(*blocks, stop, usage=USAGE):
    return Replied(AssistantTurn(blocks), stop, usage)


def says(text, stop="end_turn"):
    return reply(TextBlock(text), stop=stop)


def use(name, /, **arguments):
    return ToolCallBlock(f"call_{next(_ids)}", name, arguments)


def calls(*blocks):
    return reply(*blocks, stop="tool_use")


def objection(turns):
    return problem({"max_tokens": 1, "messages": [turn.message for turn in turns]})


class Script:
    """Each step is a reply or an exception. A single function gives one for each request."""

    def __init__(self, *steps):
        queue = iter(steps)
        self.next = steps[0] if steps and callable(steps[0]) else lambda _: next(queue)
        self.requests = []

    async def __call__(self, request, report):
        assert objection(request.turns) is None
        self.requests.append(request)
        step = self.next(request)
        if isinstance(step, Exception):
            raise step
        return step


def tool(name, run=None, parameters=None, **options):
    async def echo(call):
        return str(call.arguments.get("text", name))

    return Tool(name, f"The {name} tool.", parameters or {"type": "object"}, run or echo, **options)


def agent_on(model, /, *tools, log=None, **config):
    return create_agent(AgentConfig(tools=ToolBox(tools), **config), model, log)


def results_in(turns):
    return [block for turn in turns for block in turn.blocks if isinstance(block, ToolResultBlock)]
