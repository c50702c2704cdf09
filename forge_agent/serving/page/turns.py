"""A task as the page shows it: the message, what the agent did, and how it ended.

A user sees the agent's words, its tools' names and their pictures. The operator also sees each step's
cost, and each call's arguments and result. Nobody is sent the agent's instructions.
"""

import json
from collections.abc import Iterator, Sequence

from forge_agent.core.text import clip, printable
from forge_agent.core.turns import Json, turn_from_json
from forge_agent.core.usage import Usage
from forge_agent.runtime.reducer import WaitingCall
from forge_agent.runtime.stored_pictures import picture_name
from forge_agent.serving.masking import masked
from forge_agent.serving.page.markdown import markdown_tree
from forge_agent.serving.tasks import Task

PREVIEW_CHARS = 200

_KEPT_REPLIES = ("tool_use", "end_turn", "stop_sequence", "pause_turn")  # by stop reason


def summary(task: Task) -> Json:
    """Describe a task for a row of a list."""
    details = task.details
    return {
        **{key: getattr(task, key) for key in ("id", "run", "conversation", "user", "state", "created")},
        "text": (details.text or ", ".join(details.files))[:PREVIEW_CHARS],
        "error": details.error,
        "cost": details.usage.cost,
        "waiting": list(map(_waiting, details.waiting)),
    }


def turn(task: Task, records: Sequence[Json], mark: str | None, *, detailed: bool) -> Json:
    """Describe a task in full. `records` are its part of the run's log."""
    submitted = (record["turn"]["content"] for record in records if record["type"] == "submitted")
    return {
        **summary(task),
        "text": task.details.text,
        "output": task.details.output,
        "files": task.details.files,
        "pictures": _pictures(next(submitted, [])),
        "parts": _parts(task, records, detailed),
        "mark": mark,
    }


def last_words(records: Sequence[Json]) -> str:
    """Return the text of the latest stored reply."""
    replies = (record for record in reversed(records) if record["type"] == "replied")
    return next((masked(turn_from_json(reply["turn"]).text) for reply in replies), "")


def _parts(task: Task, records: Sequence[Json], detailed: bool) -> list[Json]:
    parts: list[Json] = []
    calls: dict[str, Json] = {}  # the parts for calls, by the model's id
    step = 0
    for record in records:
        match record:
            case {"type": "replied"}:
                step += 1
                if detailed:
                    usage = Usage(**record["usage"])
                    parts.append({"kind": "step", "number": step, "tokens": usage.tokens, "cost": usage.cost})
                new = list(_reply(record, task, detailed))
                calls |= {part["id"]: part for part in new if part["kind"] == "call"}
                parts += new
            case {"type": "tool_finished", "call": {"id": key}} if key in calls:
                calls[key] |= _result(record, detailed)
            case {"type": "corrected", "message": message} if detailed:
                parts.append({"kind": "note", "text": f"Sent back: {masked(message)}"})
            case {"type": "corrected"} if parts and parts[-1]["kind"] == "text":
                parts.pop()
            case {"type": "compacted"} if detailed:
                parts.append({"kind": "note", "text": "The conversation was compacted."})
    return parts


def _reply(record: Json, task: Task, detailed: bool) -> Iterator[Json]:
    if record["stop"] not in _KEPT_REPLIES:
        if detailed:
            yield {"kind": "note", "text": f"The reply could not be used: {record['stop']}."}
        return
    reply = turn_from_json(record["turn"])
    if reply.text.strip():
        yield {"kind": "text", "tree": markdown_tree(masked(reply.text))}
    state = "waiting" if task.state == "waiting" else "unfinished" if task.at_rest else "running"
    for call in reply.calls:
        part = {"kind": "call", "id": call.id, "tool": call.name, "state": state, "pictures": []}
        yield part | ({"arguments": _arguments(call.input)} if detailed else {})


def _result(record: Json, detailed: bool) -> Json:
    result = record["result"]
    content = result["content"]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
    state = "refused" if record.get("denied") else "failed" if result.get("is_error") else "done"
    shown = {"state": state, "pictures": _pictures(blocks)}
    output = "\n".join(block["text"] for block in blocks if block["type"] == "text")
    return shown | ({"output": clip(masked(output))} if detailed else {})


def _pictures(blocks: Sequence[Json]) -> list[str]:
    return [picture_name(block["source"]) for block in blocks if block["type"] == "image"]


def _waiting(call: WaitingCall) -> Json:
    return {
        "id": call.id,
        "tool": call.tool,
        "subagent": call.subagent,
        "reason": printable(call.reason),
        "diff": printable(call.diff),
        "arguments": _arguments(call.input),
    }


def _arguments(arguments: Json) -> list[tuple[str, str]]:
    """List names and values as text. Characters that hide or reorder text are spelt out."""

    def shown(name: str, value: object) -> tuple[str, str]:
        text = value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
        label = f"{masked(name)}: "  # a random value is known for a secret by its name
        return printable(masked(name)), printable(masked(label + text).removeprefix(label))

    return [shown(name, value) for name, value in arguments.items()]
