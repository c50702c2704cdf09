import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.export import write_export
from tests.support.shortcuts import write

SETTINGS = {
    "sandbox": {"env": ["GH_TOKEN"], "tools": {"bash": {"network": ["$DATABASE_URL"]}}},
    "toolCollection": "coding",
    "requires": {"env": ["REGION"], "programs": ["psql"]},
    "triggers": [{"cron": "0 8 * * mon-fri", "timezone": "Europe/London", "task": "Report on ${{ it }}."}],
}
WORKFLOW = Path(".github/workflows/smithy-ops.yml")


@pytest.fixture
def ship(project):
    def run(target, settings=SETTINGS, grants=("all",), **options):
        parts = {"instructions.md": "Report.", "agent.json": settings, ".env": "A=b"}
        agent = load_agent(write(project / ".smithy/agents/ops", parts))
        return write_export(agent, target, project, Host.at(grants=grants), **options)

    return run


def test_a_workflow_names_each_grant_and_secret_and_can_only_read(ship):
    ship("github-action", on=("pull-request", "schedule", "manual"))
    workflow = yaml.safe_load(WORKFLOW.read_text())
    steps = workflow["jobs"]["agent"]["steps"]
    assert workflow["on"]["schedule"] == [{"cron": "0 8 * * mon-fri", "timezone": "Europe/London"}]
    assert set(workflow["permissions"].values()) == {"read"}
    assert not any("${{" in step.get("run", "") for step in steps)
    assert "base.sha" in steps[0]["with"]["ref"]
    for words in ("../base/.smithy/agents/ops", "--grant env:GH_TOKEN", "--grant 'network:$DATABASE_URL'"):
        assert words in steps[-1]["run"]
    for name in ("ANTHROPIC_API_KEY", "REGION", "DATABASE_URL"):
        assert steps[-1]["env"][name] == f"${{{{ secrets.{name} }}}}"
    assert Path(".github/smithy/ops/schedule-1.md").read_text() == "Report on ${{ it }}.\n"
    if shutil.which("actionlint"):
        subprocess.run(["actionlint", WORKFLOW], check=True)


def test_a_failed_run_fails_the_job_and_a_task_stays_text(ship, tmp_path):
    ship("github-action", {})
    steps = yaml.safe_load(WORKFLOW.read_text())["jobs"]["agent"]["steps"]
    runner = write(tmp_path / "runner", {"smithy/bin/smithy": '#!/bin/sh\necho "$@"; exit 1', "input": ""})
    (runner / "smithy/bin/smithy").chmod(0o755)
    task = '"; touch made; $(touch made)'
    env = {**os.environ, "RUNNER_TEMP": runner, "GITHUB_STEP_SUMMARY": runner / "summary", "TASK": task}
    codes = [subprocess.call(["bash", "-eo", "pipefail", "-c", step["run"]], env=env) for step in steps[-2:]]
    assert codes == [0, 1]
    assert (runner / "summary").read_text().endswith(f"-- {task}\n")
    assert not Path("made").exists()


@pytest.mark.parametrize(
    ("target", "settings", "options", "reason"),
    [
        ("github-action", SETTINGS, {"grants": ()}, "--grant env:GH_TOKEN"),
        ("docker", SETTINGS, {"grants": ()}, "--grant env:GH_TOKEN"),
        ("docker", {"harness": "codex"}, {}, "codex login"),
        ("docker", {}, {"task": "Go."}, "go with --to github-action"),
        ("github-action", {}, {"on": ("schedule",)}, "--cron"),
        ("github-action", {}, {"cron": "daily", "task": "Go."}, "five fields"),
        ("github-action", {"sandbox": {"read": ["${{ github.head_ref }}"]}}, {}, "would evaluate"),
    ],
)
def test_what_cannot_ship_is_refused(ship, project, target, settings, options, reason):
    with pytest.raises(SmithyError, match=reason):
        ship(target, settings, **options)
    assert {path.name for path in project.iterdir()} <= {".smithy", ".git"}


def test_a_build_context_holds_the_agent_its_base_its_limits_and_smithy(ship, project, tmp_path):
    write(project, {"shared/base/instructions.md": "Base."})
    write(project, {".smithy/config.toml": 'permissions.deny = ["bash(rm)"]'})
    ship("docker", SETTINGS | {"extends": "../../../shared/base"})
    context = read_files(project / "deploy/ops")
    lines = dict(line.partition(" ")[::2] for line in context["Dockerfile"].decode().splitlines())
    command = json.loads(lines["ENTRYPOINT"])
    assert len(load_agent(command[2].replace("/opt", "deploy/ops")).roots) == 2
    assert (lines["USER"], lines["ARG"]) == ("10001", 'PACKAGES="git postgresql-client"')
    assert "/healthz" in lines["HEALTHCHECK"]
    assert "env:GH_TOKEN" in command
    assert not [name for name in context if name.endswith(".env")]
    assert b"bash(rm)" in context["smithy/config.toml"]
    assert b"\ndbos==" in context["smithy/constraints.txt"]
    zipfile.ZipFile(next(project.glob("deploy/ops/smithy/*.whl"))).extractall(tmp_path / "site")
    script = "from forge_agent.core.resources import data_folder; print(data_folder('prompts'))"
    found = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path / "site", text=True)
    assert (Path(found.strip()) / "example/instructions.md").is_file()
    assert found.startswith(str(tmp_path))
