"""What both dialects do with a reply as it streams in."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from uuid import uuid4

from pydantic_core import PydanticSerializationError, from_json, to_json

from forge_agent.core.turns import AssistantTurn, Json, Turn, block_from_json
from forge_agent.core.usage import Usage
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.faults import Transient
from forge_agent.gateway.model import Request

# The key under which a thinking block carries what only one OpenAI-dialect model may be sent back.
MEMO = "smithy_memo"

_PORTABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)  # what every provider accepts
_MISSHAPEN = (LookupError, TypeError, AttributeError)  # what reading JSON of the wrong shape raises


class Exchange(ABC):
    """One request in a provider's dialect, and its reply so far. A faulty reply raises `Transient`."""

    path: str

    def __init__(self, request: Request, card: ModelCard) -> None:
        self.request, self.card = request, card
        self.model = f"{card.provider}/{card.id}"
        self.stop: str | None = None
        self.usage: Usage | None = None  # as the provider gave it, so most often without a cost
        self.searches = 0

    @abstractmethod
    def body(self) -> bytes: ...

    @abstractmethod
    def _messages(self, turn: Turn) -> Iterable[Json]: ...

    @abstractmethod
    def _read(self, event: Json) -> str: ...

    @abstractmethod
    def _content(self) -> list[Json]:
        """The whole reply, as Messages API blocks."""

    def take(self, event: Json) -> str:
        """Take in one event, and return the text that it adds."""
        try:
            return self._read(event)
        except _MISSHAPEN as error:
            raise self._fault("a reply that cannot be read") from error

    def finish(self) -> tuple[AssistantTurn, str]:
        if self.stop is None:
            raise self._fault("a reply that ended early")
        if self.stop == "schema_enforcement_failed":
            raise self._fault("a reply that does not fit its schema")
        try:
            # The API sends blank text blocks, but does not accept them.
            blocks = [block for block in self._content() if block["type"] != "text" or block["text"].strip()]
            turn = AssistantTurn(tuple(map(block_from_json, blocks)))
        except _MISSHAPEN as error:
            raise self._fault("a reply that cannot be read") from error
        if self.stop == "tool_use" and not turn.calls:
            raise self._fault("a reply without the tool call that it announced")
        return turn, self.stop

    def _history(self) -> list[bytes]:
        """Each turn's messages, as JSON."""
        model = self.model
        return [turn.encodings.get(model) or self._encode_turn(turn) for turn in self.request.turns]

    def _encode_turn(self, turn: Turn) -> bytes:
        return turn.encodings.setdefault(self.model, b",".join(map(encode, self._messages(turn))))

    def _arguments(self, text: str) -> Json:
        """A call's input. Where the reply was stopped short no tool runs, so broken JSON does no harm."""
        try:
            parsed = from_json(text.strip() or "{}", allow_inf_nan=False)
        except ValueError:
            parsed = None
        if isinstance(parsed, dict):
            return parsed
        if self.stop in ("tool_use", "end_turn", "pause_turn"):
            raise self._fault("a tool call whose arguments are not a JSON object")
        return {}

    def _call_id(self, given: str) -> str:
        """An id that any provider will take back, should the run fail over: plain, and not yet used."""
        usable = _PORTABLE_ID.fullmatch(given) and given not in self._call_ids
        self._call_ids.add(call_id := given if usable else f"call_{uuid4().hex}")
        return call_id

    @cached_property
    def _call_ids(self) -> set[str]:
        return {call.id for turn in self.request.turns for call in turn.calls}

    def _fault(self, what: str) -> Transient:
        return Transient(f"{self.card.id} sent {what}")


def encode(value: Json) -> bytes:
    try:
        return to_json(value, inf_nan_mode="null")  # several times as fast as `json`
    except PydanticSerializationError:  # a lone surrogate, as in a file name that is not UTF-8
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def with_messages(settings: Json, messages: Iterable[bytes]) -> bytes:
    return b'%b,"messages":[%b]}' % (encode(settings)[:-1], b",".join(filter(None, messages)))
