"""The gate: one function that decides whether an agent is sound, for the builder and for people."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder, read_agent
from forge_agent.agents.grants import ask_for_grants, grant_flags, pending_grants
from forge_agent.agents.host import Host
from forge_agent.agents.libraries import libraries_of
from forge_agent.agents.limits import closed_sandbox
from forge_agent.core.approval import Question
from forge_agent.core.errors import ToolError
from forge_agent.core.findings import Finding
from forge_agent.gate.checks import CONTENT_CHECKS, SETTINGS_CHECKS, likely_mistakes
from forge_agent.gate.code import CodeReport, check_code
from forge_agent.gate.source import python_files
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.process.programs import project_python
from forge_agent.tools.python.dependencies import install
from forge_agent.tools.python.scripts import without_grants


@dataclass(frozen=True)
class Verdict:
    agent: AgentFolder  # as much of it as could be read
    findings: tuple[Finding, ...]  # with paths relative to the agent
    tests_passed: int = 0
    lacks_sandbox: bool = False  # so its code was not run

    @property
    def faults(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.advice)

    @property
    def ok(self) -> bool:
        return not self.faults


async def check_agent(path: str | Path, host: Host | None = None, written: Collection[Path] = ()) -> Verdict:
    """Check an agent, and report every finding. A tool that the builder has `written` must have a test."""
    host = host or Host.at()
    agent, findings = read_agent(Path(path))
    findings += [finding for check in CONTENT_CHECKS for finding in check(agent, host)]
    reports = []
    for member in agent.walk():
        findings += [finding for check in SETTINGS_CHECKS for finding in check(member, host)]
        findings += [replace(f, advice=f.path not in written) for f in likely_mistakes(member, host)]
        if python_files(member.roots) or member.dependencies:
            reports.append(await _check_python(member, agent, host, written))
            findings += reports[-1].findings
    base = agent.path if agent.path.is_dir() else agent.path.parent
    relative = dict.fromkeys(finding.relative_to(base) for finding in findings)
    return Verdict(
        agent,
        tuple(sorted(relative, key=lambda f: (f.advice, f.path, f.line))),
        sum(report.tests_passed for report in reports),
        any(report.lacks_sandbox for report in reports),
    )


async def _check_python(
    member: AgentFolder, agent: AgentFolder, host: Host, written: Collection[Path]
) -> CodeReport:
    flags = [f"dependency:{requirement}" for requirement in member.dependencies]
    pending = [grant for grant in pending_grants(agent, host) if grant.flag in flags]
    if not await ask_for_grants(agent, host, pending):
        message = (
            f"Its code cannot be checked until the user approves its packages with {grant_flags(pending)}."
        )
        place = member.path / "tools" if python_files(member.roots) else member.settings_file
        return CodeReport((Finding(place, 1, f"{message} Or use the standard library."),))
    unreadable = Permissions(host.project, user=host.rules).read_rules()  # a test's output is shown
    sandbox = replace(closed_sandbox(agent, host), read_rules=unreadable)
    if sandbox.needs_approval and host.approver:
        question = Question(
            "tests", f"the code of {member.name}", "This machine has no sandbox to run it in.", ""
        )
        sandbox = replace(sandbox, disabled=(await host.approver(question)).choice != "no")
    libraries = libraries_of(member, host)
    if not python_files(member.roots) and not sandbox.needs_approval:  # only `python` uses them
        try:
            await install(libraries, without_grants(sandbox), project_python(host.project))
        except ToolError as error:
            return CodeReport((member.finding(str(error), "libraries"),))
    return await check_code(member.roots, member.tools, sandbox, libraries=libraries, written=written)
