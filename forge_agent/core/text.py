"""Reading and writing files safely, and making text fit for a model or a terminal."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from forge_agent.core.errors import SmithyError

MAX_FILE_BYTES = 2_000_000
MAX_OUTPUT_CHARS = 30_000

# Control characters but for tab and newline, the marks that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """Read a file that a person wrote: UTF-8, with or without a BOM, with any line endings."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except UnicodeDecodeError:
        raise _not_utf8(path) from None
    except OSError as error:
        raise SmithyError(f"Cannot read {path}: {error.strerror}.") from None
    if len(text) > limit:
        raise SmithyError(f"{path} is larger than the limit of {limit:,} characters.")
    if "\0" in text:
        raise _not_utf8(path)
    return text


def _not_utf8(path: Path) -> SmithyError:
    how = " In Excel, choose Save As, then CSV UTF-8." if path.suffix.lower() in (".csv", ".tsv") else ""
    return SmithyError(f"{path} is not UTF-8 text. Save it as UTF-8.{how}")


def write_file(
    path: Path,
    content: str | bytes | Iterable[str],
    *,
    private: bool = False,
    executable: bool = False,
    folder: int | None = None,
) -> None:
    """Write a file whole or not at all, keeping its mode and owner. All users' data is written with this.

    After a crash or a full disk, the file has its old content or its new. Only its owner reads a private one.
    Given the descriptor of its `folder`, it writes there and follows no link.
    """
    if folder is None:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
    name = path if folder is None else Path(path.name)
    partial = name.with_name(f".smithy-{os.urandom(6).hex()}.part")
    pieces = [content] if isinstance(content, str | bytes) else content
    try:
        new, mode = os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if private else 0o666
        with os.fdopen(descriptor := os.open(partial, new, mode, dir_fd=folder), "wb") as file:
            if (old := _status(name, folder)) and not private:
                _copy_owner_and_mode(descriptor, old)
            if executable:
                os.fchmod(descriptor, os.fstat(descriptor).st_mode | 0o100)
            file.writelines(piece.encode() if isinstance(piece, str) else piece for piece in pieces)
            if old:  # the old content goes only once the new is on the disk
                file.flush()
                os.fsync(descriptor)
        os.replace(partial, name, src_dir_fd=folder, dst_dir_fd=folder)
    except OSError as error:
        if error.filename in (None, partial, str(partial)):  # name the file that the user knows
            error.filename = str(path)
        raise
    finally:
        with suppress(FileNotFoundError):
            os.unlink(partial, dir_fd=folder)


def _status(name: Path, folder: int | None) -> os.stat_result | None:
    with suppress(FileNotFoundError):
        return os.lstat(name, dir_fd=folder)
    return None


def _copy_owner_and_mode(descriptor: int, old: os.stat_result) -> None:
    for owner in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError):  # only root can give a file away
            os.fchown(descriptor, *owner)
    os.fchmod(descriptor, old.st_mode)


def clip(text: str, limit: int = MAX_OUTPUT_CHARS) -> str:
    """Shorten a long text to its start and end, with a note of how much was left out."""
    if len(text) <= limit:
        return text
    half = limit // 2
    return f"{text[:half]}\n{left_out(len(text) - 2 * half)}\n{text[len(text) - half :]}"


def left_out(characters: int) -> str:
    return f"[… {characters:,} characters left out …]"


def printable(text: str) -> str:
    """Escape control characters, so that the text cannot send commands to a terminal."""
    return _UNPRINTABLE.sub(_spell_out, text.replace("\r\n", "\n"))


def _spell_out(found: re.Match[str]) -> str:
    """Escape one character. Use JSON's form for those that JSON allows raw, so that JSON stays valid."""
    return ascii(found[0])[1:-1] if found[0] < " " else f"\\u{ord(found[0]):04x}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, times in Counter(names).items() if times > 1]
