"""Every test gets a private home, no credentials, and no way to reach anything but loopback."""

import compileall
import gc
import ipaddress
import os
import shlex
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox.sandbox import BACKENDS
from tests.support.forked import warm_python
from tests.support.sandboxes import BARE
from tests.support.strict_api import StrictApi

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")

AMBIENT = ("ANTHROPIC_", "OPENAI_", "GEMINI_", "OPENROUTER_", "SMITHY_", "OTEL_", "XDG_", "CLAUDE", "GIT_")


def pytest_configure(config):
    gc.set_threshold(100_000)  # as the command does: imports make many objects and no garbage
    if not hasattr(config, "workerinput"):
        # As an installer does. A sandboxed Python cannot save bytecode, and would compile at every start.
        compileall.compile_dir(Path(__file__).parents[1] / "forge_agent", quiet=2)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a server, a disk or a timer. Spare workers keep the cores busy meanwhile."""
    return (yield) + 2


def pytest_xdist_setupnodes(specs):
    """Workers are warm forks too, so that the slow imports are done once in all."""
    for spec in specs:
        spec.python = shlex.join(warm_python())


def pytest_collection_finish():
    gc.freeze()  # later collections, and forks, then leave the imported modules alone


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    (folder / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.com\n")
    for name in list(os.environ):
        if name.startswith(AMBIENT) or name.lower().endswith("_proxy") or name in ("NO_COLOR", "FORCE_COLOR"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("SMITHY_HOME", str(folder / "smithy"))
    return folder


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def check(host):
        host = host.decode() if isinstance(host, bytes) else host
        try:
            local = host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
        except ValueError:
            local = False
        if not local:
            pytest.fail(f"a test tried to reach {host}")

    def checked_resolve(host, *arguments, **options):
        check(host)
        return resolve(host, *arguments, **options)

    def checked_connect(self, address):
        if isinstance(address, tuple):
            check(address[0])
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", checked_resolve)
    monkeypatch.setattr(socket.socket, "connect", checked_connect)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An empty git repository, which is also the working directory."""
    folder = tmp_path / "project"
    folder.mkdir()
    subprocess.run(["git", "init", "-q", "-b", "main"], cwd=folder, check=True)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def api(monkeypatch):
    """`api(reply, ...)` or `api(function)` starts a strict scripted API and points Smithy at it."""
    servers = []

    def start(*replies):
        script = replies[0] if replies and callable(replies[0]) else list(replies)
        server = stack.enter_context(StrictApi(script, thinking=True))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "test-key-for-the-scripted-api")
        servers.append(server)
        return server

    with ExitStack() as stack:
        yield start
    assert [why for server in servers for why in server.rejected] == []


@pytest.fixture(params=["bubblewrap", "landlock", BARE])
def backend(request, monkeypatch):
    name = request.param.split()[0]
    if not BACKENDS[name].available() or (request.param == "landlock" and not landlock.has_namespaces()):
        pytest.skip(f"this machine lacks {request.param}")
    monkeypatch.setenv("SMITHY_SANDBOX", name)
    if request.param == BARE:
        monkeypatch.setattr(landlock, "has_namespaces", lambda: False)
    return request.param
