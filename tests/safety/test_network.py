"""A list of hosts, against servers on loopback. Names are in names_on_an_island.py, which this runs."""

import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from forge_agent.core.errors import ToolError
from forge_agent.safety.sandbox import network_calls
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.postgres import postgres
from tests.support.sandboxes import BARE, output, put
from tests.support.servers import web_server

pytestmark = pytest.mark.skipif(not network_calls.available(), reason="needs Linux 6.7")

DRIVERS = """
import os, httpx, psycopg, redis
clients = {
    "psycopg": lambda: psycopg.connect(os.environ["DATABASE_URL"]).execute("select 42").fetchone()[0],
    "redis": lambda: redis.from_url(os.environ["REDIS_URL"]).echo("42").decode(),
    "httpx": lambda: httpx.get(os.environ["WEB"]).text,
    "other-psycopg": lambda: psycopg.connect(os.environ["DATABASE_URL"], port=os.environ["OTHER"]),
    "other-redis": lambda: redis.Redis(port=int(os.environ["OTHER"]), retry=None).ping(),
    "other-httpx": lambda: httpx.get("http://localhost:" + os.environ["OTHER"]),
}
for name, client in clients.items():
    try:
        print(name, client())
    except (psycopg.OperationalError, redis.ConnectionError, httpx.ConnectError):
        print(name, "refused")
"""


def python(code):
    return shlex.join([sys.executable, "-c", code])


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is missing")


@contextmanager
def redis_server():
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(address[1]), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert any(b"Ready to accept" in line for line in server.stdout)
            yield f"redis://localhost:{address[1]}"
        finally:
            server.kill()


@pytest.fixture(scope="module")
def databases():
    need("redis-server")
    with postgres() as database, redis_server() as cache:
        yield {"DATABASE_URL": database, "REDIS_URL": cache}


@pytest.fixture
def granted(tmp_path):
    put(tmp_path / "site/index.html", "42")
    with web_server(tmp_path / "site") as server:
        yield server


@pytest.fixture
def other(tmp_path):
    with web_server(tmp_path / "site") as server:
        yield server
        assert server.connections == 0


async def test_drivers_reach_the_granted_hosts_alone(
    backend, project, databases, granted, other, monkeypatch
):
    for name, url in databases.items():
        monkeypatch.setenv(name, url)
    hosts = ("$DATABASE_URL", "$REDIS_URL", granted.host)
    sandbox = Sandbox(project, network=hosts, env=list(databases))
    printed = await output(sandbox, python(DRIVERS), env={"WEB": granted.url, "OTHER": str(other.port)})
    assert printed.splitlines() == [
        *(f"{name} 42" for name in ("psycopg", "redis", "httpx")),
        *(f"other-{name} refused" for name in ("psycopg", "redis", "httpx")),
    ]


async def test_programs_reach_the_granted_host_alone(backend, project, granted, other, tmp_path):
    need("curl", "node")
    publish = "git init -qb main r; cd r; git commit -qm First --allow-empty; git update-server-info"
    subprocess.run(["sh", "-ec", publish], cwd=tmp_path / "site", check=True)
    script = f"""
        for url in {granted.url} {other.url}; do
            curl -s $url || printf refused; echo
            git clone -q $url/r/.git "$TMPDIR/${{url##*:}}" && git -C "$TMPDIR/${{url##*:}}" log --format=%s
            node -e "fetch('$url').then(r => r.text()).catch(() => 'refused').then(console.log)"
        done
    """
    told = []
    done = await Sandbox(project, network=(granted.host,), notify=told.append).run(["sh", "-c", script])
    assert done.stdout.split() == ["42", "First", "42", "refused", "refused"], done.stderr
    assert f"--grant network:{other.host}" in done.notes
    assert done.notes == f"\n[{told[0]}]"


async def test_no_other_kind_of_socket_gets_out(backend, project, granted, other):
    """Each attempt is made at a server of this test's, which would notice it."""
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", granted.port))
        udp.setblocking(False)
        code = f"""
import contextlib, ctypes
from socket import *
here, there = ("127.0.0.1", {granted.port}), ("127.0.0.1", {other.port})
def used():
    line = create_connection(here)
    ctypes.CDLL(None).connect(line.fileno(), bytes(16), 16)  # disconnects it
    return line
def connected_udp():
    line = socket(type=SOCK_DGRAM)
    line.connect(here)
    line.send(b"x")
for attempt in (
    lambda: socket(type=SOCK_DGRAM).sendto(b"x", here),
    lambda: socket(type=SOCK_DGRAM).sendmsg([b"x"], [], 0, here),
    connected_udp,
    lambda: used().connect(there),
    lambda: used().sendto(b"x", MSG_FASTOPEN, there),
    lambda: socket(AF_INET, SOCK_STREAM, 262).connect(there),  # multipath TCP
    lambda: socket(AF_INET6).connect(("::ffff:127.0.0.1", there[1])),
    lambda: socket().connect(("127.0.0.2", here[1])),
):
    with contextlib.suppress(OSError):
        attempt()
try:
    used().listen()
except PermissionError:
    print("cannot listen")
"""
        with web_server(project, "127.0.0.2", granted.port) as neighbour:
            assert await output(Sandbox(project, network=(granted.host,)), python(code)) == "cannot listen\n"
        assert neighbour.connections == 0
        with pytest.raises(BlockingIOError):
            udp.recv(1)


async def test_a_command_keeps_its_own_loopback_and_socket_options(backend, project, granted):
    code = f"""
from socket import *
line = socket()
line.setsockopt(IPPROTO_TCP, TCP_NODELAY, 1)
line.connect(("127.0.0.1", {granted.port}))
print(line.getsockopt(IPPROTO_TCP, TCP_NODELAY), line.getpeername()[1], line.get_inheritable())
if {backend != BARE}:
    own = create_server(("127.0.0.1", 0))
    create_connection(own.getsockname()).send(b"own")
    assert own.accept()[0].recv(3) == b"own"
"""
    done = await Sandbox(project, network=(granted.host,)).run([sys.executable, "-c", code])
    assert (done.stdout, done.stderr, done.notes) == (f"1 {granted.port} False\n", "", "")


async def test_a_list_that_cannot_be_enforced_runs_nothing(backend, project, monkeypatch):
    monkeypatch.setattr(network_calls, "available", lambda: False)
    with pytest.raises(ToolError, match="cannot hold a command to a list of hosts"):
        await Sandbox(project, network=("localhost:9",)).run(["true"])


def test_names_on_an_island():
    """They need a resolver and public addresses of their own, so they get a network with no way out."""
    need("curl", "ip", "openssl")
    island = ["unshare", "--map-root-user", "--net", "--mount"]
    if subprocess.run([*island, "true"], capture_output=True).returncode:
        pytest.skip("this machine lacks namespaces")
    tests = Path(__file__).with_name("names_on_an_island.py")
    done = subprocess.run(
        [*island, sys.executable, "-m", "pytest", "-qx", tests], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
