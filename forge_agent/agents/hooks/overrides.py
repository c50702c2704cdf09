"""A program in place of a tool. The tool's name, schema and permissions stay, and so does the sandbox."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, JsonValue, ValidationError

from forge_agent.agents.folder.settings import ToolOverride
from forge_agent.agents.hooks.scripts import anchor_word
from forge_agent.core.errors import ToolError
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.text import clip
from forge_agent.core.tool import Call, Tool
from forge_agent.tools.workspace import Workspace


class _Result(BaseModel, defer_build=True):
    content: JsonValue
    success: bool = True


def override(tool: Tool, program: ToolOverride, roots: Sequence[Path], workspace: Workspace) -> Tool:
    argv = [anchor_word(word, roots) for word in (program.command, *program.args)]

    async def run(call: Call) -> str:
        variables = await workspace.environment()
        stdin = json.dumps(call.arguments)
        done = await workspace.sandbox.run(
            argv, cwd=workspace.cwd, env=variables, stdin=stdin, limit=MAX_KEPT_CHARS
        )
        try:
            result = _Result.model_validate_json(done.stdout)
        except ValidationError:
            how = "timed out" if done.timed_out else f"exited with {done.code}"
            said = clip(done.stderr or done.stdout, 2000)
            raise ToolError(
                f"The override of {tool.name} {how} with no {{content, success}}: {said}{done.notes}"
            ) from None
        content = result.content if isinstance(result.content, str) else json.dumps(result.content)
        if done.code or not result.success:
            raise ToolError(content + done.notes)
        return content + done.notes

    tool = replace(tool, run=run)
    return workspace.under_rules(tool, runs_code=True) if workspace.sandbox.needs_approval else tool
