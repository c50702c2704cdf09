"""Help and the reference page, rendered from the command tables.

To refresh the page: `python -m forge_agent.cli.help > docs/cli.md`.
"""

import os
from collections.abc import Iterable, Sequence

from forge_agent.backbone.flags import FlagSpec
from forge_agent.cli.specs.command import DEBUG, HELP, Command
from forge_agent.cli.specs.table import COMMANDS
from forge_agent.cli.terminal.console import fill

_INTRODUCTION = """\
# The command line

<!-- Generated: python -m forge_agent.cli.help > docs/cli.md -->

Results go to stdout and progress to stderr. With `--json`, stdout is one object with `ok`; after an error it
also has `error`. Every command takes `--help`, and `--debug` to show a failure's traceback. `--flag=value`
works, the last value wins, and what follows `--` is never a flag. `AGENT` is a path, or the name of an agent
in the project's `.smithy/agents/` or among your own.

| Exit status | Meaning |
|---|---|
| 0 | Done |
| 1 | Failed |
| 2 | Wrong usage |
| 130 | Interrupted by Ctrl-C; 128 plus the signal's number after SIGTERM, SIGHUP or a closed pipe |"""


def overview(commands: Sequence[Command]) -> str:
    """List the commands. A subcommand is left out if its parent's own help lists it."""
    names = {command.name for command in commands}
    listed = [command for command in commands if command.name.rpartition(" ")[0] not in names]
    return "\n\n".join(
        (
            _fill("Smithy builds agents, checks them, and runs them."),
            "Usage: smithy COMMAND [arguments] [flags]",
            _section("Commands", ((command.name, command.summary) for command in listed)),
            _fill("`smithy COMMAND --help` says more. `smithy --version` prints the version."),
        )
    )


def command_help(command: Command, subcommands: Sequence[Command] = ()) -> str:
    examples = "".join(f"\n  {example}" for example in command.examples)
    parts = (
        _fill(command.summary),
        f"Usage: {command.usage}",
        *map(_fill, command.details.split("\n\n")),
        _section("Commands", ((f"{sub.name} {sub.arguments}", sub.summary) for sub in subcommands)),
        _section("Flags", ((_spelling(flag), _meaning(flag)) for flag in command.table)),
        examples and f"Examples:{examples}",
    )
    return "\n\n".join(filter(None, parts))


def reference(commands: Sequence[Command]) -> str:
    index = [(f"[`{each.name}`](#smithy-{each.name.replace(' ', '-')})", each.summary) for each in commands]
    return "\n\n".join((_INTRODUCTION, _table("Command", index), *map(_entry, commands)))


def _entry(command: Command) -> str:
    flags = [(f"`{_spelling(flag)}`", _meaning(flag)) for flag in command.table if flag not in (DEBUG, HELP)]
    keys = ", ".join(f"`{key}`" for key in ("ok", *command.json_keys))
    parts = (
        f"## smithy {command.name}",
        f"`{command.usage}`",
        command.summary,
        command.details,
        _table("Flag", flags) if flags else "",
        f"`--json` prints {keys}." if command.json_keys else "",
        "\n".join(("```sh", *command.examples, "```")) if command.examples else "",
    )
    return "\n\n".join(filter(None, parts))


def _table(heading: str, rows: Iterable[tuple[str, str]]) -> str:
    lines = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in rows)
    return "\n".join((f"| {heading} | Does |", "|---|---|", *(f"| {line} |" for line in lines)))


def _spelling(flag: FlagSpec) -> str:
    value = "" if flag.kind == "switch" else flag.value or "|".join(flag.choices) or "VALUE"
    return f"{', '.join(sorted(flag.spellings, key=len))} {value}".rstrip()


def _meaning(flag: FlagSpec) -> str:
    choices = f" One of: {', '.join(flag.choices)}." if flag.choices and flag.value else ""
    return f"{flag.help.rstrip('.')}.{choices}{' May be repeated.' if flag.kind in ('list', 'pair') else ''}"


def _section(title: str, rows: Iterable[tuple[str, str]]) -> str:
    listed = list(rows)
    margin = min(max((len(name) for name, _ in listed), default=0), 22) + 4
    lines = []
    for name, meaning in listed:
        text = _fill(meaning, margin)
        fits = len(name) + 4 <= margin
        lines.append(f"  {name}".ljust(margin) + text.lstrip() if fits else f"  {name}\n{text}")
    return "\n".join((f"{title}:", *lines)) if lines else ""


def _fill(text: str, margin: int = 0) -> str:
    width = min(max(os.get_terminal_size(1).columns, 50), 100) if os.isatty(1) else 100
    return fill(text, width, " " * margin)


if __name__ == "__main__":
    print(reference(COMMANDS))
