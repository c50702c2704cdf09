import json
import shutil

import pytest

from forge_agent.agents.host import Host
from forge_agent.builder.build import build_agent, resume_build
from forge_agent.builder.job import Build
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving.history import undo_revision
from forge_agent.core.errors import SmithyError
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.agents import COUNTER_FILES, WORD_COUNT, WORD_COUNT_TEST, as_files
from tests.support.asking import User
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say, together

TOOL, TEST = COUNTER_FILES
BODY = "return len(Path(path).read_text().split())"
KEY = "sk-ant-api03-" + "Zq8xK2mP9vL4nR7tW1yB5cD3fG6hJ0aS" * 2


def define(files=None, **spec):
    counter = {"name": "counter", "description": "Counts.", "systemPrompt": "Count words."}
    return call("define_agent", **{**counter, "files": as_files(files or {}), **spec})


def with_tool(files=None, **spec):
    """Only where the test needs it: the gate then has to run pytest, which is most of a build's time."""
    return define(COUNTER_FILES | (files or {}), **spec)


def build(**options):
    return build_agent("Count words.", BuildOptions(**options))


def faults(built):
    """With no draft to check, the reasons are in the error."""
    return "\n".join((built.error, *(str(finding) for finding in built.findings if not finding.advice)))


async def test_a_brief_becomes_a_checked_agent(project, api):
    guides = together(call("read_guide", id="authoring-an-agent"), call("read_guide", id="choosing-tools"))
    server = api(guides, with_tool(assumptions=["Text is UTF-8."]), say("Built."))
    built = await build()
    assert built.path == project / ".smithy/agents/counter"
    assert [path.name for path in built.path.parent.iterdir()] == ["counter"]
    assert (built.path / "instructions.md").read_text() == "Count words.\n"
    assert (built.tests_passed, built.usage.calls, built.assumptions) == (1, 3, ("Text is UTF-8.",))
    assert built.ledger.summary().by_tool["read_guide"].calls == 2
    sizes = [request["bytes"] for request in server.requests]
    assert sizes[0] <= 15_000
    assert sum(sizes) <= 100_000


OTHER = WORD_COUNT + "\n\ndef other():\n"
BAD_DRAFTS = {
    "stub": (with_tool({TOOL: WORD_COUNT.replace(BODY, "raise NotImplementedError")}), "is a stub"),
    "undefined-name": (with_tool({TOOL: OTHER + "    return missing\n"}), "Undefined name 'missing'"),
    "missing-package": (
        with_tool({TOOL: OTHER + "    import absent\n    return absent\n"}),
        "No module named 'absent'",
    ),
    "secret": (with_tool({TOOL: WORD_COUNT + f"\nKEY = '{KEY}'\n"}), "Holds a secret"),
    "failing-test": (with_tool({TEST: WORD_COUNT_TEST.replace("== 3", "== 4")}), "3 == 4"),
    "empty-test": (with_tool({TEST: "def test_nothing():\n    pass\n"}), "test_nothing asserts nothing"),
    "no-test": (with_tool({TEST: None}), "No passing test calls word_count()"),
    "misspelt-key": (define(permisions={"deny": ["read"]}), "Did you mean 'permissions'"),
    "unknown-model": (define(model="claude-sonnet-9"), "claude-sonnet-9"),
    "bad-name": (define(name="My Counter"), "name: must be lower-case"),
    "unknown-collection": (define(toolCollection="everything"), "toolCollection"),
    "path-leads-out": (define({"../escaped.py": "x = 1"}), "stays inside the folder"),
    "absolute-path": (define({"/tmp/escaped.py": "x = 1"}), "must be a relative path"),
    "settings-as-a-file": (define({"Agent.JSON": "{}"}), "pass settings as keys"),
    "subagent-as-a-file": (define({"subagents/s/instructions.md": "Hi."}), "subagents in `subagents`"),
    "subagent-leads-out": (
        define(subagents=[{"name": "../../escaped", "systemPrompt": "Hi."}]),
        "'../../escaped' must be kebab-case",
    ),
    "missing-hook-script": (
        define(hooks=[{"event": "pre_tool", "command": "python3 hooks/missing.py"}]),
        "hooks/missing.py is not in the agent's folder",
    ),
    "misspelt-folder": (define({"tool/misplaced.py": WORD_COUNT}), "Move it to tools/"),
    "broken-hook-script": (define({"hooks/broken.py": "def ("}), "Not valid Python"),
    "dangling-schema": (define(outputSchema={"$ref": "#/nowhere"}), "outputSchema"),
    "tags-not-a-list": (define(tags=5), "not valid. tags:"),
    "bad-nested-subagent": (
        define(subagents=[{"name": "a", "subagents": [{"name": "b", "files": "none"}]}]),
        "Bad arguments for the subagent b",
    ),
}


@pytest.mark.parametrize(("draft", "finding"), BAD_DRAFTS.values(), ids=BAD_DRAFTS)
async def test_a_bad_draft_is_never_built_whatever_the_model_claims(project, api, draft, finding):
    api(draft, *[say("Built, and all tests pass!")] * 4)
    built = await build()
    assert not built.ok
    assert finding in faults(built)
    assert built.usage.calls == 5
    assert not list(project.glob(".smithy/agents/[!.]*"))
    assert not list(project.parent.rglob("escaped*"))


async def test_a_refused_change_to_a_sound_draft_does_not_vanish(project, api):
    api(define(), call("define_agent", permisions={"deny": ["read"]}), *[say("Done.")] * 4)
    assert "Did you mean 'permissions'" in str((await build()).findings)


async def test_a_repair_sends_only_what_changes(project, api):
    fix = call("define_agent", files=as_files({TEST: WORD_COUNT_TEST, "notes.md": None}))
    server = api(
        with_tool({TEST: WORD_COUNT_TEST.replace("== 3", "== 4"), "notes.md": "x"}),
        say("Done."),
        fix,
        say("Done."),
    )
    built = await build()
    assert "3 == 4" in str(server.requests[2]["body"]["messages"][-1])
    assert (built.agent.instructions, built.agent.tools[0].name) == ("Count words.", "word_count")
    assert not (built.path / "notes.md").exists()


async def test_flags_outrank_the_model_which_outranks_the_profile(project, api):
    api(define(profile="researcher", model="balanced", toolCollection="all"), say("Done."))
    settings = (await build(name="Mine", model="fast", answers={"tools": "read-only"})).agent.settings
    assert (settings.name, settings.model, settings.tool_collection) == ("mine", "fast", "read-only")
    api(define(profile="researcher", toolCollection="coding"), say("Done."))
    settings = (await build(profile="reviewer")).agent.settings
    assert (settings.model, settings.tool_collection) == ("strong", "coding")


async def test_a_required_tool_must_be_there(project, api):
    api(with_tool(), *[say("Done.")] * 4)
    assert "requires a tool called line_count" in str((await build(tools=("line_count",))).findings)


async def test_subagents_go_through_the_same_merge(project, api):
    subagents = [{"name": "scout", "profile": "reviewer"}, {"name": "spare", "description": "Waits."}]
    api(
        define(subagents=subagents),
        call("define_agent", subagents=[{"name": "spare", "delete": True}]),
        say("Done."),
    )
    [scout] = (await build()).agent.subagents
    assert (scout.name, scout.settings.model) == ("scout", "strong")


async def test_a_builder_that_declines_is_asked_once_more_and_then_believed(project, api):
    api(say("There is no such CLI."), say("There is no such CLI."))
    built = await build()
    assert (built.ok, built.remarks, built.draft) == (False, "There is no such CLI.", None)


async def test_a_failed_build_keeps_its_draft_and_can_be_resumed(project, api):
    api(with_tool(), {"status": 401})
    failed = await build(out="agents/counter")
    assert not (project / "agents/counter").exists()
    assert (failed.draft / TOOL).read_text() == WORD_COUNT
    server = api(say("Done."))
    built = await resume_build(Build.resume(Host.at(), BuildOptions()))
    assert built.path == project / "agents/counter"
    assert "gate passed" in results(server)[0]["content"]
    with pytest.raises(SmithyError, match="no unfinished build"):
        Build.resume(Host.at(), BuildOptions())


async def test_only_force_replaces_and_only_an_agent(project, api):
    server = api(define(), say("Done."))
    write(
        project,
        {
            "old/instructions.md": "Old.",
            "old/skills/extra.md": "x",
            "src/instructions.md": "Run it.",
            "src/main.py": "x = 1",
        },
    )
    (project / "old/skills/extra.md").chmod(0o600)
    for out, force, message in (
        ("old", False, "--force"),
        ("src", True, "not an agent"),
        (".", True, "project"),
    ):
        with pytest.raises(SmithyError, match=message):
            await build(out=out, force=force)
    assert not server.requests
    assert (await build(out="old", force=True)).agent.instructions == "Count words."
    assert not (project / "old/skills").exists()
    undo_revision(project / "old")
    assert (project / "old/skills/extra.md").stat().st_mode & 0o777 == 0o600
    assert (project / "old/instructions.md").read_text() == "Old."


async def test_a_blueprint_file_cannot_hold_tools(project, api):
    api(with_tool(), *[say("Done.")] * 4)
    assert "cannot hold" in str((await build(out="a.json")).findings)
    assert not (project / "a.json").exists()
    api(with_tool(dict.fromkeys(COUNTER_FILES), maxTurns=5), say("Done."))
    await build(out="a.json")
    blueprint = json.loads((project / "a.json").read_text())
    assert (blueprint["systemPrompt"], blueprint["maxTurns"]) == ("Count words.", 5)


async def test_the_builder_inspects_the_real_thing_and_cannot_write_to_the_project(project, api):
    write(project, {"shop.py": "class Stock:\n    def level(self, sku: str) -> int:\n        return 1\n"})
    look = together(call("inspect", target="shop:Stock"), call("write", path="x", content="x"))
    server = api(look, define(), say("Done."))
    await build()
    inspected, written, _ = results(server)
    assert "level(" in inspected["content"]
    assert written["is_error"]


async def test_a_trial_works_on_a_copy_of_the_project(project, api):
    write(project, {"a.txt": "one two"})
    trial = together(call("word_count", path="a.txt"), call("write", path="a.txt", content=""))
    server = api(
        with_tool(toolCollection="coding"), call("try_agent", task="Count."), trial, say("Two."), say("Done.")
    )
    built = await build()
    assert "result: 2" in results(server)[1]["content"]
    assert "Answer: Two." in results(server)[1]["content"]
    assert ((project / "a.txt").read_text(), built.usage.calls) == ("one two", 5)


async def test_grants_are_saved_but_stay_pending(project, api):
    api(define(sandbox={"network": True, "env": ["TOKEN"]}), say("Done."))
    built = await build_agent("Count words.", host=Host.at(grants=("network",)))
    assert [grant.flag for grant in built.pending] == ["env:TOKEN"]


async def test_a_model_that_is_set_up_but_fails_is_never_a_quiet_downgrade(project, api):
    api({"status": 401})
    built = await build()
    assert (built.ok, built.builder) == (False, "balanced")


async def test_what_was_refused_and_never_given_again_is_in_the_report(project, api):
    api(define({"../x.py": "x = 1"}, temperature=0), call("define_agent", temperature=None), say("Done."))
    built = await build()
    assert built.ok
    assert ["../x.py" in finding.message for finding in built.findings] == [True]


async def test_a_misspelt_limit_stays_a_fault_until_it_is_given_again(project, api):
    mend = call("define_agent", permisions=None, permissions={"deny": ["read"]})
    api(
        define(permisions={"deny": ["read"]}),
        call("define_agent", description="New."),
        say("Done."),
        mend,
        say("Done."),
    )
    built = await build()
    assert (built.agent.settings.permissions.deny, built.findings) == (("read",), ())


async def test_a_resumed_build_keeps_hand_edits_to_its_draft_and_takes_new_flags(project, home, api):
    api(with_tool(), {"status": 401})
    write((await build()).draft, {"instructions.md": "By hand."})
    write(home, {"smithy/drafts/damaged.json": "{"})
    api(call("define_agent", maxTurns=5), say("Done."))
    built = await resume_build(Build.resume(Host.at(), BuildOptions(name="other")))
    assert (built.path.name, built.agent.instructions) == ("other", "By hand.")


async def test_a_draft_that_is_in_use_cannot_be_resumed(project):
    job = Build.start(BuildOptions(), Host.at())
    job.define({"name": "a"})
    with pytest.raises(SmithyError, match="open elsewhere"):
        Build.resume(Host.at(), BuildOptions())
    job.discard()


async def test_with_no_sandbox_code_is_checked_only_if_the_user_agrees(project, api, monkeypatch):
    monkeypatch.setattr(Sandbox, "backend", None)
    api(with_tool(), say("Done."))
    unattended = await build()
    assert (unattended.ok, unattended.usage.calls) == (False, 2)
    assert "--no-sandbox" in unattended.findings[0].message
    api(with_tool(), say("Done."))
    assert (await build_agent("Count words.", host=Host.at(approver=User("once")))).tests_passed == 1
    offline = await build_agent("Review my diff", BuildOptions(offline=True))
    assert offline.agent.tools == () and "git_changes" in offline.agent.tool_names


DENY = {"deny": ["read"]}
LOST_LIMITS = {
    "misspelt-list": (
        [define(permissions={"dney": ["read"]}), call("define_agent", permissions={"ask": ["ls"]})],
        "dney",
    ),
    "misspelt-key-then-a-rejected-call": (
        [define(permisions=DENY), call("define_agent", files="oops")],
        "permisions",
    ),
    "in-a-rejected-call": ([define(), call("define_agent", permissions=DENY, files="oops")], "Give deny"),
    "in-a-subagent": (
        [
            define(subagents=[{"name": "a", "permisions": {}}]),
            call("define_agent", subagents=[{"name": "b"}]),
        ],
        "permisions",
    ),
    "left-out-of-the-retry": (
        [define(permissions=DENY, assumptions="none"), define(assumptions=[])],
        "Give deny",
    ),
    "tools-for-builtinTools": ([define(tools=["read"])], "Did you mean 'builtinTools'"),
    "misspelt-collection": (
        [define(toolCollection="readonly", profile="coder"), define(profile="coder")],
        "Give toolCollection",
    ),
    "malformed-hook": ([define(hooks=[{"event": "pre_tool", "run": "exit 1"}])], "hooks"),
    "in-a-misnamed-subagent": (
        [
            define(subagents=[{"name": "Doc_Helper", "permissions": DENY}]),
            call("define_agent", subagents=[{"name": "doc-helper"}]),
        ],
        "Give deny",
    ),
    "misspelt-key-then-other-rules": (
        [define(permisions=DENY), define(permissions={"allow": []})],
        "permisions",
    ),
    "unknown-list": ([define(permissions={"forbid": ["read"]}), define(permissions={"allow": []})], "forbid"),
}


@pytest.mark.parametrize(("calls", "finding"), LOST_LIMITS.values(), ids=LOST_LIMITS)
async def test_no_repair_of_something_else_makes_a_refused_limit_vanish(project, api, calls, finding):
    api(*calls, call("define_agent", description="New."), *[say("Done.")] * 4)
    built = await build()
    assert not built.ok
    assert finding in faults(built)


async def test_a_bad_name_or_list_costs_nothing_else(project, api):
    first = define(name="My Agent", permissions={"deny": ["webfetch"], "alow": []})
    api(first, call("define_agent", name="mine", permissions={"alow": None}), say("Done."))
    agent = (await build()).agent
    assert (agent.instructions, agent.settings.permissions.deny) == ("Count words.", ("webfetch",))


async def test_undo_neither_deletes_a_later_repository_nor_outlives_its_agent(project):
    write(project, {"a/instructions.md": "Old."})
    await build(out="a", force=True)
    write(project, {"a/.git/HEAD": "mine"})
    with pytest.raises(SmithyError, match=r"later changes to \.git"):
        undo_revision(project / "a")
    shutil.rmtree(project / "a")
    await build(out="a")
    with pytest.raises(SmithyError, match="no revision"):
        undo_revision(project / "a")


async def test_a_refused_limit_can_be_mended_by_hand_and_resumed_by_name(project, api):
    api(define(permissions={"deny": "webfetch"}), *[say("Done.")] * 5)
    settings = (await build()).draft / "agent.json"
    write(
        settings.parent, {"agent.json": json.loads(settings.read_text()) | {"permissions": {"deny": ["ls"]}}}
    )
    built = await resume_build(Build.resume(Host.at(), BuildOptions(revise="counter")))
    assert built.agent.settings.permissions.deny == ("ls",)


async def test_the_builder_inspects_only_what_it_may_read(project, home, api):
    write(home, {"smithy/config.toml": '[permissions]\ndeny = ["read(private/**)"]'})
    write(project, {"private/pay.csv": "name,pay\nzebra,1", "private/pay.py": "NAME = 'zebra'"})
    server = api(
        *(call("inspect", target=name) for name in ("private/pay.csv", "private.pay")), define(), say(".")
    )
    await build()
    assert ["is denied by the rule" in result["content"] for result in results(server)] == [True, True, False]
