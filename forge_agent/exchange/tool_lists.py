"""Other tools' tool lists and permissions, as Smithy's. Where the two differ, the stricter reading wins."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from forge_agent.core.builtins import COLLECTIONS, of_kind, with_pattern
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json
from forge_agent.exchange.vocabulary import TOOL_NAMES, misspelling_of, our_tools, plain
from forge_agent.safety.permissions.rules import parse_rule
from forge_agent.tools.mcp.config import tool_prefix

ACTIONS = ("allow", "ask", "deny")
_ASK_BY_DEFAULT = with_pattern("command", "host")
_TAKE_A_PATTERN = (*_ASK_BY_DEFAULT, "read", *of_kind("write"))
_SERVER_TOOL = re.compile(r"mcp__(.+?)(?:__(.+))?|([^/]+)/(.+)")


class Entry(NamedTuple):
    action: str
    name: str  # as the other tool spells it
    pattern: str = "*"


def split_names(value: object, dialect: str) -> list[str]:
    """Split a list, or a text with commas or spaces, into its items."""
    items = [] if value is None else value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise SmithyError(f"Cannot read the list {value!r}. Write names with commas between them.")
    found = []
    for item in map(str, items):
        for piece in re.findall(r"(?:\([^()]*\)|[^,;\n])+", item):
            words = re.findall(r"(?:\([^()]*\)|\S)+", name := piece.strip("[]'\"`- \t"))
            # "Read Grep" is two tools, but "anything except Bash" is not three.
            known = all(our_tools(word.partition("(")[0], dialect) or "__" in word for word in words)
            found += words if known and "*" not in words else [name]
    return list(filter(None, found))


def list_entries(action: str, value: object, dialect: str) -> Iterator[Entry]:
    """Read items such as `Read` and `Bash(git diff:*)`."""
    items = split_names(value, dialect)
    for item in ["*"] if list(map(plain, items)) in (["all"], ["alltools"]) else items:
        name, _, pattern = item.partition("(")
        if " " in name.strip() and (action == "deny" or "*" in items):
            raise SmithyError(f"Cannot tell which tools '{item}' means. Put commas between their names.")
        yield Entry(action, name.strip(), pattern.removesuffix(")") or "*")


def table_entries(table: object) -> Iterator[Entry]:
    """Read OpenCode's `permission`, and its older `tools` of true and false."""
    for name, value in table.items() if isinstance(table, dict) else [("*", table)]:
        for pattern, given in value.items() if isinstance(value, dict) else [("*", value)]:
            action = {"true": "allow", "false": "deny"}.get(plain(given), plain(given))
            if action not in ACTIONS:
                raise SmithyError(f"Cannot read the permission {name}: {given!r}. Write allow, ask or deny.")
            # In OpenCode a star also matches slashes.
            deep = re.sub(r"/\*(?!\*)", "/**/*", str(pattern)) if name in ("read", "edit") else str(pattern)
            yield Entry(action, str(name), deep)


@dataclass
class ToolRules:
    """Another tool's ordered rules. The last that matches a call wins, and no rules means every tool."""

    dialect: str
    notes: list[str]
    entries: list[Entry] = field(default_factory=list)

    def settings(self, servers: Json) -> Json:
        rules: dict[str, list[str]] = {action: [] for action in ACTIONS}
        meanings = {entry.name: our_tools(entry.name, self.dialect) for entry in self.entries}
        tools = [
            tool
            for tool in COLLECTIONS["all"]
            if tool in TOOL_NAMES
            and self._keeps(tool, [entry for entry in self.entries if tool in meanings[entry.name]], rules)
        ]
        kept = {name: self._narrowed(name, server, rules) for name, server in servers.items()}
        unknown = [
            entry
            for entry in self.entries
            if not meanings[entry.name] and _server_tool(entry.name)[0] not in ("*", *servers)
        ]
        for action, name, _ in unknown:
            if action != "allow" and (meant := misspelling_of(name)):  # ignored, it would leave the tool
                raise SmithyError(f"It limits '{name}', which is no tool but looks like {meant}. Correct it.")
        if ignored := ", ".join(dict.fromkeys(entry.name for entry in unknown)):
            self.notes.append(f"Ignored, as Smithy has no such tool: {ignored}.")
        return {"builtinTools": tools, "permissions": rules, "mcpServers": kept}

    def _keeps(self, tool: str, entries: list[Entry], rules: dict[str, list[str]]) -> bool:
        """Say whether the `entries` for `tool` let the agent have it, and if so add its rules to `rules`."""
        default, patterns = "allow", dict[str, str]()
        for action, _, pattern in entries:
            if pattern == "*":
                default, patterns = action, {}
            else:
                patterns[pattern] = action
        if default == "deny" and set(patterns.values()) <= {"deny"}:
            return False
        family = "bash" if tool == "process" else tool
        if default == "deny":
            self.notes.append(f"Where {family} was refused outside {', '.join(patterns)}, it now asks.")
        if default != "allow" and tool not in _ASK_BY_DEFAULT:
            rules["ask"].append(tool)
        for pattern, action in patterns.items():
            if action == "allow" and tool not in _ASK_BY_DEFAULT:
                continue
            if rule := _rule(family, pattern.rstrip("*") if action == "allow" else pattern):
                rules[action].append(rule)
            elif action != "allow":
                rules["ask"].append(family)
                self.notes.append(f"No rule can {action} '{pattern}' alone, so {family} always asks.")
        return True

    def _narrowed(self, name: str, server: Json, rules: dict[str, list[str]]) -> Json:
        mine = [
            (e.action, found[1]) for e in self.entries if (found := _server_tool(e.name))[0] in (name, "*")
        ]
        rules["deny"] += [f"{tool_prefix(name)}__{tool}" for action, tool in mine if action == "deny"]
        wanted = [tool for action, tool in mine if action == "allow"]
        default = [entry.action for entry in self.entries if entry.name == "*"][-1:]
        if "*" in wanted or default != ["deny"]:
            return server
        if not wanted:
            self.notes.append(f"The tool list names no tool of the server {name}, so it gets none of them.")
        return {**server, "tools": [tool for tool in wanted if tool in server.get("tools", wanted)]}


def _server_tool(name: str) -> tuple[str | None, str]:
    found = _SERVER_TOOL.fullmatch(name)
    return (found[1] or found[3], found[2] or found[4] or "*") if found else (None, "")


def _rule(tool: str, pattern: str) -> str | None:
    with suppress(SmithyError):
        if tool in _TAKE_A_PATTERN:
            return str(parse_rule(f"{tool}({pattern.removesuffix(':')})"))
    return None
