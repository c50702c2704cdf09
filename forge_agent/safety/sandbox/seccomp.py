"""A system-call filter for the sockets that Landlock leaves open: UDP, Unix and every rarer family."""

import errno
import platform
import socket
import struct
from typing import NamedTuple


class Machine(NamedTuple):
    audit_arch: int
    socket: int
    socketpair: int
    keyctl: int


MACHINES = {"x86_64": Machine(0xC000003E, 41, 53, 250), "aarch64": Machine(0xC00000B7, 198, 199, 219)}
IO_URING_SETUP = 425  # a ring opens sockets without calling socket()
X32_CALLS = 0x40000000
AF_NETLINK = 16  # name resolution asks it for the machine's addresses

LOAD, AND, IF_EQUAL, IF_AT_LEAST, RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
NUMBER, ARCH, FIRST_ARGUMENT, SECOND_ARGUMENT = 0, 4, 16, 24


def _step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


ALLOW, REFUSE = _step(RETURN, 0x7FFF0000), _step(RETURN, 0x00050000 | errno.EACCES)


def _when(value: int, *steps: bytes) -> bytes:
    body = b"".join(steps)
    return _step(IF_EQUAL, value, skip_if_false=len(body) // len(ALLOW)) + body


def _allow_only(values: list[int]) -> bytes:
    return b"".join(_when(value, ALLOW) for value in values) + REFUSE


def socket_filter(*, internet: bool, unix: bool) -> bytes:
    machine = MACHINES[platform.machine()]
    families: list[int] = [socket.AF_INET, socket.AF_INET6, AF_NETLINK] if internet else []
    pairs: list[int] = [socket.SOCK_STREAM, socket.SOCK_SEQPACKET]
    if unix:
        families.append(socket.AF_UNIX)
        pairs.append(socket.SOCK_DGRAM)  # one of a datagram pair can send to any address
    steps = [
        _step(LOAD, ARCH),
        _step(IF_EQUAL, machine.audit_arch, skip_if_true=1) + REFUSE,
        _step(LOAD, NUMBER),
        _step(IF_AT_LEAST, X32_CALLS, skip_if_false=1) + REFUSE,
        _when(IO_URING_SETUP, REFUSE),
        _when(machine.keyctl, REFUSE),
        _when(machine.socket, _step(LOAD, FIRST_ARGUMENT), _allow_only(families)),
        _when(machine.socketpair, _step(LOAD, SECOND_ARGUMENT), _step(AND, 0xF), _allow_only(pairs)),
        ALLOW,
    ]
    return b"".join(steps)
