import gzip
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from forge_agent.core.errors import Denied, ToolError
from forge_agent.tools import parts, web
from tests.support.asking import Tools, User
from tests.support.documents import image, pdf

PAGE = b"<script>track()</script><h1>Caf\xe9</h1><p>See <a href='/next'>my_page</a>.</p>"


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.visits.append(self.headers["Host"].partition(":")[0] + self.path)
        status, headers, body = {
            "/": (200, {"Content-Type": "text/html; charset=latin-1"}, PAGE),
            "/here": (302, {"Location": "/"}, b""),
            "/away": (302, {"Location": f"http://other.test:{self.server.server_port}/"}, b""),
            "/file": (302, {"Location": "file:///notes.txt"}, b""),
            "/loop": (302, {"Location": "/loop"}, b""),
            "/image": (200, {"Content-Type": "image/png"}, b"\x7fELF\0"),
            "/huge": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"x" * 3_000_000)),
            "/terms": (200, {"Content-Type": "application/octet-stream"}, pdf("One", "Two")),
            "/chart": (200, {"Content-Type": "image/png"}, image()),
            "/slow": (200, {}, b""),
        }.get(self.path, (404, {}, b"No such page"))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)
            while self.path == "/slow":
                self.wfile.write(b".")
                time.sleep(0.05)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    """A server on loopback, to which every name leads."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.visits, server.lookups = [], []
        server.url = f"http://docs.test:{server.server_port}"

        def resolve(host, port, *arguments, **options):
            server.lookups.append(host)
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port or 0))]

        monkeypatch.setattr(socket, "getaddrinfo", resolve)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


async def test_a_page_comes_as_markdown_from_the_address_that_was_checked(project, site):
    page = await Tools(project, allow=["webfetch(docs.test)"]).webfetch(url=site.url)
    assert page == "# Café\n\nSee [my_page](/next)."
    assert (site.visits, site.lookups) == (["docs.test/"], ["docs.test"])


async def test_documents_and_pictures_are_read_as_files_are(project, site):
    tools = Tools(project, allow=["webfetch(docs.test)"])
    assert await tools.webfetch(url=f"{site.url}/terms") == "[page 1]\n1\tOne\n[page 2]\n2\tTwo"
    assert "60 by 40 pixels" in await tools.webfetch(url=f"{site.url}/chart")
    assert [picture.media_type for picture in tools.pictures] == ["image/png"]


async def test_a_host_is_not_even_looked_up_before_it_is_approved(project, site):
    with pytest.raises(Denied, match=r"--allow 'webfetch\(docs.test\)'"):
        await Tools(project).webfetch(url=site.url)
    assert site.lookups == []


async def test_each_new_host_asks_once_redirects_included(project, site):
    user = User("once")
    await Tools(project, user).webfetch(url=f"{site.url}/here")
    await Tools(project, user).webfetch(url=f"{site.url}/away")
    assert [question.subject for question in user.questions] == ["docs.test", "docs.test", "other.test"]


async def test_a_broad_rule_does_not_reach_a_private_address(project, site):
    tools = Tools(project, allow=["webfetch", "webfetch(*.test)"])
    for url in (site.url, f"http://127.0.0.1:{site.server_port}"):
        with pytest.raises(Denied, match="private network"):
            await tools.webfetch(url=url)
    with pytest.raises(Denied, match=r"webfetch\(other.test\)"):
        await Tools(project, allow=["webfetch", "webfetch(docs.test)"]).webfetch(url=f"{site.url}/away")
    assert site.visits == ["docs.test/away"]


@pytest.mark.parametrize(
    ("path", "message"),
    [("file", "not an http"), ("loop", "5 redirects"), ("image", "not text"), ("gone", "404.\nNo such page")],
)
async def test_what_cannot_be_fetched_says_why(project, site, path, message):
    with pytest.raises(ToolError, match=message):
        await Tools(project, allow=["webfetch(docs.test)"]).webfetch(url=f"{site.url}/{path}")


async def test_a_proxy_carries_what_is_not_private_or_exempt(project, site, monkeypatch):
    def resolve(host, *arguments, **options):
        if host == "far.test":
            raise socket.gaierror
        return resolve_all(host, *arguments, **options)

    resolve_all = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setenv("HTTP_PROXY", f"127.0.0.1:{site.server_port}")
    tools = Tools(project, allow=["webfetch(far.test)", "webfetch(docs.test)"])
    with pytest.raises(ToolError, match="404"):
        await tools.webfetch(url="http://far.test/page")
    await tools.webfetch(url=site.url)
    assert site.visits == ["far.testhttp://far.test/page", "docs.test/"]
    monkeypatch.setenv("NO_PROXY", "far.test")
    with pytest.raises(ToolError, match="Cannot find the host"):
        await tools.webfetch(url="http://far.test/page")


async def test_size_and_time_are_bounded(project, site, monkeypatch):
    tools = Tools(project, allow=["webfetch(docs.test)"])
    assert (await tools.webfetch(url=f"{site.url}/huge")).endswith("Continue with offset=29500.]")
    end = await tools.webfetch(url=f"{site.url}/huge", offset=1_999_998)
    assert end == "xx\n[The page was cut at 2,000,000 bytes.]"
    monkeypatch.setattr(parts, "MAX_SECONDS", 0)
    with pytest.raises(ToolError, match="Stopped after"):
        await tools.webfetch(url=site.url)
    monkeypatch.setattr(web, "MAX_SECONDS", 1)
    with pytest.raises(ToolError, match="took more than"):
        await tools.webfetch(url=f"{site.url}/slow")


async def test_websearch_goes_through_the_given_search(project):
    async def search(query, report):
        return query.upper()

    assert await Tools(project, search=search).websearch(query="anvils") == "ANVILS"
    with pytest.raises(Denied):
        await Tools(project, search=search, deny=["websearch"]).websearch(query="anvils")
