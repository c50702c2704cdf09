"""Replies in OpenAI's Responses dialect, and the requests that it rejects. `ChatApi` serves them."""

import itertools
import json

from tests.support.schema_rules import strict_schema_problem

USAGE = {"input_tokens": 1000, "input_tokens_details": {"cached_tokens": 400}, "output_tokens": 50}
# It looks like a credential, and a log that masked it would break the next request.
SEALED = "gAAAAABp-sk-proj-Zq8xK2mP9vL4nR7tW1yB5cD3fG6hJ0aSZq8xK2mP9vL4nR7tW1yB5c=="
_numbers = itertools.count(1)


def message(text, phase="final_answer"):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    return {"type": "message", "role": "assistant", "phase": phase, "content": content}


def function_call(tool, /, **arguments):
    call_id = f"call_{next(_numbers)}"
    return {"type": "function_call", "call_id": call_id, "name": tool, "arguments": json.dumps(arguments)}


def response(*items, status="completed", **fields):
    """A streamed reply that begins with reasoning. With `status=None` it ends early."""
    number = next(_numbers)
    reasoning = {"type": "reasoning", "id": f"rs_{number}", "summary": [], "encrypted_content": SEALED}
    events = []
    for item in (reasoning, *({"id": f"item_{number}", **item} for item in items)):
        events.append({"type": "response.output_item.added", "item": {**item, "encrypted_content": "gAAA"}})
        for part in item.get("content", ()):
            events.append(
                {"type": f"response.{part['type']}.delta", "delta": part.get("text") or part["refusal"]}
            )
        events.append({"type": "response.output_item.done", "item": item})
    if status:
        events.append(
            {"type": f"response.{status}", "response": {"status": status, "usage": USAGE, **fields}}
        )
    return {"data": "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)}


def problem(body):
    """Why OpenAI would answer 400, or None."""
    if unknown := {"messages", "max_tokens", "reasoning_effort", "response_format"} & body.keys():
        return f"Unknown parameter: {sorted(unknown)}"
    if any("name" not in tool for tool in body.get("tools", ())):
        return "Missing required parameter: 'tools[0].name'"
    items = body["input"]
    calls, outputs = (
        sorted(item["call_id"] for item in items if item.get("type") == kind)
        for kind in ("function_call", "function_call_output")
    )
    if calls != outputs:
        return "No tool output found for a function call"
    reasoning = {item["id"] for item in items if item.get("type") == "reasoning"}
    for item in items:
        if item.get("type") == "reasoning" and item.get("encrypted_content") != SEALED:
            return "The encrypted content could not be verified"
        if "id" in item and item["id"].replace("item_", "rs_") not in reasoning:
            return f"Item '{item['id']}' was provided without its required 'reasoning' item"
    return "text" in body and strict_schema_problem(body["text"]["format"]["schema"], optional_keys=False)
