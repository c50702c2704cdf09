"""`smithy validate`."""

from dataclasses import replace

from forge_agent.agents.folder.load import find_agent
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.summary import print_findings
from forge_agent.core.errors import SmithyError
from forge_agent.core.findings import Finding
from forge_agent.core.paths import short_path
from forge_agent.core.text import count
from forge_agent.gate.gate import check_agent


async def main(flags: Flags) -> Outcome:
    host = make_host(flags)
    results: list[tuple[str, list[Finding], int]] = []
    for name in flags.positionals:
        try:
            verdict = await check_agent(find_agent(name, host.project), host)
        except SmithyError as error:  # the other agents are still worth checking
            results.append((name, [Finding(host.cwd / name, 1, str(error)).relative_to(host.cwd)], 0))
            continue
        base = short_path(verdict.agent.settings_file.parent)
        results.append(
            (name, [replace(f, path=base / f.path) for f in verdict.findings], verdict.tests_passed)
        )

    def show() -> None:
        for name, findings, tests in results:
            if faults := sum(not finding.advice for finding in findings):
                console.out(console.red("✗ "), console.bold(name), f": {count(faults, 'fault')}")
            else:
                console.out(console.green("✓ "), console.bold(name), f": passed, with {count(tests, 'test')}")
            print_findings(findings)

    everything = [finding for _, findings, _ in results for finding in findings]
    return Outcome(all(f.advice for f in everything), {"findings": [f.to_json() for f in everything]}, show)
