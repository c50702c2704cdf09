"""What the three modes of `smithy run` share: opening the agent, giving it tasks, and reporting."""

import shlex
from contextlib import AsyncExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from forge_agent.agents.folder.pages import expand_command
from forge_agent.agents.grants import require_grants
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.agents.prompt import with_shared_pages
from forge_agent.agents.tool_names import check_tool_names, unused_rules
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import named_agent
from forge_agent.cli.specs.command import ALLOW, CONFIG_PROFILE, MODEL, NO_SANDBOX, PLAN
from forge_agent.cli.specs.run import USER
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.approvals import show_waiting
from forge_agent.cli.terminal.attaching import attached_by
from forge_agent.cli.terminal.console import dim, one_line, yellow
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.prompt import SLASH
from forge_agent.core.approval import Answer, pause_for_approval
from forge_agent.core.errors import SmithyError, UsageError, suggestion
from forge_agent.core.events import Event, Listener, ToolFinished, innermost
from forge_agent.core.redaction import without_secrets
from forge_agent.core.text import count
from forge_agent.core.turns import Block, Json, TextBlock, UserTurn
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.reducer import RunSnapshot, replay
from forge_agent.safety.permissions.rules import allow_flags

if TYPE_CHECKING:
    from forge_agent.runtime.agent import Agent

_KEPT_ON_RESUME = (USER, MODEL, PLAN, ALLOW, NO_SANDBOX, CONFIG_PROFILE)
_FAILURES = ("denied", "tool-error")


class RunSession:
    """One `smithy run`. The agent opens at the first task, so that the prompt appears without waiting."""

    def __init__(self, flags: Flags, host: Host) -> None:
        if host.model:
            check_model(host.model, host.config)  # a mistyped one should not begin a run
        self.flags = flags
        self.answers = _answers(flags)
        self.pauses = flags.switch("pause") or bool(self.answers)
        self.host = replace(host, approver=pause_for_approval) if self.pauses and not host.approver else host
        self._fail_on = _fail_on(flags)
        self.folder = named_agent(flags, host)
        self.with_pages = with_shared_pages(self.folder, host)  # with the shared skills and commands
        self._stack = AsyncExitStack()
        self._log: RunLog | None = None
        self._agent: Agent | None = None
        self._earlier = RunSnapshot()
        self.attached: list[Block] = []  # these go with the next task
        self._missing_rules: dict[str, None] = {}  # those that would permit the refused calls, in order
        self._failed_calls: list[ToolFinished] = []  # of the last task, its subagents' included

    async def __aenter__(self) -> Self:
        check_tool_names(self.folder, self.host)
        for rule in unused_rules(self.host.allow, self.folder, self.host):
            self.host.notify(f"--allow {rule} does nothing: {self.folder.name} has no such tool.")
        await require_grants(self.folder, self.host)
        self.attached += await attached_by(self.flags)
        if resumed := self.flags.value("resume"):
            self._log = RunLog.open(resumed, self.folder.path, self.host.project)
            self._stack.callback(self._log.close)
            self._earlier = replay(self._log.facts)
            self._earlier.check_waiting(self.answers)
            if self._earlier.plan and self._earlier.unfinished and not self.flags.positionals[1:]:
                self.host = replace(self.host, plan=True)  # only a new task may act on a plan
            began_in = Path(self._log.about.get("cwd", self.host.cwd))
            if began_in.is_dir() and began_in.is_relative_to(self.host.project):
                self.host = replace(self.host, cwd=began_in)  # the history's paths are relative to it
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    def snapshot(self) -> RunSnapshot:
        return self._agent.snapshot() if self._agent else self._earlier

    @property
    def run_id(self) -> str | None:
        return self._log.id if self._log and self.snapshot().phase != "idle" else None

    async def agent(self) -> "Agent":
        if not self._agent:
            from forge_agent.agents.launch import open_agent

            self._agent = await self._stack.enter_async_context(open_agent(self.folder, self.host, self._log))
            self._agent.subscribe(self._note_failure)
            self._log = self._agent.log
        return self._agent

    async def work(self, task: str | None, listener: Listener) -> None:
        """Do `task` or, given none, finish the unfinished one."""
        if task is None and self.attached:
            raise UsageError("--attach goes with a task. Say what to do with the file.")
        self._missing_rules.clear()
        self._failed_calls.clear()
        answers, self.answers = self.answers, {}
        agent = await self.agent()
        unsubscribe = agent.subscribe(listener)
        try:
            await (agent.resume(answers) if task is None else agent.submit(self._with_attached(task)))
        finally:
            unsubscribe()

    def _with_attached(self, task: str) -> str | UserTurn:
        blocks, self.attached[:] = tuple(self.attached), []
        return UserTurn((TextBlock(task), *blocks)) if blocks else task

    def expand(self, task: str) -> str:
        """Expand `/name arguments` as one of the agent's commands. Return any other task as it is."""
        if not task.strip():
            raise SmithyError("The task is empty.")
        if not (slash := SLASH.fullmatch(task.rstrip())):
            return task
        pages = {f"/{page.name}": page for page in self.with_pages.commands}
        if not (page := pages.get(name := f"/{slash[1]}")):
            raise SmithyError(
                f"{self.folder.name} has no command {name}. {suggestion(name, pages)} "
                "To send it as text, put a space first."
            )
        return expand_command(page, slash[2] or "")

    @property
    def ok(self) -> bool:
        return self.snapshot().ok and not self._unwanted_failure()

    def result(self) -> Json:
        state = self.snapshot()
        return {
            "output": state.output if state.ok else "",
            "masked": self._answer_is_masked(),
            "run": self.run_id,
            "denied": state.denied,
            "pending": [asdict(call) for call in state.waiting],
            "usage": state.usage.to_json(),
            "phase": state.phase,
            "cause": state.cause,
            "error": self._unwanted_failure() if state.ok else state.error or "Interrupted.",
        }

    def report_trouble(self) -> None:
        """Print what went wrong with the last task, and the flags that would help."""
        state = self.snapshot()
        if self._missing_rules:
            console.err(yellow("Refused calls. "), f"To permit them, add: {allow_flags(self._missing_rules)}")
        if state.phase == "faulted":
            console.error(state.error or "")
        elif state.waiting:
            console.err(yellow("Paused. "), f"Waiting for approval: {count(len(state.waiting), 'call')}.")
        elif state.phase == "paused":
            console.err(yellow("Paused. "), state.error or "")
        elif state.ok and (failure := self._unwanted_failure()):
            console.error(failure)

    def report_earlier(self) -> None:
        """Show where a resumed conversation stood: its last task, and how that ended."""
        state = self._earlier
        if not state.task or self.flags.switch("quiet"):
            return
        console.aside(dim(f"Resuming {self.run_id}. The last task: "), one_line(state.task.text, 200))
        if state.ok:
            console.aside(dim("Its answer: "), one_line(state.output, 400))
        else:
            console.err(dim("It stopped: "), one_line(state.error or "Its process was killed.", 200))

    def report_end(self) -> None:
        state = self.snapshot()
        if not self.run_id or (state.ok and self.flags.switch("quiet")):
            return
        words = ["smithy", "run", self.flags.positionals[0], "--resume", self.run_id]
        if self._fail_on:
            words += ["--fail-on", ",".join(self._fail_on)]
        for flag in _KEPT_ON_RESUME:
            for value in self.flags.values(flag.name):
                words += filter(None, (flag.spellings[0], value))
        console.err(dim(format_usage(state.usage)))
        for call in state.waiting:
            show_waiting(call)
            console.err(dim(f"To approve it (or use --refuse): {shlex.join([*words, '--approve', call.id])}"))
        if not state.waiting:
            console.err(dim(f"To {'continue' if state.ok else 'finish'}: {shlex.join(words)}"))

    def _unwanted_failure(self) -> str | None:
        """Name the calls of the last task that `--fail-on` counts against it."""
        state, calls = self.snapshot(), self._failed_calls
        found = {
            "denied": [*state.denied, *(done.denied for done in calls if done.denied)],
            "tool-error": [*state.tool_errors, *(done.call.name for done in calls if not done.denied)],
        }
        named = [f"{kind}: {', '.join(dict.fromkeys(found[kind]))}" for kind in self._fail_on if found[kind]]
        return f"Failed by --fail-on, for {'; '.join(named)}." if named else None

    def _answer_is_masked(self) -> bool:
        state = self.snapshot()
        return state.ok and without_secrets(state.output) != state.output

    def _note_failure(self, event: Event) -> None:
        if isinstance(done := innermost(event), ToolFinished) and done.result.is_error:
            self._missing_rules |= dict.fromkeys(done.allow)
            self._failed_calls.append(done)


def _answers(flags: Flags) -> dict[str, Answer]:
    approved, refused = flags.values("approve"), flags.values("refuse")
    if (approved or refused) and (not flags.value("resume") or flags.positionals[1:]):
        raise UsageError("--approve and --refuse answer a paused run: give --resume ID, and no task.")
    if both := set(approved) & set(refused):
        raise UsageError(f"The call {min(both)} cannot be both approved and refused.")
    return dict.fromkeys(approved, Answer("once")) | dict.fromkeys(refused, Answer("no"))


def _fail_on(flags: Flags) -> list[str]:
    kinds = [kind.strip().lower() for value in flags.values("fail-on") for kind in value.split(",")]
    for kind in kinds:
        if kind not in _FAILURES:
            raise UsageError(f"--fail-on does not know '{kind}'. {suggestion(kind, _FAILURES)}")
    return list(dict.fromkeys(kinds))
