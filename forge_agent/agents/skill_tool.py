"""`load_skill`: a skill's text, or one of the files beside it, worded so that its scripts can be run."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from forge_agent.agents.folder.pages import MAX_SKILL_CHARS, Skill
from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.paths import smithy_home
from forge_agent.core.resources import prompt
from forge_agent.core.schema import TEXT, object_schema
from forge_agent.core.text import clip, read_text
from forge_agent.core.tool import Call, Tool
from forge_agent.safety.sensitive import is_secret_file

_FOLDER_VARIABLE = r"\$\{CLAUDE_SKILL_DIR\}|\$CLAUDE_SKILL_DIR\b|\{baseDir\}"
_SCRIPT_SUFFIXES = (".sh", ".bash", ".py", ".js", ".mjs", ".ts", ".rb", ".pl")


def load_skill_tool(skills: Sequence[Skill], cwd: Path) -> Tool:
    by_name = {skill.name: skill for skill in skills}

    async def load(call: Call) -> str:
        name = call.arguments["name"]
        if name not in by_name:
            matches = [s.name for s in skills if name.lower() in f"{s.name} {s.description}".lower()]
            raise ToolError(f"There is no skill '{name}'. {clip(suggestion(name, matches or by_name), 2000)}")
        skill = by_name[name]
        files = _bundled(skill)
        folder = skill.path.parent.resolve()
        place = str(folder.relative_to(cwd) if cwd in folder.parents else folder)
        scripts = [
            name
            for name, path in files.items()
            if name.startswith(("scripts/", "bin/")) or path.suffix in _SCRIPT_SUFFIXES
        ]
        if (wanted := call.arguments.get("file")) is None:
            return "\n\n".join((_anchored(skill.body, place, scripts), *_notes(files, place, scripts)))
        if wanted not in files:
            raise ToolError(f"The skill has no file '{wanted}'. {suggestion(wanted, files)}")
        text = read_text(files[wanted])
        return clip(_anchored(text, place, scripts) if wanted.endswith(".md") else text, MAX_SKILL_CHARS)

    parameters = object_schema({"name": TEXT}, {"file": TEXT})
    return Tool("load_skill", prompt("layers/load-skill"), parameters, load)


def user_skill_paths(skills: Sequence[Skill]) -> Iterator[Path]:
    """List what the sandbox must show of the user's own skills: all of each, except its secret files."""
    for skill in skills:
        if skill.folder and skill.folder.parent == smithy_home() / "skills":
            if any(map(is_secret_file, skill.folder.rglob("*"))):
                yield from (path.resolve() for path in _bundled(skill).values())
            else:
                yield skill.folder.resolve()


def python_skills(skills: Sequence[Skill]) -> tuple[str, ...]:
    """Name the folders of the skills that have Python scripts, by the part that any path to them has."""
    folders = (skill.folder.resolve() for skill in skills if skill.folder and any(skill.folder.rglob("*.py")))
    return tuple(f"{folder.parent.name}/{folder.name}" for folder in folders)


def _anchored(text: str, place: str, scripts: list[str]) -> str:
    """Put the skill's folder in place of its variable, and before each of its scripts' names."""
    # A bare name such as `setup.py` may mean the project's file, so it counts only as `./setup.py`.
    names = "|".join(re.escape(name) if "/" in name else rf"(?<=\./){re.escape(name)}" for name in scripts)
    mention = re.compile(rf"{_FOLDER_VARIABLE}|(?<![\w/.-])(?:\./)?({names or '(?!)'})(?![\w/-]|\.\w)")

    def anchor(found: re.Match[str]) -> str:
        path = f"{place}/{found[1]}" if found[1] else place
        return path if text.endswith(('"', "'"), 0, found.start()) else shlex.quote(path)

    return mention.sub(anchor, text)


def _notes(files: dict[str, Path], place: str, scripts: list[str]) -> Iterator[str]:
    if files:
        yield f"Its other files: {', '.join(files)}"
    if scripts:
        yield prompt("layers/skill-folder", folder=shlex.quote(place))
    if plain := [name for name in scripts if not os.access(files[name], os.X_OK)]:
        yield prompt("layers/skill-interpreters", scripts=", ".join(plain))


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
