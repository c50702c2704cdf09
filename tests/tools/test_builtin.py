import json
import subprocess
import sys

import pytest

from forge_agent.core.errors import Denied, SmithyError
from forge_agent.core.schema import schema_problem
from forge_agent.tools.registry import tool_box
from tests.support.asking import Tools


def test_a_collection_is_ready_even_before_its_folder_exists(tmp_path):
    assert tool_box("read-only", tmp_path / "new").names == (
        "read",
        "ls",
        "grep",
        "find",
        "webfetch",
        "websearch",
    )
    assert [schema_problem(tool.parameters) for tool in tool_box("all", tmp_path / "new")] == [None] * 12
    with pytest.raises(SmithyError, match="Did you mean 'read-only'"):
        tool_box("readonly", tmp_path)


async def test_by_default_there_is_nobody_to_approve_a_command(project):
    bash = next(tool for tool in tool_box("coding") if tool.name == "bash")
    with pytest.raises(Denied, match=r"--allow 'bash\(touch a\)'"):
        await bash.admit({"command": "touch a"})


def test_the_tools_that_ride_with_the_builder_are_small(project):
    assert len(json.dumps([tool.definition for tool in tool_box("read-only")][:4])) < 1_500


def test_making_the_tools_imports_nothing_heavy(project):
    code = "import sys; from forge_agent.tools.registry import tool_box; tool_box('all'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anthropic", "httpx2", "markdownify", "pathspec", "regex", "tree_sitter", "wcmatch"} & set(
        loaded
    )


async def test_the_to_do_list_is_kept(project):
    tools = Tools(project)
    assert await tools.todo_read() == "The list is empty."
    await tools.todo_set(items=[{"text": "Read", "status": "done"}, {"text": "Fix"}])
    assert await tools.todo_read() == "[x] Read\n[ ] Fix"
