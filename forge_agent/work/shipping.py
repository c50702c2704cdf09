"""An agent as JSON, with all that it extends, so that another machine can run exactly that version."""

import json
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator
from fnmatch import translate
from pathlib import Path, PurePosixPath

from forge_agent.agents.folder.files import relative_path, shareable_files
from forge_agent.agents.folder.load import INSTRUCTIONS, SETTINGS, AgentFolder, load_agent
from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import smithy_home
from forge_agent.core.redaction import find_secrets
from forge_agent.core.text import write_file
from forge_agent.core.turns import Json
from forge_agent.work.job import digest

_TOP = PurePosixPath("agent")
# What file managers, editors and tools leave in a folder. It is no part of the agent.
_LITTER_NAMES = (
    *(".DS_Store", "._*", ".AppleDouble", "__MACOSX", ".localized", "Icon\r"),
    *("Thumbs.db", "ehthumbs.db", "desktop.ini", "*:Zone.Identifier", ".directory", ".nfs*", ".fuse_hidden*"),
    *("*~", ".*.sw?", "#*#", ".#*", "~$*", ".~lock.*", ".idea", ".vscode", ".ipynb_checkpoints"),
    *(".coverage", ".hypothesis", ".smithy-*.part"),
)
_LITTER = re.compile("|".join(map(translate, _LITTER_NAMES)), re.IGNORECASE)


def pack(agent: AgentFolder, leave_out: Collection[Path] = (), *, litter: bool = False) -> Json:
    """Map each file to its content and whether it is a program. Tests, cases and secret files stay behind."""
    return {
        str(path): [b64encode(content).decode(), runs]
        for path, content, runs in _files(agent, _TOP, leave_out)
        if litter or not any(map(_LITTER.match, path.parts))
    }


def refuse_secrets(packed: Json) -> None:
    for path, (content, _) in packed.items():
        for line, kind in find_secrets(b64decode(content).decode(errors="replace")):
            raise SmithyError(
                f"{path}:{line} holds a secret ({kind}), which must not go into a shared database. "
                "Read it from an environment variable."
            )


def unpack(packed: Json) -> AgentFolder:
    """Write out a packed agent and load it. Each version gets its own folder, and so its own approvals."""
    folder = smithy_home() / "work" / digest(packed)
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, (content, runs) in packed.items():
        try:
            path = folder / relative_path(name)
        except ValueError as error:
            raise SmithyError(f"The agent's file {name!r} {error}.") from None
        write_file(path, b64decode(content))
        path.chmod(0o700 if runs else 0o600)
    return load_agent(folder / _TOP)


def _files(
    agent: AgentFolder, place: PurePosixPath, leave_out: Collection[Path]
) -> Iterator[tuple[PurePosixPath, bytes, bool]]:
    """Yield each file to pack.

    The agent's folder gets the merged settings; its bases get only their files.
    """
    places = [place, *(PurePosixPath("bases", digest(place, n)) for n in range(1, len(agent.roots)))]
    merged = {k: v for k, v in agent.settings.to_json().items() if k not in ("extends", "systemPrompt")}
    yield place / INSTRUCTIONS, agent.instructions.encode(), False
    for here, base in zip(places, [*places[1:], None], strict=True):
        settings = {**merged, **({"name": agent.name} if here == _TOP else {})} if here == place else {}
        link = {"extends": os.path.relpath(base, here)} if base else {}
        yield here / SETTINGS, json.dumps(settings | link, indent=2).encode(), False
    for here, root in zip(places, agent.roots, strict=False):
        for name, content in shareable_files(root).items():
            apart = name in (INSTRUCTIONS, SETTINGS) or name.startswith(("subagents/", "tests/", "evals/"))
            if not (apart or root / name in leave_out):
                yield here / name, content, os.access(root / name, os.X_OK)
    for subagent in agent.subagents:
        yield from _files(subagent, place / "subagents" / subagent.name, leave_out)
