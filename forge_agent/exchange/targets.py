"""How each other tool writes an agent, a command and an MCP server."""

import json
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from forge_agent.agents.folder.pages import POSITION, Page
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json
from forge_agent.exchange.member import Member
from forge_agent.exchange.pages import GUARD, page
from forge_agent.exchange.servers import (
    claude_server,
    codex_server,
    copilot_server,
    opencode_server,
    vscode_server,
)
from forge_agent.exchange.vocabulary import our_tools, their_name
from forge_agent.safety.permissions.rules import Rule
from forge_agent.tools.mcp.config import McpServer

MAX_COPILOT_CHARS = 30_000
_OPENCODE_PROVIDERS = ("anthropic/", "openai/", "openrouter/")


@dataclass(frozen=True)
class ServerFile:
    """A config file in which another tool lists MCP servers."""

    names: tuple[str, ...]  # each name that it may have, the usual one first
    # Makes the file's entries from a server's name, the server, and whether it is approved.
    entries: Callable[[str, McpServer, bool], Json]


@dataclass(frozen=True)
class Target:
    agent_file: str
    agent: Callable[[Member], str]
    skills: str  # their folder
    start: str  # how to use the result
    command_file: str = ""  # without one, a command becomes a skill
    command: Callable[[Page, str], str] = lambda command, agent: ""
    server_files: tuple[ServerFile, ...] = ()
    keeps: tuple[str, ...] = ()  # the settings that it can express, besides tools and servers


def _tool_names(member: Member, dialect: str) -> list[str]:
    names = list(dict.fromkeys(their_name(tool, dialect) for tool in member.tools))
    for name in names:
        if extra := [tool for tool in our_tools(name, dialect) if tool not in member.tools]:
            member.note(f"The tool {name} also does the work of {', '.join(extra)}, which it lacks here.")
    return names


def _server_tools(member: Member, form: str) -> list[str]:
    return [
        form.format(name, tool)
        for name, server in member.servers.items()
        for tool in (("*",) if server.tools is None else server.tools)
        if not member.denies(f"mcp__{name}__{tool}")
    ]


def _model(member: Member, spellings: dict[str, str]) -> str | None:
    """Name the model as the target does. `spellings` maps each prefix that it knows to its own."""
    model = member.agent.settings.model
    prefix = next((prefix for prefix in spellings if model.startswith(prefix)), None)
    if prefix is None and model != "balanced":
        member.note(f"It runs on the session's model, not on {model}.")
    return None if prefix is None else spellings[prefix] + model.removeprefix(prefix)


def _turns(member: Member) -> int | None:
    return member.agent.settings.to_json().get("maxTurns")


def _claude_agent(member: Member) -> str:
    agent = member.agent
    skills = ["Skill"] if agent.skills else []
    subagents = [f"Agent({', '.join(member.subagents)})"] if member.subagents else []
    if subagents:
        member.note("Only under `claude --agent` is it held to its own subagents.")
    tiers = {"fast": "haiku", "balanced": "sonnet", "strong": "opus"}
    if guards := list(_claude_guards(member)):
        member.note(
            "Its ask and deny rules are hooks, which Claude Code runs only in a folder that you trust."
        )
    tools = [*_tool_names(member, "claude-code"), *skills, *subagents, *_server_tools(member, "mcp__{}__{}")]
    fields: Json = {
        "name": member.name,
        "description": agent.description,
        "tools": ", ".join(tools) or [],
        "model": _model(member, {**tiers, "anthropic/": "", "claude-": "claude-"}),
        "maxTurns": _turns(member),
        "hooks": {"PreToolUse": guards} if guards else None,
    }
    return page(fields, agent.instructions, member.limits_comment)


def _claude_guards(member: Member) -> Iterator[Json]:
    """Write the rules as hooks in the agent's file. In settings.json they would apply to every agent."""
    for action, rule in [(kind, rule) for kind in ("ask", "deny") for rule in member.portable_rules(kind)]:
        verdict = {"permissionDecision": action, "permissionDecisionReason": f"{GUARD}: {action} {rule}"}
        answer = json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **verdict}})
        hook = {"type": "command", "command": f"printf %s {shlex.quote(answer)}"}
        pattern = {"bash": "{} *", "process": "{} *", "webfetch": "domain:{}"}.get(rule.tool, "{}")
        builtin = {their_name(tool, "claude-code") for tool in member.tools if rule.covers(tool)}
        for name in sorted(builtin) or ([f"{rule.tool}(__.*)?"] if rule.tool.startswith("mcp__") else []):
            only = f"{name}({pattern.format(rule.pattern)})" if rule.pattern else name
            yield {"matcher": name, "hooks": [{**hook, "if": only} if builtin else hook]}
        if rule.tool in member.subagents:
            yield {"matcher": "Agent", "hooks": [hook]}


def _opencode_agent(member: Member) -> str:
    table = {
        name: {"*": "allow"} for name in (*_tool_names(member, "opencode"), *_server_tools(member, "{}_{}"))
    }
    table |= {name: {"*": "ask"} for name in ("bash", "webfetch") if name in table}
    if "read" in table:
        table["read"] |= {"*.env": "ask", "*.env.*": "ask"}
    if member.agent.skills:
        table["skill"] = {"*": "allow"}
    if member.subagents:
        table["task"] = {"*": "deny"} | dict.fromkeys(member.subagents, "allow")
    for action in ("allow", "ask", "deny"):  # the last match wins
        for rule in member.portable_rules(action):
            for name, pattern in _opencode_patterns(member, rule, action):
                earlier = {
                    key: value for key, value in table.get(name, {}).items() if pattern not in ("*", key)
                }
                table[name] = {**earlier, pattern: action}
    permission = {name: rules["*"] if list(rules) == ["*"] else rules for name, rules in table.items()}
    fields = {
        "description": member.agent.description,
        "mode": "subagent" if member.is_subagent else "all",
        "model": _model(member, {"claude-": "anthropic/claude-"} | {p: p for p in _OPENCODE_PROVIDERS}),
        "steps": _turns(member),
        "permission": {"*": "deny", **permission},
    }
    return page(fields, member.agent.instructions, member.limits_comment)


def _opencode_patterns(member: Member, rule: Rule, action: str) -> Iterator[tuple[str, str]]:
    if rule.tool.startswith("mcp__") and action != "allow":
        server, _, tool = rule.tool.removeprefix("mcp__").partition("__")
        offered = [name for name in _server_tools(member, "{}_{}") if name.startswith(f"{server}_")]
        narrow = (
            [f"{server}_{tool}"]
            if action == "deny" or {f"{server}_{tool}", f"{server}_*"} & {*offered}
            else []
        )
        yield from ((name, "*") for name in (narrow if tool else offered))
    if rule.tool in member.subagents and action == "ask":
        yield "task", rule.tool
    for name in dict.fromkeys(their_name(tool, "opencode") for tool in member.tools if rule.covers(tool)):
        if name == "bash" and rule.pattern:
            yield name, f"{rule.pattern} *" if action == "allow" else f"*{'*'.join(rule.pattern.split())}*"
        elif name in ("read", "edit") and rule.pattern:
            path = rule.pattern.removeprefix("./").replace("**/", "").strip("/")
            yield from [] if action == "allow" else [(name, f"*{path}"), (name, f"*{path}/*")]
        elif rule.pattern is None and (action != "allow" or name in ("bash", "webfetch")):
            yield name, "*"
        elif rule.pattern and action != "allow":
            member.note(f"The rule {rule} does not bind its {name} tool.")


def _codex_agent(member: Member) -> str:
    import tomlkit

    lacking = [tool for tool in ("read", "write", "edit", "bash") if tool not in member.tools]
    writes = of_kind("write", "shell") & {*member.tools}
    member.note("Codex has no tool list, and gives an agent the session's tools and even its sandbox mode.")
    if lacking:
        member.note(f"So it gains what the session has of: {', '.join(lacking)}.")
    fields = {
        "name": member.name,
        "description": member.agent.description,
        "model": _model(member, {"openai/": ""}),
        "sandbox_mode": "workspace-write" if writes else "read-only",
        "web_search": None if "websearch" in member.tools else "disabled",
        "developer_instructions": tomlkit.string(member.agent.instructions, multiline=True),
    }
    return member.limits_comment + tomlkit.dumps({key: value for key, value in fields.items() if value})


def _copilot_agent(member: Member) -> str:
    agent = member.agent
    if len(agent.instructions) > MAX_COPILOT_CHARS:
        raise SmithyError(
            f"Copilot takes {MAX_COPILOT_CHARS:,} characters of instructions. Move some to a skill."
        )
    _model(member, {})  # only for its note: Copilot is given no model
    tools = [*_tool_names(member, "copilot"), *_server_tools(member, "{}/{}")]
    if member.servers:
        member.note("Its servers are set up for VS Code and Copilot CLI. The cloud agent keeps its own list.")
    if member.subagents:
        member.note("Only in VS Code is it held to its own subagents.")
    fields = {
        "name": member.name,
        "description": agent.description,
        "tools": [*tools, "agent"] if member.subagents else tools,
        "agents": member.subagents or None,
    }
    return page(fields, agent.instructions, member.limits_comment)


def _skill_agent(member: Member) -> str:
    member.note("A skill limits nothing: it has the tools, model and permissions of whoever loads it.")
    fields = {"name": member.name, "description": member.agent.description[:1024]}
    return page(fields, member.agent.instructions, member.limits_comment)


def _claude_command(command: Page, agent: str) -> str:
    return page({"description": command.description, "context": "fork", "agent": agent}, command.body)


def _opencode_command(command: Page, agent: str) -> str:
    body = POSITION.sub(lambda found: f"${int(found[1] or found[2]) + 1}", command.body)  # counted from one
    return page({"description": command.description, "agent": agent}, body)


def _copilot_command(command: Page, agent: str) -> str:
    body = POSITION.sub(r"${input:arguments\1\2}", command.body).replace("$ARGUMENTS", "${input:arguments}")
    return page({"description": command.description, "agent": agent}, body)


TARGETS = {
    "claude-code": Target(
        ".claude/agents/{}.md",
        _claude_agent,
        ".claude/skills",
        "claude --agent {}",
        ".claude/commands/{}.md",
        _claude_command,
        (ServerFile((".mcp.json",), claude_server),),
        ("maxTurns", "ask", "deny"),
    ),
    "opencode": Target(
        ".opencode/agents/{}.md",
        _opencode_agent,
        ".opencode/skills",
        "opencode --agent {}",
        ".opencode/commands/{}.md",
        _opencode_command,
        (ServerFile(("opencode.json", "opencode.jsonc"), opencode_server),),
        ("maxTurns", "allow", "ask", "deny"),
    ),
    "codex": Target(
        ".codex/agents/{}.toml",
        _codex_agent,
        ".agents/skills",
        "ask Codex to spawn the agent {}",
        server_files=(ServerFile((".codex/config.toml",), codex_server),),
    ),
    "copilot": Target(
        ".github/agents/{}.agent.md",
        _copilot_agent,
        ".github/skills",
        "pick {} from Copilot's agents",
        ".github/prompts/{}.prompt.md",
        _copilot_command,
        (ServerFile((".vscode/mcp.json",), vscode_server), ServerFile((".github/mcp.json",), copilot_server)),
    ),
    "skill": Target(".agents/skills/{}/SKILL.md", _skill_agent, ".agents/skills", "ask for the skill {}"),
}
