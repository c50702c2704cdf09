"""Converted documents, kept in Smithy's own folder under the hash of their content.

No tool can reach that folder, and an entry is found only through a file that the caller has opened.
"""

import json
import os
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from forge_agent.core.paths import smithy_home
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json

KEEP_SECONDS = 30 * 24 * 3600
SETTLED_SECONDS = 2  # a file's times may be this coarse, so a younger file could change unnoticed


class Cache:
    """The cache of converted documents. Its I/O errors are ignored, since they only make things slower."""

    def __init__(self) -> None:
        self._folder = smithy_home() / "cache" / "documents"

    def find(self, file: BinaryIO) -> Json | None:
        """Look up an open file. One that has not changed since it was last hashed is not read again."""
        about = os.fstat(file.fileno())
        identity = (about.st_dev, about.st_ino, about.st_size, about.st_mtime_ns, about.st_ctime_ns)
        shortcut = self._entry("-".join(map(str, identity)))
        if found := _load(shortcut):
            return found
        entry = self._entry(sha256(file.read()).hexdigest())
        if time.time() - about.st_ctime > SETTLED_SECONDS:
            with suppress(OSError):
                self._folder.mkdir(0o700, parents=True, exist_ok=True)
                shortcut.symlink_to(entry.name)
        return _load(entry)

    def get(self, data: bytes) -> Json | None:
        return _load(self._entry(sha256(data).hexdigest()))

    def put(self, data: bytes, converted: Json) -> None:
        with suppress(OSError):
            write_file(self._entry(sha256(data).hexdigest()), json.dumps(converted), private=True)

    def prune(self) -> None:
        with suppress(OSError):
            for entry in os.scandir(self._folder):
                if time.time() - entry.stat(follow_symlinks=False).st_mtime > KEEP_SECONDS:
                    Path(entry).unlink(missing_ok=True)

    def _entry(self, key: str) -> Path:
        return self._folder / f"{_converter_version()}-{key}"


def _load(entry: Path) -> Json | None:
    with suppress(OSError, ValueError):
        return dict(json.loads(entry.read_bytes()))
    return None


@cache
def _converter_version() -> str:
    """Hash this package's code, so that an upgrade converts every document afresh."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:8]
