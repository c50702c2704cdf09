"""Answers a command's network calls, by a plan from `network_calls.py`. It runs in the supervisor.

Landlock lets the command make no TCP connection, so a call that is let through here reaches nothing.
The supervisor connects to a granted host itself, and the command then uses that socket directly.
"""
# ruff: noqa: PTH116, PTH123

from __future__ import annotations

import _socket
import _thread
import ctypes
import errno
import os
import select
import struct
from _socket import AF_INET, AF_INET6, AF_UNIX, IPPROTO_TCP, SOCK_STREAM, SOL_SOCKET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from forge_agent.safety.process._calls import Answer, Handler, SystemCall
    from forge_agent.safety.sandbox._destinations import Destinations, canonical
else:
    from _destinations import Destinations, canonical

LANDLOCK_CREATE, LANDLOCK_RESTRICT, CONNECT_TCP, PR_SET_SECCOMP, MODE_FILTER = 444, 446, 2, 22, 2
SO_NETNS_COOKIE, DNS_PORT, MAX_ADDRESS = 71, 53, 128
# What programs set before they connect: keepalive, time-outs, and Nagle's switch.
KEPT_OPTIONS = (
    *((SOL_SOCKET, option) for option in (9, 13, 20, 21)),
    *((IPPROTO_TCP, option) for option in (1, 4, 5, 6, 18)),
)

libc = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def confine(plan: dict[str, Any]) -> None:
    """Forbid TCP connections in this process, just before it executes the command."""
    rights = struct.pack("QQ", 0, CONNECT_TCP)
    ruleset = checked(libc.syscall(LANDLOCK_CREATE, rights, ctypes.c_size_t(len(rights)), 0))
    checked(libc.syscall(LANDLOCK_RESTRICT, ruleset, 0))
    steps = ctypes.create_string_buffer(plan["filter"])
    program = struct.pack("HP", len(plan["filter"]) // 8, ctypes.addressof(steps))
    checked(libc.prctl(PR_SET_SECCOMP, ctypes.c_ulong(MODE_FILTER), program, 0, 0))


def internet_address(raw: bytes) -> tuple[int, str, int] | None:
    """Unpack a `sockaddr` into its family, address and port."""
    family = struct.unpack_from("H", raw.ljust(2))[0]
    if family == AF_INET and len(raw) >= 16:
        packed = raw[4:8]
    elif family == AF_INET6 and len(raw) >= 24:
        packed = raw[8:24]
    else:
        return None
    return family, _socket.inet_ntop(family, packed), int.from_bytes(raw[2:4], "big")


def is_loopback(address: str) -> bool:
    return canonical(address).startswith(("localhost", "127."))


def network_of(socket: _socket.socket) -> bytes:
    return socket.getsockopt(SOL_SOCKET, SO_NETNS_COOKIE, 8)


class Descriptor:
    """The socket that a call names. Another thread can swap it, so only `borrowed` is safe to act on."""

    def __init__(self, call: SystemCall) -> None:
        self._call, self._number = call, ctypes.c_int(call.arguments[0]).value
        path = f"/proc/{call.pid}/fd/{self._number}"
        try:
            self.inode = os.stat(path).st_ino
            self.protocol = os.getxattr(path, "system.sockprotoname")
        except OSError as error:
            raise OSError(errno.EBADF if error.errno == errno.ENOENT else errno.ENOTSOCK, "") from None
        with open(f"/proc/{call.pid}/fdinfo/{self._number}", "rb") as details:
            self.flags = int(details.read().partition(b"flags:")[2].split()[0], 8)
        try:
            self.borrowed: _socket.socket | None = _socket.socket(fileno=call.borrow(self._number))
        except OSError:  # Docker's default filter forbids it
            self.borrowed = None

    def replace(self, descriptor: int) -> None:
        os.set_blocking(descriptor, not self.flags & os.O_NONBLOCK)
        self._call.give(descriptor, self.flags, self._number)

    def after(self, work: Callable[[], int]) -> Answer:
        """Do `work` at once if the socket does not block, and else in a thread."""
        return work() if self.flags & os.O_NONBLOCK else work


class Sockets:
    def __init__(self, plan: dict[str, Any], tell: Callable[[str], None]) -> None:
        self._calls: dict[int, str] = plan["calls"]
        self._destinations = Destinations(plan["granted"], plan["proxies"], tell)
        self._outside = network_of(_socket.socket(AF_UNIX))
        self._datagrams: set[int] = set()  # the inodes of the stand-ins for UDP sockets
        self._connected: set[int] = set()  # and of the connections that cannot be asked about again

    def __call__(self, call: SystemCall) -> Answer:
        answer: Answer = getattr(self, self._calls[call.number])(call)
        return answer

    def socket(self, call: SystemCall) -> Answer:
        """Without namespaces, a UDP socket could send anywhere. A TCP socket stands in for it."""
        family, kind = (ctypes.c_int(value).value for value in call.arguments[:2])
        if family not in (AF_INET, AF_INET6) or kind & 0xF != _socket.SOCK_DGRAM:
            return None
        stand_in = _socket.socket(family, SOCK_STREAM | kind & os.O_NONBLOCK).detach()
        self._datagrams.add(os.fstat(stand_in).st_ino)
        return call.give(stand_in, kind)

    def sendto(self, call: SystemCall) -> Answer:
        """Tell the user why UDP is refused. The datagram is blocked with or without this."""
        if not (target := internet_address(self._address(call, 4))):
            return None
        _, address, port = target
        if is_loopback(address) and "socket" not in self._calls.values():
            return None
        self._destinations.refuse_udp(address, port)
        raise OSError(errno.EACCES, "")

    def listen(self, call: SystemCall) -> Answer:
        socket = Descriptor(call).borrowed
        if not socket or (socket.family != AF_UNIX and network_of(socket) == self._outside):
            raise OSError(errno.EACCES, "")
        socket.listen(ctypes.c_int(call.arguments[1]).value)
        return 0

    def connect(self, call: SystemCall) -> Answer:
        if not (target := internet_address(raw := self._address(call, 1))):
            return None
        family, address, port = target
        descriptor, destinations = Descriptor(call), self._destinations
        if descriptor.inode in self._datagrams or not descriptor.protocol.startswith(b"TCP"):
            return self._connect_udp(descriptor, address, port)
        if descriptor.inode in self._connected:
            raise OSError(errno.EISCONN, "")
        socket = descriptor.borrowed
        is_outside = socket is None or network_of(socket) == self._outside
        if name := destinations.name_of(address, port):
            if proxy := destinations.proxy_for(name, canonical(address), port):
                return lambda: self._hand_over(descriptor, destinations.tunnel(proxy, name, port))
            if socket and is_outside and socket.proto == IPPROTO_TCP:
                return descriptor.after(lambda: checked(libc.connect(socket.fileno(), raw, len(raw))))
            return descriptor.after(lambda: self._connect_anew(descriptor, family, raw))
        if socket and not is_outside and is_loopback(address):
            return descriptor.after(lambda: self._connect_inside(socket, raw, address, port))
        destinations.refuse(address, port)
        raise OSError(errno.EACCES, "")

    def _address(self, call: SystemCall, argument: int) -> bytes:
        pointer, length = call.arguments[argument : argument + 2]
        return call.read(pointer, min(length & 0xFFFFFFFF, MAX_ADDRESS))

    def _connect_anew(self, descriptor: Descriptor, family: int, raw: bytes) -> int:
        socket = _socket.socket(family, SOCK_STREAM | descriptor.flags & os.O_NONBLOCK)
        if descriptor.borrowed:
            for option in KEPT_OPTIONS:
                socket.setsockopt(*option, descriptor.borrowed.getsockopt(*option, 16))
        failure = ctypes.get_errno() if libc.connect(socket.fileno(), raw, len(raw)) else 0
        if failure in (0, errno.EINPROGRESS):
            if not descriptor.borrowed:
                self._connected.add(os.fstat(socket.fileno()).st_ino)
            descriptor.replace(socket.detach())
        if failure:
            raise OSError(failure, "")
        return 0

    def _hand_over(self, descriptor: Descriptor, connection: int) -> int:
        self._connected.add(os.fstat(connection).st_ino)
        descriptor.replace(connection)
        return 0

    def _connect_inside(self, socket: _socket.socket, raw: bytes, address: str, port: int) -> int:
        """Connect on the command's own loopback. If nothing listens, it may have meant the machine's."""
        failure = ctypes.get_errno() if libc.connect(socket.fileno(), raw, len(raw)) else 0
        errors = select.poll()
        errors.register(socket, select.POLLERR)
        if failure == errno.ECONNREFUSED or (failure == errno.EINPROGRESS and errors.poll(0)):
            self._destinations.refuse(address, port)
        if failure:
            raise OSError(failure, "")
        return 0

    def _connect_udp(self, descriptor: Descriptor, address: str, port: int) -> Answer:
        if port == DNS_PORT:  # whichever server was meant, the supervisor answers
            ours, theirs = _socket.socketpair(AF_UNIX, _socket.SOCK_SEQPACKET)
            self._datagrams.discard(descriptor.inode)
            descriptor.replace(theirs.detach())
            _thread.start_new_thread(self._answer_queries, (ours,))
            return 0
        # The C library tries each address of a name in this way, to sort them.
        if not (is_loopback(address) or self._destinations.is_known(address)):
            self._destinations.refuse_udp(address, port)
        if descriptor.inode in self._datagrams:
            raise OSError(errno.EACCES, "")
        return None

    def _answer_queries(self, line: _socket.socket) -> None:
        try:
            while query := line.recv(4096):
                line.send(self._destinations.answer(query))
        except (OSError, ValueError, IndexError):  # the command has gone, or sent something else
            pass
        finally:
            line.close()


def handler(plan: dict[str, Any], tell: Callable[[str], None]) -> Handler:
    return Sockets(plan, tell)
