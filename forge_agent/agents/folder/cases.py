"""An agent's behaviour cases: `evals/<case>.yaml`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, Field, JsonValue, model_validator

from forge_agent.agents.folder.files import relative_path
from forge_agent.agents.folder.settings import Text
from forge_agent.core.documents import Strict, read_document


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return text


Pattern = Annotated[str, AfterValidator(_pattern)]
RelativePath = Annotated[str, AfterValidator(relative_path)]
ProgramName = Annotated[str, Field(pattern=r"^\w[\w.+-]{0,63}$")]
CaseFiles = dict[RelativePath, str | None]  # None removes the file


class Called(Strict):
    """A call of `tool` that had these arguments, and perhaps others."""

    model_config = ConfigDict(serialize_by_alias=True)

    tool: Text
    arguments: dict[str, JsonValue] = Field(default_factory=dict, alias="with")


class Check(Strict):
    """One thing that must be true of a run."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    called: Text | Called | None = None
    not_called: Text | Called | None = None
    contains: Text | None = None
    not_contains: Text | None = None
    matches: Pattern | None = None
    file_exists: RelativePath | None = None
    file_absent: RelativePath | None = None
    file_unchanged: RelativePath | None = None
    file_contains: dict[RelativePath, Text] | None = Field(None, min_length=1)
    command: Text | None = None
    status: int | None = Field(None, ge=0, le=255)  # that `command` must exit with, if not 0
    max_tokens: int | None = Field(None, gt=0)
    max_turns: int | None = Field(None, gt=0)
    max_cost: float | None = Field(None, gt=0)
    judge: Text | None = None

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_dump(exclude_none=True):
            raise ValueError(f"a check needs one of: {', '.join(type(self).model_fields)}")
        if self.status is not None and not self.command:
            raise ValueError("status goes with a command")
        return self

    @property
    def tools(self) -> list[str]:
        return [it if isinstance(it, str) else it.tool for it in (self.called, self.not_called) if it]


class Message(Strict):
    """One turn of a case: what the user says, and what must be true of the agent's response to it."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    task: Text
    checks: tuple[Check, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"task": value}


class Case(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    task: Text | None = None
    turns: tuple[Message, ...] = ()
    files: CaseFiles = Field(default_factory=dict)
    programs: dict[ProgramName, Text] | None = None  # scripts that stand in for CLIs, with no network
    fakes: dict[Text, JsonValue] = Field(default_factory=dict)  # a list holds one result for each call
    approve: tuple[Text, ...] = ()
    checks: tuple[Check, ...] = ()
    held_out: bool = False

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if bool(self.task) == bool(self.turns):
            raise ValueError("a case needs either a task or turns")
        if not self.all_checks:
            raise ValueError("a case needs checks: with none, it could not fail")
        if empty := [tool for tool, results in self.fakes.items() if results == []]:
            raise ValueError(f"fakes: {empty[0]} has no results. For an empty list as its result, write [[]]")
        return self

    @property
    def messages(self) -> tuple[Message, ...]:
        return (Message(task=self.task),) if self.task else self.turns

    @property
    def all_checks(self) -> tuple[Check, ...]:
        return (*(check for turn in self.turns for check in turn.checks), *self.checks)

    @property
    def tools(self) -> list[str]:
        """The names of the tools that the case mentions."""
        return [*self.fakes, *self.approve, *(tool for check in self.all_checks for tool in check.tools)]


def case_files(roots: Sequence[Path]) -> Iterator[Path]:
    """List an agent's case files. Its own case hides one of the same name in an agent that it extends."""
    files = (file for root in reversed(roots) for file in (root / "evals").glob("[!._]*"))
    named = {file.stem: file for file in files if file.suffix.lower() in (".yaml", ".yml")}
    return (named[name] for name in sorted(named))


def read_case(path: Path) -> Case:
    return read_document(path, Case)
