"""Where an agent's tools work, and under which limits."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from forge_agent.core.events import Listener
from forge_agent.core.memory import MemoryOwner, MemoryStore, TemporaryMemory
from forge_agent.core.redaction import Secrets
from forge_agent.core.tool import Tool
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.libraries import Libraries


async def _no_variables() -> dict[str, str]:
    return {}


@dataclass(frozen=True)
class Workspace:
    """All that an agent's tools share: where they work, their sandbox, their rules and their secrets."""

    cwd: Path  # inside the project; relative paths start here
    sandbox: Sandbox
    permissions: Permissions
    secrets: Secrets = field(default_factory=Secrets)  # values that no result may carry
    environment: Callable[[], Awaitable[dict[str, str]]] = _no_variables  # asked before each execution
    memory: MemoryStore = field(default_factory=TemporaryMemory)
    memory_owner: MemoryOwner = field(default=MemoryOwner("", None))
    libraries: Libraries = field(default_factory=Libraries)  # for own tools, `python` and skills' scripts
    python_skills: tuple[str, ...] = ()  # the folders of skills that have Python scripts, as `skills/NAME`
    search: Callable[[str, Listener], Awaitable[str]] | None = None  # for `websearch`; by default, `balanced`

    def __post_init__(self) -> None:
        # Done here, so that every tool's sandbox closes what the rules close to the file tools.
        reading, editing = self.permissions.read_rules(), self.permissions.edit_rules()
        if reading or editing:
            sandbox = replace(self.sandbox, read_rules=reading or self.sandbox.read_rules, edit_rules=editing)
            object.__setattr__(self, "sandbox", sandbox)

    @property
    def project(self) -> Path:
        return self.sandbox.project

    def under_rules(self, tool: Tool, *, runs_code: bool = False) -> Tool:
        """Wrap an own or MCP tool so that each call must pass the rules. Unsandboxed code also asks first."""

        async def admit(arguments: Json) -> Json:
            unsandboxed = runs_code and self.sandbox.needs_approval
            arguments = await self.permissions.require_call(
                tool.name, arguments, tool.parameters, unsandboxed=unsandboxed
            )
            return await tool.admit(arguments)

        return replace(tool, admit=admit)
