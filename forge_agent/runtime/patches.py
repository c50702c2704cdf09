"""A file's earlier content, stored compactly as its difference from the later content."""

from bisect import bisect_left
from hashlib import sha256
from itertools import accumulate

from forge_agent.core.events import Patch


def make_patch(before: bytes, after: bytes) -> Patch:
    """Describe `before` in terms of `after`. Unlike difflib, this takes linear time."""
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    new_lines = after[start : len(after) - end].splitlines(keepends=True)
    offsets = dict(zip(new_lines, accumulate(map(len, new_lines), initial=start), strict=False))
    pieces: list[tuple[int, int] | bytes] = []
    copy_from, copy_to = 0, start
    for line in before[start : len(before) - end].splitlines(keepends=True):
        if after.startswith(line, copy_to):
            copy_to += len(line)
            continue
        if copy_from < copy_to:
            pieces.append((copy_from, copy_to))
        if line in offsets:
            copy_from, copy_to = offsets[line], offsets[line] + len(line)
        else:
            pieces.append(line)
            copy_from = copy_to
    pieces += [(copy_from, copy_to), (len(after) - end, len(after))]
    return Patch(sha256(before).hexdigest(), tuple(pieces))


def apply_patch(patch: Patch, after: bytes) -> bytes:
    return b"".join(piece if isinstance(piece, bytes) else after[slice(*piece)] for piece in patch.pieces)


def _shared_start(one: bytes, other: bytes) -> int:
    """Measure the common start, back to a nearby line end so that redaction sees secrets whole."""
    length = bisect_left(range(min(len(one), len(other))), True, key=lambda n: one[: n + 1] != other[: n + 1])
    nearby = max(0, length - 1000)
    return max(one.rfind(b"\n", nearby, length) + 1, nearby)
