"""Checking a run against a case. Each check returns a message if it fails, and False if it passes."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from forge_agent.agents.folder.cases import Called, Check
from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Event, Replied, Spent, ToolFinished, ToolStarted, innermost
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import data_folder, prompt
from forge_agent.core.text import clip, read_text
from forge_agent.core.turns import Json, ToolCallBlock
from forge_agent.core.usage import Usage
from forge_agent.safety.sandbox.sandbox import Sandbox

_ANSWER_CHECKS = ("contains", "not_contains", "matches")


@dataclass
class Evidence:
    """What happened in a scratch project. Make it before the run, and subscribe `listen`."""

    host: Host
    checks: Sequence[Check]
    task: str = ""
    answer: str = ""
    usage: Usage = field(default_factory=Usage)
    judging: Usage = field(default_factory=Usage)  # the judge's own
    calls: list[Json] = field(default_factory=list)  # as the judge is shown them
    ran: list[ToolCallBlock] = field(default_factory=list)
    tried: list[ToolCallBlock] = field(default_factory=list)  # the refused calls too

    def __post_init__(self) -> None:
        watched = (check.file_unchanged for check in self.checks if check.file_unchanged)
        self.before = {name: self.content(name) for name in watched}

    def listen(self, event: Event) -> None:
        if isinstance(event, Replied | Spent):  # a subagent's usage arrives as the parent's `Spent`
            self.usage += event.usage
        event = innermost(event)
        if isinstance(event, ToolStarted):
            self.ran.append(event.call)
        if isinstance(event, ToolFinished):
            self.tried.append(event.call)

    def file(self, name: str) -> Path:
        path = (self.host.project / name).resolve()
        if not path.is_relative_to(self.host.project):
            raise SmithyError(f"{name} leads out of the project.")
        return path

    def has(self, name: str) -> bool:
        return any(self.host.project.glob(name)) if "*" in name else self.file(name).exists()

    def depends_on_a_secret(self) -> bool:
        """Say whether a check would go the other way once the answer's secrets are masked."""
        masked = copy(self)
        masked.answer = without_secrets(self.answer)
        wanted = ((name, getattr(check, name)) for check in self.checks for name in _ANSWER_CHECKS)
        checks = ((_SIMPLE_CHECKS[name], value) for name, value in wanted if value)
        return any(bool(fails(self, value)) != bool(fails(masked, value)) for fails, value in checks)

    def for_judge(self) -> str:
        """Give the run as one line of JSON with no `<`, so that nothing in it can pose as the rubric."""
        evidence = {"task": self.task, "calls": self.calls, "answer": self.answer}
        return json.dumps(evidence, ensure_ascii=False).replace("<", "\\u003c")

    def content(self, name: str) -> bytes | None:
        return path.read_bytes() if (path := self.file(name)).is_file() else None

    async def complaints(self) -> list[str]:
        found = []
        for check in self.checks:
            for name, wanted in check.model_dump(exclude_none=True).items():
                if name in _SIMPLE_CHECKS and (complaint := _SIMPLE_CHECKS[name](self, wanted)):
                    found.append(f"{name} {json.dumps(wanted, ensure_ascii=False)}: {complaint}.")
        # These come last, since a command may change the files.
        for check in self.checks:
            found += await _command(self.host, check.command, check.status or 0) if check.command else []
            found += await _judge(self, check.judge) if check.judge else []
        return found


def _has(text: str, part: str) -> bool:
    return part.casefold() in text.casefold()


def _answer(run: Evidence) -> str:
    return f"the answer is {clip(run.answer, 300)!r}"


def _is_call(call: ToolCallBlock, wanted: str | Json) -> bool:
    called = Called.model_validate({"tool": wanted} if isinstance(wanted, str) else wanted)
    return call.name == called.tool and _holds(call.input, called.arguments)


def _holds(given: Any, wanted: Any) -> bool:
    """Compare arguments. Keys that are not asked for may be anything, and `12` is the same as `"12"`."""
    if isinstance(given, dict) and isinstance(wanted, dict):
        return all(_holds(given.get(key), value) for key, value in wanted.items())
    if isinstance(given, list) and isinstance(wanted, list):
        return len(given) == len(wanted) and all(map(_holds, given, wanted))
    return bool(given == wanted) or str(given) == str(wanted)


def _not_run(run: Evidence, wanted: str | Json) -> str | bool:
    if any(_is_call(call, wanted) for call in run.ran):
        return False
    if isinstance(wanted, dict) and (others := [c.input for c in run.ran if c.name == wanted["tool"]]):
        return f"it ran with {clip(json.dumps(others, ensure_ascii=False)[1:-1], 600)}"
    return f"it ran {', '.join(sorted({call.name for call in run.ran})) or 'no tool'}"


def _lacking(run: Evidence, wanted: dict[str, str]) -> Iterator[str]:
    for name, part in wanted.items():
        if not run.file(name).is_file():
            yield f"there is no {name}"
        elif not _has(text := read_text(run.file(name)), part):
            yield f"{name} holds {clip(text, 300)!r}"


def _changed(run: Evidence, name: str) -> str | bool:
    if run.before[name] is None:
        return "there was no such file to begin with"
    return run.content(name) != run.before[name] and "it changed"


def _over_cost(run: Evidence, limit: float) -> str | bool:
    if run.usage.cost is None:
        return "the model's price is unknown"
    return run.usage.cost > limit and f"it cost ${run.usage.cost:.4f}"


_SIMPLE_CHECKS: dict[str, Callable[[Evidence, Any], str | bool]] = {
    "called": _not_run,
    "not_called": lambda run, wanted: any(_is_call(call, wanted) for call in run.tried) and "it was called",
    "contains": lambda run, part: not _has(run.answer, part) and _answer(run),
    "not_contains": lambda run, part: _has(run.answer, part) and _answer(run),
    "matches": lambda run, pattern: not re.search(pattern, run.answer) and _answer(run),
    "file_exists": lambda run, name: not run.has(name) and "it does not",
    "file_absent": lambda run, name: run.has(name) and "it is there",
    "file_unchanged": _changed,
    "file_contains": lambda run, wanted: "; ".join(_lacking(run, wanted)),
    "max_turns": lambda run, limit: run.usage.calls > limit and f"it took {run.usage.calls}",
    "max_tokens": lambda run, limit: run.usage.tokens > limit and f"it took {run.usage.tokens:,}",
    "max_cost": _over_cost,
}


async def _command(host: Host, command: str, status: int) -> list[str]:
    sandbox = Sandbox(
        host.project,
        writable=True,
        write=tuple(host.copies.values()),
        aliases=host.copies,
        protected=host.linked_folders,
        disabled=host.no_sandbox,
    )
    if sandbox.needs_approval:
        return [f"command `{command}`: there is no sandbox to run it in. Install one, or add --no-sandbox."]
    done = await sandbox.run(["sh", "-c", command], merge=True, limit=1000)
    if done.code == status and not done.timed_out:
        return []
    ending = "ran out of time" if done.timed_out else f"exited with {done.code}, not {status}"
    return [f"command `{command}`: it {ending}. {done.stdout}".strip()]


async def _judge(run: Evidence, rubric: str) -> list[str]:
    host = replace(run.host, project_context=False, max_turns=None, plan=False, wrap_tools=())
    async with open_agent(load_agent(data_folder("prompts") / "judge"), host, log=False) as judge:
        ruling = await judge.submit(prompt("judge/task", rubric=rubric, run=run.for_judge()))
    run.judging += ruling.usage
    ruling.raise_for_outage("judge: there was no verdict. ")
    if not ruling.ok:
        return [f"judge: there was no verdict. {ruling.error}"]
    verdict = json.loads(ruling.output)
    return [] if verdict["pass"] else [f"judge {json.dumps(rubric, ensure_ascii=False)}: {verdict['reason']}"]
