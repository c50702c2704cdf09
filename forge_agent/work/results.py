"""The file of results. It replaces only earlier results, and only once it is whole."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json


def check_target(path: Path, source: Path) -> None:
    """Before any money is spent: raise unless results can go to `path` with nothing lost."""
    if path.exists():
        if path.samefile(source):
            raise SmithyError(f"The results would overwrite {source}. Choose another file with -o.")
        if not path.is_file() or (has_content(path) and not _holds_results(path)):
            raise SmithyError(f"{path} exists and is not a file of results. Choose another with -o.")
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise SmithyError(f"Cannot write in {folder}. Choose another place with -o.")


def has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def write_results(path: Path, lines: Iterable[Json]) -> None:
    write_file(path, (f"{json.dumps(line)}\n" for line in lines))


def _holds_results(path: Path) -> bool:
    with path.open("rb") as file:
        try:
            return {"task", "ok", "output"}.issubset(json.loads(file.readline()).keys())
        except (ValueError, AttributeError):
            return False
