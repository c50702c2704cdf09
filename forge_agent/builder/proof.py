"""The result of a proof, which is a run of the draft's cases: how each ended, and what each tool ran on."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Literal

from forge_agent.core.events import CaseStatus
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.turns import Json

FAILS_GATE = "The draft does not pass the gate."
FAILS_PROOF = "The draft does not pass its proof."
MAX_FAILURES_SHOWN = 5  # to the builder, in one round
MAX_TRACE_CHARS = 3_000

# What a tool ran against, from the most convincing to the least. "errors" means that every call failed.
Met = Literal["real", "samples", "errors", "fakes", "nothing"]


@dataclass(frozen=True)
class CaseResult:
    name: str
    status: CaseStatus
    reasons: tuple[str, ...] = ()  # why it failed, or was not run
    trace: str = ""  # what the agent did, if it failed
    held_out: bool = False  # the builder never hears of it
    failed_earlier: bool = False  # in this build


@dataclass(frozen=True)
class Proof:
    cases: tuple[CaseResult, ...] = ()
    tools: Mapping[str, Met] = field(default_factory=dict)
    broken: Mapping[str, str] = field(default_factory=dict)  # own tools that only failed, with an error
    changed: tuple[str, ...] = ()  # the cases that were changed or deleted after they failed

    @property
    def ok(self) -> bool:
        return not (self.with_status("failed") or self.broken)

    @property
    def held_out(self) -> list[CaseResult]:
        """The hidden examples that were run. They give a score, and never fail a build."""
        return [case for case in self.cases if case.held_out and case.status != "not_run"]

    def with_status(self, status: CaseStatus) -> list[CaseResult]:
        hidden = self.held_out
        return [case for case in self.cases if case.status == status and case not in hidden]

    def for_builder(self) -> str:
        failed = self.with_status("failed")
        parts = [
            f'<case name="{case.name}">\n{clip(case.trace, MAX_TRACE_CHARS)}\n'
            + "".join(f"- {clip(reason, 600)}\n" for reason in case.reasons)
            + "</case>"
            for case in failed[:MAX_FAILURES_SHOWN]
        ]
        if others := ", ".join(case.name for case in failed[MAX_FAILURES_SHOWN:]):
            parts.append(f"These failed too: {others}.")
        parts += (
            f"Every call of {tool} failed, and a case must show that it works: {clip(error, 600)}"
            for tool, error in self.broken.items()
        )
        return prompt("building/unproved", failures="\n".join(parts))

    def to_json(self) -> Json:
        statuses: tuple[CaseStatus, ...] = ("passed", "failed", "not_run")
        hidden = self.held_out
        return {
            **{status: len(self.with_status(status)) for status in statuses},
            "held_out": {"passed": sum(case.status == "passed" for case in hidden), "total": len(hidden)},
            "cases": [
                {key: value for key, value in asdict(case).items() if key != "trace"} for case in self.cases
            ],
            "tools": dict(self.tools),
            "changed": self.changed,
        }
