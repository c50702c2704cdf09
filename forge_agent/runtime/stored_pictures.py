"""Pictures in records. A record names each by its digest, and the run's folder holds it once, as a file."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from forge_agent.core.text import write_file
from forge_agent.core.turns import ImageBlock, Json, TextBlock

_MISSING = "[A picture was here, but its file has been deleted.]"


def without_picture_data(record: Json, folder: Path | None = None) -> Json:
    """Replace each picture's data with its digest. Given a `folder`, store the picture there first."""

    def name(block: Json) -> Json:
        if (source := block["source"]).get("type") != "base64":
            return block
        picture = ImageBlock(source["media_type"], source["data"])
        stored = {"type": "stored", "media_type": picture.media_type, "digest": picture.digest}
        if folder and not (file := folder / picture_name(stored)).exists():
            write_file(file, base64.b64decode(picture.data), private=True)
        return {"type": "image", "source": stored}

    return dict(_each_picture(record, name))


def may_hold_pictures(line: bytes) -> bool:
    """Check a record's compact JSON for a picture, which is far quicker than walking the record."""
    return b'"type":"image"' in line


def with_picture_data(record: Json, folder: Path) -> Json:
    def load(block: Json) -> Json:
        if (source := block["source"]).get("type") != "stored":
            return block
        with suppress(FileNotFoundError):
            data = base64.b64encode((folder / picture_name(source)).read_bytes()).decode()
            return ImageBlock(source["media_type"], data).to_json()
        return TextBlock(_MISSING).to_json()

    return dict(_each_picture(record, load))


def picture_name(source: Json) -> str:
    """Name the file that holds a stored picture."""
    words = re.findall(r"\w+", f"{source['digest']} {source['media_type']}")
    return f"{words[0]}.{words[-1]}"


def _each_picture(value: Any, change: Callable[[Json], Json]) -> Any:
    """Copy a record with its pictures changed. A call's arguments and a tool's schema only look like one."""
    if isinstance(value, list):
        return [_each_picture(item, change) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("type") == "image" and isinstance(value.get("source"), dict):
        return change(value)
    return {k: item if k in ("input", "tools") else _each_picture(item, change) for k, item in value.items()}
