"""A server on loopback that answers with whatever it is given, and rejects what OpenAI-like APIs reject."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support import responses_api
from tests.support.schema_rules import strict_schema_problem, untyped_enum

USAGE = {"prompt_tokens": 1000, "completion_tokens": 50, "prompt_tokens_details": {"cached_tokens": 400}}


def chunks(*deltas, finish="stop", usage=USAGE):
    """A streamed reply in the OpenAI dialect. With `finish=None` it ends early."""
    events = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    if finish:
        events.append({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
        events.append({"choices": [], "usage": usage})
    return raw_chunks(*events)


def raw_chunks(*events):
    return {"data": "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"}


def chat_say(text):
    return chunks(*({"content": text[at : at + 4]} for at in range(0, len(text), 4)))


def chat_call(tool, /, **arguments):
    text = json.dumps(arguments)
    first = {"index": 0, "id": "call_1", "type": "function", "function": {"name": tool, "arguments": ""}}
    rest = ({"index": 0, "function": {"arguments": part}} for part in (text[:3], text[3:]))
    return chunks(*({"tool_calls": [piece]} for piece in (first, *rest)), finish="tool_calls")


def message_events(*middle, stop="end_turn", usage=None):
    """A streamed reply in the Anthropic dialect, for events that the strict API does not make."""
    return [
        {"type": "message_start", "message": {"usage": {"input_tokens": 1000, "output_tokens": 1}}},
        *middle,
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage or {"output_tokens": 100}},
        {"type": "message_stop"},
    ]


def sse(events):
    return {"data": "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)}


def failure(status, message):
    return {"status": status, "data": json.dumps({"error": {"message": message}})}


def problem(body):
    """Why OpenAI, or Gemini for its own models, would answer 400, or None."""
    if body.get("tools") and re.match(r"gpt-(5\.6|6)", body["model"]):
        return "Function tools are not supported in /v1/chat/completions. Use /v1/responses."
    if body["model"].startswith("gemini") and untyped_enum(body.get("tools")):
        return "enum: only allowed for STRING type"
    if wanted := body.get("response_format"):
        return strict_schema_problem(
            wanted["json_schema"]["schema"], optional_keys=False
        ) or _history_problem(body)
    return _history_problem(body)


def _history_problem(body):
    awaited = []
    for message in body["messages"]:
        if message["role"] == "tool":
            if not isinstance(message["content"], str):
                return "Image URLs are only allowed for messages with role 'user'"
            if message["tool_call_id"] not in awaited:
                return "a tool message answers no call"
            awaited.remove(message["tool_call_id"])
            continue
        if awaited:
            return f"calls without a result: {awaited}"
        awaited = [call["id"] for call in message.get("tool_calls", ())]
        if any(len(call_id) > 40 for call_id in awaited) or not (awaited or message["content"]):
            return "an id is too long, or a message is empty"
    return f"calls without a result: {awaited}" if awaited else None


class ChatApi(ThreadingHTTPServer):
    """Answers each request with the next reply, and the last one from then on.

    A reply is {"data": the body}, optionally with "status", or "cut": the bytes sent before the line drops.
    """

    daemon_threads = True

    def __init__(self, *replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.replies = replies
        self.loaded = []  # as Ollama lists them: {"name", "context_length"}
        self.requests = []  # {"path", "headers", "body"}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self._send({"status": 200, "data": json.dumps({"models": self.server.loaded})})

    def do_POST(self):
        api, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/api/generate":  # Ollama loads the model
            return self._send({"status": 200, "data": "{}"})
        reply = api.replies[min(len(api.requests), len(api.replies) - 1)]
        headers = {name.lower(): value for name, value in self.headers.items()}
        api.requests.append({"path": self.path, "headers": headers, "body": body})
        if self.path.endswith("/chat/completions") and (why := problem(body)):
            reply = failure(400, why)
        if self.path.endswith("/responses") and (why := responses_api.problem(body)):
            reply = failure(400, why)
        if (
            "/model/" in self.path
            and "-4-5" in self.path
            and body["anthropic_version"] != "bedrock-2023-05-31"
        ):
            reply = failure(400, "Invalid API version")
        return self._send(reply(body) if callable(reply) else reply)

    def _send(self, reply):
        data = reply["data"].encode() if isinstance(reply["data"], str) else reply["data"]
        self.send_response(reply.get("status", 200))
        self.send_header("content-type", "application/json" if "status" in reply else "text/event-stream")
        self.send_header("content-length", str(len(data)))
        self.send_header("x-request-id", "req_123")
        for name, value in reply.get("headers", {"retry-after-ms": "1"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data[: reply.get("cut")])
