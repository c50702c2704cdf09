"""Reading another tool's agent file into Smithy's settings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from forge_agent.agents.folder.settings import Settings
from forge_agent.core.builtins import COLLECTIONS, of_kind
from forge_agent.core.config import Config, Effort
from forge_agent.core.documents import parse, validate
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json
from forge_agent.exchange.pages import GUARD, LIMITS
from forge_agent.exchange.tool_lists import Entry, ToolRules, list_entries, split_names, table_entries
from forge_agent.exchange.vocabulary import TOOL_NAMES, our_model, our_tools, plain, their_name
from forge_agent.tools import patterns
from forge_agent.tools.mcp.config import McpServer

_DENY_ALL = Entry("deny", "*")
_READ_ONLY = [
    Entry("deny", their_name(tool, "claude-code"))
    for tool in TOOL_NAMES
    if tool not in COLLECTIONS["read-only"]
]
_SANDBOX_MODES = ("read-only", "workspace-write", "danger-full-access")
_HOOK_EVENTS = {
    "PreToolUse": "pre_tool",
    "PostToolUse": "post_tool",
    "SessionStart": "run_start",
    "SubagentStart": "run_start",
    "Stop": "run_end",
    "SubagentStop": "run_end",
    "PreCompact": "pre_compact",
}
_LIMITING_KEYS = ("tools", "allowedtools", "disallowedtools", "permission", "permissionmode", "sandboxmode")
_COSMETIC_KEYS = (
    "name",
    "color",
    "mode",
    "license",
    "metadata",
    "version",
    "nicknamecandidates",
    "displayname",
)


class NotAnAgent(SmithyError):
    """A file that was never meant as an agent."""


@dataclass(frozen=True)
class Foreign:
    """An agent as another tool wrote it."""

    path: Path
    kind: str  # the tool's name, or "skill", "blueprint" or "text"
    text: str
    fields: Json
    body: str
    notes: tuple[str, ...] = ()  # what was left out in reading it
    subagents: tuple["Foreign", ...] = ()
    commands: dict[str, str] = field(default_factory=dict)
    output_schema: Json | None = None


def read_settings(source: Foreign, config: Config, notes: list[str]) -> tuple[Json, list[str]]:
    """Return the agent's settings, without its name, and the skills that it names. Note what is left out."""
    notes += source.notes
    if source.kind == "blueprint":
        if "extends" in source.fields:
            raise SmithyError("It extends another agent by a path, which would not hold. Copy both by hand.")
        settings = {key: value for key, value in source.fields.items() if key != "systemPrompt"}
        return settings | {"model": our_model(settings.get("model"), config, notes)}, []
    fields = {plain(key): value for key, value in source.fields.items()}
    if len(fields) < len(source.fields):
        raise SmithyError("It has one key in two spellings. Keep one.")
    _refuse_misplaced_limits(source, fields)
    if fields.pop("kind", None) == "remote":
        raise SmithyError("It is a remote agent: the file holds only its address.")
    if "policy" in fields:
        raise SmithyError("Its `policy` cannot be read, and may limit it. Remove it, then add `permissions`.")
    limits = ToolRules(source.kind if source.kind in ("opencode", "copilot") else "claude-code", notes)
    limits.entries += [*_entries(source, fields, limits.dialect, notes), *_codex_entries(fields, notes)]
    settings = {
        "description": str(fields.pop("description", None) or "").strip(),
        "model": our_model(fields.pop("model", None), config, notes),
        **limits.settings(dict(_servers(fields.pop("mcpservers", None), limits))),
        "maxTurns": _turns(fields),
        "effort": fields.pop("effort") if fields.get("effort") in get_args(Effort) else None,
        "outputSchema": source.output_schema,
        "sandbox": _sandbox(fields.pop("sandboxworkspacewrite", {})),
    }
    _add_hooks(fields.pop("hooks", None) or {}, settings, notes)
    _restore_limits(source, settings, notes)
    skills = [] if source.kind == "codex" else split_names(fields.pop("skills", None), limits.dialect)
    if unused := [key for key in source.fields if plain(key) in fields.keys() - _COSMETIC_KEYS]:
        notes.append(f"Left out, as Smithy has no such setting: {', '.join(unused)}.")
    return compact_settings(settings), skills


def _refuse_misplaced_limits(source: Foreign, fields: Json) -> None:
    """Refuse a limit that is misspelt or badly indented. Ignoring it would give the agent every tool."""
    header = source.text.rstrip().removesuffix(source.body) if source.kind != "codex" else ""
    read = {*fields, *(["tools"] if "mcpservers" in fields else [])}
    for key in re.findall(r"(?m)^[ \t]*([a-z][\w-]*)[ \t]*[:=]", header):
        if plain(key) in _LIMITING_KEYS and plain(key) not in read:
            raise SmithyError(f"Its {key} line cannot be read. Start it at the margin, as `{key}: …`.")
    for key in fields.keys() - _LIMITING_KEYS:
        if close := get_close_matches(key, _LIMITING_KEYS, cutoff=0.8):
            raise SmithyError(f"'{key}' is not a setting, but looks like {close[0]}. Correct it.")


def _entries(source: Foreign, fields: Json, dialect: str, notes: list[str]) -> Iterator[Entry]:
    """Read the tool lists and permissions, and remove their keys from `fields`."""
    lists = [fields.pop(key) for key in ("tools", "allowedtools") if key in fields]
    if lists[1:] and lists[0] != lists[1]:
        raise SmithyError("Its `tools` and `allowed-tools` differ. Keep one.")
    if source.kind == "text" or (source.kind == "skill" and not lists and LIMITS not in source.text):
        notes.append("It names no tools, so it is read-only. To let it do more, set `toolCollection`.")
        yield from _READ_ONLY
    for tools in lists[:1]:
        if not isinstance(tools, dict):
            yield from [_DENY_ALL, *list_entries("allow", tools, dialect)]
        elif tools.get("write") is False:  # in OpenCode, that turns off edit too
            yield from [Entry("deny", "edit"), *table_entries(tools), Entry("deny", "write")]
        else:
            yield from table_entries(tools)
    if source.kind == "skill":
        yield from list_entries("allow", "Read, Grep, Glob", dialect)
    yield from list_entries("deny", fields.pop("disallowedtools", None), dialect)
    if "permission" in fields:
        yield from table_entries(fields.pop("permission"))
    asking = fields.pop("permissionmode", "default")
    if plain(fields.pop("readonly", False)) != "false" or plain(asking) == "plan":
        yield from _READ_ONLY
    elif asking != "default":
        notes.append(f"Left out permissionMode {asking}: Smithy's own permissions apply.")


def _codex_entries(fields: Json, notes: list[str]) -> Iterator[Entry]:
    if (mode := str(fields.pop("sandboxmode", "workspace-write"))) not in _SANDBOX_MODES:
        raise SmithyError(f"Cannot read sandbox_mode '{mode}'. Choose from: {', '.join(_SANDBOX_MODES)}.")
    if mode == "read-only":
        yield from _READ_ONLY
    if mode == "danger-full-access":
        notes.append("It had no sandbox. Here it has one, which `sandbox` in agent.json can open.")
    if fields.pop("websearch", None) in ("disabled", False):
        yield Entry("deny", "websearch")
    if fields.get("features", {}).get("shell_tool") is False:
        yield Entry("deny", "bash")


def _servers(given: Any, limits: ToolRules) -> Iterator[tuple[str, Json]]:
    """Read MCP servers as Claude Code, Copilot, Codex or Gemini CLI writes them."""
    for item in given if isinstance(given, list) else [given or {}]:
        if not isinstance(item, dict):
            limits.notes.append(f"Left out the MCP server {item}, which the file names but does not define.")
            continue
        for name, server in item.items():
            variables = {header: f"${{{v}}}" for header, v in server.get("env_http_headers", {}).items()}
            if token := server.get("bearer_token_env_var"):
                variables["Authorization"] = f"Bearer ${{{token}}}"
            lists = (server[key] for key in ("enabled_tools", "include_tools", "tools") if key in server)
            tools = next(lists, ["*"])
            denied = (*server.get("disabled_tools", ()), *server.get("exclude_tools", ()))
            ours = {
                **{key: server[key] for key in ("command", "url") if key in server},
                **({"url": server["http_url"]} if "http_url" in server else {}),
                "type": "sse" if server.get("type") == "sse" else None,
                "args": list(map(_text, server.get("args", ()))),
                "env": {v: f"${{{v}}}" for v in server.get("env_vars", ())} | _texts(server.get("env", {})),
                "headers": _texts(server.get("headers", server.get("http_headers", {}))) | variables,
            }
            limits.entries = [_gemini_entry(entry, name) for entry in limits.entries]
            limits.entries += [Entry("deny", f"{name}/{tool}") for tool in denied]
            if server.get("enabled", True):
                checked = validate(McpServer, ours, Path(f"mcpServers.{name}"))
                allowed = {} if "*" in tools else {"tools": tools}
                yield name, checked.model_dump(mode="json", exclude_defaults=True) | allowed


def _gemini_entry(entry: Entry, server: str) -> Entry:
    """Respell Gemini CLI's `mcp_server_tool` and `mcp_*` as `server/tool`."""
    found = re.fullmatch(rf"mcp_(?:{re.escape(server)}_(.+)|\*)", entry.name)
    return entry._replace(name=f"{server}/{found[1]}" if found[1] else "mcp__*") if found else entry


def _text(value: object) -> str:
    """Rewrite GitHub's `${{ secrets.NAME }}` and VS Code's `${env:NAME}` as `${NAME}`."""
    return re.sub(r"\$\{\{\s*\w+\.(\w+)\s*\}\}|\$\{env:(\w+)\}", r"${\1\2}", str(value))


def _texts(table: Json) -> Json:
    return {key: _text(value) for key, value in table.items()}


def _turns(fields: Json) -> object:
    given = [fields.pop(key) for key in ("maxturns", "steps", "maxsteps") if key in fields]
    return next(
        (int(turns) if str(turns).isdecimal() and int(turns) else str(turns) for turns in given), None
    )


def _sandbox(table: Json) -> Json:
    return _without_empty({"network": table.get("network_access"), "write": table.get("writable_roots")})


def _add_hooks(events: Json, settings: Json, notes: list[str]) -> None:
    for event, group in ((event, group) for event, groups in events.items() for group in groups):
        if GUARD in str(group):  # an exported rule, which `_restore_limits` brings back
            continue
        tools = [
            tool for tool in settings["builtinTools"] if _matches(str(group.get("matcher") or "*"), tool)
        ]
        if event == "PreToolUse":  # a guard that misreads its input would let everything through
            settings["permissions"]["ask"] += [tool for tool in tools if tool in of_kind("write")]
        on_tools = event.endswith("ToolUse") and group.get("matcher") not in (None, "", "*", ".*")
        for hook in group.get("hooks", [group]):
            if event not in _HOOK_EVENTS or "command" not in hook or "if" in hook or (on_tools and not tools):
                notes.append(f"Left out a {event} hook, as Smithy has no such hook.")
                continue
            ours = {"event": _HOOK_EVENTS[event], "command": hook["command"], "tools": on_tools and tools}
            settings.setdefault("hooks", []).append(_without_empty(ours))
            notes.append("Its hooks get `tool` and `arguments` here, not `tool_input`. Check their scripts.")


def _matches(matcher: str, tool: str) -> bool:
    """Test a hook's matcher, which is names separated by bars, or else a regular expression."""
    if re.fullmatch(r"[\w|, -]+|\*", matcher):
        return any(tool in our_tools(name, "claude-code") for name in re.split("[|,]", matcher))
    try:
        return bool(patterns.matcher(matcher)(their_name(tool, "claude-code")))
    except SmithyError:
        raise SmithyError(f"Cannot read the hook matcher '{matcher}'. Correct it.") from None


def _restore_limits(source: Foreign, settings: Json, notes: list[str]) -> None:
    """Put back the limits that an export could not express."""
    if not (found := re.search(rf"(?m)^{LIMITS}(.*)", source.text)):
        return
    limits = validate(Settings, parse(found[1], source.path.with_suffix(".json")), source.path)
    if lost := [tool for tool in settings["builtinTools"] if tool not in (limits.builtin_tools or ())]:
        settings["builtinTools"] = [tool for tool in settings["builtinTools"] if tool not in lost]
        notes.append(f"Left out, by its smithy-limits comment: {', '.join(lost)}.")
    settings["permissions"]["ask"] += limits.permissions.ask
    settings["permissions"]["deny"] += limits.permissions.deny
    settings["maxTurns"] = settings["maxTurns"] or limits.to_json().get("maxTurns")
    settings["maxCost"] = limits.max_cost


def compact_settings(settings: Json) -> Json:
    """Choose the smallest collection that holds its tools, and drop the empty keys."""
    tools = tuple(settings.pop("builtinTools"))
    collection = "read-only" if set(tools) <= set(COLLECTIONS["read-only"]) else "coding"
    rules = _without_empty(
        {action: list(dict.fromkeys(rules)) for action, rules in settings["permissions"].items()}
    )
    narrowed = {} if tools == COLLECTIONS[collection] else {"builtinTools": tools}
    return _without_empty(settings | {"permissions": rules}) | {"toolCollection": collection} | narrowed


def _without_empty(table: Json) -> Json:
    return {key: value for key, value in table.items() if value}
