"""Anthropic's dialect, on plain dicts: building the SDK's models would cost most of a step's CPU."""

import re
from collections import defaultdict
from collections.abc import Sequence

from forge_agent.core.turns import Json, Turn
from forge_agent.core.usage import Usage
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.dialect import MEMO, Exchange, encode, with_messages
from forge_agent.gateway.model import Request
from forge_agent.gateway.providers import ProviderSpec

DEFAULT_MAX_TOKENS = 64_000
LOOK_BACK = 20  # how many blocks before a mark the API looks for a cached prefix

_UPDATES_BETA = "thinking-display-updates-2026-08-18"
# On Bedrock, Claude 4.6 and earlier refuse the API version that the SDK sends.
_OLDER_CLAUDE = re.compile(r"claude-3|claude-[a-z]+-4-([0-6](?!\d)|\d{8})")
_DELTA_FIELDS = {
    "text_delta": "text",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
    "input_json_delta": "partial_json",
}


class MessagesExchange(Exchange):
    path = "/v1/messages"

    def __init__(self, request: Request, card: ModelCard, provider: ProviderSpec) -> None:
        super().__init__(request, card, provider)
        self._blocks: dict[int, Json] = {}
        self._pieces: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        self._counts: Json = {}
        self._reason: str | None = None
        self._shows_updates = card.hides_updates and card.provider == "anthropic"

    def headers(self) -> dict[str, str]:
        return {"anthropic-beta": _UPDATES_BETA} if self._shows_updates else {}

    def body(self) -> bytes:
        request, card = self.request, self.card
        messages = self._history()
        body: Json = {
            "model": card.id,
            "max_tokens": min(request.max_tokens or DEFAULT_MAX_TOKENS, card.max_output),
            "stream": True,
            **self._options(),
        }
        lifetime = {"ttl": "1h"} if request.options.long_cache and self.provider.hosts_claude else {}
        cache = {"cache_control": {"type": "ephemeral", **lifetime}}
        # A cache mark after the tools and the system prompt lets all runs of an agent share that prefix.
        if request.system.strip():
            body["system"] = _marked([{"type": "text", "text": request.system}], cache)
        if request.tools:
            body["tools"] = request.tools if "system" in body else _marked(list(request.tools), cache)
        marks = _extra_cache_marks(request.turns)
        if card.provider == "anthropic":
            body |= cache
        else:  # other hosts take a cache mark only on a block
            marks.append(len(messages) - 1)
        for index in marks:
            (message,) = self._messages(request.turns[index])
            messages[index] = encode({**message, "content": _marked(message["content"], cache)})
        return with_messages(body, messages)

    def _options(self) -> Json:
        options: Json = {}
        if effort := self.request.options.effort:
            options["output_config"] = {"effort": effort}
        if schema := self._output_schema(optional_keys=True):
            options.setdefault("output_config", {})["format"] = {"type": "json_schema", "schema": schema}
        if self._shows_updates:
            options["thinking"] = {"type": "adaptive", "display": "updates"}
        if self.card.provider == "bedrock" and _OLDER_CLAUDE.search(self.card.id):
            options["anthropic_version"] = "bedrock-2023-05-31"
        return options

    def _messages(self, turn: Turn) -> list[Json]:
        content = turn.message["content"]
        return [{**turn.message, "content": content[1:]} if content and MEMO in content[0] else turn.message]

    def _read(self, event: Json) -> str:
        match event["type"]:
            case "content_block_delta":
                return self._add(event["index"], event["delta"])
            case "content_block_start":
                self._blocks[event["index"]] = event["content_block"]
            case "message_start":
                self._count(event["message"].get("usage") or {})
            case "message_delta":
                self._reason = event["delta"].get("stop_reason") or self._reason
                if details := event["delta"].get("stop_details"):
                    category = details.get("category") and f"Category: {details['category']}."
                    self.refusal = " ".join(filter(None, (category, details.get("explanation"))))
                self._count(event.get("usage") or {})
            case "message_stop":
                self.stop = self._reason
        return ""

    def _content(self) -> list[Json]:
        for (index, field), pieces in self._pieces.items():
            block, text = self._blocks[index], "".join(pieces)
            if field == "partial_json":
                block["input"] = self._arguments(text)
            else:
                block[field] = (block.get(field) or "") + text
        for block in self._blocks.values():
            if block["type"] == "tool_use" and self.card.provider != "anthropic":  # its ids are portable
                block["id"] = self._call_id(block["id"])
        return list(self._blocks.values())

    def _add(self, index: int, delta: Json) -> str:
        if field := _DELTA_FIELDS.get(delta["type"]):
            self._pieces[index, field].append(delta[field])
        elif delta["type"] == "citations_delta":
            block = self._blocks[index]
            block["citations"] = [*(block.get("citations") or ()), delta["citation"]]
        shown = field == "text" or (field == "thinking" and self._shows_updates)
        return str(delta[field]) if field and shown else ""

    def _count(self, usage: Json) -> None:
        """Update the usage. Each event gives totals so far, and may omit those that have not changed."""
        counts = self._counts
        counts |= {name: value for name, value in usage.items() if value is not None}
        self.searches = counts.get("server_tool_use", {}).get("web_search_requests", 0)
        self.long_cache_tokens = counts.get("cache_creation", {}).get("ephemeral_1h_input_tokens", 0)
        self.usage = usage_from(counts)


def usage_from(counts: Json, calls: int = 1, cost: float | None = None) -> Usage:
    return Usage(
        calls=calls,
        input_tokens=counts.get("input_tokens", 0),
        cache_read_tokens=counts.get("cache_read_input_tokens", 0),
        cache_write_tokens=counts.get("cache_creation_input_tokens", 0),
        output_tokens=counts.get("output_tokens", 0),
        cost=cost,
    )


def _marked(blocks: list[Json], cache: Json) -> list[Json]:
    return [*blocks[:-1], blocks[-1] | cache]


def _extra_cache_marks(turns: Sequence[Turn]) -> list[int]:
    """List the turn that ended the last request, if the API would not look back that far for it."""
    distance = 0
    for index in range(len(turns) - 1, 0, -1):
        distance += len(turns[index].blocks)
        if turns[index].role == "assistant" and turns[index - 1].role != "assistant":
            return [index - 1] if distance >= LOOK_BACK else []
    return []
