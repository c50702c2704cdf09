"""The spelling of a permission rule: `tool`, or `tool(pattern)`."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from forge_agent.core.builtins import BUILTINS, COLLECTIONS, of_kind, with_pattern
from forge_agent.core.errors import SmithyError, suggestion

BLANKS = " \t\n"  # what separates words for the shell; str.strip() would take more

_COMMAND_TOOLS = with_pattern("command")
_PATH_TOOLS = with_pattern("path")
_TAKE_A_PATTERN = with_pattern("command", "path", "host")
_UNLIKELY_PATH = re.compile(r"""^["'].*["']$|, |\\\w""")
_BUILT_IN = (*COLLECTIONS["all"], "load_skill")  # spelt in any letter case
_ANYTHING_MORE = (" *", ":*")
_RULE = re.compile(r"([\w-]+?)(?:__\*)?(?: *\((.*)\))?", re.DOTALL | re.ASCII)


@dataclass(frozen=True)
class Rule:
    tool: str
    pattern: str | None = None  # None covers every call

    def __str__(self) -> str:
        if self.pattern is None:
            return self.tool
        # Parsing drops one final star, so a command that really ends in one gets a spare.
        spare = self.tool in _COMMAND_TOOLS and f" {self.pattern}".endswith(_ANYTHING_MORE)
        return f"{self.tool}({self.pattern}{' *' if spare else ''})"

    @property
    def excepts(self) -> bool:
        """`edit(!docs/**)` asks for, or denies, every edit but those."""
        return self.tool in of_kind("write") and (self.pattern or "").startswith("!")

    def covers(self, tool: str) -> bool:
        """Whether this rule speaks of `tool`."""
        if self.tool.startswith("mcp__"):
            return f"{tool}__".startswith(f"{self.tool}__")
        family = "edit" if self.tool == "write" and self.pattern else self.tool
        return tool == family or (tool in BUILTINS and BUILTINS[tool].covered_by == family)


def parse_rule(text: str, *, typed: bool = False) -> Rule:
    """In one that was `typed` into a file, a path that could hardly match anything is refused."""
    found = _RULE.fullmatch(text.strip())
    if not found:
        raise SmithyError(
            f"'{text}' is not a rule. Write a tool's name, alone or with a pattern: "
            "my_tool, bash(git status), edit(docs/**), webfetch(example.com)."
        )
    tool = found[1].lower() if found[1].lower() in _BUILT_IN else found[1]
    pattern = "*" if found[2] is None else found[2].strip(BLANKS)
    if pattern == "*":
        return Rule(tool)
    if tool not in _TAKE_A_PATTERN:
        remedy = suggestion(tool, _TAKE_A_PATTERN, f"Write just '{tool}'.")
        raise SmithyError(f"The rule '{text}' has a pattern, but {tool} takes none. {remedy}")
    if tool in _COMMAND_TOOLS and pattern.endswith(_ANYTHING_MORE):
        pattern = pattern[:-2].rstrip(BLANKS)
    if not pattern:
        raise SmithyError(f"The rule '{text}' has an empty pattern. To cover every call, write '{tool}'.")
    if typed and tool in _PATH_TOOLS and _UNLIKELY_PATH.search(pattern):
        raise SmithyError(
            f"The rule '{text}' must hold one path, with no quotes and with / between folders. "
            "For a comma in a name, write [,]."
        )
    return Rule(tool, _host_pattern(pattern) if tool in with_pattern("host") else pattern)


def allow_flags(rules: Iterable[str]) -> str:
    return " ".join(f"--allow {shlex.quote(rule)}" for rule in rules)


def host_name(host: str) -> str:
    """A host as rules spell it: lower case, no final dot, an IPv6 address in brackets."""
    return f"[{host.lower()}]" if ":" in host else host.lower().rstrip(".")


def _host_pattern(pattern: str) -> str:
    try:
        url = urlsplit("//" + re.sub(r"^(domain:|https?://)", "", pattern, flags=re.IGNORECASE))
        if url.hostname and url.path in ("", "/", "/*", "/**") and not url.query:
            return host_name(url.hostname.encode("idna").decode()) + (f":{url.port}" if url.port else "")
    except ValueError:
        pass
    raise SmithyError(f"'{pattern}' is not a host. Write webfetch(example.com) or webfetch(*.example.com).")
