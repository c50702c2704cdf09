"""The most that an agent may do, and what is left of that for a subagent. Run, gate and export all use it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.settings import SandboxGrants
from forge_agent.core.builtins import of_kind
from forge_agent.core.config import Rules
from forge_agent.core.paths import user_path
from forge_agent.safety.sandbox.hosts import Network, common, covers, joined


@dataclass(frozen=True)
class Reach:
    """What sandboxed code gets beyond the project. Grants are joined and compared only here."""

    network: Network = False
    env: tuple[str, ...] = ()
    read: tuple[Path, ...] = ()
    write: tuple[Path, ...] = ()

    def __add__(self, other: "Reach") -> "Reach":
        return Reach(
            joined(self.network, other.network),
            self.env + other.env,
            self.read + other.read,
            self.write + other.write,
        )

    def within(self, other: "Reach") -> "Reach":
        """Keep only what `other` has too."""
        return Reach(
            common(self.network, other.network),
            tuple(name for name in self.env if name in other.env),
            _under(self.read, (*other.read, *other.write)),
            _under(self.write, other.write),
        )

    def beyond(self, other: "Reach") -> Iterator[str]:
        """Name each thing that this has and `other` lacks."""
        if isinstance(self.network, tuple):
            yield from (entry for entry in self.network if not covers(other.network, entry))
        elif self.network and other.network is not True:
            yield "the whole network" if other.network else "the network"
        yield from (name for name in self.env if name not in other.env)
        yield from (str(path) for path in self.read if path not in other.read)
        yield from (str(path) for path in self.write if path not in other.write)


@dataclass(frozen=True)
class Limits:
    name: str
    project: Path
    builtin_tools: tuple[str, ...]
    writes: bool  # whether it may change the project
    reach: Reach  # of all its tools and commands
    tool_reach: Mapping[str, Reach]  # what each entry of `sandbox.tools` adds to that
    rules: Rules  # a summary: a run checks each call against the rules of every agent above it in turn

    @property
    def whole_reach(self) -> Reach:
        """All that its tools get between them."""
        return sum(self.tool_reach.values(), self.reach)

    def grantee(self, tool: str) -> str | None:
        """Find the entry of `sandbox.tools` that is for `tool`. A background command counts as `bash`."""
        name = "bash" if tool == "process" and tool in self.builtin_tools else tool
        return name if name in self.tool_reach or self.is_unasked_code(name) else None

    def is_unasked_code(self, tool: str) -> bool:
        """Say whether `tool` runs the model's code without asking. It gets only the shared path grants."""
        return tool in self.builtin_tools and tool in of_kind("code")

    def reach_of(self, tool: str) -> Reach:
        paths = Reach(read=self.reach.read, write=self.reach.write)
        shared = paths if self.is_unasked_code(tool) else self.reach
        return shared + self.tool_reach.get(self.grantee(tool) or "", Reach())


def granted_path(path: str, project: Path) -> Path:
    return (project / user_path(path)).resolve()


def limits_of(agent: AgentFolder, project: Path) -> Limits:
    """Read what the agent's own settings ask for."""
    settings = agent.settings
    reach = _reach(settings.sandbox, project)
    by_tool = {name: _reach(wanted, project) for name, wanted in settings.sandbox.tools.items()}
    return Limits(
        agent.name, project, agent.builtin_tools, agent.writes, reach, by_tool, settings.permissions
    )


def narrow(child: Limits, parent: Limits) -> Limits:
    """Leave a subagent only what both it and its parent may do. It is one of the parent's tools."""
    ceiling = parent.reach_of(child.name)
    if parent.writes:
        ceiling = replace(ceiling, write=(*ceiling.write, parent.project))
    allowed = tuple(rule for rule in child.rules.allow if rule in parent.rules.allow)
    return Limits(
        child.name,
        child.project,
        tuple(name for name in child.builtin_tools if name in parent.builtin_tools),
        child.writes and parent.writes,
        child.reach.within(ceiling),
        {name: reach.within(ceiling) for name, reach in child.tool_reach.items()},
        Rules(allow=allowed, ask=child.rules.ask, deny=child.rules.deny)
        + Rules(ask=parent.rules.ask, deny=parent.rules.deny),
    )


def _reach(wanted: SandboxGrants, project: Path) -> Reach:
    read, write = (tuple(granted_path(p, project) for p in paths) for paths in (wanted.read, wanted.write))
    return Reach(wanted.network, wanted.env, read, write)


def _under(paths: Iterable[Path], places: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(path for path in paths if any(map(path.is_relative_to, places)))
