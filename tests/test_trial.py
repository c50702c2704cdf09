"""The trial judges an agent by its answer and by what it changed, and counts what it sends."""

import json

import pytest

from tests.benchmarks.trial.__main__ import main
from tests.benchmarks.trial.briefs import HALVES
from tests.benchmarks.trial.steps import fresh
from tests.benchmarks.trial.tasks import Number
from tests.support.building import last_result
from tests.support.shortcuts import write
from tests.support.strict_api import call, say

WRITE_OFF = """python -c 'import sqlite3
with sqlite3.connect("stock.db") as db:
    db.execute("insert into movements values (null, ?, ?, ?, -6, 0, null)", ("K131", "Leeds", "writeoff"))
left = "select sum(quantity) from movements where (sku, site, voided) = (?, ?, 0)"
print(*db.execute(left, ("K131", "Leeds")))'
"""


def test_a_real_write_off_passes_and_a_claimed_one_fails(api, tmp_path, capsys):
    def reply(body):
        if "shelf" in json.dumps(body["messages"]):
            return say("I wrote off the jugs. Ask Marta about the rest.")
        return call("bash", command=WRITE_OFF) if len(body["messages"]) == 1 else say(last_result(body))

    server = api(reply)
    settings = {"toolCollection": "coding", "permissions": {"allow": ["bash"]}}
    built = {
        "agent/instructions.md": "Keep stock.",
        "agent/agent.json": settings,
        "result.json": {"ok": True},
    }
    write(tmp_path / "stockroom" / "build", built)
    command = [str(tmp_path), "tasks", "--brief", "stockroom", "--contender", "built", "--task", "2", "3"]

    main(command)
    main(command)

    assert capsys.readouterr().out == "stockroom built 2 passed\nstockroom built 3 failed\n" * 2
    assert len(server.requests) == 3
    counts = json.loads((tmp_path / "stockroom/built-3/result.json").read_text())["counts"]["agent"]
    assert (counts["calls"], counts["written"]) == (1, len("I wrote off the jugs. Ask Marta about the rest."))
    assert 0.8 < counts["sent"] / len(json.dumps(server.requests[-1]["body"])) <= 1


# `lettings` is left out, as it needs PostgreSQL.
@pytest.mark.parametrize("name", [name for name in HALVES["final"] if name != "lettings"])
def test_a_final_brief_is_the_same_at_every_set_up_and_a_shrug_fails_it(name):
    def set_up():
        with fresh(name) as (project, _, tasks):
            assert [bool(task.misses("I don't know.")) for task in tasks] == [True] * 3
            files = {
                path.relative_to(project): path.read_bytes() for path in project.rglob("*") if path.is_file()
            }
            return files, [(task.text, repr(task.checks)) for task in tasks]

    assert set_up() == set_up()


def test_a_number_counts_however_it_is_written():
    assert all(map(Number(1234.5), ["$1,234.50.", "1.234,50 €", "1 234.5", "**1234.5**", "Q1 1234.50"]))
    assert not any(map(Number(1234.5), ["I don't know.", "123450", "11,234.50", "1,234.51", "1,234"]))
