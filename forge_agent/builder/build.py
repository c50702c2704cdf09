"""The entry points of a build: from a brief to a saved agent, with a model or, failing that, without."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import pending_grants
from forge_agent.agents.host import Grant, Host
from forge_agent.agents.models import check_model, is_set_up
from forge_agent.backbone.ledger import ToolEvent, ToolLedger
from forge_agent.backbone.transcript import RenderTranscript, TranscriptModel
from forge_agent.backbone.view import ForgeView
from forge_agent.builder.job import Build
from forge_agent.builder.no_model.forge import ForgeOptions, create_forge
from forge_agent.builder.no_model.offline import offline_spec
from forge_agent.builder.options import MAX_BRIEF_CHARS, BuildOptions
from forge_agent.builder.project_facts import project_facts
from forge_agent.builder.proof import FAILS_GATE, FAILS_PROOF, Proof
from forge_agent.builder.saving.save import is_taken
from forge_agent.core.errors import Cause, SmithyError
from forge_agent.core.events import Listener, ignore
from forge_agent.core.findings import Finding
from forge_agent.core.turns import Block, Json, Turn
from forge_agent.core.usage import Usage

OFFLINE = "offline"


@dataclass(frozen=True)
class Built:
    """How a build ended. Only `assumptions` and `remarks` were written by the model."""

    builder: str  # a model, or "offline"
    agent: AgentFolder | None = None  # read back from where it was saved
    error: str | None = None
    cause: Cause | None = None
    findings: tuple[Finding, ...] = ()
    tests_passed: int = 0
    proof: Proof | None = None  # None where it was skipped
    pending: tuple[Grant, ...] = ()
    diff: str = ""  # of a revision
    replaced: bool = False  # another agent was there
    draft: Path | None = None  # where an unsaved one is kept
    assumptions: tuple[str, ...] = ()
    remarks: str = ""
    usage: Usage = field(default_factory=Usage)
    ledger: ToolLedger = field(default_factory=ToolLedger)
    turns: tuple[Turn, ...] = field(default=(), repr=False)

    @property
    def ok(self) -> bool:
        return self.agent is not None

    @property
    def path(self) -> Path | None:
        return self.agent.path if self.agent else None

    @property
    def transcript(self) -> RenderTranscript:
        """The conversation, redacted."""
        return TranscriptModel().accept(self.turns)


async def build_agent(
    brief: str,
    options: BuildOptions | None = None,
    host: Host | None = None,
    listen: Listener = ignore,
    *,
    attached: Sequence[Block] = (),
) -> Built:
    """Build or revise an agent without questions. Bad options raise; a failed build is in the result."""
    check_brief(brief)
    host, options = host or Host.at(), options or BuildOptions()
    model = choose_builder(options, host)
    if attached and model == OFFLINE:
        raise SmithyError("Reading an attached file needs a model. Connect one (see `smithy doctor`).")
    build = start_build(options, model, host)
    build.attached += attached
    if model != OFFLINE:
        return await _with_model(build, model, brief, listen)
    facts, collection = project_facts(host.project), build.draft.flags.tool_collection
    spec = offline_spec(brief, facts, options.profile, collection, options.tools)
    return await _from_spec(build, spec)


async def resume_build(
    build: Build, more: str = "", listen: Listener = ignore, *, attached: Sequence[Block] = ()
) -> Built:
    """Carry on with a build that failed or was interrupted, telling the builder `more` if there is any."""
    build.attached += attached
    return await _with_model(build, choose_builder(build.options, build.host, revising=True), more, listen)


async def build_from_answers(options: BuildOptions, host: Host, view: ForgeView | None = None) -> Built:
    """Build from the four questions, asked through `view`. With no view, the profile gives the answers."""
    build = Build.start(options, host)
    config, forge = options.given, create_forge(ForgeOptions(view))
    if view:
        blueprint = await forge.build_interactive(config=config)
    else:
        name = Path(options.out or options.profile or "assistant").stem
        blueprint = forge.build_from_config(replace(config, answers={"name": name, **config.answers}))
    spec = blueprint.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return replace(await _from_spec(build, spec), ledger=forge.ledger, turns=tuple(forge.turns))


async def _from_spec(build: Build, spec: Json) -> Built:
    if problem := build.target_problem(build.draft.flags.name or spec["name"]):
        raise SmithyError(problem)
    build.resumable = False  # no model was paid, so a draft that fails is not worth resuming
    try:
        build.define(spec)
        built = await finish(build, Built(OFFLINE))
    finally:
        build.discard()
    built.ledger.record(ToolEvent("define_agent", built.ok, input=spec))
    return replace(built, draft=None)


async def finish(build: Build, built: Built) -> Built:
    """Save the draft if it passes the gate and `built` holds no error. Return the final result."""
    built = replace(built, assumptions=build.state.assumptions)
    if not build.changed:
        if not built.error:
            build.discard()
        nothing = "The builder changed nothing." if build.options.revise else "The builder wrote no agent."
        kept = build.folder if build.draft.exists else None
        return replace(built, error=" ".join((built.error or nothing, *build.refused)), draft=kept)
    diff = build.diff if build.options.revise else ""
    verdict = await build.check()
    built = replace(built, replaced=not build.options.revise and is_taken(build.target(verdict.agent.name)))
    built = replace(built, proof=build.proof)
    if built.proof and not built.proof.ok:
        built = replace(built, error=built.error or FAILS_PROOF)
    verdict = verdict if built.error else await build.save()
    built = replace(built, findings=verdict.findings, tests_passed=verdict.tests_passed)
    if built.error or not verdict.ok:
        return replace(built, error=built.error or FAILS_GATE, draft=build.folder)
    return replace(built, agent=verdict.agent, diff=diff, pending=pending_grants(verdict.agent, build.host))


def check_brief(brief: str) -> None:
    if not brief.strip():
        raise SmithyError("The brief is empty. Say what the agent should do.")
    if len(brief) > MAX_BRIEF_CHARS:
        raise SmithyError(
            f"The brief is over the limit of {MAX_BRIEF_CHARS:,} characters. Name files instead."
        )


def choose_builder(options: BuildOptions, host: Host, *, revising: bool = False) -> str:
    """Choose the model that builds, or OFFLINE if the user asks for that or has no model set up."""
    chosen = options.builder or host.config.builder
    set_up = chosen or host.invoke or "balanced" in host.config.models or is_set_up("balanced", host.config)
    if set_up and not options.offline:
        check_model(model := chosen or "balanced", host.config)
        return model
    if options.revise or revising:
        raise SmithyError("That needs a model. Connect one (see `smithy doctor`), or edit the files by hand.")
    return OFFLINE


def start_build(options: BuildOptions, builder: str, host: Host) -> Build:
    """Start a build. If the default model is not set up, the new agent gets the builder's model."""
    decided = options.model or options.answers.get("model") or options.revise
    if not (decided or builder == OFFLINE or host.invoke or is_set_up("balanced", host.config)):
        options = replace(options, model=builder)
        chosen = (f"harness:{builder}", f"model:{builder}")  # by the user, so it needs no approval
        host = replace(host, grants=(*host.grants, *chosen))
    return Build.start(options, host)


async def _with_model(build: Build, model: str, text: str, listen: Listener) -> Built:
    from forge_agent.builder.agent.session import open_session

    try:
        async with open_session(build, model, listen=listen) as session:
            run = await (session.send(text) if text else session.agent.resume())
            if run.ok:  # a resumed build may have settled before the draft was last edited
                await session.prove()
        error, usage = session.error(run), run.usage + build.proof_usage
        built = Built(
            model, error=error, cause=run.cause, remarks=run.output, usage=usage, ledger=session.ledger
        )
        return await finish(build, replace(built, turns=run.turns))
    finally:
        build.release()
