"""Deciding each call: it goes ahead, it is put to the user, or it is refused."""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.approval import Approver, Question, current_approver
from forge_agent.core.builtins import path_access
from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied
from forge_agent.core.paths import private_folders, smithy_home, user_path
from forge_agent.core.text import clip
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.conditions import with_defaults
from forge_agent.safety.permissions.matching import (
    AccessRequest,
    ArgumentsRequest,
    CommandRequest,
    HostRequest,
    PathRequest,
    command_requests,
)
from forge_agent.safety.permissions.paths import possible_regex, sure_regex
from forge_agent.safety.permissions.rules import BLANKS, Rule, allow_flags, host_name, parse_rule
from forge_agent.safety.sensitive import ReadRules, is_guarded, is_secret_file

_NO_RULES = Rules()

# A diff, or a function that works it out only if there is someone to show it to.
Diff = str | Callable[[], Awaitable[str]]


class _ParsedRules:
    def __init__(self, rules: Rules) -> None:
        self.allow = [parse_rule(text) for text in rules.allow]
        self.ask = [parse_rule(text) for text in rules.ask]
        self.deny = [parse_rule(text) for text in rules.deny]


@dataclass(frozen=True)
class ApprovalReason:
    """Why a call cannot simply go ahead."""

    text: str
    rule: Rule | None  # what "always" remembers
    remedy: str | None = None  # what to do instead, where `--allow` with that rule would not help


_NO_SANDBOX = ApprovalReason(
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
        imposed: Rules = _NO_RULES,  # from the project or --plan; the agent cannot make exceptions
        user: Rules = _NO_RULES,
        protected: Iterable[str | Path] = (),
        read: Iterable[str | Path] = (),
        write: Iterable[str | Path] = (),
        user_folder: Path | None = None,  # takes new files, in place of the project
        approver: Approver | None = None,
        parent: "Permissions | None" = None,
    ) -> None:
        self.project = Path(project).resolve()
        self._chain: list[Permissions] = [self, *(parent._chain if parent else ())]
        self._user_rules: Rules = user + parent._user_rules if parent else user
        self._agent, self._user = _ParsedRules(agent + imposed), _ParsedRules(self._user_rules)
        self._imposed = _ParsedRules(imposed)
        self._protected = self._resolve(protected)
        self._user_folder, self._write_grants = user_folder, self._resolve(write)
        self._writable = [self.project, *self._write_grants, *filter(None, [user_folder])]
        self._readable = [*self._writable, *self._resolve(read), *self._protected]
        self._private = private_folders(self.project)
        if not set(self._readable).isdisjoint((state := smithy_home().resolve()).parents):
            self._private += (state,)  # it holds everyone's conversations, so no wider grant opens it
        self._approver: Approver | None = approver or (parent._approver if parent else None)
        self._asking: asyncio.Lock = parent._asking if parent else asyncio.Lock()
        self._always: set[Rule] = parent._always if parent else set()
        self._approved: set[Rule] = set()

    async def require(self, tool: str, subject: str = "", *, unsandboxed: bool = False) -> None:
        """Check a call of a tool whose rules take no pattern. It goes ahead unless a rule says otherwise."""
        await self._decide([AccessRequest(tool, None)], subject, unsandboxed=unsandboxed)

    async def require_call(
        self, tool: str, arguments: Json, schema: Json, *, unsandboxed: bool = False
    ) -> Json:
        """Check a call of an own or MCP tool. Return its arguments, with any default that a rule tests."""
        lists = (rules for level in self._chain for rules in (level._agent, level._user))
        rules = (rule for each in lists for rule in (*each.allow, *each.ask, *each.deny) if rule.covers(tool))
        tested = tuple(dict.fromkeys(condition.argument for rule in rules for condition in rule.conditions))
        arguments = with_defaults(arguments, tested, schema)
        request, subject = (
            ArgumentsRequest(tool, None, arguments, tested),
            json.dumps(arguments, ensure_ascii=False),
        )
        await self._decide([request], subject, unsandboxed=unsandboxed, arguments=arguments)
        return arguments

    async def require_command(self, tool: str, line: str, *, unsandboxed: bool = False) -> None:
        await self._decide(command_requests(tool, line), line, unsandboxed=unsandboxed)

    async def require_input(self, text: str, *, unsandboxed: bool = False) -> None:
        """Check input for a running program as if it were a command, since the program may be a shell."""
        request = CommandRequest(
            "process", "A program may run its input as code.", text.strip(BLANKS) or "''", None
        )
        await self._decide([request], text, unsandboxed=unsandboxed)

    async def require_host(self, host: str, port: int, *, private: bool, again: bool = False) -> None:
        reason = "This host is on a private network." if private else "No rule allows this host."
        await self._decide(
            [HostRequest("webfetch", reason, host_name(host), port, private)], host, again=again
        )

    async def require_path(self, tool: str, path: Path, *, diff: Diff = "", again: bool = False) -> Path:
        """Check that `tool` may use `path`. Return it with links resolved: the tool must use that one."""
        real = self.locate(tool, path)
        shown = real.relative_to(self.project) if real.is_relative_to(self.project) else real
        await self._decide([self._path_request(tool, path, real)], str(shown), diff=diff, again=again)
        return real

    def locate(self, tool: str, path: Path) -> Path:
        """Resolve a path. A file that the project lacks is made in the user's folder, and found there."""
        real, folder = Path(os.path.realpath(path)), self._user_folder
        if not folder or not real.is_relative_to(self.project) or os.path.exists(real):  # noqa: PTH110
            return real
        granted = (place for level in self._chain for place in level._write_grants)
        if any(map(real.is_relative_to, (folder, *granted))):
            return real
        own = Path(os.path.realpath(folder / real.relative_to(self.project)))
        if not own.is_relative_to(folder):
            raise Denied(f"{real.relative_to(self.project)} is a link that leads out of {folder}.")
        return own if path_access(tool) == "write" or os.path.exists(own) else real  # noqa: PTH110

    def may_read(self, path: Path) -> bool:
        """Whether `path` can be read without asking."""
        try:
            return not self._reasons_to_ask([self._path_request("read", path, self.locate("read", path))], "")
        except Denied:
            return False

    def read_rules(self) -> ReadRules | None:
        """Gather, for the sandbox, the rules that close some paths to reading. Usually there are none."""
        lists = (rules for level in self._chain for rules in (level._agent, level._user))
        closing = (rule for each in lists for rule in (*each.deny, *each.ask) if rule.covers("read"))
        patterns = tuple(dict.fromkeys(rule.pattern for rule in closing if rule.pattern))

        def withholds(path: Path) -> bool:
            request = PathRequest("read", None, self.project, path, path, self._reason_to_ask_reading)
            try:
                return bool(self._reasons_to_ask([request], ""))
            except Denied:
                return True

        return ReadRules(patterns, withholds) if patterns else None

    def edit_rules(self) -> str:
        """Make, for the sandbox, a regex of the paths that `edit(path)` rules deny or ask for, or ""."""

        def closed(rule: Rule) -> str:
            if rule.excepts:
                return f"(?!{sure_regex((rule.pattern or '')[1:], self.project)})"
            return f"(?:{possible_regex(rule.pattern or '', self.project)})"

        def closing(rules: Iterable[Rule]) -> list[str]:
            return [closed(rule) for rule in rules if rule.covers("edit") and rule.pattern]

        found = closing((*self._user.deny, *self._user.ask))
        for level in self._chain:
            allowed = [rule.pattern for rule in level._user.allow if rule.covers("edit")]
            found += closing(rule for rule in level._agent.deny if rule not in level._user.allow)
            if None not in allowed:
                unless = "".join(f"(?!{sure_regex(pattern or '', self.project)})" for pattern in allowed)
                found += [unless + each for each in closing(level._agent.ask)]
        return "|".join(found)

    def listable(self, tool: str, folder: Path) -> Callable[[Path], bool]:
        """Make a filter for the paths that `tool` may show, once it has been allowed into `folder`."""

        def request(path: Path) -> AccessRequest:
            path = self._in_project(path)
            return PathRequest(tool, None, self.project, path, path, self._reason_to_ask_reading)

        def test(path: Path) -> bool:
            if self._private and not self._reaches(tool, path):
                return False
            try:
                return {why.text for why in self._reasons_to_ask([request(path)], "")} <= approved
            except Denied:
                return False

        approved = {why.text for why in self._reasons_to_ask([request(folder)], "")}
        return test

    def _resolve(self, paths: Iterable[str | Path]) -> list[Path]:
        return [(self.project / user_path(path)).resolve() for path in paths]

    def _reaches(self, tool: str, real: Path) -> bool:
        """Say whether a path is in the project or a grant. A private folder needs a grant inside itself."""
        places = self._writable if path_access(tool) == "write" else self._readable
        for folder in filter(real.is_relative_to, self._private):
            places = [place for place in places if place.is_relative_to(folder)]
        return any(map(real.is_relative_to, places))

    def _in_project(self, path: Path) -> Path:
        """Return the path that rules judge. A user's own file counts as being at its place in the project."""
        if self._user_folder and path.is_relative_to(self._user_folder):
            return self.project / path.relative_to(self._user_folder)
        return path

    def _path_request(self, tool: str, path: Path, real: Path) -> PathRequest:
        access = path_access(tool)
        for level in self._chain:
            if not level._reaches(tool, real):
                raise Denied(
                    f"{real} is outside the project, {level.project}. "
                    f"To reach it, the agent needs it under sandbox.{access} in its agent.json."
                )
        real, written = self._in_project(real), self._in_project(Path(os.path.normpath(path)))
        reason_for = self._reason_to_ask_writing if access == "write" else self._reason_to_ask_reading
        return PathRequest(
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

    async def _decide(
        self,
        requests: Sequence[AccessRequest],
        subject: str,
        *,
        diff: Diff = "",
        again: bool = False,
        unsandboxed: bool = False,
        arguments: Json | None = None,
    ) -> None:
        tool = requests[0].tool
        call = f"{tool} ({clip(subject, 200)})" if subject else tool
        reasons = [*([_NO_SANDBOX] if unsandboxed else []), *self._reasons_to_ask(requests, call)]
        if not reasons:
            return
        exact = requests[0].exact_rule
        if again and exact in self._approved:
            return
        why = _merge(reasons, exact)
        rule = str(why.rule or "")
        if (approver := current_approver(self._approver)) is None:
            message = f"{call} needs approval, and there is nobody to ask. {why.text}"
            raise _refusal(message, [], why)
        async with self._asking:
            if not unsandboxed and not self._reasons_to_ask(
                requests, call
            ):  # "always" was answered in the meantime
                return
            change = diff if isinstance(diff, str) else await diff()
            answer = await approver(Question(tool, subject, why.text, rule, change, arguments))
        if answer.choice not in ("once", "always"):
            raise Denied(f"The user refused {call}. {answer.reason}".strip(), rule or None)
        self._approved.add(exact)
        if answer.choice == "always" and why.rule:
            self._always.add(why.rule)

    def _reasons_to_ask(self, requests: Sequence[AccessRequest], call: str) -> list[ApprovalReason]:
        """List why the user must approve the call. Raise `Denied` if no approval could permit it."""
        pairs = [(level, request) for level in self._chain for request in requests]
        if rule := next(
            (rule for rule in self._user.deny for request in requests if request.caught_by(rule)), None
        ):
            raise Denied(
                f"{call} is denied by the rule {rule}, from the user's or the project's config."
                f"{requests[0].uncertainty([rule])}"
            )
        denials = [
            rule
            for level, request in pairs
            for rule in level._agent.deny
            if rule not in level._user.allow and request.caught_by(rule)
        ]
        # Judged as if the denials were lifted, so that a refusal can name all that it would take.
        reasons = [why for level, request in pairs if (why := level._reason_to_ask(request, denials))]
        if denials:
            message = (
                f"{call} is denied by the agent's rule {denials[0]}.{requests[0].uncertainty(denials[:1])}"
            )
            raise _refusal(message, denials, _merge(reasons, requests[0].exact_rule) if reasons else None)
        return reasons

    def _reason_to_ask(self, request: AccessRequest, lifted: list[Rule]) -> ApprovalReason | None:
        """Go through the rules in their order of precedence."""
        if self._always and request.exact_rule in self._always:
            return None
        if rule := next(filter(request.caught_by, self._user.ask), None):
            remedy = "Run it where someone can answer, or take that rule out of the config."
            return ApprovalReason(f"The rule {rule} in the config asks first.", request.exact_rule, remedy)
        if any(request.allowed_by(rule, from_user=True) for rule in self._user.allow + lifted):
            return None
        bounds = self._limiting_rules(request.tool)
        within = any(request.allowed_by(rule, from_user=False) for rule in bounds)
        # `allow: refund(amount<=50)` is an exception to the agent's own `ask: refund`.
        asks = (rule for rule in self._agent.ask if not within or rule.pattern or rule in self._imposed.ask)
        if rule := next(filter(request.caught_by, asks), None):
            reason = f"The agent's rule {rule} asks first.{request.uncertainty([rule, *bounds])}"
            return ApprovalReason(reason, request.exact_rule)
        if any(request.allowed_by(rule, from_user=True) for rule in self._always):
            return None
        if bounds and not within:
            reason = f"Only {' or '.join(map(str, bounds))} goes ahead unasked.{request.uncertainty(bounds)}"
            return ApprovalReason(reason, request.exact_rule)
        if request.reason is None or any(
            request.allowed_by(rule, from_user=False) for rule in self._agent.allow
        ):
            return None
        return ApprovalReason(request.reason, request.handy_rule)

    def _limiting_rules(self, tool: str) -> list[Rule]:
        """Find the allow rules that test the arguments of `tool`. If it has any, its other calls ask."""
        if own := [rule for rule in self._agent.allow if rule.covers(tool) and rule.conditions]:
            return own
        # Where the user's rule only lifts one of the agent's, it is not meant as a limit.
        if any(rule.covers(tool) for level in self._chain for rule in level._agent.ask):
            return []
        denials = [rule for level in self._chain for rule in level._agent.deny]
        return [
            rule for rule in self._user.allow if rule.covers(tool) and rule.conditions and rule not in denials
        ]


def _merge(reasons: list[ApprovalReason], exact: Rule) -> ApprovalReason:
    """Combine a call's reasons into one, so that the user is asked once."""
    chief = next((why for why in reasons if why.remedy), reasons[0])
    if chief.rule is None or all(why.rule == chief.rule for why in reasons):
        return chief
    return ApprovalReason(chief.text, exact, chief.remedy)


def _refusal(message: str, denials: list[Rule], why: ApprovalReason | None) -> Denied:
    if why and why.remedy:
        return Denied(f"{message} {why.remedy}")
    rules = list(dict.fromkeys(map(str, [*denials, *([why.rule] if why else [])])))
    return Denied(f"{message} The user can permit it with: {allow_flags(rules)}", rules[0], rules)
