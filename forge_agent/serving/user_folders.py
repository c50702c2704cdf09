"""Where the files that an agent makes for a user are kept: in Smithy's home, which no agent can read."""

import json
import re
from hashlib import sha256
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.narrowing import limits_of
from forge_agent.core.paths import smithy_home
from forge_agent.serving.database import Database
from forge_agent.serving.users import OPERATOR, TRIGGER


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
