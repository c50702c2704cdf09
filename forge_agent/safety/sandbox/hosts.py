"""`sandbox.network` as a list of hosts: what each entry stands for, and how lists combine."""

import os
import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import parse_qsl

from forge_agent.safety.sandbox._destinations import canonical, matches, spelled

Network = bool | tuple[str, ...]  # all of it, none, or these hosts

WEB_PORTS = (443, 80)
SCHEME_PORTS = {
    "http": 80, "https": 443, "ws": 80, "wss": 443, "ssh": 22, "sftp": 22, "git": 9418,
    "postgres": 5432, "postgresql": 5432, "mysql": 3306, "mariadb": 3306, "mssql": 1433,
    "sqlserver": 1433, "redis": 6379, "rediss": 6379, "mongodb": 27017, "amqp": 5672, "amqps": 5671,
    "nats": 4222, "mqtt": 1883, "mqtts": 8883, "smtp": 25, "smtps": 465, "imap": 143, "imaps": 993,
    "ldap": 389, "ldaps": 636,
}  # fmt: skip

_VARIABLE = re.compile(r"\$\{?([A-Za-z_]\w*)\}?(?::([1-9]\d{0,4}))?", re.ASCII)
_HOST_AND_PORT = re.compile(r"(?:\[(.+)\]|([^:]+))(?::([0-9]{1,5}))?")
_NAME = re.compile(r"(\*\.[\w-]+\.)?([\w-]+\.)*[a-z][\w-]*", re.ASCII)


class Endpoint(NamedTuple):
    host: str  # a name, `*.` and a name, or an address
    port: int
    from_variable: bool = False  # the user chose it, so it may be on a private network

    def __str__(self) -> str:
        return spelled(self.host, self.port)


def checked_entry(entry: str) -> str:
    """Return an entry of the list in its usual spelling, or raise a ValueError that says how to write it."""
    if variable := _VARIABLE.fullmatch(entry := entry.strip()):
        return f"${variable[1]}" + (f":{variable[2]}" if variable[2] else "")
    try:
        host, port = _split(entry)
    except ValueError:  # the entry is not quoted, as it may be a URL with a password
        raise ValueError(
            "write a host as api.example.com, *.example.com, localhost:9090 or $DATABASE_URL, "
            "with no scheme or path. For every host, set network to true"
        ) from None
    return spelled(host, port)


def endpoints(entry: str) -> list[Endpoint]:
    """List what an entry stands for. A variable that is unset, or names no host, stands for nothing."""
    if not (variable := _VARIABLE.fullmatch(entry)):
        host, port = _split(entry)
        return [Endpoint(host, each) for each in ([port] if port else WEB_PORTS)]
    with suppress(ValueError):
        places, usual = _places(os.environ.get(variable[1], "").strip())
        found = [(host, int(variable[2] or port or usual)) for host, port in map(_split, places)]
        if all(port and "*" not in host for host, port in found):
            return [Endpoint(host, port, from_variable=True) for host, port in found]
    return []


def describe_entry(entry: str) -> str:
    """Name the host. Of a variable's value, nothing but the host and port is ever shown."""
    if not entry.startswith("$"):
        return entry
    return f"{entry} ({', '.join(map(str, endpoints(entry))) or 'which names no host and port here'})"


def describe_network(network: Network) -> str:
    if isinstance(network, tuple) and network:
        return f"only {', '.join(map(describe_entry, network))}"
    return "the whole network" if network else "no network"


def joined(first: Network, second: Network) -> Network:
    if first is True or second is True:
        return True
    return tuple(dict.fromkeys((*(first or ()), *(second or ())))) or False


def common(first: Network, second: Network) -> Network:
    """Keep what both allow."""
    if first is True or second is True:
        return second if first is True else first
    kept: list[str] = []
    for entry in first or ():
        if entry in (second or ()):
            kept.append(entry)
            continue
        for mine in endpoints(entry):
            for other in second or ():
                kept += filter(None, (_overlap(mine, theirs, other) for theirs in endpoints(other)))
    return _without_web_ports(kept) or False


def covers(network: Network, entry: str) -> bool:
    """Whether `network` allows all that `entry` does."""
    if isinstance(network, bool) or entry in network:
        return bool(network)
    allowed, wanted = [theirs for other in network for theirs in endpoints(other)], endpoints(entry)
    return bool(wanted) and all(
        any(theirs.port == mine.port and matches(theirs.host, mine.host) for theirs in allowed)
        for mine in wanted
    )


def _overlap(mine: Endpoint, theirs: Endpoint, their_entry: str) -> str | None:
    if mine.port != theirs.port:
        return None
    if matches(mine.host, theirs.host):
        # A variable is kept as such, since its host may be private where the bare name may not.
        return their_entry if endpoints(their_entry) == [theirs] else str(theirs)
    return str(mine) if matches(theirs.host, mine.host) else None


def _without_web_ports(entries: list[str]) -> tuple[str, ...]:
    """Write `host:443` and `host:80` together as just `host`."""

    def folded(entry: str) -> str:
        host = entry.rpartition(":")[0]
        both = [f"{host}:{port}" for port in WEB_PORTS]
        return host if entry in both and set(both) <= set(entries) else entry

    return tuple(dict.fromkeys(map(folded, entries)))


def _split(text: str) -> tuple[str, int]:
    """Split `host:port`. The port is 0 if there is none."""
    if not (parts := _HOST_AND_PORT.fullmatch(text)) or not 0 < int(parts[3] or 1) < 65536:
        raise ValueError
    host, port = (parts[1] or parts[2]).lower().removesuffix("."), int(parts[3] or 0)
    with suppress(ValueError):
        return canonical(str(ip_address(host))), port
    if not _NAME.fullmatch(host := host.encode("idna").decode()):
        raise ValueError
    return host, port


def _places(value: str) -> tuple[list[str], int]:
    """Find each `host:port` in a connection string, and the port for those that have none."""
    if url := re.fullmatch(r"(?:jdbc:)?([A-Za-z][\w+.-]*)://([^/?#]*)(.*)", value):
        if "@" in url[3]:  # an unescaped password may reach this far, and be taken for the host
            raise ValueError
        options = dict(parse_qsl(url[3].partition("?")[2]))
        usual = next(
            (SCHEME_PORTS[part] for part in url[1].lower().split("+")[::-1] if part in SCHEME_PORTS), 0
        )
        places = url[2].rpartition("@")[2].partition(";")[0] or options.get("host", "")
        return places.split(","), _port(options, usual)
    if options := dict(re.findall(r"(\w+)\s*=\s*('(?:\\.|[^'\\])*'|\S*)", value)):  # as libpq takes it
        return options.get("host", "").strip("'").split(","), _port(options, SCHEME_PORTS["postgres"])
    if remote := re.fullmatch(r"[\w.-]+@([\w.-]+):(?!\d+$)[^@]*", value):  # as git and scp take it
        return [remote[1]], SCHEME_PORTS["ssh"]
    return value.split(","), 0


def _port(options: dict[str, str], usual: int) -> int:
    return int(options.get("port", "").strip("'") or usual)
