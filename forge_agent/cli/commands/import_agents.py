"""`smithy import`."""

from collections import defaultdict
from pathlib import Path

from forge_agent.agents.folder.load import agents_home, load_agent
from forge_agent.agents.grants import list_grants
from forge_agent.agents.host import Host
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.summary import agent_sections
from forge_agent.core.paths import short_path, user_path
from forge_agent.core.text import count
from forge_agent.exchange.importing import import_agents


async def main(flags: Flags) -> Outcome:
    host = make_host(flags)
    output = user_path(flags.value("out") or agents_home(host.project)).resolve()
    results = await import_agents(flags.positionals, output, host)
    imported = {result.agent: result for result in results if result.agent and not result.skipped}
    skipped = [result for result in results if result.skipped]
    may = {path: _abilities(path, host) for path in imported}
    without_agents = [
        origin for origin in flags.positionals if not any(r.agent for r in results if r.origin == origin)
    ]

    def show() -> None:
        for path, result in imported.items():
            console.out(console.green("✓ "), console.bold(path.name), console.dim(f"  {result.source}"))
            console.out(f"    It may {'; '.join(may[path]) or 'only answer'}.")
            for note in result.notes:
                console.out(f"    {note}")
        reasons = defaultdict(list)
        for result in skipped:
            if result.failed:
                console.err(console.red("✗ "), console.bold(result.source), f": {result.skipped}")
            else:
                reasons[result.skipped].append(result.source)
        for reason, (first, *others) in reasons.items():
            console.out(
                console.dim(f"Skipped {first}{f' and {len(others)} more' if others else ''}: {reason}")
            )
        console.out(f"Imported {count(len(imported), 'agent')} into {short_path(output)}.")
        for origin in without_agents:
            console.error(f"No agent could be imported from {origin}.")

    data = {
        "imported": list(imported),
        "skipped": [{"path": result.source, "reason": result.skipped} for result in skipped],
        "notes": {str(path): result.notes for path, result in imported.items() if result.notes},
        "may": {str(path): abilities for path, abilities in may.items()},
    }
    return Outcome(not without_agents, data, show)


def _abilities(path: Path, host: Host) -> list[str]:
    """Say what the agent may do before any of its grants is approved, in the words of `smithy show`."""
    agent = load_agent(path)
    abilities = dict(agent_sections(agent, host, list_grants(agent, host)))["May"]
    subagents = ", ".join(subagent.name for subagent in agent.subagents)
    return [*abilities, *([f"hand work to {subagents}"] if subagents else [])]
