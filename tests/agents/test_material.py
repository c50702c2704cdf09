"""What reaches the model besides short text: pictures, attachments, long results and the date."""

import json
import re
import time
from datetime import date

import pytest

from forge_agent import Host, RunLog, attach, load_agent, open_agent
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import pictures_in
from forge_agent.runtime.history import fork
from forge_agent.runtime.store import delete_run
from tests.support.agents import run
from tests.support.documents import image, pdf
from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say

DIFF = '''\
import os


def diff() -> str:
    """Show a long diff."""
    lines = [f"+ line {number} of the change" for number in range(3000)]
    lines[1500] = f"+ token = {os.environ['SHOP_TOKEN']}" + " and more" * 500 + " at the end"
    return "\\n".join(lines)
'''


@pytest.fixture
def clerk(project):
    write(project, {"scan.png": image(), "terms.pdf": pdf("Pay in 30 days"), "bad.pdf": b"%PDF-1.4"})
    return write(project / ".smithy/agents/clerk", {"instructions.md": "You file things."})


def sent(server):
    return json.dumps(server.requests[-1]["body"]["messages"])


async def test_a_picture_survives_hooks_a_fork_and_a_resume_and_is_stored_once(clerk, api, home):
    write(clerk, {"agent.json": {"hooks": [{"event": "post_tool", "command": "echo Checked."}]}})
    look = call("read", path="scan.png")
    server = api(look, call("read", path="scan.png"), say("Red."), say("Still red."))
    done = await run(clerk, grants=("all",))
    text, shown = results(server)[0]["content"]
    assert text["text"].endswith("Checked.") and shown["source"]["media_type"] == "image/png"
    log, data = RunLog.read("last"), shown["source"]["data"]
    assert data not in log.path.read_text() and len(list(log.folder.iterdir())) == 1

    copy = fork(log)
    copy.close()
    next(log.folder.iterdir()).unlink()
    async with open_agent(load_agent(clerk), Host.at(), RunLog.open(copy.id)) as agent:
        assert list(pictures_in(agent.snapshot().turns[2].blocks)) == list(done.turns[2].blocks[0].pictures)
        await agent.submit("And now?")
    assert sent(server).count(data) == 2
    assert "its file has been deleted" in str(RunLog.read(log.id).facts)


def test_a_recording_replays_with_its_pictures_and_notices_a_new_one(clerk, api, project):
    write(clerk, {"evals/look.yaml": "task: Look.\nchecks: [{called: read}]"})
    server = api(call("read", path="scan.png"), say("Red."))
    assert smithy("eval", "clerk", "--record").returncode == 0
    assert (
        results(server)[0]["content"][1]["source"]["data"]
        not in (clerk / "evals/recordings/look.yaml").read_text()
    )
    assert smithy("eval", "clerk", "--strict").returncode == 0
    write(project, {"scan.png": image(colour="blue")})
    changed = smithy("eval", "clerk", "--strict")
    assert changed.returncode == 1 and "a picture is different" in changed.stdout


def test_attached_files_go_with_the_task(clerk, api):
    server = api(say("Filed."))
    assert (
        smithy("run", "clerk", "File these", "--attach", "terms.pdf", "--attach", "scan.png").returncode == 0
    )
    assert re.search(r'File these.*terms.pdf.*page 1.*Pay in 30 days.*scan.png.*"image"', sent(server))


@pytest.mark.parametrize(("name", "cause"), [("bad.pdf", "It is damaged"), ("gone.pdf", "No such file")])
def test_a_bad_attachment_is_refused_before_any_model_call(clerk, api, name, cause):
    server = api()
    result = smithy("run", "clerk", "File it", "--attach", name)
    assert result.returncode == 1 and f"Cannot attach {name}. {cause}" in result.stderr
    assert not server.requests


async def test_a_messages_files_have_a_limit_in_all(project):
    write(project, {"long.txt": "x" * 399_000})
    await attach("Read these.", *["long.txt"] * 5)
    with pytest.raises(SmithyError, match="limit of 2,000,000 characters"):
        await attach("Read these.", *["long.txt"] * 6)


def test_pictures_that_are_attached_one_by_one_have_the_same_limit(clerk, api):
    api()
    done = smithy("run", "clerk", stdin=f"/attach {'scan.png ' * 40}\n/attach scan.png\n")
    assert re.search(r"(?s)Attached.*40 pictures", done.stderr)


def test_in_a_conversation_a_file_goes_with_the_next_message_only(clerk, api):
    server = api(say("Red."), say("Yes."))
    assert smithy("run", "clerk", stdin="/attach 'scan.png'\nWhat is it?\nSure?\n").returncode == 0
    assert re.search(r'What is it.*"image".*Sure', sent(server)) and sent(server).count('"image"') == 1


@pytest.mark.parametrize("command", [["build", "--brief", "Check terms"], ["chat"]])
def test_the_builder_is_given_an_attachment(clerk, api, command):
    server = api(lambda body: say("I cannot."))
    smithy(*command, "--attach", "terms.pdf", stdin="Check terms\n")
    assert "Pay in 30 days" in sent(server)


async def test_a_program_attaches_files_from_outside_the_project(clerk, api, tmp_path):
    server = api(say("Filed."))
    write(tmp_path, {"note.txt": "\ufeffCall Ann\r\n", "photo.jpg": image(kind="JPEG")})
    assert (await run(clerk, await attach("File these", tmp_path / "note.txt", tmp_path / "photo.jpg"))).ok
    assert "\\nCall Ann\\n" in sent(server) and "image/jpeg" in sent(server)


def test_a_long_result_is_kept_masked_for_its_own_run_to_read_and_search(clerk, api, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", "a-very-private-value")
    write(clerk, {"tools/diff.py": DIFF, "agent.json": {"sandbox": {"env": ["SHOP_TOKEN"]}}})
    search = {"pattern": "token", "path": "result:diff-1"}
    server = api(
        *(call("diff"), call("grep", **search), say("Seen.")),
        *(call("read", path="result:diff-1", offset=1501, limit=4), say("Read.")),
        *(call("grep", **search), say("Not here.")),
    )
    first = smithy("run", "clerk", "Review", "--grant", "all")
    cut, found = (result["content"] for result in results(server))
    assert len(cut) <= 30_000 and "token" not in cut and "result:diff-1" in cut
    assert found.startswith("result:diff-1:1501:+ token = [redacted]")
    kept = RunLog.read("last").folder / "diff-1.txt"
    assert "so the model got its start and end" in " ".join(first.stderr.split())
    assert "private" not in kept.read_text() and len(kept.read_text().splitlines()) == 3000

    smithy("run", "clerk", "Read it", "--resume", "last")
    assert "at the end\n1504\t+ line 1501" in results(server)[-1]["content"]
    smithy("run", "clerk", "Read it")
    assert "This run has no result:diff-1" in results(server)[-1]["content"]
    assert delete_run(kept.parent.stem) and not kept.parent.exists()


async def test_each_task_carries_its_date_and_earlier_messages_stay_as_they_were(clerk, api, monkeypatch):
    server, days = api(say("One."), say("Two.")), []
    try:
        async with open_agent(load_agent(clerk), Host.at()) as agent:
            for zone in ("HST10", "IST-5:30"):
                monkeypatch.setenv("TZ", zone)
                time.tzset()
                days.append(f"{date.today():%A %Y-%m-%d}")
                assert (await agent.submit("What is due?")).task.text == "What is due?"
    finally:
        monkeypatch.undo()
        time.tzset()
    first, second = (request["body"] for request in server.requests)
    assert [message["content"][1]["text"] for message in second["messages"][::2]] == [
        f"<today>{days[0]}, time zone HST (UTC-10:00)</today>",
        f"<today>{days[1]}, time zone IST (UTC+05:30)</today>",
    ]
    assert first["system"][0]["text"] == second["system"][0]["text"] == "You file things."
