"""System-call filters for the sockets that Landlock leaves open: UDP, Unix and every rarer family."""

import errno
import platform
import socket

from forge_agent.safety.process.interception import (
    ALLOW,
    AND,
    ARCH,
    FIRST_ARGUMENT,
    IF_ANY_BIT,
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
FAST_OPEN = 0x20000000  # a flag that makes a send connect
ROUTING_OPTIONS = {0: [4], 41: [5, 6, 57]}  # by level: those that send a connection's packets by another host


def _allow_only(values: list[int]) -> bytes:
    return b"".join(when(value, ALLOW) for value in values) + REFUSE


def _argument(index: int) -> bytes:
    return step(LOAD, FIRST_ARGUMENT + 8 * index)


def _native_calls_only() -> bytes:
    """Refuse 32-bit calls, which have other numbers, and load the call's number."""
    steps = [
        step(LOAD, ARCH),
        step(IF_EQUAL, MACHINES[platform.machine()].audit_arch, skip_if_true=1) + REFUSE,
        step(LOAD, NUMBER),
        step(IF_AT_LEAST, X32_CALLS, skip_if_false=1) + REFUSE,
    ]
    return b"".join(steps)


def host_list_filter(*, namespaces: bool) -> bytes:
    """Close the ways to another host that neither Landlock nor the supervisor would see."""
    machine = MACHINES[platform.machine()]
    no_fast_open = step(IF_ANY_BIT, FAST_OPEN, skip_if_false=1) + fail(errno.EOPNOTSUPP) + ALLOW
    routing = [
        when(level, _argument(2), *(when(option, REFUSE) for option in options), ALLOW)
        for level, options in ROUTING_OPTIONS.items()
    ]
    plain = b"".join(
        [
            _argument(1) + step(AND, 0xF),
            when(socket.SOCK_DGRAM, ALLOW),  # the supervisor gives a stand-in
            when(socket.SOCK_STREAM, _argument(2), _allow_only([0, socket.IPPROTO_TCP])),
            REFUSE,
        ]
    )
    internet = [when(family, ALLOW if namespaces else plain) for family in (socket.AF_INET, socket.AF_INET6)]
    steps = [
        _native_calls_only(),
        when(machine.sendto, _argument(3), no_fast_open),
        when(machine.sendmsg, _argument(2), no_fast_open),
        when(machine.sendmmsg, _argument(3), no_fast_open),
        when(machine.setsockopt, _argument(1), *routing, ALLOW),
        when(machine.socket, _argument(0), *internet, _allow_only([socket.AF_UNIX, AF_NETLINK])),
        ALLOW,
    ]
    return b"".join(steps)


def socket_filter(*, internet: bool, unix: bool) -> bytes:
    machine = MACHINES[platform.machine()]
    families: list[int] = [socket.AF_INET, socket.AF_INET6, AF_NETLINK] if internet else []
    pairs: list[int] = [socket.SOCK_STREAM, socket.SOCK_SEQPACKET]
    if unix:
        families.append(socket.AF_UNIX)
        pairs.append(socket.SOCK_DGRAM)  # one of a datagram pair can send to any address
    steps = [
        _native_calls_only(),
        when(IO_URING_SETUP, REFUSE),
        when(machine.keyctl, REFUSE),
        when(machine.socket, step(LOAD, FIRST_ARGUMENT), _allow_only(families)),
        when(machine.socketpair, step(LOAD, SECOND_ARGUMENT), step(AND, 0xF), _allow_only(pairs)),
        ALLOW,
    ]
    return b"".join(steps)
