"""The guides that the builder consults: a manifest, and a Markdown file for each."""

from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import RootModel

from forge_agent.core.documents import read_document
from forge_agent.core.errors import SmithyError
from forge_agent.core.resources import data_folder
from forge_agent.core.text import read_text, repeated


class KnowledgeError(SmithyError):
    """The pack cannot be read, or has the wrong shape."""


@dataclass(frozen=True)
class GuideManifestEntry:
    id: str
    title: str
    summary: str
    file: str  # relative to the manifest


@dataclass(frozen=True)
class Guide(GuideManifestEntry):
    body: str


@dataclass(frozen=True)
class KnowledgeManifest:
    version: str
    guides: tuple[GuideManifestEntry, ...]


@dataclass(frozen=True)
class KnowledgePack:
    version: str
    guides: tuple[Guide, ...]

    def guide(self, id: str) -> Guide | None:  # noqa: A002
        return next((guide for guide in self.guides if guide.id == id), None)


async def load_knowledge(folder: Path | str | None = None) -> KnowledgePack:
    import asyncio

    return await asyncio.to_thread(read_knowledge, folder)


def read_knowledge(folder: Path | str | None = None) -> KnowledgePack:
    """Read the guides in `folder`, by default those that ship with Smithy."""
    root = Path(folder or data_folder("knowledge")).resolve()
    try:
        manifest = read_document(root / "manifest.json", RootModel[KnowledgeManifest]).root
        guides = tuple(_read_guide(root, entry) for entry in manifest.guides)
    except SmithyError as error:
        raise KnowledgeError(f"Cannot load the guides in {root}. {error}") from None
    if twice := repeated(guide.id for guide in guides):
        raise KnowledgeError(f"The manifest in {root} lists '{twice[0]}' twice. Keep one.")
    return KnowledgePack(manifest.version, guides)


def _read_guide(root: Path, entry: GuideManifestEntry) -> Guide:
    if "\0" in entry.file or not (root / entry.file).resolve().is_relative_to(root):
        raise KnowledgeError(f"The file of '{entry.id}' must be inside that folder.")
    return Guide(**asdict(entry), body=read_text(root / entry.file))
