"""An agent's behaviour cases: `evals/<case>.yaml`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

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


class Check(Strict):
    """One thing that must be true of a run."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    called: Text | None = None
    not_called: Text | None = None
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


class Case(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    task: Text
    files: CaseFiles = Field(default_factory=dict)
    programs: dict[ProgramName, Text] | None = None  # scripts that stand in for CLIs, with no network
    checks: tuple[Check, ...] = Field(min_length=1)
    held_out: bool = False


def case_files(roots: Sequence[Path]) -> Iterator[Path]:
    """Of two cases with one name, that of the earlier root."""
    files = (file for root in reversed(roots) for file in (root / "evals").glob("[!._]*"))
    named = {file.stem: file for file in files if file.suffix.lower() in (".yaml", ".yml")}
    return (named[name] for name in sorted(named))


def read_case(path: Path) -> Case:
    return read_document(path, Case)
