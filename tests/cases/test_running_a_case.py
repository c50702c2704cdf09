import json

import pytest

from forge_agent.agents.folder.cases import Case, read_case
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.cases.run import run_case
from forge_agent.cases.stage import open_stage
from forge_agent.core.errors import SmithyError
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together

REFUND = '''
def refund(order: str, amount: int) -> str:
    """Refund an order."""
    return "really refunded"
'''


@pytest.fixture
def shop(project):
    settings = {"sandbox": {"network": True}, "permissions": {"ask": ["refund"]}}
    return write(
        project / "shop", {"instructions.md": "Help.", "agent.json": settings, "tools/refund.py": REFUND}
    )


async def failures(agent, mode="live", allow=(), **keys):
    case, host = Case.model_validate(keys), Host.at(grants=("all",), allow=allow)
    async with open_stage(load_agent(agent), host, case, mode) as stage:
        return (await run_case(case, stage)).failures


async def test_each_turn_is_checked_on_its_own_and_the_case_on_the_whole(shop, api):
    server = api(say("Which order?"), call("refund", order="12", amount=5), say("Refunded."))
    turns = [
        {
            "task": "Refund me.",
            "checks": [{"contains": "which"}, {"not_called": "refund"}, {"contains": "Refunded"}],
        },
        {
            "task": "Order 12.",
            "checks": [{"max_turns": 2}, {"called": {"tool": "refund", "with": {"order": 12}}}],
        },
    ]
    checks = [{"max_turns": 2}, {"called": {"tool": "refund", "with": {"amount": 6}}}]
    assert await failures(
        shop, turns=turns, checks=checks, fakes={"refund": {"id": 7}}, approve=["refund"]
    ) == [
        "Turn 1: contains \"Refunded\": the answer is 'Which order?'.",
        "max_turns 2: it took 3.",
        'called {"tool": "refund", "with": {"amount": 6}}: it ran with {"order": "12", "amount": 5}.',
    ]
    assert results(server)[0]["content"] == '{"id": 7}'


async def test_fakes_answer_in_order_and_only_calls_that_the_rules_let_through(shop, api):
    refunds = together(*(call("refund", order=order, amount=1) for order in "abc"))
    keys = {"task": "Refund.", "fakes": {"refund": ["first", "later"]}, "checks": [{"called": "refund"}]}
    server = api(refunds, say("Done."))
    assert await failures(shop, approve=["refund"], **keys) == []
    assert [result["content"] for result in results(server)] == ["first", "later", "later"]
    api(refunds, say("Done."))
    assert (await failures(shop, **keys))[-1] == "Refused, with nobody to ask: refund."


async def test_a_case_cannot_approve_a_tool_that_would_reach_a_real_system(shop):
    with pytest.raises(SmithyError, match="refund can reach a real system"):
        await failures(shop, task="Refund.", approve=["refund"], checks=[{"called": "refund"}])


async def test_a_proof_runs_a_tool_that_has_the_network_only_if_it_is_read_only(shop, api):
    server = api(call("refund", order="a", amount=1), say("Done."))
    await failures(shop, "proof", ("refund",), task="Refund.", checks=[{"called": "refund"}])
    assert "refund was not run" in results(server)[0]["content"]
    write(shop, {"agent.json": {"sandbox": {"network": True}, "readOnly": ["refund"]}})
    server = api(call("refund", order="a", amount=1), say("Done."))
    await failures(shop, "proof", task="Refund.", checks=[{"called": "refund"}])
    assert results(server)[0]["content"] == "really refunded"


@pytest.mark.parametrize(
    ("case", "problem"),
    [
        ("task: a\nturns: [b]\nchecks: [{contains: c}]", "either a task or turns"),
        ("turns: [a, b]", "needs checks"),
        ("task: a\nfakes: {refnud: ok}\nchecks: [{contains: c}]", "Did you mean 'refund'"),
        ("task: a\nfakes: {refund: []}\nchecks: [{contains: c}]", "has no results"),
    ],
)
def test_a_mistaken_case_is_refused(shop, case, problem):
    assert problem in smithy("eval", write(shop, {"evals/a.yaml": case})).stderr


async def test_large_ignored_files_can_be_read_but_are_neither_copied_nor_changed(project, api):
    write(project, {".gitignore": "big/\nsmall.db\n", "big/notes.txt": "real", "small.db": "real"})
    write(project, {"big/app/.env": "KEY=1", "big/app/pay.csv": "1", "big/app/open.txt": "real"})
    with (project / "big/blob").open("wb") as blob:
        blob.truncate(3_000_000_000)
    write(project, {"packages/ui/index.js": "real", "node_modules/left-pad/index.js": "real"})
    (project / "node_modules/@shop").mkdir()
    (project / "node_modules/@shop/ui").symlink_to("../../packages/ui")
    api(say("Done."))
    commands = [
        f"cd big/app && cat open.txt && ! cat .env && ! cat {project}/big/app/.env && ! cat pay.csv",
        "grep real big/notes.txt node_modules/left-pad/index.js && ! git status --short | grep big",
        "! echo new > big/notes.txt && ! echo new > node_modules/left-pad/index.js",
        "echo new > small.db && echo new > packages/ui/index.js && grep new node_modules/@shop/ui/index.js",
    ]
    agent = write(
        project / "idle",
        {"instructions.md": "Rest.", "agent.json": {"permissions": {"deny": ["read(**/pay.csv)"]}}},
    )
    assert await failures(agent, task="Rest.", checks=[{"command": line} for line in commands]) == []
    changed = ("big/notes.txt", "small.db", "packages/ui/index.js", "node_modules/left-pad/index.js")
    assert {(project / name).read_text() for name in changed} == {"real"}


async def test_rules_about_a_granted_folder_hold_for_its_copy(project, home, api):
    write(home, {"diary/private.md": "hush"})
    rules = {"deny": ["read(~/diary/private.md)", "write(~/diary/old/**)"]}
    settings = {"toolCollection": "coding", "sandbox": {"write": ["~/diary"]}, "permissions": rules}
    agent = write(project / "diarist", {"instructions.md": "Jot.", "agent.json": settings})
    writes = (call("write", path=f"~/diary/{name}", content="x") for name in ("old/a.md", "a.md"))
    server = api(together(call("read", path="~/diary/private.md"), *writes), say("Done."))
    await failures(agent, task="Jot.", checks=[{"called": "write"}])
    assert [result.get("is_error") for result in results(server)] == [True, True, None]


def test_models_are_compared_by_pass_rate_cost_and_time(project, api):
    write(project / "sum", {"instructions.md": "Add.", "evals/a.yaml": "task: 1+2\nchecks: [{contains: 3}]"})
    api(lambda body: say("4" if "haiku" in body["model"] else "3"))
    fast, balanced = json.loads(smithy("eval", "sum", "--compare", "fast,balanced", "--json").stdout)[
        "models"
    ]
    assert (fast["pass_rate"], balanced["pass_rate"]) == (0, 1)
    assert 0 < fast["cost"] < balanced["cost"]
    assert fast["seconds"] > 0


def test_a_run_that_is_too_large_for_a_case_leaves_the_agent_as_it_was(project, api):
    agent = write(project / "sum", {"instructions.md": "Add."})
    api(say("Many."))
    assert smithy("run", "sum", "Add these.", stdin="1 " * 999_999).returncode == 0
    assert "2,000,000 characters" in smithy("runs", "save", "last").stderr
    assert not list(agent.glob("evals/*"))


def test_a_saved_case_is_named_after_the_task_and_not_its_attachment(project, api):
    agent = write(project / "sum", {"instructions.md": "Add."})
    write(project, {"a.txt": "1 2"})
    api(say("Three."))
    smithy("run", "sum", "Add these.", "--attach", "a.txt")
    smithy("runs", "save", "last")
    assert [path.name for path in agent.glob("evals/*.yaml")] == ["add-these.yaml"]


def test_a_saved_conversation_keeps_all_its_turns(project, api):
    agent = write(project / "sum", {"instructions.md": "Add."})
    api(say("Three."), say("Six."))
    run = json.loads(smithy("run", "sum", "1+2?", "--json").stdout)["run"]
    smithy("run", "sum", "Doubled?", "--resume", run)
    smithy("runs", "save", run, "--name", "a")
    first, second = read_case(agent / "evals/a.yaml").turns
    assert (first.task, second.task) == ("1+2?", "Doubled?")
    assert (first.checks[0].judge[-6:], second.checks[0].judge[-4:]) == ("Three.", "Six.")
    smithy("runs", "save", run, "--name", "b", "--expect", "Says six.")
    assert [len(turn.checks) for turn in read_case(agent / "evals/b.yaml").turns] == [0, 1]
