"""Fixtures for the tests of an agent's own code. Import the ones that a test file uses."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from forge_agent.safety.sandbox.sandbox import BACKENDS
from forge_agent.tools.python.signature import read_tool


@pytest.fixture(params=["bubblewrap", "landlock"], name="backend")
def each_backend(request, monkeypatch):
    if not BACKENDS[request.param].available():
        pytest.skip(f"{request.param} does not work here")
    monkeypatch.setenv("SMITHY_SANDBOX", request.param)
    return request.param


def tool_files(*roots: Path) -> list:
    resources = {path.stem for root in roots for path in root.glob("resources/*.py")}
    paths = {path.name: path for root in reversed(roots) for path in root.glob("tools/[!_]*.py")}
    return [read_tool(path, resources) for path in paths.values()]


def make_virtualenv(project: Path) -> Path:
    """An empty virtualenv in `project`. Returns its site-packages."""
    folder = project / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
