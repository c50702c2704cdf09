"""`smithy memory`: see and delete what an agent remembers about a user."""

from collections.abc import Iterator
from contextlib import contextmanager

from forge_agent.agents.folder.load import find_agent, load_agent
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import bold, out
from forge_agent.core.errors import SmithyError, UsageError, suggestion
from forge_agent.core.memory import MemoryOwner, MemoryStore
from forge_agent.core.text import count


async def show_notes(flags: Flags) -> Outcome:
    with _memory(flags) as (store, owner):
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
    with _memory(flags) as (store, owner):
        notes = await store.read(owner)
        if named and named[0] not in notes:
            raise SmithyError(f"There is no note '{named[0]}'. {suggestion(named[0], notes)}")
        deleted = list(named or notes)
        for name in deleted:
            await store.delete(owner, name)
    return Outcome(data={"deleted": deleted}, show=lambda: out(f"Deleted {count(len(deleted), 'note')}."))


@contextmanager
def _memory(flags: Flags) -> Iterator[tuple[MemoryStore, MemoryOwner]]:
    host = make_host(flags)
    path = find_agent(flags.positionals[0], host.project)
    owner = MemoryOwner(str(path), host.user)
    if not (url := flags.value("db")):
        yield host.memory, owner
        return
    from forge_agent.serving.database import open_database
    from forge_agent.serving.memory import DatabaseMemory

    with open_database(url, host.project) as database:
        yield DatabaseMemory(database, load_agent(path).name), owner
