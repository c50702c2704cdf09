"""What a brief asks for, judged from its English wording alone. Doubt always means less access."""

import re
from dataclasses import dataclass

from forge_agent.builder import wording
from forge_agent.builder.brief_naming import name_from

MAX_READ_CHARS = 20_000  # wishes are looked for this far; prohibitions, throughout


@dataclass(frozen=True)
class Reading:
    """`profile` is None where the wording matches none."""

    profile: str | None = None
    name: str = ""
    writes: bool = False
    runs: bool = False
    runs_tests: bool = False  # it is told to in so many words, and is not called read-only
    forbids_writing: bool = False
    forbids_running: bool = False
    web: bool = False
    changes: bool = False  # needs to see git's changes or history
    tables: bool = False
    lints: bool = False


def read_brief(brief: str) -> Reading:
    lines = _plain_lines(brief)
    unwrapped = re.sub(r"(?<=[\w,]) ?\n ?(?=\w)", " ", lines)
    whole = f"{lines}\n{unwrapped}"  # a prohibition counts whether a line break ends a sentence or not
    forbids_writing = bool(re.search(wording.FORBIDS_WRITING, whole))
    text = unwrapped[:MAX_READ_CHARS]
    if len(re.findall(wording.FOREIGN, text)) > len(re.findall(wording.ENGLISH, text)):
        return Reading(forbids_writing=forbids_writing)
    opening = re.match(wording.OPENING, text)
    title = (opening["role"] or opening["kind"]).strip() if opening else ""
    task = re.sub(wording.ASIDE, "", text[opening.end() if opening else 0 :]).strip()
    wishes = f"{title}. {task}"

    def asks(pattern: str) -> bool:
        return bool(re.search(pattern, wishes))

    is_writer = re.search(wording.WRITING_ROLE, title) and not re.match(wording.ONLY_TELLS, task)
    writes = not forbids_writing and bool(is_writer or re.search(wording.WRITES, task))
    researches = asks(r"\bresearch") and not asks(r"\b(?:code\w*|repo\w*|project|files?|folder|local|our)\b")
    profile = next(
        (name for name, sign in (wording.WRITERS if writes else wording.READERS).items() if asks(sign)), None
    )
    if profile == "coder" and re.search(wording.FORBIDS_CODING, whole):
        profile, writes, forbids_writing = "reviewer", False, True
    return Reading(
        profile=profile,
        name=name_from(text, title, task, profile),
        writes=writes,
        runs=asks(wording.RUNS),
        runs_tests=asks(rf"{wording.RUNS} (?:[\w-]+ ){{0,3}}(?:py)?tests?\b")
        and not re.search(r"read[- ]?only", whole),
        forbids_writing=forbids_writing,
        forbids_running=bool(re.search(wording.FORBIDS_RUNNING, whole)),
        web=(asks(wording.WEB) or researches) and not re.search(wording.FORBIDS_WEB, whole),
        changes=asks(wording.CHANGES),
        tables=asks(wording.TABLES),
        lints=asks(r"\b(?:lint\w*|ruff|eslint|flake8|clippy)\b"),
    )


def _plain_lines(brief: str) -> str:
    """In lower case, without emphasis, and with "never" before each item of a list of what not to do."""
    text = re.sub(r"[^\S\n]+", " ", brief.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    # A line too short to have been wrapped is a sentence, if the next begins as one.
    text = re.sub(r"(?m)^(.{0,60}\w) ?(?=\n ?[A-Z][a-z])", r"\1.", text).lower()
    # "Fix the tests without changing them" protects the tests alone.
    text = re.sub(r"(?<=tests)([^\n]{0,40}) them\b", r"\1 the tests", text)
    lines, negative = [], False
    for line in re.sub(r"\*\*|__|(?<!\S)[*_](?=\w)|(?<=\w)[*_](?![\w/])", "", text).strip().split("\n"):
        if item := re.match(r" ?(?:[-*+•]|\d+[.)]) (.*)", line):
            line = f"- {'never ' * negative}{item[1]}"
        elif line.strip():
            negative = bool(re.search(wording.NEGATIVE_LEAD, re.sub(wording.IDLE_NEGATION, "", line)))
        lines.append(f"{line}." if line.startswith("#") else line)
    return "\n".join(lines)
