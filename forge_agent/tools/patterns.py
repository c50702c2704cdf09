"""Regular expressions and globs from a model, compiled so that no match can hang."""

import re
from collections.abc import Callable
from operator import methodcaller
from typing import TYPE_CHECKING

from forge_agent.core.errors import ToolError

if TYPE_CHECKING:
    from regex import Match

MAX_PATTERN_CHARS = 2_000
MAX_REPEATS = 100_000
MATCH_SECONDS = 1.0

PREFILTER_SECONDS = 0.05
# Lookarounds, flags, anchors and possessive parts, which may fail among other lines where they match alone.
_NEEDS_SINGLE_LINES = re.compile(r"\(\?(?!:|i\))|\(\*|\\[AZzGXR]|[*+?}]\+")

Prefilter = Callable[[bytes], bool]  # False if no line of the block can match
Matcher = Callable[[str], "Match[str] | None"]


def matcher(pattern: str) -> Matcher:
    if len(pattern) > MAX_PATTERN_CHARS or "\0" in pattern or _repeats(pattern) > MAX_REPEATS:
        raise ToolError("The pattern is too long, repeats too often or holds a NUL. Use a simpler one.")
    return _timed(pattern)


def block_matcher(pattern: str) -> Prefilter:
    """Make a quick test for a block of many lines. It returns False only if no line matches `pattern`."""
    matches = None if _NEEDS_SINGLE_LINES.search(pattern) else _timed(f"(?m){pattern}", PREFILTER_SECONDS)

    def may_match(block: bytes) -> bool:
        nonlocal matches
        text = block.decode(errors="replace").replace("\r\n", "\n").removesuffix("\r")
        try:
            return not matches or "\ufeff" in text or bool(matches(text))
        except ToolError:  # too slow across lines, so match them one at a time from now on
            matches = None
            return True

    return may_match


class Glob:
    """A file pattern. Without a slash it matches a name at any depth; with one, the whole path."""

    def __init__(self, pattern: str) -> None:
        if len(pattern) > MAX_PATTERN_CHARS or pattern.startswith(("/", "../")):
            raise ToolError("A glob must be short, and relative to `path`. Give the folder as `path`.")
        anchored, pattern = "/" in pattern, pattern.removeprefix("./")
        # Two cheap tests come before the whole path is tried: the folders that it spells out, and the name.
        self._prefix = re.split(r"[^/]*(?:[*?[{\\]|$)", pattern, maxsplit=1)[0]
        self.name = "*" if re.search(r"\{.*/", pattern) else pattern.rpartition("/")[2] or "*"
        is_ending = re.fullmatch(r"\*[\w.-]*", self.name)  # the commonest kind, and quicker without a regex
        self.fits_name = methodcaller("endswith", self.name[1:]) if is_ending else _compile_glob(self.name)
        self.fits_path = _compile_glob(pattern) if anchored else bool

    def may_enter(self, folder: str) -> bool:
        return folder.startswith(self._prefix) or self._prefix.startswith(folder)


def _compile_glob(pattern: str) -> Callable[[str], object]:
    from wcmatch import glob

    try:
        expressions, _ = glob.translate(pattern, flags=glob.GLOBSTAR | glob.DOTGLOB | glob.BRACE | glob.CASE)
    except Exception as error:  # wcmatch does not export what it raises for too many braces
        raise ToolError(f"The glob cannot be used: {error}.") from None
    expression = "|".join(expressions)
    # A timeout costs more than a match, and so few stars cannot backtrack for long.
    return re.compile(expression).match if pattern.count("*") <= 2 else _timed(expression)


def _repeats(pattern: str) -> int:
    """Estimate how far `{n}` counts multiply the pattern. Compiling expands them, with no timeout."""
    most = 1
    for after_group, times in re.findall(r"(\)\s*)?\{(\d+)", pattern):
        most = most * max(int(times), 1) if after_group else max(most, int(times))
    return most


def _timed(expression: str, seconds: float | None = None) -> Matcher:
    import regex

    try:
        search = regex.compile(expression).search
    except (regex.error, RecursionError) as error:
        raise ToolError(f"Not a valid regular expression: {error}. Escape ( [ {{ . * + ? with \\.") from None

    def matches(text: str) -> "Match[str] | None":
        try:
            return search(text, timeout=seconds or MATCH_SECONDS)
        except TimeoutError:
            raise ToolError("The pattern takes too long to match. Avoid nested * and +.") from None

    return matches
