"""What `batch` and `crew` share: their options, and a live area at the bottom of the terminal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from forge_agent.backbone.flags import Flags
from forge_agent.cli.terminal import console
from forge_agent.work.job import WorkOptions


def work_options(flags: Flags) -> WorkOptions:
    return WorkOptions(
        db=flags.value("db"),
        jobs=flags.integer("jobs"),
        rate=flags.number("rate"),
        max_cost=flags.number("max-cost"),
        takeover=flags.number("takeover") or WorkOptions.takeover,
        retry_failed=flags.switch("retry-failed"),
        fresh=flags.switch("fresh"),
        remote=flags.switch("remote"),
    )


@contextmanager
def live_lines(quiet: bool) -> Iterator[Callable[[Sequence[str]], None] | None]:
    """Yield a function that redraws some lines in place, or None if there is no terminal."""
    if quiet or not console.is_terminal(sys.stderr):
        yield None
        return
    from rich.live import Live
    from rich.text import Text

    from forge_agent.cli.terminal.markdown import rich_console

    with Live(console=rich_console(sys.stderr), transient=True, redirect_stdout=False) as live:
        yield lambda lines: live.update(
            Text(console.safe("\n".join(lines)), no_wrap=True, overflow="ellipsis")
        )
