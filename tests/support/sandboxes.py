"""Commands in the sandbox, and proof that it is the sandbox which stops them."""

import shlex

import pytest

from forge_agent.safety.process.process import run_process
from forge_agent.safety.sandbox import bubblewrap, file_calls

BARE = "landlock without namespaces"


def without_supervised_calls(monkeypatch):
    """Leave only the mounts, and the comparison before and after each command."""
    if not bubblewrap.available():
        pytest.skip("this machine lacks bubblewrap")
    monkeypatch.setenv("SMITHY_SANDBOX", "bubblewrap")
    monkeypatch.setattr(file_calls, "can_intercept", lambda: False)


def put(path, text="secret", mode=0o644):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(mode)
    return path


async def output(sandbox, script, **options):
    finished = await sandbox.run(["sh", "-ec", script], **options)
    assert finished.code == 0, finished.stderr
    return finished.stdout


async def assert_refused(sandbox, *scripts):
    for script in scripts:
        control = await run_process(["sh", "-ec", script], cwd=sandbox.project)
        assert control.code == 0, control.stderr
    attempts = "".join(f"sh -ec {shlex.quote(s)} >/dev/null && echo {shlex.quote(s)}\n" for s in scripts)
    assert await output(sandbox, attempts + "echo ran") == "ran\n"
