"""Skills and slash commands, and the Markdown files in which they are written."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.documents import read_source, split_front_matter
from forge_agent.core.findings import Invalid
from forge_agent.core.resources import prompt
from forge_agent.safety.sensitive import is_secret_file

MAX_CATALOG_CHARS = 12_000
MAX_SKILL_CHARS = 80_000
SKILL_FOLDERS = (".smithy", ".agents", ".claude", ".codex", ".cursor", ".github", ".opencode")
COMMAND_FOLDERS = (".smithy", ".claude")
POSITION = re.compile(r"\$ARGUMENTS\[(\d{1,3})\]|\$(\d)(?![.,]?\d)")
_PLACEHOLDER = re.compile(rf"{POSITION.pattern}|\$ARGUMENTS")
_WORD = re.compile(r"""(?:"([^"]*)"|'([^']*)')(?!\S)|(\S+)""")


@dataclass(frozen=True)
class Page:
    """A slash command or a skill."""

    name: str
    path: Path
    description: str  # one line
    body: str


def read_page(name: str, path: Path) -> Page:
    """Read a skill or command. With no `description` in its front matter, the first line is used."""
    fields, body = split_front_matter(read_source(path), path)
    if not body:
        raise Invalid.at(path, 1, "There is no text below the front matter. Write some, or delete the file.")
    description = fields.get("description") or body.partition("\n")[0].lstrip("# ")
    return Page(name, path, " ".join(str(description).split()), body)


def require_inside(path: Path, *places: Path) -> Path:
    """Refuse a link that would put a file from elsewhere, or a secret one, in front of a model."""
    target = path.resolve()
    if is_secret_file(target) or not any(map(target.is_relative_to, places)):
        raise Invalid.at(path, 1, f"Leads to {target}, which an agent may not read. Use a copy instead.")
    return path


@dataclass(frozen=True)
class Skill(Page):
    @property
    def folder(self) -> Path | None:
        """Where its other files are. A skill that is a single file has none."""
        return self.path.parent if self.path.stem.lower() == "skill" else None


def skill_files(parent: Path) -> Iterator[tuple[str, Path]]:
    """Yield the name and file of each skill under `parent/skills`."""
    for path in sorted((parent / "skills").glob("[!._]*")):
        if path.is_dir():
            yield path.name, next(path.glob("[Ss][Kk][Ii][Ll][Ll].[Mm][Dd]"), path / "SKILL.md")
        elif path.suffix.lower() == ".md" and path.stem.lower() != "readme":
            yield path.stem, path


def read_skill(name: str, path: Path) -> Skill:
    skill = Skill(**vars(read_page(name, path)))
    if len(skill.body) > MAX_SKILL_CHARS:
        raise Invalid.at(path, 1, f"Longer than {MAX_SKILL_CHARS:,} characters. Move detail to other files.")
    return skill


def catalog(skills: Sequence[Skill]) -> str:
    """List the skills for the prompt. To fit the limit, shorten descriptions first, then drop names."""
    for width in (1024, 400, 200, 100, 50, 0):
        lines = [f"- {skill.name}: {skill.description[:width]}".removesuffix(": ") for skill in skills]
        if len(text := prompt("layers/skills", skills="\n".join(lines))) <= MAX_CATALOG_CHARS:
            return text
    more = prompt("layers/more-skills")
    return text[: text.rindex("\n", 0, MAX_CATALOG_CHARS - len(more)) + 1] + more


def command_files(parent: Path) -> Iterator[tuple[str, Path]]:
    """Yield the name and file of each command under `parent/commands`."""
    for path in sorted((parent / "commands").glob("[!._]*.[Mm][Dd]")):
        if path.stem.lower() != "readme":
            yield path.stem, path


def expand_command(command: Page, arguments: str) -> str:
    """Fill in `$ARGUMENTS` (all of them), `$0` (the first) and so on. Unused arguments go at the end."""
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
    """Split arguments at spaces, except inside quotes. Apostrophes and backslashes are plain text."""
    return [double or single or bare for double, single, bare in _WORD.findall(arguments)]
