"""Decides where a command with a list of hosts may connect, and looks names up for it.

It runs in the supervisor, so slow modules are imported only where they are needed.
"""
# ruff: noqa: PTH123

from __future__ import annotations

import _socket
import errno
import os
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOOPBACK = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")
PRIVATE_ENDINGS = (".localhost", ".local", ".internal", ".lan", ".home.arpa", ".corp", ".svc")
PROXIED = "240."  # reserved addresses, which stand for names that only the proxy can look up
PROXY_SECONDS = 15
A, AAAA, NO_SUCH_NAME, ANSWER_SECONDS, MAX_ANSWERS = 1, 28, 3, 30, 8


def canonical(host: str) -> str:
    """Give one spelling to this machine, and to an IPv4 address in IPv6's form."""
    host = host.removeprefix("::ffff:") if "." in host else host
    return "localhost" if host in LOOPBACK else host


def spelled(host: str, port: int) -> str:
    return (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")


def matches(pattern: str, host: str) -> bool:
    return host == pattern or (pattern.startswith("*.") and host.endswith(pattern[1:]))


def is_private(address: str) -> bool:
    from ipaddress import ip_address

    parsed = ip_address(address)
    if parsed.packed[:12] in (bytes(10) + b"\xff\xff", b"\0\x64\xff\x9b" + bytes(8)):  # mapped, or NAT64
        parsed = ip_address(parsed.packed[12:])
    return not parsed.is_global or parsed.is_multicast


def _is_metadata(address: str) -> bool:
    """Whether clouds hand out a machine's credentials there. Only a grant of the address itself opens it."""
    return canonical(address).startswith(("169.254.", "fe80:", "fd00:ec2:", "100.100.100.200"))


class Destinations:
    def __init__(
        self, granted: list[tuple[str, int, bool]], proxies: dict[str, str], tell: Callable[[str], None]
    ) -> None:
        self._granted, self._proxies, self._tell = granted, proxies, tell
        self._names = _hosts_file()  # each address, and the names that have led to it, the latest last
        self._stand_ins: dict[str, str] = {}

    def name_of(self, address: str, port: int) -> str | None:
        """Find the granted host that this address and port belong to."""
        hosts = (canonical(address), *self._names.get(canonical(address), ()))
        found = (h for h in hosts for pattern, its, _ in self._granted if its == port and matches(pattern, h))
        return next(found, None)

    def is_known(self, address: str) -> bool:
        return canonical(address) in self._names

    def refuse(self, address: str, port: int) -> None:
        host = canonical(address)
        self._refuse(spelled(host if host == "localhost" else self._names.get(host, [host])[-1], port))

    def refuse_udp(self, address: str, port: int) -> None:
        self._tell(f"The sandbox refused UDP to {spelled(address, port)}. A list of hosts allows only TCP.")

    def _refuse(self, host: str, more: str = "") -> None:
        self._tell(
            f'The sandbox refused {host}. To allow it, the user can add "{host}" to sandbox.network '
            f"in agent.json{more}, and approve it with --grant network:{host}."
        )

    def answer(self, query: bytes) -> bytes:
        """Answer a DNS query. Only a granted name is looked up."""
        labels, end = [], 12
        while length := query[end]:
            labels.append(query[end + 1 : end + 1 + length].decode("ascii").lower())
            end += 1 + length
        name, kind = ".".join(labels), int.from_bytes(query[end + 1 : end + 3], "big")
        plain = all(label.replace("-", "").replace("_", "").isalnum() for label in labels)
        addresses = self._look_up(name) if plain and kind in (A, AAAA) else []
        family = _socket.AF_INET if kind == A else _socket.AF_INET6
        packed = [_socket.inet_pton(family, each) for each in addresses if (":" in each) == (kind == AAAA)]
        records = [struct.pack("!3HIH", 0xC00C, kind, 1, ANSWER_SECONDS, len(ip)) + ip for ip in packed]
        del records[MAX_ANSWERS:]
        head = struct.pack("!5H", 0x8180 | (0 if addresses else NO_SUCH_NAME), 1, len(records), 0, 0)
        return b"".join([query[:2], head, query[12 : end + 5], *records])

    def _look_up(self, name: str) -> list[str]:
        grants = [(port, chosen) for pattern, port, chosen in self._granted if matches(pattern, name)]
        if not grants:
            if name != _socket.gethostname().lower():  # many programs ask for it in passing
                self._refuse(name, " (with :PORT, unless that is 443 or 80)")
            return []
        try:
            entries = _socket.getaddrinfo(name.encode(), None, 0, _socket.SOCK_STREAM)
        except OSError:
            entries = []
        found = list(dict.fromkeys(str(entry[4][0]) for entry in entries))
        local = "." not in name or name.endswith(PRIVATE_ENDINGS) or any(chosen for _, chosen in grants)
        opened = [ip for ip in found if not is_private(ip) or (local and not _is_metadata(ip))]
        if not found and self._proxy(name, 443):
            number = (len(self._stand_ins) + 1).to_bytes(3, "big")
            opened = [self._stand_ins.setdefault(name, PROXIED + ".".join(map(str, number)))]
        for address in map(canonical, opened):
            self._names[address] = [*(known for known in self._names.get(address, ()) if known != name), name]
        usable = opened + [
            ip for ip in found if ip not in opened and any(self.name_of(ip, port) for port, _ in grants)
        ]
        if found and not usable:
            place = spelled(canonical(found[0]), grants[0][0])
            self._tell(
                f"The sandbox refused {name}: it is a public name, but leads to the private address "
                f'{found[0]}. If that is meant, the user can add "{place}" to sandbox.network too.'
            )
        return usable

    def proxy_for(self, name: str, address: str, port: int) -> str | None:
        """Choose the user's proxy for public web hosts, and for names that only the proxy can resolve."""
        if not self._proxies:
            return None
        if address.startswith(PROXIED) or (port in (80, 443) and not is_private(address)):
            return self._proxy(name, port)
        return None

    def _proxy(self, name: str, port: int) -> str | None:
        if not self._proxies:
            return None
        from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

        if proxy_bypass_environment(name, self._proxies):
            return None
        kinds = ("http", "all", "https") if port == 80 else ("https", "all")
        return next((self._proxies[kind] for kind in kinds if kind in self._proxies), None)

    def tunnel(self, proxy: str, name: str, port: int) -> int:
        """Open a connection through the proxy. The command never sees the proxy, or its password."""
        import base64
        import socket
        from urllib.parse import unquote, urlsplit

        target = spelled(name, port)
        try:
            url = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
            if url.scheme != "http":
                raise ValueError
            lines = [f"CONNECT {target} HTTP/1.1", f"Host: {target}"]
            if url.username:
                login = unquote(f"{url.username}:{url.password or ''}").encode()
                lines.append(f"Proxy-Authorization: Basic {base64.b64encode(login).decode()}")
            with socket.create_connection((url.hostname, url.port or 80), PROXY_SECONDS) as line:
                line.sendall("\r\n".join([*lines, "", ""]).encode())
                reply = b""
                while not reply.endswith(b"\r\n\r\n") and len(reply) < 65536 and (byte := line.recv(1)):
                    reply += byte  # one at a time, as what follows is the server's
                if (status := reply[9:12]) == b"200" and reply.endswith(b"\r\n\r\n"):
                    return line.detach()
            why = f"it answered {status.decode()}" if status.isdigit() else "it gave no answer"
        except ValueError:
            why = "set HTTPS_PROXY to an http:// address"
        except OSError as error:
            why = error.strerror or "it timed out"
        self._tell(f"{target} is granted, but the user's proxy did not connect to it: {why}.")
        raise OSError(errno.ECONNREFUSED, "")


def _hosts_file() -> dict[str, list[str]]:
    """Read /etc/hosts. Commands resolve these names themselves, so no DNS query tells us of them."""
    names: dict[str, list[str]] = {}
    if os.access("/etc/hosts", os.R_OK):
        with open("/etc/hosts", errors="replace") as file:
            for line in file:
                if words := line.partition("#")[0].lower().split():
                    names.setdefault(canonical(words[0]), []).extend(words[1:])
    return {address: found for address, found in names.items() if found and not _is_metadata(address)}
