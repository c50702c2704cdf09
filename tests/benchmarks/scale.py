"""Everything else, at a usual size and a large one. Each yields rows under HEADINGS."""

import json
import subprocess
import time
from collections import deque
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from forge_agent.safety.sandbox.sandbox import BACKENDS
from tests.benchmarks.bench import SMITHY, Project, duration, medians, programs, reading_api
from tests.benchmarks.fixtures import NOTES, READER, agent_files, history, repository
from tests.benchmarks.serving import late_turn
from tests.support.documents import image
from tests.support.shortcuts import write

HEADINGS = ("Measure", "Sizes", "Usual", "Large", "Peak memory")


def row(name, sizes, *measures, rounds=3):
    figures = medians(rounds, *measures)
    times = [duration(figure["seconds"]) for figure in figures]
    memory = "; ".join(f"{figure['bytes'] / 1e6:.0f} MB" for figure in figures if "bytes" in figure)
    return name, sizes, *[*times, ""][:2], memory


def small_commands():
    yield row("`init`", "", lambda: Project().smithy("init"))
    for command in ("doctor", "completion bash"):
        yield row(f"`{command}`", "", partial(Project().smithy, *command.split()))


def large_agents():
    def smithy(*arguments):
        return lambda project: project.smithy(*arguments)

    def export(project):
        return project.smithy("export", "agent", "--to", "claude-code", "-o", mkdtemp(dir=project.path))

    measures = {
        "`show`": smithy("show", "agent"),
        "`validate`": smithy("validate", "agent"),
        "`run`, one reply": smithy("run", "agent", "Hello"),
        "`serve`, until its tools are listed": _serve,
        "`export --to claude-code`": export,
        "Python: import, `load_agent`, `open_agent`": lambda project: project.client("open_folder"),
    }
    with reading_api() as api:
        projects = [Project(agent_files(20, 50), api), Project(agent_files(200, 500), api)]
        for name, measure in measures.items():
            yield row(name, "20 tools, 50 skills; 200, 500", *(partial(measure, p) for p in projects))


def _serve(project):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "b", "version": "1"}}
    messages = (
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/list"},
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    command, began = [programs(SMITHY) / "smithy", "serve", "agent"], time.perf_counter()
    with subprocess.Popen(command, cwd=project.path, env=project.env, **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                reply = json.loads(server.stdout.readline())
        assert reply["result"]["tools"]
        return {"seconds": time.perf_counter() - began}


def imports():
    def measure(agents):
        page = "---\nname: helper-{0}\ndescription: Helps with topic {0}.\ntools: Read, Grep\n---\n" + NOTES
        project = Project({f".claude/agents/helper-{n}.md": page.format(n) for n in range(agents)})
        figures = project.smithy("import", ".claude/agents", "-o", "out")
        assert len(list(project.path.glob("out/*/instructions.md"))) == agents
        return figures

    yield row("`import`", "20; 200 agents", partial(measure, 20), partial(measure, 200))


def long_runs():
    sizes, fresh = "200; 2,000 steps", partial(Project, {**READER, "notes.txt": NOTES[:256]})
    steps = (partial(fresh().client, "runs", 1, count) for count in (200, 2000))
    yield row("Python: `submit`, a function as the model", sizes, *steps, rounds=1)
    # Counting and keeping 2,000 ever longer requests would cost the API far more than they cost Smithy.
    with reading_api() as api, patch("tests.support.strict_api._usage", lambda *_: {"input_tokens": 1}):
        api.requests, run = deque(maxlen=1), partial(fresh(api).smithy, "run", "agent", "--max-turns=2001")
        yield row("`run`", sizes, partial(run, "Take 200 steps"), partial(run, "Take 2000 steps"), rounds=1)
    projects = (history(1, 200), history(1, 2000))
    for command in ("runs show last", "runs fork last"):
        yield row(f"`{command}`", sizes, *(partial(p.smithy, *command.split()) for p in projects))
    with reading_api() as api:
        resumes = (partial(p.using(api).smithy, "run", "agent", "More", "--resume", "last") for p in projects)
        yield row("`run --resume`, one reply", sizes, *resumes)


def many_runs():
    for command in ("runs", "runs stats"):
        measures = (partial(history(n, 1).smithy, *command.split()) for n in (100, 1000))
        yield row(f"`{command}`", "100; 1,000 stored runs", *measures)


def many_agents():
    def project(agents):
        return Project({f".smithy/agents/helper-{n}/instructions.md": NOTES for n in range(agents)})

    yield row("`list`", "20; 200 agents", *(partial(project(n).smithy, "list") for n in (20, 200)))


def evals():
    def replay(project, cases):
        case = {"task": "Hello", "checks": [{"contains": "Done"}]}
        files = READER | {f"agent/evals/case-{n}.yaml": case for n in range(cases)}
        agent = write(Path(mkdtemp()), files) / "agent"  # outside the project, which other rows share
        with reading_api() as api:
            project.using(api).smithy("eval", agent, "--record")
        return partial(project.smithy, "eval", agent, "--strict")

    yield row("`eval`", "20; 200 cases", *(replay(Project(), cases) for cases in (20, 200)), rounds=1)
    projects = (replay(repository(files), 20) for files in (5000, 50_000))
    yield row("`eval`, 20 cases", "5,000; 50,000 files", *projects, rounds=1)


def attachments():
    pictures = {f"{n}.png": image((2000, 1500), colour=(n, 0, 0)) for n in range(40)}

    def run(number):
        flags = (f"--attach={n}.png" for n in range(number))
        return Project(READER | pictures, api).smithy("run", "agent", "Hello", *flags)

    with reading_api() as api:
        yield row("`run --attach`", "4; 40 pictures", partial(run, 4), partial(run, 40))


def long_conversation():
    turns = (partial(late_turn, number) for number in (30, 300))
    yield row("A served turn", "the 30th; the 300th", *turns, rounds=1)


def large_output():
    project, block = Project({**READER, "agent/agent.json": {"toolCollection": "coding"}}), NOTES * 512
    for name, megabytes in (("usual", 1), ("large", 1024)):
        with (project.path / name).open("w") as file:
            file.writelines([block] * megabytes)

    def tool(name, expected, **arguments):
        return partial(project.client, "builtin", name, json.dumps(arguments), expected)

    lines, read = block.count("\n"), partial(tool, "read", "some line")
    yield row("`read`, the first page", "1 MB; 1 GB", read(path="usual"), read(path="large"))
    last = (read(path="usual", offset=lines), read(path="large", offset=lines * 1024))
    yield row("`read`, the last line", "1 MB; 1 GB", *last)
    (project.path / "large").unlink()
    outputs = (tool("bash", "y\ny", command="yes | head -n 500000"), tool("bash", "Stopped", command="yes"))
    yield row("`bash`, printing", "1 MB; without end", *outputs)


def sandbox():
    for name in ("none", *(name for name, backend in BACKENDS.items() if backend.available())):
        starts = (partial(repository(files).client, "sandbox_start", name) for files in (0, 50_000))
        yield row(f"Starting a command, sandbox: {name}", "0; 50,000 files", *starts, rounds=1)


MEASURES = (
    small_commands,
    large_agents,
    imports,
    long_runs,
    many_runs,
    many_agents,
    evals,
    attachments,
    long_conversation,
    large_output,
    sandbox,
)
