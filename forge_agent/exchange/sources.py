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
from forge_agent.exchange.frameworks import read_framework
from forge_agent.exchange.read import Foreign, NotAnAgent
from forge_agent.exchange.vocabulary import plain

GIT_URL = re.compile(r"(?:https?|ssh|git|file)://[^-]|\w[\w.-]*@\w[\w.-]*:[^-]")
MAX_FILES = 20_000
_DOCUMENTS = re.compile(r"readme([._-]\w\w)*\.md")
_COMMANDS = re.compile(r"(^|/)commands?/|\.(prompt|instructions)\.md$")
_COPILOT_ENDINGS = (".agent.md", ".chatmode.md")
_YAML = (".yaml", ".yml")
_CODE = (".py", ".js", ".ts", ".java", ".go", ".ipynb")
_CURSOR_KEYS = {"globs", "alwaysapply"}
_AGENT_KEYS = {"tools", "disallowedtools", "model", "mode", "permission"}
_PROMPT_KEYS = {".json": ("blueprint", "systemPrompt"), ".toml": ("codex", "developer_instructions")}


async def clone(url: str, scratch: str, project: Path) -> Path:
    """Clone only the newest commit, and run no hook and nothing in the repository."""
    from forge_agent.safety.process.git import Git

    folder = Path(mkdtemp(dir=scratch), slug(Path(url).stem) or "repository")
    options = ("--quiet", "--depth=1", "--template=", "--no-recurse-submodules")
    git = Git(folder.parent, project, variables={"GIT_LFS_SKIP_SMUDGE": "1"})
    if (done := await git.attempt("clone", *options, "--", url, folder)).code:
        raise SmithyError(f"Cannot clone {url}: {done.stderr.strip() or 'it took too long.'}")
    return folder


def candidates(root: Path, output: Path) -> Iterator[Path]:
    """Yield the files that could be agents. A skill counts as one, and links to folders are not followed."""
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
        yield from (path for path in paths if path.suffix.lower() in (".md", ".mdc", *_YAML, *_PROMPT_KEYS))


def read_foreign(path: Path, root: Path) -> list[Foreign]:
    """Read the agents in a file that was found under `root`, which is the path that the user gave."""
    named, suffix = path == root, path.suffix.lower()
    if not path.is_file() or (path.is_symlink() and not named):
        raise NotAnAgent("It is a link or a special file.")
    if _DOCUMENTS.fullmatch(path.name.lower()):
        raise NotAnAgent("It is documentation.")
    if suffix in _CODE:
        raise NotAnAgent("It is code, which an import never runs. Describe the agent to `smithy build`.")
    text = read_source(path)
    if suffix in _YAML or (suffix == ".json" and "systemPrompt" not in text):
        return read_framework(path, text, root.parent if named else root)
    if suffix in _PROMPT_KEYS:
        kind, key = _PROMPT_KEYS[suffix]
        fields = parse(text, path) if key in text else None
        if not isinstance(fields, dict) or not isinstance(body := fields.pop(key, None), str):
            raise NotAnAgent(f"It has no {key}.")
        return [Foreign(path, kind, text, fields, body.strip())]
    return [_read_markdown(path, text, named=named)]


def _read_markdown(path: Path, text: str, *, named: bool) -> Foreign:
    """Read a Markdown agent. A file that the user `named` counts even if it does not look like one."""
    place = "/".join(path.absolute().parts[-3:]).lower()
    fields, body = split_front_matter(text, path)
    placed = place.endswith(_COPILOT_ENDINGS) or path.parent.name in ("agent", "agents")
    if not fields and (named or placed) and re.search(r"(?m)^(tools|description):", text[:2000]):
        raise SmithyError("Its front matter must come first, between two lines of `---`.")
    keys = set(map(plain, fields))
    if path.name.lower() == "skill.md":
        return Foreign(path, "skill", text, fields, body)
    if not keys & _AGENT_KEYS and (
        place.endswith(".mdc") or ".cursor/rules/" in place or keys & _CURSOR_KEYS
    ):
        if not named:
            raise NotAnAgent("It is a Cursor rule. To import it as an agent, name its file.")
        return Foreign(path, "text", text, fields, body, ("It is a Cursor rule, not an agent.",))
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
