"""What many tests do: lay out files, and run the command as a user would."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from textwrap import dedent

from tests.support.forked import Fork, warm_python

INSTALLED = os.environ.get("SMITHY_UNDER_TEST")  # CI names the command that its wheel installed
SMITHY = [INSTALLED] if INSTALLED else [sys.executable, "-m", "forge_agent"]


def warm_smithy() -> list[str]:
    """Like `SMITHY` but quicker, for a shell or a client to start. It passes on no signals."""
    return SMITHY if INSTALLED else [*warm_python(), *SMITHY[1:]]


def write(folder: Path, files: dict) -> Path:
    """Write `{path: content}` under `folder`. Text is dedented, and a dict becomes JSON."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps(content, indent=2) if isinstance(content, dict) else content
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
    return folder


@contextmanager
def running(arguments, streams, **options):
    """The command on three file descriptors, killed at the end of the block. Options are `cwd` and `env`."""
    if INSTALLED:
        stdin, stdout, stderr = streams
        command = [*SMITHY, *map(str, arguments)]
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr, **options)
    else:
        process = Fork(["-m", "forge_agent", *arguments], streams, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def started(*arguments, has_input=False, **options):
    """The command in the background, with text pipes as its `stdin`, `stdout` and `stderr`.

    Unless it `has_input`, it finds its input empty.
    """
    with ExitStack() as stack:
        with ExitStack() as far_ends:
            (reader, stdin), (stdout, out), (stderr, err) = _pipe(), _pipe(), _pipe()
            for near in (stdin, stdout, stderr):
                stack.enter_context(near)
            if not has_input:
                stdin.close()
            streams = [far_ends.enter_context(far).fileno() for far in (reader, out, err)]
            process = stack.enter_context(running(arguments, streams, **options))
        process.stdin, process.stdout, process.stderr = stdin, stdout, stderr
        yield process


def _pipe():
    reading, writing = os.pipe()
    return os.fdopen(reading), os.fdopen(writing, "w")


def smithy(*arguments, stdin="", **options):
    """With `options`, which are those of `subprocess.run`, the command gets a fresh interpreter."""
    words = list(map(str, arguments))
    if INSTALLED or options:
        command = [*SMITHY, *words]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=150, **options)
    with TemporaryFile("w+") as given, TemporaryFile("w+") as out, TemporaryFile("w+") as err:
        given.write(stdin)
        given.seek(0)
        with running(words, [file.fileno() for file in (given, out, err)]) as process:
            status = process.wait(150)
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(words, status, out.read(), err.read())


def results(server) -> list[dict]:
    """Every tool result in the last request that a scripted API received."""
    messages = server.requests[-1]["body"]["messages"]
    return [block for message in messages for block in message["content"] if block["type"] == "tool_result"]
