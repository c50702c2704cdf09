"""`smithy build`."""

import asyncio
from dataclasses import dataclass

from forge_agent.agents.folder.load import find_agent
from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.builder.build import build_agent, build_from_answers, resume_build
from forge_agent.builder.job import Build
from forge_agent.builder.options import MAX_BRIEF_CHARS, BuildOptions
from forge_agent.builder.saving.history import undo_revision
from forge_agent.cli.commands.report import build_outcome
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console, stdin
from forge_agent.cli.terminal.attaching import attached_by
from forge_agent.cli.terminal.progress import Progress
from forge_agent.cli.terminal.prompt import Terminal
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.paths import user_path
from forge_agent.core.text import read_text


async def main(flags: Flags) -> Outcome:
    host, options = make_host(flags, model=None), build_options(flags)
    if flags.switch("undo"):
        return _undo(options, host)
    brief = await _read_brief(flags)
    if flags.values("attach") and not brief:
        raise UsageError("--attach goes with a brief. Say what the file is for with --brief.")
    attached = await attached_by(flags)
    if brief is None and not flags.switch("resume"):
        if options.revise:
            raise UsageError(
                'Say what to change with --brief, or use `smithy chat`. A new agent takes --brief "…".'
            )
        return await four_questions(flags, host, Terminal(), "build")
    try:
        with Progress(quiet=flags.switch("quiet")) as progress:
            if flags.switch("resume"):
                built = await resume_build(
                    Build.resume(host, options), brief or "", progress, attached=attached
                )
            else:
                built = await build_agent(brief or "", options, host, progress, attached=attached)
    except asyncio.CancelledError:
        console.err("To go on from here: smithy build --resume")
        raise
    return build_outcome(built, host)


def build_options(flags: Flags) -> BuildOptions:
    return BuildOptions(
        out=flags.value("out"),
        revise=next(iter(flags.positionals), None),
        name=flags.value("name"),
        profile=flags.value("profile"),
        model=flags.value("model"),
        answers=flags.pairs("answer"),
        tools=flags.values("tool"),
        builder=flags.value("builder"),
        offline=flags.switch("offline"),
        max_steps=flags.integer("max-steps"),
        force=flags.switch("force"),
        no_proof=flags.switch("no-proof"),
        examples=flags.value("examples"),
    )


async def four_questions(flags: Flags, host: Host, terminal: Terminal, command: str) -> Outcome:
    if flags.values("attach"):
        raise UsageError("The four questions use no model, so nothing would read the attached file.")
    view = None if flags.switch("non-interactive") else _Questions(terminal)
    return build_outcome(await build_from_answers(build_options(flags), host, view), host, command)


@dataclass(frozen=True)
class _Questions:
    """Asks on stderr, so that stdout holds only the result."""

    terminal: Terminal

    def show(self, line: str) -> None:
        console.err(line)

    async def ask(self, question: str) -> str:
        answer = await self.terminal.choose(question)
        if answer is None and (self.terminal.closed or self.terminal.interactive or not self.terminal.heard):
            raise SmithyError("Nothing was saved, as the questions were not answered.")
        return answer or ""


async def _read_brief(flags: Flags) -> str | None:
    brief, file = flags.value("brief"), flags.value("brief-file")
    if file is None:
        return brief
    if brief is not None:
        raise UsageError("Give --brief or --brief-file, not both.")
    return await stdin.read_all() if file == "-" else read_text(user_path(file), MAX_BRIEF_CHARS)


def _undo(options: BuildOptions, host: Host) -> Outcome:
    if not options.revise:
        raise UsageError("Name the agent whose last revision to undo.")
    path = find_agent(options.revise, host.project)
    diff = undo_revision(path)
    return Outcome(
        True, {"path": path, "diff": diff}, lambda: console.out(*console.diff(diff), "\n\nUndone.")
    )
