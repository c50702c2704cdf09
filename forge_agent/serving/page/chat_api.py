"""The page's routes for anyone who is signed in. `Conversations` keeps each caller to what is theirs."""

import asyncio
from dataclasses import asdict

from pydantic import Base64Bytes, BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from forge_agent.core.approval import Answer
from forge_agent.core.turns import Json
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import NotFound
from forge_agent.serving.limits import MAX_FILES
from forge_agent.serving.masking import masked
from forge_agent.serving.page.live import LiveTurn
from forge_agent.serving.page.marks import marks_in, set_mark
from forge_agent.serving.page.messages import PAGE_SIZE, json_line, read_body, read_offset
from forge_agent.serving.page.turns import turn
from forge_agent.serving.tasks import Attachment, TaskFilter
from forge_agent.serving.user_folders import list_files, read_file
from forge_agent.serving.users import Caller

MAX_NOTE_CHARS = 4000

_PICTURE_KINDS = ("png", "jpeg", "gif", "webp")  # none of which can hold a script


class _File(BaseModel):
    name: str
    data: Base64Bytes


class _NewMessage(BaseModel):
    text: str
    key: str  # the same when the browser sends it again
    files: list[_File] = []
    conversation: str | None = None


class _Decision(BaseModel):
    call: str
    approve: bool
    reason: str = Field("", max_length=MAX_NOTE_CHARS)


class _Mark(BaseModel):
    note: str | None = Field(max_length=MAX_NOTE_CHARS)


class _Note(BaseModel):
    name: str


class ChatApi:
    def __init__(self, conversations: Conversations) -> None:
        self._conversations = conversations

    async def about(self, request: Request, caller: Caller) -> Json:
        folder = self._conversations.served.folder
        return {
            "agent": folder.name,
            "description": folder.description,
            "user": caller.user,
            "operator": caller.is_operator,
            "mayApprove": self._conversations.may_approve(caller),
            "hasFolder": self._conversations.folder_of(caller) is not None,
            "maxFiles": MAX_FILES,
        }

    async def list_conversations(self, request: Request, caller: Caller) -> Json:
        own = Caller(caller.user)  # the operator finds other people's among the runs
        found = await self._conversations.conversations(own, PAGE_SIZE + 1, read_offset(request))
        return {"items": list(map(asdict, found[:PAGE_SIZE])), "more": len(found) > PAGE_SIZE}

    async def show_conversation(self, request: Request, caller: Caller) -> Json:
        run = request.path_params["run"]
        tasks, _ = await self._conversations.tasks(caller, TaskFilter(run=run), limit=2**31 - 1)
        records = await self._conversations.records(caller, run)
        marks = await marks_in(self._conversations, caller, run)
        turns = (
            turn(task, records.get(task.id, []), marks.get(task.id), detailed=caller.is_operator)
            for task in sorted(tasks, key=lambda task: task.created)
        )
        return {"turns": await asyncio.to_thread(list, turns)}

    async def delete_conversation(self, request: Request, caller: Caller) -> None:
        await self._conversations.delete(caller, request.path_params["run"])

    async def picture(self, request: Request, caller: Caller) -> Response:
        name = request.path_params["name"]
        if (kind := name.rpartition(".")[2]) not in _PICTURE_KINDS:
            raise NotFound("There is no such picture.")
        data = await self._conversations.file(caller, request.path_params["run"], name)
        return Response(data, media_type=f"image/{kind}")

    async def send(self, request: Request, caller: Caller) -> Json:
        message = await read_body(request, _NewMessage)
        files = [Attachment(file.name, file.data) for file in message.files]
        task = await self._conversations.send(
            caller, message.text, files, conversation=message.conversation, key=message.key
        )
        return turn(task, [], None, detailed=caller.is_operator)

    async def follow(self, request: Request, caller: Caller) -> Response:
        task = await self._conversations.task(caller, request.path_params["task"])
        lines = (json_line(update) async for update in LiveTurn(self._conversations, caller, task).updates())
        unbuffered = {"X-Accel-Buffering": "no"}  # for nginx
        return StreamingResponse(lines, media_type="application/x-ndjson", headers=unbuffered)

    async def stop(self, request: Request, caller: Caller) -> None:
        await self._conversations.cancel(caller, request.path_params["task"])

    async def decide(self, request: Request, caller: Caller) -> None:
        decision = await read_body(request, _Decision)
        answers = {decision.call: Answer("once") if decision.approve else Answer("no", decision.reason)}
        key = f"{decision.call} {decision.approve}"
        await self._conversations.answer(caller, request.path_params["task"], answers, key)

    async def mark(self, request: Request, caller: Caller) -> None:
        note = (await read_body(request, _Mark)).note
        await set_mark(self._conversations, caller, request.path_params["task"], note)

    async def memory(self, request: Request, caller: Caller) -> Json:
        notes = await self._conversations.notes(caller)
        return {"items": [{"name": name, "text": masked(text)} for name, text in notes.items()]}

    async def forget(self, request: Request, caller: Caller) -> None:
        await self._conversations.forget(caller, (await read_body(request, _Note)).name)

    async def files(self, request: Request, caller: Caller) -> Json:
        folder = self._conversations.folder_of(caller)
        rest = (await asyncio.to_thread(list_files, folder) if folder else [])[read_offset(request) :]
        items = [{"name": name, "changed": changed} for name, changed in rest[:PAGE_SIZE]]
        return {"items": items, "more": len(rest) > PAGE_SIZE}

    async def download(self, request: Request, caller: Caller) -> Response:
        folder, name = self._conversations.folder_of(caller), request.query_params.get("name", "")
        data = await asyncio.to_thread(read_file, folder, name)
        return Response(data, media_type="application/octet-stream")  # which a browser never runs
