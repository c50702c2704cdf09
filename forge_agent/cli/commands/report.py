"""How a build ended: what was built, what it may do, what was checked and assumed, and what to run next."""

import shutil
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from forge_agent.agents.folder.cases import case_files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import grant_flags
from forge_agent.agents.host import Grant, Host
from forge_agent.agents.models import is_set_up
from forge_agent.builder.build import OFFLINE, Built
from forge_agent.builder.proof import CaseResult, Met, Proof
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold, dim
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.summary import (
    Section,
    agent_sections,
    print_findings,
    print_heading,
    print_sections,
    reference,
)
from forge_agent.core.paths import short_path
from forge_agent.core.redaction import redact
from forge_agent.core.text import count
from forge_agent.gateway.catalog import suggest_model

MAX_NAMED = 8  # cases, in one line
_MET: dict[Met, str] = {
    "real": "met the real thing",
    "samples": "met only a case's sample files",
    "errors": "only failed",
    "fakes": "met only fakes",
    "nothing": "never ran",
}


def build_outcome(built: Built, host: Host, command: str = "build", *, presented: bool = False) -> Outcome:
    """Make the report of a build. If the draft was just `presented`, it is not described again."""
    data = {
        "path": built.path,
        "builder": built.builder,
        "findings": [finding.to_json() for finding in built.findings],
        "proof": built.proof.to_json() if built.proof else None,
        "usage": built.usage.to_json(),
        "assumptions": built.assumptions,
        "pending": [grant.flag for grant in built.pending],
        **({"diff": built.diff} if built.diff else {}),
        **({} if built.ok else {"error": built.error, "remarks": built.remarks, "draft": built.draft}),
    }
    show = (
        partial(_success, built, built.agent, host, presented)
        if built.agent
        else partial(_failure, built, command)
    )
    return Outcome(built.ok, data, show)


def describe_checks(agent: AgentFolder, tests_passed: int) -> list[str]:
    tools = sum(len(member.tools) for member in agent.walk())
    code = f"; {count(tools, 'tool')} loaded and {count(tests_passed, 'test')} passed" if tools else ""
    return [f"settings, model and rules are sound; no secrets{code}"]


def proof_sections(
    proof: Proof | None, agent: AgentFolder, host: Host, pending: Sequence[Grant]
) -> list[Section]:
    """Say what the proof showed, and as plainly what it did not."""
    command = f"{_program()} eval {reference(agent, host)} --proof {grant_flags(pending)}".strip()
    if proof is None:
        cases = len(list(case_files(agent.roots)))
        return [("Not run", [f"{count(cases, 'case')}. To run: {command}"] if cases else [])]
    changed = [f"changed or deleted after failing: {', '.join(proof.changed)}"] if proof.changed else []
    if not proof.cases:
        return [("Proved", ["nothing: it has no cases"]), ("Changed", changed)]
    passed, not_run, hidden = proof.with_status("passed"), proof.with_status("not_run"), proof.held_out
    total = len(proof.cases) - len(hidden)
    proved = [f"{len(passed)} of {count(total, 'case')} passed" + (f": {_names(passed)}" if passed else "")]
    if hidden:
        right = sum(case.status == "passed" for case in hidden)
        proved.append(f"{right} of {count(len(hidden), 'example')} that the builder never saw passed")
    skipped = [f"{_names(not_run)}, as {not_run[0].reasons[0].rstrip('.')}", command] if not_run else []
    if doubtful := [case for case in not_run if case.failed_earlier]:
        skipped.insert(1, f"failed earlier in this build: {_names(doubtful)}")
    return [
        ("Proved", proved),
        ("Failed", _failures(proof)),
        ("Tool runs", _tool_runs(proof) if len(not_run) < total else []),
        ("Changed", changed),
        ("Not run", skipped),
    ]


def _names(cases: Sequence[CaseResult]) -> str:
    more = f" and {len(cases) - MAX_NAMED} more" if len(cases) > MAX_NAMED else ""
    return ", ".join(case.name for case in cases[:MAX_NAMED]) + more


def _failures(proof: Proof) -> list[str]:
    reasons = {case.name: case.reasons[0] for case in proof.cases if case.status == "failed"}
    reasons |= {f"every call of {tool}": error for tool, error in proof.broken.items()}
    return [f"{name}: {console.one_line(redact(reason), 200)}" for name, reason in reasons.items()]


def _tool_runs(proof: Proof) -> list[str]:
    groups = {
        words: [tool for tool, met in proof.tools.items() if met == kind] for kind, words in _MET.items()
    }
    return [f"{words}: {', '.join(tools)}" for words, tools in groups.items() if tools]


def _success(built: Built, agent: AgentFolder, host: Host, presented: bool) -> None:
    if built.diff and not presented:
        console.out(*console.diff(built.diff))
    console.out()
    print_heading(agent, "Revised" if built.diff else "Replaced" if built.replaced else "Built")
    cost = "nothing: built with no model" if built.builder == OFFLINE else format_usage(built.usage)
    proved = proof_sections(built.proof, agent, host, built.pending)
    details = [
        *agent_sections(agent, host, built.pending),
        ("Checked", describe_checks(agent, built.tests_passed)),
        *proved,
        ("Assumed", built.assumptions),
    ]
    print_sections([*(proved if presented else details), ("Cost", [cost])])
    print_findings(() if presented else built.findings)
    smithy, name = _program(), reference(agent, host)
    run = f'{smithy} run {name} "your task" {grant_flags(built.pending)}'.strip()
    console.out("\nNext:\n  ", bold(run))
    if built.diff or built.replaced:
        console.out(dim(f"To take this back:\n  {smithy} build {name} --undo"))
    if built.builder == OFFLINE and not is_set_up(agent.settings.model, host.config):
        _say_how_to_get_a_model(smithy, name, run, host)


def _say_how_to_get_a_model(smithy: str, name: str, run: str, host: Host) -> None:
    revise = f'{smithy} build {name} --brief "what to add" --builder'
    if other := suggest_model(host.config, f"{run} -m", revise):
        console.out(f"\nThat needs a model, which can also write tools for your brief. {other}")
    else:
        console.out(
            "\nThat needs a model. Set ANTHROPIC_API_KEY, and builds will also write tools for your brief.\n"
            "With no account, run it on this machine, or in the assistant that you have:\n"
            f"  {run} -m local\n"
            f"  {smithy} export {name} --to claude-code"
        )


def _failure(built: Built, command: str) -> None:
    console.error(f"Nothing was saved. {built.error}")
    print_findings(built.findings)
    print_sections([("Failed", _failures(built.proof) if built.proof else [])])
    if built.remarks and not built.draft:
        console.err(dim("The builder says: "), built.remarks)
    if built.usage.calls:
        console.err(dim(format_usage(built.usage)))
    if built.draft:
        console.err(
            f"The draft is in {short_path(built.draft)}. To go on:\n  {_program()} {command} --resume"
        )
    if built.proof and not built.proof.ok:
        console.err(dim('Add --brief "…" to tell the builder more, or --no-proof to save it as it is.'))


def _program() -> str:
    """Spell `smithy` as the user must type it. It is not on PATH unless its virtualenv is active."""
    called = Path(sys.argv[0])
    return (
        str(short_path(called.absolute()))
        if called.name == "smithy" and not shutil.which("smithy")
        else "smithy"
    )
