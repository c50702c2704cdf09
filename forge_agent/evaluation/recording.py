"""A model's replies on disk, with enough of what it was sent to tell when that changes."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, date, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import ConfigDict, Field

from forge_agent.core.documents import Strict, validate
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from forge_agent.core.redaction import redact, without_secrets
from forge_agent.core.text import clip, read_text, write_file
from forge_agent.core.turns import AssistantTurn, Block, Json, ToolResultBlock, pictures_in
from forge_agent.core.usage import Usage
from forge_agent.core.yaml_format import dump_yaml
from forge_agent.evaluation.results import Source
from forge_agent.gateway.model import Request

EXCERPT_CHARS = 800
MAX_RECORDING_CHARS = 20_000_000
MESSAGE = "message"

Places = Mapping[str, Path]  # the folders that differ from run to run, by name

_SCRATCH = r"(?<![\w./-])(?:/[\w.-]+)*/(?:smithy-(?:[a-z]+-)?\w{8}|pytest-of-[\w.-]+/pytest-\d+)\b"
_VARYING = {
    r"\.smithy-draft-[0-9a-f]{8}": ".smithy-draft",
    _SCRATCH: "{{smithy:scratch}}",
    r"(?<![\w./-])(?:/[\w.+-]+)*/(?:lib|bin)/python[\d.]*": "{{smithy:python}}",
    r"\b(Python|pytest|git version)[ -]\d+(?:\.\d+)+": r"\1",
    r"\b(in|took|after) \d+\.\d+ ?(?:m?s|seconds)\b": r"\1 …s",
    r"(?m)^- Programs on PATH: .*": "- Programs on PATH: …",  # in the builder's first message
    r"(?m)^([-dl])[-rwxst]{9}\S* +\d+ .+? \w{3} +\d+ +[\d:]{4,5} ": r"\1… ",  # a line of `ls -l`
    r"(?m)^total \d+(?=\n[-dl]…)": "total …",
    r"\bat 0x[0-9a-f]{6,}": "at 0x…",
    r"\b(localhost|127\.0\.0\.1):[3-6]\d{4}\b": r"\1:…",  # a port that the system chose
    r"(?m)^(\[[\w./-]+ (?:\(root-commit\) )?)[0-9a-f]{7,}\]": r"\1…]",
}


class Sent(Strict):
    """A message, or a tool's result."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    kind: str  # the tool's name, or MESSAGE
    error: bool = False
    digest: str
    digest_without_dates: str | None = Field(
        None, validation_alias="timeless", serialization_alias="timeless"
    )
    text: str  # an excerpt
    pictures: tuple[str, ...] = ()  # their digests
    # Known only while a run is going on:
    whole: str = Field("", exclude=True)
    call_id: str = Field("", exclude=True)

    @classmethod
    def of(cls, kind: str, text: str, places: Places) -> Self:
        text = normalize(text, places)
        undated = re.sub(_today(), "", text)
        return cls(
            kind=kind,
            digest=digest(text),
            digest_without_dates=digest(undated) if undated != text else None,
            text=clip(text, EXCERPT_CHARS),
            whole=text,
        )

    def matches(self, other: "Sent") -> bool:
        undated = (
            self.digest_without_dates is not None and self.digest_without_dates == other.digest_without_dates
        )
        return (self.digest == other.digest or undated) and self.pictures == other.pictures


class Step(Strict):
    sent: tuple[Sent, ...] = ()  # since the last reply
    reply: tuple[Json, ...]
    stop: str | None = None  # where it is not what the reply implies
    usage: Usage = Field(default_factory=Usage)


class RecordedConversation(Strict):
    model: str = ""
    system: str = ""  # this and the tools are digests
    tools: dict[str, str] = Field(default_factory=dict)
    steps: list[Step] = Field(min_length=1)


class Binary(Strict):
    base64: str


class RecordedCall(Strict):
    """A call that a replay cannot make, as it needs a grant, a hook, an MCP server or the web."""

    agent: str = ""  # the subagent that made it, if one did
    tool: str
    arguments: Json = Field(default_factory=dict)
    outcome: Literal["ok", "error", "refused"] = "ok"
    result: str = ""
    read: dict[str, str] = Field(default_factory=dict)  # the digests of the project's files that it read
    wrote: dict[str, str | Binary | None] = Field(default_factory=dict)  # None for a file that it deleted


class CaseRecord(Strict):
    """What a case's replies depended on. All but `calls` are digests."""

    agent: dict[str, str] = Field(default_factory=dict)
    case: dict[str, str] = Field(default_factory=dict)
    code: str = ""
    inputs: str = ""
    calls: list[RecordedCall] = Field(default_factory=list)


class Recording(Strict):
    source: Source
    cases: list[CaseRecord] = Field(default_factory=list)  # one for a case; a brief may run several
    conversations: list[RecordedConversation]

    def replies_alone(self) -> "Recording":
        """Drop the record of what was sent, so that a replay accepts any request."""
        scripts = ([step.model_copy(update={"sent": ()}) for step in c.steps] for c in self.conversations)
        return Recording(
            source=self.source, conversations=[RecordedConversation(steps=steps) for steps in scripts]
        )


def write_recording(path: Path, recording: Recording) -> None:
    text = dump_yaml(recording.model_dump(mode="json", exclude_defaults=True))
    if len(text) > MAX_RECORDING_CHARS:
        raise SmithyError(
            f"Nothing was recorded: it would pass the limit of {MAX_RECORDING_CHARS:,} characters."
        )
    write_file(path, text)


def read_recording(path: Path) -> Recording:
    """Read a recording by plain YAML's rules, so that every number comes back as it was written."""
    text = read_text(path, MAX_RECORDING_CHARS)
    try:
        return validate(Recording, yaml.load(text, yaml.CSafeLoader), path, text)
    except yaml.YAMLError:
        raise Invalid.at(path, 1, "This recording is damaged. Delete it, and record again.") from None


def describe_setup(request: Request, places: Places) -> Json:
    """Describe a request's model, system prompt and tools, as a `RecordedConversation` keeps them."""
    tools = {tool["name"]: digest(normalize(json.dumps(tool), places)) for tool in request.tools}
    return {"model": request.model, "system": digest(normalize(request.system, places)), "tools": tools}


def newly_sent(request: Request, places: Places) -> tuple[Sent, ...]:
    """List the messages and results that follow the model's last reply, without the date of a task."""
    names = {call.id: call.name for turn in request.turns for call in turn.calls}
    latest = list(takewhile(lambda turn: not isinstance(turn, AssistantTurn), reversed(request.turns)))

    def sent(block: Block) -> Sent:
        fields: Json = {"pictures": tuple(picture.digest[:10] for picture in pictures_in([block]))}
        if not isinstance(block, ToolResultBlock):
            return Sent.of(MESSAGE, block.to_json().get("text", block.kind), places).model_copy(update=fields)
        fields |= {"error": block.is_error, "call_id": block.call_id}
        return Sent.of(names[block.call_id], block.output, places).model_copy(update=fields)

    blocks = (block for turn in reversed(latest) for block in turn.blocks)
    return tuple(sent(block) for block in blocks if block.kind != "date")  # a replay is on another day


def normalize(text: str, places: Places) -> str:
    """Mask a text's secrets, and whatever differs between two runs that did the same thing."""
    text = name_places(text, places)
    for pattern, stand_in in _VARYING.items():
        text = re.sub(pattern, stand_in, text)
    return redact(text)


def stored_reply(turn: AssistantTurn, places: Places) -> Iterator[Json]:
    for block in turn.message["content"]:
        match block["type"]:
            case "text":
                yield {"type": "text", "text": without_secrets(name_places(block["text"], places))}
            case "tool_use":
                yield {
                    "type": "tool_use",
                    "name": block["name"],
                    "input": stored_arguments(block["input"], places),
                }
            case kind if "thinking" not in kind:
                yield stored_arguments(block, places)


def stored_arguments(arguments: Json, places: Places) -> Json:
    """Prepare a call's arguments for storing. Mask only certain secrets, as it runs again on replay."""
    return dict(_each(arguments, lambda text: without_secrets(name_places(text, places))))


def restored_reply(step: Step, places: Places) -> list[Json]:
    return [_each(block, lambda text: restore_places(text, places)) for block in step.reply]


def restore_places(text: str, places: Places) -> str:
    return re.sub(r"\{\{smithy:(\w+)\}\}", lambda found: str(places.get(found[1], found[0])), text)


def implied_stop(reply: tuple[Json, ...]) -> str:
    return "tool_use" if any(block.get("type") == "tool_use" for block in reply) else "end_turn"


def _today() -> str:
    """Make a pattern for today's date, in ISO form, with any time after it."""
    days = f"{date.today()}|{datetime.now(UTC).date()}"
    return rf"(?:{days})(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?"


def name_places(text: str, places: Places) -> str:
    for name, path in sorted(places.items(), key=lambda place: -len(str(place[1]))):
        text = re.sub(rf"(?<![\w.-]){re.escape(str(path))}(?![\w-])", f"{{{{smithy:{name}}}}}", text)
    return text


def _each(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_each(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def digest(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:10]
