"""Hooks: the user's or the agent's own commands, run at fixed moments with JSON on standard input."""

import io
import json
import os
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from fnmatch import filter as matching
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from forge_agent.agents.hooks.scripts import anchor_line, fingerprint, named_scripts
from forge_agent.core.config import Hook, HookEvent
from forge_agent.core.documents import Strict
from forge_agent.core.errors import Denied, StopRun, ToolError
from forge_agent.core.redaction import Secrets, redact
from forge_agent.core.text import MAX_FILE_BYTES, clip
from forge_agent.core.tool import Call, Tool, admit
from forge_agent.core.turns import Json
from forge_agent.safety.process.process import run_process
from forge_agent.safety.sandbox.sandbox import Sandbox

TIMEOUT = 60
_running_tool: ContextVar[str] = ContextVar("running_tool", default="")


class HookFailed(ToolError):
    """A hook gave no clean answer."""


class _HookAnswer(Strict):
    """What a `pre_tool` hook may print. Any other JSON blocks the call, as it may be a misspelt refusal."""

    decision: Literal["allow", "block"] = "allow"
    reason: str = "It gave no reason."
    arguments: Json | None = None


@dataclass(frozen=True)
class BoundHook:
    """A hook, with a hash of its scripts as they were when the run began."""

    hook: Hook
    roots: Sequence[Path]  # of the agent that declares it
    fingerprint: str


def bind(hooks: Iterable[Hook], roots: Sequence[Path], cwd: Path) -> tuple[BoundHook, ...]:
    return tuple(BoundHook(hook, roots, fingerprint(hook.command, roots, cwd)) for hook in hooks)


@dataclass(frozen=True)
class Hooks:
    bound: tuple[BoundHook, ...]
    agent: str
    cwd: Path
    secrets: Secrets
    user: str | None = None
    sandbox: Sandbox | None = None  # to run them in, while an agent is being built

    async def run(self, event: HookEvent, **details: object) -> str:
        """Run the hooks for `event`, and return what they print."""
        return "\n".join([output async for output in self._outputs(event, details) if output])

    async def environment(self) -> dict[str, str]:
        """Fetch fresh variables for a command or a tool. Their values are masked in every later result."""
        variables: dict[str, str] = {}
        async for output in self._outputs("shell_env", {"tool": _running_tool.get()}):
            if not (found := self._keep_secret(output)) and output:
                raise HookFailed("The shell_env hook printed neither NAME=value lines nor a JSON object.")
            variables |= found
        return variables

    def suppliers(self, tool: str) -> tuple[Hook, ...]:
        """List the `shell_env` hooks that give `tool` variables."""
        hooks = (bound.hook for bound in self.bound if bound.hook.event == "shell_env")
        return tuple(hook for hook in hooks if concerns(hook, {"tool": tool}))

    def around(self, tool: Tool) -> Tool:
        async def admit_call(arguments: Json) -> Json:
            details: dict[str, object] = {"tool": tool.name, "arguments": arguments}
            try:
                async for output in self._outputs("pre_tool", details):
                    if (rewritten := _read_answer(output).arguments) is not None:
                        arguments = details["arguments"] = rewritten
            except HookFailed as error:
                raise Denied(f"A hook blocked this call. {error}") from None
            return await admit(tool, arguments)  # as rewritten, so the schema and the rules see what will run

        async def run(call: Call) -> str:
            _running_tool.set(tool.name)
            try:
                result = await tool.run(call)
            except ToolError as error:
                error.args = (await self._after(tool, call, str(error), is_error=True),)
                raise
            return await self._after(tool, call, result, is_error=False)

        return replace(tool, admit=admit_call, run=run) if self.bound else tool

    async def _after(self, tool: Tool, call: Call, result: str, *, is_error: bool) -> str:
        details = {"tool": tool.name, "arguments": call.arguments, "is_error": is_error}
        try:
            remark = await self.run("post_tool", result=self.secrets.mask(result), **details)
        except HookFailed as error:
            remark = str(error)
        return f"{result}\n\n{clip(remark)}" if remark else result

    async def _outputs(self, event: HookEvent, details: dict[str, object]) -> AsyncIterator[str]:
        for bound in self.bound:
            if bound.hook.event == event and concerns(bound.hook, details):
                yield await self._execute(
                    bound, {"event": event, "agent": self.agent, "cwd": str(self.cwd), **details}
                )

    async def _execute(self, bound: BoundHook, message: Json) -> str:
        hook, roots = bound.hook, bound.roots
        if fingerprint(hook.command, roots, self.cwd) != bound.fingerprint:
            raise StopRun(f"A script of the hook `{hook.command}` changed during the run, so it was not run.")
        variables = {"SMITHY_AGENT_DIR": str(roots[0] if roots else self.cwd)}
        if self.user:
            variables["SMITHY_USER"] = self.user
        if not any(path.suffix == ".py" for path in named_scripts(hook.command, roots, self.cwd)):
            variables["PYTHONSAFEPATH"] = "1"  # or `python -c` would import what the agent wrote here
        run = self.sandbox.run if self.sandbox else run_process
        done = await run(
            ["/bin/sh", "-c", anchor_line(hook.command, roots)],
            cwd=self.cwd,
            env=variables if self.sandbox else {**os.environ, **variables},
            stdin=f"{json.dumps(message)}\n",
            timeout=TIMEOUT,
            limit=MAX_FILE_BYTES,
        )
        if done.code == 0 and not done.timed_out:
            return done.stdout.strip()
        if hook.event == "shell_env":
            self._keep_secret(done.stdout)
        said = done.stderr if hook.event == "shell_env" else done.stderr or done.stdout
        how = f"took more than {TIMEOUT} seconds" if done.timed_out else f"exited with {done.code}"
        raise HookFailed(
            f"The {hook.event} hook {how}. {clip(redact(self.secrets.mask(said)), 4000)}".strip()
        )

    def _keep_secret(self, output: str) -> dict[str, str]:
        """Read the variables that a hook printed, and mask their values from now on."""
        variables = _variables(output)
        for value in variables.values():
            self.secrets.add(value)
        return variables


def concerns(hook: Hook, details: Json) -> bool:
    """Say whether a hook applies to this call. Case is ignored, and `bash` covers `process` commands."""
    tool = details.get("tool", "").lower()
    names = (tool, "bash") if tool == "process" and "command" in details.get("arguments", ()) else (tool,)
    return not (tool and hook.tools) or any(matching(names, pattern.lower()) for pattern in hook.tools)


def _variables(output: str) -> dict[str, str]:
    from dotenv.parser import parse_stream

    with suppress(ValidationError):
        return TypeAdapter(dict[str, str]).validate_json(output)
    return {
        line.key: line.value
        for line in parse_stream(io.StringIO(output))
        if line.key and line.value is not None
    }


def _read_answer(output: str) -> _HookAnswer:
    try:
        answer = _HookAnswer.model_validate_json(output) if output.startswith("{") else _HookAnswer()
    except ValidationError:
        raise HookFailed(f"Its answer is not {{decision, reason, arguments}}: {clip(output, 500)}") from None
    if answer.decision == "block":
        raise HookFailed(answer.reason)
    return answer
