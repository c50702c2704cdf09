"""`memory`: the notes that an agent keeps for one user."""

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.schema import TEXT
from forge_agent.core.tool import Call, ToolBox
from forge_agent.tools.parts import define
from forge_agent.tools.workspace import Workspace

MAX_CHARS = 25_000  # of all one user's notes, so that one call can return them whole
_ACTION = {"action": {"enum": ["read", "save", "delete"]}}
_NOTE = {"name": TEXT | {"minLength": 1, "maxLength": 100}, "text": TEXT | {"minLength": 1}}


def memory_tool(workspace: Workspace) -> ToolBox:
    store, owner = workspace.memory, workspace.memory_owner

    async def run(call: Call) -> str:
        notes = await store.read(owner)
        match call.arguments:
            case {"action": "read"}:
                return _listed(notes) or "There are no notes yet."
            case {"action": "save", "name": name, "text": text}:
                if len(_listed(notes | {name: text})) > MAX_CHARS:
                    raise ToolError(f"The notes would pass {MAX_CHARS:,} characters. Shorten or delete some.")
                await store.save(owner, name, text)
                return f"Replaced this note:\n{notes[name]}" if name in notes else "Saved."
            case {"action": "delete", "name": name}:
                if name not in notes:
                    raise ToolError(f"There is no note '{name}'. {suggestion(name, notes)}")
                await store.delete(owner, name)
                return "Deleted."
        raise ToolError("`save` needs a name and a text, and `delete` needs a name.")

    tool = define(
        "memory", run, lambda _: workspace.permissions.require("memory"), _ACTION, _NOTE, sequential=True
    )
    return ToolBox((tool,))


def _listed(notes: dict[str, str]) -> str:
    return "\n\n".join(f"## {name}\n{text}" for name, text in notes.items())
