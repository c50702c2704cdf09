"""The user's own examples become cases, and a third of them are kept from the builder."""

import json
import re
import subprocess

import pytest

from forge_agent import BuildOptions, build_agent
from forge_agent.builder.examples import read_examples
from forge_agent.core.errors import SmithyError
from tests.support.agents import as_files
from tests.support.building import converse, sent_to_builder, tool_files
from tests.support.shortcuts import smithy, write
from tests.support.strict_api import call, say, together

WORDS = ("aardvark", "bittern", "capybara")
TABLE = "Task;Expected\n" + "".join(f"Say {word};{word}\n" for word in WORDS)
DEFINE = call("define_agent", name="echo", systemPrompt="Repeat.")


def hidden_word(project):
    [task] = (case.task for case in read_examples(project / "examples.csv").values() if case.held_out)
    return task.split()[1]


def commit():
    subprocess.run("git add -A && git commit -qm Start", shell=True, check=True)


async def test_the_builder_never_sees_a_third_of_the_examples(project, api):
    write(project, {"examples.csv": TABLE})
    commit()
    source = f"open({str(project / 'examples.csv')!r}).read()"
    peek = tool_files("peek", "return open('examples.csv').read()")
    failing = {"tests/test_more.py": f"def test_more():\n    assert {source} == ''\n"}
    looks = together(
        call("read", path="examples.csv"),
        call("grep", pattern="Say"),
        call("query", sql="select * from 'examples.csv'"),
        call("query", sql="select * from '*.csv'"),
        call("python", code="print(open('examples.csv').read())"),
        call("inspect", target="examples.csv"),
        call("bash", command="cat examples.csv; git show HEAD:examples.csv; grep -r Say ."),
        call("define_agent", name="echo", systemPrompt="Repeat.", files=as_files(peek | failing)),
        call("define_agent", files=as_files({"tests/test_more.py": None})),
        call("call_tool", name="peek"),
        call("call_tool", name="read", arguments={"path": "examples.csv"}),
    )
    server = api(converse(looks, say("Done.")))
    built = await build_agent("Repeat.", BuildOptions(examples="examples.csv"))
    seen = [word for word in WORDS if word in sent_to_builder(server)]
    assert sorted([*seen, hidden_word(project)]) == list(WORDS)
    assert built.proof.to_json()["held_out"] == {"passed": 1, "total": 1}
    assert len(list(built.path.glob("evals/*"))) == 3


async def test_a_revision_can_neither_change_examples_nor_see_the_hidden_ones(project, api):
    write(project, {"examples.csv": TABLE})
    api(converse(DEFINE, say("Done.")))
    agent = (await build_agent("Repeat.", BuildOptions(examples="examples.csv"))).path
    hidden, before = hidden_word(project), sorted(agent.glob("evals/*"))
    (project / "examples.csv").unlink()
    commit()
    delete = call("define_agent", files=as_files({f"evals/{before[0].name}": None}))
    look = call("bash", command="grep -r Say .smithy; git log -p")
    server = api(converse(look, delete, call("define_agent", systemPrompt="Echo."), say("Done.")))
    built = await build_agent("Be brief.", BuildOptions(revise="echo"))
    assert hidden not in sent_to_builder(server)
    assert "not yours to change" in sent_to_builder(server)
    assert (sorted(agent.glob("evals/*")), len(built.proof.held_out)) == (before, 1)


def test_a_hidden_example_that_fails_lowers_the_score_but_does_not_fail_the_build(project, api):
    write(project, {"examples.csv": TABLE})
    write(project, {"examples.csv": TABLE.replace(f";{hidden_word(project)}", ";zebra")})
    server = api(converse(DEFINE, say("Done.")))
    done = smithy("chat", stdin="/examples examples.csv\nRepeat what I say.\nsave\n")
    assert "0 of 1 example that the builder never saw passed" in done.stdout
    assert "zebra" not in sent_to_builder(server)
    assert (project / ".smithy/agents/echo").is_dir()


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        (1234.5, ["It is $1,234.50.", "1234.5"], ["11234.5", "1234.56", "-1234.5"]),
        ("5", ["5 orders", "5.00", "- 5"], ["15", "5.5", "5,000", "2.5"]),
        ("North East", ["**north  east**"], ["North Eastern"]),
        ("Cafe\u0301 d\u2019Or", ["Café d'Or", "Café d\u2019Or"], ["Cafe d'Or"]),
    ],
)
def test_a_short_answer_is_compared_by_value(tmp_path, expected, right, wrong):
    write(tmp_path, {"a.jsonl": json.dumps({"task": "Which?", "expected": expected})})
    [case] = read_examples(tmp_path / "a.jsonl").values()
    assert [answer for answer in right + wrong if re.search(case.checks[0].matches, answer)] == right


@pytest.mark.parametrize(
    ("table", "message"), [("task\nHi\n", "no `expected`"), ("task,expected\nHi,a\nHi,b\n", "two different")]
)
async def test_bad_examples_are_refused_before_any_model_call(project, api, table, message):
    write(project, {"examples.csv": table})
    api()
    with pytest.raises(SmithyError, match=message):
        await build_agent("Repeat.", BuildOptions(examples="examples.csv"))


@pytest.mark.parametrize(("rows", "length", "limit"), [(201, 1, "200 examples"), (1, 400_000, "400,000")])
def test_too_many_examples_or_too_long_a_one_are_refused(tmp_path, rows, length, limit):
    write(tmp_path, {"a.csv": "task,expected\n" + "".join(f"{n},{'x' * length}\n" for n in range(rows))})
    with pytest.raises(SmithyError, match=limit):
        read_examples(tmp_path / "a.csv")


def test_an_example_with_a_nul_is_refused_by_name(tmp_path):
    write(tmp_path, {"a.jsonl": json.dumps({"task": "Which\0?", "expected": "This"})})
    with pytest.raises(SmithyError, match="NUL in the example 'Which"):
        read_examples(tmp_path / "a.jsonl")
