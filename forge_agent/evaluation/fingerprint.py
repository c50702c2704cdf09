"""Digests of what an agent's author wrote. None depends on Smithy's own prompts or built-in tools."""

import ast
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from forge_agent.agents.folder.cases import Case
from forge_agent.agents.folder.files import walk_files
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, AgentFolder
from forge_agent.agents.folder.pages import Skill
from forge_agent.agents.host import Host
from forge_agent.agents.prompt import project_instructions, prompt_layers, with_shared_pages
from forge_agent.core.text import read_text
from forge_agent.evaluation.recording import digest
from forge_agent.tools.python.lock import LOCK
from forge_agent.tools.python.signature import ToolFile

_NOT_SENT = ("$schema", "name", "tags", "extends", "systemPrompt", "description", "triggers")
_NOT_CODE = ("evals", "tests", "subagents", "skills", "commands", "README.md", INSTRUCTIONS, SETTINGS, LOCK)


def agent_fingerprint(agent: AgentFolder, host: Host) -> dict[str, str]:
    """Digest each part of an agent, under the words by which a change to it is reported."""
    parts: dict[str, object] = {"the choice of model": host.model or agent.settings.runs_on}
    for member in agent.walk():
        where = "" if member is agent else f" of {member.name}"
        parts |= {f"{name}{where}": value for name, value in _parts(member, host) if value}
        parts |= {f"the description{where}": member.description} if where else {}
    return {name: _digest_of(value) for name, value in parts.items()}


def case_fingerprint(case: Case) -> dict[str, str]:
    """Digest the parts of a case that a model was sent, and so that its recorded replies answer."""
    parts = {
        "the task": [message.task for message in case.messages],
        "a rubric": [check.judge for check in case.all_checks if check.judge],
        "`fakes`": case.fakes,
        "`approve`": sorted(case.approve),
    }
    return {name: _digest_of(value) for name, value in parts.items() if value}


def changed(was: Mapping[str, str], now: Mapping[str, str]) -> list[str]:
    return [name for name in {**was, **now} if was.get(name) != now.get(name)]


def code_files(agent: AgentFolder) -> dict[str, bytes]:
    """Read the files that an agent's tools, hooks and overrides may run or load."""
    return {
        f"{member.name}/{path.relative_to(root)}": _content(path)
        for member in agent.walk()
        for root in reversed(member.roots)
        for path in _visible_files(root)
        if path.relative_to(root).parts[0] not in _NOT_CODE
    }


def code_digest(agent: AgentFolder) -> str:
    return _digest_of(code_files(agent))


def skill_files(skill: Skill) -> list[Path]:
    return [path for path in _visible_files(skill.folder) if path != skill.path] if skill.folder else []


def _parts(agent: AgentFolder, host: Host) -> Iterator[tuple[str, object]]:
    layers, appended = prompt_layers(agent, host)
    added = [layers.override, layers.tone, *appended, *project_instructions(layers, host)]
    yield "the system prompt", [agent.instructions, *filter(None, added)]
    for key, value in agent.settings.to_json().items():
        yield f"the setting {key}", None if key in _NOT_SENT else [value]
    for tool in agent.tools:
        yield f"the tool {tool.name}", _interface(tool)
    for skill in with_shared_pages(agent, host).skills:
        yield f"the skill {skill.name}", [skill.description, skill.body, *map(_content, skill_files(skill))]


def _interface(tool: ToolFile) -> list[str | None]:
    """Read a tool's parameters and docstring from its source. Its schema could change with Smithy."""
    tree = ast.parse(read_text(tool.path))
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef))
    function = [node for node in functions if node.name == tool.name][-1]
    return [ast.unparse(function.args), ast.get_docstring(function)]


def _visible_files(folder: Path) -> list[Path]:
    files = (path for path in walk_files(folder) if path.is_file())
    return sorted(path for path in files if not any(p[0] == "." for p in path.relative_to(folder).parts))


def _content(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _digest_of(value: object) -> str:
    return digest(json.dumps(value, sort_keys=True, default=digest))
