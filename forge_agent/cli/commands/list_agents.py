"""`smithy list`: the agents here, and whether each is ready to run."""

from pathlib import Path

from forge_agent.agents.folder.load import agent_search_path, is_agent, load_agent
from forge_agent.agents.grants import grant_flags, pending_grants, without_triggers
from forge_agent.agents.host import Host
from forge_agent.agents.requirements import missing_requirements
from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal.console import bold, dim, green, one_line, out, wrap, yellow
from forge_agent.core.errors import SmithyError
from forge_agent.core.turns import Json


def main(flags: Flags) -> Outcome:
    host = Host.at(profile=flags.value("config-profile"))
    paths: dict[str, Path] = {}
    for home in agent_search_path(host.project):
        for path in filter(is_agent, sorted(home.glob("[!.]*"))):
            paths.setdefault(path.name, path)  # as in `smithy run`, the project's hides the user's
    agents = [_describe(path, host) for path in paths.values()]

    def show() -> None:
        if not agents:
            out("No agents here. Make one with `smithy build` or `smithy init`.")
        for agent in agents:
            out(bold(agent["name"]), green("  ready") if agent["ready"] else yellow("  not ready"))
            if agent["description"]:
                out(dim("  " + wrap(one_line(agent["description"], 300), 2)))
            for trigger in agent["triggers"]:
                out(dim("  " + wrap(one_line(f"When served, it starts {trigger}", 300), 2)))
            for note in agent["notes"]:
                out(dim("  " + wrap(note, 2)))
            for problem in agent["problems"]:
                out(yellow("  ! "), wrap(problem, 4))

    return Outcome(data={"agents": agents}, show=show)


def _describe(path: Path, host: Host) -> Json:
    description, triggers, notes = "", [], []
    try:
        agent = load_agent(path)
        description, triggers = agent.description, [trigger.words for trigger in agent.settings.triggers]
        problems = [f"It needs {thing}." for thing in missing_requirements(agent, host)]
        pending = pending_grants(agent, host)
        if to_run := without_triggers(pending):
            problems.append(f"It needs your approval: {grant_flags(to_run)}")
        if to_serve := [grant for grant in pending if grant not in to_run]:
            notes.append(f"To serve it with its triggers, approve them: {grant_flags(to_serve)}")
    except SmithyError as error:  # one broken agent must not hide the rest
        problems = [str(error)]
    return {
        "name": path.name,
        "description": description,
        "path": path,
        "triggers": triggers,
        "ready": not problems,
        "problems": problems,
        "notes": notes,
    }
