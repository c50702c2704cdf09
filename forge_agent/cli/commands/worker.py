"""`smithy worker`."""

from forge_agent.backbone.flags import Flags
from forge_agent.cli.host import make_host
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.errors import UsageError
from forge_agent.work.job import require_extra


async def main(flags: Flags) -> Outcome:
    if not (url := flags.value("db")):
        raise UsageError("Name the database that the batch uses, with --db URL.")
    host, jobs = make_host(flags), flags.integer("jobs")
    require_extra()
    from forge_agent.work.worker import work

    await work(url, host, (lambda _: None) if flags.switch("quiet") else console.err, jobs)
    return Outcome()
