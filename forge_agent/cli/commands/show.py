"""`smithy show`."""

from forge_agent.agents.exposure import leak_warning, tool_exposures
from forge_agent.agents.grants import list_grants, pending_grants
from forge_agent.agents.prompt import system_prompt, with_shared_pages
from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.summary import agent_sections, print_heading, print_sections


def main(flags: Flags) -> Outcome:
    host = make_host(flags, asks=False)
    agent = with_shared_pages(named_agent(flags, host), host)
    pending = pending_grants(agent, host)
    system = system_prompt(agent, host) if flags.switch("system") else None
    exposures = tool_exposures(agent, host.project)
    data = {
        "name": agent.name,
        "description": agent.description,
        "model": agent.settings.model,
        "tools": agent.tool_names,
        "path": agent.path,
        "skills": [skill.name for skill in agent.skills],
        "commands": [command.name for command in agent.commands],
        "permissions": agent.settings.permissions.model_dump(),
        "triggers": [trigger.words for trigger in agent.settings.triggers],
        "grants": [{"grant": g.flag, "approved": g not in pending} for g in list_grants(agent, host)],
        "reach": {tool.name: tool.words for tool in exposures},
        "risk": leak_warning(agent, exposures),
        **({} if system is None else {"system": system}),
    }

    def show() -> None:
        if system is not None:
            return console.out(system)
        print_heading(agent)
        return print_sections(agent_sections(agent, host, pending))

    return Outcome(True, data, show)
