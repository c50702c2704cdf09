"""An MCP server on stdio with the bad habits of real ones. It uses no SDK, and so starts at once."""

import json
import os
import sys
import time

TEXT = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
ODD = {"type": "object", "properties": {"$top": {"type": "integer"}, "by": {"$ref": "http://localhost/by"}}}
TOOLS = [
    {
        "name": "echo",
        "description": "Say it\nback.",
        "inputSchema": TEXT,
        "annotations": {"readOnlyHint": True},
    },
    {"name": "notes.search", "inputSchema": {**ODD, "anyOf": [TEXT, {"required": ["$top"]}]}},
    *({"name": name, "inputSchema": {}} for name in ("reply", "about", "hang", "crash")),
    {"name": "research", "inputSchema": {}, "execution": {"taskSupport": "required"}},
]


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def call(name, arguments, token):
    for step in range(arguments.pop("steps", 0)):
        time.sleep(0.3)
        send(method="notifications/progress", params={"progressToken": token, "progress": step})
    if arguments.pop("roots", None):
        send(id="roots", method="roots/list")
        arguments = json.loads(sys.stdin.readline()).get("result", {})
    match name:
        case "reply":
            return arguments
        case "crash":
            sys.exit(f"the disk is full; token was {os.environ.get('TOKEN')}")
        case "about":
            arguments = {"pid": os.getpid(), "cwd": os.getcwd(), "env": dict(os.environ)}  # noqa: PTH109
        case "hang":
            return None
    return {
        "content": [{"type": "text", "text": arguments["text"] if name == "echo" else json.dumps(arguments)}]
    }


def answer(method, params):
    match method:
        case "initialize":
            advice = {"instructions": "Search before you write."} if "--advise" in sys.argv else {}
            info = {"name": "notes", "version": "1"}
            return {
                "protocolVersion": "2025-11-25",
                "capabilities": {"tools": {}},
                "serverInfo": info,
            } | advice
        case "tools/list":
            start = int(params.get("cursor") or 0)
            more = {"nextCursor": str(start + 2)} if start + 2 < len(TOOLS) else {}
            return {"tools": TOOLS[start : start + 2], **more}
        case "tools/call":
            return call(
                params["name"], params.get("arguments", {}), params.get("_meta", {}).get("progressToken")
            )
    raise LookupError(method)


print("Notes server ready", flush=True)
print("a chatty line on stderr", file=sys.stderr)
for request in map(json.loads, sys.stdin):
    try:
        reply = {"result": answer(request["method"], request.get("params") or {})}
    except LookupError:
        reply = {"error": {"code": -32601, "message": "Method not found"}}
    if "id" in request and None not in reply.values():
        send(id=request["id"], **reply)
time.sleep(60 if "--linger" in sys.argv else 0)
