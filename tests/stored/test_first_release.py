"""What users stored with the first release still opens whole, and can be used.

`files.yaml` and `batch.sql` hold what that release wrote, with a scripted model. Only paths, and the names
that are hashes of paths, were replaced, by `<<placeholders>>`. If a test here fails, add a migration.
"""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
import yaml

from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say
from tests.support.work import asked, read_lines, shout

STORED = Path(__file__).parent
FINISHED, PAUSED = "554ac88716ed", "e34161c30c22"


@pytest.fixture(autouse=True)
def agents(project, home):
    """Lay out the stored project and SMITHY_HOME, and return the project's folder of agents."""
    agents, smithy_home = project / ".smithy/agents", home / "smithy"
    batch = f"batch {project} {agents / 'clerk'} {project / 'tasks.csv'} {project / 'results.jsonl'}"
    values = {
        "project": str(project),
        "installation": str(write(home / "release", {"forge_agent/prompts/builder/instructions.md": ""})),
        "batch": sha256(json.dumps([batch]).encode()).hexdigest()[:20],
        **{name: sha256(bytes(agents / name)).hexdigest()[:32] for name in ("clerk", "poet")},
    }

    def filled(name):
        text = (STORED / name).read_text()
        for placeholder, value in values.items():
            text = text.replace(f"<<{placeholder}>>", value)
        return text

    files = yaml.load(filled("files.yaml"), yaml.CSafeLoader)
    for folder, part in ((project, "project"), (smithy_home, "home")):
        write(folder, {name: text.encode() for name, text in files[part].items()})
    (smithy_home / "work").mkdir()
    with closing(sqlite3.connect(smithy_home / f"work/{values['batch']}.sqlite")) as database:
        database.executescript("PRAGMA synchronous=OFF;" + filled("batch.sql"))
    return agents


def succeed(*arguments):
    done = smithy(*arguments, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_an_agent_runs_under_its_config_with_no_new_approval(project, api):
    write(project, {"private/a": "mine", "payroll/a": "theirs"})
    refused = (
        call("read", path="private/a"),
        call("read", path="payroll/a"),
        call("bash", command="rm memo.txt"),
    )
    allowed = call("bash", command="wc -w notes.txt"), call("word_count", path="notes.txt")
    server = api(*refused, *allowed, say("Done."))
    succeed("run", "clerk", "/tidy the desk", "--config-profile", "night")
    assert [bool(result.get("is_error")) for result in results(server)] == [True, True, True, False, False]
    body = server.requests[0]["body"]
    assert (body["model"], asked(server)[0].strip()) == ("claude-haiku-4-5", "Tidy the desk.")
    assert {"scribe", "load_skill", "edit"} < {tool["name"] for tool in body["tools"]}
    for part in (
        "in order",
        "Be brief",
        "British",
        "filing a note",
        "writing a note",
        "office",
        "is watching",
    ):
        assert part in json.dumps(body["system"])


def test_an_agent_passes_the_gate():
    succeed("validate", "clerk")


def test_a_recording_replays_strictly_with_no_model(project):
    (project / "results.jsonl").unlink()  # the batch came later, and the case lists the project
    outcome = succeed("eval", "clerk", "--strict")
    assert (outcome["passed"], outcome["stale"]) == (1, 0)


def test_a_finished_run_is_listed_and_goes_on(api):
    listed = {run["run"]: run["status"] for run in succeed("runs")["runs"]}
    assert (listed[FINISHED], listed[PAUSED]) == ("settled", "paused")
    server = api(say("Two edits and a memo."))
    succeed("run", "clerk", "What did you do?", "--resume", FINISHED)
    assert [result["content"] for result in results(server)][2:] == [
        "Made 1 replacement in notes.txt.",
        "Written.",
    ]


def test_a_run_rewinds_its_edits_and_its_subagents(project):
    succeed("runs", "rewind", FINISHED, "--to", 2)
    assert ((project / "notes.txt").read_text(), (project / "memo.txt").exists()) == ("one 2 three\n", False)
    succeed("runs", "rewind", FINISHED, "--to", 0)
    assert (project / "notes.txt").read_text() == "one two three\n"


def test_a_run_that_went_on_rewinds_through_old_and_new_edits(project, api):
    api(call("edit", path="notes.txt", old="one", new="1"), say("Done."))
    succeed("run", "clerk", "One more.", "--resume", FINISHED)
    assert (project / "notes.txt").read_text() == "1 2 3\n"
    succeed("runs", "rewind", FINISHED, "--to", 0)
    assert (project / "notes.txt").read_text() == "one two three\n"


def test_a_paused_run_makes_its_call_once_that_is_allowed(project, api):
    api(say("Signed."))
    succeed("run", "clerk", "--resume", PAUSED, "--allow", "edit(signed.txt)")
    assert (project / "signed.txt").read_text() == "Signed.\n"


def test_a_paused_run_names_its_call_and_takes_an_approval_of_it(project, api):
    api(say("Signed."))
    waiting = "toolu_00000000000000000015"
    assert f"{waiting} (write)" in smithy("run", "clerk", "--resume", PAUSED, "--approve", "x").stderr
    succeed("run", "clerk", "--resume", PAUSED, "--approve", waiting)
    assert (project / "signed.txt").read_text() == "Signed.\n"


def test_an_unfinished_draft_is_finished(agents, api):
    server = api(call("define_agent", model="fast", maxTurns=5), say("Done."))
    outcome = succeed("build", "--resume")
    assert "Greet people." in asked(server)[0]
    assert "Greetings are in English." in outcome["assumptions"]
    kept = [(agents / "greeter" / name).read_text() for name in ("instructions.md", "skills/hello.md")]
    assert kept == ["Greet people.\n", "Say hello.\n"]


def test_a_revision_and_a_forced_build_are_undone(agents):
    for earlier in ("Write sonnets.\n", "Write limericks.\n"):
        succeed("build", "poet", "--undo")
        assert (agents / "poet/instructions.md").read_text() == earlier
    assert (agents / "poet/skills/rhyme.md").read_text() == "Rhyme AABBA.\n"


def test_a_batch_pays_for_no_finished_task_again(project, api):
    server, before = api(shout), read_lines(project / "results.jsonl")
    succeed("batch", "clerk", "tasks.csv", "-o", "results.jsonl", "--retry-failed")
    apple, retried, cherry = read_lines(project / "results.jsonl")
    assert (asked(server), retried["output"], [apple, cherry]) == (["bad"], "BAD", before[::2])
