"""An agent in another tool's files, with a note of everything that the tool cannot express."""

import json
import re
from collections.abc import Iterator
from itertools import product

from forge_agent.agents.folder.files import shareable_files
from forge_agent.agents.folder.pages import Page, Skill
from forge_agent.backbone.blueprint import slug
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json
from forge_agent.exchange.member import Member, members
from forge_agent.exchange.pages import page
from forge_agent.exchange.request import Export, ExportRequest
from forge_agent.exchange.targets import TARGETS, Target

# The settings that every export either carries over or writes a note of its own about.
_TRANSLATED = (
    *("$schema", "name", "description", "systemPrompt", "extends", "lift", "model"),
    *("toolCollection", "builtinTools", "permissions", "mcpServers"),
)


def translate(target: Target, request: ExportRequest) -> Export:
    agent = request.agent
    export = Export(target.start.format(slug(agent.name)))
    for member in members(agent, request, export.notes):
        for name, content in _files(member, target):
            if export.files.setdefault(name, content) != content:
                raise SmithyError(f"Two parts of {agent.name} would both be {name}. Rename one.")
        for config, (name, server) in product(target.server_files, member.servers.items()):
            file = next((n for n in reversed(config.names) if (request.root / n).exists()), config.names[0])
            for key, entry in config.entries(name, server, not member.unapproved(name)).items():
                if export.entries.setdefault(f"{file}//{key}", entry) != entry:
                    raise SmithyError(f"{agent.name} has two different servers called {name}. Rename one.")
        for difference in _differences(member, target):
            member.note(difference)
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
    """Write a skill with new front matter. Smithy ignores `allowed-tools`, but others approve tools by it."""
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


def _beyond_served_tools(member: Member) -> Json:
    """Find what `maxCalls` and `sandbox` say about tools other than those that Smithy serves and limits."""
    agent = member.agent
    own, sandbox = {*member.served}, agent.settings.sandbox
    shared = sandbox.model_dump(exclude_defaults=True, exclude={"tools"})
    return {
        "maxCalls": agent.settings.max_calls.keys() - own,
        "sandbox": sandbox.tools.keys() - own or (shared and (member.tools or not own)),
    }


def _differences(member: Member, target: Target) -> Iterator[str]:
    agent, settings = member.agent, member.agent.settings.to_json()
    settings |= _beyond_served_tools(member)
    if lost := [key for key, value in settings.items() if value and key not in (*_TRANSLATED, *target.keeps)]:
        yield f"These settings do not apply there: {', '.join(lost)}."
    tools = (
        *member.tools,
        *(sub.name for sub in agent.subagents if not member.denies(sub.name)),
        "load_skill",
    )
    for action in ("ask", "deny"):
        rules = [r for r in member.rules(action) if r.tool.startswith("mcp__") or any(map(r.covers, tools))]
        if ignored := [
            str(rule) for rule in rules if action not in target.keeps or rule.tool == "load_skill"
        ]:
            yield f"These {action} rules are not enforced there: {', '.join(ignored)}."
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
    yield from _server_differences(member, target)


def _server_differences(member: Member, target: Target) -> Iterator[str]:
    for name, server in member.servers.items():
        if not target.server_files:
            where = server.url or server.command_line
            yield f"A skill cannot bring tools. Add this MCP server by hand: {where}"
            continue
        write = target.server_files[0].entries
        entries = write(name, server, True)
        if len(entries) == 1:  # OpenCode has a second entry, which hides the tools from other agents
            yield f"The project's other agents can also see the tools of the server {name}."
        if flag := member.unapproved(name):
            state = "that tool will ask about it" if write(name, server, False) == entries else "it is off"
            yield f"You have not approved the server {name} (--grant {flag}), so {state}."
        if target is TARGETS["codex"] and "${" in json.dumps(entries):
            yield f"Codex does not fill in the ${{…}} in the server {name}. Edit its entry."
