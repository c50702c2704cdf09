"""The one argument parser: a state machine that walks the arguments against a table of flags."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from forge_agent.core.errors import UsageError, suggestion

SmithyFlagName = Literal["profile", "out", "model", "non-interactive", "answer"]
_State = Literal["expect_flag", "expect_value", "done"]
_Number = TypeVar("_Number", int, float)

# A lone dash, a negative number and prose such as "- first point" are values.
_FLAG = re.compile(r"-(?![\d.])[^\s=]+(?:=|\Z)")


class FlagError(UsageError):
    """The arguments do not fit the table."""


@dataclass(frozen=True)
class FlagSpec:
    """A `single` keeps its last value, a `list` keeps all, and a `pair` takes `key=value` repeatedly."""

    name: str
    spellings: tuple[str, ...]
    kind: Literal["single", "switch", "pair", "list"]
    help: str = ""
    value: str = ""  # what help calls the value
    choices: tuple[str, ...] = ()


FLAG_TABLE = (
    FlagSpec("profile", ("--profile", "-p"), "single", "The profile to start from", "NAME"),
    FlagSpec("out", ("--out", "--output", "-o"), "single", "Where to save the agent", "PATH"),
    FlagSpec("model", ("--model", "-m"), "single", "The agent's model: a tier or an id", "MODEL"),
    FlagSpec("non-interactive", ("--non-interactive", "--batch", "-y"), "switch", "Ask no questions"),
    FlagSpec("answer", ("--answer", "-a"), "pair", "Answer name, purpose, tools or model", "KEY=VALUE"),
)


@dataclass(frozen=True)
class SmithyConfig:
    profile: str | None = None
    out: str | None = None
    model: str | None = None
    non_interactive: bool = False
    answers: Mapping[str, str] = field(default_factory=dict)
    positionals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flags:
    """The parsed command line: each flag's values, by the flag's name, and the positional arguments."""

    given: Mapping[str, Sequence[str]] = field(default_factory=dict)
    positionals: tuple[str, ...] = ()

    def values(self, name: str) -> tuple[str, ...]:
        return tuple(self.given.get(name, ()))

    def value(self, name: str) -> str | None:
        return self.given[name][-1] if name in self.given else None

    def switch(self, name: str) -> bool:
        return name in self.given

    def pairs(self, name: str) -> dict[str, str]:
        parts = (pair.partition("=") for pair in self.values(name))
        return {key.strip(): value for key, _, value in parts}

    def integer(self, name: str) -> int | None:
        return self._positive(name, int, "a whole number")

    def number(self, name: str) -> float | None:
        return self._positive(name, float, "a number")

    def config(self) -> SmithyConfig:
        return SmithyConfig(
            profile=self.value("profile"),
            out=self.value("out"),
            model=self.value("model"),
            non_interactive=self.switch("non-interactive"),
            answers=self.pairs("answer"),
            positionals=self.positionals,
        )

    def _positive(self, name: str, convert: Callable[[str], _Number], what: str) -> _Number | None:
        if (text := self.value(name)) is None:
            return None
        try:
            if 0 < (number := convert(text)) < math.inf:
                return number
        except ValueError:
            pass
        raise FlagError(f"--{name} takes {what} above zero, not '{text}'.")


class FlagReader:
    """Parses arguments against a table of flags. It keeps no state between calls."""

    def __init__(self, table: Iterable[FlagSpec] = FLAG_TABLE) -> None:
        self._specs = {spelling: spec for spec in table for spelling in spec.spellings}

    def parse(self, argv: Iterable[str]) -> Flags:
        return _Walk(self._specs).through(argv)

    def read(self, argv: Sequence[str]) -> SmithyConfig:
        """Like `parse`, for a caller that expects no positionals but those after `--`."""
        options = argv[: argv.index("--")] if "--" in argv else argv
        if stray := self.parse(options).positionals:
            raise FlagError(f"'{stray[0]}' belongs to no flag. Put quotes round a value that has spaces.")
        return self.parse(argv).config()


def read_flags(argv: Sequence[str]) -> SmithyConfig:
    return FlagReader().read(argv)


class _Walk:
    """One pass over the arguments. Each state is a method that takes a token and returns the next state."""

    def __init__(self, specs: Mapping[str, FlagSpec]) -> None:
        self.specs = specs
        self.given: dict[str, list[str]] = {}
        self.positionals: list[str] = []
        self.spelling = ""  # of the latest flag

    def through(self, argv: Iterable[str]) -> Flags:
        steps = {"expect_flag": self.expect_flag, "expect_value": self.expect_value, "done": self.done}
        state: _State = "expect_flag"
        for token in argv:
            state = steps[state](token)
        if state == "expect_value":
            raise FlagError(f"{self.spelling} needs a value.")
        return Flags(self.given, tuple(self.positionals))

    def expect_flag(self, token: str) -> _State:
        if token == "--":
            return "done"
        if not _FLAG.match(token):
            self.positionals.append(token)
            return "expect_flag"
        self.spelling, joined, value = token.partition("=")
        if (spec := self.specs.get(self.spelling)) is None:
            raise FlagError(f"There is no flag {self.spelling}. {suggestion(self.spelling, self.specs)}")
        if spec.kind != "switch":
            return self.keep(value) if joined else "expect_value"
        if joined:
            raise FlagError(f"{self.spelling} takes no value.")
        self.given[spec.name] = [""]
        return "expect_flag"

    def expect_value(self, token: str) -> _State:
        if _FLAG.match(token):
            raise FlagError(
                f"{self.spelling} needs a value, but {token} is a flag. "
                f"If that is the value, write {self.spelling}={token}."
            )
        return self.keep(token)

    def done(self, token: str) -> _State:
        self.positionals.append(token)
        return "done"

    def keep(self, value: str) -> _State:
        spec = self.specs[self.spelling]
        if not value:
            raise FlagError(f"{self.spelling} needs a value, but was given an empty one.")
        if spec.kind == "pair" and value.strip().find("=") < 1:
            raise FlagError(f"{self.spelling} takes key=value, not '{value}'.")
        if spec.choices and value not in spec.choices:
            raise FlagError(f"{self.spelling} cannot be '{value}'. {suggestion(value, spec.choices)}")
        self.given.setdefault(spec.name, []).append(value)
        return "expect_flag"
