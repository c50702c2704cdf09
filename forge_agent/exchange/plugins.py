"""What an agent takes from the Claude Code plugin that it is part of."""

import re
from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.folder.files import Files, shareable_files
from forge_agent.exchange.read import Foreign

FOLDER = "plugin"  # in the imported agent
_VARIABLE = r"\$(?:\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT\b)"
_ROOT = re.compile(rf'{_VARIABLE}(?="?/)')
_PATH = re.compile(rf'{_VARIABLE}"?/([\w./-]*[\w-])')
_NOT_THE_AGENTS = {"hooks/hooks.json": "hooks", ".mcp.json": "MCP servers", "commands": "commands"}


def plugin_files(source: Foreign, notes: list[str]) -> Files:
    """Copy the plugin's files, if the agent names any: its scripts may need the others."""
    folders = source.path.resolve().parents[:3]
    root = next((folder for folder in folders if (folder / ".claude-plugin/plugin.json").is_file()), None)
    if root and (parts := [what for name, what in _NOT_THE_AGENTS.items() if (root / name).exists()]):
        notes.append(f"Left out what belongs to its plugin as a whole: {', '.join(parts)}.")
    named = list(dict.fromkeys(_PATH.findall(source.text)))
    files = (shareable_files(root) if root else dict(_named_folders(source, named))) if named else {}
    if missing := [path for path in named if not any(f"{name}/".startswith(f"{path}/") for name in files)]:
        notes.append(f"It names plugin files that are not there: {', '.join(missing)}.")
    if len(missing) == len(named):
        return {}
    notes.append(f"Its plugin's files are copied to {FOLDER}/. If you move the agent, correct their paths.")
    scripts = (name for name, content in files.items() if not name.endswith(".json"))
    if reading := [
        name for name in scripts if b"CLAUDE_PLUGIN_ROOT" in files[name] and name[:7] != "agents/"
    ]:
        notes.append(f"CLAUDE_PLUGIN_ROOT is not set here, and these use it: {', '.join(reading)}.")
    return {f"{FOLDER}/{name}": content for name, content in files.items()}


def _named_folders(source: Foreign, named: list[str]) -> Iterator[tuple[str, bytes]]:
    """Copy only the folders that the agent names, since a plugin with no manifest has no clear root."""
    root = source.path.resolve().parent.parent
    for top in {path.partition("/")[0] for path in named} if source.path.parent.name == "agents" else ():
        if not top.startswith(".") and (root / top).is_dir() and not (root / top).is_symlink():
            yield from ((f"{top}/{name}", content) for name, content in shareable_files(root / top).items())


def with_plugin_at(text: str, folder: str) -> str:
    """Point each path under the plugin's root at the copy in the agent at `folder`."""
    return _ROOT.sub(lambda _: str(Path(folder, FOLDER)), text)
