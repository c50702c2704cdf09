"""Where a new agent may go, and putting a draft or a revision in place."""

import json
from pathlib import Path

from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import FOLDERS, INSTRUCTIONS, SETTINGS, is_agent, read_agent
from forge_agent.builder.saving.changes import changes, read_version
from forge_agent.builder.saving.history import forget_revisions, undoable
from forge_agent.builder.saving.swap import replace_agent, update_agent
from forge_agent.core.documents import json_file
from forge_agent.core.text import write_file
from forge_agent.tools.python.lock import LOCK


def save_revision(path: Path, before: Files, after: Files) -> None:
    """Change the agent at `path` from `before` to `after`, unless the user has edited those files since."""
    with undoable(path, before, after):
        update_agent(path, changes(before, after), before)


def save_new(draft: Path, target: Path) -> None:
    """Put the draft at `target`. An agent that is already there is kept for `--undo`."""
    if not is_taken(target):
        forget_revisions(target)
    if target.is_file():
        save_revision(target, read_version(target), {SETTINGS: as_blueprint(read_version(draft))})
    elif target.suffix.lower() == ".json":
        write_file(target, as_blueprint(read_version(draft)))
    elif is_agent(target):
        old = read_version(target)
        with undoable(target, old, read_version(draft), whole=True):
            replace_agent(target, draft, old)
    else:
        draft.rename(target)


def target_problem(target: Path, cwd: Path, *, force: bool) -> str | None:
    """Say why a new agent may not go to `target`, or return None if it may."""
    shown = target.relative_to(cwd) if target.is_relative_to(cwd) else target
    if cwd.is_relative_to(target) or (target / ".git").exists():
        return f"{shown} is a project or the working directory. An agent needs a folder of its own."
    if ".git" in target.parts:
        return f"{shown} is inside .git, which is git's own."
    if blocking := next((parent for parent in target.parents if parent.is_file()), None):
        return f"{blocking} is a file, so nothing can go inside it."
    if not target.exists() or (target.is_dir() and target.suffix != ".json" and not any(target.iterdir())):
        return None
    if not _only_an_agent(target):
        return (
            f"{shown} exists and is not an agent, so even --force will not replace it. Choose another place."
        )
    return None if force else f"{shown} already exists. Choose another name, or pass --force to replace it."


def is_taken(target: Path) -> bool:
    return target.is_file() or is_agent(target)


def as_blueprint(files: Files) -> bytes:
    """Join a folder's settings and instructions as one file."""
    settings = json.loads(files[SETTINGS])
    head = {key: settings[key] for key in ("name", "description") if key in settings}
    prompt = {"systemPrompt": files[INSTRUCTIONS].decode().strip()} if INSTRUCTIONS in files else {}
    return json_file({**head, **prompt, **settings})


def _only_an_agent(path: Path) -> bool:
    """Tell an agent from a folder of documents that happens to have an instructions.md."""
    if path.is_file() != (path.suffix.lower() == ".json") or not read_agent(path)[0].instructions:
        return False
    names = (
        () if path.is_file() or (path / SETTINGS).exists() else (child.name for child in path.glob("[!.]*"))
    )
    return set(names) <= {INSTRUCTIONS, LOCK, *FOLDERS}
