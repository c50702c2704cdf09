"""Putting an export into a project, without replacing anything that a person wrote or edited."""

import hashlib
import json
from pathlib import Path

from forge_agent.agents.folder.files import Files
from forge_agent.core.documents import parse, read_source
from forge_agent.core.errors import SmithyError
from forge_agent.core.folders import write_files
from forge_agent.exchange.config_files import read_entry, with_entry
from forge_agent.exchange.request import Entries

RECORD = ".smithy/exports.json"  # for each export, a digest of each file and config entry that it wrote


def place(root: Path, export: str, files: Files, entries: Entries) -> list[str]:
    """Write an export, and remove what it wrote before but no longer has. Return the files that hold it."""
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
    for file, content in changes.items():
        if content and file not in files and b"\r\n" in (_bytes(root / file) or b""):
            changes[file] = content.replace(b"\n", b"\r\n")  # a config file keeps its line endings
    # The record goes last, so that exporting again finishes an export that was killed.
    write_files(root, {**changes, RECORD: f"{json.dumps(record, indent=2, sort_keys=True)}\n".encode()})
    return [*files, *dict.fromkeys(name.partition("//")[0] for name in entries)]


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _text(path: Path) -> str:
    return read_source(path) if path.exists() else ""


def _digest(value: object) -> str:
    content = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True, default=str).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]  # git may change line endings
