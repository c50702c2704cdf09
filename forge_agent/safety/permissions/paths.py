"""Matching path patterns. As in .gitignore, a bare name matches at any depth, and a folder all it holds."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path

MAX_BRACKETS = 6  # past this, a pattern's brackets are read all as sets or all as names

_LONE_CHOICE = re.compile(r"(?<![\\{])\{([^{},\\]+)\}")  # as in a shell, `{docs}` would keep its braces
_BRACKETS = re.compile(r"(?<!\\)(\[+[^\]/]*\]+)")


@lru_cache(maxsize=1024)
def surely_matches(pattern: str, project: Path) -> Callable[[Path], bool]:
    """Make the test for an allow rule, which reads the pattern in one way only."""
    matches = re.compile(sure_regex(pattern, project)).match
    return lambda path: bool(matches(str(path)))


@lru_cache(maxsize=1024)
def may_match(pattern: str, project: Path) -> Callable[[Path], bool]:
    """Make the test for an ask or deny rule, which covers every path that its writer may have meant."""
    matches = re.compile(possible_regex(pattern, project)).match
    return lambda path: bool(matches(_composed(str(path))))


def sure_regex(pattern: str, project: Path) -> str:
    from wcmatch import glob

    return _regex(_anchored(_LONE_CHOICE.sub(r"\1", pattern), project), glob.CASE)


def possible_regex(pattern: str, project: Path) -> str:
    """Paths must be in Unicode's NFC form to be matched against it."""
    from wcmatch import glob

    readings = _readings("~/" if pattern == "~" else pattern)
    starts = [
        os.path.normpath(re.sub("/+", "/", start)) for text in readings for start in _anchored(text, project)
    ]
    starts += _link_targets(pattern, project)
    return _regex([_composed(start) for start in dict.fromkeys(starts)], glob.IGNORECASE)


def _readings(pattern: str) -> Iterator[str]:
    """Read brackets and braces both as wildcards and as part of a name, such as `app/[id]/page.tsx`."""
    parts = _BRACKETS.split(pattern)
    choices = [
        (part, re.sub(r"[][]", r"\\\g<0>", part)) if at % 2 else (part, part) for at, part in enumerate(parts)
    ]
    few = len(parts) // 2 <= MAX_BRACKETS
    for chosen in product(*map(dict.fromkeys, choices)) if few else zip(*choices, strict=True):
        text = "".join(chosen)
        yield _LONE_CHOICE.sub(r"\1", text)
        yield re.sub(r"(?<!\\)[{}]", r"\\\g<0>", text)


def _link_targets(pattern: str, project: Path) -> list[str]:
    """Follow any link at the start of the pattern, to cover its files by their real names too."""
    from wcmatch import glob

    plain, _, _ = re.split(r"(\*|\?|\[|\{|\\|$)", pattern, maxsplit=1)
    folder = plain if plain == pattern else plain[: plain.rfind("/") + 1]
    written = project / (Path(folder).expanduser() if folder.startswith("~/") else folder)
    real = os.path.realpath(written)
    if real == os.path.normpath(written):
        return []
    return [f"{glob.escape(real)}/{pattern[len(folder) :]}".rstrip("/")]


def _anchored(pattern: str, project: Path) -> list[str]:
    from wcmatch import glob

    root, name = glob.escape(str(project)), pattern.rstrip("/")
    if name == ".":
        return [root]
    if pattern.startswith("~/"):
        return [glob.escape(str(Path.home().resolve())) + name[1:]]
    if pattern.startswith("/"):
        return [name, root + name]
    return [f"{root}/{name.removeprefix('./')}" if "/" in name else f"{root}/**/{name}"]


def _regex(starts: list[str], case: int) -> str:
    from wcmatch import glob

    flags = glob.GLOBSTAR | glob.DOTGLOB | glob.BRACE | case
    choices, _ = glob.translate([start + end for start in starts for end in ("", "/**")], flags=flags)
    return "|".join(choices)


def _composed(text: str) -> str:
    """Spell an accented letter in one way. File systems and keyboards differ."""
    return unicodedata.normalize("NFC", text)
