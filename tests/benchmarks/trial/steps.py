"""Build an agent, or give a contender a task. Each step keeps what happened in a folder of its own."""

import fcntl
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.benchmarks.trial.briefs import BRIEFS
from tests.benchmarks.trial.proxy import CountingProxy
from tests.support.servers import serving
from tests.support.shortcuts import SMITHY, write

MODEL = "balanced"
DEVELOPER_PACKAGES = """pandas scipy openpyxl pypdf pdfplumber icalendar recurring-ical-events requests redis
psycopg[binary] pyyaml""".split()  # noqa: SIM905


@contextmanager
def fresh(name):
    """A new project with the brief's data and servers: its folder, its variables and its three tasks."""
    with ExitStack() as stack:
        project = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve() / name
        subprocess.run(["git", "init", "-q", "-b", "main", project], check=True)
        yield project, *BRIEFS[name].set_up(project, random.Random(name), stack)


@contextmanager
def locked(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def once(folder, step):
    """Run `step(folder)` and keep its result, unless that was done before."""
    with locked(folder):
        if not (folder / "result.json").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            write(folder, {"result.part": step(folder)})
            (folder / "result.part").rename(folder / "result.json")
    return json.loads((folder / "result.json").read_text())


def smithy(folder, project, variables, *arguments, agent_url=None):
    """Run the command behind the proxy, with a new home. Gives its JSON report and the proxy's counts."""
    api = os.environ.get("ANTHROPIC_BASE_URL", "https://api.anthropic.com")
    home = folder / "home"
    proxy = CountingProxy(api, agent_url or api)
    with serving(proxy), (folder / "progress.txt").open("w") as progress:
        done = subprocess.run(
            [*SMITHY, *arguments, "--model", MODEL, "--grant", "all", "--json"],
            cwd=project,
            env={**os.environ, **variables, "ANTHROPIC_BASE_URL": proxy.url, "SMITHY_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=progress,
        )
    shutil.rmtree(home / "dependencies", ignore_errors=True)
    report = json.loads(done.stdout)
    if report.get("cause") == "outage" or done.returncode == 130:
        sys.exit(f"{folder} was cut short, and will be run again next time: {report.get('error')}")
    return {"ok": done.returncode == 0, "counts": proxy.counts, "report": report}


def brief_text(name):
    return " ".join(BRIEFS[name].BRIEF.split())


def build(results, name, proof_url=None):
    def step(folder):
        with fresh(name) as (project, variables, _):
            agent = project / ".smithy" / "agents" / name
            arguments = ["build", "--brief", brief_text(name), "--name", name, "--out", agent]
            result = smithy(folder, project, variables, *arguments, agent_url=proof_url)
            if not result["counts"]["builder"]["calls"]:
                sys.exit(
                    f"No model built {name}. Is ANTHROPIC_API_KEY set? {result['report'].get('error', '')}"
                )
            if result["ok"]:
                shutil.copytree(agent, folder / "agent")
            return result

    return once(results / name / "build", step)


def developer_python(results):
    """A virtualenv with the packages that a developer would have for these jobs."""
    venv, uv = results / "developer", [sys.executable, "-m", "uv", "-q"]
    with locked(venv):
        subprocess.run([*uv, "venv", "--allow-existing", "-p", sys.executable, venv], check=True)
        subprocess.run([*uv, "pip", "install", "-p", venv, *DEVELOPER_PACKAGES], check=True)
    return venv


def write_baseline(agent, name, variables, venv):
    settings = {
        "toolCollection": "all",
        "permissions": {"allow": ["bash", "webfetch"]},
        "sandbox": {"network": True, "env": list(variables), "read": [str(venv)]},
    }
    write(agent, {"instructions.md": brief_text(name), "agent.json": settings})


def attempt(results, name, contender, number):
    """The result of one task, or None if the agent has yet to be built."""
    built = results / name / "build"
    if contender == "built" and not (built / "result.json").exists():
        return None

    def step(folder):
        if contender == "built" and not (built / "agent").exists():
            return {"passed": False, "missed": ["an agent: the build failed"]}
        with fresh(name) as (project, variables, tasks):
            agent, task = project / ".smithy" / "agents" / name, tasks[number - 1]
            if contender == "built":
                shutil.copytree(built / "agent", agent)
            else:
                venv = developer_python(results)
                write_baseline(agent, name, variables, venv)
                (project / ".venv").symlink_to(venv)
            result = smithy(folder, project, variables, "run", agent, task.text)
            answer = result["report"].get("output") or ""
            missed = task.misses(answer if isinstance(answer, str) else json.dumps(answer))
            return {"task": task.text, "answer": answer, "passed": not missed, "missed": missed, **result}

    return once(results / name / f"{contender}-{number}", step)
