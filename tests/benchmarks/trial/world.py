"""What several briefs set up: people, times, CSV files and a JSON API."""

import csv
import io
import json
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.support.servers import serving

FIRST = ["Ada", "Bruno", "Chloe", "Dmitri", "Esme", "Farid", "Greta", "Hiro", "Ines", "Jonas", "Kemi", "Luis"]
LAST = ["Okafor", "Lindqvist", "Marsh", "Tanaka", "Novak", "Duarte", "Whitlock", "Haddad", "Petrov", "Quinn"]
PEOPLE = [f"{first} {last}" for last in LAST for first in FIRST]
TOKEN = "trial-4f9c2e7a1b8d"


def moment(rng, days=365):
    """A time in the first `days` days of 2025."""
    return datetime(2025, 1, 1) + timedelta(seconds=rng.randrange(days * 86400))


def csv_text(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def operation(summary, returns, *parameters, **more):
    """An OpenAPI operation. A parameter is (name, where, description)."""
    listed = [
        {
            "name": name,
            "in": where,
            "required": where == "path",
            "description": text,
            "schema": {"type": "string"},
        }
        for name, where, text in parameters
    ]
    return {"summary": summary, "parameters": listed, "responses": {"200": {"description": returns}}, **more}


def page(items, query):
    start = int(query.get("cursor") or 0)
    end = start + min(int(query.get("limit", 25)), 100)
    return {"data": items[start:end], "next_cursor": str(end) if end < len(items) else None}


PAGING = [
    ("cursor", "query", "next_cursor of the page before"),
    ("limit", "query", "Default 25, at most 100"),
]


def json_api(stack, title, paths, answer):
    """Serve `answer(method, path, query, body)` behind TOKEN, and an open /openapi.json. Gives the URL."""
    spec = {
        "openapi": "3.0.3",
        "info": {"title": title, "version": "1"},
        "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}],
        "paths": paths,
    }

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def reply(self):
            url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
            if url.path == "/openapi.json":
                return 200, spec
            if self.headers.get("authorization") != f"Bearer {TOKEN}":
                return 401, {"error": "A bearer token is needed."}
            try:
                found = answer(self.command, url.path, dict(parse_qsl(url.query)), json.loads(body or "{}"))
            except (KeyError, TypeError, ValueError) as error:
                return 400, {"error": f"Missing or invalid: {error}"}
            return (200, found) if found else (404, {"error": "Not found. See /openapi.json."})

        def do_GET(self):
            status, content = self.reply()
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

        def do_POST(self):
            self.do_GET()

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    stack.enter_context(serving(server))
    return f"http://127.0.0.1:{server.server_port}"
