"""A file as a DuckDB relation, whose text has not been given types yet."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from tempfile import NamedTemporaryFile

from forge_agent.tools.tables.names import literal


class Care(IntEnum):
    """The ways to read a large CSV file, quickest first. When one fails, the next is tried."""

    PARALLEL = 0  # fails at a short row or a row labelled as a total, unless they end the file
    NUMBERED = 1  # numbers the rows, so that totals can be checked; fails at a short row
    IN_ORDER = 2  # fails at a long row or a stray quote
    IN_PYTHON = 3


@dataclass
class Source:
    sql: str  # a relation
    columns: dict[str, str | None]  # each name, with SQL for its text unless the file gives it a type
    notes: list[str] = field(default_factory=list)
    separator: str = ","
    large: bool = False
    has_lines: bool = False  # it has the column LINE, and was laid out by a person
    labelled: str = ""  # a shorter relation with every row that is labelled as a total, if there is one
    care: Care = Care.IN_PYTHON
    # It may rest on a guess. This waits until that is settled, and gives the right source if it was wrong.
    corrected: Callable[[], "Source | None"] = field(default=lambda: None)


def scratch_file() -> Path:
    with NamedTemporaryFile(delete=False) as file:
        return Path(file.name)


def exactly(path: Path) -> str:
    """Name a file to DuckDB, which would take some characters in its path for a pattern."""
    if re.search(r"[*?\[]", str(path)):
        copy = Path(f"{scratch_file()}{''.join(path.suffixes[-1:])}")
        path = shutil.copyfile(path, copy)
    return literal(path)
