"""The Python packages that an agent's tools and `python` use."""

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import pending_grants
from forge_agent.agents.host import Host
from forge_agent.safety.process.programs import project_python
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.libraries import Libraries
from forge_agent.tools.python.dependencies import write_lock
from forge_agent.tools.python.lock import LOCK


def libraries_of(agent: AgentFolder, host: Host) -> Libraries:
    own = agent.path / LOCK if agent.path in agent.roots else None
    inherited = tuple(root / LOCK for root in agent.roots if root != agent.path)
    return Libraries(agent.dependencies, own, inherited, host.inform or host.notify)


async def lock_libraries(agent: AgentFolder, host: Host) -> None:
    """Lock an agent before it is copied, so that all copies get the same versions and no run changes it."""
    sandbox = Sandbox(host.project, disabled=host.no_sandbox)
    for member in (member for member in agent.walk() if member.dependencies):
        unapproved = any(grant.kind == "dependency" for grant in pending_grants(agent, host))
        if not (unapproved or sandbox.needs_approval):
            await write_lock(libraries_of(member, host), sandbox, project_python(host.project))
