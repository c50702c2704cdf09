"""Served agents, and people who talk to them through the official A2A client."""

from contextlib import AsyncExitStack, asynccontextmanager
from uuid import uuid4

import httpx
from a2a.client import ClientConfig, create_client
from a2a.types import a2a_pb2 as a2a
from google.protobuf.json_format import MessageToDict, ParseDict

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.mcp_server import mcp_app, mcp_server
from forge_agent.core.listening import LOOPBACK, listening
from forge_agent.core.tool import ToolBox
from forge_agent.serving.app import web_app
from forge_agent.serving.conversations import Options, open_conversations
from forge_agent.serving.database import open_database
from forge_agent.serving.triggers.polling import polling_triggers
from forge_agent.serving.users import Tokens
from tests.support.shortcuts import started

OPERATOR_TOKEN = "the-operators-own-token"


class Person:
    def __init__(self, client, http):
        self.client, self.http = client, http

    async def stream(self, *parts, after=None, answering=None, message_id=None, wait=True):
        """Send text, or parts as JSON, in the conversation of the task `after`, and yield each event."""
        earlier = after or answering or {}
        message = {
            "messageId": message_id or uuid4().hex,
            "role": "ROLE_USER",
            "parts": [{"text": part} if isinstance(part, str) else part for part in parts],
            "contextId": earlier.get("contextId"),
            "taskId": answering and answering["id"],
        }
        request = {"message": message, "configuration": {"returnImmediately": not wait}}
        async for event in self.client.send_message(ParseDict(request, a2a.SendMessageRequest())):
            yield MessageToDict(event)

    async def say(self, *parts, **options):
        events = [event async for event in self.stream(*parts, **options)]
        return events[0]["task"] if len(events) == 1 else await self.get(events[0]["task"])

    async def get(self, task):
        return MessageToDict(await self.client.get_task(a2a.GetTaskRequest(id=task["id"])))

    async def cancel(self, task):
        return MessageToDict(await self.client.cancel_task(a2a.CancelTaskRequest(id=task["id"])))

    async def watch(self, task):
        events = self.client.subscribe(a2a.SubscribeToTaskRequest(id=task["id"]))
        return [MessageToDict(event) async for event in events]

    async def tasks(self, **filters):
        listed = await self.client.list_tasks(a2a.ListTasksRequest(include_artifacts=True, **filters))
        return [MessageToDict(task) for task in listed.tasks]


def state(task):
    return task["status"]["state"].removeprefix("TASK_STATE_").lower()


def answer(task):
    assert state(task) == "completed", task["status"]
    return task["artifacts"][0]["parts"][0]["text"]


def why(task):
    return task["status"]["message"]["parts"][0]["text"]


def pending(task):
    return task["status"]["message"]["parts"][1]["data"]["pending"]


@asynccontextmanager
async def person(url, token=OPERATOR_TOKEN, acting_for=None, streaming=False):
    headers = {"Authorization": f"Bearer {token}"} | ({"Smithy-User": acting_for} if acting_for else {})
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=60, verify=False) as http:
        yield Person(await create_client(url, ClientConfig(streaming=streaming, httpx_client=http)), http)


class Server:
    def __init__(self, url, conversations, stack):
        self.url, self.conversations, self._stack = url, conversations, stack
        self.tokens = Tokens(conversations.served.database)

    async def operator(self, **options):
        return await self._stack.enter_async_context(person(self.url, **options))

    async def user(self, name, **options):
        token = await self.tokens.add(name)
        return await self._stack.enter_async_context(person(self.url, token, **options))


@asynccontextmanager
async def served(folder, db=None, **options):
    """Serve an agent in this process."""
    host, mcp = Host.at(grants=("all",)), mcp_app(mcp_server("none", ToolBox()))
    with open_database(db, host.project) as database:
        async with (
            open_conversations(load_agent(folder), host, database, Options(**options)) as conversations,
            listening(web_app(conversations, mcp, OPERATOR_TOKEN), LOOPBACK, 0) as url,
            polling_triggers(conversations),
            AsyncExitStack() as stack,
        ):
            yield Server(url, conversations, stack)


def server_process(*arguments, **options):
    """Start `smithy serve --http`. Call `address` on it to wait until it listens."""
    return started("serve", *arguments, "--http", **options)


def address(process):
    line = process.stderr.readline()
    assert line.startswith("Serving"), line
    return line.split()[-1].removesuffix("/mcp")
