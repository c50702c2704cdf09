"""How cases and briefs are to be run, and how they went."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatchcase
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from forge_agent.core.errors import UsageError, suggestion
from forge_agent.core.redaction import without_secrets
from forge_agent.core.text import printable
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage

Source = Literal["api", "model", "scripted"]


@dataclass(frozen=True)
class EvalOptions:
    only: tuple[str, ...] = ()  # names or globs
    live: bool = False
    record: Source | None = None
    strict: bool = False
    repeat: int = 1
    pass_rate: float = 1.0
    jobs: int | None = None
    proof: bool = False  # as in a build: a tool that has the network runs only if `readOnly` lists it

    def select(self, names: Sequence[str]) -> list[str]:
        for pattern in self.only:
            if not any(fnmatchcase(name, pattern) for name in names):
                raise UsageError(f"Nothing is called '{pattern}'. {suggestion(pattern, names)}")
        return [name for name in names if any(fnmatchcase(name, pattern) for pattern in self.only or "*")]


@dataclass(frozen=True)
class EvalResult:
    name: str
    ok: bool
    replies: str = "live"  # or "none", "recorded", or the source of the recording that was replayed
    failures: tuple[str, ...] = ()
    stale: tuple[str, ...] = ()
    usage: Usage = field(default_factory=Usage)  # of a replay: what it cost when it was recorded
    runs: int = 1
    passes: int = 0
    seconds: float = 0.0
    trace: str = ""  # what the agent did in a run that failed
    skipped: str = ""  # a part that could not be run here
    notes: tuple[str, ...] = ()  # what the user should know of a recording or a replay
    outage: str = ""  # why a model was unavailable, so that a failure says nothing of the agent

    @property
    def paid(self) -> bool:
        return self.replies in ("live", "recorded")

    def to_json(self) -> Json:
        return asdict(self)


def total_usage(results: Iterable[EvalResult]) -> Usage:
    return sum((result.usage for result in results), Usage())


def first_outage(results: Iterable[EvalResult]) -> str:
    return next((result.outage for result in results if result.outage), "")


def junit_xml(suite: str, results: Sequence[EvalResult]) -> str:
    failed = sum(not result.ok for result in results)
    root = Element("testsuites")
    parent = SubElement(root, "testsuite", name=suite, tests=str(len(results)), failures=str(failed))
    for result in results:
        name, stale = _xml_text(result.name), [f"Stale: {change}" for change in result.stale]
        case = SubElement(parent, "testcase", classname=suite, name=name, time=f"{result.seconds:.3f}")
        if not result.ok:
            reasons = [_xml_text(reason) for reason in (*result.failures, *stale)]
            SubElement(case, "failure", message=reasons[0]).text = "\n".join(reasons)
        elif stale:
            SubElement(case, "system-out").text = _xml_text("\n".join(stale))
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=True) + "\n"


def _xml_text(text: str) -> str:
    return printable(without_secrets(text)).translate({0xFFFE: None, 0xFFFF: None})
