"""The user's own examples, as cases that the builder cannot change. It never sees a third of them.

They stay out of the draft, where the builder could read them, and join the agent when it is saved.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PurePath

from forge_agent.agents.folder.cases import Case, Check, case_files, read_case
from forge_agent.agents.folder.files import Files
from forge_agent.builder.options import BuildOptions
from forge_agent.core.errors import SmithyError
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.core.turns import Json
from forge_agent.safety.permissions.rules import path_pattern

MAX_EXAMPLES = 200
MAX_EXAMPLE_CHARS = 400_000  # of a task with its answer
MAX_SHOWN_CHARS = 6_000
MAX_LITERAL_WORDS = 3  # a longer answer can be worded in many ways, so a model judges it

_EXAMPLE, _HELD_OUT = "user-example-", "user-example-held-out-"
_APOSTROPHE = "['\u2019]"
_NUMBER = re.compile(r"(-?)(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d+))?")

Examples = Mapping[str, Case]  # by name


def read_examples(path: Path) -> Examples:
    """Make a case of each row. Which are held out depends on the tasks alone, not on their order."""
    from forge_agent.tools.tables.task_file import read_tasks

    answers: dict[str, str] = {}
    for row in read_tasks(path):
        task, expected = row["task"].strip(), _expected(row, path)
        if "\0" in task + expected:
            raise SmithyError(f"{path.name} has a NUL in the example {clip(task, 80)!r}. Remove it.")
        if len(task + expected) > MAX_EXAMPLE_CHARS:
            limit = f"the limit of {MAX_EXAMPLE_CHARS:,} characters"
            raise SmithyError(f"{path.name} has an example past {limit}: {task[:80]!r}. Shorten it.")
        if answers.setdefault(task, expected) != expected:
            raise SmithyError(f"{path.name} expects two different answers to {clip(task, 80)!r}. Remove one.")
    if len(answers) > MAX_EXAMPLES:
        raise SmithyError(f"{path.name} has over {MAX_EXAMPLES} examples, and each is a run. Keep fewer.")
    hidden = sorted(answers, key=_digest)[: round(len(answers) / 3)]
    return {
        f"{_HELD_OUT if task in hidden else _EXAMPLE}{_digest(task)}": Case(
            task=task, checks=(_check(expected),), held_out=task in hidden
        )
        for task, expected in answers.items()
    }


def is_example(name: str) -> bool:
    """Say whether a file of an agent is one of the user's examples."""
    return PurePath(name.lower()).match(f"evals/{_EXAMPLE}*")


def is_held_out(name: str) -> bool:
    """Say whether a file of an agent is a held-out example, or the recording of one."""
    return PurePath(name).name.startswith(_HELD_OUT)


def held_out_cases(options: BuildOptions, examples: Examples) -> Examples:
    """Gather this build's held-out examples, and those that an agent under revision already has."""
    files = case_files([Path(options.revise)] if options.revise else [])
    saved = {file.stem: read_case(file) for file in files if is_held_out(file.name)}
    return saved | {name: case for name, case in examples.items() if case.held_out}


def example_files(examples: Examples) -> Files:
    if not examples:
        return {}
    from forge_agent.core.yaml_format import dump_yaml  # slow to import, and most builds have no examples

    return {f"evals/{name}.yaml": dump_yaml(_as_json(case)).encode() for name, case in examples.items()}


def describe_examples(examples: Examples) -> str:
    shown = [json.dumps(_as_json(c), ensure_ascii=False) for c in examples.values() if not c.held_out]
    return prompt("building/examples", examples=clip("\n".join(shown), MAX_SHOWN_CHARS)) if shown else ""


def hiding_rules(options: BuildOptions, project: Path) -> tuple[str, ...]:
    """Write the deny rules that keep every tool from the held-out examples, wherever they are."""
    patterns = [f"**/{folder}/**" for folder in options.hidden_folders]
    if held_out_cases(options, {}):
        patterns.append(f"**/{_HELD_OUT}*")
    if options.examples:
        patterns.append(path_pattern(Path(options.examples), project))
    return tuple(f"read({pattern})" for pattern in patterns)


def _expected(row: Json, path: Path) -> str:
    value = next((value for key, value in row.items() if key.strip().lower() == "expected"), None)
    if value is None or not str(value).strip():
        task = clip(row["task"], 80)
        raise SmithyError(f"{path.name} has no `expected` answer for {task!r}. Give one in that column.")
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _check(expected: str) -> Check:
    """Make the check for an answer: a number by its value, a few words literally, the rest by a judge."""
    if number := _NUMBER.fullmatch(expected):
        sign, whole, decimals = number[1], number[2].replace(",", ""), (number[3] or "").rstrip("0")
        digits = re.sub(r"\B(?=(\d{3})+$)", "[, ]?", whole)
        start = r"[-\u2212]\W?" if sign else r"(?<![\w.])(?<!\d,)(?<!\s[-\u2212])(?<!^[-\u2212])"
        end = rf"\.{decimals}0*" if decimals else r"(\.0+)?"
        return Check(matches=rf"{start}{digits}{end}(?![.,]?\d)")
    if len(words := expected.split()) <= MAX_LITERAL_WORDS and not re.search(r"\d|^[\[{]", expected):
        # An accent or an apostrophe can be typed in two ways, and a model need not use the file's.
        literal = r"\s+".join(re.escape(unicodedata.normalize("NFC", word)) for word in words)
        return Check(matches=rf"(?i)(?<!\w){re.sub(_APOSTROPHE, _APOSTROPHE, literal)}(?!\w)")
    return Check(judge=prompt("judge/agrees", answer=expected))


def _digest(task: str) -> str:
    return hashlib.sha256(task.encode()).hexdigest()[:8]


def _as_json(case: Case) -> Json:
    return case.model_dump(mode="json", exclude_defaults=True)
