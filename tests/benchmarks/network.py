"""What a list of hosts costs: a connection from the sandbox, beside the same one with no sandbox."""

import asyncio
import os
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from unittest.mock import patch

from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox.sandbox import BACKENDS, Sandbox
from tests.benchmarks.bench import duration

CLIENT = """
import socket, statistics, sys, time
address, times = ("127.0.0.1", int(sys.argv[1])), []
for _ in range(200):
    began = time.perf_counter()
    socket.create_connection(address).close()
    times.append(time.perf_counter() - began)
with socket.create_connection(address) as line:
    began, block = time.perf_counter(), bytes(1 << 16)
    for _ in range(1 << 13):
        line.sendall(block)
    print(statistics.median(times), 0.5 / (time.perf_counter() - began))
"""


def _discard(server):
    buffer = bytearray(1 << 20)
    with suppress(OSError):
        while True:
            with server.accept()[0] as line:
                while line.recv_into(buffer):
                    pass


def _measure(sandbox, port):
    done = asyncio.run(sandbox.run([sys.executable, "-c", CLIENT, str(port)]))
    assert done.code == 0, done.stderr
    return [float(figure) for figure in done.stdout.split()]


def granted_host():
    project = Path(mkdtemp())
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as server:
        threading.Thread(target=_discard, args=(server,), daemon=True).start()
        port = server.getsockname()[1]
        for name in ("bubblewrap", "landlock", "landlock, no namespaces"):
            backend, namespaces = name.split(",")[0], "," not in name and landlock.has_namespaces()
            if not BACKENDS[backend].available() or (name == "landlock" and not namespaces):
                continue
            pair = Sandbox(project, network=(f"localhost:{port}",)), Sandbox(project, disabled=True)
            with (
                patch.dict(os.environ, SMITHY_SANDBOX=backend),
                patch.object(landlock, "has_namespaces", return_value=namespaces),
            ):
                rounds = [[*_measure(pair[0], port), *_measure(pair[1], port)] for _ in range(5)]
            wait, speed, plain_wait, plain_speed = map(median, zip(*rounds, strict=True))
            yield (
                f"Connecting to a granted host ({name})",
                duration(wait),
                f"no sandbox: {duration(plain_wait)}",
                "adds under 5 ms",
                wait - plain_wait < 0.005,
            )
            yield (
                "Its throughput",
                f"{speed:.1f} GB/s",
                f"no sandbox: {plain_speed:.1f} GB/s",
                f"{speed / plain_speed:.2f}, at least 1/2",
                speed >= plain_speed / 2,
            )
