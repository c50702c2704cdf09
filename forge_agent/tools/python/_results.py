"""Turns what a tool returns into text and pictures. It runs in the sandbox (see _bootstrap.py)."""

from __future__ import annotations

import enum
import json
import re
import sys
from collections.abc import Iterable, Mapping, Sized
from io import BytesIO
from itertools import islice
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_ITEMS = 100_000  # taken from a generator
MAX_PICTURES = 20  # in one result
MAX_PICTURE_BYTES = 12_000_000  # of them all

_IMAGE_FILE = rb"(?s)\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"


class Renderer:
    """Renders values as text, and gathers the pictures that are among them."""

    def __init__(self) -> None:
        self.pictures: list[str] = []  # image files, in base 64

    def render(self, value: Any) -> str:
        plain = self._plain(value)
        return (
            plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False, separators=(",", ":"))
        )

    def add_picture(self, value: Any) -> str | None:
        """If `value` is a picture, keep it and return the words that stand for it."""
        if (data := _image_file(value)) is None:
            return None
        if len(self.pictures) >= MAX_PICTURES:
            return f"[A picture is left out: one result holds at most {MAX_PICTURES}.]"
        if len(data) + sum(map(len, self.pictures)) * 3 // 4 > MAX_PICTURE_BYTES:
            return f"[A picture is left out: those of one result may take {MAX_PICTURE_BYTES // 10**6} MB.]"
        import base64

        self.pictures.append(base64.b64encode(data).decode())
        return f"[Picture {len(self.pictures)}]"

    def _plain(self, value: Any) -> Any:
        if isinstance(value, enum.Enum):
            return self._plain(value.value)
        if value is None or isinstance(value, (str, int, float)):
            return value
        if type(value).__name__ in ("NAType", "NaTType"):  # pandas' missing values
            return None
        if isinstance(value, (BytesIO, memoryview)):
            value = value.getvalue() if isinstance(value, BytesIO) else value.tobytes()
        if label := self.add_picture(value):
            return label
        if isinstance(value, (bytes, bytearray)):
            is_binary = b"\0" in value or value.startswith(b"%PDF-")
            label = f"[{len(value):,} bytes that are neither text nor a picture]"
            return label if is_binary else value.decode(errors="replace")
        if (dataclasses := sys.modules.get("dataclasses")) and dataclasses.is_dataclass(value):
            return self._record(
                (field.name, getattr(value, field.name)) for field in dataclasses.fields(value)
            )
        if hasattr(value, "isoformat"):
            return value.isoformat()
        return self._compound(value)

    def _compound(self, value: Any) -> Any:
        if _is_a(value, "pandas", "DataFrame"):
            return self._table(value)
        if _is_a(value, "pandas", "Series"):
            cells = value.astype(object).where(value.notna(), None)
            return self._record(cells.items()) if value.index.is_unique else self._table(value.to_frame())
        if _is_a(value, "sqlite3", "Row"):
            return self._record(zip(value.keys(), value))  # noqa: B905 (`strict` needs Python 3.10)
        if hasattr(type(value), "_asdict") and hasattr(value, "_fields"):  # a named tuple or a row
            return self._record(zip(value._fields, value))  # noqa: B905
        # pydantic models, and the values of Arrow, Polars and NumPy.
        for method in ("_asdict", "model_dump", "to_pylist", "to_dict", "tolist"):
            if hasattr(type(value), method):
                return self._plain(getattr(value, method)())
        if isinstance(value, Mapping) or callable(getattr(value, "keys", None)):
            return self._record(dict(value).items())
        if isinstance(value, Iterable):
            return self._items(value)
        if str(value) == object.__repr__(value):
            return self._record(pair for pair in getattr(value, "__dict__", {}).items() if pair[0][0] != "_")
        return str(value)

    def _items(self, value: Iterable[Any]) -> list[Any]:
        items = list(value if isinstance(value, Sized) else islice(value, MAX_ITEMS + 1))
        if not isinstance(value, Sized) and len(items) > MAX_ITEMS:
            items[-1] = f"[… more than {MAX_ITEMS:,} items, of which the rest are left out …]"
        items = list(map(self._plain, items))
        if isinstance(value, (set, frozenset)):
            items.sort(key=lambda item: (0, item) if isinstance(item, int) else (1, str(item)))
        return items

    def _record(self, pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
        """Make an object that keeps every value: a second `id` becomes `id_2`."""
        named = [(self.render(key), item) for key, item in pairs]
        taken, record = {name for name, _ in named}, {}
        for written, item in named:
            name, number = written, 1
            while name in record or (number > 1 and name in taken):
                number += 1
                name = f"{written}_{number}"
            record[name] = self._plain(item)
        return record

    def _table(self, frame: Any) -> dict[str, Any]:
        """List a DataFrame's columns and rows, since the labels of either may repeat."""
        if any(frame.index.names) or list(frame.index) != list(range(len(frame))):
            frame = frame.reset_index(allow_duplicates=True)
        rows = frame.astype(object).where(frame.notna().to_numpy(), None).to_numpy().tolist()
        return {"columns": self._items(frame.columns), "rows": self._items(rows)}


def _is_a(value: Any, package: str, name: str) -> bool:
    """Test a value's class without importing the package that defines it."""
    return any(c.__name__ == name and c.__module__.split(".")[0] == package for c in type(value).__mro__)


def _image_file(value: Any) -> bytes | None:
    if isinstance(value, (bytes, bytearray)):
        return bytes(value) if re.match(_IMAGE_FILE, value) else None
    if isinstance(value, ModuleType) and value.__name__ == "matplotlib.pyplot":
        value = value.gcf()
    if type(value).__module__ == "builtins":
        return None
    file = BytesIO()
    if _is_a(value, "PIL", "Image"):
        small = value.convert("RGB") if value.mode in ("CMYK", "YCbCr", "HSV") else value.copy()
        small.thumbnail((2000, 2000))
        small.save(file, "TIFF" if small.mode == "F" else "PNG")
    elif _is_a(value, "matplotlib", "Figure") or _is_a(value, "matplotlib", "Axes"):
        value.figure.savefig(file, format="png", bbox_inches="tight")
    return file.getvalue() or None
