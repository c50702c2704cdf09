"""Commands run in this process, and scripted models for many tasks."""

import json
import time
from importlib import import_module

from forge_agent.backbone.flags import FlagReader
from forge_agent.cli.specs.table import COMMANDS
from tests.support.strict_api import say


async def here(name, *arguments):
    """A command's outcome, from this process: a new one takes seconds to import DBOS and the SDK."""
    command = next(command for command in COMMANDS if command.name == name)
    flags = FlagReader(command.table).parse([*map(str, arguments)])
    return await import_module(command.module).main(flags)


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def task_of(body) -> str:
    return body["messages"][0]["content"][0]["text"]


def asked(server) -> list[str]:
    return [task_of(request["body"]) for request in server.requests]


def shout(body):
    return say(task_of(body).upper())


def as_lines(tasks) -> str:
    return "".join(json.dumps({"task": task}) + "\n" for task in tasks)


def read_lines(path) -> list[dict]:
    return [json.loads(line) for line in path.read_text().splitlines()]
