"""The spelling of a permission rule: `tool`, `tool(pattern)` or `tool(conditions on its arguments)`."""

import glob
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from forge_agent.core.builtins import BUILTINS, COLLECTIONS, of_kind, with_pattern
from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.safety.permissions.conditions import Condition, parse_conditions

BLANKS = " \t\n"  # what separates words for the shell; str.strip() would take more

_COMMAND_TOOLS = with_pattern("command")
_PATH_TOOLS = with_pattern("path")
_TAKE_A_PATTERN = with_pattern("command", "path", "host")
# Spellings that would match no file that their writer had in mind, and what to write instead.
_PATH_MISTAKES = {
    r"""^["'`].*["'`]$|, |\\\w""": (
        "one path, with no quotes and with / between folders. For a comma in a name, write [,]"
    ),
    r"[,;|]|\)\s*\w+\(": "one path. Write a rule for each, or {a,b}. For a comma in a name, write [,]",
    r"^(\$\{?[A-Z_]+\}?|%\w+%|~\w+)(/|$)": "a path. Variables are not filled in: write ~/ for home",
    r"^(file|path|file_path)\s*[:=]|:\*$": "just a path, such as docs/** or *.pem",
    r"^!": "a path. Only edit(!path) can leave something out. For a name that starts with !, write ./!name",
}
_SETS_AND_CHOICES = re.compile(r"\[[^\]]*\]|(?<!\$)\{[^{} ]*\}|\\\W")
_LIST_OF_COMMANDS = re.compile(r"""^[^\s"']*,|^[^"']*(\s\w\S*, |\)\s*\w+\()""")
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
        # Parsing drops one final star, so add another to a command that really ends in one.
        spare = self.tool in _COMMAND_TOOLS and f" {self.pattern}".endswith(_ANYTHING_MORE)
        return f"{self.tool}({self.pattern}{' *' if spare else ''})"

    @property
    def excepts(self) -> bool:
        """`edit(!docs/**)` asks for, or denies, every edit but those."""
        return self.tool in of_kind("write") and (self.pattern or "").startswith("!")

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """What a rule for an own or MCP tool asks of a call's arguments."""
        return parse_conditions(self.pattern) if self.pattern and self.tool not in _TAKE_A_PATTERN else ()

    def covers(self, tool: str) -> bool:
        """Say whether this rule applies to `tool`, whatever its pattern."""
        if self.tool.startswith("mcp__"):
            return f"{tool}__".startswith(f"{self.tool}__")
        family = "edit" if self.tool == "write" and self.pattern else self.tool
        return tool == family or (tool in BUILTINS and BUILTINS[tool].covered_by == family)


def parse_rule(text: str, *, typed: bool = False) -> Rule:
    """Read a rule. If a person `typed` it into a file, refuse a pattern that cannot mean what it seems to."""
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
        return Rule(tool, _conditions(text, tool, pattern))
    if tool in _COMMAND_TOOLS and pattern.endswith(_ANYTHING_MORE):
        pattern = pattern[:-2].rstrip(BLANKS)
    if not pattern:
        raise SmithyError(f"The rule '{text}' has an empty pattern. To cover every call, write '{tool}'.")
    if typed:
        _refuse_mistakes(text, Rule(tool, pattern))
    return Rule(tool, _host_pattern(pattern) if tool in with_pattern("host") else pattern)


def _conditions(text: str, tool: str, pattern: str) -> str:
    """Spell the conditions in one way, so that equal rules compare equal."""
    if tool in _BUILT_IN:
        raise SmithyError(f"The rule '{text}' has a pattern, but {tool} takes none. Write just '{tool}'.")
    try:
        return ", ".join(map(str, parse_conditions(pattern)))
    except ValueError:
        raise SmithyError(
            f"The rule '{text}' does not test an argument. Write just '{tool}', or conditions such as "
            f"{tool}(amount<=50, currency=EUR|USD). {suggestion(tool, _TAKE_A_PATTERN, '')}".strip()
        ) from None


def _refuse_mistakes(text: str, rule: Rule) -> None:
    pattern = rule.pattern or ""
    if rule.tool in _COMMAND_TOOLS and _LIST_OF_COMMANDS.search(pattern):
        raise SmithyError(
            f"The rule '{text}' must hold one command. Write a rule for each, or quote the comma."
        )
    if rule.tool in _PATH_TOOLS:
        plain = pattern.removeprefix("!") if rule.excepts else pattern
        while _SETS_AND_CHOICES.search(plain):
            plain = _SETS_AND_CHOICES.sub("_", plain)
        for slip, wanted in _PATH_MISTAKES.items():
            if re.search(slip, plain):
                raise SmithyError(f"The rule '{text}' must hold {wanted}.")


def allow_flags(rules: Iterable[str]) -> str:
    return " ".join(f"--allow {shlex.quote(rule)}" for rule in rules)


def path_pattern(path: Path, project: Path) -> str:
    """Spell a path as a rule's pattern. One in the project matches in a copy of the project too."""
    spelt = f"./{path.relative_to(project)}" if path.is_relative_to(project) else str(path)
    return re.sub(r"""[,;|{}()"'`]""", "?", glob.escape(spelt))


def host_name(host: str) -> str:
    """Spell a host as rules do: lower case, no final dot, an IPv6 address in brackets."""
    return f"[{host.lower()}]" if ":" in host else host.lower().rstrip(".")


def _host_pattern(pattern: str) -> str:
    try:
        url = urlsplit("//" + re.sub(r"^(domain:|https?://)", "", pattern, flags=re.IGNORECASE))
        one_host = not re.search(r"""[\s,;|"'{}()!]""", pattern)
        if url.hostname and one_host and url.path in ("", "/", "/*", "/**") and not url.query:
            return host_name(url.hostname.encode("idna").decode()) + (f":{url.port}" if url.port else "")
    except ValueError:
        pass
    raise SmithyError(f"'{pattern}' is not one host. Write webfetch(example.com) or webfetch(*.example.com).")
