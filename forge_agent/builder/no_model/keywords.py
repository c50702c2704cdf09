"""Guessing what a brief calls for from its keywords, for the build with no model.

The guess is generous, because a tool that is given on a guess asks before each use.
"""

import re
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from forge_agent.backbone.blueprint import slug

# Verbs, the profile that they suggest, and the end of the agent's name. The brief's first such verb counts.
_JOBS = (
    ("fix repair resolve debug", "coder", "fixer"),
    ("update upgrade bump", "coder", "updater"),
    ("refactor implement migrate port convert rename remove clean", "coder", "coder"),
    ("review proofread critique", "reviewer", "reviewer"),
    ("audit check scan verify inspect flag", "reviewer", "checker"),
    ("write draft translate document", "writer", "writer"),
    ("analyze analyse", "analyst", "analyst"),
    ("run", "tester", "runner"),
    ("summarize summarise", "researcher", "summarizer"),
    ("answer explain tell teach", "researcher", "guide"),
    ("research investigate compare find search list", "researcher", "researcher"),
)
# A profile, the subjects that change it, and what they change it to.
_SUBJECTS = (
    ("coder writer", "test coverage pytest", "tester"),
    ("coder", "doc documentation docstring readme changelog typo", "writer"),
    ("researcher", "csv tsv spreadsheet dataset log metrics sales", "analyst"),
)
# "And" or "then" may bring a second job, in words that no list could hold: "find them and deal with them".
_EDITS = (
    "and then into md add annotate append apply bump clean convert correct create delete draft edit fill fix "
    "format generate implement improve insert keep maintain migrate modify move optimise optimize organise "
    "organize patch port produce put refactor reformat refresh regenerate remove rename repair replace "
    "resolve rewrite save simplify sort split store sync tidy translate update upgrade write"
)
_RUNS = "run execute rerun benchmark compile build reproduce"
_WEB = (
    "web website internet online url link http https www com org news research arxiv wikipedia google "
    "site browse fetch download latest upstream official cve advisory dependency package"
)
# A brief that names none of these may well be about the world outside the project.
_LOCAL = (
    "code codebase repo repository project file folder module function class test lint bug script src doc "
    "docstring readme note log git diff commit csv tsv spreadsheet our"
)
_CHANGES = "git diff pr pull commit branch staged uncommitted changelog changed changes"
_TABLES = "csv tsv spreadsheet"
_TRIGGERS = (
    r"\b(?:every|each)\s+(?:\d+\s+)?(?:minute|hour|morning|evening|night|week|month|\w*day)s?\b"
    r"|\b(?:hourly|nightly|cron|webhook|on a schedule)\b|\bwhen(?:ever)?\b[^.]{0,80}\b(?:arrives|lands)\b"
)
_FILLER = (
    "a an the my our your this these that which all any each every new me us it its them and or for of in on "
    "to at from with without about into by as up is are how what why when where whether so but i we you "
    "questions s has have using over"
)

# Only a plain, total ban withholds tools. A narrower one, such as "never edit the tests", is for the prompt.
_NEVER = r"(?:\bnever|\bnot|n['\u2019]t|\bno|\bwithout)\W+(?:(?:ever|make|use|run|any|the)\s+)*"
_NO_EDITS = (
    rf"{_NEVER}(?:edit|modif|chang|touch|writ)\w*(?:\s+(?:anything|(?:any\s+)?files))?\s*(?:[.;!]|$)"
    r"|\bread-only\b"
)
_NO_SHELL = rf"{_NEVER}(?:shell|terminal|commands)\b"
_NO_WEB = rf"{_NEVER}(?:web|internet|network)\b|\bstay offline\b"


@dataclass(frozen=True)
class Guess:
    profile: str | None  # None if no keyword suggests one
    name: str
    edits: bool
    runs: bool
    web: bool
    changes: bool  # it needs to see git's changes or history
    tables: bool
    triggers: bool  # it is meant to start by itself
    bans_edits: bool
    bans_shell: bool


def guess(brief: str) -> Guess:
    text = brief.lower()
    words = re.findall(r"\w+", text)
    present = set(words)

    def mentions(keywords: str) -> bool:
        return not present.isdisjoint(_forms(keywords))

    jobs = {form: (profile, title) for verbs, profile, title in _JOBS for form in _forms(verbs)}
    verb, *rest = [*dropwhile(lambda word: word not in jobs, words)] or [""]
    first, title = jobs.get(verb, (None, "assistant"))
    refined = (to for kinds, subjects, to in _SUBJECTS if first in kinds.split() and mentions(subjects))
    given = re.search(r"\b(?:(?:agent|assistant|bot),? (?:named|called)|(?:call|name) it) \W?([\w-]+)", text)
    return Guess(
        profile=next(refined, first),
        name=slug(given[1] if given else f"{_subject(rest)} {title}") or title,
        edits=first in (None, "coder", "writer") or mentions(_EDITS),  # an unknown job may well need to
        runs=mentions(_RUNS),
        web=(mentions(_WEB) or not mentions(f"{_LOCAL} {_CHANGES}")) and not re.search(_NO_WEB, text),
        changes=mentions(_CHANGES),
        tables=mentions(_TABLES),
        triggers=bool(re.search(_TRIGGERS, text)),
        bans_edits=bool(re.search(_NO_EDITS, text)),
        bans_shell=bool(re.search(_NO_SHELL, text)),
    )


def _forms(keywords: str) -> set[str]:
    """Give each keyword with its "s" form: "fix" and "fixes", "tidy" and "tidies"."""
    return {form for word in keywords.split() for form in (word, f"{word}s", f"{word}es", f"{word[:-1]}ies")}


def _subject(words: list[str]) -> str:
    """Take up to two words from after the verb: "the failing tests in src" gives "failing test"."""
    filler = _FILLER.split()
    phrase = takewhile(lambda word: word not in filler, dropwhile(lambda word: word in filler, words))
    return re.sub(r"(?<=\w{3})(?<![sui])(?<![ihl]e)s$", "", " ".join([*phrase][:2])[:30])
