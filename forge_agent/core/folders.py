"""Replacing a folder in one step, so that a crash or a full disk leaves the old one or the new one.

`write_file`, in `text.py`, does the same for one file.
"""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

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
            try:
                copy.hardlink_to(path)
            except OSError:
                shutil.copy2(path, copy)
    shutil.copystat(source, target)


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
