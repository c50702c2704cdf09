"""Which of an agent's tools can reach something real, even when the project is only a copy."""

from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.hooks.run import concerns
from forge_agent.agents.host import Host
from forge_agent.agents.narrowing import Reach, granted_path, limits_of
from forge_agent.core.builtins import BUILTINS
from forge_agent.core.turns import Json


@dataclass(frozen=True)
class ToolReach:
    """Says what each tool can reach. `member` is the path of the agent or of one of its subagents."""

    agent: AgentFolder
    host: Host  # in the real project
    has_network: bool = True  # False where a case's `programs` take the network away

    def is_online(self, member: Path, tool: str) -> bool:
        """Say whether a tool can reach a real system: it is a web or MCP tool, or has the network."""
        folder = self._folder(member)
        if self.runs_code(member, tool):
            return self.has_network and bool(self._reach(folder, tool).network)
        return _kind(folder, tool) == "web" or tool not in (*folder.tool_names, "load_skill")

    def needs_grant(self, member: Path, tool: str, arguments: Json) -> bool:
        """Say whether a call needs the network, a variable, a hook or an outside path. Replays lack these."""
        folder = self._folder(member)
        if self.is_online(member, tool) or self._is_hooked(tool, "pre_tool", "post_tool"):
            return True
        reach = self._reach(folder, tool)
        if self.runs_code(member, tool):
            granted = bool(reach.env) or self._leads_out(*reach.read, *reach.write)
            return granted or (_kind(folder, tool) != "code" and self._is_hooked(tool, "shell_env"))
        if _kind(folder, tool) not in ("read", "write"):
            return False
        if BUILTINS[tool].pattern == "path":
            return self._leads_out(str(arguments.get("path") or "."))
        return self._leads_out(*reach.read, *reach.write)  # it may name any path that it can read

    def runs_code(self, member: Path, tool: str) -> bool:
        folder = self._folder(member)
        own = (*(file.name for file in folder.tools), *folder.settings.tool_overrides)
        return tool in own or _kind(folder, tool) in ("shell", "code")

    def _folder(self, member: Path) -> AgentFolder:
        return next(folder for folder in self.agent.walk() if folder.path == member)

    def _reach(self, folder: AgentFolder, tool: str) -> Reach:
        return limits_of(folder, self.host.project).reach_of(tool)

    def _leads_out(self, *paths: str | Path) -> bool:
        return any(is_outside(str(path), self.host.project) for path in paths)

    def _is_hooked(self, tool: str, *events: str) -> bool:
        own = (hook for member in self.agent.walk() for hook in member.settings.hooks)
        hooks = (hook for hook in (*own, *self.host.config.hooks) if hook.event in events)
        call = {"tool": tool, "arguments": {"command": ""}}  # assume that `process` starts a command
        return any(concerns(hook, call) for hook in hooks)


def is_outside(path: str, project: Path) -> bool:
    return not granted_path(path, project).is_relative_to(project)


def _kind(folder: AgentFolder, tool: str) -> str | None:
    return BUILTINS[tool].kind if tool in folder.builtin_tools else None
