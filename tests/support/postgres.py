"""Databases in a private Postgres cluster on loopback, which starts with the first and lasts until exit."""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest


def _programs() -> Path:
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Postgres is missing: run .ci/postgres")
    return Path(found).resolve().parent


@contextmanager
def postgres():
    """The URL of a new, empty database."""
    server, name = _shared_server(), f"test_{uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"create database {name}")
        try:
            yield f"{server}/{name}"
        finally:
            admin.execute(f"drop database {name} with (force)")


@cache
def _shared_server():
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(_server())


@contextmanager
def _server():
    programs, user = _programs(), "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="smithy-postgres-", dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)
        how = {"user": user, "cwd": folder, "stdout": subprocess.DEVNULL}
        initdb = [
            programs / "initdb",
            "-D",
            "data",
            "-U",
            "smithy",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
        ]
        subprocess.run([*initdb, "--no-sync"], check=True, **how)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = str(free.getsockname()[1])
        address = ["-h", "127.0.0.1", "-p", port]
        command = [programs / "postgres", "-D", "data", *address, "-k", "", "-F"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, **how) as server:
            try:
                while subprocess.run([programs / "pg_isready", *address, "-U", "smithy"], **how).returncode:
                    assert server.poll() is None, "Postgres did not start"
                    time.sleep(0.05)
                yield f"postgresql://smithy@127.0.0.1:{port}"
            finally:
                server.send_signal(signal.SIGQUIT)
