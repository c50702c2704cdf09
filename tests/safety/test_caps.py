"""Caps on memory, processes and scratch space. Each command is small, and ends by itself without its cap."""

import sys

import pytest

from forge_agent.core.errors import SmithyError
from forge_agent.safety.sandbox.sandbox import Sandbox

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps need /proc")


@pytest.mark.parametrize(
    ("setting", "cap", "code"),
    [
        ("MEMORY_MB", "40 MB of memory", "os.fork(); held = b'x' * 30_000_000"),
        ("MEMORY_MB", "40 MB of memory", "time.sleep(0.6); os.fork() or (held := b'x' * 50_000_000)"),
        (
            "PROCESSES",
            "6 processes",
            "os.fork(); os.fork(); os.fork(); os.setsid() if os.getpid() != os.getpgrp() else 0",
        ),
        (
            "SCRATCH_MB",
            "2 MB of scratch space",
            "open(os.environ['HOME'] + '/a', 'wb').write(bytes(3 << 20))",
        ),
        ("SCRATCH_MB", "2 MB of scratch space", "f = tempfile.TemporaryFile(); f.write(bytes(3 << 20))"),
    ],
)
async def test_a_command_is_stopped_at_a_cap(backend, project, monkeypatch, setting, cap, code):
    monkeypatch.setenv(f"SMITHY_SANDBOX_{setting}", cap.split()[0])
    done = await Sandbox(project).run(
        [sys.executable, "-Sc", f"import os, tempfile, time; {code}; time.sleep(9)"]
    )
    assert done.code == 137
    assert f"cap of {cap}. The user can raise it with SMITHY_SANDBOX_{setting}." in done.notes


async def test_reserved_and_shared_memory_do_not_count(backend, project, monkeypatch):
    monkeypatch.setenv("SMITHY_SANDBOX_MEMORY_MB", "60")
    code = "space = mmap.mmap(-1, 1 << 30); held = b'x' * 30_000_000; os.fork(); os.fork(); time.sleep(0.3)"
    done = await Sandbox(project).run([sys.executable, "-Sc", f"import mmap, os, time; {code}"])
    assert (done.code, done.notes) == (0, "")


async def test_a_cap_that_is_no_number_is_named(backend, project, monkeypatch):
    monkeypatch.setenv("SMITHY_SANDBOX_MEMORY_MB", "4GB")
    with pytest.raises(SmithyError, match="SMITHY_SANDBOX_MEMORY_MB must be a whole number"):
        await Sandbox(project).run(["true"])
