"""A batch's file of results. It replaces only earlier results, and a failure never erases a good one."""

import json
import os
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json


def check_target(path: Path, source: Path) -> None:
    """Raise unless results can go to `path` with nothing lost. Call it before any money is spent."""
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


def good_results(path: Path) -> Iterator[Json]:
    """Read the results that passed, including those that are kept beside a later failure."""
    if not path.exists():
        return
    with path.open("rb") as file:
        for text in file:
            with suppress(ValueError, LookupError, TypeError):  # a line that was edited by hand
                line = json.loads(text)
                yield {"task": str(line["task"]), **(line if line["ok"] else line["earlier"])}


def write_results(path: Path, lines: Iterable[Json]) -> None:
    """Replace the file. A task that did not pass keeps its last good result, under `earlier`."""
    earlier: defaultdict[str, deque[Json]] | None = None

    def with_earlier(line: Json) -> Json:
        nonlocal earlier
        if line["ok"]:
            return line
        if earlier is None:
            earlier = defaultdict(deque)
            for good in good_results(path):
                earlier[good.pop("task")].append(good)
        return {**line, "earlier": kept.popleft()} if (kept := earlier.get(line["task"])) else line

    write_file(path, (f"{json.dumps(with_earlier(line))}\n" for line in lines))


def _holds_results(path: Path) -> bool:
    with path.open("rb") as file:
        try:
            return {"task", "ok", "output"}.issubset(json.loads(file.readline()).keys())
        except (ValueError, AttributeError):
            return False
