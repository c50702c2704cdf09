"""Putting an export into a project: all of it or none, and over nothing but its own unedited past."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from forge_agent.agents.paths import Files, put
from forge_agent.core.documents import parse, read_source
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.config_files import read_entry, with_entry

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
