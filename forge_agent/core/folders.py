"""Replacing a folder in one step, so that a crash or a full disk leaves the old one or the new one.

`write_file`, in `text.py`, does the same for one file.
"""

import errno
import os
import shutil
import sys
from pathlib import Path

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2  # macOS's RENAME_SWAP is 2 as well


def clone_folder(source: Path, target: Path) -> None:
    """Copy a folder with its modes and links. Files are hard-linked if possible: replace, never edit them."""
    try:
        shutil.copytree(source, target, symlinks=True, copy_function=_link_or_copy)
    except shutil.Error as error:  # it lists every file that failed
        raise OSError(errno.EIO, f"Cannot copy {source}: {error.args[0][0][2]}") from None


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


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
