"""Changing one entry of a JSON, JSONC or TOML file, and keeping its comments, order and other entries."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import Any

from forge_agent.core.documents import parse
from forge_agent.core.errors import SmithyError

_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?\*/", re.DOTALL)
_SPARE_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])")
_KEY = re.compile(rf"\s*,?\s*({_STRING})\s*:\s*")


def read_entry(text: str, path: Path, section: str, key: str) -> Any:
    toml = path.suffix == ".toml"
    data = (
        parse(text, path)
        if toml
        else parse(_blank(_SPARE_COMMA, _without_comments(text)), path.with_suffix(".json"))
    )
    if not isinstance(data, dict) or not isinstance(data.get(section, {}), dict):
        raise SmithyError(f"In {path}, '{section}' is not a table, so nothing can be added to it.")
    return data.get(section, {}).get(key)


def with_entry(text: str, path: Path, section: str, key: str, value: object) -> str:
    """Set an entry, or remove it if `value` is None. `read_entry` must have accepted the text."""
    if path.suffix == ".toml":
        return _with_toml_entry(text, section, key, value)
    text = text if _without_comments(text).strip() else f"{text}{{\n}}\n"
    root = _without_comments(text).index("{")
    opening = next((start for name, _, start, _ in _members(text, root) if name == section), None)
    if opening is None:
        return _insert(text, root, section, {key: value}, "  ")
    for name, first, _, end in _members(text, opening):
        if name == key:
            text = _remove(text, first, end)
    return text if value is None else _insert(text, opening, key, value, "    ")


def _with_toml_entry(text: str, section: str, key: str, value: object) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    table = document.get(section, {})
    table.pop(key, None)
    if value is None:
        return tomlkit.dumps(document)
    if isinstance(table, tomlkit.items.InlineTable):
        table[key] = value
        return tomlkit.dumps(document)
    # At the end: tomlkit would put a table among dotted keys, where it swallows the keys below it.
    return f"{tomlkit.dumps(document).rstrip()}\n\n{tomlkit.dumps({section: {key: value}})}".lstrip()


def _blank(pattern: re.Pattern[str], text: str) -> str:
    """Replace what `pattern` finds outside strings with spaces, so that every position stays the same."""
    return pattern.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)


def _without_comments(text: str) -> str:
    return _blank(_COMMENT, text)


def _members(text: str, opening: int) -> Iterator[tuple[str, int, int, int]]:
    """Yield each member of the object at `opening`: name, key's start, value's start, and value's end."""
    strict, end = _blank(_SPARE_COMMA, _without_comments(text)), opening + 1
    while found := _KEY.match(strict, end):
        end = json.JSONDecoder().raw_decode(strict, found.end())[1]
        yield json.loads(found[1]), found.start(1), found.end(), end


def _insert(text: str, opening: int, key: str, value: object, margin: str) -> str:
    member = indent(f"{json.dumps(key)}: {json.dumps(value, indent=2, ensure_ascii=False)}", margin)
    comma = "," if any(_members(text, opening)) else ""
    return f"{text[: opening + 1]}\n{member}{comma}{text[opening + 1 :]}"


def _remove(text: str, first: int, end: int) -> str:
    before, after = _without_comments(text)[:first].rstrip(), _without_comments(text)[end:].lstrip()
    comma = len(text) - len(after) if after[0] == "," else len(before) - 1
    if text[comma] == ",":
        text = f"{text[:comma]}\0{text[comma + 1 :]}"  # marked, not cut, so that the positions hold
    return (re.sub(r"\n[ \t]*\Z", "", text[:first]) + text[end:]).replace("\0", "")
