"""The measurements that have a target. Each yields rows: measure, figure, peer's figure, target, met."""

import json
import re
import time
from fractions import Fraction
from functools import partial

import genai_prices
import pexpect

from tests.benchmarks import release_notes
from tests.benchmarks.bench import SMITHY, Project, duration, medians, programs, reading_api
from tests.benchmarks.documents import documents
from tests.benchmarks.fixtures import NOTES, READER, history, repository
from tests.benchmarks.network import granted_host
from tests.benchmarks.serving import idle_conversations, serving
from tests.benchmarks.tables import large_csv
from tests.support.strict_api import StrictApi

HEADINGS = ("Measure", "Smithy", "Peer", "Ratio and target", "Met")


def against(measure, ours, peer, theirs, share, show=duration):
    met = ours <= theirs * Fraction(share)
    return measure, show(ours), f"{peer}: {show(theirs)}", f"{ours / theirs:.2f}, at most {share}", met


def build_bytes():
    def sent(replies, package, program, *arguments):
        with StrictApi(replies, lenient=True) as api:
            project = Project(api=api)
            project.env["PATH"] = f"{programs(package)}:{project.env['PATH']}"
            project.run(program, *arguments)
        assert len(api.requests) == len(replies)
        assert re.search("3 (tests )?passed", json.dumps(api.requests[-1]["body"]["messages"]))
        return sum(request["bytes"] for request in api.requests)

    brief = release_notes.BRIEF
    ours = sent(release_notes.smithy_replies(), SMITHY, "smithy", "build", "--brief", brief)
    theirs = sent(release_notes.looplet_replies(), "looplet", "looplet", "new", brief, "notes")
    yield against("Bytes sent for a checked three-tool build", ours, "looplet", theirs, "1/4", "{:,}".format)


def input_cost():
    with reading_api() as api:
        Project({**READER, "notes.txt": NOTES}, api).smithy("run", "agent", "Take 50 steps")
    cached = uncached = 0
    for request in api.requests:
        usage, price = request["usage"], partial(genai_prices.calc_price, model_ref=request["body"]["model"])
        counts = partial(genai_prices.Usage, input_tokens=sum(usage.values()))
        read, written = usage["cache_read_input_tokens"], usage["cache_creation_input_tokens"]
        cached += float(price(counts(cache_read_tokens=read, cache_write_tokens=written)).input_price)
        uncached += float(price(counts()).input_price)
    yield against("Input cost of a 50-step run", cached, "uncached", uncached, "1/5", "${:.3f}".format)


def cpu_per_step():
    def measure(client, package):
        with reading_api() as api:
            seconds = Project(api=api).client(client, 200, package=package)
        assert len(api.requests[-1]["body"]["messages"]) == 401
        return seconds

    clients = {"smithy_steps": SMITHY, "pydantic_ai_steps": "pydantic-ai-slim", "sdk_steps": "anthropic"}
    ours, pydantic_ai, sdk = medians(3, *(partial(measure, *client) for client in clients.items()))
    yield against("CPU per step, over 200 steps, run log on", ours, "pydantic-ai", pydantic_ai, "1/5")
    yield against("The same", ours, "the SDK's tool runner", sdk, "1")


def start_up():
    project = Project(release_notes.AGENT)

    def smithy(*arguments):
        return lambda: project.smithy(*arguments)["seconds"]

    def build():
        return Project().smithy("build", "--brief", "Answer questions about our CSV files", "-o", "built")[
            "seconds"
        ]

    def import_sdk():
        return project.client("command", programs("anthropic") / "python", "-c", "import anthropic")[
            "seconds"
        ]

    rows = (
        ("`smithy --help`", smithy("--help"), "1/10"),
        ("`smithy show`, three tools", smithy("show", "agent"), "1/4"),
        ("A build with no model", build, "1/4"),
        ("The prompt of `smithy chat`", _chat_prompt, "1/3"),
        ("The gate on three tools with tests", partial(project.client, "gate", "agent"), "1"),
        ("The same, as `smithy validate`", smithy("validate", "agent"), "1"),
    )
    sdk, *figures = medians(7, import_sdk, *(measure for _, measure, _ in rows))
    for (name, _, share), figure in zip(rows, figures, strict=True):
        yield against(name, figure, "`import anthropic`", sdk, share)


def _chat_prompt():
    with reading_api() as api:
        project, began = Project(api=api), time.perf_counter()
        how = {"cwd": project.path, "env": project.env | {"TERM": "xterm-256color"}, "encoding": "utf-8"}
        with pexpect.spawn(str(programs(SMITHY) / "smithy"), ["chat"], **how) as chat:
            chat.expect("▸")
            return time.perf_counter() - began


def own_tool():
    seconds = Project(release_notes.AGENT).client("own_tool", "agent")
    yield "A call to an agent's own tool, worker warm", duration(seconds), "", "under 2 ms", seconds < 0.002


def python_tool():
    seconds = Project().client("python_tool")
    yield "A call to `python`, warm", duration(seconds), "", "under 5 ms", seconds < 0.005


def resume():
    seconds = medians(3, partial(history(1, 2000).client, "resume"))[0]["seconds"]
    yield "Resuming a 2,000-step run, start-up aside", duration(seconds), "", "under 1 s", seconds < 1


def search():
    for name, pattern, *ripgrep in (
        ("grep", r"needle_\d+", "-n", r"needle_\d+"),
        ("find", "*.toml", "--files", "--glob=*.toml"),
    ):
        found = repository(50_000).client("search", name, pattern, *ripgrep)
        yield against(f"`{name}` in 50,000 files", found["ours"], "ripgrep", found["ripgrep"], "1.5")
        yield "The same, without ripgrep", duration(found["alone"]), "", "the same results", found["same"]


MEASURES = (
    build_bytes,
    input_cost,
    cpu_per_step,
    start_up,
    own_tool,
    python_tool,
    resume,
    search,
    documents,
    large_csv,
    granted_host,
    serving,
    idle_conversations,
)
