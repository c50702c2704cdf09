"""One agent's task as another's tool call: on the caller's budget, and in the caller's events."""

from dataclasses import replace

from forge_agent.core.errors import StopRun, SubagentUnavailable, ToolError
from forge_agent.core.events import Event, Fact, FileChanged, Listener, ModelCalled, Nested, Replied, Spent
from forge_agent.core.tool import Call
from forge_agent.gateway.model import InvokeModel
from forge_agent.runtime.agent import Agent
from forge_agent.runtime.calls import SubagentWaits
from forge_agent.runtime.config import AgentConfig


async def delegate(name: str, config: AgentConfig, model: InvokeModel | None, call: Call) -> str:
    """Give the task in `call` to a subagent, or let one that paused go on. Returns its answer."""
    progress: list[Fact] = []

    def listen(event: Event) -> None:
        if isinstance(event, ModelCalled) and spent():  # other subagents draw on the same budget
            agent.abort()
        if isinstance(event, Fact) and not isinstance(event, FileChanged):  # the caller logs those itself
            progress.append(event)
        forward(name, call.report, event)

    def spent() -> bool:
        return (funds := call.funds()) is not None and funds <= 0

    limits = [limit for limit in (config.max_cost, call.funds()) if limit is not None]
    config = replace(config, max_cost=min(limits, default=None))
    async with Agent(config, model, facts=call.progress, counted=call.counted) as agent:
        agent.subscribe(listen)
        if call.progress:
            waiting = {each.id for each in agent.snapshot().waiting}
            snapshot = await agent.resume(
                {key: answer for key, answer in call.answers.items() if key in waiting}
            )
        else:
            snapshot = await agent.submit(call.arguments["task"])
    if snapshot.cause == "stopped":
        raise StopRun(snapshot.error)
    if snapshot.cause == "outage":
        raise SubagentUnavailable(f"{name} found no model. {snapshot.error}")
    if snapshot.phase == "paused":
        raise SubagentWaits(f"{name}: {snapshot.error}", progress)
    if not snapshot.ok:
        raise ToolError(
            f"{name} did not finish: {'The cost budget is spent.' if spent() else snapshot.error}"
        )
    return snapshot.output


def forward(name: str, report: Listener, event: Event) -> None:
    """Pass on an event of an inner run, and count what it cost."""
    if isinstance(event, Replied | Spent):
        report(Spent(event.usage))
    report(Nested(name, event))
