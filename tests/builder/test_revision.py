import json
import shutil

import pytest

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.builder.build import build_agent
from forge_agent.builder.job import Build
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving.history import undo_revision
from forge_agent.core.errors import SmithyError
from tests.support.agents import COUNTER_FILES, WORD_COUNT, as_files
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

UNTESTED = 'def shout(text: str) -> str:\n    """Shout."""\n    return text.upper()\n'


@pytest.fixture
def agent(project):
    files = {
        "instructions.md": b"Be brief.\r\nBy hand.\r\n",
        "agent.json": '{"maxTurns": 7,   "model": "fast"}',
        "tools/shout.py": UNTESTED,
        "NOTES.txt": "mine",
        "evals/a.yaml": "task: A sealed task.\nchecks: [{contains: x}]",
    }
    return write(project / "helper", files)


def revise(**options):
    return build_agent("Also count words.", BuildOptions(revise="helper", no_proof=True, **options))


async def test_a_revision_touches_only_what_it_names_and_can_be_undone(agent, api):
    before = read_files(agent)
    server = api(call("define_agent", files=as_files(COUNTER_FILES)), say("Done."))
    built = await revise()
    assert "By hand." in str(server.requests[0]["body"]["messages"])
    assert read_files(agent) == before | {name: text.encode() for name, text in COUNTER_FILES.items()}
    assert "+def word_count" in built.diff
    assert built.agent.name == "helper"
    assert "-def word_count" in undo_revision(agent)
    assert read_files(agent) == before


async def test_a_revision_adds_no_settings_that_nobody_chose(agent, api):
    api(call("define_agent", builtinTools=["read"], maxTurns=None), say("Done."))
    await revise()
    assert json.loads((agent / "agent.json").read_text()) == {"model": "fast", "builtinTools": ["read"]}


async def test_a_tool_that_the_builder_adds_needs_a_test(agent, api):
    before = read_files(agent)
    api(call("define_agent", files=as_files({"tools/word_count.py": WORD_COUNT})), *[say("Done.")] * 4)
    built = await revise()
    assert [str(finding.path) for finding in built.findings if not finding.advice] == ["tools/word_count.py"]
    assert read_files(agent) == before


async def test_an_edit_made_meanwhile_is_kept_and_the_builder_works_on_top_of_it(agent, api):
    replies = iter(
        [
            call("define_agent", systemPrompt="Be brief. Count."),
            say("Done."),
            call("read_draft", path="instructions.md"),
            call("define_agent", systemPrompt="Be kind. Count."),
            say("Done."),
        ]
    )

    def reply(body):
        if len(body["messages"]) == 3:
            write(agent, {"instructions.md": "Be kind.", "NOTES.txt": "edited"})
        return next(replies)

    server = api(reply)
    built = await revise()
    assert results(server)[1]["content"] == "Be kind."
    assert (built.agent.instructions, (agent / "NOTES.txt").read_text()) == ("Be kind. Count.", "edited")


async def test_undo_never_loses_a_later_edit(agent, api):
    api(call("define_agent", systemPrompt="New."), say("Done."))
    await revise()
    write(agent, {"instructions.md": "Newer, by hand."})
    with pytest.raises(SmithyError, match=r"later changes to instructions\.md"):
        undo_revision(agent)
    assert (agent / "instructions.md").read_text() == "Newer, by hand."


async def test_a_sealed_folder_can_be_neither_seen_nor_changed(agent, api):
    prying = together(
        call("read", path="helper/evals/a.yaml"),
        call("grep", pattern="sealed.task"),
        call("read_draft", path="evals/a.yaml"),
        call("inspect", target="helper/evals/a.yaml"),
        call("define_agent", files=as_files({"evals/a.yaml": None})),
    )
    server = api(prying, call("define_agent", systemPrompt="New."), say("Done."))
    assert (await revise(hidden_folders=("evals",))).ok
    assert "A sealed task" not in str(server.requests)
    assert (agent / "evals/a.yaml").exists()


async def test_a_draft_that_was_deleted_deletes_nothing(agent, api):
    before = read_files(agent)
    api(call("define_agent", systemPrompt="New."), {"status": 401})
    shutil.rmtree((await revise()).draft)
    with pytest.raises(SmithyError, match="has been deleted"):
        Build.resume(Host.at(), BuildOptions())
    assert read_files(agent) == before


async def test_secrets_in_the_folder_reach_neither_the_model_nor_the_draft(agent, api):
    key = "sk-ant-api03-" + "Zq8xK2mP9vL4nR7tW1yB5cD3fG6hJ0aS" * 2
    write(agent, {".env": "PIN=4711-0815", "NOTES.txt": f"Use {key}"})
    reads = together(call("read_draft", path=".env"), call("read_draft", path="NOTES.txt"))
    server = api(reads, {"status": 401})
    built = await revise()
    assert key not in str(server.requests)
    assert "4711-0815" not in str(server.requests)
    assert not (built.draft / ".env").exists()


async def test_naming_one_list_of_permissions_keeps_the_others(agent, api):
    write(agent, {"agent.json": {"permissions": {"deny": ["webfetch"]}}})
    api(call("define_agent", permissions={"ask": ["shout"]}), say("Done."))
    rules = (await revise()).agent.settings.permissions
    assert (rules.ask, rules.deny) == (("shout",), ("webfetch",))


async def test_flags_alone_revise_an_agent_that_links_to_shared_code(project, agent, api):
    write(project, {"shared/_loud.py": "MARK = '!'"})
    (agent / "tools/_loud.py").symlink_to("../../shared/_loud.py")
    write(agent, {"tools/shout.py": f"from tools._loud import MARK\n{UNTESTED.strip()} + MARK"})
    api(say("Nothing more is needed."))
    assert (await revise(model="strong")).agent.settings.model == "strong"
    assert (agent / "tools/_loud.py").is_symlink()


async def test_an_inherited_subagent_keeps_its_prompt_and_denials(project, api):
    scout = {"instructions.md": "Scout.", "agent.json": {"permissions": {"deny": ["webfetch"]}}}
    write(project / "base/subagents/scout", scout)
    write(project, {"base/instructions.md": "Base.", "helper/agent.json": {"extends": "../base"}})
    api(call("define_agent", subagents=[{"name": "scout", "maxTurns": 3}]), say("Done."))
    [scout] = (await revise()).agent.subagents
    assert (scout.instructions, scout.settings.max_turns) == ("Scout.", 3)
    assert scout.settings.permissions.deny == ("webfetch",)


async def test_a_blueprint_file_that_extends_an_agent_can_be_revised(project, api):
    write(project, {"base/instructions.md": "Base.", "b.json": {"extends": "base"}})
    api(call("define_agent", maxTurns=3), say("Done."))
    agent = (await build_agent("Be quick.", BuildOptions(revise="b.json"))).agent
    assert (agent.instructions, agent.settings.max_turns) == ("Base.", 3)
    assert not list(project.glob(".smithy-draft*"))


async def test_writing_a_link_leaves_the_file_that_it_led_to(agent, api):
    (agent / "LINK.txt").symlink_to("NOTES.txt")
    api(call("define_agent", files=as_files({"LINK.txt": "new"})), say("Done."))
    await revise()
    assert [(agent / name).read_text() for name in ("LINK.txt", "NOTES.txt")] == ["new", "mine"]


@pytest.mark.parametrize(
    ("text", "fault"), [('{"extends": "base",}', "Not valid JSON"), ('{"extends": "bsae"}', "not an agent")]
)
async def test_a_fault_in_a_blueprint_that_extends_is_a_finding_on_its_settings(project, text, fault):
    write(project, {"base/instructions.md": "Base.", "b.json": text})
    job = Build.start(BuildOptions(revise="b.json"), Host.at())
    findings = (await job.check()).findings
    job.discard()
    assert [str(finding.path) for finding in findings if fault in finding.message] == ["agent.json"]


async def test_a_deleted_subagent_leaves_nothing_that_breaks_its_parent(agent, api):
    left = {".env": "A=b", ".gitignore": ".env"}
    write(agent / "subagents/h", {"instructions.md": "Help.", ".pytest_cache/v/a": "", **left})
    api(call("define_agent", subagents=[{"name": "h", "delete": True}]), say("Done."))
    await revise()
    assert (load_agent(agent).subagents, read_files(agent / "subagents/h").keys()) == ((), left.keys())


async def test_the_builder_sees_what_an_agent_inherits(agent, project, api):
    write(project / "child", {"agent.json": {"extends": "../helper"}})
    server = api(call("define_agent", description="New."), say("Done."))
    await build_agent("Be terse.", BuildOptions(revise="child"))
    assert all(text in str(server.requests[0]["body"]["messages"]) for text in ("By hand.", '"maxTurns": 7'))


async def test_undoing_a_request_keeps_the_users_edits_and_forgets_the_requests_choices(agent):
    job = Build.start(BuildOptions(revise="helper"), Host.at())
    job.define({"permissions": {"deny": "bash"}})
    before = job.checkpoint()
    job.define({"profile": "coder", "permissions": {"deny": ["bash"]}})
    write(agent, {"skills/mine.md": "Mine."})
    job.merge_user_edits()
    job.go_back(before)
    job.define({"systemPrompt": "Be terse."})
    verdict = await job.check()
    assert (verdict.agent.writes, [skill.name for skill in verdict.agent.skills]) == (False, ["mine"])
    assert "permissions.deny: must be a list" in str(verdict.faults)
