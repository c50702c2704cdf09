"""A model's replies on disk, with enough of what it was sent to tell when that changes."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, date, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field

from forge_agent.core.documents import Strict, validate
from forge_agent.core.findings import Invalid
from forge_agent.core.redaction import redact, without_secrets
from forge_agent.core.text import clip, read_text, write_file
from forge_agent.core.turns import AssistantTurn, Json, ToolResultBlock
from forge_agent.core.usage import Usage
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
    r"\bat 0x[0-9a-f]{6,}": "at 0x…",
    r"(?m)^(\[[\w./-]+ (?:\(root-commit\) )?)[0-9a-f]{7,}\]": r"\1…]",
}


class Sent(Strict):
    """A message, or a tool's result."""

    kind: str  # the tool's name, or MESSAGE
    error: bool = False
    digest: str
    timeless: str | None = None  # the digest without today's date and times, where the text has them
    text: str

    def matches(self, other: "Sent") -> bool:
        return self.digest == other.digest or (self.timeless is not None and self.timeless == other.timeless)


class Step(Strict):
    sent: tuple[Sent, ...] = ()  # since the last reply
    reply: tuple[Json, ...]
    stop: str | None = None  # where it is not what the reply implies
    usage: Usage = Field(default_factory=Usage)


class Conversation(Strict):
    model: str = ""
    system: str = ""  # this and the tools are digests
    tools: dict[str, str] = Field(default_factory=dict)
    steps: list[Step] = Field(min_length=1)


class Recording(Strict):
    source: Source
    conversations: list[Conversation]

    def replies_alone(self) -> "Recording":
        """With no record of what was sent, so that a replay holds the requests to nothing."""
        scripts = ([step.model_copy(update={"sent": ()}) for step in c.steps] for c in self.conversations)
        return Recording(source=self.source, conversations=[Conversation(steps=steps) for steps in scripts])


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        style = '"' if "\x85" in text else "|" if "\n" in text else None  # unescaped, \x85 is a line break
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_text)


def readable_yaml(data: Json) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1_000_000)


def write_recording(path: Path, recording: Recording) -> None:
    write_file(path, readable_yaml(recording.model_dump(mode="json", exclude_defaults=True)))


def read_recording(path: Path) -> Recording:
    """With plain YAML's rules, so that every number comes back as it was dumped."""
    text = read_text(path, MAX_RECORDING_CHARS)
    try:
        return validate(Recording, yaml.load(text, yaml.CSafeLoader), path, text)
    except yaml.YAMLError:
        raise Invalid.at(path, 1, "This recording is damaged. Delete it, and record again.") from None


def describe_setup(request: Request, places: Places) -> Json:
    """The fields of a `Conversation` but for its steps."""
    tools = {tool["name"]: _digest(steady(json.dumps(tool), places)) for tool in request.tools}
    return {"model": request.model, "system": _digest(steady(request.system, places)), "tools": tools}


def newly_sent(request: Request, places: Places) -> tuple[Sent, ...]:
    """What follows the model's last reply."""
    names = {call.id: call.name for turn in request.turns for call in turn.calls}
    latest = list(takewhile(lambda turn: not isinstance(turn, AssistantTurn), reversed(request.turns)))

    def sent(kind: str, text: str, error: bool = False) -> Sent:
        text = steady(text, places)
        undated = re.sub(_today(), "", text)
        timeless = _digest(undated) if undated != text else None
        return Sent(
            kind=kind, error=error, digest=_digest(text), timeless=timeless, text=clip(text, EXCERPT_CHARS)
        )

    return tuple(
        sent(names[block.call_id], block.output, block.is_error)
        if isinstance(block, ToolResultBlock)
        else sent(MESSAGE, block.to_json().get("text", block.kind))
        for turn in reversed(latest)
        for block in turn.blocks
    )


def steady(text: str, places: Places) -> str:
    """`text` less its secrets, and whatever differs between two runs that did the same."""
    text = _name_places(text, places)
    for pattern, stand_in in _VARYING.items():
        text = re.sub(pattern, stand_in, text)
    return redact(text)


def stored_reply(turn: AssistantTurn, places: Places) -> Iterator[Json]:
    def argument(text: str) -> str:  # it must run again, so what only looks like a secret stays
        text = _name_places(text, places)
        return without_secrets(text)

    for block in turn.message["content"]:
        match block["type"]:
            case "text":
                yield {"type": "text", "text": argument(block["text"])}
            case "tool_use":
                yield {"type": "tool_use", "name": block["name"], "input": _each(block["input"], argument)}
            case kind if "thinking" not in kind:
                yield _each(block, argument)


def restored_reply(step: Step, places: Places) -> list[Json]:
    def restore(text: str) -> str:
        return re.sub(r"\{\{smithy:(\w+)\}\}", lambda found: str(places.get(found[1], found[0])), text)

    return [_each(block, restore) for block in step.reply]


def implied_stop(reply: tuple[Json, ...]) -> str:
    return "tool_use" if any(block.get("type") == "tool_use" for block in reply) else "end_turn"


def _today() -> str:
    """A pattern for what a tool gets from the clock, in ISO form."""
    return rf"(?:{date.today()}|{datetime.now(UTC).date()})(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?"


def _name_places(text: str, places: Places) -> str:
    for name, path in sorted(places.items(), key=lambda place: -len(str(place[1]))):
        text = re.sub(rf"(?<![\w.-]){re.escape(str(path))}(?![\w-])", f"{{{{smithy:{name}}}}}", text)
    return text


def _each(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_each(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]
