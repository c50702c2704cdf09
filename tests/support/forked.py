"""Runs Python in a fork of `warm.py`, which has imported Smithy already. That saves a second or two a time.

As a program it stands in for `python -m` and `python -c`, but passes on no signals.
"""

import atexit
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

known_address = None


def server_address():
    """Where the server listens. The first call starts it, unless this process is one of its forks."""
    global known_address
    if not known_address:
        folder = TemporaryDirectory(prefix="warm-", dir="/tmp")  # a socket's path must be short
        known_address = f"{folder.name}/socket"
        with socket.create_server(known_address, family=socket.AF_UNIX) as listener:
            command = [sys.executable, "-m", "tests.support.warm", str(listener.fileno())]
            server = subprocess.Popen(
                command, cwd=Path(__file__).parents[2], stdin=subprocess.PIPE, pass_fds=[listener.fileno()]
            )
        atexit.register(folder.cleanup)
        atexit.register(server.communicate)
    return known_address


def warm_python():
    """A command to use in place of `python`, where another program must do the starting."""
    return [sys.executable, "-I", "-S", __file__, server_address()]


class Fork:
    """`python ARGUMENTS` as a process of its own, with the methods of `subprocess.Popen` that tests use.

    `streams` are its three file descriptors. If they are a terminal, it becomes the controlling one.
    """

    def __init__(self, arguments, streams, cwd=None, env=None):
        self.args, self._status = list(map(str, arguments)), None
        server = socket.socket(socket.AF_UNIX)
        server.connect(server_address())
        socket.send_fds(server, [b"."], streams)
        self._server = Connection(server.detach())
        self._server.send((self.args, Path(cwd or ".").absolute(), dict(os.environ if env is None else env)))
        self.pid = self._server.recv()

    def poll(self, timeout=0):
        if self._status is None and self._server.poll(timeout):
            with self._server:
                self._status = self._server.recv()
        return self._status

    returncode = property(poll)

    def wait(self, timeout=None):
        if (status := self.poll(timeout)) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return status

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the fork too, which decides
    known_address, *words = sys.argv[1:]
    sys.exit(Fork(words[1:] if words[0] == "-u" else words, [0, 1, 2]).wait())  # xdist passes -u
