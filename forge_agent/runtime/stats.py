"""Totals over many runs: how they ended, what failed in them, and what they cost."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from forge_agent.core.events import Ended, Fact
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.records import fact_from_json
from forge_agent.runtime.store import StoredRun

_CAUSE_CHARS = 80


def failure_cause(cause: str | None, error: str | None) -> str:
    """Name the kind of a failure: its known cause, or else the start of its message."""
    return cause or (error or "").partition(". ")[0][:_CAUSE_CHARS]


@dataclass
class RunStats:
    runs: int = 0
    statuses: Counter[str] = field(default_factory=Counter)
    failures: Counter[str] = field(default_factory=Counter)  # of faulted runs, by cause
    tool_errors: Counter[str] = field(default_factory=Counter)  # by tool
    refusals: Counter[str] = field(default_factory=Counter)  # by tool
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0  # at work, so not while paused
    unpriced: int = 0  # runs whose cost is unknown
    cost: float = 0  # of the others

    def add(self, run: StoredRun) -> None:
        usage, cause = Usage(), ""
        for item in RunLog.skim(run.id, _what_counts):
            if isinstance(item, Usage):
                usage += item
            elif isinstance(item, _FailedCall):
                (self.refusals if item.refused else self.tool_errors)[item.tool] += 1
            elif isinstance(item, Ended):
                self.seconds += item.seconds
                cause = failure_cause(item.cause, item.error)
        self.runs += 1
        self.statuses[run.status] += 1
        self.usage += usage
        self.cost += usage.cost or 0
        self.unpriced += usage.cost is None
        if run.status == "faulted":
            self.failures[cause] += 1


class _FailedCall(NamedTuple):
    tool: str
    refused: bool


def _what_counts(record: Json) -> Usage | _FailedCall | Fact | None:
    """Take what the totals need from a record. Rebuilding each conversation takes several times as long."""
    match record["type"]:
        case "replied" | "spent":
            return Usage(**record["usage"])
        case "tool_finished" if record["result"].get("is_error"):
            return _FailedCall(record["call"]["name"], bool(record.get("denied")))
        case "subagent_call_failed":
            return _FailedCall(record["tool"], record["refused"])
        case "ended":
            return fact_from_json(record)
    return None
