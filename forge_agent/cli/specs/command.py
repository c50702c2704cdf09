"""What a command is. Parsing, help, completion and the reference all come from these rows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from forge_agent.backbone.flags import FlagSpec


def flag(usage: str, meaning: str, *, repeats: bool = False, choices: tuple[str, ...] = ()) -> FlagSpec:
    """Make a flag from its usage, such as `--out -o FILE`. Its name is its first spelling."""
    *spellings, value = words = usage.split()
    name = words[0].removeprefix("--")
    if value.startswith("-"):
        return FlagSpec(name, tuple(words), "switch", meaning)
    return FlagSpec(name, tuple(spellings), "list" if repeats else "single", meaning, value, choices)


HELP = flag("--help -h", "Show this help.")
DEBUG = flag("--debug", "Show the traceback of a failure.")
JSON = flag("--json", "Print the result as one JSON object, on failure too.")
QUIET = flag("--quiet -q", "Show no progress.")

ALLOW = flag("--allow RULE", "Permit calls unasked, such as 'bash(git status)'.", repeats=True)
GRANT = flag(
    "--grant GRANT", "Approve a grant: network[:HOST], env:NAME, read:PATH, write:PATH or all.", repeats=True
)
NO_SANDBOX = flag("--no-sandbox", "Run commands and tools without a sandbox.")
CONFIG_PROFILE = flag("--config-profile NAME", "Apply a named profile from config.toml.")
ACCESS = (ALLOW, GRANT, NO_SANDBOX, CONFIG_PROFILE)

# For commands that run an agent. `make_host` reads these as well as ACCESS.
MODEL = flag("--model -m MODEL", "Use this tier or model, not the agent's.")
MAX_TURNS = flag("--max-turns N", "The most model calls for a task.")
MAX_COST = flag("--max-cost DOLLARS", "The most dollars for a task.")
PLAN = flag("--plan", "Run read-only, whatever the agent may otherwise do.")
ATTACH = flag("--attach FILE", "Give the model a document or picture.", repeats=True)


@dataclass(frozen=True)
class Command:
    """One row of `smithy --help`. A name of two words, such as `runs show`, is a subcommand.

    `module` is imported only when the command runs. It has `async def main(flags) -> Outcome`; write
    `module:function` for another name. A plain function will do, and saves importing asyncio.
    """

    name: str
    summary: str
    arguments: str  # such as "AGENT [TASK]" or "PATH…": this also sets how many are accepted
    flags: tuple[FlagSpec, ...]  # every command also gets DEBUG and HELP
    module: str
    examples: tuple[str, ...] = ()  # whole command lines
    details: str = ""  # paragraphs for the command's own help
    # The keys of its --json object besides `ok`, each with the value that it has after an error.
    json_keys: Mapping[str, object] = field(default_factory=dict)

    @property
    def table(self) -> tuple[FlagSpec, ...]:
        return tuple(dict.fromkeys((*self.flags, DEBUG, HELP)))

    @property
    def usage(self) -> str:
        return " ".join(filter(None, ("smithy", self.name, self.arguments, "[flags]")))


@dataclass(frozen=True)
class Outcome:
    """How a command ended. With --json, `ok` and `data` are printed, redacted; otherwise `show` is called."""

    ok: bool = True
    data: Mapping[str, object] = field(default_factory=dict)
    show: Callable[[], None] = lambda: None
    reveals: bool = False  # `data` is a secret that the user asked for, so it is not redacted
