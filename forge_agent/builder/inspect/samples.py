"""A few real values from a table or a reply, with the secret ones masked."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from forge_agent.core.redaction import MASK, is_secret_name, redact

FEW = 12  # a column with no more values than this has them all listed
MAX_VALUE_CHARS = 60


def masked(value: Any) -> Any:
    """Mask whatever stands under a secret's name, at any depth, even in JSON that is stored as text."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return json.dumps(masked(json.loads(value)), ensure_ascii=False)
    if isinstance(value, dict):
        return dict(zip(value, masked_row(list(value), list(value.values())), strict=True))
    if isinstance(value, list):
        return list(map(masked, value))
    return redact(value) if isinstance(value, str) else value


def masked_row(names: Sequence[str], row: Iterable[Any]) -> list[Any]:
    """Mask cells in secret columns, and a `value` cell whose row names a secret, as in a settings table."""
    cells = list(row)
    is_setting = any("val" in name.lower() for name in names) and any(
        isinstance(cell, str) and len(cell) < MAX_VALUE_CHARS and is_secret_name(cell) for cell in cells
    )
    return [
        MASK if cell and (is_secret_name(name) or (is_setting and "val" in name.lower())) else masked(cell)
        for name, cell in zip(names, cells, strict=True)
    ]


def summary(cells: Iterable[Any]) -> str:
    """List a column's values if they are few. Otherwise give their number and range."""
    values = Counter(cell if isinstance(cell, int | float | None) else _text(cell) for cell in cells)
    if set(values) - {None} == {MASK}:
        return MASK
    if len(values) <= FEW and (len(values) <= 3 or len(values) < values.total()):
        return ", ".join(f"{short(value)} x{times}" for value, times in values.most_common())
    nulls = values.pop(None, 0)
    try:
        ordered = sorted(values, key=lambda value: float(str(value)))
    except ValueError:
        ordered = sorted(values, key=str)
    return (
        f"{len(values):,} values, {short(ordered[0])} to {short(ordered[-1])}"
        + f", {nulls:,} NULL" * bool(nulls)
    )


def short(value: object) -> str:
    if isinstance(value, str):
        return repr(value if len(value) <= MAX_VALUE_CHARS else f"{value[:MAX_VALUE_CHARS]}…")
    return "NULL" if value is None else str(value)


def _text(cell: object) -> str:
    return f"<{len(cell)} bytes>" if isinstance(cell, bytes | memoryview) else str(cell)
