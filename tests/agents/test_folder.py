import json
from pathlib import Path

import pytest

import forge_agent.agents
from forge_agent.agents.folder.load import find_agent, load_agent, read_agent
from forge_agent.agents.folder.settings import Settings
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Invalid
from tests.support.agents import COUNTER_FILES
from tests.support.shortcuts import write


def test_instructions_alone_are_a_read_only_agent(project):
    agent = load_agent(write(project / "My Helper", {"instructions.md": "# Helps\nBe brief."}))
    assert (agent.name, agent.description, agent.settings.model) == ("my-helper", "Helps", "balanced")
    assert "read" in agent.tool_names
    assert not {"write", "edit", "bash"} & set(agent.tool_names)


def test_files_saved_on_windows_read_the_same(project):
    files = {
        "instructions.md": "Line one.\nLine two.\n",
        "agent.json": '{\n"model": "fast"\n}\n',
        "skills/lint/SKILL.md": "---\ndescription: Use when: linting\n---\nRun it.\n",
    }
    windows = {name: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode() for name, text in files.items()}
    agent = load_agent(write(project / "a", windows))
    assert (agent.instructions, agent.settings.model) == ("Line one.\nLine two.", "fast")
    assert [(skill.description, skill.body) for skill in agent.skills] == [("Use when: linting", "Run it.")]


def test_every_fault_is_reported_at_once_on_its_line(project):
    settings = {"model": "fast", "permisions": {}, "sandbox": {"netwrok": True}, "maxTurns": 0}
    write(project / "a", {"agent.json": settings, "skills/empty.md": "---\ndescription: x\n---\n"})
    agent, findings = read_agent(project / "a")
    found = {(finding.path.name, finding.line): finding.message for finding in findings}
    assert "Did you mean 'permissions'?" in found["agent.json", 3]
    assert "Did you mean 'network'?" in found["agent.json", 5]
    assert "greater than 0" in found["agent.json", 7]
    assert {("instructions.md", 1), ("empty.md", 1)} < found.keys()
    assert agent.settings.model == "fast"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"model": "fast",}', "trailing commas"),
        ('{"permissions": {"deny": ["bash"]}, "permissions": {}}', "set twice"),
        ("[]", "JSON object"),
        ('{"sandbox": {"env": ["TOKEN=abc"]}}', "never its value"),
        ('{"builtinTools": "read"}', "must be a list"),
        ('{"outputSchema": ' + '{"a":' * 5000 + "1" + "}" * 5001, "Nested deeper"),
    ],
)
def test_bad_settings_name_their_cause(project, text, cause):
    with pytest.raises(Invalid, match=cause):
        load_agent(write(project / "a", {"instructions.md": "Help.", "agent.json": text}))


def test_a_blueprint_file_is_an_agent(project):
    write(project, {"fixer.json": {"systemPrompt": "Fix.", "toolCollection": "coding"}})
    agent = load_agent(project / "fixer.json")
    assert (agent.name, agent.instructions, agent.writes) == ("fixer", "Fix.", True)


def test_a_child_wins_over_what_it_extends_but_denials_add_up(project):
    base = {
        "name": "base",
        "model": "strong",
        "maxTurns": 5,
        "permissions": {"deny": ["read(a)"], "ask": ["ls"]},
    }
    write(
        project / "base",
        {"instructions.md": "Base.", "agent.json": base, "skills/s.md": "Old", **COUNTER_FILES},
    )
    child = {"extends": "../base", "model": "fast", "permissions": {"deny": ["read(b)"]}}
    agent = load_agent(write(project / "child", {"agent.json": child, "skills/s.md": "New"}))
    assert (agent.name, agent.instructions) == ("child", "Base.")
    assert (agent.settings.model, agent.settings.max_turns) == ("fast", 5)
    assert (agent.settings.permissions.deny, agent.settings.permissions.ask) == (
        ("read(a)", "read(b)"),
        ("ls",),
    )
    assert ([tool.name for tool in agent.tools], agent.skills[0].body) == (["word_count"], "New")


def test_cycles_are_refused(project):
    write(project, {"a/agent.json": {"extends": "../b"}, "b/agent.json": {"extends": "../a"}})
    with pytest.raises(Invalid, match="a → b → a"):
        load_agent(project / "a")
    write(project / "c", {"instructions.md": "Hi.", "subagents/d/agent.json": {"extends": "../.."}})
    with pytest.raises(Invalid, match="contains itself"):
        load_agent(project / "c")


def test_subagents_nest_only_so_deep(project):
    write(project / "a", {f"{'subagents/s/' * depth}instructions.md": "Hi." for depth in range(7)})
    with pytest.raises(Invalid, match="limit of 5 levels"):
        load_agent(project / "a")


@pytest.mark.parametrize("name", ["instructions.md", "skills/s.md", "commands/c.md"])
def test_a_link_cannot_bring_in_a_private_file(project, home, name):
    write(home, {"diary.md": "private"})
    link = write(project / "a", {"instructions.md": "Hi.", name: ""}) / name
    link.unlink()
    link.symlink_to(home / "diary.md")
    with pytest.raises(Invalid, match="may not read"):
        load_agent(project / "a")


def test_an_agent_is_found_by_path_then_in_the_project_then_among_the_users(project, home):
    write(project, {".smithy/agents/ours/instructions.md": "Hi."})
    write(home, {"smithy/agents/ours/instructions.md": "Hi.", "smithy/agents/mine/instructions.md": "Hi."})
    assert find_agent("ours", project) == project / ".smithy/agents/ours"
    assert find_agent("mine", project) == home / "smithy/agents/mine"
    with pytest.raises(SmithyError, match="Did you mean 'mine'"):
        find_agent("mien", project)


def test_the_schema_for_editors_is_current():
    shipped = Path(forge_agent.agents.__file__).with_name("agent.schema.json")
    assert json.loads(shipped.read_text()) == Settings.model_json_schema(), "see CONTRIBUTING.md"


@pytest.mark.parametrize("name", ["Agent.json", "agent.yaml", "agent.json.txt"])
def test_misnamed_settings_are_not_passed_over(project, name):
    with pytest.raises(Invalid, match="read only from agent"):
        load_agent(write(project / "a", {"instructions.md": "Hi.", name: "{}"}))


@pytest.mark.parametrize(
    ("rules", "asks"), [({"deny": ["bash"]}, ("edit",)), ({"ask": []}, ("edit",)), ({"allow": ["edit"]}, ())]
)
def test_what_a_base_asks_for_is_dropped_only_on_purpose(project, rules, asks):
    write(project / "base", {"instructions.md": "Help.", "agent.json": {"permissions": {"ask": ["edit"]}}})
    child = write(project / "child", {"agent.json": {"extends": "../base", "permissions": rules}})
    assert load_agent(child).settings.permissions.ask == asks
