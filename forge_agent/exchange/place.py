"""Putting an export into a project, all of it or none, and leaving the rest of each config file as it was."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent
from typing import Any

import tomlkit

from forge_agent.agents.folder.files import Files, put
from forge_agent.core.documents import parse, read_source
from forge_agent.core.errors import SmithyError

_STRING = r'"(?:[^"\\]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?\*/", re.DOTALL)
_SPARE_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])")
_KEY = re.compile(rf"\s*,?\s*({_STRING})\s*:\s*")


def read_entry(text: str, path: Path, section: str, key: str) -> Any:
    toml = path.suffix == ".toml"
    data = parse(text, path) if toml else parse(_blank(_SPARE_COMMA, _code(text)), path.with_suffix(".json"))
    if not isinstance(data, dict) or not isinstance(data.get(section, {}), dict):
        raise SmithyError(f"In {path}, '{section}' is not a table, so nothing can be added to it.")
    return data.get(section, {}).get(key)


def with_entry(text: str, path: Path, section: str, key: str, value: object) -> str:
    """`text` with the entry set, or removed for None. `read_entry` must have accepted the text."""
    if path.suffix == ".toml":
        return _with_toml_entry(text, section, key, value)
    text = text if _code(text).strip() else f"{text}{{\n}}\n"
    root = _code(text).index("{")
    opening = next((start for name, _, start, _ in _members(text, root) if name == section), None)
    if opening is None:
        return _insert(text, root, section, {key: value}, "  ")
    for name, first, _, end in _members(text, opening):
        if name == key:
            text = _remove(text, first, end)
    return text if value is None else _insert(text, opening, key, value, "    ")


def _with_toml_entry(text: str, section: str, key: str, value: object) -> str:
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
    """What `pattern` finds outside strings becomes spaces, so that every position stays the same."""
    return pattern.sub(lambda found: found[1] or re.sub(r".", " ", found[0]), text)


def _code(text: str) -> str:
    return _blank(_COMMENT, text)


def _members(text: str, opening: int) -> Iterator[tuple[str, int, int, int]]:
    """The name of each member of the object at `opening`, and where its key and value start and it ends."""
    strict, end = _blank(_SPARE_COMMA, _code(text)), opening + 1
    while found := _KEY.match(strict, end):
        end = json.JSONDecoder().raw_decode(strict, found.end())[1]
        yield json.loads(found[1]), found.start(1), found.end(), end


def _insert(text: str, opening: int, key: str, value: object, margin: str) -> str:
    member = indent(f"{json.dumps(key)}: {json.dumps(value, indent=2, ensure_ascii=False)}", margin)
    comma = "," if any(_members(text, opening)) else ""
    return f"{text[: opening + 1]}\n{member}{comma}{text[opening + 1 :]}"


def _remove(text: str, first: int, end: int) -> str:
    before, after = _code(text)[:first].rstrip(), _code(text)[end:].lstrip()
    comma = len(text) - len(after) if after[0] == "," else len(before) - 1
    if text[comma] == ",":
        text = f"{text[:comma]}\0{text[comma + 1 :]}"  # marked, not cut, so that the positions hold
    return (re.sub(r"\n[ \t]*\Z", "", text[:first]) + text[end:]).replace("\0", "")


RECORD = ".smithy/exports.json"  # for each export, a digest of each file and config entry that it wrote

Entries = dict[str, object]  # by "file//section//key", which no file can be called


def place(root: Path, export: str, files: Files, entries: Entries) -> list[str]:
    """The files that now hold the export. What it wrote before and no longer has is removed."""
    record = parse(_text(root / RECORD), root / RECORD)
    if not isinstance(record, dict) or not all(isinstance(value, dict) for value in record.values()):
        raise SmithyError(f"{root / RECORD} is damaged. Delete it.")
    earlier, wanted = record.pop(export, {}), {**files, **entries}
    shared = {name for digests in record.values() for name in digests}
    changes: dict[str, bytes | None] = {}
    clashes = []
    for name in {**earlier, **wanted}:
        file, *key = name.split("//", 2)
        if not (path := root / file).resolve().is_relative_to(root.resolve()):
            raise SmithyError(f"{path} leads out of {root}. Nothing was written.")
        text = ((changes.get(file) or b"").decode() or _text(path)) if key else ""
        present, new = read_entry(text, path, *key) if key else _bytes(path), wanted.get(name)
        if present == new or (new is None and name in shared):
            continue
        if present is not None and _digest(present) != earlier.get(name):
            clashes += [name] if new is not None else []
        else:
            changes[file] = with_entry(text, path, key[0], key[1], new).encode() if key else files.get(name)
    if clashes:
        raise SmithyError(
            f"Nothing was written, as these are someone's own or have been edited: {', '.join(clashes)}. "
            "Move them away, or give the agent another name."
        )
    record[export] = {name: _digest(value) for name, value in wanted.items()}
    _apply(root, {**changes, RECORD: f"{json.dumps(record, indent=2, sort_keys=True)}\n".encode()}, files)
    return [*files, *dict.fromkeys(name.partition("//")[0] for name in entries)]


def _apply(root: Path, changes: Mapping[str, bytes | None], own: Files) -> None:
    undo: dict[str, bytes | None] = {}
    try:
        for name, content in changes.items():
            before = _bytes(root / name)
            windows = name not in own and b"\r\n" in (before or b"")
            put(root, name, content.replace(b"\n", b"\r\n") if content and windows else content)
            undo[name] = before
    except BaseException:
        for name, content in undo.items():
            put(root, name, content)
        raise


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _text(path: Path) -> str:
    return read_source(path) if path.exists() else ""


def _digest(value: object) -> str:
    content = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True, default=str).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]  # git may change line endings
