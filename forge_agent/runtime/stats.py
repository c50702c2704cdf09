"""Totals over many runs: how they ended, what failed in them, and what they cost."""

from collections import Counter
from dataclasses import dataclass, field

from forge_agent.core.events import Ended, SubagentCallFailed, ToolFinished
from forge_agent.core.usage import Usage
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import replay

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

    def add(self, log: RunLog, status: str) -> None:
        state = replay(log.facts)
        self.runs += 1
        self.statuses[status] += 1
        self.usage += state.usage
        self.cost += state.usage.cost or 0
        self.unpriced += state.usage.cost is None
        if status == "faulted":
            self.failures[failure_cause(state.cause, state.error)] += 1
        for fact in log.facts:
            if isinstance(fact, Ended):
                self.seconds += fact.seconds
            elif isinstance(fact, ToolFinished) and fact.result.is_error:
                (self.refusals if fact.denied else self.tool_errors)[fact.call.name] += 1
            elif isinstance(fact, SubagentCallFailed):
                (self.refusals if fact.refused else self.tool_errors)[fact.tool] += 1
