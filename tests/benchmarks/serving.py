"""`smithy serve --http` beside Google ADK's `api_server`, each keeping its conversations in SQLite."""

import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from statistics import median, quantiles
from uuid import uuid4

from tests.benchmarks.bench import SMITHY, Project, duration, programs
from tests.support.strict_api import StrictApi, call, say

AT_ONCE, TURNS, IDLE = 100, 5, 1_000
IDLE_SECONDS = 5
ANSWER = "Your order left the warehouse this morning, and should be with you on Thursday. " * 3
TOKEN = "a-token-for-the-benchmark"
TOOL = '''
def order_status(order: int) -> str:
    """Say where an order is."""
    return f"Order {order} has shipped."
'''
ADK_AGENT = f"""
from google.adk.agents import Agent
from google.adk.models.anthropic_llm import AnthropicLlm
{TOOL}
model = AnthropicLlm(model="claude-sonnet-5-6")
root_agent = Agent(name="shop", model=model, instruction="Help with orders.", tools=[order_status])
"""


class Smithy:
    def __init__(self):
        self.files = {"shop/instructions.md": "Help with orders.", "shop/tools/order_status.py": TOOL}
        self.command = [programs(SMITHY) / "smithy", "serve", "shop", "--http"]

    def begin(self, post, user):
        pass

    def say(self, post, user, text):
        message = {
            "messageId": uuid4().hex,
            "contextId": user,
            "role": "ROLE_USER",
            "parts": [{"text": text}],
        }
        request = {"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}}
        headers = {"Authorization": f"Bearer {TOKEN}", "Smithy-User": user, "A2A-Version": "1.0"}
        return post("/a2a", request, headers)["result"]["task"]["artifacts"][0]["parts"][0]["text"]


class Adk:
    def __init__(self):
        self.files = {"shop/agent.py": ADK_AGENT, "shop/__init__.py": ""}
        sessions = "--session_service_uri=sqlite:///sessions.db"
        self.command = [programs("google-adk") / "adk", "api_server", ".", sessions, "--log_level=error"]

    def begin(self, post, user):
        post(f"/apps/shop/users/{user}/sessions", {"sessionId": user}, {})

    def say(self, post, user, text):
        message = {"role": "user", "parts": [{"text": text}]}
        events = post(
            "/run", {"appName": "shop", "userId": user, "sessionId": user, "newMessage": message}, {}
        )
        return events[-1]["content"]["parts"][0]["text"]


def _reply(body):
    last = json.dumps(body["messages"][-1])
    if "tool_result" in last and "has shipped" not in last:
        return say("The tool failed.")
    return call("order_status", order=7) if "Look up" in last else say(ANSWER)


@contextmanager
def _started(contender):
    """Yield the server's process, and a function that holds conversations and returns each turn's delay."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def converse(messages):
        def post(path, body, headers):
            connection.request(
                "POST", path, json.dumps(body), {"Content-Type": "application/json", **headers}
            )
            return json.load(connection.getresponse())

        with closing(HTTPConnection("127.0.0.1", port, timeout=300)) as connection:
            contender.begin(post, user := uuid4().hex)
            delays = []
            for text in messages:
                began = time.perf_counter()
                with suppress(LookupError, ValueError, ConnectionError):  # a turn that fails is not counted
                    if contender.say(post, user, text) == ANSWER:
                        delays.append(time.perf_counter() - began)
                        continue
                connection.close()
            return delays

    def hold(count, messages):
        with ThreadPoolExecutor(AT_ONCE) as pool:
            return [delay for delays in pool.map(converse, [messages] * count) for delay in delays]

    with StrictApi(_reply, lenient=True) as api:
        project = Project(contender.files, api)
        with subprocess.Popen(
            [*contender.command, "--port", str(port)],
            cwd=project.path,
            env=project.env | {"SMITHY_SERVE_TOKEN": TOKEN},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as server:
            try:
                _await_listening(server, port)
                assert len(hold(2, ["Look up order 7.", "Thanks."])) == 4  # also warms it up
                yield server, hold
            finally:
                server.kill()


def _await_listening(server, port):
    while server.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise RuntimeError(f"{server.args[0]} did not start.")


def under_load(contender, text):
    """Return the turns a second, the 95th-percentile delay, and how many turns failed."""
    with _started(contender) as (_, hold):
        began = time.perf_counter()
        delays = hold(AT_ONCE, [text] * TURNS)
        seconds = time.perf_counter() - began
    return len(delays) / seconds, quantiles(delays, n=20)[-1], AT_ONCE * TURNS - len(delays)


def _typical(runs):
    rates, delays, failures = zip(*runs, strict=True)
    return median(rates), median(delays), sum(failures)


def serving():
    for kind, text in (("no tool call", "Where is my order?"), ("a call to an own tool", "Look up order 7.")):
        runs = [(under_load(Smithy(), text), under_load(Adk(), text)) for _ in range(3)]
        ours, theirs = (_typical(side) for side in zip(*runs, strict=True))
        rates = [
            f"{rate:.0f}" + (f" ({failed} failed)" if failed else "") for rate, _, failed in (ours, theirs)
        ]
        ratio = ours[0] / theirs[0]
        measure = f"Served turns a second, {AT_ONCE} conversations at once, each turn with {kind}"
        yield measure, rates[0], f"ADK: {rates[1]}", f"{ratio:.2f}, at least 2", ratio >= 2 and not ours[2]
        share = ours[1] / theirs[1]
        delays = duration(ours[1]), f"ADK: {duration(theirs[1])}"
        yield "Their 95th-percentile delay", *delays, f"{share:.2f}, at most 1", share <= 1


def _footprint(server):
    """Return the server's resident memory in MB, and how many child processes it has."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [tuple(map(int, line.split())) for line in listing.splitlines()]
    resident = next(kilobytes for pid, _, kilobytes in rows if pid == server.pid)
    return resident / 1024, sum(parent == server.pid for _, parent, _ in rows)


def idle_conversations():
    with _started(Smithy()) as (server, hold):
        before, _ = _footprint(server)
        assert len(hold(IDLE - AT_ONCE, ["Hello."]) + hold(AT_ONCE, ["Look up order 7."])) == IDLE
        time.sleep(IDLE_SECONDS)
        after, processes = _footprint(server)
    added = after - before
    measure = f"{IDLE:,} idle conversations, of which {AT_ONCE} have called a tool"
    figure = f"{processes} processes, {added:.0f} MB more"
    yield measure, figure, "", "no process, under 100 MB", not processes and added < 100


def late_turn(turns):
    """Time the last ten turns of one long conversation."""
    smithy = Smithy()
    smithy.command.append(f"--user-rate={turns}")
    with _started(smithy) as (_, hold):
        delays = hold(1, ["Where is my order?"] * turns)
    assert len(delays) == turns
    return {"seconds": sum(delays[-10:]) / 10}
