"""`smithy runs save`."""

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.console import bold
from forge_agent.core.paths import find_project, short_path
from forge_agent.evaluation.save_run import save_as_case
from forge_agent.runtime.log import RunLog


def main(flags: Flags) -> Outcome:
    project = find_project()
    path = save_as_case(
        RunLog.read(flags.positionals[0], project),
        project,
        agent=flags.value("agent"),
        name=flags.value("name"),
        expect=flags.value("expect"),
        held_out=flags.switch("held-out"),
        notify=console.warn,
    )
    return Outcome(True, {"path": path}, lambda: console.out("Saved ", bold(str(short_path(path))), "."))
