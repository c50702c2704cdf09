"""The interview at a terminal, and its slash commands."""

import shlex
from collections.abc import Awaitable, Callable
from dataclasses import replace

from forge_agent.agents.grants import pending_grants
from forge_agent.agents.prompt import system_prompt, with_shared_pages
from forge_agent.backbone.flags import FlagReader
from forge_agent.builder.interview import SAVE, Interview
from forge_agent.builder.options import Query
from forge_agent.builder.proof import Proof
from forge_agent.cli.commands.build import build_options
from forge_agent.cli.commands.report import describe_checks, proof_sections
from forge_agent.cli.specs.build import SETTABLE
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.attaching import attach_command
from forge_agent.cli.terminal.console import dim
from forge_agent.cli.terminal.costs import format_cost, format_usage
from forge_agent.cli.terminal.progress import Progress
from forge_agent.cli.terminal.prompt import SlashCommand, Terminal
from forge_agent.cli.terminal.summary import (
    agent_sections,
    print_findings,
    print_heading,
    print_quoted,
    print_sections,
)
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Ended, Event, Listener, ToolFinished
from forge_agent.core.text import count
from forge_agent.gate.gate import Verdict

MAX_DIFF_LINES = 80  # /diff shows the rest


class ChatView:
    def __init__(self, interview: Interview, terminal: Terminal) -> None:
        self._interview, self._build, self._terminal = interview, interview.build, terminal
        self._accepted = False
        terminal.status = lambda: format_cost(usage) if (usage := interview.built.usage).calls else ""
        terminal.commands += [
            attach_command(self._build.attached, self._build.host),
            SlashCommand("show", "The draft: instructions, tools and grants.", self._show),
            SlashCommand("diff", "What has changed.", self._diff),
            SlashCommand("try", "Watch the draft work on a copy of the project.", self._try, "TASK"),
            SlashCommand("examples", "Prove it on your own tasks and answers.", self._examples, "FILE"),
            SlashCommand("undo", "Take back the last change.", self._undo),
            SlashCommand("set", "Decide something, as in /set -m fast --name x.", self._set, "FLAGS"),
            SlashCommand("system", "The draft's system prompt, as it is sent.", self._system),
            SlashCommand("cost", "Tokens and cost so far.", self._cost),
            SlashCommand("save", "Accept the draft.", self._save),
        ]

    async def read(self, invitation: str) -> str | None:
        if invitation and not self._terminal.closed:
            console.err(console.bold(invitation))
        return self._unless_accepted(await self._terminal.read())

    async def choose(self, query: Query) -> str | None:
        if self._terminal.closed:
            return self._unless_accepted(None)
        answer = await self._terminal.choose(query.question, query.options, query.default)
        return self._unless_accepted(answer) if SAVE in query.options else answer

    async def watch(self, work: Callable[[Listener], Awaitable[object]]) -> None:
        def listen(event: Event) -> None:
            # The question and its answer are on the screen already.
            if not (isinstance(event, ToolFinished) and event.call.name == "ask_user"):
                progress(event)

        console.err()
        with Progress(speech=True, usage=self._interview.built.usage) as progress:
            progress.wait("Thinking")
            await self._terminal.turn(work(listen))

    def present(self, verdict: Verdict, diff: str, proof: Proof | None) -> None:
        agent, host = verdict.agent, self._build.host
        saved, pending = replace(agent, path=self._build.target(agent.name)), pending_grants(agent, host)
        console.out()
        print_heading(saved)
        if self._build.base and (lines := diff.splitlines()):
            more = f"\n… /diff shows all {len(lines)} lines" if len(lines) > MAX_DIFF_LINES else ""
            console.out(*console.diff("\n".join(lines[:MAX_DIFF_LINES])), dim(more), "\n")
        else:
            print_quoted(agent.instructions)
        checks = describe_checks(agent, verdict.tests_passed) if verdict.ok else []
        sections, proved = agent_sections(agent, host, pending), proof_sections(proof, saved, host, pending)
        print_sections([*sections, ("Checked", checks), *proved, ("Assumed", self._build.state.assumptions)])
        print_findings(verdict.findings)
        changes = " /diff shows what changed." if diff and not self._build.base else ""
        console.out(dim(f"\n  /try TASK runs it on a copy of the project.{changes}\n"))

    def complain(self, problem: str) -> None:
        console.error(problem)

    def _unless_accepted(self, answer: str | None) -> str | None:
        if not self._accepted:
            return answer
        self._accepted = self._terminal.closed = False
        return SAVE

    async def _verdict(self) -> Verdict:
        if (built := self._interview.built).agent:
            return Verdict(built.agent, built.findings, built.tests_passed)
        if not self._build.draft.exists:
            raise SmithyError("There is no draft yet.")
        return await self._build.check()

    async def _show(self, _: str) -> None:
        self.present(await self._verdict(), "", self._interview.built.proof or self._build.proof)

    async def _diff(self, _: str) -> None:
        console.out(*console.diff(self._interview.diff or "Nothing has changed."))

    async def _try(self, task: str) -> None:
        def listen(event: Event) -> None:
            progress(event)
            if isinstance(event, Ended) and event.error:
                console.error(event.error)

        if not task.strip():
            raise SmithyError("Give it a task, as in: /try Review the last commit")
        with Progress(speech=True, usage=self._interview.built.usage) as progress:
            progress.wait("Copying the project")
            await self._interview.try_out(task, listen)
        console.err(dim("That was on a copy. If it was not right, say what to change."))

    async def _examples(self, file: str) -> None:
        if not (file := file.strip().strip("'\"")):
            raise SmithyError("Name a table or JSONL file that has the columns task and expected.")
        self._interview.change_options(replace(self._build.options, examples=file))
        cases = self._build.state.examples.values()
        hidden = sum(case.held_out for case in cases)
        console.err(dim(f"Read {count(len(cases), 'example')}. The builder will not see {hidden} of them."))

    async def _undo(self, _: str) -> None:
        diff = self._interview.undo()
        console.out(*(console.diff(diff) if self._build.draft.exists else []), "\nUndone.")

    async def _set(self, line: str) -> None:
        try:
            flags = FlagReader(SETTABLE).parse(shlex.split(line))
        except ValueError as error:
            raise SmithyError(f"{error}.") from None
        if flags.positionals or not line.strip():
            raise SmithyError(f"/set takes flags: {', '.join(flag.spellings[0] for flag in SETTABLE)}.")
        self._interview.change_options(self._build.options.updated(build_options(flags)))
        console.err(dim("Set."))

    async def _system(self, _: str) -> None:
        host = self._build.host
        console.out(system_prompt(with_shared_pages((await self._verdict()).agent, host), host))

    async def _cost(self, _: str) -> None:
        console.out(format_usage(self._interview.built.usage))

    async def _save(self, _: str) -> None:
        """Close the terminal, as /quit does, to end every prompt and turn. The next prompt returns SAVE."""
        await self._interview.ready()
        self._accepted = self._terminal.closed = True
