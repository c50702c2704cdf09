"""The gate: one function that decides whether an agent is sound, for the builder and for people."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder, read_agent
from forge_agent.agents.host import Host
from forge_agent.core.findings import Finding
from forge_agent.gate.checks import CONTENT_CHECKS, SETTINGS_CHECKS, likely_mistakes
from forge_agent.gate.source import python_files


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
            from forge_agent.gate.python import check_python  # loads the sandbox, which is slow

            reports.append(await check_python(member, agent, host, written))
            findings += reports[-1].findings
    base = agent.path if agent.path.is_dir() else agent.path.parent
    relative = dict.fromkeys(finding.relative_to(base) for finding in findings)
    return Verdict(
        agent,
        tuple(sorted(relative, key=lambda f: (f.advice, f.path, f.line))),
        sum(report.tests_passed for report in reports),
        any(report.lacks_sandbox for report in reports),
    )
