"""The base class for a dialect: one provider API's format for a request and its streamed reply."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from uuid import uuid4

from pydantic_core import PydanticSerializationError, from_json, to_json

from forge_agent.core.turns import AssistantTurn, ImageBlock, Json, ToolResultBlock, Turn, block_from_json
from forge_agent.core.usage import Usage
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.faults import Transient
from forge_agent.gateway.model import Request
from forge_agent.gateway.output_schema import enforceable
from forge_agent.gateway.providers import ProviderSpec

# A memo is a thinking block that carries, under this key, reasoning for only the model that wrote it.
MEMO = "smithy_memo"

_PORTABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)  # what every provider accepts
_MISSHAPEN = (LookupError, TypeError, AttributeError)  # what reading JSON of the wrong shape raises


class Exchange(ABC):
    """One request in a provider's dialect, and its reply so far. A faulty reply raises `Transient`."""

    path: str

    def __init__(self, request: Request, card: ModelCard, provider: ProviderSpec) -> None:
        self.request, self.card, self.provider = request, card, provider
        self.model = f"{card.provider}/{card.id}"
        self.stop: str | None = None
        self.usage: Usage | None = None  # as the provider gave it, so most often without a cost
        self.searches = 0
        self.long_cache_tokens = 0  # of those written to the cache, the ones kept for an hour
        self.refusal = ""  # the provider's reason, if the model declined
        self.request_id = ""

    @property
    def request_note(self) -> str:
        return f" (request {self.request_id})" if self.request_id else ""

    def headers(self) -> dict[str, str]:
        return {}

    @abstractmethod
    def body(self) -> bytes: ...

    @abstractmethod
    def _messages(self, turn: Turn) -> Iterable[Json]: ...

    @abstractmethod
    def _read(self, event: Json) -> str: ...

    @abstractmethod
    def _content(self) -> list[Json]:
        """Return the whole reply, as Messages API blocks."""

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
        """Encode each turn's messages. A turn keeps its encoding, since later requests send it again."""
        key = self.model + self.path
        return [turn.encodings.get(key) or self._encode_turn(turn, key) for turn in self.request.turns]

    def _encode_turn(self, turn: Turn, key: str) -> bytes:
        return turn.encodings.setdefault(key, b",".join(map(encode, self._messages(turn))))

    def _output_schema(self, *, optional_keys: bool) -> Json | None:
        """Return the schema that the provider should enforce on the answer, if it can."""
        schema, when = self.request.options.output_schema, self.provider.structured_output
        if not schema or when == "never" or (when == "without tools" and self.request.tools):
            return None
        return enforceable(schema, optional_keys=optional_keys)

    def _memo(self, **contents: object) -> Json:
        return {"type": "thinking", "thinking": "", MEMO: {"owner": self.model, **contents}}

    def _own_memo(self, turn: Turn) -> Json:
        memo: Json = turn.blocks[0].to_json().get(MEMO, {}) if turn.blocks else {}
        return memo if memo.get("owner") == self.model else {}

    def _arguments(self, text: str) -> Json:
        """Parse a call's input. A reply that was stopped short runs no tool, so its JSON may be broken."""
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
        """Return a plain, unused id, which any provider will accept if the run fails over."""
        usable = _PORTABLE_ID.fullmatch(given) and given not in self._call_ids
        self._call_ids.add(call_id := given if usable else f"call_{uuid4().hex}")
        return call_id

    @cached_property
    def _call_ids(self) -> set[str]:
        return {call.id for turn in self.request.turns for call in turn.calls}

    def _fault(self, what: str) -> Transient:
        return Transient(f"{self.card.id} sent {what}{self.request_note}")


def encode(value: Json) -> bytes:
    try:
        return to_json(value, inf_nan_mode="null")  # several times as fast as `json`
    except PydanticSerializationError:  # a lone surrogate, as in a file name that is not UTF-8
        return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def data_url(picture: ImageBlock) -> str:
    return f"data:{picture.media_type};base64,{picture.data}"


def result_text(result: ToolResultBlock) -> str:
    """Return a result as text, for a dialect with no way to mark an error."""
    return f"Error: {result.output}" if result.is_error else result.output


def with_messages(settings: Json, messages: Iterable[bytes], key: bytes = b"messages") -> bytes:
    return b'%b,"%b":[%b]}' % (encode(settings)[:-1], key, b",".join(filter(None, messages)))
