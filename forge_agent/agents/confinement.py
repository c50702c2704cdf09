"""An agent's sandbox: closed for the gate, opened by its grants for a run, and narrowed by its parent's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder import AgentFolder
from forge_agent.agents.grants import granted_path
from forge_agent.agents.host import Host
from forge_agent.safety.sandbox import Sandbox


def closed_sandbox(agent: AgentFolder, host: Host) -> Sandbox:
    """The sandbox with nothing granted: read-only, and with sight of the agent's own files."""
    own = dict.fromkeys(path for member in agent.walk() for path in (member.path, *member.roots))
    outermost = tuple(path for path in own if not any(parent in own for parent in path.parents))
    return Sandbox(host.project, protected=(*outermost, *host.borrowed), disabled=host.no_sandbox)


def granted_sandbox(agent: AgentFolder, host: Host) -> Sandbox:
    wanted = agent.settings.sandbox
    read, write = (
        tuple(granted_path(p, host.project) for p in paths) for paths in (wanted.read, wanted.write)
    )
    return replace(
        closed_sandbox(agent, host),
        writable=agent.writes and not host.plan,
        network=wanted.network and not host.stand_ins,
        env=wanted.env,
        read=(*read, *write) if host.plan else read,
        write=() if host.plan else write,
    )


def within(child: Sandbox, parent: Sandbox) -> Sandbox:
    writable = (*parent.write, *([parent.project] if parent.writable else []))
    return replace(
        parent,
        writable=child.writable and parent.writable,
        network=child.network and parent.network,
        env=tuple(name for name in child.env if name in parent.env),
        read=_under(child.read, (*parent.read, *parent.write)),
        write=_under(child.write, writable),
    )


def _under(paths: Iterable[str | Path], places: Sequence[str | Path]) -> tuple[Path, ...]:
    return tuple(path for path in map(Path, paths) if any(map(path.is_relative_to, places)))
