"""What an HTTP server answers to one GET. It runs in the sandbox."""

import json
import re
from typing import Any

import httpx

from forge_agent.builder.inspect.openapi import describe_api, is_api
from forge_agent.builder.inspect.samples import masked
from forge_agent.core.errors import ToolError
from forge_agent.core.turns import Json

MAX_BYTES = 50_000_000
SECONDS = 20
SHOWN = 2  # items of each list

_USEFUL_HEADERS = re.compile(
    r"content-type|location|link|allow|www-authenticate|retry-after|.*(limit|total|page|version).*"
)


def describe(request: Json) -> str:
    """Describe the reply to a GET. A redirect is not followed, since the grant is for this host alone."""
    body = bytearray()
    try:
        with httpx.stream("GET", request["url"], headers=request["headers"], timeout=SECONDS) as response:
            for piece in response.iter_bytes():
                body += piece
                if len(body) > MAX_BYTES:
                    raise ToolError(f"The reply is larger than the limit of {MAX_BYTES // 10**6} MB.")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ToolError(f"Cannot reach the server: {error or type(error).__name__}") from None
    headers = [
        f"{name}: {value}" for name, value in response.headers.items() if _USEFUL_HEADERS.fullmatch(name)
    ]
    head = "\n".join([f"GET: {response.status_code} {response.reason_phrase}", *headers])
    if b"\0" in body:
        return f"{head}\n[{len(body):,} bytes that are not text]"
    text = body.decode(response.encoding or "utf-8", errors="replace")
    try:
        document = json.loads(text)
    except ValueError:
        return f"{head}\n{text}"
    if is_api(document):
        return describe_api(document, request["part"], request["room"], _no_files, full=request["full"])
    shown = masked(document if request["full"] else _shortened(document))
    return f"{head}\n{json.dumps(shown, ensure_ascii=False, separators=(',', ':'))}"


def _no_files(path: str) -> Any:
    raise ToolError("inspect its URL.")


def _shortened(value: Any) -> Any:
    """Keep a list's first items, and any later one that has a key which those lack."""
    if isinstance(value, dict):
        return {key: _shortened(inner) for key, inner in value.items()}
    if not isinstance(value, list):
        return value
    kept: list[Any] = []
    keys: set[str] = set()
    for item in value:
        new = set(item) - keys if isinstance(item, dict) else set()
        if len(kept) < SHOWN or new:
            kept.append(_shortened(item))
            keys |= new
    more = len(value) - len(kept)
    return [*kept, f"… {more:,} more; add the word full for all"] if more else kept
