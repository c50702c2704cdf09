"""Replacing a folder in one step, so that a crash or a full disk leaves the old one or the new one.

`write_file`, in `text.py`, does the same for one file, and `write_files` comes as near as it can for several.
"""

import os
import shutil
import sys
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from forge_agent.core.text import write_file

STAGING_PREFIX = ".smithy-staging-"
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2  # macOS's RENAME_SWAP is 2 as well


def clone_folder(source: Path, target: Path) -> None:
    """Copy a folder with its modes and links. Files are hard-linked if possible: replace, never edit them."""
    target.mkdir(0o700, parents=True)  # not with copytree, which carries on past a full disk
    for path in source.iterdir():
        copy = target / path.name
        if path.is_symlink():
            copy.symlink_to(path.readlink())
        elif path.is_dir():
            clone_folder(path, copy)
        else:
            _clone_file(path, copy)
    shutil.copystat(source, target)


def _clone_file(source: Path, target: Path) -> None:
    try:
        target.hardlink_to(source)
    except OSError:
        shutil.copy2(source, target)


def write_files(root: Path, files: Mapping[str, bytes | None]) -> None:
    """Write files under `root`, and delete those given as None. After any error, nothing has changed.

    All are written aside first. A new `root` then appears in one step. In an existing one they are renamed
    into place in order, so only a kill during those renames leaves some old and some new, each of them whole.
    """
    is_new = not root.exists()
    staging = (root.parent if is_new else root) / f"{STAGING_PREFIX}{os.urandom(4).hex()}"
    try:
        with ExitStack() as undo:
            _make_folder(staging.parent, undo)
            undo.callback(remove_folder, staging)
            for name, content in files.items():
                _stage(staging, name, (root / name).resolve(), content)
            if is_new:
                (staging / "new").rename(root)
            for name in () if is_new else files:
                _move_in(staging, name, root / name, undo)
            undo.pop_all()
    except OSError as error:
        error.filename = str(error.filename).replace(str(staging / "new"), str(root))
        raise
    remove_folder(staging)
    for name in (name for name, content in files.items() if content is None):
        with suppress(OSError):  # stop at the first folder that is not empty
            for folder in Path(name).parents[:-1]:
                (root / folder).rmdir()


def _stage(staging: Path, name: str, present: Path, content: bytes | None) -> None:
    """Keep the present file under old/, and write its replacement, with the same mode, under new/."""
    for side in ("old",) if content is None else ("old", "new"):
        if present.exists():
            (staging / side / name).parent.mkdir(parents=True, exist_ok=True)
            _clone_file(present, staging / side / name)
    if content is not None:
        write_file(staging / "new" / name, content, executable=content.startswith(b"#!"))


def _move_in(staging: Path, name: str, path: Path, undo: ExitStack) -> None:
    old, new = staging / "old" / name, staging / "new" / name
    if new.exists():
        _make_folder((path := path.resolve()).parent, undo)
        new.replace(path)
    else:
        path.unlink(missing_ok=True)
    if old.exists():
        undo.callback(old.replace, path)
    else:
        undo.callback(path.unlink, missing_ok=True)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def remove_folder(folder: Path) -> None:
    """Delete as much of a folder as can be, read-only subfolders included. It need not exist."""
    for parent, _, _ in os.walk(folder):
        if not os.access(parent, os.W_OK):
            with suppress(OSError):
                Path(parent).chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def swap_folders(first: Path, second: Path) -> None:
    """Exchange two folders in one step. Where the file system cannot, as NFS cannot, it takes three."""
    import ctypes

    libc, names = ctypes.CDLL(None), (bytes(first), bytes(second))
    if sys.platform == "darwin":
        failed = libc.renamex_np(*names, _RENAME_EXCHANGE)
    elif rename := getattr(libc, "renameat2", None):
        failed = rename(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE)
    else:
        failed = True
    if not failed:
        return
    aside = second.rename(first.with_name(f"{first.name}-{os.urandom(4).hex()}"))
    try:
        first.rename(second)
    except BaseException:
        aside.rename(second)
        raise
    aside.rename(first)
