"""What other tools call Smithy's tools and models."""

import re
from difflib import get_close_matches
from fnmatch import fnmatchcase

from forge_agent.core.config import Config
from forge_agent.core.errors import SmithyError
from forge_agent.gateway.catalog import resolve

_COLUMNS = ("claude-code", "opencode", "copilot")
# Each built-in tool's name in those three, then other spellings that are read but never written.
# A tool that they do not have needs no row: an export says that it is left out, and no import gets it.
TOOL_NAMES: dict[str, tuple[str, ...]] = {
    "read": ("Read", "read", "read", "readfile readmanyfiles notebookread view"),
    "ls": ("Glob", "list", "search", "ls listdirectory codebase"),
    "grep": ("Grep", "grep", "search", "textsearch grepsearch searchfilecontent codebase"),
    "find": ("Glob", "glob", "search", "find filesearch codebase"),
    "webfetch": ("WebFetch", "webfetch", "web", "fetch"),
    "websearch": ("WebSearch", "websearch", "web", "googlewebsearch"),
    "write": ("Write", "edit", "edit", "createfile writefile editfiles patch"),
    "edit": ("Edit", "edit", "edit", "multiedit replace editfiles patch"),
    "bash": ("Bash", "bash", "execute", "shell powershell runcommands runinterminal runshellcommand"),
    "process": ("Bash", "bash", "execute", "shell powershell runcommands runinterminal runshellcommand"),
    "todo_set": ("TodoWrite", "todowrite", "todo", "todos writetodos taskcreate taskupdate"),
    "todo_read": ("TodoWrite", "todowrite", "todo", "todos writetodos todoread tasklist taskget"),
}
FAMILIES = {"haiku": "fast", "sonnet": "balanced", "opus": "strong", "fable": "strong"}


def plain(name: object) -> str:
    """Give one spelling for `disallowedTools`, `disallowed-tools` and `Disallowed_Tools`."""
    return re.sub(r"[\s_-]", "", str(name)).lower()


def their_name(tool: str, dialect: str) -> str:
    return TOOL_NAMES[tool][_COLUMNS.index(dialect)]


def our_tools(name: str, dialect: str) -> list[str]:
    """List the built-in tools that `name` means. It may hold a wildcard, or be like `edit/editFiles`."""
    group, slash, member = plain(name).rpartition("/")
    if slash and group not in ("read", "search", "edit", "execute", "web", "runcommands"):
        return []
    exact = [tool for tool in TOOL_NAMES if fnmatchcase(plain(their_name(tool, dialect)), member)]
    loose = [tool for tool, row in TOOL_NAMES.items() if member in " ".join(row).lower().split()]
    return our_tools(group, dialect) if slash and member == "*" else exact or loose


def misspelling_of(name: str) -> str | None:
    known = {plain(spelling): spelling for row in TOOL_NAMES.values() for spelling in reversed(row[:2])}
    return next((known[close] for close in get_close_matches(plain(name), known, cutoff=0.75)), None)


def our_model(model: object, config: Config, notes: list[str]) -> str:
    name = str(model[0] if isinstance(model, list) and model else model or "inherit").strip()
    if name.lower() in (*FAMILIES, "inherit"):
        return FAMILIES.get(name.lower(), "balanced")
    try:
        resolve(name, config)
    except SmithyError:
        tier = next((tier for family, tier in FAMILIES.items() if family in name.lower()), "balanced")
        provider = {"gemini": "gemini", "gpt": "openai"}.get(name.partition("-")[0])
        hint = f" To keep it, set `model` to {provider}/{name}." if provider else ""
        notes.append(f"The model '{name}' is unknown or retired, so it uses the {tier} tier.{hint}")
        return tier
    return name
