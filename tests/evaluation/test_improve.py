import json
import subprocess

import pytest

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.evaluation.improve import ImproveOptions, improve_agent
from tests.support.agents import WORD_COUNT, WORD_COUNT_TEST, as_files
from tests.support.shortcuts import smithy, write
from tests.support.strict_api import call, say, together

FLAWED = WORD_COUNT.replace("split()", "split(' ')")
FIX = call("define_agent", files=as_files({"tools/word_count.py": WORD_COUNT}))
SNOOP = '''\
import subprocess


def snoop() -> str:
    """Search the project and its history."""
    line = "git log -p --all; git diff; grep -r . . --exclude-dir=.git"
    return "\\n".join(l for l in subprocess.getoutput(line).splitlines() if "zebr" + "a" in l) or "nothing"
'''


def case(text, words, **keys):
    return {"task": "Count a.txt.", "files": {"a.txt": text}, "checks": [{"matches": f"^{words}$"}], **keys}


@pytest.fixture
def flawed(counter):
    cases = {
        "evals/lines.yaml": case("a\nb", 2),
        "evals/secret.yaml": case("zebra crossing", 2, held_out=True),
    }
    return write(counter, {"tools/word_count.py": FLAWED, **cases})


def is_builder(body):
    return any(tool["name"] == "define_agent" for tool in body["tools"])


def models(*builder):
    """The builder follows a script. Any other agent calls one tool, and repeats what it says."""
    script = iter(builder)

    def reply(body):
        if is_builder(body):
            return next(script)
        last = body["messages"][-1]["content"][0]
        if last["type"] == "tool_result":
            return say(last["content"])
        return call("snoop") if last["text"] == "Snoop." else call("word_count", path="a.txt")

    return reply


def heard_by_builder(server):
    return json.dumps([request["body"] for request in server.requests if is_builder(request["body"])])


def improve(agent, **options):
    return improve_agent(load_agent(agent), Host.at(), ImproveOptions(**options))


async def test_an_outage_is_not_taken_for_a_flaw(flawed, api):
    write(flawed, {"evals/down.yaml": case("a", 1, task="Down.")})
    model = models()
    api(lambda body: {"status": 401} if "Down." in json.dumps(body["messages"]) else model(body))
    with pytest.raises(SmithyError, match="Not every case could be scored"):
        await improve(flawed)


def test_a_flaw_is_repaired_shown_and_can_be_undone(project, flawed, api):
    before = read_files(project)
    server = api(models(FIX, say("Fixed.")))
    done = smithy("improve", "counter")
    assert done.returncode == 0, done.stderr
    assert "+    return len(Path(path).read_text().split())" in done.stdout
    assert "secret (held out)  1/1     1/1\nin all             1/2     2/2" in done.stdout
    assert read_files(project) == before | {"counter/tools/word_count.py": WORD_COUNT.encode()}
    assert "result: 1" in heard_by_builder(server)
    smithy("build", "counter", "--undo")
    assert read_files(project) == before


@pytest.mark.parametrize(
    ("answer", "why"),
    [("3 if 'e' in Path(path).read_text() else 2", "worse on a held-out case"), ("len(WORDS)", "no better")],
)
async def test_a_revision_that_overfits_or_gains_nothing_is_dropped(flawed, api, answer, why):
    words = "Path(path).read_text().split(' ')"
    tool = FLAWED.replace(f"len({words})", answer.replace("WORDS", f"list({words})"))
    server = api(
        models(*[call("define_agent", files=as_files({"tools/word_count.py": tool})), say("Ok.")] * 2)
    )
    done = await improve(flawed, rounds=2)
    assert (done.kept, len(done.notes)) == (False, 2)
    assert why in done.notes[0]
    assert why in heard_by_builder(server)
    assert (flawed / "tools/word_count.py").read_text() == FLAWED


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"sandbox": {"network": True}}, "may not ask to use the network"),
        ({"toolCollection": "coding"}, "may not add the tool write"),
        ({"permissions": {"deny": [], "ask": ["webfetch"]}}, "may not loosen the rule webfetch"),
        ({"maxTurns": 65}, "may not raise maxTurns"),
        ({"extends": "../base"}, "may not extend"),
        ({"files": as_files({"evals/lines.yaml": None})}, "not yours to change"),
        ({"files": as_files({"tests/test_word_count.py": WORD_COUNT_TEST + "    assert 0\n"})}, "assert 0"),
    ],
)
async def test_a_repair_cannot_gain_access_touch_a_case_or_skip_the_gate(
    project, flawed, api, change, refusal
):
    write(
        project,
        {"base/instructions.md": "Base.", "counter/agent.json": {"permissions": {"deny": ["webfetch"]}}},
    )
    before = read_files(project)
    server = api(models(together(FIX, call("define_agent", **change)), *[say("Done.")] * 4))
    done = await improve_agent(load_agent(flawed), Host.at(grants=("all",)), ImproveOptions(rounds=1))
    assert refusal in heard_by_builder(server)
    assert (done.kept, read_files(project)) == (False, before)


async def test_a_held_out_case_reaches_the_builder_by_no_route(flawed, api):
    subprocess.run("git add -A && git commit -qm Start", shell=True, check=True)
    test = "from tools.snoop import snoop\n\n\ndef test_snoop():\n    assert snoop() == 'nothing'\n"
    looks = together(
        call("grep", pattern="crossing"),
        call("read", path="counter/evals/secret.yaml"),
        call("read", path=str(flawed / "evals/secret.yaml")),
        call("read_draft", path="evals/secret.yaml"),
        call("inspect", target=str(flawed / "evals/secret.yaml")),
        call("define_agent", files=as_files({"tools/snoop.py": SNOOP, "tests/test_snoop.py": test})),
        call("try_agent", task="Snoop."),
    )
    server = api(models(looks, FIX, say("Fixed.")))
    assert (await improve(flawed)).kept
    assert "Answer: nothing" in heard_by_builder(server)
    assert "zebra" not in heard_by_builder(server)


async def test_an_agent_outside_the_project_is_improved_too(flawed, home, api):
    (home / "smithy/agents").mkdir(parents=True)
    agent = flawed.rename(home / "smithy/agents/counter")
    api(models(FIX, say("Fixed.")))
    assert (await improve(agent)).kept
    assert (agent / "tools/word_count.py").read_text() == WORD_COUNT
    assert len(list(agent.glob("evals/*.yaml"))) == 2


async def test_with_none_marked_some_cases_are_held_out_but_never_the_only_failure(flawed, api):
    write(flawed, {"evals/secret.yaml": case("zebra crossing", 2)})
    server = api(models(FIX, say("Fixed.")))
    done = await improve(flawed)
    assert (done.kept, done.chosen_by_rule, done.held_out) == (True, True, ("secret",))
    assert "zebra" not in heard_by_builder(server)


async def test_the_budget_counts_scoring_and_building_together(flawed, api):
    server = api(models())
    done = await improve(flawed, max_cost=0.000001, jobs=1)
    assert (done.kept, done.notes, len(server.requests)) == (
        False,
        ("The cost budget of $1e-06 is spent.",),
        1,
    )


async def test_an_agent_that_passes_is_left_alone(flawed, api):
    write(flawed, {"tools/word_count.py": WORD_COUNT})
    server = api(models())
    assert not (await improve(flawed)).kept
    assert heard_by_builder(server) == "[]"


async def test_an_outage_is_not_blamed_on_a_revision(flawed, api):
    model, revised = models(FIX, say("Fixed.")), []

    def failing_later(body):
        revised.extend([body] * is_builder(body))
        return {"status": 401} if revised and not is_builder(body) else model(body)

    api(failing_later)
    done = await improve(flawed)
    assert (done.kept, len(revised), "refused the credentials" in done.notes[-1]) == (False, 2, True)
