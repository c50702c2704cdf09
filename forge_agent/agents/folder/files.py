"""The files in an agent's folder."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import CACHES
from forge_agent.core.text import write_file
from forge_agent.safety.sensitive import is_secret_file

DRAFT_PREFIX = ".smithy-draft-"
MAX_FILES = 10_000
MAX_BYTES = 100_000_000
FOREIGN = (".git", ".venv", "node_modules")  # not part of the agent, but unlike caches, never deleted
NOT_CONTENT = frozenset({*FOREIGN, *CACHES})

Files = dict[str, bytes]


def new_draft_folder(parent: Path) -> Path:
    """Name a draft in the target's `parent`: relative paths mean the same there, and saving is a rename."""
    return parent / f"{DRAFT_PREFIX}{os.urandom(4).hex()}"


def relative_path(text: str) -> str:
    """Normalise a relative path. Raise ValueError if it could lead out of its folder."""
    path = PurePosixPath(text)
    if path.is_absolute() or ".." in path.parts or not path.parts or text.startswith("~"):
        raise ValueError("must be a relative path that stays inside the folder")
    if "\\" in text or not text.isprintable() or any(len(part.encode()) > 200 for part in path.parts):
        raise ValueError("must be a plain path, with / between short names")
    if ".git" in map(str.lower, path.parts):
        raise ValueError("must not be inside .git")
    return str(path)


def read_files(folder: Path) -> Files:
    """Read every file, by its relative path. Links to anything outside the folder are left out."""
    files: Files = {}
    size = 0
    for path in walk_files(folder):
        size += path.stat().st_size
        if len(files) >= MAX_FILES or size > MAX_BYTES:
            raise SmithyError(f"{folder} is over the limit for an agent: {MAX_FILES:,} files and 100 MB.")
        files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return dict(sorted(files.items()))


def shareable_files(folder: Path) -> Files:
    """Read every file except `.env` and key files, and links to those."""
    files = read_files(folder).items()
    return {name: data for name, data in files if not any(map(is_secret_file, _spellings(folder, name)))}


def _spellings(folder: Path, name: str) -> tuple[Path, ...]:
    return (folder / name, (folder / name).resolve()) if (folder / name).is_symlink() else (folder / name,)


def walk(folder: Path) -> Iterator[Path]:
    """Yield every file, link and folder in an agent, without entering links or `NOT_CONTENT` folders."""
    for parent, folders, names in os.walk(folder):
        yield from (Path(parent, name) for name in (*names, *folders))
        folders[:] = [name for name in folders if name not in NOT_CONTENT]


def walk_files(folder: Path) -> Iterator[Path]:
    """Yield the agent's own files, leaving out links that lead outside it."""
    for path in walk(folder):
        if path.name in NOT_CONTENT or not path.is_file():
            continue
        if not path.is_symlink() or path.resolve().is_relative_to(folder.resolve()):
            yield path


def put(folder: Path, name: str, content: bytes | None) -> None:
    """Write one file of an agent, or delete it along with the folders that it leaves empty."""
    path = folder / name
    if not path.resolve().is_relative_to(folder.resolve()):
        raise ValueError("it leads out of the agent's folder")
    if content is not None:
        write_file(path, content, executable=content.startswith(b"#!"))
        return
    path.unlink(missing_ok=True)
    for parent in path.parents[: len(Path(name).parts) - 1]:
        if parent.is_dir() and all(child.name in CACHES for child in parent.iterdir()):
            shutil.rmtree(parent)
