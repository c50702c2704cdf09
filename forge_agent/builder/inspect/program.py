"""A program's help. Only subcommands that its help lists are run, and only with `--help`."""

import asyncio
import os
import re
import shutil
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.safety.process.programs import search_path
from forge_agent.safety.sandbox.sandbox import Sandbox

HELP_SECONDS = 10
MAX_PAGES = 12

_WORD = r"[a-z][a-z0-9_-]*"
_PLAIN = {"NO_COLOR": "1", "TERM": "dumb", "COLUMNS": "110", "PAGER": "cat", "MANPAGER": "cat"}
_STYLING = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|.\x08")
_HEADING = re.compile(r"^\W*(?:\w+ ){0,3}(?:sub)?commands\b", re.IGNORECASE)
_OTHER_HEADING = re.compile(r"^[╭─ ]{0,3}(?:\w+ )?(options|flags|arguments|examples|topics)\b", re.IGNORECASE)
_ROW = re.compile(rf"^[\s│]+({_WORD}(?:, {_WORD})*)(?:[,:*]?$|[:*]?\s\s|: | [<\[A-Z-])")


def find_program(name: str, project: Path) -> str | None:
    return shutil.which(
        str(project / name) if os.sep in name else name, path=os.pathsep.join(map(str, search_path(project)))
    )


def missing_program(name: str, project: Path) -> str:
    names: set[str] = set()
    for folder in search_path(project):
        with suppress(OSError):
            names.update(entry.name for entry in folder.iterdir())
    near = get_close_matches(name, sorted(names), cutoff=0.7)
    hint = f"Near names: {', '.join(near)}." if near else "It may not be installed."
    return f"There is no program, module or file '{name}'. {hint}"


async def describe_program(program: str, words: list[str], sandbox: Sandbox, room: int) -> str:
    async def page(*subcommands: str) -> str:
        done = await sandbox.run(
            [program, *subcommands, "--help"], env=_PLAIN, timeout=HELP_SECONDS, merge=True
        )
        text = _STYLING.sub("", done.stdout).replace(program, words[0])
        text = re.sub(r"(?<=\S) {3,}", "  ", re.sub(r"(?m)[ \t]+$", "", text))
        text = re.sub(r"\n{2,}", "\n", text).strip()
        return "(It did not answer in time.)" if done.timed_out else text or "(It printed nothing.)"

    def titled(text: str, *more: str) -> str:
        return f"$ {' '.join([*words, *more])} --help\n{text}"

    text = await page()
    for depth, word in enumerate(words[1:], 1):
        known = _subcommands(text, words[:depth])
        if word not in known:
            listed = f"It lists: {', '.join(known)}." if known else "It lists none."
            raise ToolError(
                f"'{word}' is not a subcommand in the help of `{' '.join(words[:depth])}`. {listed} "
                "Give a program and its subcommands, with no flags or arguments, or a script's path alone."
            )
        text = await page(*words[1 : depth + 1])

    shown, names = titled(text), _subcommands(text, words)[:MAX_PAGES] if len(words) == 1 else []
    for name, more in zip(names, await asyncio.gather(*map(page, names)), strict=True):
        if more != text and len(longer := f"{shown}\n\n{titled(more, name)}") <= room:
            shown = longer
    return shown


def _subcommands(text: str, words: list[str]) -> list[str]:
    """Those in a list of commands, in argparse's braces, or after the command's name in a usage line."""
    found: list[str] = []
    listing = "command>" in text.partition("\n")[0]
    for line in text.splitlines():
        if listing and (row := _ROW.match(line)):
            found += row[1].split(", ")
        elif _HEADING.match(line) or (line.endswith(":") and " commands " in line):
            listing = True
            inline = re.search(rf": +({_WORD}(?:(?:, | \| ){_WORD})+)$", line)
            found += re.findall(_WORD, inline[1]) if inline else []
        elif _OTHER_HEADING.match(line):
            listing = False
    command = " ".join(map(re.escape, [Path(words[0]).name, *words[1:]]))
    choices = rf"[{{<(\[]({_WORD}(?:(?:,| ?\| ?){_WORD})+)[}}>)\]]"
    usage = rf"(?m)^(?:[Uu]sage:|\s+or:|\s)\s*(?:\S*/)?{command} (?:{choices}|({_WORD})(?= |$))"
    for group in (*re.findall(r"\{([\w,-]+)\}\s+\.\.\.", text), *map("".join, re.findall(usage, text))):
        found += re.findall(_WORD, group)
    return [name for name in dict.fromkeys(found) if name != "help"]
