"""What many tests do: lay out files, and run the command as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from tests.support.forked import run_forked

INSTALLED = os.environ.get("SMITHY_UNDER_TEST")  # CI names the command that its wheel installed
SMITHY = [INSTALLED] if INSTALLED else [sys.executable, "-m", "forge_agent"]


def write(folder: Path, files: dict) -> Path:
    """Write `{path: content}` under `folder`. Text is dedented, and a dict becomes JSON."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(content, indent=2) if isinstance(content, dict) else content
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return folder


def smithy(*arguments, stdin="", **options):
    """With `options`, which are those of `subprocess.run`, the command gets a fresh interpreter."""
    words = list(map(str, arguments))
    if not (INSTALLED or options):
        return run_forked(words, stdin, timeout=150)
    command = [*SMITHY, *words]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=150, **options)


def results(server) -> list[dict]:
    """Every tool result in the last request that a scripted API received."""
    messages = server.requests[-1]["body"]["messages"]
    return [block for message in messages for block in message["content"] if block["type"] == "tool_result"]
