"""A server that does Smithy's slow imports once, and forks for each command or test worker that is wanted.

`forked.py` starts it and is its client. It ends when its stdin closes.
"""

import atexit
import multiprocessing
import os
import runpy
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, wait

from tests.support import forked

STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}


def serve(listener):
    """Fork for each client, and tell it the exit status."""
    forked.known_address, running = listener.getsockname(), {}
    while sys.stdin not in (ready := wait([sys.stdin, listener, *running])):
        for sentinel in running.keys() & ready:
            process, client = running.pop(sentinel)
            process.join()
            with client, suppress(ConnectionError):
                client.send(process.exitcode)
            process.close()
        if listener in ready:
            client, _ = listener.accept()
            process = multiprocessing.get_context("fork").Process(target=become_python, args=[client])
            process.start()
            running[process.sentinel] = process, Connection(client.detach())
    for process, _ in running.values():
        process.kill()


def become_python(client):
    """Take on the client's streams, folder and variables, then act as `python -m MODULE` or `-c CODE`."""
    _, streams, *_ = socket.recv_fds(client, 1, len(STREAMS))
    with Connection(client.detach()) as connection:
        (mode, program, *arguments), cwd, environment = connection.recv()
        take_streams(streams)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.chdir(cwd)
        os.environ.clear()
        os.environ.update(environment)
        connection.send(os.getpid())
    sys.argv = [program, *arguments]
    try:
        if mode == "-m":
            runpy.run_module(program, run_name="__main__")
        else:
            exec(program, {"__name__": "__main__"})
    finally:
        atexit._run_exitfuncs()  # multiprocessing ends a fork without them


def take_streams(streams):
    for number, (passed, (name, mode)) in enumerate(zip(streams, STREAMS.items(), strict=True)):
        os.dup2(passed, number)
        os.close(passed)
        stream = os.fdopen(number, mode, 1, closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if os.isatty(0):
        os.login_tty(os.dup(0))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, it outlasts the workers while they report
    import_module("tests.support.preloaded")
    serve(socket.socket(fileno=int(sys.argv[1])))
