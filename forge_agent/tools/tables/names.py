"""How SQL names a table: `'path#sheet?option=value&option=value'`."""

import re
from dataclasses import dataclass
from typing import Self

from forge_agent.core.errors import ToolError, suggestion

JSON_FILES = (".json", ".jsonl", ".ndjson")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
LINE = "smithy_line"  # the column with each row's place in the file
SQLITE = b"SQLite format 3\0"

# Each option, and a pattern for its value.
OPTIONS = {
    "dates": "dmy|mdy",
    "decimal": "point|comma",
    "encoding": r"[\w-]+",
    "header": r"\d+",
    "missing": ".+",
    "separator": ".|tab",
    "text": ".+",
    "totals": "keep|drop",
}


@dataclass(frozen=True)
class TableName:
    path: str
    part: str  # a sheet, a table of a database, or a key of a JSON object
    options: dict[str, str]

    @classmethod
    def parse(cls, name: str) -> Self:
        rest, *tail = re.split(r"\?(?=\w+=)", name, maxsplit=1)
        path, *part = re.split(r"(?<=\w)#(?!.*\.(?:csv|xlsx|json)\b)", rest, maxsplit=1)
        pairs = (pair.partition("=") for text in tail for pair in text.split("&"))
        options = {key: value for key, _, value in pairs}
        for key, value in options.items():
            if key not in OPTIONS:
                raise ToolError(f"There is no option '{key}'. {suggestion(key, OPTIONS)}")
            if not re.fullmatch(OPTIONS[key], value):
                raise ToolError(f"The option {key} cannot be '{value}'. It must match {OPTIONS[key]}.")
        return cls(path, "".join(part), options)


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"
