"""Runs `smithy` in a fork of a process that has imported it already, which saves a second or two a time."""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, chdir
from multiprocessing import forkserver
from multiprocessing.connection import Connection
from pathlib import Path

STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.preloaded"])


class Fork:
    """The command as a process of its own, with the methods of `subprocess.Popen` that tests use.

    `streams` are its three file descriptors. If they are a terminal, it becomes the controlling one.
    """

    def __init__(self, arguments, streams, cwd=None, env=None):
        with chdir(Path(__file__).parents[2]):  # the server imports `tests` from the folder that it starts in
            forkserver.ensure_running()
        self.args = list(map(str, arguments))
        with ExitStack() as stack:
            # A Connection is how multiprocessing passes a descriptor to another process.
            passed = [stack.enter_context(Connection(os.dup(stream))) for stream in streams]
            orders = (self.args, passed, cwd or Path.cwd(), dict(os.environ if env is None else env))
            self._process = _forks.Process(target=_become_smithy, args=orders)
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return status

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _become_smithy(arguments, streams, cwd, environment):
    from forge_agent.cli.main import main

    for number, (passed, (name, mode)) in enumerate(zip(streams, STREAMS.items(), strict=True)):
        with passed:
            os.dup2(passed.fileno(), number)
        stream = os.fdopen(number, mode, 1, closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    if os.isatty(0):
        os.login_tty(os.dup(0))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # the server may have started with it ignored
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["smithy", *arguments]
    main()
