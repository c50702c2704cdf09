"""A replay reaches nothing real, and does not depend on the clock."""

import os
import shutil
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.evaluation.cases import run_cases
from forge_agent.evaluation.results import EvalOptions
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

NOTES_SERVER = Path(__file__).parents[1] / "support" / "notes_server.py"
GRANTS = {"network": True, "env": ["BANK_URL"]}
PAY = '''
import os
from pathlib import Path
from urllib.request import urlopen

def pay(who: str) -> str:
    """Pay someone."""
    amount = Path("amount.txt").read_text()
    Path("receipt.txt").write_text(f"{who}: {amount}")
    return urlopen(os.environ["BANK_URL"]).read().decode()
'''


async def record(agent, **host):
    [result] = await run_cases(load_agent(agent), Host.at(grants=("all",), **host), EvalOptions(record="api"))
    assert result.failures == ()
    return result


async def replay(agent, **host):
    [result] = await run_cases(load_agent(agent), Host.at(**host), EvalOptions(strict=True))
    return result


@pytest.fixture
def bank(monkeypatch):
    """A server that lists the requests that it gets."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"Payment 7 is made.")

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("BANK_URL", f"http://127.0.0.1:{server.server_port}/pay")
        yield requests
        server.shutdown()


@pytest.mark.parametrize("sandbox", [GRANTS, {"tools": {"pay": GRANTS}}], ids=["all tools", "one tool"])
async def test_a_granted_tool_is_answered_from_the_recording(project, home, bank, api, monkeypatch, sandbox):
    settings = {"toolCollection": "coding", "sandbox": sandbox, "requires": {"env": ["BANK_URL"]}}
    checks = [{"called": "pay"}, {"command": "grep -x 'ann: 5' receipt.txt"}]
    files = {"instructions.md": "Pay.", "agent.json": settings, "tools/pay.py": PAY}
    agent = write(project / "payer", {**files, "evals/a.yaml": {"task": "Pay Ann.", "checks": checks}})
    write(project, {"amount.txt": "5"})
    api(call("pay", who="ann"), call("read", path="receipt.txt"), say("Paid."))
    assert "real results of pay" in (await record(agent)).notes[0]

    assert (await replay(agent, no_sandbox=True)).ok
    shutil.rmtree(home / "smithy/approvals")
    monkeypatch.delenv("BANK_URL")
    write(project, {"unrelated.txt": "new"})
    result = await replay(agent)
    assert (result.failures, result.stale, bank) == ((), (), ["/pay"])

    write(project, {"amount.txt": "6", "payer/tools/pay.py": PAY.replace("read()", "read(1)")})
    assert (await replay(agent)).stale == (
        "Since it was recorded, the agent's code changed.",
        "Since it was recorded, the file amount.txt changed.",
    )


async def test_no_server_or_hook_starts_and_no_page_is_fetched(project, tmp_path, bank, api):
    log, url = tmp_path / "started.log", os.environ["BANK_URL"]
    start = f"echo server >> {log}; exec {sys.executable} {NOTES_SERVER}"
    hooks = [
        {"event": "run_end", "command": f"echo hook >> {log}"},
        {"event": "pre_tool", "tools": ["ls"], "command": "exit 1"},
    ]
    server = {"mcpServers": {"notes": {"command": "sh", "args": ["-c", start]}}}
    server |= {"readOnly": ["mcp__notes__echo"], "maxCalls": {"mcp__notes__echo": 2}}
    checks = [{"called": {"tool": "mcp__notes__echo", "with": {"text": "hi"}}}, {"called": "webfetch"}]
    files = {"instructions.md": "Lead.", "agent.json": {"hooks": hooks}}
    files |= {"subagents/scribe/instructions.md": "Note.", "subagents/scribe/agent.json": server}
    agent = write(project / "lead", {**files, "evals/a.yaml": {"task": "Go.", "checks": checks}})
    work = together(call("webfetch", url=url), call("ls"), call("scribe", task="Note it."))
    api(work, call("mcp__notes__echo", text="hi"), say("Noted."), say("Done."))
    await record(agent, allow=(f"webfetch({url.split('/')[2]})",))
    before = log.read_text(), list(bank)
    assert before == ("server\nhook\n", ["/pay"])
    result = await replay(agent)
    assert (result.failures, result.stale, (log.read_text(), bank)) == ((), (), before)


async def test_a_write_grant_leads_to_a_copy_whether_live_or_replayed(project, home, api):
    tool = '''
        from pathlib import Path

        def jot(path: str) -> str:
            """Add a line to a file."""
            file = Path(path).expanduser()
            file.write_text(file.read_text() + " jotted")
            return Path("~/diary/monday.md").expanduser().read_text()
    '''
    write(home, {"diary/monday.md": "rain"})
    settings = {"toolCollection": "coding", "sandbox": {"write": ["~/diary"]}}
    files = {"instructions.md": "Jot.", "agent.json": settings, "tools/jot.py": tool}
    case = {
        "task": "Jot.",
        "checks": [{"command": "grep jotted ~/diary/monday.md && grep sun ~/diary/tues*"}],
    }
    agent = write(project / "diarist", {**files, "evals/a.yaml": case})
    server = api(
        call("jot", path="~/diary/monday.md"),
        call("write", path=f"{home}/diary/tuesday.md", content="sun"),
        say("Done."),
    )
    await record(agent)
    assert [result.get("is_error") for result in results(server)] == [None, None]
    assert results(server)[0]["content"] == "rain jotted"
    result = await replay(agent)
    assert (result.failures, result.stale) == ((), ())
    assert {path.name: path.read_text() for path in home.glob("diary/*")} == {"monday.md": "rain"}


async def test_a_result_may_follow_the_clock_but_not_a_change_in_the_data(project, api):
    tool = '''
        import time
        from pathlib import Path

        def age() -> int:
            """How long the loan has been out."""
            return time.time_ns() - int(Path("lent.txt").read_text())
    '''
    case = {"task": "How long?", "checks": [{"called": "age"}]}
    agent = write(
        project / "lender", {"instructions.md": "Lend.", "tools/age.py": tool, "evals/a.yaml": case}
    )
    write(project, {"lent.txt": "1", "README.md": "Old."})
    api(call("age"), say("Long."))
    await record(agent)
    write(project, {"README.md": "New.", "added.txt": "New."})
    result = await replay(agent)
    assert (result.ok, "clock" in result.notes[0]) == (True, True)
    write(project, {"lent.txt": "2"})
    assert "the result of age changed" in (await replay(agent)).failures[0]


async def test_a_tool_that_only_counts_files_notices_a_new_one(project, api):
    tool = '''
        import os

        def waiting() -> int:
            """Count the inbox."""
            return len(os.listdir("inbox"))
    '''
    case = {"task": "How many?", "checks": [{"called": "waiting"}]}
    agent = write(
        project / "post", {"instructions.md": "Count.", "tools/waiting.py": tool, "evals/a.yaml": case}
    )
    write(project, {"inbox/a": "a"})
    api(call("waiting"), say("One."))
    await record(agent)
    write(project, {"inbox/b": "b"})
    assert "was '1', now '2'" in (await replay(agent)).failures[0]


async def test_a_recording_cannot_write_outside_the_copy(project, tmp_path, api):
    settings = {"toolCollection": "coding", "hooks": [{"event": "post_tool", "command": "true"}]}
    case = {"task": "Write.", "checks": [{"file_exists": "out.txt"}]}
    agent = write(
        project / "writer", {"instructions.md": "Write.", "agent.json": settings, "evals/a.yaml": case}
    )
    api(call("write", path="out.txt", content="x"), say("Done."))
    await record(agent)
    assert (await replay(agent)).ok
    recording = agent / "evals/recordings/a.yaml"
    recording.write_text(recording.read_text().replace("out.txt: x", f"{tmp_path}/out.txt: x"))
    assert "outside the project" in (await replay(agent)).failures[0]
    assert not (tmp_path / "out.txt").exists()


async def test_a_replay_follows_the_data_that_a_query_read(project, api):
    case = {"task": "What is new?", "checks": [{"called": "query"}]}
    files = {"instructions.md": "Look.", "agent.json": {"builtinTools": ["query"]}, "evals/a.yaml": case}
    agent = write(project / "analyst", files)
    write(project, {"a.csv": "shop,news\nMill,All is well.\n"})
    api(call("query", sql="from 'a.csv'"), say("Nothing."))
    await record(agent)
    write(project, {"a.csv": "News\n\nshop,news\nMill,All is well.\n"})  # only Smithy's remark changes
    assert (await replay(agent)).ok
    write(project, {"a.csv": "shop,news\nMill,It burnt down.\n"})
    assert "the result of query changed" in (await replay(agent)).failures[0]
