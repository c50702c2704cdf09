"""Tasks, events and messages as the A2A protocol has them."""

import json
from dataclasses import asdict
from uuid import uuid4

from a2a.types import a2a_pb2 as a2a
from google.protobuf.json_format import MessageToDict, ParseDict

from forge_agent.core.approval import Answer
from forge_agent.core.events import Event, ModelCalled, TextStreamed, ToolFinished, ToolStarted
from forge_agent.core.turns import Json
from forge_agent.serving.errors import Refused
from forge_agent.serving.tasks import Attachment, State, Task

STATES: dict[State, "a2a.TaskState"] = {
    "queued": a2a.TASK_STATE_SUBMITTED,
    "working": a2a.TASK_STATE_WORKING,
    "waiting": a2a.TASK_STATE_INPUT_REQUIRED,
    "completed": a2a.TASK_STATE_COMPLETED,
    "failed": a2a.TASK_STATE_FAILED,
    "cancelled": a2a.TASK_STATE_CANCELED,
}
Update = a2a.Task | a2a.TaskStatusUpdateEvent | a2a.TaskArtifactUpdateEvent

_WORDS = {"yes": "approve", "approve": "approve", "no": "refuse", "refuse": "refuse"}
_HOW_TO_ANSWER = 'Answer "yes" or "no", or send the data {"approve": [ID], "refuse": [ID], "reason": TEXT}.'


def content_of(message: a2a.Message) -> tuple[str, list[Attachment]]:
    texts, files = [], []
    for part in message.parts:
        match part.WhichOneof("content"):
            case "text":
                texts.append(part.text)
            case "data":
                texts.append(json.dumps(_whole_numbers(MessageToDict(part.data)), ensure_ascii=False))
            case "raw":
                files.append(Attachment(part.filename, part.raw))
            case _:
                raise Refused("Send text, data, or a file's bytes in `raw`. This server fetches no URL.")
    return "\n\n".join(texts), files


def _whole_numbers(value: object) -> object:
    """Turn 42.0 back into 42. The protocol carries every number as a float."""
    return json.loads(json.dumps(value), parse_float=lambda text: json.loads(text.removesuffix(".0")))


def answers_in(message: a2a.Message, task: Task) -> dict[str, Answer]:
    """Read a reply to a task that waits: data that names calls, or one word for all of them."""
    text, _ = content_of(message)
    data = next((MessageToDict(part.data) for part in message.parts if part.HasField("data")), None)
    if data is None and (word := _WORDS.get(text.strip().rstrip(".!").lower())):
        data = {word: [call.id for call in task.details.waiting]}
    match {"approve": [], "refuse": [], "reason": ""} | data if isinstance(data, dict) else None:
        case {"approve": list(approved), "refuse": list(refused), "reason": str(reason), **rest} if not rest:
            yes, no = Answer("once"), Answer("no", reason)
            return dict.fromkeys(map(str, approved), yes) | dict.fromkeys(map(str, refused), no)
    raise Refused(_HOW_TO_ANSWER)


def to_a2a(task: Task, *, history: bool = True, artifacts: bool = True) -> a2a.Task:
    details = task.details
    shown = a2a.Task(id=task.id, context_id=task.conversation, status=_status(task))
    shown.metadata.update({"user": task.user, "run": task.run, "cost": details.usage.cost})
    if history:
        parts = [a2a.Part(text=details.text or ", ".join(details.files))]
        shown.history.append(_message(task, details.message_id or task.id, parts, a2a.ROLE_USER))
    if artifacts and task.state == "completed":
        shown.artifacts.append(_answer(details.output))
    return shown


class Stream:
    """Turns what `Conversations.follow` yields into the events of an A2A stream.

    The answer is one artifact. Each model call starts it afresh, and it is sent whole at the end.
    """

    def __init__(self, task: Task) -> None:
        self._task = task
        self._ids: Json = {"task_id": task.id, "context_id": task.conversation}
        self._appending = False

    def translate(self, update: Task | Event) -> list[Update]:
        match update:
            case Task(state="completed"):
                whole = self._text(update.details.output, append=False, last=True)
                return [whole, self._changed(_status(update))]
            case Task():
                return [self._changed(_status(update))]
            case ModelCalled():
                self._appending = False
            case TextStreamed(text):
                append, self._appending = self._appending, True
                return [self._text(text, append=append)]
            case ToolStarted(call):
                return [self._activity({"tool": call.name, "call": call.id, "state": "started"})]
            case ToolFinished(call, result, denied):
                state = "refused" if denied else "failed" if result.is_error else "finished"
                return [self._activity({"tool": call.name, "call": call.id, "state": state})]
        return []

    def _text(self, text: str, *, append: bool, last: bool = False) -> Update:
        return a2a.TaskArtifactUpdateEvent(
            artifact=_answer(text), append=append, last_chunk=last, **self._ids
        )

    def _activity(self, data: Json) -> Update:
        message = _message(self._task, uuid4().hex, [_data(data)])
        return self._changed(a2a.TaskStatus(state=a2a.TASK_STATE_WORKING, message=message))

    def _changed(self, status: a2a.TaskStatus) -> Update:
        return a2a.TaskStatusUpdateEvent(status=status, **self._ids)


def _status(task: Task) -> a2a.TaskStatus:
    status, details = a2a.TaskStatus(state=STATES[task.state]), task.details
    status.timestamp.FromMilliseconds(int(task.updated * 1000))
    parts = [a2a.Part(text=details.error)] if details.error else []
    if details.waiting:
        asks = [f"{call.tool} needs approval: {call.subject}" for call in details.waiting]
        parts = [a2a.Part(text="\n".join(asks)), _data({"pending": list(map(asdict, details.waiting))})]
    if parts:
        status.message.CopyFrom(_message(task, f"{task.id}-{len(details.answer_keys)}-{task.state}", parts))
    return status


def _message(task: Task, name: str, parts: list[a2a.Part], role: "a2a.Role" = a2a.ROLE_AGENT) -> a2a.Message:
    return a2a.Message(message_id=name, task_id=task.id, context_id=task.conversation, role=role, parts=parts)


def _answer(text: str) -> a2a.Artifact:
    return a2a.Artifact(artifact_id="answer", name="answer", parts=[a2a.Part(text=text)])


def _data(value: Json) -> a2a.Part:
    return ParseDict({"data": value}, a2a.Part())
