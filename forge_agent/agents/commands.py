"""Slash commands: a file's text, with the user's arguments put in, as the message."""

import re
from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.markdown import Page

PROJECT_FOLDERS = (".smithy", ".claude")
POSITION = re.compile(r"\$ARGUMENTS\[(\d{1,3})\]|\$(\d)(?![.,]?\d)")
_PLACEHOLDER = re.compile(rf"{POSITION.pattern}|\$ARGUMENTS")
_WORD = re.compile(r"""(?:"([^"]*)"|'([^']*)')(?!\S)|(\S+)""")


def command_files(parent: Path) -> Iterator[tuple[str, Path]]:
    """The name and file of each command under `parent/commands`."""
    for path in sorted((parent / "commands").glob("[!._]*.[Mm][Dd]")):
        if path.stem.lower() != "readme":
            yield path.stem, path


def expand_command(command: Page, arguments: str) -> str:
    """`$ARGUMENTS` is all of them and `$0` the first. Arguments that nothing takes are added at the end."""
    arguments = arguments.strip()
    words = dict(enumerate(_words(arguments)))
    spare = dict(words)

    def fill(found: re.Match[str]) -> str:
        if (position := found[1] or found[2]) is None:
            spare.clear()
            return arguments
        spare.pop(int(position), None)
        return words.get(int(position), found[0])  # it may be a price, or part of a script

    text = _PLACEHOLDER.sub(fill, command.body)
    return f"{text}\n\n{arguments if spare == words else ' '.join(spare.values())}".strip()


def _words(arguments: str) -> list[str]:
    """Quotes hold words together. Apostrophes and backslashes are only text."""
    return [double or single or bare for double, single, bare in _WORD.findall(arguments)]
