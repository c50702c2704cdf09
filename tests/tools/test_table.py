"""Every row of the table of built-in tools has what it needs elsewhere."""

from pathlib import Path

import pytest

from forge_agent.core.builtins import BUILTINS, with_pattern
from forge_agent.core.resources import prompt
from forge_agent.exchange.vocabulary import TOOL_NAMES
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.permissions.rules import Rule
from forge_agent.tools.registry import MAKERS

MANUAL = Path(__file__).parents[2] / "docs" / "built-in-tools.md"


def test_each_tool_has_a_maker_in_the_registry():
    assert set(MAKERS) == set(BUILTINS), "Add the function that makes it to MAKERS in tools/registry.py."


def test_each_tool_has_a_row_in_the_export_vocabulary():
    assert set(TOOL_NAMES) == set(BUILTINS), "Add a row to TOOL_NAMES in exchange/vocabulary.py; () will do."


@pytest.mark.parametrize("name", BUILTINS)
def test_each_tool_has_a_description_and_a_row_in_the_manual(name):
    assert prompt(f"tools/{name}")
    assert f"\n| `{name}` |" in MANUAL.read_text(), "Add a row to the table in docs/built-in-tools.md."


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
