import json
import re
import threading

from tests.support.screen import CTRL_C, CTRL_D, DOWN, ENTER, Screen
from tests.support.shortcuts import SMITHY, results, smithy, write
from tests.support.strict_api import call, say

ASK = call(
    "ask_user", questions=[{"question": "Which files?", "options": ["Docs", "Code"], "default": "Docs"}]
)
DEFINE = call("define_agent", name="scout", description="Scouts.", systemPrompt="Scout the docs.")
NETWORKED = call("define_agent", name="scout", systemPrompt="Scout.", sandbox={"network": True})
REVISE = call("define_agent", systemPrompt="Scout the code.")
OFFER = "3. Leave"


def chat(*lines, arguments=()):
    return smithy("chat", *arguments, stdin="".join(f"{line}\n" for line in lines))


def instructions(project):
    return (project / ".smithy/agents/scout/instructions.md").read_text().strip()


def test_an_interview_at_60_columns_without_colour(project, api):
    server = api(ASK, NETWORKED, say("Here it **is**."))
    with Screen("chat", columns=60, NO_COLOR="1") as screen:
        screen.see("What should your agent do?")
        screen.type("Find things", ENTER)
        screen.see("2. Code")
        screen.type(DOWN, ENTER)
        screen.see(OFFER)
        assert "│ Scout." in screen.text
        assert not (project / ".smithy/agents/scout").exists()
        screen.type(ENTER)
        screen.see("y or n")
        assert "use the network" in screen.text
        screen.type("y", ENTER)
        assert screen.status() == 0
    assert results(server)[0]["content"] == "Which files? → Code"
    assert "Built scout" in screen.text
    assert "--grant" not in screen.text
    assert not re.search(r"\x1b\[(\d+;)*([349][0-8])(;\d+)*m", screen.raw)


def test_ctrl_c_stops_the_turn_and_the_conversation_goes_on(project, api):
    asked, release = threading.Event(), threading.Event()
    replies = iter([say("Too late."), ASK, DEFINE, say("Done.")])

    def reply(body):
        chosen = next(replies)
        if not asked.is_set():
            asked.set()
            release.wait(30)
        return chosen

    api(reply)
    with Screen("chat") as screen:
        screen.see("What should your agent do?")
        screen.type("Find things", ENTER)
        screen.see("Thinking")
        assert asked.wait(30)
        screen.type(CTRL_C)
        screen.see("Stopped.")
        release.set()
        screen.type("In the docs", ENTER)
        screen.see("2. Code")
        screen.type(CTRL_C)
        screen.see("Stopped.", times=2)
        screen.type("You decide", ENTER)
        screen.see(OFFER)
        screen.type("/save", ENTER)
        assert screen.status() == 0
    assert instructions(project) == "Scout the docs."


def test_save_works_in_the_middle_of_a_question(project, api):
    api(DEFINE, ASK)
    with Screen("chat") as screen:
        screen.see("What should your agent do?")
        screen.type("Find things", ENTER)
        screen.see("2. Code")
        screen.type("/save", ENTER)
        assert screen.status() == 0
    assert instructions(project) == "Scout the docs."


def test_the_prompt_does_not_wait_for_the_sdk(project, api):
    api()
    with Screen("chat", program=SMITHY, PYTHONPROFILEIMPORTTIME="1", rows=2000) as screen:
        screen.see("prompt_toolkit")
        screen.see("▸")
        screen.type(CTRL_D)
        assert screen.status() == 0
    assert not re.search(r"\| +(anthropic|jsonschema)\b", screen.raw)
    assert not (project / ".smithy").exists()


def test_the_end_of_input_approves_no_grant(project, api):
    api(NETWORKED, say("Done."))
    assert "--grant network" in chat("Find things", "/save").stdout
    assert json.loads(smithy("show", "scout", "--json").stdout)["grants"] == [
        {"grant": "network", "approved": False}
    ]


def test_leaving_keeps_the_draft_and_resume_picks_it_up(project, api):
    api(DEFINE, ASK)
    assert "smithy chat --resume" in chat("Find things").stderr
    assert not (project / ".smithy/agents/scout").exists()
    api(say("Where were we?"), REVISE, say("Done."))
    chat("The code instead", "yes", arguments=["--resume"])
    assert instructions(project) == "Scout the code."


def test_a_change_shows_as_a_diff_and_can_be_undone(project, api):
    server = api(DEFINE, say("Done."), REVISE, say("Done."), say("As you wish."))
    done = chat("Find things", "The code instead", "/diff", "/undo", "/system", "Thanks", "/cost", "save")
    assert done.stdout.count("-Scout the docs.\n+Scout the code.") == 1
    assert "│ Scout the code." in done.stdout
    assert "5 model calls" in done.stdout
    assert "The user undid" in str(server.requests[-1]["body"]["messages"][-1])
    assert instructions(project) == "Scout the docs."


def test_set_outranks_the_builder_and_can_move_the_target(project, api):
    api(DEFINE, say("Done."))
    done = chat(
        "Find things", "/set -m claude-opus-4", "/set --nmae x", "/set -m fast -o team/finder", "/save"
    )
    assert "retired" in done.stderr
    assert "--name" in done.stderr
    assert json.loads((project / "team/finder/agent.json").read_text())["model"] == "fast"
    assert not list(project.rglob(".smithy-draft-*"))


def test_the_builder_hears_how_a_try_went(project, api):
    coder = call("define_agent", name="scout", profile="coder")
    server = api(
        coder, say("Done."), call("write", path="a.txt", content="x"), say("Wrote it."), say("Noted.")
    )
    done = chat("Write files", "/try Make a.txt", "Be shorter", "/quit")
    assert "Wrote it." in done.stdout
    assert "Answer: Wrote it." in str(server.requests[-1]["body"]["messages"][-1])
    assert not (project / "a.txt").exists()


def test_a_saved_revision_can_be_undone_in_a_later_chat(project, api):
    write(project, {".smithy/agents/scout/instructions.md": "By hand."})
    api(REVISE, say("Done."))
    assert "-By hand.\n+Scout the code." in chat("The code", "y", arguments=["scout"]).stdout
    assert instructions(project) == "Scout the code."
    chat("/undo", arguments=["scout"])
    assert instructions(project) == "By hand."
    assert [path.name for path in (project / ".smithy/agents").iterdir()] == ["scout"]


def test_with_no_model_there_are_four_questions(project):
    done = chat("Scout", "Scout the docs", "everything!", "", "fast")
    assert "not a tool collection" in done.stderr
    assert "Scout the docs" in instructions(project)
    assert (
        json.loads((project / ".smithy/agents/scout/agent.json").read_text())["toolCollection"] == "read-only"
    )


def test_undo_takes_back_a_set(project, api):
    api(DEFINE, say("Done."))
    chat("Find things", "/set --name other", "/undo", "/set -m fast", "/save")
    assert instructions(project) == "Scout the docs."


def test_undo_takes_back_one_thing_at_a_time_and_nothing_once_it_is_saved(project, api):
    api(NETWORKED, say("Done."), REVISE, say("Done."))
    done = chat("Find things", "The code", "/set -o out/a", "/undo", "/save", "/undo", "no")
    assert "The agent is saved" in done.stderr
    assert instructions(project) == "Scout the code."
    assert not list(project.rglob(".smithy-draft-*"))
