"""Deciding each call: it goes ahead, it is put to the user, or it is refused."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.approval import Approver, Question, current_approver
from forge_agent.core.builtins import path_access
from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied
from forge_agent.core.paths import private_folders, user_path
from forge_agent.core.text import clip
from forge_agent.safety.permissions.matching import CommandNeed, HostNeed, Need, PathNeed, command_needs
from forge_agent.safety.permissions.rules import BLANKS, Rule, allow_flags, host_name, parse_rule
from forge_agent.safety.sensitive import is_guarded, is_secret_file

_NO_RULES = Rules()

# A diff, or a function that works it out only if there is someone to show it to.
Diff = str | Callable[[], Awaitable[str]]


class _Parsed:
    def __init__(self, rules: Rules) -> None:
        self.allow = [parse_rule(text) for text in rules.allow]
        self.ask = [parse_rule(text) for text in rules.ask]
        self.deny = [parse_rule(text) for text in rules.deny]


@dataclass(frozen=True)
class _Doubt:
    """Why a call cannot simply go ahead."""

    reason: str
    rule: Rule | None  # what "always" remembers
    remedy: str | None = None  # what to do instead, where `--allow` with that rule would not help


_NO_SANDBOX = _Doubt(
    "This machine has no sandbox to run it in.", None, "Install bubblewrap, or pass --no-sandbox."
)


class Permissions:
    """One agent's rules. With a `parent`, a call must pass both, and the user is asked once.

    Each `require` method returns if the call may go ahead, and raises `Denied` if not. Given `again`, it
    checks an admitted call once more, and does not ask about what the user has approved.
    """

    def __init__(
        self,
        project: Path,
        *,
        agent: Rules = _NO_RULES,
        user: Rules = _NO_RULES,
        protected: Iterable[str | Path] = (),
        read: Iterable[str | Path] = (),
        write: Iterable[str | Path] = (),
        approver: Approver | None = None,
        parent: "Permissions | None" = None,
    ) -> None:
        self.project = Path(project).resolve()
        self._chain: list[Permissions] = [self, *(parent._chain if parent else ())]
        self._user_rules: Rules = user + parent._user_rules if parent else user
        self._agent, self._user = _Parsed(agent), _Parsed(self._user_rules)
        self._protected = self._resolve(protected)
        self._writable = [self.project, *self._resolve(write)]
        self._readable = [*self._writable, *self._resolve(read), *self._protected]
        self._private = private_folders(self.project)
        self._approver: Approver | None = approver or (parent._approver if parent else None)
        self._asking: asyncio.Lock = parent._asking if parent else asyncio.Lock()
        self._always: set[Rule] = parent._always if parent else set()
        self._approved: set[Rule] = set()

    async def require(self, tool: str, subject: str = "", *, unsandboxed: bool = False) -> None:
        """Any tool without patterns. It goes ahead unless a rule says otherwise."""
        await self._settle([Need(tool, None)], subject, unsandboxed=unsandboxed)

    async def require_command(self, tool: str, line: str, *, unsandboxed: bool = False) -> None:
        await self._settle(command_needs(tool, line), line, unsandboxed=unsandboxed)

    async def require_input(self, text: str, *, unsandboxed: bool = False) -> None:
        """Input for a running program, which could be a shell or any other interpreter."""
        need = CommandNeed(
            "process", "A program may run its input as code.", text.strip(BLANKS) or "''", None
        )
        await self._settle([need], text, unsandboxed=unsandboxed)

    async def require_host(self, host: str, port: int, *, private: bool, again: bool = False) -> None:
        reason = "This host is on a private network." if private else "No rule allows this host."
        await self._settle([HostNeed("webfetch", reason, host_name(host), port, private)], host, again=again)

    async def require_path(self, tool: str, path: Path, *, diff: Diff = "", again: bool = False) -> Path:
        """Returns the real path, which is the one to use."""
        need = self._path_need(tool, path)
        shown = need.real.relative_to(self.project) if need.real.is_relative_to(self.project) else need.real
        await self._settle([need], str(shown), diff=diff, again=again)
        return need.real

    def may_read(self, path: Path) -> bool:
        """Whether `path` can be read without asking."""
        try:
            return not self._doubts([self._path_need("read", path)], "")
        except Denied:
            return False

    def listable(self, tool: str, folder: Path) -> Callable[[Path], bool]:
        """A test of whether the rules let `tool`, once admitted to `folder`, show a real path in it."""

        def need(path: Path) -> Need:
            return PathNeed(tool, None, self.project, path, path, self._reason_to_ask_reading)

        def test(path: Path) -> bool:
            if self._private and not self._reaches(tool, path):
                return False
            try:
                return {doubt.reason for doubt in self._doubts([need(path)], "")} <= approved
            except Denied:
                return False

        approved = {doubt.reason for doubt in self._doubts([need(folder)], "")}
        return test

    def _resolve(self, paths: Iterable[str | Path]) -> list[Path]:
        return [(self.project / user_path(path)).resolve() for path in paths]

    def _reaches(self, tool: str, real: Path) -> bool:
        """Inside a private folder, only a grant of some part of it counts."""
        places = self._writable if path_access(tool) == "write" else self._readable
        for folder in filter(real.is_relative_to, self._private):
            places = [place for place in places if place.is_relative_to(folder)]
        return any(map(real.is_relative_to, places))

    def _path_need(self, tool: str, path: Path) -> PathNeed:
        real, written = Path(os.path.realpath(path)), Path(os.path.normpath(path))
        access = path_access(tool)
        for level in self._chain:
            if not level._reaches(tool, real):
                raise Denied(
                    f"{real} is outside the project, {level.project}. "
                    f"To reach it, the agent needs it under sandbox.{access} in its agent.json."
                )
        reason_for = self._reason_to_ask_writing if access == "write" else self._reason_to_ask_reading
        return PathNeed(
            tool, reason_for(real) or reason_for(written), self.project, real, written, reason_for
        )

    def _reason_to_ask_reading(self, path: Path) -> str | None:
        return "This file may hold secrets." if is_secret_file(path) else None

    def _reason_to_ask_writing(self, path: Path) -> str | None:
        if reason := self._reason_to_ask_reading(path):
            return reason
        folders = (f"{folder}/".casefold() for level in self._chain for folder in level._protected)
        if f"{path}/".casefold().startswith(tuple(folders)):
            return "This file is part of the agent itself."
        root = next((root for root in self._writable if path.is_relative_to(root)), path.anchor)
        return (
            "This file could run code later, or widen a grant."
            if is_guarded(path.relative_to(root))
            else None
        )

    async def _settle(
        self,
        needs: Sequence[Need],
        subject: str,
        *,
        diff: Diff = "",
        again: bool = False,
        unsandboxed: bool = False,
    ) -> None:
        tool, exact = needs[0].tool, needs[0].exact_rule
        call = f"{tool} ({clip(subject, 200)})" if subject else tool
        doubts = [*([_NO_SANDBOX] if unsandboxed else []), *self._doubts(needs, call)]
        if not doubts or (again and exact in self._approved):
            return
        doubt = _merge(doubts, exact)
        rule = str(doubt.rule or "")
        if (approver := current_approver(self._approver)) is None:
            message = f"{call} needs approval, and there is nobody to ask. {doubt.reason}"
            raise _refusal(message, [], doubt)
        async with self._asking:
            if not unsandboxed and not self._doubts(needs, call):  # "always" was answered in the meantime
                return
            change = diff if isinstance(diff, str) else await diff()
            answer = await approver(Question(tool, subject, doubt.reason, rule, change))
        if answer.choice not in ("once", "always"):
            raise Denied(f"The user refused {call}. {answer.reason}".strip(), rule or None)
        self._approved.add(exact)
        if answer.choice == "always" and doubt.rule:
            self._always.add(doubt.rule)

    def _doubts(self, needs: Sequence[Need], call: str) -> list[_Doubt]:
        """What the user would have to approve. Raises `Denied` for what no approval can permit."""
        pairs = [(level, need) for level in self._chain for need in needs]
        if rule := next((rule for rule in self._user.deny for need in needs if need.caught_by(rule)), None):
            raise Denied(f"{call} is denied by the rule {rule}, from the user's or the project's config.")
        denials = [
            rule
            for level, need in pairs
            for rule in level._agent.deny
            if rule not in level._user.allow and need.caught_by(rule)
        ]
        # Judged as if the denials were lifted, so that a refusal can name all that it would take.
        doubts = [doubt for level, need in pairs if (doubt := level._doubt(need, denials))]
        if denials:
            message = f"{call} is denied by the agent's rule {denials[0]}."
            raise _refusal(message, denials, _merge(doubts, needs[0].exact_rule) if doubts else None)
        return doubts

    def _doubt(self, need: Need, lifted: list[Rule]) -> _Doubt | None:
        """The order of precedence, from the top."""
        if self._always and need.exact_rule in self._always:
            return None
        if rule := next(filter(need.caught_by, self._user.ask), None):
            remedy = "Run it where someone can answer, or take that rule out of the config."
            return _Doubt(f"The rule {rule} in the config asks first.", need.exact_rule, remedy)
        if any(need.allowed_by(rule, from_user=True) for rule in self._user.allow + lifted):
            return None
        if rule := next(filter(need.caught_by, self._agent.ask), None):
            return _Doubt(f"The agent's rule {rule} asks first.", need.exact_rule)
        if any(need.allowed_by(rule, from_user=True) for rule in self._always):
            return None
        if need.reason is None or any(need.allowed_by(rule, from_user=False) for rule in self._agent.allow):
            return None
        return _Doubt(need.reason, need.handy_rule)


def _merge(doubts: list[_Doubt], exact: Rule) -> _Doubt:
    """One question, with one rule, for all of a call's doubts."""
    chief = next((doubt for doubt in doubts if doubt.remedy), doubts[0])
    if chief.rule is None or all(doubt.rule == chief.rule for doubt in doubts):
        return chief
    return _Doubt(chief.reason, exact, chief.remedy)


def _refusal(message: str, denials: list[Rule], doubt: _Doubt | None) -> Denied:
    if doubt and doubt.remedy:
        return Denied(f"{message} {doubt.remedy}")
    rules = list(dict.fromkeys(map(str, [*denials, *([doubt.rule] if doubt else [])])))
    return Denied(f"{message} The user can permit it with: {allow_flags(rules)}", rules[0], rules)
