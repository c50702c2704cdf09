"""Lets the supervisor answer chosen system calls of its command, through seccomp's user notification.

A handler is a module with `handler(plan, tell)`, which returns a function from a `SystemCall` to its answer.
`tell` sends Smithy a note for the model and the user.

Another thread of the command can change a call's arguments after they were read, so `None`, which lets
the call go on, holds only against careless code. A handler that must hold against more makes the call itself.
Like the supervisor, this imports only what loads at once.
"""

from __future__ import annotations

import _socket
import _thread
import ctypes
import errno
import os
import select
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    # A result; None to let the call go on; or a function for an answer that may block. OSError refuses.
    Answer = int | None | Callable[[], int | None]
    Handler = Callable[["SystemCall"], Answer]

PR_SET_NO_NEW_PRIVS, SET_MODE_FILTER, NEW_LISTENER, WAIT_KILLABLE, CONTINUE = 38, 1, 8, 32, 1
RECEIVE, SEND, IS_WAITING, ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40082102, 0x40182103
SET_FLAGS, WAKE_ON_SAME_CORE = 0x40082104, 1
PATH_MAX, AT_NUMBER, PIDFD_GETFD = 4096, 1, 438

libc = ctypes.CDLL(None, use_errno=True)


def checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


class SystemCall:
    """One system call, whose thread waits for the answer."""

    def __init__(self, listener: int) -> None:
        self._listener = listener
        notice = ctypes.create_string_buffer(80)
        self._control(RECEIVE, notice)
        self._id, self.pid, _, self.number, _, _, *self.arguments = struct.unpack("QIIiIQ6Q", notice)

    def read(self, address: int, size: int) -> bytes:
        """Up to `size` bytes of the caller's memory."""
        memory = os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        try:
            self._control(IS_WAITING, struct.pack("Q", self._id))  # or the pid may be another's by now
            return os.pread(memory, size, ctypes.c_long(address).value)
        finally:
            os.close(memory)

    def text(self, address: int) -> str:
        return os.fsdecode(self.read(address, PATH_MAX).partition(b"\0")[0])

    def borrow(self, number: int) -> int:
        """Copy one of the caller's descriptors."""
        with open(f"/proc/{self.pid}/status", "rb") as status:  # noqa: PTH123
            process = os.pidfd_open(int(status.read().partition(b"\nTgid:")[2].split()[0]))
        try:
            self._control(IS_WAITING, struct.pack("Q", self._id))
            return checked(libc.syscall(PIDFD_GETFD, process, number, 0))
        finally:
            os.close(process)

    def give(self, descriptor: int, flags: int, replacing: int | None = None) -> int:
        """Move an open file to the caller, and return its number there."""
        try:
            how = 0 if replacing is None else AT_NUMBER
            request = struct.pack("QIIII", self._id, how, descriptor, replacing or 0, flags & os.O_CLOEXEC)
            return self._control(ADD_DESCRIPTOR, request)
        finally:
            os.close(descriptor)

    def settle(self, decide: Callable[[], Answer]) -> None:
        try:
            answer, failure = decide(), 0
        except Exception as error:  # whatever went wrong, the caller must not wait for ever
            answer, failure = 0, getattr(error, "errno", None) or errno.EIO
        if callable(answer):
            _thread.start_new_thread(self.settle, (answer,))
            return
        reply = struct.pack("QqiI", self._id, answer or 0, -failure, CONTINUE if answer is None else 0)
        libc.ioctl(self._listener, ctypes.c_ulong(SEND), reply)  # it fails if the caller has died

    def _control(self, request: int, data: object) -> int:
        return checked(libc.ioctl(self._listener, ctypes.c_ulong(request), data))


class Interception:
    """Made before the fork. Then the child calls `install`, and the supervisor `serve`."""

    def __init__(
        self, seccomp: int, program: bytes, handlers: list[tuple[str, list[int], object, bool]], required: str
    ) -> None:
        self._seccomp, self._program, self._wanted, self._required = seccomp, program, handlers, required
        self._ours, self._theirs = _socket.socketpair()

    def install(self) -> None:
        steps = ctypes.create_string_buffer(self._program)
        program = struct.pack("HP", len(self._program) // 8, ctypes.addressof(steps))
        libc.prctl(PR_SET_NO_NEW_PRIVS, ctypes.c_ulong(1), *[ctypes.c_ulong(0)] * 3)
        # Without WAIT_KILLABLE (Linux 5.19), a signal can make a call that was already made start again.
        for flags in (NEW_LISTENER | WAIT_KILLABLE, NEW_LISTENER):
            if (listener := libc.syscall(self._seccomp, SET_MODE_FILTER, flags, program)) >= 0:
                rights = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, struct.pack("i", listener))
                self._theirs.sendmsg([b"."], [rights])
                for script, _, plan, confines in self._wanted:
                    if confines:
                        _load(script).confine(plan)
                return
        if self._required:
            raise OSError(ctypes.get_errno(), self._required)

    def serve(self, tell: Callable[[str], None]) -> None:
        self._theirs.close()
        handlers: dict[int, list[Handler]] = {}
        for script, numbers, plan, _ in self._wanted:
            handler = _load(script).handler(plan, tell)
            for number in numbers:
                handlers.setdefault(number, []).append(handler)
        for _, _, data in self._ours.recvmsg(1, _socket.CMSG_SPACE(4))[1]:
            _thread.start_new_thread(_answer_all, (struct.unpack("i", data)[0], handlers))


def _load(script: str) -> ModuleType:
    folder, _, name = script.removesuffix(".py").rpartition("/")
    sys.path.append(folder)
    return __import__(name)


def _first_answer(call: SystemCall, handlers: list[Handler]) -> Answer:
    return next((answer for handler in handlers if (answer := handler(call)) is not None), None)


def _answer_all(listener: int, handlers: dict[int, list[Handler]]) -> None:
    # The caller and this thread take turns, which is quicker on one core. Before Linux 6.6 this fails.
    libc.ioctl(listener, ctypes.c_ulong(SET_FLAGS), ctypes.c_ulong(WAKE_ON_SAME_CORE))
    waiting = select.poll()
    waiting.register(listener, select.POLLIN)
    while waiting.poll()[0][1] & select.POLLIN:
        try:
            call = SystemCall(listener)
        except OSError:  # the caller was interrupted
            continue
        call.settle(lambda: _first_answer(call, handlers[call.number]))  # noqa: B023


def main() -> None:
    """Say by the exit status whether calls can be intercepted here."""
    Interception(int(sys.argv[1]), struct.pack("HBBI", 0x06, 0, 0, 0x7FFF0000), [], "It cannot.").install()
