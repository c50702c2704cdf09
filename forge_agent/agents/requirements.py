"""Checking that the machine has what an agent's `requires` names."""

import os
import shutil

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.errors import SmithyError
from forge_agent.safety.process.programs import search_path


def missing_requirements(agent: AgentFolder, host: Host) -> list[str]:
    """Name each variable and program that the agent or a subagent requires, and that is not here."""
    path = os.pathsep.join(map(str, search_path(host.project)))
    missing: list[str] = []
    for wanted in (member.settings.requires for member in agent.walk()):
        missing += (f"the variable {name}" for name in wanted.env if not os.environ.get(name, "").strip())
        missing += (
            f"the program {name}"
            for name in wanted.programs
            if not shutil.which(host.project / name if "/" in name else name, path=path)
        )
    return list(dict.fromkeys(missing))


def check_requirements(agent: AgentFolder, host: Host) -> None:
    if missing := missing_requirements(agent, host):
        raise SmithyError(f"{agent.name} cannot run without {' and '.join(missing)}.")
