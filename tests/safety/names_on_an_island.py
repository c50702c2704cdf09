"""Names in a list of hosts. test_network.py runs this in namespaces, where every address is on loopback."""

import base64
import socket
import ssl
import struct
import subprocess
import sys
from socketserver import BaseRequestHandler, StreamRequestHandler, TCPServer, UDPServer

import pytest

from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.sandboxes import put
from tests.support.servers import serving, web_server

PUBLIC, ELSEWHERE, PRIVATE = "11.0.0.1", "11.0.0.2", "10.0.0.1"
ZONE = {
    "api.example.com": PUBLIC,
    "a.cdn.example.com": PUBLIC,
    "other.example.com": ELSEWHERE,
    "rebound.example.com": PRIVATE,
    "db.internal": PRIVATE,
}


class Resolver(BaseRequestHandler):
    def handle(self):
        query, line = self.request
        question = query[12 : query.index(0, 12) + 5]
        name = "".join(chr(byte) if byte > 32 else "." for byte in question[1:-5])
        self.server.asked.add(name)
        known = name in ZONE and question[-3] == 1
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(ZONE[name]) if known else b""
        head = struct.pack("!5H", 0x8180 if name in ZONE else 0x8183, 1, known, 0, 0)
        line.sendto(query[:2] + head + question + record, self.client_address)


@pytest.fixture(scope="module", autouse=True)
def island(tmp_path_factory):
    assert subprocess.check_output(["ip", "-o", "link", "show", "up"]) == b"", "this is no island"
    folder = tmp_path_factory.mktemp("island")
    put(folder / "resolv.conf", "nameserver 127.0.0.1\nsearch corp.example.com\n")
    put(folder / "index.html", "42")
    script = f"""
        ip link set lo up; for ip in {PUBLIC} {ELSEWHERE} {PRIVATE}; do ip address add $ip/32 dev lo; done
        mount --bind resolv.conf /etc/resolv.conf
        openssl req -x509 -newkey ed25519 -nodes -keyout key -out ca.crt -subj /CN=api.example.com
    """
    subprocess.run(["sh", "-ec", script], cwd=folder, check=True)
    return folder


@pytest.fixture
def asked():
    with serving(UDPServer(("127.0.0.1", 53), Resolver)) as resolver:
        resolver.asked = set()
        yield resolver.asked


async def fetch(sandbox, *urls):
    done = await sandbox.run(["sh", "-c", 'for url; do curl -s "$url" || printf no; echo; done', "-", *urls])
    return done.stdout.split(), done.notes


async def test_granted_names_work_with_tls_and_others_are_not_looked_up(
    backend, project, island, asked, monkeypatch
):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(island / "ca.crt", island / "key")
    monkeypatch.setenv("CURL_CA_BUNDLE", str(island / "ca.crt"))
    sandbox = Sandbox(project, network=("api.example.com", "*.cdn.example.com"))
    with (
        web_server(island, PUBLIC, 443, tls),
        web_server(island, PUBLIC, 80),
        web_server(island, PUBLIC, 8080) as other_port,
        web_server(island, ELSEWHERE, 80) as other_host,
    ):
        refused = ("api.example.com:8080", "other.example.com", "cdn.example.com", ELSEWHERE)
        results, notes = await fetch(sandbox, "https://api.example.com", "a.cdn.example.com", *refused)
    assert results == ["42", "42", "no", "no", "no", "no"]
    assert other_port.connections == other_host.connections == 0
    assert asked == {"api.example.com", "a.cdn.example.com"}
    assert len(notes.strip().splitlines()) == len(refused)
    for host in ("api.example.com:8080", "other.example.com", f"{ELSEWHERE}:80"):
        assert f"--grant network:{host}." in notes


async def test_a_query_sent_straight_to_the_resolver_does_not_arrive(backend, project, asked):
    code = r"""
import socket
query = bytes(4) + b"\0\1" + bytes(6) + b"\6secret\7example\3com\0\0\1\0\1"
line = socket.socket(type=socket.SOCK_DGRAM)
line.connect(("127.0.0.1", 53))
line.send(query)
print(line.recv(512)[3] & 15)
socket.socket(type=socket.SOCK_DGRAM).sendto(query, ("127.0.0.1", 53))
"""
    done = await Sandbox(project, network=("api.example.com",)).run([sys.executable, "-c", code])
    assert (done.stdout, asked) == ("3\n", set())


async def test_a_public_name_leads_to_a_private_address_only_by_the_users_choice(
    backend, project, island, asked, monkeypatch
):
    monkeypatch.setenv("API_URL", "http://rebound.example.com/v1")
    with web_server(island, PRIVATE, 80) as server:
        results, notes = await fetch(
            Sandbox(project, network=("*.example.com",)), "rebound.example.com", PRIVATE
        )
        assert (results, server.connections) == (["no", "no"], 0)
        assert f"leads to the private address {PRIVATE}" in notes
        for hosts in (("$API_URL",), ("rebound.example.com", PRIVATE)):
            assert await fetch(Sandbox(project, network=hosts), "rebound.example.com") == (["42"], "")
        assert await fetch(Sandbox(project, network=("db.internal",)), "db.internal") == (["42"], "")


async def test_behind_a_proxy_only_granted_hosts_go_through_it(backend, project, asked, monkeypatch):
    requests = []

    class Proxy(StreamRequestHandler):
        def handle(self):
            requests.append(b"".join(iter(self.rfile.readline, b"\r\n")).decode())
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            list(iter(self.rfile.readline, b"\r\n"))
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\nproxied")

    with serving(TCPServer(("127.0.0.1", 0), Proxy)) as proxy:
        address = f"127.0.0.1:{proxy.server_address[1]}"
        monkeypatch.setenv("http_proxy", f"http://me:hunter2@{address}")
        monkeypatch.setenv("https_proxy", f"http://me:hunter2@{address}")
        sandbox = Sandbox(project, network=("api.example.com", "unlisted.example.com"))
        results, _ = await fetch(
            sandbox, "api.example.com", "unlisted.example.com", "other.example.com", address
        )
    assert results == ["proxied", "proxied", "no", "no"]
    assert [request.split()[1] for request in requests] == ["api.example.com:80", "unlisted.example.com:80"]
    assert base64.b64encode(b"me:hunter2").decode() in requests[0]
    assert "hunter2" not in (await sandbox.run(["env"])).stdout
