"""`Host`: the user's side of a run. It holds the project, the config, the flags, and who to ask."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypedDict, TypeVar, Unpack

from forge_agent.core.approval import Approver
from forge_agent.core.config import Config, ProjectConfig, Rules, load_config
from forge_agent.core.errors import SmithyError, UsageError, suggestion
from forge_agent.core.memory import FileMemory, MemoryStore
from forge_agent.core.paths import find_project, smithy_home
from forge_agent.safety.permissions.rules import parse_rule

if TYPE_CHECKING:  # commands that run no agent start sooner without these
    from forge_agent.agents.folder.load import AgentFolder
    from forge_agent.core.tool import ToolBox
    from forge_agent.gateway.model import InvokeModel

_GRANT_KINDS = "all network env read write allow hooks mcp override dependency harness model trigger".split()  # noqa: SIM905

_AnyConfig = TypeVar("_AnyConfig", Config, ProjectConfig)
ToolWrapper = Callable[["AgentFolder", "ToolBox"], "ToolBox"]  # given an agent or subagent, and its tools


@dataclass(frozen=True)
class Grant:
    """Something that an agent asks for beyond the defaults."""

    flag: str  # what `--grant` takes to approve it
    words: str  # what approving it allows: "use the network"
    detail: str = ""  # whatever else must stay the same for an approval to hold
    among: str = field(default="", compare=False)  # the agent's other grants, which must stay the same too

    @property
    def kind(self) -> str:
        """The part of its flag before any colon, such as "network" or "trigger"."""
        return self.flag.partition(":")[0]

    @property
    def subject(self) -> str:
        """The part of its flag after the colon, such as a host or a path."""
        return self.flag.partition(":")[2]


class HostOptions(TypedDict, total=False):
    """The keywords of `Host.at`. Each sets the field of that name."""

    allow: tuple[str, ...]
    grants: tuple[str, ...]
    approver: Approver | None
    approve_grants: Callable[[str, Sequence[Grant]], Awaitable[bool]] | None
    notify: Callable[[str], None]
    inform: Callable[[str], None] | None
    no_sandbox: bool
    plan: bool
    model: str | None
    max_turns: int | None
    max_cost: float | None
    invoke: "InvokeModel | None"
    user: str | None
    memory: MemoryStore


@dataclass(frozen=True)
class Host:
    cwd: Path
    project: Path
    config: Config = field(default_factory=Config)
    project_config: ProjectConfig = field(default_factory=ProjectConfig)
    allow: tuple[str, ...] = ()  # rules, as from `--allow`
    grants: tuple[str, ...] = ()  # as from `--grant`
    approver: Approver | None = None  # None where there is nobody to ask
    approve_grants: Callable[[str, Sequence[Grant]], Awaitable[bool]] | None = None  # given the agent's name
    notify: Callable[[str], None] = lambda message: None
    inform: Callable[[str], None] | None = None  # is told of slow steps, such as installs; else `notify` is
    no_sandbox: bool = False
    plan: bool = False  # run read-only
    user: str | None = None  # who is asking, unless it is the person who runs Smithy
    user_folder: Path | None = None  # takes that user's new files, in a project that others share
    memory: MemoryStore = field(default_factory=FileMemory)
    project_context: bool = True  # give the agent the configured prompt layers, and the project's skills
    linked_folders: tuple[Path, ...] = ()  # folders that a scratch copy of a project links to; read-only
    fake_programs: Path | None = None  # programs that come first on PATH, and leave no need for the network
    # For a run on scratch copies:
    copies: Mapping[Path, Path] = field(default_factory=dict)  # each `write` grant's real path, and its copy
    grants_checked: bool = False  # the real grants were approved before they were pointed at the copies
    wrap_tools: tuple[ToolWrapper, ...] = ()  # applied in order, outside the rules and hooks
    # These outrank the agent's own:
    model: str | None = None
    max_turns: int | None = None
    max_cost: float | None = None
    invoke: "InvokeModel | None" = None  # a `Model` or a plain function, in place of the real providers

    @classmethod
    def at(
        cls, cwd: str | Path | None = None, profile: str | None = None, **options: Unpack[HostOptions]
    ) -> Self:
        """Make the host for a working directory, with the user's and the project's config."""
        here = Path(cwd or Path.cwd()).resolve()
        project = find_project(here)
        host = cls(here, project, *load_config(project, profile), **options)
        check_config(host.config, host.project_config)
        for rule in host.allow:
            parse_rule(rule)
        for flag in host.grants:
            if (kind := flag.partition(":")[0]) not in _GRANT_KINDS:
                raise UsageError(f"--grant {flag} names no kind of grant. {suggestion(kind, _GRANT_KINDS)}")
        if host.project_config.prompt.override:
            host.notify(
                "This project's .smithy/config.toml replaces the instructions of every agent run here."
            )
        if ignored := host.project_config.ignored:
            host.notify(
                f"Ignored in .smithy/config.toml, as only your own config may set it: {', '.join(ignored)}."
            )
        return host

    @property
    def rules(self) -> Rules:
        """The rules from the user's config and flags."""
        return self.config.permissions + Rules(allow=self.allow)

    def denying(self, *rules: str) -> Self:
        """Add deny rules that rank as the user's own, so that nothing lifts them."""
        permissions = self.config.permissions + Rules.model_construct(deny=rules)
        return replace(self, config=self.config.model_copy(update={"permissions": permissions}))

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[Self]:
        """Yield this host with one open model, which all its runs share until the block ends."""
        from forge_agent.agents.harness.model import open_model

        async with aclosing(open_model(self.config, self.invoke)) as model:
            yield replace(self, invoke=model)

    def for_subagent(self) -> Self:
        """Drop the overrides of model, budgets and instructions, since a subagent keeps its own."""
        return replace(
            self,
            config=_without_override(self.config),
            project_config=_without_override(self.project_config),
            model=None,
            max_turns=None,
            max_cost=None,
        )


def _without_override(config: _AnyConfig) -> _AnyConfig:
    return config.model_copy(update={"prompt": config.prompt.model_copy(update={"override": None})})


def check_config(config: Config, project: ProjectConfig) -> None:
    """Raise if a rule in either config cannot be read, naming its file."""
    for file, rules in (
        (smithy_home() / "config.toml", config.permissions),
        (".smithy/config.toml", project.permissions),
    ):
        try:
            for rule in (*rules.allow, *rules.ask, *rules.deny):
                parse_rule(rule, typed=True)
        except SmithyError as error:
            raise SmithyError(f"{file}: {error}") from None
