"""Finding the agents in a file, a folder or a git repository, and telling whose format each is in."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from forge_agent.agents.folder.files import NOT_CONTENT
from forge_agent.backbone.blueprint import slug
from forge_agent.core.documents import parse, read_source, split_front_matter
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.read import Foreign
from forge_agent.exchange.vocabulary import plain
from forge_agent.safety.process.git import Git

GIT_URL = re.compile(r"(?:https?|ssh|git|file)://[^-]|\w[\w.-]*@\w[\w.-]*:[^-]")
MAX_FILES = 20_000
_DOCUMENTS = re.compile(r"readme([._-]\w\w)*\.md")
_COMMANDS = re.compile(r"(^|/)commands?/|\.(prompt|instructions)\.md$")
_COPILOT_ENDINGS = (".agent.md", ".chatmode.md")
_AGENT_KEYS = {"tools", "disallowedtools", "model", "mode", "permission"}
_PROMPT_KEYS = {".json": ("blueprint", "systemPrompt"), ".toml": ("codex", "developer_instructions")}


class NotAnAgent(SmithyError):
    """A file that was never meant as an agent."""


async def clone(url: str, scratch: str, project: Path) -> Path:
    """The newest commit alone. Nothing in the repository, nor any hook, is run."""
    folder = Path(mkdtemp(dir=scratch), slug(Path(url).stem) or "repository")
    options = ("--quiet", "--depth=1", "--template=", "--no-recurse-submodules")
    git = Git(folder.parent, project, variables={"GIT_LFS_SKIP_SMUDGE": "1"})
    if (done := await git.attempt("clone", *options, "--", url, folder)).code:
        raise SmithyError(f"Cannot clone {url}: {done.stderr.strip() or 'it took too long.'}")
    return folder


def candidates(root: Path, output: Path) -> Iterator[Path]:
    """The files that could be agents. Links to folders are not followed, and a skill counts as one file."""
    if not root.is_dir():
        yield root
    seen = 0
    for parent, folders, files in os.walk(root):
        if (seen := seen + len(files)) > MAX_FILES:
            raise SmithyError(f"{root} holds more than {MAX_FILES:,} files. Name the folder of agents in it.")
        skill = [name for name in files if name.lower() == "skill.md"]
        left_out = folders if skill else (*NOT_CONTENT, ".smithy")
        folders[:] = sorted(n for n in folders if n not in left_out and Path(parent, n).resolve() != output)
        paths = (Path(parent, name) for name in sorted(skill or files))
        yield from (path for path in paths if path.suffix.lower() in (".md", *_PROMPT_KEYS))


def read_foreign(path: Path, *, named: bool) -> Foreign:
    """A file that the user `named` gets the benefit of the doubt."""
    place = "/".join(path.absolute().parts[-3:]).lower()
    if not path.is_file() or (path.is_symlink() and not named):
        raise NotAnAgent("It is a link or a special file.")
    if _DOCUMENTS.fullmatch(path.name.lower()):
        raise NotAnAgent("It is documentation.")
    text = read_source(path)
    if path.suffix.lower() in _PROMPT_KEYS:
        kind, key = _PROMPT_KEYS[path.suffix.lower()]
        fields = parse(text, path) if key in text else None
        if not isinstance(fields, dict) or not isinstance(body := fields.pop(key, None), str):
            raise NotAnAgent(f"It has no {key}.")
        return Foreign(path, kind, text, fields, body.strip())
    fields, body = split_front_matter(text, path)
    placed = place.endswith(_COPILOT_ENDINGS) or path.parent.name in ("agent", "agents")
    if not fields and (named or placed) and re.search(r"(?m)^(tools|description):", text[:2000]):
        raise SmithyError("Its front matter must come first, between two lines of `---`.")
    keys = set(map(plain, fields))
    if path.name.lower() == "skill.md":
        return Foreign(path, "skill", text, fields, body)
    if _COMMANDS.search(place) and not (named or placed):
        raise NotAnAgent("It is a command or a project's instructions.")
    if not (named or keys & _AGENT_KEYS or {"name", "description"} <= keys or (placed and keys)):
        raise NotAnAgent("It has no agent's front matter.")
    return Foreign(path, _dialect(place, fields) if fields else "text", text, fields, body)


def _dialect(place: str, fields: dict[str, object]) -> str:
    if place.endswith(_COPILOT_ENDINGS) or place.startswith(".github/"):
        return "copilot"
    opencode = fields.keys() & {"permission", "mode"} or isinstance(fields.get("tools"), dict)
    return "opencode" if opencode else "claude-code"
