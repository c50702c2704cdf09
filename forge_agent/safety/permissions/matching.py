"""What a call asks to do, and how a rule's pattern is matched against each kind of request.

An allow rule must match for certain. A deny or ask rule matches wherever it might.
"""

import re
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from forge_agent.core.builtins import path_access
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.conditions import exact_pattern, parse_conditions
from forge_agent.safety.permissions.paths import may_match, surely_matches
from forge_agent.safety.permissions.rules import BLANKS, Rule
from forge_agent.safety.permissions.shell import Command, Word, loose_words, plain_commands
from forge_agent.safety.permissions.shell_programs import (
    may_follow,
    program_name,
    runs_another,
    subcommand,
    telling_words,
)


@dataclass(frozen=True)
class AccessRequest:
    """The use of a tool, whatever its arguments."""

    tool: str
    reason: str | None  # why it needs approval if no rule applies; None if it needs none

    @property
    def exact_rule(self) -> Rule:
        """The narrowest rule that allows the whole call."""
        return Rule(self.tool)

    @property
    def handy_rule(self) -> Rule:
        """A rule that allows this request and others like it."""
        return self.exact_rule

    def allowed_by(self, rule: Rule, *, from_user: bool) -> bool:
        return rule.covers(self.tool) and self._fits(rule.pattern, from_user)

    def caught_by(self, rule: Rule) -> bool:
        # A failed edit quotes the file, so what may not be read may not be edited.
        covered = rule.covers(self.tool) or (rule.tool, self.tool) == ("read", "edit")
        return covered and (rule.pattern is None or self._may_fit(rule.pattern))

    def uncertainty(self, rules: Iterable[Rule]) -> str:
        """Write a sentence for a refusal on what kept `rules` from judging this call, if anything."""
        return ""

    def _fits(self, pattern: str | None, from_user: bool) -> bool:
        return pattern is None

    def _may_fit(self, pattern: str) -> bool:
        return True


@dataclass(frozen=True)
class ArgumentsRequest(AccessRequest):
    """A call of a tool whose rules may test its arguments."""

    arguments: Json
    tested: tuple[str, ...]  # the arguments that any rule tests

    @property
    def exact_rule(self) -> Rule:
        return Rule(self.tool, exact_pattern(self.tested, self.arguments))

    def uncertainty(self, rules: Iterable[Rule]) -> str:
        conditions = (condition for rule in rules for condition in rule.conditions)
        names = ", ".join(dict.fromkeys(c.argument for c in conditions if c.judge(self.arguments) is None))
        return (
            f" It cannot be judged on this call's {names}: give a plain value of the right type."
            if names
            else ""
        )

    def _fits(self, pattern: str | None, from_user: bool) -> bool:
        return pattern is None or all(self._verdicts(pattern))

    def _may_fit(self, pattern: str) -> bool:
        return False not in self._verdicts(pattern)

    def _verdicts(self, pattern: str) -> list[bool | None]:
        return [condition.judge(self.arguments) for condition in parse_conditions(pattern)]


@dataclass(frozen=True)
class CommandRequest(AccessRequest):
    """One command of a shell line, or the whole of a line that is not understood."""

    line: str
    command: Command | None

    @property
    def exact_rule(self) -> Rule:
        return Rule("bash", self.line)

    @property
    def handy_rule(self) -> Rule:
        pattern = shlex.join(word.text for word in telling_words(self.command)) if self.command else self.line
        return Rule("bash", pattern) if self._fits(pattern, True) else self.exact_rule

    def _fits(self, pattern: str | None, from_user: bool) -> bool:
        if pattern is None or pattern == self.line:
            return True
        match plain_commands(pattern), self.command:
            case (named,), tuple(command) if command[: len(named)] == named:
                return may_follow(named, command[len(named) :])
        return False

    def _may_fit(self, pattern: str) -> bool:
        wanted = loose_words(pattern)
        if not wanted:
            return pattern in self.line
        if not self.command or runs_another(self.command) or re.search(r"""[;&|<>`'"\\]""", pattern):
            return _in_order(wanted, map(Word, loose_words(self.line)))
        # A quoted sentence may hold a command, but it does not continue the one that it is given to.
        sentences = [word.text for word in self.command if " " in word.text]
        # After `git add`, a star stands for files, and not for the `push` of a rule.
        named = subcommand(tuple(map(Word, wanted)))
        only_files = named and subcommand(self.command) not in (None, named)
        words = (
            Word(text, word.globs and not (only_files and text == "*"))
            for word in self.command
            if " " not in word.text
            for text in loose_words(word.text)
        )
        return _in_order(wanted, words) or any(
            _in_order(wanted, map(Word, loose_words(sentence))) for sentence in sentences
        )


def command_requests(tool: str, line: str) -> list[AccessRequest]:
    line = line.strip(BLANKS)
    commands = plain_commands(line)
    if not commands:
        reason = "It has a redirection, a substitution or other syntax that rules cannot see through."
        return [CommandRequest(tool, reason, line, None)]
    return [CommandRequest(tool, "No rule allows this command.", line, command) for command in commands]


def _in_order(wanted: list[str], words: Iterable[Word]) -> bool:
    rest = iter(words)
    program = program_name(wanted[0]) or wanted[0]
    return any(fnmatchcase(program_name(word.text), program) for word in rest) and all(
        any(fnmatchcase(word.text, text) or (word.globs and fnmatchcase(text, word.text)) for word in rest)
        for text in wanted[1:]
    )


@dataclass(frozen=True)
class PathRequest(AccessRequest):
    project: Path
    real: Path
    written: Path  # before its symlinks were followed
    reason_for: Callable[[Path], str | None]

    @property
    def exact_rule(self) -> Rule:
        path = self.real.relative_to(self.project) if self.real.is_relative_to(self.project) else self.real
        escaped = re.sub(r"[][*?{}\\]|^~", r"\\\g<0>", str(path))
        pattern = re.sub(r"\A\s|\s\Z", r"[\g<0>]", escaped)
        return Rule("edit" if path_access(self.tool) == "write" else "read", pattern)

    def _fits(self, pattern: str | None, from_user: bool) -> bool:
        # To open a secret or guarded file, an agent's rule must itself spell out such a file.
        if self.reason and not from_user and self.reason_for(self.project / (pattern or "")) != self.reason:
            return False
        return pattern is None or surely_matches(pattern, self.project)(self.real)

    def caught_by(self, rule: Rule) -> bool:
        if not rule.excepts:
            return super().caught_by(rule)
        spared = surely_matches((rule.pattern or "")[1:], self.project)
        return rule.covers(self.tool) and not spared(self.real)

    def _may_fit(self, pattern: str) -> bool:
        return any(map(may_match(pattern, self.project), (self.real, self.written)))


@dataclass(frozen=True)
class HostRequest(AccessRequest):
    host: str
    port: int
    private: bool  # its address is not a public one

    @property
    def exact_rule(self) -> Rule:
        return Rule(self.tool, self.host)

    def _fits(self, pattern: str | None, from_user: bool) -> bool:
        if pattern in (self.host, f"{self.host}:{self.port}"):
            return True
        return not self.private and (pattern is None or self._matches(pattern))

    def _may_fit(self, pattern: str) -> bool:
        return self._fits(pattern, True) or self._matches(pattern) or self._matches(f"*.{pattern}")

    def _matches(self, pattern: str) -> bool:
        names = (self.host, f"{self.host}:{self.port}")
        return not pattern.startswith("[") and any(fnmatchcase(name, pattern) for name in names)
