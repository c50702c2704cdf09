"""What every export target is given, and what it gives back."""

from dataclasses import dataclass, field
from pathlib import Path

from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.turns import Json

Entries = dict[str, object]  # parts of config files, by "file//section//key"


@dataclass(frozen=True)
class ExportRequest:
    agent: AgentFolder
    root: Path  # the project that receives the export
    host: Host
    # For a workflow: the events that start it, its task and its schedule.
    on: tuple[str, ...] = ()
    task: str | None = None
    cron: str | None = None

    def triggers(self, key: str) -> list[Json]:
        """List the agent's triggers that set `key`."""
        return [each for each in self.agent.settings.to_json().get("triggers", ()) if each.get(key)]


@dataclass
class Export:
    start: str  # how to use it
    files: Files = field(default_factory=dict)
    entries: Entries = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # what differs there
    written: list[str] = field(default_factory=list)
