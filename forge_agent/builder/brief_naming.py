"""A name for an agent, from the wording of its brief."""

import re

from forge_agent.backbone.blueprint import slug
from forge_agent.builder.wording import CREATE, EDIT, REWORK, verbs

_DOERS = {
    "fixer": "fix repair",
    "reviewer": "review",
    "auditor": "audit",
    "checker": "check scan",
    "explainer": "explain",
    "summarizer": "summarize summarise",
    "finder": "find search",
    "writer": "write draft generate",
    "translator": "translate",
    "updater": "update upgrade bump keep",
    "analyst": "analyze analyse",
    "guide": "answer",
    "runner": "run",
    "refactorer": "refactor",
    "migrator": "migrate port",
    "researcher": "research investigate",
    "proofreader": "proofread",
}
_FILLER = (
    r"an?|the|my|our|your|this|these|that|which|all|any|each|every|new|me|us|it|its|them|and|or|for|of|in|on"
    r"|to|at|from|with|without|about|into|by|as|up|is|are|how|what|why|when|where|whether|before|after|so|but"
    r"|i|we|you|questions?|\w+'s|\w+ly"
)


def name_from(text: str, title: str, task: str, profile: str | None) -> str:
    """The name that the brief gives, else its title, else its subject and what is done to that."""
    if given := re.search(
        r"\b(?:(?:agent|assistant|bot),? (?:named|called)|(?:call|name) it) [\"'`]?([\w-]+)", text
    ):
        return slug(given[1])
    if re.search(r" \w+(?:er|or|ist|yst)$", title):
        return slug(title)
    # Of "find and fix", the second verb says more.
    verb, *rest = re.findall(r"[\w']+|[,.;:]", re.sub(r"^\W*(?:\w+ and )?", "", task))[:12] or [""]
    doer = next((doer for doer, deeds in _DOERS.items() if re.fullmatch(verbs(deeds), verb)), None)
    subject = title or _subject(rest)
    if doer:
        return slug(
            re.sub(r"(?<=\w{3})(?<![sui])(?<!sale)s$", "", re.sub(r"ies$", "y", subject)) + f" {doer}"
        )
    if not title and re.fullmatch(f"{EDIT}|{REWORK}|{CREATE}", verb):
        return slug(f"{verb} {subject}")
    return slug(f"{title} {profile or 'assistant'}")


def _subject(words: list[str]) -> str:
    """The first noun phrase, roughly: two words at most, and none after a plural."""
    phrases = re.split(rf"(?<!\S)(?:{_FILLER}|\W)(?!\S)", " ".join(words))
    first = next((phrase.split() for phrase in phrases if phrase.strip()), [""])
    return " ".join(first[: 1 if first[0].endswith("s") else 2])
