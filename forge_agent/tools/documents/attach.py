"""Files that the user gives to the model with a task."""

from collections.abc import Iterable, Sequence
from operator import add
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import user_path
from forge_agent.core.resources import prompt
from forge_agent.core.text import read_text
from forge_agent.core.turns import Block, TextBlock, UserTurn, pictures_in
from forge_agent.tools.documents.converter import Converter, Unreadable, content
from forge_agent.tools.documents.document import is_document
from forge_agent.tools.documents.reading import excerpt
from forge_agent.tools.parts import open_file

MAX_CHARS = 400_000
MAX_CHARS_IN_ALL = 2_000_000  # about half of the largest context window
MAX_PICTURES = 40

_INSTEAD = "Put it in the project, where the agent can read it a part at a time."


async def attach(task: str, *files: str | Path, no_sandbox: bool = False) -> UserTurn:
    """Make a task for `Agent.submit` that carries these documents, pictures and text files whole."""
    return UserTurn((TextBlock(task), *await attachments(files, no_sandbox=no_sandbox)))


async def attachments(
    files: Iterable[str | Path], *, no_sandbox: bool = False, beside: Sequence[Block] = ()
) -> tuple[Block, ...]:
    """Read the files. The blocks `beside` them in the message count toward its limits."""
    blocks: list[Block] = []
    pictures, characters = _sizes(beside)
    async with Converter(no_sandbox=no_sandbox) as converter:
        for name in files:
            try:
                blocks += (added := await _blocks(converter, user_path(name), MAX_PICTURES - pictures))
                pictures, characters = map(add, (pictures, characters), _sizes(added))
                if characters > MAX_CHARS_IN_ALL:
                    limit = f"{MAX_CHARS_IN_ALL:,} characters"
                    raise Unreadable(f"With it, the message's files pass the limit of {limit}. {_INSTEAD}")
            except (OSError, Unreadable) as error:
                cause = f"{error.strerror}." if isinstance(error, OSError) else error
                raise SmithyError(f"Cannot attach {name}. {cause}") from None
    return tuple(blocks)


def _sizes(blocks: Sequence[Block]) -> tuple[int, int]:
    """Count the pictures and the characters."""
    return len([*pictures_in(blocks)]), sum(len(b.text) for b in blocks if isinstance(b, TextBlock))


async def _blocks(converter: Converter, path: Path, most_pictures: int) -> list[Block]:
    if path.is_dir():
        raise Unreadable("It is a folder. Name the files in it.")
    with open_file(path.resolve()) as file:
        data = content(file)
    if not is_document(path.name, data[:8192]):
        return [_labelled(path, read_text(path, MAX_CHARS))]
    lines = await converter.lines(data)
    whole = await excerpt(converter, data, lines, 0, MAX_CHARS, most_pictures)
    if whole.end < len(lines):
        limits = f"{MAX_CHARS:,} characters a file and {MAX_PICTURES} pictures a message"
        raise Unreadable(f"It is past the limit of {limits}. {_INSTEAD}")
    return [_labelled(path, whole.text), *whole.pictures]


def _labelled(path: Path, text: str) -> TextBlock:
    labelled = prompt("runtime/attachment", name=path.name, text=text)
    return TextBlock(f"\n\n{labelled}".encode(errors="replace").decode())
