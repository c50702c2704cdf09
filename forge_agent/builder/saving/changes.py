"""The difference between two versions of an agent's files."""

import difflib
from pathlib import Path

from forge_agent.agents.folder.files import Files, shareable_files
from forge_agent.agents.folder.load import SETTINGS

Changes = dict[str, bytes | None]  # the new content of each file that differs; None where it is gone


def read_version(path: Path) -> Files:
    """Read an agent's files, except secret ones. A blueprint file counts as a folder with only settings."""
    if path.is_file():
        return {SETTINGS: path.read_bytes()}
    return shareable_files(path)


def changes(before: Files, after: Files) -> Changes:
    return {
        name: after.get(name) for name in sorted({*before, *after}) if before.get(name) != after.get(name)
    }


def unified_diff(before: Files, after: Files) -> str:
    def lines(files: Files, name: str) -> list[str]:
        return files.get(name, b"").decode("utf-8-sig", errors="replace").splitlines()

    def importance(name: str) -> tuple[bool, bool, bool]:
        return name not in after, name.startswith(("tests/", "evals/")), "/" in name

    return "\n".join(
        line
        for name in sorted(changes(before, after), key=importance)
        for line in difflib.unified_diff(
            lines(before, name), lines(after, name), f"a/{name}", f"b/{name}", lineterm=""
        )
    )
