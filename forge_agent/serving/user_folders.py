"""Where the files that an agent makes for a user are kept: in Smithy's home, which no agent can read."""

import json
import os
import re
import stat
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.narrowing import limits_of
from forge_agent.core.paths import smithy_home
from forge_agent.serving.database import Database
from forge_agent.serving.errors import NotFound, TooLarge
from forge_agent.serving.masking import masked
from forge_agent.serving.users import OPERATOR, TRIGGER
from forge_agent.tools.parts import open_real

MAX_DOWNLOAD_BYTES = 50_000_000


def has_user_folders(agent: AgentFolder, project: Path) -> bool:
    """Whether the agent may write, and no grant shares the whole project."""
    return agent.writes and not any(map(project.is_relative_to, limits_of(agent, project).reach.write))


def user_folder(agent: AgentFolder, project: Path, database: Database, user: str) -> Path | None:
    """Return the user's folder, which is made if need be. The operator and triggers write in the project."""
    if user in (OPERATOR, TRIGGER) or not has_user_folders(agent, project):
        return None
    # Another database may know another person by the same name.
    url = database.engine.url
    place = Path(str(url.database)).name if database.is_default else [url.host, url.port, url.database]
    digest = sha256(json.dumps([place, agent.name, user]).encode()).hexdigest()[:16]
    folder = smithy_home().resolve() / "users" / re.sub(r"[^\w@.-]", "_", f"{user}-{digest}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def list_files(folder: Path) -> list[tuple[str, float]]:
    """List each file's path in a user's folder and when it was changed, newest first."""
    found = []
    for place, _, names, descriptor in os.fwalk(folder):  # which follows no link, even one made meanwhile
        for name in names:
            with suppress(OSError):  # a running command may have deleted it
                if stat.S_ISREG((status := os.lstat(name, dir_fd=descriptor)).st_mode):
                    found.append((str(Path(place, name).relative_to(folder)), status.st_mtime))
    return sorted(found, key=lambda file: (-file[1], file[0]))


def read_file(folder: Path | None, name: str) -> bytes:
    """Read one of a user's files. Text loses its secrets, as an answer does."""
    if not folder or name not in dict(list_files(folder)):
        raise NotFound("There is no such file.")
    try:
        with os.fdopen(open_real(folder / name, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            data = file.read(MAX_DOWNLOAD_BYTES + 1)
    except OSError as error:
        raise NotFound(f"{name} cannot be read: {error.strerror}.") from None
    if len(data) > MAX_DOWNLOAD_BYTES:
        raise TooLarge(f"{name} is over {MAX_DOWNLOAD_BYTES // 10**6} MB. Ask the operator for it.")
    with suppress(UnicodeDecodeError):
        return masked(data.decode()).encode()
    return data
