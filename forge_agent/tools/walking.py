"""The files under a folder that git would not ignore, in order.

ripgrep, where it is installed, only narrows the files that grep opens. Python does the matching and
applies the ignore rules either way, so the results are the same.
"""

import asyncio
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from forge_agent.core.errors import ToolError
from forge_agent.core.text import MAX_FILE_BYTES
from forge_agent.safety.process.process import start_process
from forge_agent.safety.process.programs import trusted_program
from forge_agent.tools.documents.document import SUFFIXES, UNSUPPORTED_SUFFIXES, has_document_name
from forge_agent.tools.parts import MAX_SECONDS, Deadline, open_file
from forge_agent.tools.patterns import Glob

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_FIRST_ENTRIES = 200  # how many of a folder are listed before checking whether it is ignored
_RIPGREP = """
    --no-config --null --hidden --glob=!.git --no-messages --no-ignore-messages
    --no-ignore-dot --no-ignore-global --no-ignore-exclude
"""
_DOCUMENTS = "*{{{}}}".format(  # a glob for their endings, in any letter case
    re.sub(
        r"\w", lambda letter: f"[{letter[0]}{letter[0].upper()}]", ",".join(SUFFIXES + UNSUPPORTED_SUFFIXES)
    )
)


class Tree:
    """The files under `folder` that fit a glob. Their names are relative to it, with forward slashes."""

    def __init__(self, folder: Path, project: Path, glob: Glob) -> None:
        self._folder, self._project, self._glob = folder, project, glob
        self._start = f"{folder}/"
        self._start_at(project if folder.is_relative_to(project) else folder)
        if self._ignored(self._prefix):  # whoever names an ignored folder wants to see into it
            self._start_at(folder)

    async def candidates(self, pattern: str) -> Iterator[str] | None:
        """List the documents, and the files in which ripgrep finds `pattern`.

        Returns None if ripgrep is missing, or refuses the pattern.
        """
        if not (program := trusted_program("rg", self._project)):
            return None
        options = ["--files-with-matches", "--crlf", f"--regexp={pattern}"]
        if re.fullmatch(r"[\w.*-]+", name := self._glob.name, re.ASCII) and "**" not in name:
            options += [f"--type-add=wanted:{name}", "--type=wanted"]  # --glob would override .gitignore
        searches = [options]
        if has_document_name(name) or not re.search(r"\.\w+$", name):
            searches.append(["--files", f"--type-add=wanted:{_DOCUMENTS}", "--type=wanted"])
        found = await asyncio.gather(*(self._ripgrep(program, options) for options in searches))
        if None in found:
            return None
        names = sorted({name for listed in found for name in listed or ()})
        return (
            name for name in names if self._glob.fits_name(name.rpartition("/")[2]) and self._wanted(name)
        )

    async def _ripgrep(self, program: str, options: list[str]) -> list[str] | None:
        options = [*_RIPGREP.split(), *options]
        if not (self._root / ".git").exists():
            options += ["--no-require-git", "--no-ignore-parent"]
        process = await start_process([program, *options, "."], cwd=self._folder, env={})
        try:
            async with asyncio.timeout(MAX_SECONDS):
                output, errors = await asyncio.gather(process.stdout.read(), process.stderr.read())
        except TimeoutError:
            raise ToolError(f"Stopped after {MAX_SECONDS} seconds. Search a smaller folder.") from None
        finally:
            await process.stop()
        return None if errors else os.fsdecode(b"\0" + output[:-1]).split("\0./")[1:]

    def walk(self, deadline: Deadline) -> Iterator[str]:
        pending = [""]
        while pending:
            name = pending.pop()
            if name and not name.endswith("/"):
                if self._wanted(name):
                    yield name
            elif self._glob.may_enter(name):
                deadline.check()
                pending += sorted(self._entries(name), reverse=True)

    def _entries(self, folder: str) -> list[str]:
        """List a folder. Ignore rules are slow, so they are skipped for a small one with nothing wanted."""
        try:
            with os.scandir(self._start + folder) as listing:
                first = list(islice(listing, _FIRST_ENTRIES))
                names = self._names(folder, first)
                if (names or len(first) == _FIRST_ENTRIES) and not self._ignored(self._prefix + folder):
                    return names + self._names(folder, listing)
        except OSError:  # `suppress` would slow a search by 5%
            pass
        return []

    def _names(self, folder: str, entries: Iterable[os.DirEntry[str]]) -> list[str]:
        """Links, FIFOs and devices are passed over."""
        fits = self._glob.fits_name
        return [
            f"{folder}{entry.name}/" if is_folder else folder + entry.name
            for entry in entries
            if (is_folder := entry.is_dir(follow_symlinks=False))
            or (fits(entry.name) and entry.is_file(follow_symlinks=False))
        ]

    def _wanted(self, name: str) -> bool:
        return bool(self._glob.fits_path(name)) and not self._ignored(self._prefix + name)

    def _start_at(self, root: Path) -> None:
        self._root = root
        self._prefix = "".join(f"{part}/" for part in self._folder.relative_to(root).parts)
        self._rules: dict[str, list[tuple[str, GitIgnoreSpec]] | None] = {}

    def _ignored(self, path: str) -> bool:
        """Say whether git ignores `path`, which is relative to the root and ends in a slash for a folder."""
        if not path:
            return False
        name = path.rstrip("/").rpartition("/")[2]
        rules = self._rules_in(path[: path.rindex(name)])
        if rules is None or name == ".git":
            return True
        verdicts = (spec.check_file(path.removeprefix(folder)).include for folder, spec in rules)
        return next((verdict for verdict in verdicts if verdict is not None), False)

    def _rules_in(self, folder: str) -> "list[tuple[str, GitIgnoreSpec]] | None":
        """The .gitignore files that apply in a folder, nearest first. None if it is itself ignored."""
        if folder not in self._rules:
            above = self._rules_in(re.sub(r"[^/]+/\Z", "", folder)) if folder else []
            if above is None or self._ignored(folder):
                self._rules[folder] = None
            else:
                own = _read_gitignore(self._root / folder / ".gitignore")
                self._rules[folder] = [(folder, own), *above] if own else above
        return self._rules[folder]


def _read_gitignore(path: Path) -> "GitIgnoreSpec | None":
    try:
        with open_file(path) as file:
            lines = file.read(MAX_FILE_BYTES).decode("utf-8-sig", errors="replace").splitlines()
    except (OSError, ToolError):
        return None
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec([])
    for line in lines:
        with suppress(ValueError, re.error):  # git, too, passes over a line that is no pattern
            # pathspec would let `a/**` match the folder itself, and so hide what `!a/b` brings back.
            spec += GitIgnoreSpec.from_lines([re.sub(r"/\*\*$", "/**/*", line)])
    return spec
