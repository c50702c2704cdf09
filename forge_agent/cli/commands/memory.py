"""`smithy memory`: see and delete what an agent remembers about a user."""

from forge_agent.agents.folder.load import find_agent
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import bold, out
from forge_agent.core.errors import SmithyError, UsageError, suggestion
from forge_agent.core.memory import MemoryOwner, MemoryStore
from forge_agent.core.text import count


async def show_notes(flags: Flags) -> Outcome:
    store, owner = _memory(flags)
    notes = await store.read(owner)

    def show() -> None:
        for name, text in notes.items():
            out(bold(name), f"\n{text}\n")
        if not notes:
            out("No notes.")

    return Outcome(data={"notes": [{"name": name, "text": text} for name, text in notes.items()]}, show=show)


async def delete_notes(flags: Flags) -> Outcome:
    named = flags.positionals[1:]
    if bool(named) == flags.switch("all"):
        raise UsageError("Name the note to delete, or pass --all.")
    store, owner = _memory(flags)
    notes = await store.read(owner)
    if named and named[0] not in notes:
        raise SmithyError(f"There is no note '{named[0]}'. {suggestion(named[0], notes)}")
    deleted = list(named or notes)
    for name in deleted:
        await store.delete(owner, name)
    return Outcome(data={"deleted": deleted}, show=lambda: out(f"Deleted {count(len(deleted), 'note')}."))


def _memory(flags: Flags) -> tuple[MemoryStore, MemoryOwner]:
    host = make_host(flags)
    return host.memory, MemoryOwner(str(find_agent(flags.positionals[0], host.project)), host.user)
