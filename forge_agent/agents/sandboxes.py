"""The sandbox that an agent's code runs in: with nothing granted, or opened up to its grants."""

from dataclasses import replace

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import holds_to_hosts
from forge_agent.agents.host import Host
from forge_agent.agents.narrowing import Limits, Reach
from forge_agent.safety.sandbox.hosts import Network
from forge_agent.safety.sandbox.sandbox import Sandbox


def closed_sandbox(agent: AgentFolder, host: Host) -> Sandbox:
    """Make the sandbox with nothing granted: read-only, and able to read the agent's own files."""
    own = dict.fromkeys(path for member in agent.walk() for path in (member.path, *member.roots))
    outermost = tuple(path for path in own if not any(parent in own for parent in path.parents))
    protected = (*outermost, *host.linked_folders)
    return Sandbox(
        host.project,
        protected=protected,
        disabled=host.no_sandbox,
        aliases=host.copies,
        user_folder=host.user_folder,
        hides_processes=host.user is not None,
        notify=host.notify,
    )


def granted_sandbox(closed: Sandbox, limits: Limits, reach: Reach, host: Host) -> Sandbox:
    """Open a sandbox up to `reach`. Under --plan, what it could write it may only read."""
    return replace(
        closed,
        writable=limits.writes and not host.plan,
        network=_network(reach, host),
        env=reach.env,
        read=(*reach.read, *reach.write) if host.plan else reach.read,
        write=() if host.plan else reach.write,
    )


def _network(reach: Reach, host: Host) -> Network:
    if host.fake_programs or not reach.network:
        return False
    # Where a list of hosts cannot be enforced, the user was asked for the whole network.
    return reach.network if reach.network is True or holds_to_hosts(host) else True
