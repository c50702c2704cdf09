"""Databases and servers, which `inspect` reaches only under a grant that the user has approved."""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field, replace
from urllib.parse import unquote, urlsplit

from forge_agent.agents.folder.settings import SandboxGrants
from forge_agent.agents.grants import grant_flags, unflagged_grants
from forge_agent.agents.host import Host
from forge_agent.core.errors import ToolError
from forge_agent.core.redaction import MASK
from forge_agent.safety.sandbox.hosts import SCHEME_PORTS, checked_entry
from forge_agent.safety.sandbox.sandbox import Sandbox, can_limit_hosts
from forge_agent.tools.isolated import call_isolated

MAX_SECONDS = 90

# An address, a part of what is there, and a header: `$API/v1/items#part Authorization: Bearer $TOKEN`.
LIVE = re.compile(
    r"(?:\$\{?(?P<variable>[A-Za-z_]\w*)\}?(?P<path>[/?][^\s#]*)?|(?P<url>[a-z][\w+:]*://[^\s#]+))"
    r"(?:#(?P<part>.*?))?(?: +(?P<header>[\w-]+): *(?P<value>.+))?"
)
_VARIABLE = re.compile(r"\$\{?([A-Za-z_]\w*)\}?")
_READERS = {"postgres": "database", "mysql": "database", "mariadb": "database", "http": "server"}

Require = Callable[[SandboxGrants], Awaitable[None]]  # raises unless the user has approved these


@dataclass
class Approvals:
    """What one build may look at. The user is asked about a grant once, whatever the answer."""

    host: Host
    draft_flags: Callable[[], Collection[str]] = tuple  # lists the draft's approved grants
    _answers: dict[str, bool] = field(default_factory=dict)
    _asking: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def require(self, wanted: SandboxGrants) -> None:
        async with self._asking:
            host = replace(self.host, grants=(*self.host.grants, *self.draft_flags()))
            needed = unflagged_grants(wanted, host)
            new = [grant for grant in needed if grant.flag not in self._answers]
            if new and host.approve_grants:
                to_look = [replace(grant, words=f"{grant.words}, only to look") for grant in new]
                answer = await host.approve_grants("The builder", to_look)
                self._answers |= {grant.flag: answer for grant in new}
        if refused := [grant for grant in needed if not self._answers.get(grant.flag)]:
            raise ToolError(f"It was not reached: the user has not approved it ({grant_flags(refused)}).")


async def describe_live(
    target: re.Match[str], sandbox: Sandbox, require: Require | None, room: int, *, full: bool
) -> str:
    variable, value = target["variable"], target["value"] or ""
    names = [*filter(None, [variable]), *_VARIABLE.findall(value)]
    if unset := [name for name in names if not os.environ.get(name)]:
        raise ToolError(f"{unset[0]} is not set, so it cannot be inspected.")
    address = (os.environ[variable].strip() if variable else target["url"]).removeprefix("jdbc:")
    address = address.rstrip("/") + target["path"] if target["path"] else address
    reader = next((reader for scheme, reader in _READERS.items() if address.startswith(scheme)), None)
    if not reader or "://" not in address:
        raise ToolError("That is not a PostgreSQL, MySQL or HTTP URL. For a SQLite file, give its path.")
    entry = f"${variable}" if variable else _host_and_port(address)
    if require is None:
        raise ToolError("Databases and servers cannot be inspected here.")
    await require(SandboxGrants.model_validate({"network": [entry], "env": list(dict.fromkeys(names))}))
    headers = {target["header"]: _VARIABLE.sub(lambda found: os.environ[found[1]], value)} if value else {}
    request = {"url": address, "part": target["part"] or "", "headers": headers, "room": room, "full": full}
    online = replace(sandbox, network=(entry,) if can_limit_hosts() and sandbox.backend else True)
    password = re.search(r"://[^:/]*:(.+)@", address)
    secrets = [os.environ[name] for name in _VARIABLE.findall(value)]
    secrets += [password[1], unquote(password[1])] if password else []
    try:
        function = f"forge_agent.builder.inspect.{reader}:describe"
        text = await call_isolated(function, request, online, [], MAX_SECONDS, online=True)
    except ToolError as error:
        raise ToolError(_without(str(error), secrets)) from None
    # A short password, such as "shop", may well be a table's name too.
    return _without(text, [secret for secret in secrets if len(secret) > 8])


def _host_and_port(address: str) -> str:
    url = urlsplit(address)
    host = f"[{url.hostname}]" if ":" in (url.hostname or "") else url.hostname or ""
    return checked_entry(f"{host}:{url.port or SCHEME_PORTS.get(url.scheme.partition('+')[0], 0)}")


def _without(text: str, secrets: list[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, MASK)
    return text
