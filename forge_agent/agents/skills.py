"""Skills: know-how that costs a line of the prompt until the model asks for the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.markdown import Page, read_page
from forge_agent.core.findings import Invalid
from forge_agent.core.resources import prompt

MAX_CATALOG_CHARS = 12_000
MAX_SKILL_CHARS = 80_000
PROJECT_FOLDERS = (".smithy", ".agents", ".claude", ".codex", ".cursor", ".github", ".opencode")


@dataclass(frozen=True)
class Skill(Page):
    @property
    def folder(self) -> Path | None:
        """Where its other files are. A skill that is a single file has none."""
        return self.path.parent if self.path.stem.lower() == "skill" else None


def skill_files(parent: Path) -> Iterator[tuple[str, Path]]:
    """The name and file of each skill under `parent/skills`."""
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
    """A line for each skill. To fit the limit, descriptions are shortened first, then names left out."""
    for width in (1024, 400, 200, 100, 50, 0):
        lines = [f"- {skill.name}: {skill.description[:width]}".removesuffix(": ") for skill in skills]
        if len(text := prompt("layers/skills", skills="\n".join(lines))) <= MAX_CATALOG_CHARS:
            return text
    more = prompt("layers/more-skills")
    return text[: text.rindex("\n", 0, MAX_CATALOG_CHARS - len(more)) + 1] + more
