"""Whether a tool's result holds the same data as when it was recorded, however Smithy now words it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from forge_agent.core.builtins import BUILTINS
from forge_agent.core.turns import Json
from forge_agent.evaluation.recording import Sent, digest

# Smithy's own remarks come before or after a result's data. A command may print any sentence, so in its
# result only brackets mark a remark. The other tools print numbered lines and paths, and no sentences.
_BRACKETED = r"\[[A-Z…].*\]|\(no output\)|\s*"
_SENTENCE = r"(?!.*:\d+:)[A-Z][^\t]* [^\t]*[.:]"
_HOW_READ = r"\[.+: .*\]"  # what `query` says of a file, below rows that may hold any sentence
_LINE_NUMBER = re.compile(r"(?m)^ *(\d+)(?:\t|[:|→] ?)")
_GAP = re.compile(r"\n\[… ([\d,]+) characters left out …\]\n")
_FOR_BYTES = re.compile(r"\[(?:Picture \d+|[\d,]+ bytes? that [^]]*)\]")
_CUT_BY_SMITHY = 25_000  # a result this long may have lost its middle, or its end, to a limit on its size


def same_data(was: Sent, now: Sent, *, built_in: bool) -> bool:
    """Compare two results that both succeeded or both failed."""
    garbled = not built_in and "\ufffd" in was.text and not _FOR_BYTES.search(was.text)
    if garbled and (found := _FOR_BYTES.search(now.whole)):
        # Smithy 0.1 gave bytes as garbled text, so only what comes before them can be compared.
        return was.text.startswith(now.whole[: found.start()])
    if now.pictures and now.pictures != was.pictures:
        return False
    if was.matches(now.model_copy(update={"pictures": was.pictures})):  # a recorded result has no pictures
        return True
    kind = BUILTINS[now.kind].kind if built_in else "own"
    if kind in ("write", "other") or (now.error and kind in ("read", "web")):
        return True  # these hold no data: they only say how the call went
    if (gap := _GAP.search(was.text)) and int(gap[1].replace(",", "")) > _CUT_BY_SMITHY:
        return len(now.whole) > _CUT_BY_SMITHY / 10 and was.text[: gap.start()] in now.whole
    if not built_in:
        return was.digest in map(digest, _with_tables_by_column(now.whole))
    sentence = f"|{_SENTENCE}" if kind == "read" else ""
    remark = re.compile(_BRACKETED + (f"|{_HOW_READ}" if now.kind == "query" else sentence))
    before, _, after = _split(was.text, remark)
    _, data, _ = _split(_LINE_NUMBER.sub("\\1\t", now.whole) if now.kind == "read" else now.whole, remark)
    return digest("\n".join((*before, *data, *after))) == was.digest


def _split(text: str, remark: re.Pattern[str]) -> tuple[list[str], list[str], list[str]]:
    """Divide a result's lines into the remarks before the data, the data, and the remarks after it."""
    lines = text.split("\n")
    start = len(list(takewhile(remark.fullmatch, lines)))
    end = len(lines) - len(list(takewhile(remark.fullmatch, reversed(lines[start:]))))
    return lines[:start], lines[start:end], lines[end:]


def _with_tables_by_column(text: str) -> Iterator[str]:
    """List how Smithy 0.1 may have written a result's DataFrames: column by column, with NaN."""
    with suppress(ValueError, TypeError, IndexError):
        for labels in range(4):
            written = _compact(json.loads(text, object_hook=partial(_by_column, labels)))
            yield from (written, written.replace(":null", ":NaN"))


def _by_column(labels: int, table: Json) -> Json:
    """Turn a table of `columns` and `rows` into a dict of columns, indexed by its first `labels` columns."""
    if list(table) != ["columns", "rows"]:
        return table
    keys = [row[:labels] or [number] for number, row in enumerate(table["rows"])]
    names = [_compact(key if labels > 1 else key[0]) for key in keys]
    return {
        _compact(column): {name: row[at] for name, row in zip(names, table["rows"], strict=True)}
        for at, column in enumerate(table["columns"])
        if at >= labels
    }


def _compact(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, separators=(",", ":"))
