"""The advice for a missing extra suits the way that Smithy was installed."""

import sys

import pytest

from forge_agent.core.extras import install_command
from tests.support.shortcuts import write

GIT = {"url": "https://example.com/smithy", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
TOOL = {"uv-receipt.toml": '[tool]\nrequirements = [{name = "forge-agent", extras = ["work"]}]'}


@pytest.mark.parametrize(
    ("origin", "files", "command"),
    [
        (GIT, TOOL, "uv tool install 'forge-agent[openai,work] @ git+https://example.com/smithy@abc'"),
        ({"url": "file:///a.whl"}, {}, "python -m pip install 'forge-agent[openai] @ file:///a.whl'"),
        (
            {"url": "file:///my%20clone", "dir_info": {"editable": True}},
            {"forge_agent-1.dist-info/INSTALLER": "uv"},
            "uv pip install --python python -e '/my clone[openai]'",
        ),
    ],
)
def test_the_command_installs_from_the_same_source(tmp_path, monkeypatch, origin, files, command):
    info = {"METADATA": "Name: forge-agent", "direct_url.json": origin}
    write(tmp_path, files | {f"forge_agent-1.dist-info/{name}": value for name, value in info.items()})
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "python")

    assert install_command("openai") == command
