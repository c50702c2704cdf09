"""`smithy chat`."""

from functools import partial

from forge_agent.backbone.flags import Flags
from forge_agent.builder.build import OFFLINE, Built, choose_builder, start_build
from forge_agent.builder.interview import Interview
from forge_agent.builder.job import Build
from forge_agent.cli.commands.build import build_options, four_questions
from forge_agent.cli.commands.chat_view import ChatView
from forge_agent.cli.commands.report import build_outcome
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.approvals import approve_grants
from forge_agent.cli.terminal.attaching import attached_by
from forge_agent.cli.terminal.console import bold, dim
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.prompt import Terminal
from forge_agent.gateway.catalog import suggest_model


async def main(flags: Flags) -> Outcome:
    terminal, options = Terminal(), build_options(flags)
    host = make_host(flags, terminal, model=None, approve_grants=partial(approve_grants, terminal))
    attached = await attached_by(flags)
    build = Build.resume(host, options) if flags.switch("resume") else None
    model = choose_builder(build.options if build else options, host, revising=bool(build))
    if model == OFFLINE or (flags.switch("non-interactive") and not options.revise):
        if model == OFFLINE:
            advice = suggest_model(host.config, "smithy chat --builder")
            advice = advice or "Set ANTHROPIC_API_KEY for an interview."
            console.err(dim(f"With no model, there are four questions. {advice}"))
        return await four_questions(flags, host, terminal, "chat")
    interview = Interview(build or start_build(options, model, host), Built(model))
    interview.build.attached += attached
    console.err(bold("Smithy"), dim(f" · {host.project.name} · {model} · /help"), "\n")
    if not (build or options.examples):
        console.err(dim("Have real tasks with their right answers? /examples FILE proves it on them.\n"))
    opening = None if build else interview.build.draft.flags.description
    built = await interview.hold(ChatView(interview, terminal), opening)
    if built.ok:
        return build_outcome(built, host, "chat", presented=True)
    return Outcome(terminal.interactive or not built.error, show=partial(_say_goodbye, built))


def _say_goodbye(built: Built) -> None:
    console.err("Nothing was saved.", " To pick up from here: smithy chat --resume" if built.draft else "")
    if built.usage.calls:
        console.err(dim(format_usage(built.usage)))
