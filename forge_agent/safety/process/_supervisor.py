"""A script that stands between Smithy and one command, and leaves nothing of the command behind.

It holds one end of a socket, the lifeline, whose other end closes when Smithy stops the command or
dies. Notes for the model and the user go back along it, one a line. It runs before every command,
so it imports only what loads at once.
"""
# ruff: noqa: PTH101, PTH106, PTH123, PTH208

import _thread
import ctypes
import marshal
import os
import select
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:
    import _signal as signal  # `signal` adds only enums, which take a quarter of this script's start

GRACE_SECONDS, FIRST_MEASURE_SECONDS = 0.5, 0.1
PR_SET_PDEATHSIG, PR_SET_CHILD_SUBREAPER = 1, 36


def prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, ctypes.c_ulong(value), 0, 0, 0)


def tell(lifeline: int, note: str) -> None:
    try:
        os.write(lifeline, f"{note}\n".encode())
    except OSError:  # Smithy has gone, or has plenty of notes to read
        return


def enforce(caps: dict[str, tuple[int, str]], scratch: str, child: int, lifeline: int) -> None:
    select.select([], [], [], FIRST_MEASURE_SECONDS)  # most commands have ended by then
    tell(lifeline, __import__("_usage").wait_for_excess(caps, scratch))
    kill(-child, signal.SIGKILL)


def spawn(argv: list[str], env: dict[str, str], calls: tuple[object, ...], lifeline: int) -> int:
    interception = None
    if calls:
        interception = __import__("_calls").Interception(*calls)
    if child := os.fork():
        if interception:
            interception.serve(lambda note: tell(lifeline, note))
        return child
    try:
        os.setsid()
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        if interception:
            interception.install()
        os.execvpe(argv[0], argv, env)
    except OSError as error:
        print(f"Cannot run {argv[0]}: {error.strerror}.", file=sys.stderr, flush=True)
    finally:
        os._exit(126)


def watch(child: int, lifeline: int, signals: int) -> int:
    """Wait for the command and return its status. If the lifeline closes, send SIGTERM, then SIGKILL."""
    sources, patience = [lifeline, signals], None
    while ready := select.select(sources, [], [], patience)[0]:
        if lifeline in ready or set(os.read(signals, 4096)) != {signal.SIGCHLD}:
            kill(-child, signal.SIGTERM)
            sources, patience = [signals], GRACE_SECONDS
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == child:
                return ended[1]
            if patience:  # so that orphans which keep dying cannot extend the wait for ever
                patience /= 2
    kill(child, signal.SIGKILL)
    return os.waitpid(child, 0)[1]


def kill(target: int, number: int) -> bool:
    try:
        os.kill(target, number)
    except OSError:
        return False
    return True


def is_child(pid: str) -> bool:
    try:
        with open(f"/proc/{pid}/stat", "rb") as status:
            return int(status.read().rpartition(b")")[2].split()[1]) == os.getpid()
    except (OSError, IndexError):
        return False


def children() -> list[int]:
    """Ask the kernel for our children. If it names none, look at every process, which is far slower."""
    try:
        with open(f"/proc/self/task/{os.getpid()}/children", "rb") as listing:
            named = [int(pid) for pid in listing.read().split()]
    except OSError:  # not every kernel has that file
        named = []
    return named or [int(pid) for pid in os.listdir("/proc") if pid.isdigit() and is_child(pid)]


def kill_orphans() -> None:
    """Kill every descendant. Each becomes our child when its parent dies, even if it left the group."""
    try:
        while True:
            if os.waitpid(-1, os.WNOHANG)[0]:
                continue
            orphans = children()
            killed = [pid for pid in orphans if kill(pid, signal.SIGKILL)]
            if orphans and not killed:  # they now belong to another user
                return
            for pid in killed:
                os.waitpid(pid, 0)
    except ChildProcessError:
        return


def remove(folder: str) -> None:
    os.chmod(folder, 0o700)  # some build tools leave read-only folders
    for entry in list(os.scandir(folder)):
        (remove if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
    os.rmdir(folder)


def supervise(inherited: int) -> int:
    lifeline = os.dup(inherited)  # the copy is not inheritable, and its number is low enough for `select`
    os.close(inherited)
    with open(lifeline, "rb", closefd=False) as orders:
        try:
            argv, env, scratch, calls, caps = marshal.load(orders)
        except EOFError:
            return 1
    signals, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    prctl(PR_SET_CHILD_SUBREAPER, 1)
    os.set_blocking(lifeline, False)
    child = spawn(argv, env, calls, lifeline)
    if caps and sys.platform == "linux":
        _thread.start_new_thread(enforce, (caps, scratch, child, lifeline))
    os.close(0)  # or a command that closes its input would leave Smithy's writes blocked
    code = os.waitstatus_to_exitcode(watch(child, lifeline, signals))
    kill(-child, signal.SIGKILL)
    kill_orphans()
    if scratch:
        remove(scratch)
    return code if code >= 0 else 128 - code


def main() -> None:
    os._exit(supervise(int(sys.argv[1])))
