"""A system-call filter for the sockets that Landlock leaves open: UDP, Unix and every rarer family."""

import errno
import platform
import socket

from forge_agent.safety.process.interception import (
    ALLOW,
    AND,
    ARCH,
    FIRST_ARGUMENT,
    IF_AT_LEAST,
    IF_EQUAL,
    IO_URING_SETUP,
    LOAD,
    MACHINES,
    NUMBER,
    SECOND_ARGUMENT,
    fail,
    step,
    when,
)

X32_CALLS = 0x40000000
AF_NETLINK = 16  # name resolution asks it for the machine's addresses
REFUSE = fail(errno.EACCES)


def _allow_only(values: list[int]) -> bytes:
    return b"".join(when(value, ALLOW) for value in values) + REFUSE


def socket_filter(*, internet: bool, unix: bool) -> bytes:
    machine = MACHINES[platform.machine()]
    families: list[int] = [socket.AF_INET, socket.AF_INET6, AF_NETLINK] if internet else []
    pairs: list[int] = [socket.SOCK_STREAM, socket.SOCK_SEQPACKET]
    if unix:
        families.append(socket.AF_UNIX)
        pairs.append(socket.SOCK_DGRAM)  # one of a datagram pair can send to any address
    steps = [
        step(LOAD, ARCH),
        step(IF_EQUAL, machine.audit_arch, skip_if_true=1) + REFUSE,
        step(LOAD, NUMBER),
        step(IF_AT_LEAST, X32_CALLS, skip_if_false=1) + REFUSE,
        when(IO_URING_SETUP, REFUSE),
        when(machine.keyctl, REFUSE),
        when(machine.socket, step(LOAD, FIRST_ARGUMENT), _allow_only(families)),
        when(machine.socketpair, step(LOAD, SECOND_ARGUMENT), step(AND, 0xF), _allow_only(pairs)),
        ALLOW,
    ]
    return b"".join(steps)
