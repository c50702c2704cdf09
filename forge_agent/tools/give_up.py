"""`give_up`: ends the task as failed, so that an unattended run does not exit 0 with an apology."""

from forge_agent.core.errors import GaveUp
from forge_agent.core.schema import TEXT
from forge_agent.core.tool import Call, ToolBox
from forge_agent.tools.parts import define
from forge_agent.tools.workspace import Workspace


def give_up_tool(workspace: Workspace) -> ToolBox:
    async def run(call: Call) -> str:
        raise GaveUp(f"The agent gave up: {call.arguments['reason']}")

    require, reason = workspace.permissions.require, {"reason": TEXT | {"minLength": 1}}
    return ToolBox((define("give_up", run, lambda _: require("give_up"), reason, {}, sequential=True),))
