"""Exporting an agent to another tool, with a note of everything that the tool cannot express."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from forge_agent.agents.folder.files import Files, shareable_files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.pages import Page, Skill
from forge_agent.agents.host import Host
from forge_agent.backbone.blueprint import slug
from forge_agent.core.builtins import COLLECTIONS, of_kind
from forge_agent.core.errors import SmithyError
from forge_agent.core.redaction import redact
from forge_agent.core.turns import Json
from forge_agent.exchange.member import Member, members
from forge_agent.exchange.pages import mask_files, page
from forge_agent.exchange.place import Entries, place
from forge_agent.exchange.targets import TARGETS, Target
from forge_agent.safety.permissions.rules import parse_rule

# The settings that every export either carries over or writes a note of its own about.
_TRANSLATED = (
    *("$schema", "name", "description", "systemPrompt", "extends", "lift", "model"),
    *("toolCollection", "builtinTools", "permissions", "mcpServers"),
)


@dataclass
class Export:
    start: str  # how to use it
    files: Files = field(default_factory=dict)
    entries: Entries = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)


def export_agent(agent: AgentFolder, to: str, root: Path, host: Host) -> Export:
    export = _blueprint(agent, root) if to == "blueprint" else _translate(agent, TARGETS[to], root, host)
    export.files = mask_files(export.files, export.notes)
    export.notes = list(dict.fromkeys(export.notes))
    try:
        export.written = place(root, f"{agent.name} to {to}", export.files, export.entries)
    except OSError as error:
        raise SmithyError(f"Nothing was written. {error.filename}: {error.strerror}.") from None
    return export


def _blueprint(agent: AgentFolder, root: Path) -> Export:
    if agent.settings.crew:
        raise SmithyError(f"{agent.name} is a crew, which does not fit in one file. Copy its folder.")
    settings = {
        key: value for key, value in agent.settings.to_json().items() if key not in ("extends", "lift")
    }
    export = Export(shlex.join(["smithy", "run", os.path.relpath(root / f"{agent.name}.json")]))
    groups = (agent.tools, agent.subagents, agent.skills, agent.commands)
    parts = [part.name for group in groups for part in group]
    if parts:
        export.notes.append(f"A blueprint is one file, so it leaves out: {', '.join(parts)}.")
    gone = {name for member in agent.walk() for name in member.tool_names}
    gone -= {*COLLECTIONS["all"], *agent.builtin_tools}
    if rules := settings.get("permissions"):
        settings["permissions"] = {
            key: [rule for rule in rules[key] if parse_rule(rule).tool not in gone] for key in rules
        }
    for name in gone:
        settings.get("maxCalls", {}).pop(name, None)
        settings.get("sandbox", {}).get("tools", {}).pop(name, None)
    if "readOnly" in settings:
        settings["readOnly"] = [name for name in settings["readOnly"] if name not in gone]
    if servers := settings.get("mcpServers"):
        settings["mcpServers"] = json.loads(redact(json.dumps(servers)))
        if settings["mcpServers"] != servers:
            export.notes.append("A secret in mcpServers is masked. Write ${VARIABLE} in its place.")
    blueprint = {"name": agent.name, "model": agent.settings.model, **settings}
    blueprint |= {"toolCollection": agent.settings.tool_collection, "systemPrompt": agent.instructions}
    export.files[f"{agent.name}.json"] = f"{json.dumps(blueprint, indent=2, ensure_ascii=False)}\n".encode()
    return export


def _translate(agent: AgentFolder, target: Target, root: Path, host: Host) -> Export:
    export = Export(target.start.format(slug(agent.name)))
    config = next((name for name in reversed(target.config) if (root / name).exists()), None)
    for member in members(agent, host, export.notes):
        for name, content in _files(member, target):
            if export.files.setdefault(name, content) != content:
                raise SmithyError(f"Two parts of {agent.name} would both be {name}. Rename one.")
        for name, server in member.servers.items() if target.config else ():
            for key, entry in target.server(name, server, not member.unapproved(name)).items():
                if export.entries.setdefault(f"{config or target.config[0]}//{key}", entry) != entry:
                    raise SmithyError(f"{agent.name} has two different servers called {name}. Rename one.")
        for loss in _losses(member, target):
            member.note(loss)
    return export


def _files(member: Member, target: Target) -> Iterator[tuple[str, bytes]]:
    yield (main := target.agent_file.format(member.name)), target.agent(member).encode()
    for skill in member.agent.skills:
        itself = skill.body == member.agent.instructions  # as it is for an imported skill
        yield from (file for file in _as_skill(skill, target) if not (itself and file[0] == main))
    for command in member.agent.commands:
        if target.command_file:
            yield target.command_file.format(_name(command)), target.command(command, member.name).encode()
        else:
            member.note(f"The command {command.name} became a skill, in which arguments are not filled in.")
            yield from _as_skill(command, target)


def _as_skill(skill: Page, target: Target) -> Iterator[tuple[str, bytes]]:
    """Its front matter is written afresh: `allowed-tools`, idle in Smithy, would approve tools there."""
    home = f"{target.skills}/{_name(skill)}"
    yield (
        f"{home}/SKILL.md",
        page({"name": _name(skill), "description": skill.description[:1024]}, skill.body).encode(),
    )
    if isinstance(skill, Skill) and skill.folder:
        for name, content in shareable_files(skill.folder).items():
            if name != skill.path.name:
                yield f"{home}/{name}", content


def _name(part: Page) -> str:
    if not slug(part.name):
        raise SmithyError(f"Other tools need a name in Latin letters for {part.path}. Rename it.")
    return slug(part.name)


def _beyond_own_tools(agent: AgentFolder) -> Json:
    """Find what is left of two settings once the own tools, which Smithy serves and limits, are set aside."""
    own, sandbox = {tool.name for tool in agent.tools}, agent.settings.sandbox
    shared = sandbox.model_dump(exclude_defaults=True, exclude={"tools"})
    return {
        "maxCalls": agent.settings.max_calls.keys() - own,
        "sandbox": sandbox.tools.keys() - own or (shared and (agent.builtin_tools or not own)),
    }


def _losses(member: Member, target: Target) -> Iterator[str]:
    agent, settings = member.agent, member.agent.settings.to_json()
    settings |= _beyond_own_tools(agent)
    if lost := [key for key, value in settings.items() if value and key not in (*_TRANSLATED, *target.keeps)]:
        yield f"These settings do not apply there: {', '.join(lost)}."
    tools = (
        *member.tools,
        *(sub.name for sub in agent.subagents if not member.denies(sub.name)),
        "load_skill",
    )
    for action in ("ask", "deny"):
        rules = [r for r in member.rules(action) if r.tool.startswith("mcp__") or any(map(r.covers, tools))]
        if idle := [str(rule) for rule in rules if action not in target.keeps or rule.tool == "load_skill"]:
            yield f"These {action} rules are not enforced there: {', '.join(idle)}."
        if action in target.keeps and (
            patterns := [str(rule) for rule in rules if rule.pattern and not rule.conditions]
        ):
            yield f"These {action} rules are matched its way, which catches less: {', '.join(patterns)}."
    kept = member.permissions.allow if "allow" in target.keeps else ()
    if allowed := [rule for rule in agent.settings.permissions.allow if rule not in kept]:
        why = (
            "you have not approved them" if "allow" in target.keeps else "they would widen every agent there"
        )
        yield f"These allow rules are left out, as {why}: {', '.join(allowed)}."
    if of_kind("shell") & {*member.tools}:
        yield "Its shell commands run without Smithy's sandbox and `sandbox` settings, under that tool's own."
    if member.tools:
        yield "That tool's own settings decide whether it reaches secret files, or files outside the project."
    for part in (*agent.commands, *agent.skills):
        if re.search(r"(?<!\S)!`|```!", part.body):
            yield f"{part.name} holds !`…`, which is text here but may run as a command there."
    yield from _server_losses(member, target)


def _server_losses(member: Member, target: Target) -> Iterator[str]:
    for name, server in member.servers.items():
        if not target.config:
            where = server.url or server.command_line
            yield f"A skill cannot bring tools. Add this MCP server by hand: {where}"
            continue
        entries = target.server(name, server, True)
        if len(entries) == 1:
            yield f"The project's other agents can also see the tools of the server {name}."
        if flag := member.unapproved(name):
            state = (
                "that tool will ask about it"
                if target.server(name, server, False) == entries
                else "it is off"
            )
            yield f"You have not approved the server {name} (--grant {flag}), so {state}."
        if target is TARGETS["codex"] and "${" in json.dumps(entries):
            yield f"Codex does not fill in the ${{…}} in the server {name}. Edit its entry."
