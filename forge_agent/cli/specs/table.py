"""Every command, in the order of `smithy --help`."""

from forge_agent.cli.specs import build, evals, exchange, run, runs, serve, work
from forge_agent.cli.specs.command import Command

COMMANDS: tuple[Command, ...] = tuple(
    command for area in (build, run, runs, evals, exchange, serve, work) for command in area.COMMANDS
)
