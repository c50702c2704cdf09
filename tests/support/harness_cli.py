"""Stands in for `claude` and `codex`. Each start plays the next script in the folder $STAND_IN.

A script is a list of steps: ["call", tool, arguments], ["say", text], ["fail", message],
["print", line], ["exit", status] or ["hang"]. What it was given, and told, is saved beside the script.
"""

import fcntl
import json
import os
import sys
import time
from pathlib import Path
from urllib.request import Request, urlopen

folder, argv = Path(os.environ["STAND_IN"]), sys.argv[1:]
number = len(list(folder.glob("seen-*")))
lock = (folder / "lock").open("w")
fcntl.flock(lock, fcntl.LOCK_SH)

if claude := "-p" in argv:
    url = json.loads(argv[argv.index("--mcp-config") + 1])["mcpServers"]["smithy"]["url"]
    system = argv[argv.index("--system-prompt-file") + 1]
else:
    config = dict(word.split("=", 2)[1:] for word in argv if word.startswith("--config="))
    url, system = (json.loads(config[key]) for key in ("mcp_servers.smithy.url", "model_instructions_file"))


def rpc(method, **params):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()
    headers = {
        "Authorization": f"Bearer {os.environ['SMITHY_TOKEN']}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
    }
    with urlopen(Request(url, body, headers)) as response:
        return next(json.loads(line[5:]) for line in response if line.startswith(b"data:"))["result"]


def emit(**line):
    print(json.dumps(line), flush=True)


def stream_reply():
    message = {"model": "claude-sonnet-5-6", "usage": {"input_tokens": 1000, "output_tokens": 100}}
    emit(type="stream_event", event={"type": "message_start", "message": message})
    emit(type="stream_event", event={"type": "message_stop"})


seen = {
    "argv": argv,
    "cwd": str(Path.cwd()),
    "token": os.environ["SMITHY_TOKEN"],
    "system": Path(system).read_text(),
    "task": sys.stdin.read(),
    "tools": [tool["name"] for tool in rpc("tools/list")["tools"]],
    "results": [],
    "pictures": [],
}
if not claude:
    emit(type="turn.started")
for step in json.loads((folder / "scripts.json").read_text())[number]:
    (folder / f"seen-{number}").write_text(json.dumps(seen))
    match step:
        case ["call", name, arguments]:
            if claude:
                stream_reply()
            result = rpc("tools/call", name=name, arguments=arguments)
            seen["results"].append([result["content"][0]["text"], result["isError"]])
            seen["pictures"] += [block["data"] for block in result["content"] if block["type"] == "image"]
        case ["say", text] if claude:
            stream_reply()
            usage = {"input_tokens": 5000, "cache_read_input_tokens": 40, "output_tokens": 700}
            emit(type="result", is_error=False, result=text, total_cost_usd=0.25, usage=usage)
        case ["say", text]:
            emit(type="item.completed", item={"type": "agent_message", "text": text})
            usage = {"input_tokens": 5040, "cached_input_tokens": 40, "output_tokens": 700}
            emit(type="turn.completed", usage=usage)
        case ["fail", message] if claude:
            emit(type="result", subtype="success", is_error=True, result=message, total_cost_usd=0)
        case ["fail", message]:
            emit(type="turn.failed", error={"message": message})
        case ["print", line]:
            print(line, flush=True)
        case ["exit", status]:
            sys.exit(status)
        case ["hang"]:
            time.sleep(100)
