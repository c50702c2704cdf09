"""The real command in a pseudo-terminal, seen as a person would see it."""

import os
import re
import subprocess
import termios
import time

import pexpect
import pyte
from pexpect.fdpexpect import fdspawn

from tests.support.forked import Fork
from tests.support.shortcuts import INSTALLED, SMITHY

UP, DOWN, ENTER, TAB, CTRL_C, CTRL_D = "\x1b[A", "\x1b[B", "\r", "\t", "\x03", "\x04"


class Screen:
    """`with Screen("run", "helper") as screen: screen.see("Type a task"); screen.type("hello", ENTER)`

    The command runs in a warm fork. For a fresh interpreter, pass `program=SMITHY`.
    """

    def __init__(self, *arguments, program=INSTALLED and SMITHY, columns=80, rows=100, **env):
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        env = {**inherited, "TERM": "xterm-256color", **env}
        self.raw = ""
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self._screen)
        ours, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (rows, columns))
        if program:
            command = [*program, *map(str, arguments)]
            self._process = subprocess.Popen(command, env=env, preexec_fn=lambda: os.login_tty(theirs))
        else:
            self._process = Fork(["-m", "forge_agent", *arguments], [theirs] * 3, env=env)
        os.close(theirs)
        self._terminal = fdspawn(ours, encoding="utf-8", use_poll=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._terminal.close()
        self._process.kill()
        self._process.wait()

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    @property
    def cells(self):
        """Each character with its style, row by row."""
        lines = enumerate(self.text.splitlines())
        return [[self._screen.buffer[row][column] for column in range(len(line))] for row, line in lines]

    def type(self, *keys):
        time.sleep(0.05)  # as a person would, let the program get ready for what it has just asked
        self._terminal.send("".join(keys))

    def see(self, text, times=1):
        self._until(lambda: self.text.count(text) >= times, f"{text!r} did not appear")

    def match(self, pattern):
        self._until(lambda: re.search(pattern, self.text, re.DOTALL), f"nothing matched {pattern!r}")

    def prompt(self):
        """Wait for an empty prompt on the last line."""
        self._until(lambda: self.text.rpartition("\n")[2].startswith("▸ Type a"), "no prompt appeared")

    def status(self):
        self._until(self._has_ended, "the program did not end")
        return self._process.poll()

    def _has_ended(self):
        return self._terminal.flag_eof and self._process.poll() is not None

    def _until(self, condition, complaint):
        deadline = time.monotonic() + 30
        while not condition():
            ended = self._has_ended()
            assert time.monotonic() < deadline and not (ended and not condition()), (
                f"{complaint}:\n{self.text}"
            )
            try:
                data = self._terminal.read_nonblocking(65536, timeout=0.1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                time.sleep(0.01)
                continue
            self.raw += data
            self._stream.feed(data)
