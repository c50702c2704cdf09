import errno
import json
import os
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from mcp import Client, StdioServerParameters

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.cli.commands import init
from forge_agent.cli.specs import exchange
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.config_files import read_entry, with_entry
from forge_agent.exchange.export import EXPORTERS, WORKFLOW_EVENTS, write_export
from forge_agent.exchange.importing import import_agents
from forge_agent.exchange.pages import page
from forge_agent.exchange.targets import TARGETS
from tests.support.shortcuts import smithy, write

TOOL = '''
    def word_count(text: str) -> int:
        """Count the words in a text."""
        return len(text.split())
'''
RULES = {"allow": ["bash(git status)"], "ask": ["edit(docs/**)"], "deny": ["bash(git push)"]}
SERVERS = {"notes.app": {"command": "notes", "env": {"TOKEN": "${TOKEN}"}, "tools": ["list"]}}


@pytest.fixture
def export(project):
    def run(target, settings=None, files=None, grants=()):
        parts = {"instructions.md": "Count words.", "agent.json": settings or {}, **(files or {})}
        agent = load_agent(write(project.parent / "counter", parts))
        return " ".join(write_export(agent, target, project, Host.at(grants=grants)).notes)

    return run


def fields(path):
    return yaml.safe_load(Path(path).read_text().split("---")[1])


def connect(config):
    """Start the exported server as another tool would, with `smithy` on PATH."""
    server = json.loads(Path(config).read_text())["mcpServers"]["counter"]
    env = {name: os.environ.get(name, "") for name in server["env"]}
    env["PATH"] = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    return Client(StdioServerParameters(command=server["command"], args=server["args"], env=env))


async def test_copilot_cli_gets_the_tools_that_only_smithy_has_in_any_clone(project):
    settings = {"builtinTools": ["read", "git_changes", "give_up"], "mcpServers": {"n": {"command": "n.sh"}}}
    parts = {"instructions.md": "Review.", "agent.json": settings, "n.sh": "#!/bin/sh"}
    agent = load_agent(write(project / ".smithy/agents/counter", parts))
    notes = write_export(agent, "copilot", project, Host.at(grants=("all",))).notes
    assert fields(".github/agents/counter.agent.md")["tools"] == ["read", "n/*", "counter/git_changes"]
    assert any(note.endswith("left out: give_up.") for note in notes)
    for config in (".github/mcp.json", ".vscode/mcp.json"):
        assert not any(path in Path(config).read_text() for path in (str(project.parent), sys.prefix))
    async with connect(".github/mcp.json") as client:
        assert [tool.name for tool in (await client.list_tools()).tools] == ["git_changes"]


@pytest.mark.parametrize("command", ["export", "init"])
def test_a_full_disk_at_any_step_changes_nothing(export, project, monkeypatch, command):
    export("claude-code", files={"commands/old.md": "Old."})
    (project.parent / "counter/commands/old.md").rename(project.parent / "counter/commands/new.md")
    agent = load_agent(write(project.parent / "counter", {"instructions.md": "New.", "skills/a.md": "A."}))
    before, replace = (read_files(project), set(project.rglob("*"))), os.replace
    for failing in range(100):
        calls = iter(range(1000))

        def fail_once(path, target, calls=calls, failing=failing, **folders):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return replace(path, target, **folders)

        monkeypatch.setattr(os, "replace", fail_once)
        try:
            if command == "init":
                init.main(Flags())
            else:
                write_export(agent, "claude-code", project, Host.at())
            break
        except SmithyError:
            assert (read_files(project), set(project.rglob("*"))) == before
    assert 2 < failing < 99


async def test_claude_code_gets_every_part_and_can_call_its_tools(export):
    files = {
        "tools/word_count.py": TOOL,
        "skills/House Style/SKILL.md": "---\ndescription: Our style\nallowed-tools: Bash\n---\nBe brief.",
        "skills/House Style/words.txt": "terse",
        "skills/House Style/.env": "A=b",
        "commands/tally.md": "Count $0.",
        "subagents/checker/instructions.md": "Check.",
    }
    export("claude-code", {"builtinTools": ["read"], "model": "fast"}, files)
    agent = fields(".claude/agents/counter.md")
    assert (agent["tools"], agent["model"]) == (
        "Read, Skill, Agent(checker), mcp__counter__word_count",
        "haiku",
    )
    assert fields(".claude/agents/checker.md")["tools"] == "Read"  # no more than its parent has
    assert fields(".claude/commands/tally.md")["agent"] == "counter"
    assert fields(".claude/skills/house-style/SKILL.md") == {
        "name": "house-style",
        "description": "Our style",
    }
    assert list(read_files(Path(".claude/skills/house-style"))) == ["SKILL.md", "words.txt"]
    async with connect(".mcp.json") as client:
        assert (await client.call_tool("word_count", {"text": "a b c"})).content[0].text == "3"


def test_no_tools_never_becomes_all_tools(export):
    notes = {target: export(target, {"builtinTools": []}) for target in TARGETS}
    assert fields(".claude/agents/counter.md")["tools"] == []
    assert fields(".github/agents/counter.agent.md")["tools"] == []
    assert fields(".opencode/agents/counter.md")["permission"] == {"*": "deny"}
    assert tomllib.loads(Path(".codex/agents/counter.toml").read_text())["sandbox_mode"] == "read-only"
    assert "no tool list" in notes["codex"]
    assert "limits nothing" in notes["skill"]


def test_rules_bind_this_agent_alone_or_are_listed(export, project):
    settings = {"toolCollection": "coding", "permissions": RULES, "maxCost": 2}
    notes = {target: export(target, settings) for target in TARGETS}
    guards = fields(".claude/agents/counter.md")["hooks"]["PreToolUse"]
    assert [guard["hooks"][0]["if"] for guard in guards] == [
        "Edit(docs/**)",
        "Write(docs/**)",
        "Bash(git push *)",
    ]
    assert not (project / ".claude/settings.json").exists()
    assert "deny rules are not enforced there: bash(git push)" in notes["copilot"]
    for said in notes.values():
        assert all(words in said for words in ("maxCost", "bash(git status)", "without Smithy's sandbox"))


def test_opencode_gets_only_the_grants_that_are_approved(export):
    def state():
        server = json.loads(Path("opencode.json").read_text())["mcp"]["notes_app"]
        return server["enabled"], list(fields(".opencode/agents/counter.md")["permission"]["bash"].items())

    settings = {"toolCollection": "coding", "permissions": RULES, "mcpServers": SERVERS}
    assert "--grant mcp:notes.app" in export("opencode", settings)
    assert state() == (False, [("*", "ask"), ("*git*push*", "deny")])
    export("opencode", settings, grants=("all",))
    assert state() == (True, [("*", "ask"), ("git status *", "allow"), ("*git*push*", "deny")])
    assert json.loads(Path("opencode.json").read_text())["tools"] == {"notes_app_*": False}


@pytest.mark.parametrize("target", [*TARGETS, "blueprint"])
async def test_instructions_and_limits_come_back(export, project, target):
    settings = {
        "toolCollection": "coding",
        "builtinTools": ["read", "edit", "bash"],
        "permissions": RULES,
        "maxTurns": 9,
    }
    instructions = '---\ntools: all\n---\nSay """ and \\n, in 日本語.'
    export(target, settings, {"instructions.md": instructions})
    results = await import_agents(["."], project / "back", Host.at())
    (agent,) = (load_agent(result.agent) for result in results if result.agent)
    assert (agent.name, agent.instructions, agent.settings.max_turns) == ("counter", instructions, 9)
    assert agent.builtin_tools == ("read", "edit", "bash")
    assert "bash(git push)" in agent.settings.permissions.deny
    assert "edit(docs/**)" in agent.settings.permissions.ask


@pytest.mark.parametrize(
    ("target", "name", "text"),
    [
        ("claude-code", ".mcp.json", '{"mcpServers": {"mine": {"command": "x"}}, "other": 1.10}'),
        (
            "copilot",
            ".vscode/mcp.json",
            '// mine\r\n{\r\n  "servers": {/* none */},\r\n  "url": "a//b",\r\n}',
        ),
        ("codex", ".codex/config.toml", '# mine\nmodel = "o"\n\n[mcp_servers.mine]\ncommand = "x"  # why\n'),
    ],
)
def test_config_files_keep_all_that_was_in_them(export, project, target, name, text):
    write(project, {name: text})
    export(target, {"mcpServers": SERVERS})
    assert b"notes_app" in (project / name).read_bytes()
    export(target)
    assert (project / name).read_bytes().rstrip() == text.encode().rstrip()


@pytest.mark.parametrize(
    "text", ['mcp_servers = {mine = {command = "x"}}\n', 'mcp_servers.mine.command = "x"\nmodel = "o"\n']
)
def test_other_layouts_of_toml(export, project, text):
    write(project, {".codex/config.toml": text})
    export("codex", {"mcpServers": SERVERS}, grants=("all",))
    config = tomllib.loads(Path(".codex/config.toml").read_text())
    added = config["mcp_servers"].pop("notes_app")
    assert added == {"command": "notes", "env_vars": ["TOKEN"], "enabled_tools": ["list"], "enabled": True}
    assert config == tomllib.loads(text)


def test_an_unedited_export_is_refreshed_and_an_edited_one_is_kept(export, project):
    export("claude-code", files={"commands/old.md": "Old."})
    (project.parent / "counter/commands/old.md").unlink()
    export("claude-code", files={"instructions.md": "Count letters."})
    file = project / ".claude/agents/counter.md"
    assert file.read_text().endswith("Count letters.\n")
    assert not (project / ".claude/commands").exists()
    file.write_text(edited := file.read_text() + "Mine.")
    with pytest.raises(SmithyError, match=r"counter\.md"):
        export("claude-code")
    assert file.read_text() == edited


@pytest.mark.parametrize(
    "obstacle",
    [
        {".mcp.json": {"mcpServers": {"counter": {"command": "mine"}}}},
        {".mcp.json": "{broken"},
        {".mcp.json": {"mcpServers": []}},
        {".claude/commands/tally.md": "Mine."},
        {".claude/commands": "A file where a folder belongs."},
    ],
)
def test_all_or_nothing(export, project, obstacle):
    before = read_files(write(project, obstacle))
    with pytest.raises(SmithyError):
        export("claude-code", files={"tools/word_count.py": TOOL, "commands/tally.md": "Count."})
    assert read_files(project) == before


def test_a_link_out_of_the_project_is_not_followed(export, project, home):
    (project / ".claude").symlink_to(home)
    with pytest.raises(SmithyError, match="leads out"):
        export("claude-code")


@pytest.mark.parametrize("target", EXPORTERS)
def test_no_secret_is_exported(export, project, target):
    token = "ghp_" + "a1B2c3D4" * 5
    servers = {"notes": {"command": "notes", "env": {"DB_PASSWORD": "hunter22"}}}
    assert "masked" in export(
        target, {"mcpServers": servers}, {"instructions.md": f"Use {token} here."}, ("all",)
    )
    written = b"".join(read_files(project).values()).decode(errors="replace")
    assert token not in written
    assert "hunter22" not in written


def test_copilot_refuses_long_instructions(export):
    with pytest.raises(SmithyError, match="30,000"):
        export("copilot", files={"instructions.md": "word " * 7000})


@given(
    st.lists(st.sampled_from(["---", "\n", ": ", "#", "no", "\\", '"', "\x85"]) | st.text(max_size=3)).map(
        "".join
    )
)
def test_front_matter_holds_any_text(text):
    assert yaml.safe_load(page({"description": text}, "Body").split("---")[1]) == {"description": text}


@given(st.dictionaries(st.sampled_from(["a", "b", '"//,}']), st.text(max_size=5)), st.sampled_from([None, 2]))
def test_one_json_entry_changes_and_no_other(table, indent):
    text, path = json.dumps({"x": [1], "s": table}, indent=indent), Path("c.json")
    changed = with_entry(text, path, "s", "a", {"n": 1})
    assert json.loads(changed) == {"x": [1], "s": {**table, "a": {"n": 1}}}
    assert read_entry(changed, path, "s", "a") == {"n": 1}
    assert json.loads(with_entry(text, path, "s", "a", None))["s"] == {
        k: v for k, v in table.items() if k != "a"
    }


def test_the_command(project):
    write(project, {"counter/instructions.md": "Count words.", "counter/commands/tally.md": "Count $0."})
    report = json.loads(smithy("export", "counter", "--to", "opencode", "-o", "there", "--json").stdout)
    assert report["files"] == [
        str(project / "there/.opencode" / name) for name in ("agents/counter.md", "commands/tally.md")
    ]
    assert Path(report["files"][1]).read_text().endswith("Count $1.\n")
    assert "leaves out: tally" in smithy("export", "counter", "--to", "blueprint").stdout
    assert [smithy("export", "counter", *flags).returncode for flags in ((), ("--to", "vim"))] == [2, 2]


def test_a_denial_of_all_edits_but_some_becomes_a_question_about_each(export):
    notes = export("opencode", {"toolCollection": "coding", "permissions": {"deny": ["edit(!docs)"]}})
    assert fields(".opencode/agents/counter.md")["permission"]["edit"] == "ask"
    assert "edit(!docs) cannot be said there" in notes


def test_the_command_and_the_manual_offer_every_target():
    assert set(exchange.TARGETS) == set(EXPORTERS), "Name each exporter in cli/specs/exchange.py."
    assert exchange.EVENTS == WORKFLOW_EVENTS
    manual = (Path(__file__).parents[2] / "docs/other-tools.md").read_text()
    missing = [target for target in EXPORTERS if f"\n| `{target}` |" not in manual]
    assert not missing, "Add a row to the table of targets in docs/other-tools.md."
