"""The web app: which routes there are, and who may use each."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import cast

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from forge_agent.core.database import DatabaseError
from forge_agent.serving.a2a_routes import card_route, rpc_routes
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import Forbidden, Refused, Unavailable
from forge_agent.serving.limits import MAX_REQUEST_BYTES
from forge_agent.serving.page.routes import page_routes
from forge_agent.serving.triggers.webhook import webhook_routes
from forge_agent.serving.users import Caller, Tokens

Identify = Callable[[Headers], Awaitable[Caller]]

_TOO_LARGE = JSONResponse({"error": f"A request may have at most {MAX_REQUEST_BYTES // 10**6} MB."}, 413)


def web_app(conversations: Conversations, mcp: Starlette, operator_token: str) -> Starlette:
    tokens, replica = Tokens(conversations.served.database), conversations.replica

    async def anyone_with_a_token(headers: Headers) -> Caller:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        return await tokens.identify(token, operator_token, headers.get("smithy-user"))

    async def operator_only(headers: Headers) -> Caller:
        if not (caller := await anyone_with_a_token(headers)).is_operator:
            raise Forbidden("Only the operator may use this.")
        return caller

    async def health(request: Request) -> Response:
        ok = replica.healthy and not replica.stopping
        return JSONResponse({"ok": ok}, 200 if ok else 503)

    routes: list[BaseRoute] = [
        Route("/healthz", health),
        card_route(conversations.served.folder),
        *(_guarded(route, anyone_with_a_token) for route in rpc_routes(conversations)),
        *webhook_routes(conversations),  # a signature stands in for the token
        _guarded(Route("/mcp", mcp), operator_only),
        *page_routes(conversations, operator_token),
    ]
    return Starlette(
        routes=routes,
        exception_handlers={Refused: _refusal, DatabaseError: _refusal, 413: lambda *_: _TOO_LARGE},
        lifespan=lambda _: cast(AbstractAsyncContextManager[None], mcp.router.lifespan_context(mcp)),
        middleware=[Middleware(_naming_the_limit), Middleware(RequestBodyLimitMiddleware, MAX_REQUEST_BYTES)],
    )


def _naming_the_limit(app: ASGIApp) -> ASGIApp:
    """Refuse a request that says it is too large. Starlette would refuse it too, but not name the limit."""

    async def checked(scope: Scope, receive: Receive, send: Send) -> None:
        size = int(Headers(scope=scope).get("content-length", 0)) if scope["type"] == "http" else 0
        await (_TOO_LARGE if size > MAX_REQUEST_BYTES else app)(scope, receive, send)

    return checked


def _guarded(route: Route, identify: Identify) -> Route:
    """Let only those whom `identify` accepts use a route, and put them in `request.state.caller`."""
    inner: ASGIApp = route.app

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        scope.setdefault("state", {})["caller"] = await identify(Headers(scope=scope))
        await inner(scope, receive, send)

    route.app = guarded
    return route


async def _refusal(request: Request, error: Exception) -> Response:
    refusal = error if isinstance(error, Refused) else Unavailable("The server cannot reach its database.")
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else None
    return JSONResponse({"error": str(refusal)}, refusal.status, headers)
