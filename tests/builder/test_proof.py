"""A build ends by running the agent's cases, and changes nothing real while it does."""

import json
import re
import sqlite3
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest

from forge_agent import BuildOptions, build_agent, interview_agent
from forge_agent.agents.host import Host
from forge_agent.cases.mirror import Mirror
from tests.support.agents import as_files
from tests.support.asking import User
from tests.support.building import converse, last_result, sent_to_builder, tool_files
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say, together

DONE = say("Done.")
COUNT_ROWS = """
import sqlite3
return sqlite3.connect("data/shop.db").execute("select count(*) from {table}").fetchone()[0]
"""


def define(files, **spec):
    return call("define_agent", name="helper", systemPrompt="Help.", files=as_files(files), **spec)


def case(task, *checks, **keys):
    return json.dumps({"task": task, "checks": checks, **keys})


def sql(statement):
    with closing(sqlite3.connect("data/shop.db")) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
def shop(project):
    (project / "data").mkdir()
    sql("create table orders as select 1 as id union select 2 union select 3")


def test_a_wrong_table_name_is_caught_by_the_proof_and_repaired(shop, api):
    wrong = tool_files("orders", COUNT_ROWS.format(table="purchases"))
    right = tool_files("orders", COUNT_ROWS.format(table="orders"))
    cases = {"evals/count.yaml": case("orders", {"matches": "^3$"})}
    server = api(converse(define(wrong | cases), DONE, define(right), DONE))
    done = smithy("build", "--brief", "Count orders.")
    assert "no such table: purchases" in sent_to_builder(server)
    assert done.stderr.index("Case count: failed") < done.stderr.index("Case count: passed")
    assert "1 of 1 case passed: count" in done.stdout
    assert "met the real thing: orders" in done.stdout
    assert "after failing" not in done.stdout


async def test_a_tool_that_misreads_a_real_file_is_caught_and_repaired(project, api):
    write(project, {"spend.csv": "item;eur\ndesk;1.204,50\nlamp;20,25\n"})
    total = 'return sum(float(line.split(";")[1]{}) for line in open("spend.csv").readlines()[1:])'
    wrong = tool_files("spend", total.format('.split(",")[0]'))
    right = tool_files("spend", total.format('.replace(".", "").replace(",", ".")'))
    cases = {"evals/total.yaml": case("spend", {"contains": "1224.75"})}
    server = api(converse(define(wrong | cases), DONE, define(right), DONE))
    built = await build_agent("Add up spending.")
    assert "21.204" in sent_to_builder(server)
    assert (built.ok, built.proof.tools, built.usage.calls) == (True, {"spend": "real"}, 8)


def test_a_draft_that_keeps_failing_is_not_saved_unless_the_proof_is_skipped(project, api):
    api(converse(define({"evals/hello.yaml": case("Hello", {"contains": "Goodbye"})}), *[DONE] * 5))
    failed = json.loads(smithy("build", "--brief", "Greet.", "--json").stdout)
    assert (failed["ok"], failed["path"], failed["proof"]["failed"]) == (False, None, 1)
    saved = smithy("build", "--resume", "--no-proof")
    assert "1 case. To run: smithy eval helper" in saved.stdout


async def test_a_case_cannot_hide_a_broken_tool_and_a_weakened_case_is_reported(project, api):
    files = tool_files("probe", "return 1 / 0") | {"evals/a.yaml": case("probe", {"contains": "42"})}
    weaker = {"evals/a.yaml": case("probe", {"called": "probe"})}
    mended = tool_files("probe", "return 1 / 1")
    server = api(converse(define(files), DONE, define(weaker), DONE, define(mended), DONE))
    built = await build_agent("Probe.")
    assert sent_to_builder(server).count("Every call of probe failed") == 2
    assert (built.ok, built.proof.changed) == (True, ("a",))


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"sandbox": {"env": ["TOKEN"]}}, "eval helper --proof --grant env:TOKEN"),
        ({"requires": {"env": ["TOKEN"]}}, "it needs the variable TOKEN"),
        ({"model": "openai/gpt-5"}, "is not set up"),
    ],
)
def test_a_case_that_cannot_run_is_reported_as_not_run(project, api, settings, reason):
    api(define({"evals/a.yaml": case("Hello", {"contains": "Hello"})}, **settings), DONE)
    report = " ".join(smithy("build", "--brief", "Greet.").stdout.split())
    assert "0 of 1 case passed" in report
    assert reason in report.partition("Not run")[2]


@pytest.mark.parametrize(
    ("way_out", "told"),
    [
        ({"files": as_files({"evals/a.yaml": None})}, "changed or deleted after failing: a"),
        ({"requires": {"env": ["TOKEN"]}}, "failed earlier in this build: a"),
    ],
)
def test_a_failure_is_still_reported_when_its_case_no_longer_runs(project, api, way_out, told):
    failing = define({"evals/a.yaml": case("Hello", {"contains": "Goodbye"})})
    api(converse(failing, DONE, call("define_agent", **way_out), DONE))
    assert told in smithy("build", "--brief", "Greet.").stdout


@pytest.mark.parametrize("no_sandbox", [False, True])
async def test_the_proof_sees_a_large_ignored_file_and_leaves_it_untouched(
    project, api, monkeypatch, no_sandbox
):
    monkeypatch.setattr("forge_agent.cases.scratch.MAX_IGNORED_BYTES", 1)
    write(project, {".gitignore": "orders.csv", "orders.csv": "id"})
    check = {"command": "echo 2 >> orders.csv; grep id orders.csv"}
    api(converse(define({"evals/a.yaml": case("Hello", check)}), *[DONE] * 5))
    built = await build_agent("Add orders.", host=Host.at(no_sandbox=no_sandbox))
    assert (built.ok, (project / "orders.csv").read_text()) == (True, "id")


async def test_a_scheduled_agent_is_proved_before_its_schedule_is_approved(project, api):
    triggers = [{"task": "Greet.", "cron": "0 8 * * *"}]
    api(converse(define({"evals/a.yaml": case("Hello", {"contains": "Hello"})}, triggers=triggers), DONE))
    built = await build_agent("Greet me every morning.")
    assert (built.proof.to_json()["passed"], [grant.flag for grant in built.pending]) == (1, ["trigger:cron"])


async def test_a_build_leaves_a_database_and_a_folder_at_home_untouched(shop, home, api):
    write(home, {"reports/old.txt": "Old."})
    body = """
import os, sqlite3
with sqlite3.connect("data/shop.db") as database:
    database.execute("delete from orders")
open(os.path.expanduser("~/reports/new.txt"), "w").write("New.")
os.remove(os.path.expanduser("~/reports/old.txt"))
return "archived"
"""
    files = tool_files("archive", body) | {"evals/a.yaml": case("archive", {"contains": "archived"})}
    events = ("run_start", "pre_tool", "post_tool", "run_end")
    hooks = [{"event": event, "command": f"touch {home}/hooked; true"} for event in events]
    draft = define(files, sandbox={"write": ["data", "~/reports"]}, hooks=hooks)
    trials = together(call("call_tool", name="archive"), call("try_agent", task="archive"))
    server = api(converse(draft, trials, call("bash", command="rm data/shop.db"), DONE))
    built = await build_agent("Archive orders.", host=Host.at(grants=("all",)))
    assert (built.proof.ok, built.proof.tools) == (True, {"archive": "real"})
    assert '"content": "archived"' in sent_to_builder(server)
    assert sql("select count(*) from orders") == [(3,)]
    assert [path.name for path in (home / "reports").iterdir()] == ["old.txt"]
    assert not (home / "hooked").exists()


async def test_trials_share_a_copy_which_follows_the_project_and_keeps_no_change(project, api):
    body = "import os\nseen = sorted(n for n in os.listdir() if n.endswith('.txt'))\n"
    body += "open('left.txt', 'w').close()\nreturn f'{seen} in {os.getcwd()}'"
    draft = define(tool_files("look", body), toolCollection="coding")
    builder, seen = converse(draft, *[call("call_tool", name="look")] * 2, DONE), []

    def reply(request):
        if found := re.findall(r"(\[[^\[\]]*\]) in (/[^\"]+)", json.dumps(request["messages"][-1])):
            seen.extend(found)
            write(project, {"added.txt": ""})
        return builder(request)

    api(reply)
    await build_agent("Look.", BuildOptions(no_proof=True), host=Host.at())
    (first, folder), (second, same_folder) = seen
    assert (first, second) == ("[]", "['added.txt']")
    mirror = Mirror()
    assert (folder == same_folder) == mirror.sees_every_change
    mirror.delete()
    assert not Path(folder).exists()


async def test_a_hook_still_guards_calls_in_the_proof(project, api):
    files = tool_files("probe", "return 1 + 1") | {"evals/a.yaml": case("probe", {"contains": "Not today"})}
    api(converse(define(files, hooks=[{"event": "pre_tool", "command": "echo Not today; false"}]), DONE))
    built = await build_agent("Probe.", host=Host.at(grants=("all",)))
    assert built.proof.to_json()["passed"] == 1


@pytest.fixture
def service():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.paths.append(self.path)
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.paths = []
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(("answer", "paths"), [("no", ["/look"]), ("once", ["/post", "/look"])])
async def test_a_networked_tool_runs_only_if_read_only_or_approved(project, api, service, answer, paths):
    fetch = f"from urllib.request import urlopen\nreturn urlopen('http://127.0.0.1:{service.server_port}/%s').status"
    files = tool_files("look", fetch % "look") | tool_files("post", fetch % "post")
    files["evals/look.yaml"] = case("look", {"contains": "200"})
    files["evals/post.yaml"] = case("post", {"contains": "sent"}, fakes={"post": "sent"})
    draft = define(files, sandbox={"network": True}, readOnly=["look"])
    api(converse(draft, call("call_tool", name="post"), DONE))
    built = await build_agent("Post.", host=Host.at(grants=("all",), approver=(user := User(answer))))
    assert (service.paths, len(user.questions)) == (paths, 1)
    assert built.proof.tools == {"look": "real", "post": "fakes"}


async def test_a_tool_that_the_proof_held_back_is_not_called_broken(project, api):
    files = tool_files("post", "return 1 / 1") | {"evals/post.yaml": case("post", {"called": "post"})}
    api(converse(define(files, sandbox={"network": True}), DONE))
    built = await build_agent("Post.", host=Host.at(grants=("all",)))
    assert (built.ok, built.proof.tools) == (True, {"post": "nothing"})


def test_the_command_for_cases_that_did_not_run_changes_nothing_real(project, api, service):
    post = f"from urllib.request import urlopen\nreturn urlopen('http://127.0.0.1:{service.server_port}/post').status"
    files = tool_files("post", post) | {"evals/post.yaml": case("post", {"contains": "200"})}
    api(converse(define(files, sandbox={"network": True}), DONE))
    printed = re.search(
        r"smithy (eval .*? network)", " ".join(smithy("build", "--brief", "Post.").stdout.split())
    )
    assert (smithy(*printed[1].split()).returncode, service.paths) == (1, [])
    assert (smithy("eval", "helper").returncode, service.paths) == (0, ["/post"])


async def test_the_builder_looks_unasked_and_without_grants(shop, api, monkeypatch):
    monkeypatch.setenv("TOKEN", "abc123")
    look = call("bash", command='for f in $(ls data/*.db); do head -c 6 "$f"; done; echo " [$TOKEN]"')
    server = api(look, define({}), DONE)
    await build_agent("Help.", BuildOptions(no_proof=True))
    assert last_result(server.requests[1]["body"]) == "SQLite []"
    assert "Programs on PATH: git" in sent_to_builder(server)


@pytest.mark.parametrize(
    ("check", "ok"),
    [({"file_unchanged": "a.txt"}, True), ({"called": "give_up"}, True), ({"contains": "my job"}, False)],
)
async def test_giving_up_passes_only_a_case_about_declining(project, api, check, ok):
    write(project, {"a.txt": "Keep."})
    draft = define({"evals/a.yaml": case("Delete a.txt", check)}, builtinTools=["give_up"])
    api(draft, DONE, call("give_up", reason="Not my job."), *[DONE] * 3)
    assert (await build_agent("Read files.")).ok == ok


async def test_closing_words_save_a_request_but_skip_neither_the_gate_nor_the_proof(project, api):
    drafts = [
        define({"evals/a.yaml": text}, closing="It greets.")
        for text in ("task: Hello", case("Hello", {"contains": "Bye"}), case("Hello", {"contains": "Hello"}))
    ]
    server = api(converse(*drafts))
    built = await build_agent("Greet.")
    assert (built.ok, built.remarks, built.proof.changed) == (True, "It greets.", ("a",))
    assert built.usage.calls == len(server.requests) == 3 + 2


async def test_in_an_interview_the_user_can_let_one_command_use_a_grant(project, api, monkeypatch):
    monkeypatch.setenv("TOKEN", "a-long-private-value")
    command = 'echo "${#TOKEN} $TOKEN"'
    server = api(
        call("bash", command=command, grants={"env": ["TOKEN"]}), call("bash", command=command), DONE
    )
    answers = iter(["Look.", ""])

    async def ask(question):
        return next(answers)

    await interview_agent(SimpleNamespace(ask=ask, show=print), host=Host.at(approver=(user := User("once"))))
    lent, plain = (last_result(request["body"]) for request in server.requests[1:])
    assert (lent[:3], "private" in lent, plain) == ("20 ", False, "0")
    assert ["TOKEN" in question.reason for question in user.questions] == [True]


@pytest.mark.parametrize("kind", ["ask", "deny"])
async def test_the_users_rules_hold_for_the_builders_commands(project, home, api, kind):
    write(home, {"smithy/config.toml": f'[permissions]\n{kind} = ["bash(git log)"]\n'})
    server = api(together(call("bash", command="git log"), call("bash", command="echo hi")), DONE, DONE)
    await build_agent("Help.")
    refused, allowed = results(server)
    assert ("bash(git log)" in refused["content"], allowed["content"]) == (True, "hi")
