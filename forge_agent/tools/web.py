"""`webfetch` and `websearch`."""

import asyncio
import socket
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING

from forge_agent.core.errors import Paused, ToolError
from forge_agent.core.events import Listener
from forge_agent.core.schema import TEXT
from forge_agent.core.text import clip
from forge_agent.core.tls import tls_context
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox._destinations import is_private
from forge_agent.tools.documents.converter import Unreadable
from forge_agent.tools.documents.document import is_document
from forge_agent.tools.documents.reading import read_document
from forge_agent.tools.parts import MAX_SECONDS, POSITIVE, ROOM, Deadline, define, off_loop
from forge_agent.tools.workspace import Workspace

if TYPE_CHECKING:
    from httpx2 import URL, AsyncClient, Response

MAX_PAGE_BYTES = 2_000_000
MAX_DOCUMENT_BYTES = 50_000_000
MAX_REDIRECTS = 5


def web_tools(workspace: Workspace) -> ToolBox:
    permissions = workspace.permissions

    async def check_fetch(arguments: Json) -> None:
        await _require(permissions, _parse(arguments["url"]))

    async def webfetch(call: Call) -> str:
        response, body = await _follow(permissions, _parse(call.arguments["url"]))
        if _is_document(body) and not response.is_error:
            try:
                return await read_document(call, body, no_sandbox=workspace.sandbox.disabled)
            except Unreadable as error:
                raise ToolError(f"Cannot read {call.arguments['url']}. {error}") from None
        text = await off_loop(lambda deadline: _as_text(response, body, deadline))
        if response.is_error:
            raise ToolError(f"The server answered {response.status_code}.\n{clip(text, 1_000)}")
        start = int(call.arguments.get("offset", 0))
        end = start + ROOM
        return text[start:end] + (
            f"\n[There is more. Continue with offset={end}.]" if end < len(text) else ""
        )

    async def check_search(arguments: Json) -> None:
        await permissions.require("websearch", arguments["query"])

    async def websearch(call: Call) -> str:
        return await (workspace.search or _search_with_model)(call.arguments["query"], call.report)

    offset = {"offset": {"type": "integer", "minimum": 0}, "page": POSITIVE}
    return ToolBox(
        (
            define("webfetch", webfetch, check_fetch, {"url": TEXT}, offset),
            define("websearch", websearch, check_search, {"query": TEXT | {"minLength": 1}}, {}),
        )
    )


async def _search_with_model(query: str, report: Listener) -> str:
    from forge_agent.gateway.gateway import Gateway
    from forge_agent.gateway.search import search_web

    async with aclosing(Gateway()) as gateway:
        return await search_web(gateway, "balanced", query, report)


def _parse(text: str, base: "URL | None" = None) -> "URL":
    from httpx2 import URL, InvalidURL

    with suppress(InvalidURL, ValueError):
        url = base.join(text) if base else URL(text.strip())
        if url.scheme in ("http", "https") and url.host and _port(url) < 65536:
            return url
    raise ToolError(f"'{clip(text, 200)}' is not an http:// or https:// URL.")


def _port(url: "URL") -> int:
    return url.port or (443 if url.scheme == "https" else 80)


def _is_private(host: str) -> bool:
    try:
        return is_private(host)
    except ValueError:
        return host == "localhost"


async def _require(permissions: Permissions, url: "URL", addresses: list[str] | None = None) -> None:
    """Check a host against the rules: by name before DNS, which could leak data, then by address."""
    host = url.raw_host.decode()
    private = any(map(_is_private, addresses or [host]))
    await permissions.require_host(host, _port(url), private=private, again=addresses is not None)


async def _follow(permissions: Permissions, url: "URL") -> "tuple[Response, bytes]":
    admitted = {(url.host, _port(url))}
    for _ in range(MAX_REDIRECTS + 1):
        try:
            if (url.host, _port(url)) not in admitted:
                await _require(permissions, url)
                admitted.add((url.host, _port(url)))
            proxy = _proxy_for(url)
            addresses = await _resolve(url)
            if not addresses and not proxy:  # often only the proxy can look up outside names
                raise ToolError(f"Cannot find the host {url.host}.")
            await _require(permissions, url, addresses)
        except Paused:  # a running call cannot pause for approval
            raise ToolError(f"This leads to {url}, which needs approval. Fetch that by itself.") from None
        response, body = await _get(url, addresses, None if any(map(_is_private, addresses)) else proxy)
        if not response.has_redirect_location:
            return response, body
        url = _parse(response.headers["location"], url)
    raise ToolError(f"Gave up after {MAX_REDIRECTS} redirects.")


def _proxy_for(url: "URL") -> str | None:
    from urllib.request import getproxies, proxy_bypass

    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc.decode()):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


async def _resolve(url: "URL") -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(
            url.raw_host.decode(), None, type=socket.SOCK_STREAM
        )
    except (OSError, UnicodeError):
        return []
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


async def _get(url: "URL", addresses: list[str], proxy: str | None) -> "tuple[Response, bytes]":
    """Fetch from the addresses that were checked, since a second look-up might give others."""
    import httpx2

    headers = {"Host": url.netloc.decode(), "User-Agent": "Smithy", "Accept-Encoding": "gzip"}
    tls = {} if proxy else {"sni_hostname": url.raw_host.decode()}
    targets = [url] if proxy else [url.copy_with(host=address) for address in addresses]
    failure: Exception | None = None
    try:
        async with asyncio.timeout(MAX_SECONDS), _client(proxy) as client:
            for target in targets:
                try:
                    async with client.stream("GET", target, headers=headers, extensions=tls) as response:
                        return response, await _body(response)
                except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
                    failure = error
    except TimeoutError:
        raise ToolError(f"{url.host} took more than {MAX_SECONDS} seconds to answer.") from None
    except httpx2.HTTPError as error:
        failure = error
    route = " through the proxy" if proxy else ""
    raise ToolError(f"Cannot fetch from {url.host}{route}: {str(failure) or type(failure).__name__}")


def _client(proxy: str | None) -> "AsyncClient":
    import httpx2

    timeout = httpx2.Timeout(None, connect=MAX_SECONDS / 3)
    context = tls_context()
    try:
        return httpx2.AsyncClient(trust_env=False, proxy=proxy, verify=context, timeout=timeout)
    except (ValueError, ImportError, httpx2.InvalidURL):  # their text may quote the proxy's password
        raise ToolError("The proxy cannot be used. Set HTTPS_PROXY to an http:// address.") from None


async def _body(response: "Response") -> bytes:
    # Layers of compression could unpack one small chunk into gigabytes.
    if response.headers.get("content-encoding", "gzip").lower() not in ("gzip", "identity"):
        raise ToolError("The server sent the page in an encoding that was not asked for.")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_PAGE_BYTES and not _is_document(body):
            return bytes(body[: MAX_PAGE_BYTES + 1])
        if len(body) > MAX_DOCUMENT_BYTES:
            raise ToolError(f"The document is larger than the limit of {MAX_DOCUMENT_BYTES // 10**6} MB.")
    return bytes(body)


def _is_document(body: bytes | bytearray) -> bool:
    """Judge by the content: servers often give a document the wrong type."""
    return is_document("", bytes(body[:1024]).lstrip())


def _as_text(response: "Response", body: bytes, deadline: Deadline) -> str:
    kind = response.headers.get("content-type", "").partition(";")[0].lower()
    text = body[:MAX_PAGE_BYTES].decode(response.encoding or "utf-8", errors="replace")
    if "\0" in text or kind == "application/pdf":
        raise ToolError(f"The page is not text ({kind or 'no content type'}).")
    if "html" in kind:
        text = _as_markdown(text, deadline)
    return text + (f"\n[The page was cut at {MAX_PAGE_BYTES:,} bytes.]" if len(body) > MAX_PAGE_BYTES else "")


def _as_markdown(html: str, deadline: Deadline) -> str:
    from markdownify import MarkdownConverter

    class Converter(MarkdownConverter):
        def process_tag(self, *arguments: object, **options: object) -> str:
            deadline.check()  # some pages, such as one long list, take quadratic time
            return str(super().process_tag(*arguments, **options))  # type: ignore[misc]

    try:
        return Converter(heading_style="ATX", strip=["img"], escape_underscores=False).convert(html).strip()
    except RecursionError:
        raise ToolError("The page is nested too deeply to read.") from None
