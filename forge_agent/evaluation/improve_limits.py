"""What `improve` works in: a copy of the project with no cases in it, and drafts that gain no access."""

import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.cases import case_files
from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import SETTINGS, AgentFolder, agents_home, read_agent
from forge_agent.agents.grants import forget, list_grants, move_approvals
from forge_agent.agents.host import Host
from forge_agent.agents.loosening import loosenings
from forge_agent.builder.job import Build
from forge_agent.builder.saving.swap import apply
from forge_agent.cases.scratch import Contents, open_scratch
from forge_agent.cases.stage import case_folders, remove_cases, withheld_from
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Finding
from forge_agent.gate.gate import Verdict
from forge_agent.safety.process.git import Git

_CASES = "*evals/*.y*ml"


@asynccontextmanager
async def copy_without_cases(agent: AgentFolder, host: Host) -> AsyncIterator[tuple[Path, Host]]:
    """Copy the project without the cases. Yield the agent's copy, which has its approvals, and its host."""
    async with open_scratch(host, Contents(withheld_from(agent, host))) as (_, scratch):
        await remove_cases(agent, host, scratch.project)
        if agent.path.is_relative_to(host.project):
            path = scratch.project / agent.path.relative_to(host.project)
        else:
            path = agents_home(scratch.project) / agent.path.name
            shutil.rmtree(path, ignore_errors=True)
            files = read_files(agent.path).items()
            apply(path, {name: data for name, data in files if "evals" not in Path(name).parts[:-1]})
        copy, faults = read_agent(path)
        if faults or any(file for member in copy.walk() for file in case_files(member.roots)):
            raise SmithyError(
                f"{agent.name} cannot be copied apart from its cases. "
                "Put it and what it extends in the project, and use relative paths."
            )
        above = {parent for folder in case_folders(agent, host.project) for parent in folder.parents}
        for folder in sorted(above, reverse=True):
            await _forget_history(scratch.project / folder, host)
        move_approvals(agent.path, path, keep=True)
        try:
            yield path, replace(scratch, grants=(), approver=None, approve_grants=None)
        finally:
            forget(path)


class BoundedBuild(Build):
    """A revision that fails the gate if it would let the agent do more than before."""

    async def check(self) -> Verdict:
        before, after = read_agent(self.target(""))[0], read_agent(self.draft.folder)[0]
        if gains := list(_gains(before, after, self.host)):
            problems = (f"This repair may not {gain}. Put that back as it was." for gain in gains)
            return Verdict(after, tuple(Finding(Path(SETTINGS), 1, problem) for problem in problems))
        return await super().check()


async def _forget_history(folder: Path, host: Host) -> None:
    git = Git(folder, host.project, {"user.name": "Smithy", "user.email": "smithy@localhost"})
    if not (folder / ".git").is_dir():
        return
    searches = (("ls-files",), ("log", "--all", "--reflog", "--full-history", "-1", "--format=%h"))
    if any([(await git.attempt(*search, "--", _CASES)).stdout for search in searches]):
        shutil.rmtree(folder / ".git")
        await git("init", "--template=")
        await git.attempt("add", "--all")
        await git("commit", "--allow-empty", "--message=Start")
        host.notify("Git holds the cases, so they are scored without the project's history.")


def _gains(before: AgentFolder, after: AgentFolder, host: Host) -> Iterator[str]:
    had = list_grants(before, host)
    yield from (f"ask to {grant.words}" for grant in list_grants(after, host) if grant not in had)
    if _bases(after) - _bases(before):
        yield "extend another agent"
    yield from loosenings(before, after, host.project)


def _bases(agent: AgentFolder) -> set[Path]:
    return {root for member in agent.walk() for root in member.roots if not root.is_relative_to(agent.path)}
