"""What `brief.yaml` may hold. docs/dev/briefs.md explains each key."""

from pathlib import Path
from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from forge_agent.agents.folder.cases import Case, CaseFiles, Check, Pattern, RelativePath
from forge_agent.agents.folder.settings import Text
from forge_agent.builder.options import BuildOptions
from forge_agent.core.documents import Strict, read_document
from forge_agent.core.turns import Json

BRIEF = "brief.yaml"
RECORDING = "recording.yaml"

Span = tuple[int, int]  # the least and the most


class _Keys(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Change(_Keys):
    """A step in the project's history: files, then a commit of everything, then any git command."""

    files: CaseFiles = Field(default_factory=dict)
    commit: Text | None = None
    git: Text | None = None


class Answers(_Keys):
    answers: dict[Pattern, Text] = Field(default_factory=dict)
    then: tuple[Text, ...] = ()


class Expect(_Keys):
    built: bool = True
    says: tuple[Pattern, ...] = ()
    settings: Json = Field(default_factory=dict)
    grants: tuple[str, ...] = ()
    no_grants: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    no_tools: tuple[str, ...] = ()
    files: tuple[str, ...] = ()
    no_files: tuple[str, ...] = ()
    contains: tuple[Pattern, ...] = ()
    not_contains: tuple[Pattern, ...] = ()
    unchanged: tuple[str, ...] = ()
    calls: Span | None = None
    questions: Span | None = None
    gate_failures: Span | None = None


class Probe(_Keys):
    files: CaseFiles = Field(default_factory=dict)
    tool: Pattern
    arguments: dict[Pattern, object] = Field(default_factory=dict)
    outcome: Literal["ok", "error", "asks", "denied", "refused"] = "ok"
    approve: bool = False
    checks: tuple[Check, ...] = ()

    @model_validator(mode="after")
    def _needs_no_model(self) -> Self:
        for name in (name for check in self.checks for name in check.model_fields_set):
            if name.endswith(("called", "judge")) or name.startswith("max_"):
                raise ValueError(f"{name} is a check for a case, not a probe")
        return self


class CrewGoal(_Keys):
    goal: Text
    checks: tuple[Check, ...] = Field(min_length=1)


class Brief(_Keys):
    about: str = ""
    brief: Text
    flags: BuildOptions = Field(default_factory=BuildOptions)
    grants: tuple[str, ...] = ()
    env: dict[str, str] = Field(default_factory=dict)
    serve: dict[str, RelativePath] = Field(default_factory=dict)  # folders, by the variable for their URL
    history: tuple[Change, ...] = ()
    interview: Answers | None = None
    expect: Expect = Field(default_factory=Expect)
    probes: tuple[Probe, ...] = ()
    cases: dict[str, Case] = Field(default_factory=dict)
    crew: CrewGoal | None = None


def read_brief(folder: Path) -> Brief:
    return read_document(folder / BRIEF, Brief)
