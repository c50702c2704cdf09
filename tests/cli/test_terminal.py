import re
import stat
import subprocess
import sys
import threading

import pytest

from tests.support.screen import CTRL_C, CTRL_D, ENTER, TAB, UP, Screen
from tests.support.shortcuts import SMITHY, results, write
from tests.support.strict_api import call, say

KEY = "sk-ant-api03-" + "Zq7" * 12
CHOICES = "3. No\n  y, a or n"


@pytest.fixture(autouse=True)
def helper(project):
    files = {
        "instructions.md": "You help.",
        "agent.json": {"toolCollection": "coding"},
        "commands/greet.md": "Say hello to $ARGUMENTS.",
    }
    return write(project / "helper", files)


def said(server):
    messages = server.requests[-1]["body"]["messages"]
    texts = [b["text"] for m in messages if m["role"] == "user" for b in m["content"] if b["type"] == "text"]
    return [text for text in texts if not text.startswith("<today>")]


def test_a_conversation_at_60_columns_without_colour(api):
    api(say(f"See [the docs](https://docs.example).\n\n- **one**\n- two \x1b[2J\n\n```\n{KEY}\n```"))
    with Screen("run", "helper", columns=60, NO_COLOR="1") as screen:
        screen.prompt()
        screen.type("Hi", ENTER)
        screen.see("[redacted]")
        screen.prompt()
        assert re.search(r"\$0\.\d+$", screen.text)
        screen.type(CTRL_D)
        assert screen.status() == 0
    # Which blocks are printed before the warning depends on how fast the reply arrives.
    before, after = screen.text.split("\nwarning: A secret is masked in this output, as [redacted].")
    reply = "See the docs (https://docs.example).\n\n • one\n • two \\x1b[2J\n\n [redacted]\n"
    assert f"▸ Hi\n\n{reply}" in before + after
    assert "▸ Hi" in before and "[redacted]" in after
    assert "To continue: smithy run helper --resume" in screen.text
    assert "Zq7" not in screen.raw
    assert not re.search(r"\x1b\[(\d+;)*([349][0-8])(;\d+)*m", screen.raw)


def test_the_prompt_does_not_wait_for_the_sdk():
    with Screen("run", "helper", program=SMITHY, PYTHONPROFILEIMPORTTIME="1") as screen:
        screen.see("Type a task")
    assert "prompt_toolkit" in screen.raw
    assert not re.search(r"\| +(anthropic|rich|jsonschema)\b", screen.raw)


def test_paste_completion_and_a_private_history(project, home, api):
    write(project, {"notes/today.txt": ""})
    server = api(lambda body: say(f"Reply {len(body['messages']) // 2 + 1}."))
    with Screen("run", "helper") as screen:
        screen.prompt()
        screen.type(f"\x1b[200~first\rsecond {KEY}\x1b[201~", ENTER)
        screen.see("Reply 1.")
        screen.prompt()
        for keys, shown in [
            ("/gre", "Say hello"),
            (TAB, "▸ /greet"),
            (f" no{TAB}", "notes/"),
            (TAB, "today.txt"),
        ]:
            screen.type(keys)
            screen.see(shown)
        screen.type(ENTER)
        screen.see("Reply 2.")
    with Screen("run", "helper") as screen:
        screen.prompt()
        screen.type(UP)
        screen.see("▸ /greet notes/today.txt")
    assert said(server) == [f"first\nsecond {KEY}", "Say hello to notes/today.txt."]
    history = home / "smithy" / "history"
    assert "Zq7" not in history.read_text()
    assert stat.S_IMODE(history.stat().st_mode) == 0o600


def test_ctrl_c_stops_the_turn_and_keeps_the_conversation(api):
    server = api(call("bash", command="sleep 600"), say("Still here."))
    with Screen("run", "helper", "--allow", "bash(sleep)") as screen:
        screen.prompt()
        screen.type("Wait", ENTER)
        screen.see("bash sleep 600")
        screen.type(CTRL_C)
        screen.see("Stopped.")
        screen.prompt()
        screen.type("Again", ENTER)
        screen.see("Still here.")
        screen.prompt()
        screen.type(CTRL_C)
        screen.see("Ctrl-C again")
        screen.type(CTRL_C)
        assert screen.status() == 130
    assert said(server) == ["Wait", "Again"]


def test_once_no_with_a_reason_and_always(project, api):
    server = api(*(call("bash", command=f"echo x >> {name}") for name in "abcc"), say("Done."))
    with Screen("run", "helper", "Go") as screen:
        for name, keys in [("a", "y"), ("b", "Not that file"), ("c", UP)]:
            screen.see(f"│ echo x >> {name}")
            screen.see(CHOICES)
            screen.type(keys, ENTER)
        assert screen.status() == 0
    assert [(project / name).read_text() for name in "ac"] == ["x\n", "x\nx\n"]
    assert not (project / "b").exists()
    assert "Not that file" in results(server)[1]["content"]


def test_an_edit_shows_its_diff_and_slash_commands_work_at_the_approval(project, api):
    write(project, {".mcp.json": "old\n"})
    api(call("read", path=".mcp.json"), call("edit", path=".mcp.json", old="old", new="new"), say("Left."))
    with Screen("run", "helper") as screen:
        screen.prompt()
        screen.type("Go", ENTER)
        screen.see("-old\n+new")
        for typed, shown in [("/cost", "2 model calls"), ("/greet y", "must wait"), ("/quit", "To finish")]:
            screen.see(CHOICES)
            screen.type(typed, ENTER)
            screen.see(shown)
        assert screen.status() == 0
    assert (project / ".mcp.json").read_text() == "old\n"


def test_keys_typed_ahead_cannot_approve(project, api):
    typed, replies = threading.Event(), iter([call("bash", command="touch made"), say("Refused.")])
    api(lambda body: typed.wait(60) and next(replies))
    with Screen("run", "helper") as screen:
        screen.prompt()
        screen.type("Go", ENTER, "y", ENTER)
        screen.see("Thinking")
        screen.type("y", ENTER, "y")
        typed.set()
        screen.see(CHOICES)
        screen.type(ENTER)
        screen.see("Refused.")
    assert not (project / "made").exists()


def test_a_command_cannot_hide_behind_the_mask(api):
    api(call("bash", command='A_KEY="x$(touch made)" ls'))
    with Screen("run", "helper", "Go") as screen:
        screen.see("y or n")
        assert "touch made" not in screen.text
        screen.type("y", ENTER)
        screen.see('│ A_KEY="x$(touch made)" ls')
        screen.see(CHOICES)
        screen.type(CTRL_C)
        assert screen.status() == 130


@pytest.mark.parametrize(("keys", "status"), [(ENTER, 1), (CTRL_D, 1), (f"sure{ENTER}", 1), (f"y{ENTER}", 0)])
def test_only_a_plain_yes_approves_a_grant(helper, api, keys, status):
    write(helper, {"agent.json": {"sandbox": {"network": True}}})
    server = api(say("Online."))
    with Screen("run", "helper", "Go") as screen:
        screen.see("y or n")
        assert "helper asks to:\n  • use the network" in screen.text
        screen.type(keys)
        assert screen.status() == status
    assert len(server.requests) == 1 - status


def test_piped_choices_by_default_number_name_or_text_and_no_yes_from_silence():
    program = """
import asyncio
from forge_agent.cli.terminal.prompt import Terminal

async def main(terminal):
    print([await terminal.choose("Colour?", ["Red", "Green"], "Blue") for _ in range(4)])
    print([await terminal.confirm("Sure?") for _ in range(3)], await terminal.choose("More?", default="x"))

asyncio.run(main(Terminal()))
"""
    piped = "\n2\n/help\nred\nmauve\nYES\n\n"
    result = subprocess.run([sys.executable, "-c", program], input=piped, capture_output=True, text=True)
    assert result.stdout == "['Blue', 'Green', 'Red', 'mauve']\n[True, False, False] None\n"


def test_a_long_approval_is_wrapped_between_words_and_keeps_its_margin(project, api):
    write(project / "helper", {"instructions.md": "Help.", "agent.json": {"toolCollection": "coding"}})
    api(call("bash", command="touch one two three four five six seven eight nine\ntouch ten"), say("Done."))
    with Screen("run", "helper", "Go", columns=30) as screen:
        screen.see("Allow this?")
        reason, _, subject = screen.text.partition("bash · ")[2].partition("\n  │ ")
    assert "\n  " in reason
    assert all(line.startswith("  ") for line in reason.splitlines()[1:])
    assert subject.startswith("touch one two three four\n  ┊ five six seven eight nine\n  │ touch ten\n")


def test_wide_characters_keep_the_margin_of_an_approval(project, api):
    write(project / "helper", {"instructions.md": "Help.", "agent.json": {"toolCollection": "coding"}})
    command = f"touch {'注文の一覧' * 8} {'報告 ' * 12}end"
    api(call("bash", command=command), say("Done."))
    with Screen("run", "helper", "Go", columns=40) as screen:
        screen.see("Allow this?")
        asked = screen.text.partition("bash · ")[2].partition("\n? ")[0]
    assert all(line.startswith("  ") for line in asked.splitlines()[1:]), asked
    assert "".join(asked.partition("│")[2].replace("┊", "").split()) == command.replace(" ", "")
