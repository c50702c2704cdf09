"""`load_skill`: a skill's text, or one of the files beside it."""

from collections.abc import Sequence
from pathlib import Path

from forge_agent.agents.folder.pages import MAX_SKILL_CHARS, Skill
from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.resources import prompt
from forge_agent.core.schema import TEXT, object_schema
from forge_agent.core.text import clip, read_text
from forge_agent.core.tool import Call, Tool
from forge_agent.safety.sensitive import is_secret_file


def load_skill_tool(skills: Sequence[Skill]) -> Tool:
    by_name = {skill.name: skill for skill in skills}

    async def load(call: Call) -> str:
        name = call.arguments["name"]
        if name not in by_name:
            matches = [s.name for s in skills if name.lower() in f"{s.name} {s.description}".lower()]
            raise ToolError(f"There is no skill '{name}'. {clip(suggestion(name, matches or by_name), 2000)}")
        skill = by_name[name]
        files = _bundled(skill)
        if (wanted := call.arguments.get("file")) is None:
            return f"{skill.body}\n\nIts other files: {', '.join(files)}" if files else skill.body
        if wanted not in files:
            raise ToolError(f"The skill has no file '{wanted}'. {suggestion(wanted, files)}")
        return clip(read_text(files[wanted]), MAX_SKILL_CHARS)

    parameters = object_schema({"name": TEXT}, {"file": TEXT})
    return Tool("load_skill", prompt("layers/load-skill"), parameters, load)


def _bundled(skill: Skill) -> dict[str, Path]:
    if not (folder := skill.folder):
        return {}
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and path != skill.path
        and path.resolve().is_relative_to(folder.resolve())
        and not is_secret_file(path.resolve())
    }
