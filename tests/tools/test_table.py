"""Every row of the table of built-in tools has what it needs elsewhere."""

from pathlib import Path

import pytest

from forge_agent.agents.folder.load import load_agent
from forge_agent.core.builtins import BUILTINS, COLLECTIONS, of_kind, with_pattern
from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied
from forge_agent.core.resources import data_folder
from forge_agent.exchange.importing import import_agents
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.permissions.rules import Rule
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace
from tests.support.asking import User
from tests.support.shortcuts import write

MANUAL = Path(__file__).parents[2] / "docs" / "built-in-tools.md"
ARGUMENTS = {"path": "a.txt", "url": "http://localhost/", "action": "start", "command": "ls"}


async def is_denied(name, project, rule):
    permissions = Permissions(project, agent=Rules(deny=(rule,)), approver=User("once"))
    (tool,) = builtin_tools([name], Workspace(project, Sandbox(project), permissions))
    try:
        await tool.admit(dict.fromkeys(tool.parameters["properties"], "text") | ARGUMENTS)
    except Denied:
        return True
    return False


def test_each_tool_that_is_described_has_a_row():
    described = {file.stem for file in (data_folder("prompts") / "tools").glob("*.md")}
    assert not described - set(BUILTINS), "Add its row to BUILTINS in core/builtins.py."


@pytest.mark.parametrize("name", BUILTINS)
def test_each_tool_has_a_description_and_a_row_in_the_manual(name):
    assert (data_folder("prompts") / f"tools/{name}.md").is_file(), f"Describe it in prompts/tools/{name}.md."
    assert f"\n| `{name}` |" in MANUAL.read_text(), "Add a row to the table in docs/built-in-tools.md."


@pytest.mark.parametrize("name", BUILTINS)
async def test_each_tool_is_refused_by_a_rule_that_names_it(project, name):
    assert await is_denied(name, project, name), "Its `check` must call a `require` method of Permissions."


@pytest.mark.parametrize("name", sorted(of_kind("write")))
async def test_a_tool_that_writes_obeys_the_rules_on_paths_and_is_not_read_only(project, name):
    row = BUILTINS[name]
    assert (row.collection, row.pattern) == ("coding", "path"), 'Give its row "coding" and "path".'
    assert await is_denied(name, project, "edit(a.txt)"), "Use `path_check` from tools/parts.py."


@pytest.mark.parametrize("name", with_pattern("path", "command"))
def test_a_rule_on_reading_editing_or_commands_covers_every_tool_of_that_kind(name):
    rule = {"read": "read", "write": "edit", "shell": "bash"}[BUILTINS[name].kind]

    assert Rule(rule, "keep/**").covers(name), f'Give its row in core/builtins.py covered_by="{rule}".'


def test_no_rule_for_a_built_in_tool_can_reach_an_own_tool_of_the_same_name():
    assert not [name for name, t in BUILTINS.items() if not t.collection and (t.pattern or t.covered_by)]


@pytest.mark.parametrize("name", ["rename", "todo_set", "bash"])
async def test_a_tool_that_is_not_known_to_read_or_write_reaches_no_path(tmp_path, name):
    with pytest.raises(LookupError, match=name):
        await Permissions(tmp_path).require_path(name, tmp_path / "notes.txt")


async def test_an_import_gets_no_tool_that_other_programs_do_not_have(project, monkeypatch):
    monkeypatch.setitem(COLLECTIONS, "all", (*COLLECTIONS["all"], "append"))
    write(project, {"reader.md": "---\nname: reader\ntools: Read\n---\nRead."})
    (result,) = await import_agents(project / "reader.md")
    assert load_agent(result.agent).settings.builtin_tools == ("read",)
