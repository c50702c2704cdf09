"""The `smithy` command: finds the command, reads its flags, runs it, and reports how it ended."""

import gc
import json
import os
import resource
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from forge_agent.backbone.flags import FlagReader, Flags
from forge_agent.cli.help import command_help, overview
from forge_agent.cli.specs.command import DEBUG, HELP, JSON, Command, Outcome
from forge_agent.cli.specs.table import COMMANDS
from forge_agent.cli.terminal import console
from forge_agent.core.errors import SmithyError, UsageError, suggestion

OPEN_FILES = 10_240  # the most that macOS is sure to allow


def main() -> NoReturn:
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    _allow_more_open_files()
    console.prepare()
    try:
        status = _respond(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        status = 128 + signal.SIGPIPE if isinstance(error, BrokenPipeError) else 1
        if status == 1:  # a reader that has gone, as `head` does, is no fault
            with suppress(OSError):
                console.error(f"Cannot write the output: {error.strerror}.")
        for stream in (sys.stdout, sys.stderr):  # Python would complain again as it flushes at exit
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    gc.freeze()  # skips a last garbage collection, to exit sooner
    sys.exit(status)


def _allow_more_open_files() -> None:
    """A busy conversation holds about ten, and the usual limit is 1,024, or 256 on macOS."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < OPEN_FILES:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))


def _respond(argv: list[str]) -> int:
    # Found without the parser, because these must work even when the rest cannot be parsed.
    words = argv[: argv.index("--")] if "--" in argv else argv
    as_json, debug, wants_help = (not set(flag.spellings).isdisjoint(words) for flag in (JSON, DEBUG, HELP))
    command = None
    try:
        if argv[:1] == ["--version"]:
            return _print(_version())
        if argv[:1] == ["help"]:
            argv, wants_help = argv[1:], True
        if not argv or argv[0] in HELP.spellings:
            return _print(overview(COMMANDS))
        if wants_help and not _named(argv) and _family(argv[0]):
            return _print(overview(_family(argv[0])))
        command = _named(argv) or _unknown(argv)
        if wants_help:
            return _print(command_help(command, _family(command.name)))
        flags = FlagReader(command.table).parse(argv[len(command.name.split()) :])
        _check_count(command, flags.positionals)
        outcome, status = _run(command, flags)
        if as_json and outcome.reveals:
            print(json.dumps({"ok": outcome.ok, **outcome.data}))
        elif as_json:
            console.out_json({"ok": outcome.ok, **outcome.data})
        else:
            outcome.show()
    except BrokenPipeError:
        raise
    except (Exception, KeyboardInterrupt) as error:
        return _fail(error, command, as_json=as_json, debug=debug)
    return status


def _print(text: str) -> int:
    print(text)
    return 0


def _version() -> str:
    from importlib.metadata import version

    return f"smithy {version('forge-agent')}"


def _named(argv: Sequence[str]) -> Command | None:
    named = {tuple(command.name.split()): command for command in COMMANDS}
    return named.get(tuple(argv[:2])) or named.get(tuple(argv[:1]))


def _family(name: str) -> list[Command]:
    return [command for command in COMMANDS if command.name.startswith(f"{name} ")]


def _unknown(argv: Sequence[str]) -> NoReturn:
    if family := _family(argv[0]):
        actions = [command.name.split()[1] for command in family]
        raise UsageError(f"`smithy {argv[0]}` needs an action. {suggestion(''.join(argv[1:2]), actions)}")
    if argv[0].startswith("-"):
        raise UsageError(f"The command comes first, then flags such as {argv[0]}. See `smithy --help`.")
    names = (command.name.split()[0] for command in COMMANDS)
    raise UsageError(f"There is no command '{argv[0]}'. {suggestion(argv[0], names)}")


def _check_count(command: Command, given: Sequence[str]) -> None:
    expected = command.arguments.split()
    required = [word for word in expected if not word.startswith("[")]
    if missing := required[len(given) :]:
        raise UsageError(f"Missing {' and '.join(word.rstrip('…') for word in missing)}.")
    if "…" in command.arguments or len(given) <= len(expected):
        return
    extra = given[len(expected)]
    actions = [other.name.split()[1] for other in _family(command.name)]
    hint = suggestion(extra, actions) if actions else "Put quotes round text that has spaces."
    raise UsageError(f"Unexpected argument '{extra}'. {hint}")


def _run(command: Command, flags: Flags) -> tuple[Outcome, int]:
    module, _, function = command.module.partition(":")
    outcome = getattr(import_module(module), function or "main")(flags)
    stopped_by = None
    if not isinstance(outcome, Outcome):
        from forge_agent.cli.terminal.signals import run_until_signalled

        outcome, stopped_by = run_until_signalled(outcome)
    if outcome is None:
        data = {**command.json_keys, "error": "Interrupted."}
        outcome = Outcome(False, data, lambda: console.err("Interrupted."))
    return outcome, 128 + stopped_by if stopped_by else 0 if outcome.ok else 1


def _fail(error: BaseException, command: Command | None, *, as_json: bool, debug: bool) -> int:
    if debug:
        from traceback import format_exception

        console.err("".join(format_exception(error)).rstrip())
    message, status = _explain(error)
    console.error(message)
    if command and isinstance(error, UsageError):
        console.err(console.dim(f"Usage: {command.usage}\nSee `smithy {command.name} --help`."))
    if as_json:
        data = {"ok": False, **(command.json_keys if command else {}), "error": message}
        if findings := getattr(error, "findings", None):
            data["findings"] = [finding.to_json() for finding in findings]
        console.out_json(data)
    return status


def _explain(error: BaseException) -> tuple[str, int]:
    match error:
        case KeyboardInterrupt():
            return "Interrupted.", 128 + signal.SIGINT
        case UsageError():
            return str(error), 2
        case SmithyError():
            return str(error), 1
        case OSError(strerror=str(reason), filename=name):
            return f"{name}: {reason}." if name else f"{reason}.", 1
    return f"Smithy failed unexpectedly: {error!r}. Add --debug for the traceback.", 1
