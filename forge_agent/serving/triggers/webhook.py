"""`webhook`: a run for each new body that is signed as GitHub signs them."""

import hmac
import json
import os
from codecs import BOM_UTF8
from urllib.parse import unquote_to_bytes

from pydantic_core import from_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from forge_agent.core.errors import SmithyError
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import Forbidden, TooLarge
from forge_agent.serving.triggers.events import Events, digest, events_of

MAX_BODY_BYTES = 350_000


def webhook_routes(conversations: Conversations) -> list[Route]:
    return [_route(events) for events in events_of(conversations) if events.trigger.webhook]


def _route(events: Events) -> Route:
    name, variable = events.trigger.webhook, events.trigger.secret_env
    if not (secret := os.environ.get(str(variable), "")).strip():
        raise SmithyError(f"The webhook '{name}' needs its secret. Set the variable {variable}.")

    async def receive(request: Request) -> Response:
        body, headers = await _body(request), request.headers
        expected = f"sha256={hmac.digest(os.fsencode(secret), body, 'sha256').hex()}"
        if not hmac.compare_digest(expected.encode(), headers.get("x-hub-signature-256", "").encode()):
            raise Forbidden("X-Hub-Signature-256 must be sha256= and the body's HMAC in lower-case hex.")
        if (kind := headers.get("x-github-event", "")[:100]) == "ping":  # GitHub's test of a new webhook
            return JSONResponse({"started": False})
        event = f'{{"event": {json.dumps(kind or name)}, "payload": {_as_json_line(body)}}}'
        # Only the body is signed, so whoever saw a request could repeat it under any delivery id.
        if task := await events.start(digest(body), event):
            return JSONResponse({"started": True, "task": task.id, "run": task.run}, 202)
        return JSONResponse({"started": False, "duplicate": True})

    return Route(f"/webhooks/{name}", receive, methods=["POST"])


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > MAX_BODY_BYTES:
            raise TooLarge(f"A webhook's body may have at most {MAX_BODY_BYTES:,} bytes.")
    return bytes(body)


def _as_json_line(body: bytes) -> str:
    """Put a body on one line. JSON keeps its own spelling of numbers, and anything else becomes a string."""
    body = body.removeprefix(BOM_UTF8)
    if body.startswith(b"payload=%7B"):  # GitHub sends its JSON as a form, unless told otherwise
        body = unquote_to_bytes(body.removeprefix(b"payload=").replace(b"+", b" "))
    try:
        from_json(body)
    except ValueError:
        line = json.dumps(body.decode(errors="replace"), ensure_ascii=False)
    else:
        line = b"".join(part.strip() for part in body.splitlines()).decode()
    return line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})  # also line breaks
