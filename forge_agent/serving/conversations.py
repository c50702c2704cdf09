"""What a caller can do with a served agent, whatever the protocol. Every method checks who is asking."""

import asyncio
import json
import os
import re
import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from uuid import uuid4

from forge_agent.agents.folder.load import AgentFolder, agents_home, is_agent
from forge_agent.agents.host import Host
from forge_agent.core.approval import Answer, pause_for_approval
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Event
from forge_agent.core.memory import MemoryOwner
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import printable
from forge_agent.core.turns import Block, Json, TextBlock, UserTurn
from forge_agent.runtime.calls import encodable
from forge_agent.safety.permissions.rules import path_pattern
from forge_agent.safety.sandbox.project_files import UNSEARCHED
from forge_agent.serving.database import Database
from forge_agent.serving.errors import Forbidden, NotFound, Refused, Unavailable
from forge_agent.serving.limits import DEFAULT_RATE, MAX_FILES, MAX_TEXT_CHARS, UserLimits
from forge_agent.serving.logs import delete_local_log, load_file, load_records
from forge_agent.serving.masking import MaskedText
from forge_agent.serving.memory import DatabaseMemory
from forge_agent.serving.replica import DEFAULT_JOBS, DEFAULT_TAKEOVER, Replica
from forge_agent.serving.session import Served
from forge_agent.serving.store import Store
from forge_agent.serving.tasks import Attachment, Conversation, Details, Task, TaskFilter
from forge_agent.serving.user_folders import user_folder
from forge_agent.serving.users import TRIGGER, Caller
from forge_agent.tools.documents.attach import attachments

MAX_ID_CHARS = 1000
MAX_CONVERSIONS = 4  # of attachments at once, each in a process
POLL_SECONDS = 0.25  # between looks at a task that another replica has


@dataclass(frozen=True)
class Options:
    user_approvals: bool = False  # users may answer their own waiting calls
    user_rate: int = DEFAULT_RATE
    user_daily_cost: float | None = None
    jobs: int = DEFAULT_JOBS
    takeover: float = DEFAULT_TAKEOVER


@asynccontextmanager
async def open_conversations(
    folder: AgentFolder, host: Host, database: Database, options: Options
) -> AsyncIterator["Conversations"]:
    """Work on the agent's tasks while the block runs, starting with any that were left unfinished."""
    memory = host.memory if database.is_default else DatabaseMemory(database, folder.name)
    host = replace(host, approver=pause_for_approval, approve_grants=None, memory=memory)
    host = host.denying(*await asyncio.to_thread(_rules_hiding_cases, folder, host.project))
    async with host.connected() as connected:
        limits = UserLimits(folder.name, options.user_rate, options.user_daily_cost)
        served = Served(folder, connected, database, Store(folder.name), limits)
        replica = Replica(served, options.jobs, options.takeover)
        async with replica.running():
            yield Conversations(served, replica, options)


def _rules_hiding_cases(folder: AgentFolder, project: Path) -> list[str]:
    """Hide every agent's cases. One may be a user's conversation, which must not be shown to another."""
    agents = {folder.path, *folder.roots}
    for parent, folders, _ in os.walk(project):
        folders[:] = set(folders) - UNSEARCHED
        if is_agent(Path(parent)):
            agents.add(Path(parent))
    named = f"{path_pattern(agents_home(project), project)}/*"  # also those that are built later
    return [f"read({named}/evals)", *(f"read({path_pattern(each / 'evals', project)})" for each in agents)]


class Conversations:
    """Methods raise a kind of `Refused` for the caller's mistakes, and `DatabaseError` in an outage."""

    def __init__(self, served: Served, replica: Replica, options: Options) -> None:
        self.served, self.replica, self.options = served, replica, options
        self._store, self._transact = served.store, served.database.transact
        self._converting = asyncio.Semaphore(MAX_CONVERSIONS)

    async def send(
        self,
        caller: Caller,
        text: str,
        files: Sequence[Attachment] = (),
        *,
        conversation: str | None = None,
        key: str | None = None,
        message_id: str = "",
        links: int = 0,
    ) -> Task:
        """Store a message as a task, and start on it. Once this returns, no crash can lose it.

        Without a `conversation`, it begins a new one. Sending the same `key` again, to any replica, returns
        the first task and starts nothing.
        """
        self._require_open()
        if caller.user != TRIGGER:  # a webhook's body has its own limit, and grows when it is quoted
            _check_message(text, files, conversation, message_id)
        await self._transact(self.served.limits.admit, caller.user)
        identity = [self._store.agent, caller.user, conversation, key or uuid4().hex]
        task_id = sha256(json.dumps(identity).encode()).hexdigest()[:32]
        text = encodable(text)
        turn = UserTurn((TextBlock(text), *await self._attached(files)))
        details = Details(text, tuple(_file_name(file) for file in files), message_id, links)
        name = conversation or task_id
        task = await self._transact(self._store.add, task_id, caller.user, name, details, turn)
        self.replica.wake(task.run)
        return task

    def may_approve(self, caller: Caller) -> bool:
        return caller.is_operator or self.options.user_approvals

    async def answer(
        self, caller: Caller, task_id: str, answers: Mapping[str, Answer], key: str = ""
    ) -> Task:
        """Answer waiting calls, each by its id. Sending the same `key` again changes nothing."""
        self._require_open()
        if not self.may_approve(caller):
            await self.task(caller, task_id)
            raise Forbidden("Only the operator may answer a waiting call. You can cancel the task.")
        task = await self._transact(self._store.answer, caller, task_id, answers, key)
        self.replica.wake(task.run)
        return task

    async def cancel(self, caller: Caller, task_id: str) -> Task:
        """Stop a task, on whichever replica, and return it once it has stopped."""
        task = await self._transact(self._store.cancel, caller, task_id)
        self.replica.cancel(task.id)
        return await self.wait(task)

    async def follow(self, task: Task) -> AsyncGenerator[Task | Event]:
        """Yield a task, then each change to it, until it is at rest. Pass a task that the caller was given.

        While this replica works on it, the run's events come too, from the start of that work. Secrets
        are masked in tasks and in streamed text, but not in the other events.
        """
        text = MaskedText()
        async for update in self._updates(task):
            for shown in text.filter(update):
                yield shown

    async def _updates(self, task: Task) -> AsyncGenerator[Task | Event]:
        feed, seen = self.replica.feed(task.id), 0
        yield task
        while not task.at_rest:
            if seen < len(feed.updates):
                update, seen = feed.updates[seen], seen + 1
                task = update if isinstance(update, Task) else task
                yield update
            elif not await feed.wait(POLL_SECONDS) and not self.replica.is_working_on(task.id):
                self._require_open()
                latest = await self.task(Caller(task.user), task.id)
                if seen < len(feed.updates):
                    continue
                if (current := self.replica.feed(task.id)) is not feed:
                    feed, seen = current, 0
                if latest.state != task.state:
                    yield (task := latest)

    async def wait(self, task: Task) -> Task:
        """Return the task once it is at rest."""
        async for update in self._updates(task):
            task = update if isinstance(update, Task) else task
        return task

    async def task(self, caller: Caller, task_id: str) -> Task:
        return await self._transact(self._store.task, caller, task_id)

    async def tasks(
        self, caller: Caller, wanted: TaskFilter | None = None, limit: int = 50, offset: int = 0
    ) -> tuple[list[Task], int]:
        """Return a page of the caller's tasks, the latest first, and how many there are in all."""
        wanted = wanted or TaskFilter()
        _check_name(wanted.conversation)
        _check_name(wanted.run)
        return await self._transact(self._store.tasks, caller, wanted, limit, offset)

    async def conversations(self, caller: Caller, limit: int = 50, offset: int = 0) -> list[Conversation]:
        return await self._transact(self._store.conversations, caller, limit, offset)

    async def records(self, caller: Caller, run: str) -> dict[str, list[Json]]:
        """Return a conversation's run log under the id of each task. It holds the agent's instructions."""
        await self._transact(self._store.require_visible, caller, run)
        return await self._transact(load_records, run)

    async def file(self, caller: Caller, run: str, name: str) -> bytes:
        """Return a picture or a long result from a conversation's run."""
        await self._transact(self._store.require_visible, caller, run)
        if not name.isprintable() or (data := await self._transact(load_file, run, name)) is None:
            raise NotFound("There is no such file.")
        return data

    async def delete(self, caller: Caller, run: str) -> None:
        """Delete a conversation from the database, and its run log from this machine."""
        await self._transact(self._store.delete, caller, run)
        delete_local_log(run)

    async def notes(self, caller: Caller) -> dict[str, str]:
        """Return what the agent remembers about the caller."""
        return await self.served.host.memory.read(MemoryOwner(str(self.served.folder.path), caller.user))

    async def forget(self, caller: Caller, note: str) -> None:
        await self.served.host.memory.delete(MemoryOwner(str(self.served.folder.path), caller.user), note)

    def folder_of(self, caller: Caller) -> Path | None:
        """Return the folder of the files that the agent makes for the caller, if they have one."""
        return user_folder(self.served.folder, self.served.host.project, self.served.database, caller.user)

    def _require_open(self) -> None:
        if self.replica.stopping:
            raise Unavailable("This server is stopping. A task that it accepted goes on when a server is up.")

    async def _attached(self, files: Sequence[Attachment]) -> tuple[Block, ...]:
        """Convert files for the model. Meanwhile they lie in Smithy's home, which no agent can read."""
        if not files:
            return ()
        smithy_home().mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="upload-", dir=smithy_home()) as folder:
            paths = [Path(folder, str(number), _file_name(file)) for number, file in enumerate(files)]
            for path, file in zip(paths, files, strict=True):
                path.parent.mkdir()
                path.write_bytes(file.data)
            try:
                async with self._converting:
                    return await attachments(paths, no_sandbox=self.served.host.no_sandbox)
            except SmithyError as error:
                raise Refused(re.sub(rf"{re.escape(folder)}/\d+/", "", str(error))) from None


def _check_message(text: str, files: Sequence[Attachment], conversation: str | None, message_id: str) -> None:
    _check_name(conversation)
    if len(message_id) > MAX_ID_CHARS:
        raise Refused(f"A message's id has at most {MAX_ID_CHARS:,} characters.")
    if empty := [_file_name(file) for file in files if not file.data]:
        raise Refused(f"The attachment {empty[0]} is empty. Send it again.")
    if not text.strip() and not files:
        raise Refused("The message is empty.")
    if len(text) > MAX_TEXT_CHARS or len(files) > MAX_FILES:
        raise Refused(f"A message may have at most {MAX_TEXT_CHARS:,} characters and {MAX_FILES} files.")


def _check_name(name: str | None) -> None:
    if name is not None and not (name.isprintable() and 0 < len(name) <= 200):
        raise Refused("A conversation's id has from 1 to 200 printable characters.")


def _file_name(file: Attachment) -> str:
    """Keep the end of the name that the client gave, with no folder."""
    name = PureWindowsPath(file.name).name.strip(". ")  # this splits at both kinds of slash
    return printable(name).encode()[-200:].decode(errors="ignore") or "file"
