"""The page's files and routes: who may use each, and the headers that keep a browser safe."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from forge_agent.core.turns import Json
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import Forbidden
from forge_agent.serving.page.chat_api import ChatApi
from forge_agent.serving.page.messages import json_line, read_body
from forge_agent.serving.page.operator_api import OperatorApi
from forge_agent.serving.page.sign_in import SignIns
from forge_agent.serving.users import Caller

Handler = Callable[[Request, Caller], Awaitable[Json | Response | None]]

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    # Only this server's files run. Trusted Types makes it an error to turn any string into HTML.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
    "Cache-Control": "no-store",
}


class _Credential(BaseModel):
    token: str = ""
    link: str = ""


def page_routes(conversations: Conversations, operator_token: str) -> list[Route]:
    sign_ins = SignIns(conversations.served.database, operator_token)
    chat, operator = ChatApi(conversations), OperatorApi(conversations)

    async def sign_in(request: Request) -> Response:
        given = await read_body(request, _Credential)
        key = await (sign_ins.with_link(given.link) if given.link else sign_ins.with_token(given.token))
        return _response({"key": key})

    async def sign_out(request: Request, caller: Caller) -> None:
        await sign_ins.sign_out(_key(request))

    def route(place: str, handler: Handler, *, operator_only: bool) -> Route:
        async def respond(request: Request) -> Response:
            caller = await sign_ins.identify(_key(request))
            if operator_only and not caller.is_operator:
                raise Forbidden("Only the operator may use this.")
            return _response(await handler(request, caller))

        method, path = place.split()
        return Route(f"/api{path}", respond, methods=[method])

    for_anyone: dict[str, Handler] = {
        "GET /about": chat.about,
        "POST /sign-out": sign_out,
        "GET /conversations": chat.list_conversations,
        "GET /conversations/{run}": chat.show_conversation,
        "DELETE /conversations/{run}": chat.delete_conversation,
        "GET /conversations/{run}/pictures/{name}": chat.picture,
        "POST /tasks": chat.send,
        "GET /tasks/{task}": chat.follow,
        "POST /tasks/{task}/stop": chat.stop,
        "POST /tasks/{task}/decision": chat.decide,
        "PUT /tasks/{task}/mark": chat.mark,
        "GET /memory": chat.memory,
        "DELETE /memory": chat.forget,
        "GET /files": chat.files,
        "GET /file": chat.download,
    }
    for_operator: dict[str, Handler] = {
        "GET /counts": operator.counts,
        "GET /tasks": operator.tasks,
        "GET /marked": operator.marked,
        "GET /totals": operator.totals,
        "POST /tasks/{task}/case": operator.save_case,
    }
    return [
        *(_file_route(file) for file in _STATIC.iterdir() if file.suffix in _MEDIA_TYPES),
        Route("/api/sign-in", sign_in, methods=["POST"]),
        *(route(place, handler, operator_only=False) for place, handler in for_anyone.items()),
        *(route(place, handler, operator_only=True) for place, handler in for_operator.items()),
    ]


def _file_route(file: Path) -> Route:
    response = Response(file.read_bytes(), headers=_HEADERS, media_type=_MEDIA_TYPES[file.suffix])
    return Route("/" if file.name == "index.html" else f"/static/{file.name}", response, methods=["GET"])


def _key(request: Request) -> str:
    """Read the key from its header. It is never a cookie, which another site could make a browser send."""
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _response(result: Json | Response | None) -> Response:
    if not isinstance(result, Response):
        result = Response(json_line(result or {}), media_type="application/json")
    result.headers.update(_HEADERS)
    return result
