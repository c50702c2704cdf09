"""OpenAI's Responses dialect, to and from the Messages API's blocks. OpenAI is asked to store nothing."""

import json
import re
from collections.abc import Iterable, Iterator

from forge_agent.core.errors import ModelError
from forge_agent.core.turns import (
    AssistantTurn,
    ImageBlock,
    Json,
    TextBlock,
    ToolCallBlock,
    ToolResultBlock,
    Turn,
)
from forge_agent.core.usage import Usage
from forge_agent.gateway.catalog import ModelCard
from forge_agent.gateway.dialect import Exchange, data_url, result_text, with_messages
from forge_agent.gateway.faults import explain
from forge_agent.gateway.model import Request
from forge_agent.gateway.providers import ProviderSpec, address

_NEEDS_RESPONSES = re.compile(r"gpt-(5\.[4-9]|[6-9]|.*-(codex|pro))")
_INCOMPLETE = {"max_output_tokens": "max_tokens", "content_filter": "refusal"}


def speaks_only_chat(provider: ProviderSpec, card: ModelCard) -> bool:
    """OPENAI_BASE_URL often names a server with no Responses API, so use it there only where a model must."""
    elsewhere = provider.dialect == "responses" and address(provider).rstrip("/") != provider.url.rstrip("/")
    return elsewhere and not _NEEDS_RESPONSES.match(card.id)


class ResponsesExchange(Exchange):
    """A reply's memo lists its items in order: each piece of reasoning whole, and the others' ids."""

    path = "/responses"

    def __init__(self, request: Request, card: ModelCard, provider: ProviderSpec) -> None:
        super().__init__(request, card, provider)
        self._items: list[Json] = []

    def body(self) -> bytes:
        request = self.request
        body: Json = {"model": self.card.id, "stream": True, "store": False}
        if request.system.strip():
            body["instructions"] = request.system
        if request.tools:
            body["tools"] = [_function(tool) for tool in request.tools]
        if request.max_tokens:
            body["max_output_tokens"] = request.max_tokens
        if request.options.effort:
            body["reasoning"] = {"effort": request.options.effort}
        if schema := self._output_schema(optional_keys=False):
            body["text"] = {
                "format": {"type": "json_schema", "name": "answer", "schema": schema, "strict": True}
            }
        return with_messages(body, self._history(), b"input")

    def _messages(self, turn: Turn) -> Iterable[Json]:
        return self._assistant(turn) if isinstance(turn, AssistantTurn) else _user(turn)

    def _read(self, event: Json) -> str:
        match event["type"]:
            case "response.output_text.delta":
                return str(event["delta"])
            case "response.refusal.delta":
                self.refusal += event["delta"]
            case "response.output_item.done":
                self._items.append(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                self._end(event["response"])
            case "error":
                raise self._failure(event)
        return ""

    def _end(self, response: Json) -> None:
        if response.get("usage"):
            self.usage = _usage(response["usage"])
        if response.get("status") == "failed":
            raise self._failure(response.get("error") or {})
        if response.get("status") == "incomplete":
            reason = (response.get("incomplete_details") or {}).get("reason") or "incomplete"
            self.stop = _INCOMPLETE.get(reason, reason)
        elif self.refusal:
            self.stop = "refusal"
        else:
            self.stop = (
                "tool_use" if any(item["type"] == "function_call" for item in self._items) else "end_turn"
            )

    def _failure(self, error: Json) -> ModelError:
        said = Exception(f"{error.get('message')} ({error.get('code')})")
        return explain(said, self.card.id, "", midway=True, request=self.request_id)

    def _content(self) -> list[Json]:
        blocks: list[Json] = []
        items: list[Json] = []
        answered = any(item.get("phase") == "final_answer" for item in self._items)
        for item in self._items:
            if item["type"] == "reasoning":
                if item.get("encrypted_content"):  # without it, OpenAI would look for a stored copy
                    items.append({key: value for key, value in item.items() if key != "status"})
                continue
            if answered and item.get("phase") == "commentary":  # a remark is no part of the answer
                continue
            if block := self._block(item):
                blocks.append(block)
                items.append({key: item[key] for key in ("type", "id", "phase") if item.get(key)})
        return [self._memo(items=items), *blocks]

    def _block(self, item: Json) -> Json | None:
        if item["type"] == "function_call":
            call_id, arguments = self._call_id(item["call_id"]), self._arguments(item["arguments"])
            return {"type": "tool_use", "id": call_id, "name": item["name"], "input": arguments}
        text = "".join(part.get("text", "") for part in item["content"]) if item["type"] == "message" else ""
        return {"type": "text", "text": text} if text.strip() else None

    def _assistant(self, turn: AssistantTurn) -> Iterator[Json]:
        blocks = (block for block in turn.blocks if isinstance(block, TextBlock | ToolCallBlock))
        for item in self._own_memo(turn).get("items", ()):
            if item["type"] == "reasoning":
                yield item
            elif block := next(blocks, None):
                yield _output_item(block, item)
        yield from (_output_item(block, {}) for block in blocks)


def _output_item(block: TextBlock | ToolCallBlock, known: Json) -> Json:
    if isinstance(block, ToolCallBlock):
        arguments = json.dumps(block.input, ensure_ascii=False)
        return known | {
            "type": "function_call",
            "call_id": block.id,
            "name": block.name,
            "arguments": arguments,
        }
    if not known:
        return {"role": "assistant", "content": block.text}
    content = [{"type": "output_text", "text": block.text, "annotations": []}]
    return known | {"role": "assistant", "status": "completed", "content": content}


def _user(turn: Turn) -> Iterator[Json]:
    parts: list[Json] = []
    for block in turn.blocks:
        if isinstance(block, ToolResultBlock):
            text = result_text(block)
            output = [_text(text), *map(_picture, block.pictures)] if block.pictures else text
            yield {"type": "function_call_output", "call_id": block.call_id, "output": output}
        elif isinstance(block, ImageBlock):
            parts.append(_picture(block))
        elif text := block.to_json().get("text", ""):
            parts.append(_text(text))
    if parts:
        yield {"role": "user", "content": parts}


def _text(text: str) -> Json:
    return {"type": "input_text", "text": text}


def _picture(picture: ImageBlock) -> Json:
    return {"type": "input_image", "image_url": data_url(picture), "detail": "auto"}


def _function(tool: Json) -> Json:
    """Without `strict: false`, OpenAI makes every optional argument required."""
    named = {"type": "function", "name": tool["name"], "description": tool["description"]}
    return named | {"parameters": tool["input_schema"], "strict": False}


def _usage(counts: Json) -> Usage:
    details = counts.get("input_tokens_details") or {}
    read, written = details.get("cached_tokens") or 0, details.get("cache_write_tokens") or 0
    return Usage(
        1, max(counts["input_tokens"] - read - written, 0), read, written, counts["output_tokens"], None
    )
