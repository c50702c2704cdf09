"""Scripts for a build that has a proof: a builder, and the agent that it builds."""

import json
from textwrap import indent

from tests.support.strict_api import call, say


def tool_files(name: str, body: str) -> dict:
    """A tool with no arguments, and a test that passes the gate whatever the tool does."""
    test = f"""
from contextlib import suppress
from tools.{name} import {name}


def test_it():
    result = None
    with suppress(Exception):
        result = {name}()
    assert result != "impossible"
"""
    source = f'def {name}():\n    """Do the job."""\n{indent(body.strip(), "    ")}\n'
    return {f"tools/{name}.py": source, f"tests/test_{name}.py": test}


def converse(*builder_replies):
    """The built agent repeats its task or, if that names a tool, the result of calling it."""
    replies = iter(builder_replies)

    def reply(body):
        if _is_builder(body):
            return next(replies)
        if len(body["messages"]) > 1:
            return say(last_result(body))
        task = body["messages"][0]["content"][0]["text"]
        return call(task) if task in _tools(body) else say(task)

    return reply


def last_result(body) -> str:
    return body["messages"][-1]["content"][0]["content"]


def sent_to_builder(server) -> str:
    """All the messages in the builder's last request."""
    return json.dumps([r["body"] for r in server.requests if _is_builder(r["body"])][-1]["messages"])


def _tools(body) -> list[str]:
    return [tool["name"] for tool in body.get("tools", ())]


def _is_builder(body) -> bool:
    return "define_agent" in _tools(body)
