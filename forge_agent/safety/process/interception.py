"""Asks a command's supervisor to answer some of its system calls. `_calls.py` is the supervisor's half."""

import errno
import platform
import struct
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple


class Machine(NamedTuple):
    audit_arch: int
    seccomp: int
    socket: int
    socketpair: int
    keyctl: int
    connect: int
    listen: int
    sendto: int
    sendmsg: int
    sendmmsg: int
    setsockopt: int


MACHINES = {
    "x86_64": Machine(0xC000003E, 317, 41, 53, 250, 42, 50, 44, 46, 307, 54),
    "aarch64": Machine(0xC00000B7, 277, 198, 199, 219, 203, 201, 206, 211, 269, 208),
}
IO_URING_SETUP = 425  # a ring opens files and sockets with no system call to filter

LOAD, AND, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06
NUMBER, ARCH, FIRST_ARGUMENT, SECOND_ARGUMENT = 0, 4, 16, 24


def step(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    """One instruction of a seccomp filter."""
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


ALLOW, NOTIFY = step(RETURN, 0x7FFF0000), step(RETURN, 0x7FC00000)


def fail(number: int) -> bytes:
    return step(RETURN, 0x00050000 | number)


def when(value: int, *steps: bytes) -> bytes:
    body = b"".join(steps)
    return step(IF_EQUAL, value, skip_if_false=len(body) // len(ALLOW)) + body


def can_intercept() -> bool:
    return sys.platform == "linux" and platform.machine() in MACHINES


@dataclass(frozen=True)
class Handler:
    script: Path  # a module with `handler(plan, tell)`, which needs only the standard library
    calls: Sequence[int]
    plan: object  # plain values, which `marshal` can carry
    only_with: Mapping[int, tuple[int, int]] = field(default_factory=dict)  # call: (argument, any of bits)
    required: str = ""  # what to say, and not run the command, where the kernel refuses to intercept
    confines: bool = False  # the script also has `confine(plan)`, to call in the command's process


def orders(handlers: Sequence[Handler]) -> tuple[Any, ...]:
    """Make the arguments of `_calls.Interception`. The handlers share the process's one listener."""
    if not handlers:
        return ()
    machine = MACHINES[platform.machine()]
    steps = [step(LOAD, ARCH), step(IF_EQUAL, machine.audit_arch, skip_if_true=1), ALLOW, step(LOAD, NUMBER)]
    steps.append(when(IO_URING_SETUP, fail(errno.ENOSYS)))
    for handler in handlers:
        for number in handler.calls:
            if number in handler.only_with:
                argument, bits = handler.only_with[number]
                test = step(LOAD, FIRST_ARGUMENT + 8 * argument) + step(IF_ANY_BIT, bits, skip_if_false=1)
                steps.append(when(number, test, NOTIFY, ALLOW))
            else:
                steps.append(when(number, NOTIFY))
    wanted = [(str(each.script), list(each.calls), each.plan, each.confines) for each in handlers]
    return machine.seccomp, b"".join([*steps, ALLOW]), wanted, max(handler.required for handler in handlers)
