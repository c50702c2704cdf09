"""`todo_set` and `todo_read`: the agent's own list of steps."""

from forge_agent.core.schema import TEXT, object_schema
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json, Turn, calls_with_results
from forge_agent.tools.parts import define
from forge_agent.tools.workspace import Workspace

_MARKS = {"pending": "[ ]", "in_progress": "[>]", "done": "[x]"}
_ITEM = object_schema({"text": TEXT | {"maxLength": 250}}, {"status": {"enum": list(_MARKS)}})


def todo_tools(workspace: Workspace) -> ToolBox:
    latest: list[Json] | None = None

    async def todo_read(call: Call) -> str:
        items = _last_set(call.history) if latest is None else latest
        lines = (f"{_MARKS[item.get('status', 'pending')]} {item['text']}" for item in items)
        return "\n".join(lines) or "The list is empty."

    async def todo_set(call: Call) -> str:
        nonlocal latest
        latest = call.arguments["items"]
        return await todo_read(call)

    require = workspace.permissions.require
    whole_list = {"items": {"type": "array", "items": _ITEM, "maxItems": 100}}
    return ToolBox(
        (
            define("todo_set", todo_set, lambda _: require("todo_set"), whole_list, {}, sequential=True),
            define("todo_read", todo_read, lambda _: require("todo_read"), {}, {}),
        )
    )


def _last_set(history: tuple[Turn, ...]) -> list[Json]:
    """Recover the list from the last `todo_set` call, for a run that was resumed."""
    done = (call for call, result in calls_with_results(history) if result and not result.is_error)
    calls = [call for call in done if call.name == "todo_set"]
    return calls[-1].input["items"] if calls else []
