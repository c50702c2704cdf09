"""OpenAI's Chat Completions dialect, to and from the Messages API's blocks."""

import json
import re
from collections.abc import Iterable, Iterator

from forge_agent.core.turns import AssistantTurn, ImageBlock, Json, ToolResultBlock, Turn
from forge_agent.core.usage import Usage
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.dialect import Exchange, data_url, encode, result_text, with_messages
from forge_agent.gateway.model import Request
from forge_agent.gateway.providers import ProviderSpec

_STOPS = {
    "stop": "end_turn",
    "tool_calls": "tool_use",
    "function_call": "tool_use",
    "length": "max_tokens",
    "content_filter": "refusal",
}
_FAILED = re.compile("error|malformed", re.IGNORECASE)  # finish reasons of OpenRouter and Gemini
# Gemini demands a signature on each step's first call. This is its stand-in for calls that it did not make.
_UNSIGNED = {"google": {"thought_signature": "skip_thought_signature_validator"}}


class ChatExchange(Exchange):
    path = "/chat/completions"

    def __init__(self, request: Request, card: ModelCard, provider: ProviderSpec) -> None:
        super().__init__(request, card, provider)

        self._text: list[str] = []
        self._calls: list[Json] = []
        self._fields: Json = {}  # of the message, for the memo

    def body(self) -> bytes:
        request, card = self.request, self.card
        system = [encode({"role": "system", "content": request.system})] if request.system.strip() else []
        body: Json = {"model": card.id, "stream": True, "stream_options": {"include_usage": True}}
        if request.tools:
            body["tools"] = [_function(tool) for tool in request.tools]
        if request.max_tokens:
            body["max_completion_tokens" if card.provider == "openai" else "max_tokens"] = request.max_tokens
        if self.model.startswith("openrouter/anthropic/"):  # other models cache by default
            body["cache_control"] = {"type": "ephemeral"}
        if (effort := request.options.effort) and card.provider == "openrouter":
            body["reasoning"] = {"effort": effort}
        elif effort:
            body["reasoning_effort"] = effort
        if schema := self._output_schema(optional_keys=False):
            named = {"name": "answer", "schema": schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return with_messages(body, system + self._history())

    def _messages(self, turn: Turn) -> Iterable[Json]:
        return [self._assistant(turn)] if isinstance(turn, AssistantTurn) else _user(turn)

    def _read(self, event: Json) -> str:
        if event.get("usage"):
            self.usage = _usage(event["usage"])
        choice = (event.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        for piece in delta.get("tool_calls") or ():
            self._add_call(piece)
        if reasoning := delta.get("reasoning_content"):  # DeepSeek and llama.cpp
            self._fields["reasoning_content"] = self._fields.get("reasoning_content", "") + reasoning
        for piece in delta.get("reasoning_details") or ():  # OpenRouter
            _add_detail(self._fields.setdefault("reasoning_details", []), piece)
        self.refusal += delta.get("refusal") or ""
        if reason := choice.get("finish_reason"):
            self._stopped(reason)
        self._text.append(delta.get("content") or delta.get("refusal") or "")
        return self._text[-1]

    def _content(self) -> list[Json]:
        blocks: list[Json] = [{"type": "text", "text": "".join(self._text)}]
        extras = {}
        for call in self._calls:
            call_id = self._call_id(call["id"])
            arguments = self._arguments("".join(call["arguments"]))
            blocks.append({"type": "tool_use", "id": call_id, "name": call["name"], "input": arguments})
            if call["extra"]:
                extras[call_id] = call["extra"]
        if self._fields or extras:
            blocks.insert(0, self._memo(fields=self._fields, calls=extras))
        return blocks

    def _stopped(self, reason: str) -> None:
        if _FAILED.search(reason):
            raise self._fault(f"a reply that ended in {reason!r}")
        self.stop = "refusal" if self.refusal else _STOPS.get(reason, reason)
        if self.stop == "end_turn" and self._calls:  # Gemini and Ollama say `stop` after calls too
            self.stop = "tool_use"

    def _add_call(self, piece: Json) -> None:
        """Gemini gives no index, and some servers give each call the same, so a new id starts a call too."""
        index, call_id, function = piece.get("index"), piece.get("id") or "", piece.get("function") or {}
        call = next((call for call in reversed(self._calls) if call["index"] == index), None)
        if call is None or (function.get("name") and (index is None or call_id not in ("", call["id"]))):
            call = {"index": index, "id": call_id, "name": function["name"], "arguments": [], "extra": None}
            self._calls.append(call)
        call["arguments"].append(function.get("arguments") or "")
        call["extra"] = piece.get("extra_content") or call["extra"]

    def _assistant(self, turn: AssistantTurn) -> Json:
        memo: Json = {"fields": {}, "calls": {}} | self._own_memo(turn)
        calls: list[Json] = []
        for call in turn.calls:
            function = {"name": call.name, "arguments": json.dumps(call.input, ensure_ascii=False)}
            extra = {"extra_content": memo["calls"][call.id]} if call.id in memo["calls"] else {}
            calls.append({"id": call.id, "type": "function", "function": function, **extra})
        message = {"role": "assistant", "content": turn.text, **memo["fields"]}
        if not calls:
            return message
        if self.card.provider == "gemini":
            calls[0].setdefault("extra_content", _UNSIGNED)
        return {**message, "content": turn.text or None, "tool_calls": calls}


def _add_detail(details: list[Json], piece: Json) -> None:
    """Reasoning text arrives in pieces, and its signature holds only for the whole."""
    last = details[-1] if details else {}
    continues = all(last.get(key) == piece.get(key) for key in ("type", "index"))
    if continues and piece["type"] == "reasoning.text":
        text = (last.get("text") or "") + (piece.get("text") or "")
        last |= {key: value for key, value in piece.items() if value} | {"text": text}
    else:
        details.append(piece)


def _user(turn: Turn) -> Iterator[Json]:
    """Convert a user or tool turn. Tool messages take only text, so pictures follow in a user message."""
    parts: list[Json] = []
    for block in turn.blocks:
        if isinstance(block, ToolResultBlock):
            yield {"role": "tool", "tool_call_id": block.call_id, "content": result_text(block)}
            if block.pictures:
                parts.append({"type": "text", "text": f"The pictures in the result of {block.call_id}:"})
                parts += map(_picture, block.pictures)
        elif isinstance(block, ImageBlock):
            parts.append(_picture(block))
        elif text := block.to_json().get("text"):
            parts.append({"type": "text", "text": text})
    if any(part["type"] != "text" for part in parts):
        yield {"role": "user", "content": parts}
    elif parts:  # not every server takes a list
        yield {"role": "user", "content": "\n\n".join(part["text"] for part in parts)}


def _picture(picture: ImageBlock) -> Json:
    return {"type": "image_url", "image_url": {"url": data_url(picture)}}


def _function(tool: Json) -> Json:
    function = {"name": tool["name"], "description": tool["description"], "parameters": tool["input_schema"]}
    return {"type": "function", "function": function}


def _usage(counts: Json) -> Usage:
    prompt, details = counts.get("prompt_tokens") or 0, counts.get("prompt_tokens_details") or {}
    read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
    # Gemini bills thinking as output, but counts it only in the total.
    output = max(counts.get("completion_tokens") or 0, (counts.get("total_tokens") or 0) - prompt)
    cost = counts.get("cost")  # OpenRouter says what it charged
    dollars = cost if isinstance(cost, int | float) else None
    return Usage(1, max(prompt - read - written, 0), read, written, output, dollars)
