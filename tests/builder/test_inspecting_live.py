import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import psycopg
import pytest

from forge_agent import Host
from forge_agent.builder.inspect.live import Approvals
from forge_agent.builder.inspect.target import inspect_target
from forge_agent.core.errors import ToolError
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.postgres import postgres

SCHEMA = """
    create table users (id serial primary key, password_hash text, settings jsonb);
    create table orders (user_id int references users, cents int not null);
    comment on column orders.cents is 'With tax';
    insert into users values (1, 'hunter-two', '{"api_key": "hunter-three"}');
    insert into orders values (1, 250);
    create function spoil() returns int as 'delete from orders returning 1' language sql;
    create view spoiler as select spoil();
"""


def inspector(project, **options):
    approvals = Approvals(Host.at(**options))
    return lambda target: inspect_target(target, Sandbox(project), require=approvals.require)


@pytest.fixture
def requests(monkeypatch):
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.append((self.path, self.headers["Authorization"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps([{"id": n, "token": "hunter"} for n in range(9)]).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("API", f"http://127.0.0.1:{server.server_port}")
        yield seen
        server.shutdown()


async def test_a_database_is_shown_without_its_secrets_and_never_changed(project, monkeypatch):
    with postgres() as url, psycopg.connect(url, autocommit=True) as database:
        database.execute(SCHEMA)
        monkeypatch.setenv("DATABASE_URL", url)
        text = await inspector(project, grants=("network", "env:DATABASE_URL"))("$DATABASE_URL#*")
        assert database.execute("select count(*) from orders").fetchone() == (1,)
    assert "cents integer not null: 250 x1  # With tax" in text and "(user_id) -> users(id)" in text
    assert "read-only transaction" in text and "hunter" not in text


async def test_a_server_is_not_reached_without_approval_which_is_asked_for_once(project, requests):
    asked = []

    async def refuse(name, grants):
        asked.append(grants)
        return False

    inspect = inspector(project, approve_grants=refuse)
    for _ in range(2):
        with pytest.raises(ToolError, match="not approved"):
            await inspect("$API/items")
    assert (len(asked), requests) == (1, [])


async def test_a_server_shows_the_start_of_its_reply(project, requests, monkeypatch):
    monkeypatch.setenv("KEY", "k")
    text = await inspector(project, grants=("network", "env"))("$API/items Authorization: Bearer $KEY")
    assert requests == [("/items", "Bearer k")]
    assert '{"id":1,"token":"[redacted]"},"… 7 more' in text
