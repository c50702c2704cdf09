"""Runs `smithy` in a fork of a process that has imported it already, which saves a second each time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from multiprocessing import forkserver
from pathlib import Path

STREAMS = ("stdin", "stdout", "stderr")

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["tests.support.preloaded"])


def run_forked(arguments, stdin, timeout):
    with chdir(Path(__file__).parents[2]):  # the server imports `tests` from the folder that it starts in
        forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "stdin").write_text(stdin)
        process = _forks.Process(target=_become_smithy, args=(arguments, dict(os.environ), folder))
        process.start()
        try:
            process.join(timeout)
            if process.exitcode is None:
                raise subprocess.TimeoutExpired(arguments, timeout)
        finally:
            process.kill()
        printed = [(folder / stream).read_text() for stream in STREAMS[1:]]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)


def _become_smithy(arguments, environment, folder):
    from forge_agent.cli.main import main

    for number, (stream, mode) in enumerate(zip(STREAMS, "rww", strict=True)):
        with (folder / stream).open(mode) as file:
            os.dup2(file.fileno(), number)
        setattr(sys, stream, os.fdopen(number, mode, 1, closefd=False))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["smithy", *arguments]
    main()
