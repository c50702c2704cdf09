"""What can be done to each row of a batch: give it to an agent, or build an agent from it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import require_grants
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.agents.libraries import lock_libraries
from forge_agent.agents.models import HARNESSES, check_model, is_set_up
from forge_agent.agents.tool_names import check_tool_names
from forge_agent.builder.options import BuildOptions
from forge_agent.core.errors import ModelUnavailable, SmithyError, UsageError
from forge_agent.core.turns import Json
from forge_agent.runtime.agent import Agent
from forge_agent.work.job import Handler, Job, WorkOptions, digest
from forge_agent.work.shipping import pack, refuse_secrets, unpack

# The host's settings that are sent to workers with the agent. None can widen what it may do.
_SHIPPED = ("model", "max_turns", "plan")


async def prepare_tasks(
    name: str, agent: AgentFolder, host: Host, options: WorkOptions, leave_out: Collection[Path] = ()
) -> tuple[Job, Host]:
    """Check that the agent can run a batch. Return the batch's job, and the host that its tasks run on."""
    if options.remote and not options.db:
        raise UsageError("Workers need a shared database. Name one with `db`.")
    check_limits(options, models_of(agent, host))
    host = host if options.remote else await ready(agent, host)
    await lock_libraries(agent, host)
    shipment = ship(agent, host, leave_out)
    if options.db:
        refuse_secrets(shipment["files"])
    former_version = digest(ship(agent, host, leave_out, litter=True))
    return Job(name, digest(shipment), shipment if options.db else None, former_version), host


def ship(agent: AgentFolder, host: Host, leave_out: Collection[Path] = (), *, litter: bool = False) -> Json:
    """Pack an agent and the host's choices for it: all that a worker needs, and that decides the results."""
    files = pack(agent, leave_out, litter=litter)
    return {"name": agent.name, "files": files, **{key: getattr(host, key) for key in _SHIPPED}}


async def receive(shipment: Json, host: Host) -> tuple[Handler, Host]:
    """Unpack what `ship` sent, and return a handler and a host that run it on this machine."""
    host = replace(host, **{key: shipment[key] for key in _SHIPPED})
    agent = unpack(shipment["files"])
    return partial(run_task, agent), await ready(agent, host)


async def ready(agent: AgentFolder, host: Host) -> Host:
    """Check the tool names, grants and credentials that every task needs. Returns a host that never asks."""
    check_tool_names(agent, host)
    await require_grants(agent, host)
    model = host.model or agent.settings.runs_on
    if not (host.invoke or agent.settings.fallbacks):
        check_model(model, host.config)
        if not is_set_up(model, host.config):
            raise SmithyError(f"There are no credentials here for the model {model}. See `smithy doctor`.")
    return replace(host, grants=(), approver=None, approve_grants=None)


def models_of(agent: AgentFolder, host: Host) -> Iterator[str]:
    for member in agent.walk():
        yield (member is agent and host.model) or member.settings.runs_on
        yield from member.settings.fallbacks


def check_limits(options: WorkOptions, models: Iterable[str]) -> None:
    """Refuse --rate and --max-cost on a harness, whose model calls Smithy can neither count nor delay."""
    if (options.rate or options.max_cost) and (harness := next((m for m in models if m in HARNESSES), None)):
        raise SmithyError(f"--rate and --max-cost cannot be kept on {harness}. Bound the work with --jobs.")


async def run_task(folder: AgentFolder, item: Json, host: Host) -> Json:
    async with open_agent(folder, host) as agent:
        return await attempt(agent, item["task"])


async def attempt(agent: Agent, task: str) -> Json:
    run = await agent.submit(task)
    run.raise_for_outage()
    return {
        "ok": run.ok,
        "output": run.output,
        "error": run.error,
        "denied": list(run.denied),
        "run": agent.log and agent.log.id,
        "usage": run.usage.to_json(),
    }


async def build_brief(options: BuildOptions, item: Json, host: Host) -> Json:
    from forge_agent.builder.build import build_agent

    built = await build_agent(item["task"], replace(options, name=item.get("name")), host)
    if built.cause == "outage":
        raise ModelUnavailable(built.error)
    return {
        "ok": built.ok,
        "output": str(built.path or ""),
        "error": built.error,
        "findings": [finding.to_json() for finding in built.findings],
        "pending": [grant.flag for grant in built.pending],
        "usage": built.usage.to_json(),
    }
