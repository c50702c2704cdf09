"""A proxy on loopback that counts what goes to the model and what comes back."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

OWN_HEADERS = {"host", "connection", "content-length", "transfer-encoding", "content-encoding"}
PING_SECONDS = 120


def written(reply):
    """The bytes of text and tool arguments in a streamed reply, without framing or thinking."""
    events = [json.loads(line[5:]) for line in reply.splitlines() if line.startswith(b"data:")]
    deltas = [event["delta"] for event in events if event["type"] == "content_block_delta"]
    return sum(len((delta.get("text", "") + delta.get("partial_json", "")).encode()) for delta in deltas)


class CountingProxy(ThreadingHTTPServer):
    """Passes on one request at a time: the builder's to `builder_url`, and the rest to `agent_url`."""

    def __init__(self, builder_url, agent_url):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream = {"builder": builder_url, "agent": agent_url}
        self.counts = {who: {"calls": 0, "sent": 0, "written": 0} for who in self.upstream}
        self.turn = threading.Lock()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        tools = [tool.get("name") for tool in json.loads(body).get("tools", [])]
        who = "builder" if "define_agent" in tools else "agent"
        url = self.server.upstream[who].rstrip("/") + self.path
        headers = {name: value for name, value in self.headers.items() if name.lower() not in OWN_HEADERS}
        with self.server.turn, ThreadPoolExecutor(1) as pool:
            coming = pool.submit(httpx.post, url, content=body, headers=headers, timeout=None)
            pinged = False
            while not wait([coming], PING_SECONDS).done:  # Smithy takes a long silence for an outage
                if not pinged:
                    self.begin(200, {"content-type": "text/event-stream"})
                self.wfile.write(b'event: ping\ndata: {"type": "ping"}\n\n')
                pinged = True
            reply = coming.result()
            if reply.is_success:
                counts = self.server.counts[who]
                counts["calls"] += 1
                counts["sent"] += len(body)
                counts["written"] += written(reply.content)
        if not pinged:
            self.begin(reply.status_code, reply.headers)
        self.wfile.write(reply.content)

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            if name not in OWN_HEADERS:
                self.send_header(name, value)
        self.end_headers()
