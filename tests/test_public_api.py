import ast
import inspect
import io
import re
import subprocess
import sys
import typing
from importlib import import_module
from pathlib import Path

import pytest

import forge_agent
from tests.support.shortcuts import write
from tests.support.strict_api import call, say

DOCS = Path(__file__).parent.parent / "docs"


def examples(page):
    return re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def promised(example):
    return re.findall(r"# → (.*)", example)


def test_every_public_name_loads_from_where_type_checkers_look():
    stub = ast.parse(Path(forge_agent.__file__).with_suffix(".pyi").read_text())
    typed = {alias.asname: line.module for line in stub.body for alias in line.names}
    assert sorted(typed) == dir(forge_agent)
    for name, module in typed.items():
        assert getattr(forge_agent, name) is getattr(sys.modules[module], name)
    assert not hasattr(forge_agent, "nothing")


@pytest.mark.parametrize(
    ("name", "unwanted"),
    [
        ("__all__", {"forge_agent.core", "pydantic"}),
        ("read_flags", {"pydantic", "asyncio"}),
        ("create_forge", {"anthropic", "forge_agent.tools", "asyncio"}),
    ],
)
def test_a_name_loads_only_what_it_needs(name, unwanted):
    code = f"import sys; from forge_agent import {name}; print(*sys.modules)"
    assert unwanted.isdisjoint(subprocess.check_output([sys.executable, "-c", code], text=True).split())


@pytest.mark.parametrize("example", examples("backbone.md"), ids=lambda example: promised(example)[0])
def test_the_backbones_examples_print_what_they_say(example, capsys, project):
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == promised(example)


def play(body):
    """Play the builder, or the agent that it built."""
    task = str(body["messages"][0])
    if len(body["messages"]) == 1:
        if "define_agent" in str(body.get("tools")):
            return call("define_agent", name="helper", profile="reviewer")
        if "Which port" in task:
            return call("read", path=".env")
        if "Who owns" in task:
            return call("owner", path="main.py")
    return say("In main.py.")


async def test_the_python_pages_examples_work_one_after_another(project, api, capsys, monkeypatch):
    api(play)
    write(project, {".env": "PORT=80", "notes.txt": "Requests start in main.py."})
    monkeypatch.setattr("sys.stdin", io.StringIO("Help me.\nyes\n"))
    for example in examples("python.md"):
        await eval(compile(example, "python.md", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {})
        printed = capsys.readouterr().out.splitlines()
        if "print(" in example:
            assert printed == promised(example), example
    assert (project / ".smithy/agents/helper").exists()


async def test_a_batch_of_the_same_name_does_only_the_new_tasks(project, api):
    server = api(play)
    guide = forge_agent.load_agent(write(project / "guide", {"instructions.md": "Explain."}))
    await forge_agent.run_batch(guide, ["One"], name="questions")
    results = await forge_agent.run_batch(guide, ["Two", "One"], name="questions")
    assert [(line["task"], line["output"]) for line in results] == [
        ("Two", "In main.py."),
        ("One", "In main.py."),
    ]
    assert len(server.requests) == 2
    with pytest.raises(forge_agent.UsageError, match="list of tasks"):
        await forge_agent.run_batch(guide, "One", name="questions")


def test_the_python_page_lists_every_event_with_fields_that_it_has():
    page = (DOCS / "python.md").read_text(encoding="utf-8")
    for event in typing.get_args(forge_agent.Event):
        [fields] = re.findall(rf"^\| `{event.__name__}` \|(.*?)\|", page, re.MULTILINE)
        assert set(re.findall(r"\w+", fields)) <= set(event.__annotations__)


def test_the_manual_imports_only_from_the_top_of_the_package():
    assert [page.name for page in DOCS.glob("*.md") if "from forge_agent." in page.read_text("utf-8")] == []


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("agents.host", "Host"),
        ("agents.mcp_server", "mcp_server serve_http"),
        ("core.redaction", "Secrets find_secrets redact"),
        ("work.batch", "open_batch"),
        ("work.job", "Job WorkOptions"),
    ],
)
def test_the_imports_in_the_first_releases_manual_still_work(module, names):
    for name in names.split():
        assert getattr(import_module(f"forge_agent.{module}"), name) is getattr(forge_agent, name)


def test_every_class_in_a_public_functions_signature_is_public_too():
    def classes(hint):
        if isinstance(hint, type) and hint.__module__.startswith("forge_agent"):
            yield hint.__name__
        for part in hint if isinstance(hint, list) else typing.get_args(hint):
            yield from classes(part)

    functions = filter(inspect.isfunction, (getattr(forge_agent, name) for name in dir(forge_agent)))
    hints = [hint for function in functions for hint in typing.get_type_hints(function).values()]
    assert set(classes(hints)) - set(dir(forge_agent)) == set()


def test_the_manual_names_everything_that_is_public():
    pages = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    code = " ".join(re.findall(r"```python.*?```|`[^`\n]+`", pages, re.DOTALL))
    assert set(dir(forge_agent)) - set(re.findall(r"\w+", code)) == set()
