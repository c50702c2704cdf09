"""Setting up a case: an agent and a host that work on copies of everything that they may change."""

import re
import shutil
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self

from forge_agent.agents.access import access_for
from forge_agent.agents.folder.cases import Case, CaseFiles
from forge_agent.agents.folder.files import put
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import GrantsPending, ask_for_grants, pending_grants, without_triggers
from forge_agent.agents.hooks.run import Hooks, bind
from forge_agent.agents.host import Host, ToolWrapper
from forge_agent.agents.narrowing import granted_path
from forge_agent.agents.sandboxes import closed_sandbox
from forge_agent.cases.confining import each_member, without_outside_access, writing_to_copies
from forge_agent.cases.fakes import fake_tools, guard_online_tools
from forge_agent.cases.reach import ToolReach, is_outside
from forge_agent.cases.scratch import Contents, Scratch, ScratchPool, open_scratch
from forge_agent.core.approval import Answer, Approver, Question
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import SmithyError
from forge_agent.core.redaction import Secrets
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.safety.process.git import Git
from forge_agent.safety.sandbox.project_files import withheld_paths

# live: the agent has all its grants.
# proof: as live, but a tool that has the network runs only if `readOnly` lists it or the user approves
#   the call, and hooks can change nothing real.
# offline: it has no network, variables, hooks or MCP servers, and sees nothing outside the project.
Mode = Literal["live", "proof", "offline"]

_PROGRAMS = ".smithy/programs"


@dataclass(frozen=True)
class Stage:
    """Give `agent` and `host` to `open_agent` or `open_tools`, or the whole stage to `run_case`."""

    agent: AgentFolder
    host: Host
    scratch: Scratch
    reach: ToolReach  # holds the real agent and host
    held_back: list[str] = field(default_factory=list)  # in a proof, the tool of each call that was not run

    def wrapping(self, wrapper: ToolWrapper) -> Self:
        return replace(self, host=replace(self.host, wrap_tools=(*self.host.wrap_tools, wrapper)))

    def locate(self, name: str) -> Path | None:
        """Find the copy of a real path, if it is in the project or under a `write` grant."""
        real, project = granted_path(name, self.reach.host.project), self.reach.host.project
        copied = any(map(real.is_relative_to, (project, *self.host.copies)))
        return self.scratch.copy_of(real) if copied else None


@asynccontextmanager
async def open_stage(
    agent: AgentFolder,
    host: Host,
    case: Case | None = None,
    mode: Mode = "live",
    pool: ScratchPool | None = None,
) -> AsyncIterator[Stage]:
    """Copy the project and each `write` grant, and set up the case's files, fakes and approvals."""
    await approve_grants(agent, host, mode)
    reach = ToolReach(agent, host, has_network=case is None or case.programs is None)
    granted = {path for m in agent.walk() for g in m.settings.sandbox.all_grants for path in g.write}
    writes = [granted_path(path, host.project) for path in granted]
    if mode != "offline" and host.no_sandbox and any(is_outside(path, host.project) for path in granted):
        raise SmithyError(
            f"{agent.name} may write outside the project, and only the sandbox can keep it to a copy. "
            "Leave out --no-sandbox."
        )
    contents = Contents(
        withheld=withheld_from(agent, host, writes),
        skipped=frozenset(host.project / folder for folder in case_folders(agent, host.project)),
        granted=frozenset(writes),
        copies_granted=mode != "offline",
    )
    async with open_scratch(host, contents, pool) as (scratch, moved):
        await remove_cases(agent, host, moved.project)
        copies = {path: scratch.copy_of(path) for path in writes if path != host.project}
        moved = replace(
            moved,
            copies=copies,
            approver=None,
            approve_grants=None,
            grants_checked=True,
        )
        staged = each_member(agent, lambda member: writing_to_copies(member, host.project, scratch))
        stage = Stage(staged, moved, scratch, reach)
        if mode == "offline":
            config = host.config.model_copy(update={"hooks": (), "extensions": ()})
            offline = each_member(staged, without_outside_access)
            stage = replace(stage, agent=offline, host=replace(moved, config=config))
        if copies:
            stage = stage.wrapping(lambda member, box: box.map(lambda tool: _redirected(tool, stage)))
        if mode == "proof":
            stage = _with_confined_hooks(stage.wrapping(guard_online_tools(reach, stage.held_back)))
        yield _set_up(stage, case) if case else stage


async def approve_grants(agent: AgentFolder, host: Host, mode: Mode) -> None:
    """Ask for the grants that `mode` uses: offline, only packages, and commands if there is no sandbox."""
    pending = () if host.grants_checked else without_triggers(pending_grants(agent, host))
    if mode == "offline":
        used = ("dependency",) if closed_sandbox(agent, host).backend else ("dependency", "allow", "override")
        pending = tuple(grant for grant in pending if grant.kind in used)
    if not await ask_for_grants(agent, host, pending):
        raise GrantsPending(agent.name, pending)


def withheld_from(agent: AgentFolder, host: Host, granted: Collection[Path] = ()) -> frozenset[Path]:
    """Find what `read` rules hide. A rule names a real path, so it would miss a link to it, or a copy."""
    rules = (access_for(member, host).workspace.sandbox.read_rules for member in agent.walk())
    return frozenset(path for each in rules if each for path in withheld_paths(host.project, granted, each))


def lay_files(project: Path, files: CaseFiles) -> None:
    for name, text in files.items():
        if (project / name).is_symlink():  # a large ignored file is a link to the real one
            (project / name).unlink()
        try:
            put(project, name, None if text is None else text.encode())
        except ValueError:
            raise SmithyError(f"{name} cannot be written: it leads out of the project.") from None


def case_folders(agent: AgentFolder, project: Path) -> list[Path]:
    """List the agent's `evals` folders that are in the project, as paths from its root."""
    roots = dict.fromkeys(root for member in agent.walk() for root in member.roots)
    return [root.relative_to(project) / "evals" for root in roots if root.is_relative_to(project)]


async def remove_cases(agent: AgentFolder, host: Host, copy: Path) -> None:
    """Delete the cases from the copy: they would give away answers, and recordings would show in `grep`."""
    folders, git = case_folders(agent, host.project), Git(copy, host.project)
    for folder in (copy / folder for folder in folders):
        if folder.is_symlink():
            folder.unlink()
        elif folder.is_dir() and folder.resolve().is_relative_to(copy):
            shutil.rmtree(folder)
    if folders and (copy / ".git").is_dir():  # or `git diff` would show them all, as deleted
        tracked = await git.attempt("--literal-pathspecs", "ls-files", "-z", "--", *folders)
        await git.attempt("update-index", "--skip-worktree", "--", *filter(None, tracked.stdout.split("\0")))


def _with_confined_hooks(stage: Stage) -> Stage:
    """Run the agent's tool hooks in the sandbox, keep `shell_env` hooks as they are, and drop the rest."""
    lead, host = stage.agent, stage.host
    sandbox = replace(access_for(lead, host).workspace.sandbox, writable=True, network=False)

    def wrap(member: AgentFolder, box: ToolBox) -> ToolBox:
        above = [each for each in lead.walk() if any(m.path == member.path for m in each.walk())]
        bound = [hook for each in reversed(above) for hook in bind(each.settings.hooks, each.roots, host.cwd)]
        return box.map(Hooks(tuple(bound), member.name, host.cwd, Secrets(), host.user, sandbox).around)

    def shell_env_hooks_only(member: AgentFolder) -> AgentFolder:
        return member.with_settings(hooks=tuple(h for h in member.settings.hooks if h.event == "shell_env"))

    if sandbox.backend and any(member.settings.hooks for member in lead.walk()):
        stage = stage.wrapping(wrap)
    return replace(stage, agent=each_member(lead, shell_env_hooks_only))


def _set_up(stage: Stage, case: Case) -> Stage:
    for tool in set(case.approve) - case.fakes.keys() - of_kind("web"):
        members = (m for m in stage.reach.agent.walk() if tool in m.tool_names or tool.startswith("mcp__"))
        if any(stage.reach.is_online(member.path, tool) for member in members):
            raise SmithyError(f"approve: {tool} can reach a real system. Give its result under `fakes`.")
    scripts = {
        f"{_PROGRAMS}/{name}": script if script.startswith("#!") else f"#!/bin/sh\n{script}"
        for name, script in (case.programs or {}).items()
    }
    lay_files(stage.host.project, case.files | scripts)
    stage = stage.wrapping(fake_tools(case.fakes))
    host = replace(
        stage.host,
        fake_programs=None if case.programs is None else stage.host.project / _PROGRAMS,
        approver=_approving(case.approve, case.fakes, closed_sandbox(stage.agent, stage.host).needs_approval),
    )
    return replace(stage, host=host)


def _approving(tools: Collection[str], faked: Collection[str], no_sandbox: bool) -> Approver | None:
    """Answer yes for `tools` alone. Where no sandbox works, a case cannot approve running code without it."""

    async def answer(question: Question) -> Answer:
        safe = not no_sandbox or question.tool in faked or question.tool in of_kind("read", "write")
        return Answer("once" if question.tool in tools and safe else "no")

    return answer if tools else None


def _redirected(tool: Tool, stage: Stage) -> Tool:
    """Give a tool the copy's path wherever an argument names a granted path, and report the real one back."""

    def moved(value: object) -> object:
        if isinstance(value, str) and re.fullmatch(r"~?/[^\0\n]{1,250}", value):
            return str(stage.locate(value) or value)
        return value

    def redirect(arguments: Json) -> Json:
        return {key: moved(value) for key, value in arguments.items()}

    async def admit(arguments: Json) -> Json:
        admitted = await tool.admit(redirect(arguments))
        return arguments if admitted == redirect(arguments) else admitted  # a hook may rewrite them

    async def run(call: Call) -> str:
        result = await tool.run(replace(call, arguments=redirect(call.arguments)))
        for real, copy in stage.host.copies.items():
            result = result.replace(str(copy), str(real))
        return result

    return replace(tool, admit=admit, run=run)
