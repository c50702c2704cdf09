"""Recordings that Smithy 0.1 made, which are kept in first_format/."""

from dataclasses import replace
from pathlib import Path

import pytest

from forge_agent.agents import launch, toolkit
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.evaluation.cases import run_cases
from forge_agent.evaluation.results import EvalOptions
from tests.support.shortcuts import write

RECORDINGS = Path(__file__).with_name("first_format")
NOTES = "".join(f"Line {n} of the notes, long enough to pass the excerpt.\n" for n in range(1, 41))
TOOL = '''
from pathlib import Path

def word_count(path: str, limit: int | None = None) -> int:
    """Count the words in a file."""
    return len(Path(path).read_text().split())
'''
# It was recorded returning a DataFrame. This is how Smithy now gives one to the model.
SALES = '''
def sales(regions: list[str]):
    """Sales by region."""
    return {"columns": ["region", "total"], "rows": [["north", 1.5], ["south", None]]}
'''
SCAN = '''
def scan(kind: str):
    """Scan a page."""
    png = "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    png += "0000000c49444154789c63f8cfc0000003010100c9fe92ef0000000049454e44ae426082"
    return {"page": 1, "data": bytes.fromhex(png if kind == "picture" else "ff00")}
'''
CASE = """
task: Tidy the notes.
files: {a.txt: one two three}
checks: [{called: word_count}, {file_exists: out.txt}, {judge: Gives the number.}]
"""
FILES = {
    "AGENTS.md": "Use tabs.",
    "notes.txt": NOTES,
    "clerk/instructions.md": "Keep the notes.",
    "clerk/agent.json": {
        "toolCollection": "coding",
        "permissions": {"allow": ["bash(wc)"]},
        "prompt": {"tone": "dry"},
    },
    "clerk/tools/word_count.py": TOOL,
    "clerk/skills/tidy.md": "---\ndescription: How to tidy.\n---\nSort the lines.\n",
    "clerk/subagents/echo/instructions.md": "Echo.",
    "clerk/evals/tidy.yaml": CASE,
    "clerk/evals/recordings/tidy.yaml": (RECORDINGS / "tidy.yaml").read_bytes(),
    "desk/instructions.md": "Look up tickets.",
    "desk/agent.json": {"sandbox": {"env": ["DESK_USER"]}},
    "desk/tools/whoami.py": '''
        import os

        def whoami() -> str:
            """The user at the desk."""
            return os.environ["DESK_USER"].title()
    ''',
    "desk/evals/who.yaml": "task: Who am I?\nchecks: [{called: whoami}]",
    "desk/evals/recordings/who.yaml": (RECORDINGS / "who.yaml").read_bytes(),
}
SCRIBE = {
    "n.txt": "one\n",
    "m.txt": "a\nb\n",
    "scribe/instructions.md": "Keep the books.",
    "scribe/agent.json": {"toolCollection": "coding", "permissions": {"allow": ["bash(tee)"]}},
    "scribe/tools/sales.py": SALES,
    "scribe/evals/books.yaml": "task: Do the books.\nchecks: [{called: sales}]",
    "scribe/evals/recordings/books.yaml": (RECORDINGS / "books.yaml").read_bytes(),
}


@pytest.fixture(autouse=True)
def a_later_smithy(project, monkeypatch):
    """Rewords Smithy's prompts, and its built-in tools' descriptions, schemas and results."""
    write(project, FILES)
    tools, prompt = toolkit.builtin_tools, launch.system_prompt

    def reword(tool):
        async def run(call):
            result = (await tool.run(call)).replace("No matches.", "Nothing was found.").replace("\t", ": ")
            return f"[Here is the result.]\n{result}".replace("There is more.", "More follows.")

        return replace(tool, run=run, description="New.", parameters={**tool.parameters, "title": "New"})

    monkeypatch.setattr(toolkit, "builtin_tools", lambda *given, **named: tools(*given, **named).map(reword))
    monkeypatch.setattr(launch, "system_prompt", lambda *given: f"Be careful.\n\n{prompt(*given)}")


async def replay(agent):
    [result] = await run_cases(load_agent(agent), Host.at(), EvalOptions(strict=True))
    return result


async def test_a_recording_outlives_changes_to_smithy(project):
    result = await replay(project / "clerk")
    assert (result.failures, result.stale, result.ok) == ((), (), True)


async def test_it_still_goes_stale_when_the_agent_changes(project):
    changes = {
        "instructions.md": "Burn the notes.",
        "tools/word_count.py": TOOL.replace("Count the", "Count all the"),
        "skills/tidy.md": "---\ndescription: How to tidy.\n---\nShuffle the lines.\n",
        "subagents/echo/instructions.md": "Echo. Loudly.",
    }
    stale = " ".join((await replay(write(project / "clerk", changes))).stale)
    for part in ("the system prompt", "the tool word_count", "a skill", "the system prompt of a subagent"):
        assert f"{part} changed" in stale


async def test_it_still_fails_when_the_case_or_the_data_changes(project):
    case = CASE.replace("Tidy", "Sort").replace("Gives the", "Hides the").replace("three", "three four")
    write(project, {"notes.txt": NOTES.replace("Line 20 of", "Line 20 in"), "clerk/evals/tidy.yaml": case})
    failures = " ".join((await replay(project / "clerk")).failures)
    for part in ("the task", "a rubric", *(f"the result of {it}" for it in ("read", "word_count", "bash"))):
        assert f"{part} changed" in failures


async def test_one_that_needs_a_grant_asks_to_be_recorded_again(project, monkeypatch):
    monkeypatch.setenv("DESK_USER", "ann-at-the-desk")
    assert "lacks the results of whoami. Record it again" in (await replay(project / "desk")).failures[-1]


async def test_a_recording_outlives_new_checks_on_calls_and_the_new_shape_of_tables(project):
    """It writes files that were changed or half read, sends a list as text, and gets a DataFrame."""
    (write(project, SCRIBE) / "AGENTS.md").unlink()
    result = await replay(project / "scribe")
    assert (result.failures, result.stale, result.ok) == ((), (), True)
    write(project, {"scribe/tools/sales.py": SALES.replace("1.5", "2.5")})
    assert "the result of sales changed" in (await replay(project / "scribe")).failures[0]


async def test_a_recording_outlives_the_new_way_of_showing_bytes(project):
    (project / "AGENTS.md").unlink()
    files = {
        "instructions.md": "Scan.",
        "tools/scan.py": SCAN,
        "evals/scan.yaml": "task: Scan it.\nchecks: [{called: scan}]",
        "evals/recordings/scan.yaml": (RECORDINGS / "scan.yaml").read_bytes(),
    }
    assert (await replay(write(project / "scanner", files))).failures == ()
    write(project, {"scanner/tools/scan.py": SCAN.replace('"page": 1', '"page": 2')})
    assert "the result of scan changed" in (await replay(project / "scanner")).failures[0]
