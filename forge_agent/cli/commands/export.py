"""`smithy export`."""

from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host, named_agent
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.specs.exchange import TARGETS
from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.summary import print_sections
from forge_agent.core.errors import UsageError
from forge_agent.core.paths import short_path, user_path
from forge_agent.exchange.export import export_agent


async def main(flags: Flags) -> Outcome:
    if not (target := flags.value("to")):
        raise UsageError(f"Say where to, with --to {'|'.join(TARGETS)}.")
    host = make_host(flags)
    agent = named_agent(flags, host)
    root = user_path(flags.value("out") or host.project).resolve()
    on, task, cron = flags.values("on"), flags.value("task"), flags.value("cron")
    export = await export_agent(agent, target, root, host, on=on, task=task, cron=cron)
    files = [root / name for name in export.written]

    def show() -> None:
        console.out(console.green("✓ Exported "), console.bold(agent.name), f" to {target}")
        paths = [str(short_path(file)) for file in files]
        print_sections([("Files", paths), ("Differs", export.notes)])
        console.out(console.dim("  Next      "), export.start)  # on one line, to be copied

    return Outcome(True, {"files": files, "notes": export.notes, "next": export.start}, show)
