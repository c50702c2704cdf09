"""Resolving a build's options: where the agent goes, and which of its fields the user has fixed."""

from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.load import agents_home, find_agent
from forge_agent.agents.host import Host
from forge_agent.agents.models import check_model
from forge_agent.backbone.blueprint import BlueprintError
from forge_agent.backbone.merge import AgentSpec, starting_point
from forge_agent.builder.no_model.forge import read_answers
from forge_agent.builder.options import BuildOptions
from forge_agent.builder.saving.save import target_problem
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.paths import user_path


def resolve_options(options: BuildOptions, host: Host) -> BuildOptions:
    """Make the options' paths absolute, and refuse bad flags now, before any model is paid."""
    revise = find_agent(options.revise, host.project) if options.revise else None
    out = (host.cwd / user_path(options.out)).resolve() if options.out else None
    if revise and out:
        raise SmithyError("A revision changes the agent where it is, so it takes no --out.")
    try:
        flags = spec_from_flags(options)
        starting_point(options.profile)
    except BlueprintError as error:
        raise UsageError(" ".join(error.issues)) from None
    for model in filter(None, (flags.model, options.builder)):
        check_model(model, host.config)
    target = out or (agents_home(host.project) / flags.name if flags.name and not revise else None)
    if target and (problem := target_problem(target, host.cwd, force=options.force)):
        raise SmithyError(problem)
    examples = (host.cwd / user_path(options.examples)).resolve() if options.examples else None
    return replace(options, revise=revise, out=out, examples=examples)


def spec_from_flags(options: BuildOptions) -> AgentSpec:
    answers = read_answers(options.given)
    name, purpose, tools, model = (answers.get(key) for key in ("name", "purpose", "tools", "model"))
    return AgentSpec(name, description=purpose, tool_collection=tools, model=model)


def drafts_home(options: BuildOptions, host: Host) -> Path:
    target = options.revise or options.out
    return Path(target).parent if target else agents_home(host.project)
