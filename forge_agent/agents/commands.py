"""Slash commands: a file's text, with the user's arguments put in, as the message."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.markdown import Page

PROJECT_FOLDERS = (".smithy", ".claude")
POSITION = re.compile(r"\$ARGUMENTS\[(\d{1,3})\]|\$(\d)(?![.,]?\d)")
_PLACEHOLDER = re.compile(rf"{POSITION.pattern}|\$ARGUMENTS")


def command_files(parent: Path) -> Iterator[tuple[str, Path]]:
    """The name and file of each command under `parent/commands`."""
    for path in sorted((parent / "commands").glob("[!._]*.[Mm][Dd]")):
        if path.stem.lower() != "readme":
            yield path.stem, path


def expand_command(command: Page, arguments: str) -> str:
    """`$ARGUMENTS` is all of them and `$0` the first. Arguments that nothing takes are added at the end."""
    arguments = arguments.strip()
    if not _PLACEHOLDER.search(command.body):
        return f"{command.body}\n\n{arguments}".strip()
    words = _words(arguments)

    def fill(found: re.Match[str]) -> str:
        if (position := found[1] or found[2]) is None:
            return arguments
        return words[int(position)] if int(position) < len(words) else ""

    return _PLACEHOLDER.sub(fill, command.body)


def _words(arguments: str) -> list[str]:
    try:
        return shlex.split(arguments)
    except ValueError:  # an apostrophe in a sentence
        return arguments.split()
